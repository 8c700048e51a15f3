//! Reads a PNG or JPEG as a map: black is ground.

use bevy::prelude::*;
use image::{DynamicImage, GrayImage, imageops::FilterType};

use super::{Mask, contour, silhouette};
use crate::base::pictures::{self, Limit};

/// Enough for the photos of most phones, and within the budget of memory.
const LIMIT: Limit = Limit { side: 8192, megapixels: 17 };
/// A picture that is too narrow for a map grows until it meets either side of this.
const ROOMY: Vec2 = Vec2::new(1792.0, 1024.0);

/// Ground is 255 and air 0, with row 0 at the top, no larger than the largest map.
pub struct Picture(GrayImage);

impl Picture {
    /// Fails with the cause, in the player's words.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let (mut image, orientation) = pictures::decode(bytes, LIMIT)?;
        image.apply_orientation(orientation);
        Ok(Self(fit(silhouette::of(&image.into_rgba8())?.into()).into_luma8()))
    }

    /// The picture in the middle of a map, raised by `lift` pixels on copies of its lowest row.
    pub fn mask(&self, lift: i32) -> Mask {
        let (width, height) = (self.0.width() as i32, self.0.height() as i32);
        let mut mask =
            Mask::air(IVec2::new(width, height + lift).clamp(Mask::SMALLEST, Mask::LARGEST));
        let rows: Vec<&[u8]> = self.0.as_raw().rchunks(width as usize).collect();
        for y in 0..height + lift {
            let mut x = (mask.size().x - width) / 2;
            for run in rows[(y - lift).max(0) as usize].chunk_by(|a, b| a >> 7 == b >> 7) {
                mask.fill(x..x + run.len() as i32, y, run[0] >> 7 == 1);
                x += run.len() as i32;
            }
        }
        let area = mask.area();
        contour::crumble(&mut mask, area);
        mask
    }
}

/// Keeps its proportions, and its very pixels when it is of a size that a map may have.
fn fit(image: DynamicImage) -> DynamicImage {
    let size = UVec2::new(image.width(), image.height()).as_vec2();
    let is_narrow = size.x < Mask::SMALLEST.x as f32;
    let wanted = if is_narrow { (ROOMY / size).min_element().max(1.0) } else { 1.0 };
    let scale = wanted.min((Mask::LARGEST.as_vec2() / size).min_element());
    let UVec2 { x: width, y: height } = (size * scale).round().as_uvec2().max(UVec2::ONE);
    match scale {
        1.0 => image,
        ..1.0 => image.thumbnail_exact(width, height),
        // Smooth, or every pixel would be a step too high to walk up.
        _ => image.resize_exact(width, height, FilterType::Gaussian),
    }
}
