//! Tells the ground from the air in a picture.

use image::{GrayImage, RgbaImage, imageops};

use crate::t;

/// Shades closer than this, of 255, are one colour with noise on it.
const LEAST_CONTRAST: f64 = 16.0;
/// A pixel with more alpha than this is opaque.
const OPAQUE: u8 = 250;

/// Ground is 255 and air 0. Fails with the cause, in the player's words.
pub fn of(image: &RgbaImage) -> Result<GrayImage, String> {
    // A scene in a frame has a sky of its own, and a slab of ground on a clear background has none.
    let has_sky = |scene: &GrayImage| {
        let air = (0..scene.width()).filter(|&x| scene[(x, 0)].0 == [0]).count();
        air > scene.width() as usize / 2
    };
    match unframed(image).and_then(|scene| part(&scene).ok()).filter(has_sky) {
        Some(scene) => Ok(scene),
        None => part(image),
    }
}

fn part(image: &RgbaImage) -> Result<GrayImage, String> {
    let mut ink = ink(image);
    let threshold = threshold(&ink)?;
    for shade in ink.iter_mut() {
        *shade = if *shade > threshold { u8::MAX } else { 0 };
    }
    Ok(ink)
}

/// The opaque rectangle inside a clear margin or a shadow, such as a screenshot of a window has.
fn unframed(image: &RgbaImage) -> Option<RgbaImage> {
    let (width, height) = image.dimensions();
    let is_opaque = |x: u32, y: u32| image[(x, y)].0[3] > OPAQUE;
    let mut columns = (0..width).filter(|&x| is_opaque(x, height / 2));
    let mut rows = (0..height).filter(|&y| is_opaque(width / 2, y));
    let (left, right) = (columns.next()?, columns.next_back()? + 1);
    let (top, bottom) = (rows.next()?, rows.next_back()? + 1);
    if left == 0 || top == 0 || right == width || bottom == height {
        return None;
    }
    let scene = imageops::crop_imm(image, left, top, right - left, bottom - top).to_image();
    let opaque = |image: &RgbaImage| image.pixels().filter(|pixel| pixel.0[3] > OPAQUE).count();
    let (inside, area) = (opaque(&scene), scene.pixels().len());
    // Its corners may be rounded.
    (inside == opaque(image) && inside > area - area / 100).then_some(scene)
}

fn is_blue([red, green, blue, _]: [u8; 4]) -> bool {
    blue >= 128 && blue.saturating_sub(red) > 40 && blue > green
}

/// A painted sky is often darker than the grass or the sand under it.
fn has_blue_sky(image: &RgbaImage) -> bool {
    let top = image.pixels().take(image.width() as usize);
    // With nothing but blue on white, the blue is a pen's.
    let land = || image.pixels().filter(|pixel| pixel.0[2] < 160 && !is_blue(pixel.0)).count();
    top.filter(|pixel| is_blue(pixel.0)).count() > image.width() as usize / 2
        && land() > image.pixels().len() / 50
}

/// How much each pixel looks like ground: how dark it is on white paper, how far from blue under
/// a blue sky or, in a drawing on a clear background, how opaque.
fn ink(image: &RgbaImage) -> GrayImage {
    let pixels = image.as_raw().as_chunks::<4>().0;
    let (mut clear, mut black, mut white) = (0, 0, 0);
    for &[red, green, blue, alpha] in pixels {
        match (red, green, blue, alpha) {
            (.., ..32) => clear += 1,
            (..64, ..64, ..64, _) => black += 1,
            (224.., 224.., 224.., _) => white += 1,
            _ => {}
        }
    }
    let drawn = pixels.len() - clear;
    // White beside black is air, even under a clear sky: it is how caves get painted in.
    let is_black_and_white = white > 0 && black > drawn / 10 && black + white > drawn / 10 * 9;
    // A few clear pixels, such as rounded corners, are no background.
    let is_cut_out = clear > pixels.len() / 50 && !is_black_and_white;
    let is_outdoors = has_blue_sky(image);
    let mut ink = GrayImage::new(image.width(), image.height());
    for (shade, &[red, green, blue, alpha]) in ink.iter_mut().zip(pixels) {
        let light = match is_outdoors {
            true if is_blue([red, green, blue, alpha]) => 255,
            // Above black ground, any other colour is a sunset.
            true if black <= drawn / 10 => blue as u32,
            _ => (77 * red as u32 + 150 * green as u32 + 29 * blue as u32) >> 8,
        };
        *shade = if is_cut_out { alpha } else { ((255 - light) * alpha as u32 / 255) as u8 };
    }
    ink
}

/// Halfway between the picture's dark and its light, as Otsu's method parts them.
fn threshold(ink: &GrayImage) -> Result<u8, String> {
    let mut counts = [0_u32; 256];
    for &shade in ink.as_raw() {
        counts[shade as usize] += 1;
    }
    let weigh = |shades: std::ops::Range<usize>| {
        let count: f64 = shades.clone().map(|shade| f64::from(counts[shade])).sum();
        let sum: f64 = shades.map(|shade| shade as f64 * f64::from(counts[shade])).sum();
        (count, sum / count.max(1.0))
    };
    let parting = |split| {
        let ((air_count, air), (ground_count, ground)) = (weigh(0..split), weigh(split..256));
        (air_count * ground_count * (ground - air).powi(2), air, ground)
    };
    match (1..256).map(parting).max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((spread, air, ground)) if spread > 0.0 && ground - air >= LEAST_CONTRAST => {
            Ok(air.midpoint(ground) as u8)
        }
        _ if weigh(0..256).1 < 128.0 => Err(t!("duel-fault-no-ground")),
        _ => Err(t!("duel-fault-no-air")),
    }
}
