//! Planes and packed frames become the picture that the camera saw.

use bevy::math::Vec2;
use fivefold::ar::{
    camera::{
        packed::Packing,
        yuv::{Plane, Yuv},
    },
    vision::Intrinsics,
};
use image::{Rgb, RgbImage, codecs::jpeg::JpegEncoder};
use proptest::prelude::*;

use crate::support::seeded;

const LENS: Intrinsics = Intrinsics { fx: 10.0, fy: 12.0, cx: 1.0, cy: 2.0 };

fn sample(channel: usize, x: usize, y: usize) -> u8 {
    (x * 37 + y * 91 + channel * 59 + x * y * 13) as u8
}

/// As Android lays it out: the last row ends with its last sample.
fn bytes(channel: usize, [columns, rows]: [usize; 2], step: usize, row_stride: usize) -> Vec<u8> {
    let mut bytes = vec![0xee; row_stride * (rows - 1) + step * (columns - 1) + 1];
    for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
        bytes[y * row_stride + x * step] = sample(channel, x, y);
    }
    bytes
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_layout_gives_the_standard_colours_and_a_short_plane_none(
        width in 3usize..20, height in 3usize..12, padding in 0usize..9, step in 1usize..=2,
    ) {
        let (halves, stride) = ([width.div_ceil(2), height.div_ceil(2)], width + 1 + padding);
        let y = bytes(0, [width, height], 1, stride);
        let [u, v] = [1, 2].map(|channel| bytes(channel, halves, step, stride));
        let plane = |bytes, pixel_stride| Plane { bytes, row_stride: stride, pixel_stride };
        let (width, height) = (width as u32, height as u32);
        let yuv = Yuv { width, height, y: plane(&y, 1), u: plane(&u, step), v: plane(&v, step) };
        let (picture, _) = yuv.upright(0, LENS).unwrap();
        for (x, y, pixel) in picture.enumerate_pixels() {
            let (x, y) = (x as usize, y as usize);
            let [u, v] = [1, 2].map(|channel| f32::from(sample(channel, x / 2, y / 2)) - 128.0);
            let tints = [1.402 * v, -0.344136 * u - 0.714136 * v, 1.772 * u];
            for (tint, level) in tints.into_iter().zip(pixel.0) {
                let exact = (f32::from(sample(0, x, y)) + tint).clamp(0.0, 255.0);
                prop_assert!((exact - f32::from(level)).abs() < 0.7, "{} at {} {}", level, x, y);
            }
        }
        let (cropped, _) = yuv.beyond(2, 2).unwrap().upright(0, LENS).unwrap();
        prop_assert_eq!(cropped.dimensions(), (width - 2, height - 2));
        prop_assert!(cropped.enumerate_pixels().all(|(x, y, it)| *it == picture[(x + 2, y + 2)]));
        for short in [Yuv { y: plane(&y[1..], 1), ..yuv }, Yuv { v: plane(&v[1..], step), ..yuv }] {
            prop_assert!(short.upright(0, LENS).is_none());
        }
    }
}

#[test]
fn the_intrinsics_turn_with_the_picture() {
    let (mut y, grey) = ([0; 8 * 6], [128; 4 * 3]);
    y[5 * 8 + 6] = 255;
    let plane = |bytes, row_stride| Plane { bytes, row_stride, pixel_stride: 1 };
    let yuv = Yuv { width: 8, height: 6, y: plane(&y, 8), u: plane(&grey, 4), v: plane(&grey, 4) };
    let mut ray = Vec2::new((6.0 - LENS.cx) / LENS.fx, (5.0 - LENS.cy) / LENS.fy);
    for turns in 0..4 {
        let (picture, lens) = yuv.upright(turns, LENS).unwrap();
        let (x, y, _) = picture.enumerate_pixels().find(|(.., pixel)| pixel[0] == 255).unwrap();
        let seen = Vec2::new((x as f32 - lens.cx) / lens.fx, (y as f32 - lens.cy) / lens.fy);
        assert!(seen.distance(ray) < 1e-5, "{turns} turns: {seen} for {ray}");
        // With y downwards, this is clockwise.
        ray = ray.perp();
    }
}

#[test]
fn a_webcams_yuyv_and_nv12_span_black_to_white() {
    let (black, white, red) = ([0, 0, 0, 255], [255; 4], [254, 0, 0, 255]);
    let yuyv = [16, 128, 235, 128, 9, 9, 81, 90, 81, 240, 9, 9];
    for stride in [Some(6), None] {
        let frame = Packing::Yuyv.unpack(&yuyv, [2, 2], stride).unwrap();
        assert_eq!(*frame.picture, [black, white, red, red].concat());
        assert!(Packing::Yuyv.unpack(&yuyv[..7], [2, 2], stride).is_none());
    }
    let nv12 = [16, 235, 81, 81, 235, 16, 81, 81, 128, 128, 90, 240];
    let frame = Packing::Nv12.unpack(&nv12, [4, 2], None).unwrap();
    assert_eq!(*frame.picture, [black, white, red, red, white, black, red, red].concat());
}

#[test]
fn motion_jpeg_needs_no_huffman_tables() {
    let picture = RgbImage::from_fn(32, 16, |x, y| Rgb([x as u8 * 8, y as u8 * 16, 90]));
    let mut whole = Vec::new();
    JpegEncoder::new(&mut whole).encode_image(&picture).unwrap();
    let mut bare = whole.clone();
    while let Some(at) = bare.windows(2).position(|marker| marker == [0xff, 0xc4]) {
        bare.drain(at..at + 2 + usize::from(u16::from_be_bytes([bare[at + 2], bare[at + 3]])));
    }
    assert!(bare.len() + 400 < whole.len());
    let unpack = |bytes| Packing::Mjpeg.unpack(bytes, [32, 16], None).map(|frame| frame.picture);
    let expected = Some(image::load_from_memory(&whole).unwrap().into_rgba8());
    assert!(unpack(&whole) == expected && unpack(&bare) == expected);
    assert!(unpack(&whole[..40]).is_none() && unpack(&[]).is_none());
}
