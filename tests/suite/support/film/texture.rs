//! A picture that can be read between its pixels.

use image::{ImageBuffer, Pixel};

pub struct Texture<const N: usize> {
    width: usize,
    height: usize,
    pixels: Vec<[u8; N]>,
}

impl<const N: usize> Texture<N> {
    pub fn new<P: Pixel<Subpixel = u8>>(picture: &ImageBuffer<P, Vec<u8>>) -> Self {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        Self { width, height, pixels: picture.as_raw().as_chunks().0.to_vec() }
    }

    /// This one, then each half as large as the last.
    pub fn halvings(self) -> Vec<Self> {
        let halved = |last: &Self| {
            let (width, height) = (last.width / 2, last.height / 2);
            let mean = |at: usize| {
                let (x, y) = (at % width * 2 + 1, at / width * 2 + 1);
                last.at(x as f32, y as f32).map(|value| (value + 0.5) as u8)
            };
            let pixels = (0..width * height).map(mean).collect();
            (width.min(height) >= 8).then_some(Self { width, height, pixels })
        };
        std::iter::successors(Some(self), halved).collect()
    }

    /// Counted from the top left corner of the first pixel. The edges go on for ever.
    #[inline(always)]
    pub fn at(&self, x: f32, y: f32) -> [f32; N] {
        let split = |at: f32, size: usize| {
            let at = (at - 0.5).max(0.0);
            let before = (at as i32).min(size as i32 - 1);
            (before as usize, (before as usize + 1).min(size - 1), at - before as f32)
        };
        let ((left, right, across), (top, bottom, down)) =
            (split(x, self.width), split(y, self.height));
        let mut colour = [0.0; N];
        for (row, weight) in [(top * self.width, 1.0 - down), (bottom * self.width, down)] {
            let (near, far) = (self.pixels[row + left], self.pixels[row + right]);
            for i in 0..N {
                colour[i] +=
                    (f32::from(near[i]) * (1.0 - across) + f32::from(far[i]) * across) * weight;
            }
        }
        colour
    }
}
