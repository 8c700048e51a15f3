//! Reading a photo and cutting a board out of it.

use std::{fs, io::Cursor};

use fivefold::ar::boards::picture;
use image::{
    DynamicImage, GrayImage, ImageEncoder, ImageFormat, Luma, Rgb, RgbImage, Rgba, RgbaImage,
    codecs::jpeg::JpegEncoder, imageops,
};
use nalgebra::{Matrix3, Point2, Rotation3, Vector3};

use super::{quarter, quarters, shows_quarters};
use crate::support::scratch;

fn png(image: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn jpeg(image: &RgbImage, orientation: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 90);
    let exif = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[orientation][..], &[0; 7]];
    encoder.set_exif_metadata(exif.concat()).unwrap();
    encoder.encode_image(image).unwrap();
    bytes
}

/// A JPEG whose header claims this size.
fn claiming(width: u16, height: u16) -> Vec<u8> {
    let mut bytes = jpeg(&quarters(96, 64), 1);
    let frame = bytes.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    bytes[frame + 5..frame + 9].copy_from_slice(&[height, width].map(u16::to_be_bytes).concat());
    bytes
}

fn read(bytes: &[u8]) -> Result<RgbImage, String> {
    let path = scratch().join("photo.jpg");
    fs::write(&path, bytes).unwrap();
    picture::read(&path).map_err(|fault| fault.cause)
}

#[test]
fn a_picture_opens_upright_however_it_was_saved() {
    let clean = quarters(120, 80);
    for (name, bytes) in [
        ("a PNG by another ending", png(clean.clone())),
        ("16 bits", png(DynamicImage::from(clean.clone()).into_rgb16())),
        ("mirrored", jpeg(&imageops::flip_horizontal(&clean), 2)),
        ("upside down", jpeg(&imageops::rotate180(&clean), 3)),
        ("turned left", jpeg(&imageops::rotate270(&clean), 6)),
        ("turned right", jpeg(&imageops::rotate90(&clean), 8)),
    ] {
        let opened = read(&bytes).unwrap();
        assert!(opened.dimensions() == (120, 80) && shows_quarters(&opened), "{name}");
    }
}

#[test]
fn what_is_clear_is_white_and_what_is_large_is_shrunk() {
    let ink = RgbaImage::from_fn(64, 64, |x, _| Rgba([0, 0, 0, if x < 32 { 255 } else { 0 }]));
    let opened = read(&png(ink)).unwrap();
    assert_eq!([opened[(0, 0)], opened[(63, 0)]], [Rgb([0; 3]), Rgb([255; 3])]);
    let opened = read(&png(quarters(8192, 128))).unwrap();
    assert!(opened.dimensions() == (4096, 64) && shows_quarters(&opened));
}

#[test]
fn a_shrunk_and_turned_picture_tells_its_full_upright_size() {
    let path = scratch().join("frame.jpg");
    fs::write(&path, jpeg(&quarters(8192, 8), 6)).unwrap();
    let opened = picture::open(&path).unwrap();
    assert_eq!((opened.pixels.dimensions(), opened.full_size), ((4, 4096), (8, 8192)));
}

#[test]
fn a_picture_that_is_no_board_is_refused_with_the_cause() {
    let cut = |bytes: Vec<u8>| bytes[..bytes.len() * 3 / 4].to_vec();
    let faint = GrayImage::from_fn(100, 100, |x, y| Luma([240 + (x * y % 7) as u8]));
    for (bytes, cause) in [
        (Vec::new(), "not a PNG or JPEG"),
        (b"GIF89a".to_vec(), "not a PNG or JPEG"),
        (cut(png(quarters(96, 64))), "damaged"),
        (cut(jpeg(&quarters(400, 400), 1)), "cut short"),
        (png(faint), "blank"),
        (png(RgbaImage::new(100, 100)), "blank"),
        (png(quarters(200, 63)), "only 200 by 63 pixels"),
        (png(quarters(4200, 2)), "only 4200 by 2 pixels"),
        (png(quarters(4400, 64)), "4400 by 64 pixels, which is too narrow"),
        (claiming(12_000, 9000), "12000 by 9000 pixels, beyond the limit"),
        // Photos of 50 and 64 megapixels get past the limit.
        (cut(claiming(8160, 6144)), "damaged"),
        (cut(claiming(9248, 6936)), "damaged"),
    ] {
        let refusal = read(&bytes).map(|_| ()).unwrap_err();
        assert!(refusal.contains(cause), "{cause}: {refusal}");
    }
    let cause = |path: &std::path::Path| picture::read(path).map(|_| ()).unwrap_err().cause;
    assert_eq!(cause(&scratch()), "not a file");
    assert_eq!(cause(&scratch().join("none.png")), "there is no such file");
}

/// A photo of `quarters` one and a half times as wide as high, and its corners there.
fn photographed(pitch: f64, yaw: f64, focal: f64) -> (RgbImage, [[f32; 2]; 4]) {
    let turn = Rotation3::from_euler_angles(pitch, yaw, 0.2);
    let place = Vector3::new(0.1, 0.0, focal / 110.0);
    let lens = Matrix3::new(focal, 0.0, 200.0, 0.0, focal, 150.0, 0.0, 0.0, 1.0);
    let to_photo = lens * Matrix3::from_columns(&[turn * Vector3::x(), turn * Vector3::y(), place]);
    let to_paper = to_photo.try_inverse().unwrap();
    let photo = RgbImage::from_fn(400, 300, |x, y| {
        let at = to_paper.transform_point(&Point2::new(x.into(), y.into()));
        let is_paper = at.x.abs() < 0.75 && at.y.abs() < 0.5;
        if is_paper { quarter(at.x > 0.0, at.y > 0.0) } else { Rgb([255; 3]) }
    });
    let corners = [[-0.75, -0.5], [0.75, -0.5], [0.75, 0.5], [-0.75, 0.5]];
    (photo, corners.map(|corner| to_photo.transform_point(&corner.into()).cast::<f32>().into()))
}

#[test]
fn a_slanted_photo_gives_the_board_in_its_true_proportions() {
    for (pitch, yaw, focal) in [(0.0, 0.0, 500.0), (0.8, 0.0, 320.0), (0.6, -0.6, 480.0)] {
        let (photo, [a, b, c, d]) = photographed(pitch, yaw, focal);
        let board = picture::rectify(&photo, [a, b, c, d]);
        let aspect = f64::from(board.width()) / f64::from(board.height());
        assert!((aspect - 1.5).abs() < 0.03 && shows_quarters(&board), "{pitch} {yaw}: {aspect}");
        assert!(picture::rectify(&photo, [a, d, b, c]) == board, "crossed corners");
    }
}

#[test]
fn a_whole_scan_is_kept_as_it_is_and_no_shape_gives_no_board() {
    let scan = quarters(120, 80);
    let whole = picture::rectify(&scan, [[0.0, 0.0], [119.0, 0.0], [119.0, 79.0], [0.0, 79.0]]);
    assert!(whole.dimensions() == (120, 80) && shows_quarters(&whole));
    let dented = [[0.0, 0.0], [119.0, 0.0], [20.0, 20.0], [0.0, 79.0]];
    let in_line = [[0.0, 0.0], [10.0, 10.0], [20.0, 20.0], [70.0, 70.0]];
    for corners in [dented, in_line, [[5.0; 2]; 4], [[f32::NAN; 2]; 4]] {
        assert_eq!(picture::rectify(&scan, corners).dimensions(), (1, 1), "{corners:?}");
    }
}
