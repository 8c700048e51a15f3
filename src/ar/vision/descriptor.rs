//! What the surroundings of a blob look like, whatever its turn, size and lighting:
//! gradients in eight directions, pooled in four by four cells.

use std::{
    array,
    f32::consts::{FRAC_PI_2, FRAC_PI_4, PI, SQRT_2, TAU},
    sync::LazyLock,
};

use fearless_simd::{f32x16, i16x16, i32x8, i32x16, prelude::*, u8x32, u16x16};

use super::{
    blobs::Blob,
    scale_space::{LANES, Octave, bell, load},
};

pub const LENGTH: usize = 128;
pub type Descriptor = [u8; LENGTH];
/// The Euclidean length of every descriptor.
pub const NORM: f32 = 512.0;

/// A patch has a rim of one sample, for its gradients.
const SIDE: usize = LANES + 2;
const SAMPLES: usize = (SIDE * SIDE).next_multiple_of(LANES);
type Patch = [f32; SAMPLES];
/// Between samples, in blob sizes.
const SPACING: f32 = 0.9;
const HEADING_SPACING: f32 = 0.6;
const HEADING_BINS: usize = 32;
/// A second heading this strong makes a feature of its own.
const RIVAL_HEADING: f32 = 0.8;

struct Tables {
    /// Of each sample, from the patch's centre.
    across: Patch,
    down: Patch,
    heading_window: [f32; LANES],
    /// What each row or column gives to each of the four cells along it.
    pooling: [[f32; LANES]; 4],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let centred = |index: usize, count: usize| index as f32 - (count - 1) as f32 / 2.0;
    let share = |cell: usize, offset: f32| {
        (1.0 - (offset / 4.0 - centred(cell, 4)).abs()).max(0.0) * bell(offset / 8.0)
    };
    Tables {
        across: array::from_fn(|index| centred(index % SIDE, SIDE)),
        down: array::from_fn(|index| centred(index / SIDE, SIDE)),
        heading_window: array::from_fn(|index| bell(centred(index, LANES) / 3.0)),
        pooling: array::from_fn(|cell| array::from_fn(|at| share(cell, centred(at, LANES)))),
    }
});

#[inline(always)]
fn sample<S: Simd>(simd: S, octave: &Octave, blob: &Blob, spacing: f32, heading: f32) -> Patch {
    let (tables, pixels, stride) = (&*TABLES, &octave.layers[blob.layer][..], octave.stride);
    let (sin, cos) = heading.sin_cos();
    let (sin, cos) = (sin * spacing * blob.size, cos * spacing * blob.size);
    let mut patch = [0.0; SAMPLES];
    for start in (0..SAMPLES).step_by(LANES) {
        let (across, down) = (load(simd, &tables.across, start), load(simd, &tables.down, start));
        let x = (across * cos - down * sin + blob.x).max(0.0).min(octave.width as f32 - 1.01);
        let y = (across * sin + down * cos + blob.y).max(0.0).min(octave.height as f32 - 1.01);
        let (left, top) = (x.floor(), y.floor());
        let places: i32x16<S> = top.mul_add(stride as f32, left).to_int();
        // Neighbours in a row are fetched together, and parted afterwards.
        let (mut upper, mut lower) = ([0.0; 2 * LANES], [0.0; 2 * LANES]);
        for (lane, &place) in places.as_slice().iter().enumerate() {
            let block = &pixels[place as usize..][..stride + 2];
            upper[2 * lane..][..2].copy_from_slice(&block[..2]);
            lower[2 * lane..][..2].copy_from_slice(&block[stride..]);
        }
        let (first, second) = (load(simd, &upper, 0), load(simd, &upper, LANES));
        let (upper_left, upper_right) = first.deinterleave(second);
        let (first, second) = (load(simd, &lower, 0), load(simd, &lower, LANES));
        let (lower_left, lower_right) = first.deinterleave(second);
        let upper = (upper_right - upper_left).mul_add(x - left, upper_left);
        let lower = (lower_right - lower_left).mul_add(x - left, lower_left);
        (lower - upper).mul_add(y - top, upper).store_slice(&mut patch[start..start + LANES]);
    }
    patch
}

#[inline(always)]
fn gradients<S: Simd>(simd: S, patch: &Patch, row: usize) -> (f32x16<S>, f32x16<S>) {
    let at = (row + 1) * SIDE + 1;
    (
        load(simd, patch, at + 1) - load(simd, patch, at - 1),
        load(simd, patch, at + SIDE) - load(simd, patch, at - SIDE),
    )
}

/// From 0 to a full turn, within a quarter of a degree.
#[inline(always)]
fn angles<S: Simd>(x: f32x16<S>, y: f32x16<S>) -> f32x16<S> {
    let slope = x.abs().min(y.abs()) / (x.abs().max(y.abs()) + 1e-9);
    let angle = slope * (slope * -0.273 + (FRAC_PI_4 + 0.273));
    let angle = y.abs().simd_gt(x.abs()).select(-angle + FRAC_PI_2, angle);
    let angle = x.simd_lt(0.0).select(-angle + PI, angle);
    y.simd_lt(0.0).select(-angle + TAU, angle)
}

/// The directions in which the gradients round a blob mostly point.
#[inline(always)]
pub fn headings<S: Simd>(simd: S, octave: &Octave, blob: &Blob) -> impl Iterator<Item = f32> {
    const BINS: usize = HEADING_BINS;
    let patch = sample(simd, octave, blob, HEADING_SPACING, 0.0);
    let window = &TABLES.heading_window;
    // Neighbours mostly vote alike, and would wait for each other at one ballot box.
    let mut boxes = [[0.0; BINS]; 4];
    for row in 0..LANES {
        let (x, y) = gradients(simd, &patch, row);
        let weights = (x * x + y * y).sqrt() * load(simd, window, 0) * window[row];
        let bins: i32x16<S> = (angles(x, y) * (BINS as f32 / TAU) + 0.5).to_int();
        for lane in 0..LANES {
            boxes[lane % 4][bins[lane] as usize % BINS] += weights[lane];
        }
    }
    let mut votes: [f32; BINS] = array::from_fn(|bin| boxes.iter().map(|votes| votes[bin]).sum());
    let beside =
        |votes: &[f32; BINS], bin| (votes[(bin + BINS - 1) % BINS], votes[(bin + 1) % BINS]);
    for _ in 0..3 {
        votes = array::from_fn(|bin| {
            let (before, after) = beside(&votes, bin);
            before + 2.0 * votes[bin] + after
        });
    }
    let enough = RIVAL_HEADING * votes.into_iter().fold(0.0, f32::max);
    (0..BINS).filter_map(move |bin| {
        let (peak, (before, after)) = (votes[bin], beside(&votes, bin));
        (peak >= enough && peak > before && peak >= after).then(|| {
            (bin as f32 + 0.5 * (before - after) / (before - 2.0 * peak + after)) * TAU
                / BINS as f32
        })
    })
}

#[inline(always)]
pub fn describe<S: Simd>(simd: S, octave: &Octave, blob: &Blob, heading: f32) -> Descriptor {
    let (patch, pooling) = (sample(simd, octave, blob, SPACING, heading), &TABLES.pooling);
    let mut cells = [0.0; LENGTH];
    for (band, cells) in pooling.iter().zip(cells.chunks_exact_mut(LENGTH / 4)) {
        let mut sums = [f32x16::splat(simd, 0.0); 8];
        for (row, &weight) in band.iter().enumerate().filter(|(_, weight)| **weight > 0.0) {
            // A gradient is a sum of the straight and the diagonal direction on its two sides.
            let (x, y) = gradients(simd, &patch, row);
            let straight = [x - y.abs(), y - x.abs(), -x - y.abs(), -y - x.abs()];
            let diagonal = [x.min(y), y.min(-x), -x.max(y), x.min(-y)];
            for way in 0..4 {
                sums[way] = straight[way].max(0.0).mul_add(weight, sums[way]);
                sums[way + 4] = diagonal[way].max(0.0).mul_add(weight * SQRT_2, sums[way + 4]);
            }
        }
        for (sum, cells) in sums.iter().zip(cells.chunks_exact_mut(4)) {
            for (cell, columns) in cells.iter_mut().zip(pooling) {
                *cell = (*sum * load(simd, columns, 0)).reduce_sum();
            }
        }
    }
    // Square roots keep one strong edge from outweighing the rest.
    let mut total = f32x16::splat(simd, 1e-9);
    for start in (0..LENGTH).step_by(LANES) {
        total += load(simd, &cells, start);
    }
    let (scale, mut descriptor) = (NORM * NORM / total.reduce_sum(), [0; LENGTH]);
    for (start, out) in (0..LENGTH).step_by(LANES).zip(descriptor.chunks_exact_mut(LANES)) {
        let roots: i32x16<S> = ((load(simd, &cells, start) * scale).sqrt().min(255.0)).to_int();
        for (out, &root) in out.iter_mut().zip(roots.as_slice()) {
            *out = root as u8;
        }
    }
    descriptor
}

/// Adds to `out` the square of the Euclidean distance to each of the others.
#[inline(always)]
pub fn add_distances<S: Simd>(
    simd: S,
    one: &Descriptor,
    others: &[Descriptor],
    out: &mut Vec<u32>,
) {
    let (one, start) = (quarters(simd, one), out.len());
    out.resize(start + others.len(), 0);
    for (other, out) in others.iter().zip(&mut out[start..]) {
        let other = quarters(simd, other);
        let near = squared_gaps(one[0], other[0]) + squared_gaps(one[1], other[1]);
        let far = squared_gaps(one[2], other[2]) + squared_gaps(one[3], other[3]);
        *out = (near + far).reduce_sum() as u32;
    }
}

#[inline(always)]
fn quarters<S: Simd>(simd: S, descriptor: &Descriptor) -> [u8x32<S>; 4] {
    [
        u8x32::from_slice(simd, &descriptor[..32]),
        u8x32::from_slice(simd, &descriptor[32..64]),
        u8x32::from_slice(simd, &descriptor[64..96]),
        u8x32::from_slice(simd, &descriptor[96..]),
    ]
}

#[inline(always)]
fn squared_gaps<S: Simd>(one: u8x32<S>, other: u8x32<S>) -> i32x8<S> {
    let gaps: u16x16<S> = (one.max(other) - one.min(other)).bitcast();
    let (even, odd): (i16x16<S>, i16x16<S>) = ((gaps & 0xff).bitcast(), (gaps >> 8).bitcast());
    even.pairwise_dot_product(even) + odd.pairwise_dot_product(odd)
}
