//! Colour to grey, which every frame of a webcam or a file goes through.

use fearless_simd::{Level, dispatch};
use image::{GrayImage, ImageBuffer, Pixel};

/// Of an RGB or RGBA picture.
pub fn grey<P: Pixel<Subpixel = u8>>(picture: &ImageBuffer<P, Vec<u8>>) -> GrayImage {
    let mut grey = GrayImage::new(picture.width(), picture.height());
    dispatch!(Level::new(), _ => weigh::<P>(picture, &mut grey));
    grey
}

/// The compiler vectorises this for the instructions that the caller has turned on.
#[inline(always)]
fn weigh<P: Pixel>(colours: &[u8], greys: &mut [u8]) {
    for (to, from) in greys.iter_mut().zip(colours.chunks_exact(P::CHANNEL_COUNT.into())) {
        *to = luma([from[0], from[1], from[2]]);
    }
}

/// Weighted as a camera's Y plane is.
#[inline(always)]
pub fn luma([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue) + 128) >> 8) as u8
}
