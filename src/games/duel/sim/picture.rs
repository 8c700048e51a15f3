//! Reads a PNG or JPEG as a map: black is ground.

use std::io::Cursor;

use bevy::prelude::*;
use image::{
    DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader,
    imageops::FilterType, metadata::Orientation,
};

use super::{Mask, contour, silhouette};
use crate::t;

/// Enough for the photos of most phones, and within the budget of memory.
const LONGEST_SIDE: u32 = 8192;
const MOST_MEGAPIXELS: u64 = 17;
/// A picture that is too narrow for a map grows until it meets either side of this.
const ROOMY: Vec2 = Vec2::new(1792.0, 1024.0);

/// Ground is 255 and air 0, with row 0 at the top, no larger than the largest map.
pub struct Picture(GrayImage);

impl Picture {
    /// Fails with the cause, in the player's words.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let (mut image, orientation) = decode(bytes)?;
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

fn decode(bytes: &[u8]) -> Result<(DynamicImage, Orientation), String> {
    let damaged = |error: ImageError| {
        t!("duel-fault-picture-damaged", detail = error.to_string().trim().to_owned())
    };
    // The contents say what it is: endings are often wrong.
    let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled);
    let format = format.ok_or_else(|| t!("duel-fault-picture-format"))?;
    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > LONGEST_SIDE
        || u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000
    {
        return Err(t!(
            "duel-fault-picture-size",
            width = width.to_string(),
            height = height.to_string(),
            side = LONGEST_SIDE.to_string(),
            megapixels = MOST_MEGAPIXELS
        ));
    }
    if format == ImageFormat::Jpeg && !reaches_its_end(bytes) {
        return Err(t!("duel-fault-picture-cut"));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder).map_err(damaged)?, orientation))
}

/// The decoder makes up the rest of a JPEG that is cut short, and that would become ground.
fn reaches_its_end(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    // The segments before the scan are skipped, as a thumbnail in one has an end of its own.
    let mut rest = &jpeg[2..];
    while let &[0xff, marker, high, low, ..] = rest
        && marker != START_OF_SCAN
    {
        let length = if marker == 0xff { 1 } else { 2 + u16::from_be_bytes([high, low]) as usize };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == END)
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
