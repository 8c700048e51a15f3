//! Decodes a player's PNG or JPEG within a limit.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, metadata::Orientation,
};

use crate::t;

#[derive(Clone, Copy)]
pub struct Limit {
    pub side: u32,
    pub megapixels: u64,
}

/// The pixels as stored, and the turn that sets them upright. Fails with the cause, in the player's
/// words; a picture beyond the limit is refused by its header alone.
pub fn decode(bytes: &[u8], limit: Limit) -> Result<(DynamicImage, Orientation), String> {
    let damaged = |error: ImageError| {
        t!("fault-picture-damaged", detail = error.to_string().trim().to_owned())
    };
    // The contents say what it is: endings are often wrong.
    let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled);
    let format = format.ok_or_else(|| t!("fault-picture-format"))?;
    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > limit.side
        || u64::from(width) * u64::from(height) > limit.megapixels * 1_000_000
    {
        return Err(t!(
            "fault-picture-size",
            width = width.to_string(),
            height = height.to_string(),
            side = limit.side.to_string(),
            megapixels = limit.megapixels
        ));
    }
    if format == ImageFormat::Jpeg && !reaches_its_end(bytes) {
        return Err(t!("fault-picture-cut"));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder).map_err(damaged)?, orientation))
}

/// The decoder makes up the rest of a JPEG that is cut short.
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
