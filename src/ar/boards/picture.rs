//! Reads a player's picture, and cuts a board out of it.

use std::path::Path;

use image::{DynamicImage, Rgb, RgbImage, imageops, metadata::Orientation};
use nalgebra::{Matrix3, Vector2, Vector3};

use crate::{
    ar::vision::{Target, luma},
    base::{
        fault::Fault,
        pictures::{self, Limit},
        source::read_at_most,
    },
    t,
};

/// Room for the photos of a 64-megapixel phone.
const LIMIT: Limit = Limit { side: 16_384, megapixels: 65 };
const MOST_BYTES: u64 = 96 << 20;
/// A larger picture is shrunk to this as it is read, which any GPU takes as a texture.
const LONGEST_READ: u32 = 4096;
/// The longest side of a board.
pub(super) const LONGEST_KEPT: u32 = 1280;
/// A picture whose greys all lie within so many steps is blank.
const BLANK_RANGE: u8 = 10;

pub struct Opened {
    /// Upright, on white where it is clear, and at most 4096 pixels a side.
    pub pixels: RgbImage,
    /// The upright width and height before any shrinking.
    pub full_size: (u32, u32),
}

/// A picture for a board. A tiny or blank one is refused.
pub fn open_board(path: &Path) -> Result<Opened, Fault> {
    let opened = open(path)?;
    require_usable(&opened.pixels, opened.full_size)
        .map_err(|cause| Fault::new(path.display(), cause))?;
    Ok(opened)
}

/// The pixels of [`open_board`].
pub fn read(path: &Path) -> Result<RgbImage, Fault> {
    open_board(path).map(|opened| opened.pixels)
}

/// A picture of a scene, which may be blank or tiny.
pub fn open(path: &Path) -> Result<Opened, Fault> {
    let fault = |cause: String| Fault::new(path.display(), cause);
    // Opening a pipe would wait for ever.
    if !path.is_file() {
        return Err(fault(t!(if path.exists() {
            "fault-board-not-a-file"
        } else {
            "fault-missing"
        })));
    }
    let bytes = read_at_most(path, MOST_BYTES).map_err(|error| fault(error.to_string()))?;
    decode(&bytes).map_err(fault)
}

pub(super) fn decode(bytes: &[u8]) -> Result<Opened, String> {
    let (image, orientation) = pictures::decode(bytes, LIMIT)?;
    let full_size = match orientation {
        Orientation::Rotate90
        | Orientation::Rotate270
        | Orientation::Rotate90FlipH
        | Orientation::Rotate270FlipH => (image.height(), image.width()),
        _ => (image.width(), image.height()),
    };
    let mut image = DynamicImage::from(shrunk(on_white(image), LONGEST_READ));
    image.apply_orientation(orientation);
    Ok(Opened { pixels: image.into_rgb8(), full_size })
}

fn on_white(image: DynamicImage) -> RgbImage {
    if !image.color().has_alpha() {
        return image.into_rgb8();
    }
    let clear = image.into_rgba8();
    RgbImage::from_fn(clear.width(), clear.height(), |x, y| {
        let [red, green, blue, alpha] = clear.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue].map(|value| (255 - (255 - value) * alpha / 255) as u8))
    })
}

pub(super) fn shrunk(picture: RgbImage, longest: u32) -> RgbImage {
    if picture.width().max(picture.height()) <= longest {
        return picture;
    }
    DynamicImage::from(picture).thumbnail(longest, longest).into_rgb8()
}

/// Fails with the cause for a tiny or blank picture, which was `width` by `height` before shrinking.
pub(super) fn require_usable(
    picture: &RgbImage,
    (width, height): (u32, u32),
) -> Result<(), String> {
    let least = Target::SHORTEST_SIDE;
    if picture.width().min(picture.height()) < least {
        let is_tiny = width.min(height) < least;
        let (width, height) = (width.to_string(), height.to_string());
        return Err(match is_tiny {
            true => t!("fault-board-tiny", width = width, height = height, least = least),
            false => t!("fault-board-narrow", width = width, height = height),
        });
    }
    let (mut darkest, mut lightest) = (u8::MAX, u8::MIN);
    let has_detail = picture.pixels().map(|pixel| luma(pixel.0)).any(|grey| {
        (darkest, lightest) = (darkest.min(grey), lightest.max(grey));
        lightest - darkest > BLANK_RANGE
    });
    if has_detail { Ok(()) } else { Err(t!("fault-board-blank")) }
}

pub(super) fn jpeg(picture: &RgbImage) -> Result<Vec<u8>, image::ImageError> {
    let mut bytes = Vec::new();
    image::codecs::jpeg::JpegEncoder::new_with_quality(&mut bytes, 92).encode_image(picture)?;
    Ok(bytes)
}

/// The rectangle with these corners in the photo, seen from straight above in its true proportions
/// and at most 1280 pixels a side. The first corner becomes the top left; the order of the others
/// does not matter. Corners that enclose nothing give a picture too small to keep.
pub fn rectify(photo: &RgbImage, corners: [[f32; 2]; 4]) -> RgbImage {
    let corners = clockwise(corners.map(|corner| Vector2::from(corner).cast()));
    let Some(to_photo) = from_unit_square(corners) else { return RgbImage::new(1, 1) };
    let side = |from: usize, to: usize| (corners[from] - corners[to]).norm();
    let aspect = aspect(&to_photo, photo);
    let seen = side(0, 1).max(side(3, 2)).max(aspect * side(0, 3).max(side(1, 2)));
    let width = seen.min(f64::from(LONGEST_KEPT - 1) * aspect.min(1.0));
    // Several samples a pixel where the photo is finer than the board, or its detail would alias.
    let samples = (seen / width).round().clamp(1.0, 3.0) as u32;
    let [width, height] = [width, width / aspect].map(|length| (length.round() as u32).max(1) + 1);
    let last = [photo.width(), photo.height()].map(|length| length.saturating_sub(1) as f32);
    let to_photo = to_photo.cast::<f32>().transpose().data.0;
    RgbImage::from_fn(width, height, |x, y| {
        let mut sum = [0; 3];
        for sample in 0..samples * samples {
            let offset = |step: u32| (step as f32 + 0.5) / samples as f32 - 0.5;
            let u = (x as f32 + offset(sample % samples)) / (width - 1) as f32;
            let v = (y as f32 + offset(sample / samples)) / (height - 1) as f32;
            let [x, y, w] = to_photo.map(|row| row[0] * u + row[1] * v + row[2]);
            let (x, y) = ((x / w).clamp(0.0, last[0]), (y / w).clamp(0.0, last[1]));
            let colour = imageops::interpolate_bilinear(photo, x, y).unwrap_or(Rgb([0; 3]));
            sum = [0, 1, 2].map(|channel| sum[channel] + u32::from(colour[channel]));
        }
        Rgb(sum.map(|total| (total / (samples * samples)) as u8))
    })
}

fn clockwise(mut corners: [Vector2<f64>; 4]) -> [Vector2<f64>; 4] {
    let middle = corners.iter().sum::<Vector2<f64>>() / 4.0;
    let angle = |corner: &Vector2<f64>| (corner.y - middle.y).atan2(corner.x - middle.x);
    let first = angle(&corners[0]);
    let turn = |corner: &Vector2<f64>| (angle(corner) - first).rem_euclid(std::f64::consts::TAU);
    corners.sort_by(|one, other| turn(one).total_cmp(&turn(other)));
    corners
}

/// `None` unless the corners are those of a convex shape.
fn from_unit_square(corners: [Vector2<f64>; 4]) -> Option<Matrix3<f64>> {
    let [origin, right, far, down] = corners.map(|corner| corner.push(1.0));
    let weights = Matrix3::from_columns(&[right, down, -origin]).try_inverse()? * far;
    let origin = origin * weights.z;
    let columns = [right * weights.x - origin, down * weights.y - origin, origin];
    weights.iter().all(|weight| *weight > 1e-3).then(|| Matrix3::from_columns(&columns))
}

/// Width over height of the rectangle. Its right angle gives the focal length where both pairs of
/// sides converge clearly; elsewhere a phone's usual lens is assumed.
fn aspect(to_photo: &Matrix3<f64>, photo: &RgbImage) -> f64 {
    let size = Vector2::new(photo.width(), photo.height()).cast::<f64>();
    let [across, down] = [0, 1].map(|axis| {
        let side: Vector3<f64> = to_photo.column(axis) / to_photo[(2, 2)];
        ((side.xy() - size / 2.0 * side.z) / size.max(), side.z)
    });
    let measured = (-across.0.dot(&down.0) / (across.1 * down.1)).sqrt();
    let is_clear = across.1.abs().min(down.1.abs()) > 0.05 && (0.5..2.5).contains(&measured);
    let focal = if is_clear { measured } else { 0.8 };
    let length = |(flat, depth): (Vector2<f64>, f64)| flat.norm().hypot(focal * depth);
    length(across) / length(down)
}
