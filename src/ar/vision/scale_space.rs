//! A picture at halved sizes, and one size of it blurred step by step.

use fearless_simd::{Level, dispatch, f32x16, prelude::*, u8x32, u16x16};
use image::GrayImage;

pub const LANES: usize = 16;
/// So many sums at a time stay in registers while a blur adds to them.
const RUN: usize = 4 * LANES;
/// The blur doubles in this many steps.
pub const STEPS: usize = 3;
/// A blob is a peak among three differences of neighbouring layers.
const LAYERS: usize = STEPS + 3;
const FIRST_BLUR: f32 = 1.3;
/// What a picture is taken to have already.
const CAMERA_BLUR: f32 = 0.5;
/// An octave narrower than this has no room for a feature.
const SHORTEST_SIDE: u32 = 20;

/// The Gaussian's deviation at a layer, in the octave's pixels.
pub fn blur_at(layer: f32) -> f32 {
    FIRST_BLUR * (layer / STEPS as f32).exp2()
}

/// Where a coordinate of a picture that was shrunk by `factor` lies in the original.
pub fn enlarged(coordinate: f32, factor: f32) -> f32 {
    (coordinate + 0.5) * factor - 0.5
}

/// The picture at a half, a quarter and so on.
pub fn halvings(picture: &GrayImage) -> Vec<GrayImage> {
    let next = |last: &GrayImage| {
        (last.width().min(last.height()) >= 2 * SHORTEST_SIDE).then(|| halved(last))
    };
    std::iter::successors(next(picture), next).collect()
}

pub fn halved(picture: &GrayImage) -> GrayImage {
    let mut half = GrayImage::new(picture.width() / 2, picture.height() / 2);
    dispatch!(Level::new(), simd => halve(simd, picture, &mut half));
    half
}

#[inline(always)]
fn halve<S: Simd>(simd: S, picture: &GrayImage, half: &mut GrayImage) {
    let (width, half_width) = (picture.width() as usize, half.width() as usize);
    for (rows, out) in picture.chunks_exact(2 * width).zip(half.chunks_exact_mut(half_width)) {
        let (upper, lower) = rows.split_at(width);
        let whole = half_width / 32 * 32;
        for x in (0..whole).step_by(32) {
            let left = block_means(simd, &upper[2 * x..], &lower[2 * x..]);
            let right = block_means(simd, &upper[2 * x + 32..], &lower[2 * x + 32..]);
            left.narrow(right).store_slice(&mut out[x..x + 32]);
        }
        for x in whole..half_width {
            let block = [upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]];
            out[x] = ((block.map(u16::from).iter().sum::<u16>() + 2) / 4) as u8;
        }
    }
}

#[inline(always)]
fn block_means<S: Simd>(simd: S, upper: &[u8], lower: &[u8]) -> u16x16<S> {
    let upper = u8x32::from_slice(simd, &upper[..32]).pairwise_widening_add();
    let lower = u8x32::from_slice(simd, &lower[..32]).pairwise_widening_add();
    (upper + lower + 2) >> 2
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, values: &[f32], at: usize) -> f32x16<S> {
    f32x16::from_slice(simd, &values[at..at + LANES])
}

/// Keeps its memory from one picture to the next.
#[derive(Default)]
pub struct Octave {
    pub width: usize,
    pub height: usize,
    /// A whole number of runs. The last pixel of a row fills what is left.
    pub stride: usize,
    pub layers: [Vec<f32>; LAYERS],
}

impl Octave {
    pub fn fill(&mut self, picture: &GrayImage) {
        (self.width, self.height) = (picture.width() as usize, picture.height() as usize);
        self.stride = self.width.next_multiple_of(RUN);
        let size = self.stride * self.height;
        for layer in self.layers.iter_mut().filter(|layer| layer.len() < size) {
            layer.resize(size, 0.0);
        }
        dispatch!(Level::new(), simd => self.blur_layers(simd, picture));
    }

    #[inline(always)]
    fn blur_layers<S: Simd>(&mut self, simd: S, picture: &GrayImage) {
        // The last layer is free until its turn, so it holds the sharp picture.
        let sharp = self.layers[LAYERS - 1].chunks_exact_mut(self.stride);
        for (out, row) in sharp.zip(picture.chunks_exact(self.width)) {
            for (out, &pixel) in out.iter_mut().zip(row) {
                *out = f32::from(pixel);
            }
        }
        let mut reached = CAMERA_BLUR;
        for layer in 0..LAYERS {
            let wanted = blur_at(layer as f32);
            let kernel = half_gaussian((wanted * wanted - reached * reached).sqrt());
            let mut out = std::mem::take(&mut self.layers[layer]);
            self.blur(simd, &self.layers[(layer + LAYERS - 1) % LAYERS], &kernel, &mut out);
            (self.layers[layer], reached) = (out, wanted);
        }
    }

    #[inline(always)]
    fn blur<S: Simd>(&self, simd: S, source: &[f32], kernel: &[f32], out: &mut [f32]) {
        let (stride, radius) = (self.stride, kernel.len() - 1);
        let mut line = vec![0.0; stride + 2 * radius];
        let columns: Vec<_> = (0..=radius).map(|step| (radius - step, radius + step)).collect();
        let mut rows = vec![(0, 0); kernel.len()];
        for (y, out) in out.chunks_exact_mut(stride).take(self.height).enumerate() {
            for (step, pair) in rows.iter_mut().enumerate() {
                let (above, below) = (y.saturating_sub(step), (y + step).min(self.height - 1));
                *pair = (above * stride, below * stride);
            }
            weigh_pairs(simd, source, &rows, kernel, &mut line[radius..radius + stride]);
            let (first, last) = (line[radius], line[radius + self.width - 1]);
            line[..radius].fill(first);
            line[radius + self.width..].fill(last);
            weigh_pairs(simd, &line, &columns, kernel, out);
        }
    }
}

/// Each of `out` becomes a weighted sum of pairs of values, which lie at these offsets from it.
#[inline(always)]
fn weigh_pairs<S: Simd>(
    simd: S,
    values: &[f32],
    offsets: &[(usize, usize)],
    weights: &[f32],
    out: &mut [f32],
) {
    for (out, start) in out.chunks_exact_mut(RUN).zip((0..).step_by(RUN)) {
        let mut sums = [f32x16::splat(simd, 0.0); RUN / LANES];
        for (&(one, other), &weight) in offsets.iter().zip(weights) {
            let (one, other) = (&values[start + one..][..RUN], &values[start + other..][..RUN]);
            for (sum, at) in sums.iter_mut().zip([0, LANES, 2 * LANES, 3 * LANES]) {
                *sum = (load(simd, one, at) + load(simd, other, at)).mul_add(weight, *sum);
            }
        }
        for (sum, out) in sums.iter().zip(out.chunks_exact_mut(LANES)) {
            sum.store_slice(out);
        }
    }
}

/// The weights from the centre outwards. The centre pairs with itself, so its own is halved.
fn half_gaussian(deviation: f32) -> Vec<f32> {
    let steps = 0..=(2.8 * deviation).ceil() as u32;
    let mut weights: Vec<f32> = steps.map(|step| bell(step as f32 / deviation)).collect();
    weights[0] /= 2.0;
    let total = 2.0 * weights.iter().sum::<f32>();
    weights.iter().map(|weight| weight / total).collect()
}

pub fn bell(deviations: f32) -> f32 {
    (-0.5 * deviations * deviations).exp()
}
