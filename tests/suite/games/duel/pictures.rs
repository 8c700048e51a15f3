//! Pictures as maps.

use std::{fs, io::Cursor};

use fivefold::{
    base::{game::Game, levels, source::Source},
    games::duel::sim::{Level, Mask},
};
use image::{
    DynamicImage, GrayImage, ImageEncoder, ImageFormat, Luma, Rgba, RgbaImage,
    codecs::jpeg::JpegEncoder, imageops,
};

use super::*;
use crate::support::{fivefold, scratch};

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];
const CLEAR: [u8; 4] = [0; 4];

/// A ramp that rises to the right with a cave in it, in these colours of ground, sky and cave.
fn drawing(size: (u32, u32), colours: [[u8; 4]; 3]) -> DynamicImage {
    let (width, height) = size;
    let pixel = |x: u32, y: u32| {
        let is_cave = x * 8 / width == 5 && y * 16 / height == 11;
        let is_sky = y < height * 5 / 8 - x * height / 4 / width;
        Rgba(colours[if is_cave { 2 } else { usize::from(is_sky) }])
    };
    RgbaImage::from_fn(width, height, pixel).into()
}

/// Small, to be quick; it grows to 1792 by 896.
fn small(colours: [[u8; 4]; 3]) -> DynamicImage {
    drawing((256, 128), colours)
}

fn clean() -> DynamicImage {
    small([BLACK, WHITE, WHITE]).into_luma8().into()
}

fn framed(scene: DynamicImage) -> RgbaImage {
    let mut sheet = RgbaImage::from_pixel(scene.width() + 40, scene.height() + 40, Rgba(CLEAR));
    let shadow = RgbaImage::from_pixel(scene.width(), scene.height(), Rgba([0, 0, 0, 140]));
    imageops::replace(&mut sheet, &shadow, 26, 30);
    imageops::replace(&mut sheet, &scene.into_rgba8(), 20, 20);
    sheet
}

fn png(image: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn jpeg(image: DynamicImage, quality: u8, orientation: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, quality);
    let exif = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[orientation][..], &[0; 7]];
    encoder.set_exif_metadata(exif.concat()).unwrap();
    DynamicImage::from(image.into_rgb8()).write_with_encoder(encoder).unwrap();
    bytes
}

fn mask(bytes: Vec<u8>) -> Mask {
    Level::read(&Source::new("map.png", bytes)).unwrap().map(1, 8).unwrap().mask
}

#[test]
fn a_picture_of_a_maps_size_is_taken_pixel_for_pixel() {
    let mask = mask(png(drawing((1024, 512), [BLACK, WHITE, WHITE])));
    assert_eq!(mask.size(), IVec2::new(1024, 512));
    let places = [(2, 191), (2, 192), (1020, 310), (639, 140), (640, 140)];
    assert_eq!(places.map(|(x, y)| mask.get(x, y)), [true, false, true, true, false]);
}

#[test]
fn however_a_picture_is_saved_it_gives_the_same_map() {
    let expected = mask(png(clean()));
    let opaque = |ground: [u8; 3], sky: [u8; 3]| {
        small([ground, sky, sky].map(|[red, green, blue]| [red, green, blue, 255]))
    };
    for (name, bytes) in [
        ("opaque alpha", png(small([BLACK, WHITE, WHITE]))),
        ("16 bits", png(clean().into_rgba16())),
        ("dark greys", png(opaque([20; 3], [110; 3]))),
        ("pale pencil", png(opaque([160; 3], [250; 3]))),
        ("green under blue", png(opaque([60, 170, 60], [150, 210, 255]))),
        ("green under as dark a blue", png(opaque([34, 177, 76], [0, 162, 232]))),
        ("sand under a darker blue", png(opaque([239, 228, 140], [63, 72, 204]))),
        ("black at dusk", png(small([BLACK, [40, 80, 200, 255], [255, 150, 20, 255]]))),
        ("blue on white", png(opaque([30, 60, 200], [255; 3]))),
        ("a screenshot with a shadow", png(framed(opaque([90, 60, 20], [230; 3])))),
        ("black on clear", png(small([BLACK, CLEAR, CLEAR]))),
        ("white on clear", png(small([WHITE, CLEAR, CLEAR]))),
        ("faint yellow on clear", png(small([[255, 240, 0, 110], CLEAR, CLEAR]))),
        ("a white cave under a clear sky", png(small([BLACK, CLEAR, WHITE]))),
        ("a coarse JPEG", jpeg(clean(), 50, 1)),
        ("a photo on its side", jpeg(clean().rotate270(), 90, 6)),
    ] {
        assert!(mask(bytes) == expected, "{name}");
    }
}

#[test]
fn a_slab_on_a_clear_background_is_no_framed_scene() {
    let slab = drawing((216, 40), [[200, 180, 120, 255], [20, 90, 20, 255], BLACK]);
    let mask = mask(png(framed(slab)));
    let column = [5, 30, 50, 70].map(|y| mask.get(896, y * 7));
    assert_eq!(column, [false, true, true, false]);
}

#[test]
fn odd_shapes_are_fitted_in_proportion() {
    for (size, fitted) in
        [((64, 32), (1792, 896)), ((100, 200), (1024, 1024)), ((4200, 100), (4096, 512))]
    {
        let mask = mask(png(drawing(size, [BLACK, WHITE, WHITE])));
        assert_eq!(mask.size(), fitted.into());
    }
}

#[test]
fn a_picture_that_is_no_map_is_refused_with_the_cause() {
    let drawn = |width, height, is_black: fn(u32, u32) -> bool| {
        png(GrayImage::from_fn(width, height, |x, y| Luma([if is_black(x, y) { 0 } else { 255 }])))
    };
    let half = |bytes: Vec<u8>| bytes[..bytes.len() * 3 / 4].to_vec();
    // Its header alone is enough to refuse it.
    let mut huge = jpeg(clean(), 50, 1);
    let frame = huge.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x20, 0, 0x20, 0]);
    for (bytes, cause) in [
        (drawn(64, 32, |_, _| false), "no ground:"),
        (png(small([CLEAR; 3])), "no ground:"),
        (drawn(1024, 16, |_, y| y == 8), "no ground thick enough"),
        (drawn(64, 32, |_, _| true), "no air"),
        (jpeg(small([[6, 6, 6, 255], BLACK, BLACK]), 50, 1), "no air"),
        (drawn(1024, 64, |x, _| x < 60), "too little dry, level ground"),
        (drawn(1024, 512, |x, _| x / 8 % 2 == 0), "too intricate"),
        (half(png(clean())), "damaged"),
        (half(jpeg(clean(), 90, 1)), "cut short"),
        (half(drawn(8193, 64, |x, y| x * y % 7 == 0)), "8193 by 64 pixels, beyond the limit"),
        (huge, "8192 by 8192 pixels, beyond the limit"),
        (b"GIF89a".to_vec(), "not a PNG or JPEG"),
        (Vec::new(), "not a PNG or JPEG"),
    ] {
        let fault = Level::read(&Source::new("map.png", bytes)).unwrap_err();
        assert!(fault.cause.contains(cause) && fault.line.is_none(), "{cause}: {fault}");
    }
}

#[test]
fn a_shipped_map_has_the_look_of_its_picture_in_the_menu_whatever_the_seed() {
    let pictures: Vec<_> = levels::shipped("duel").into_iter().filter(Source::is_picture).collect();
    assert!(!pictures.is_empty());
    for level in pictures {
        // Left to themselves, these seeds choose different themes.
        let [one, other] = [1, 8].map(|seed| {
            let mut table = Headless::begin(&Duel, &level, &Setup::seeded(seed)).unwrap();
            table.world().resource::<Match>().theme.clone()
        });
        assert_eq!(one, other, "{}", level.name());
    }
}

#[test]
fn pictures_in_the_data_folder_are_levels_of_the_duel_alone() {
    let data = scratch();
    for game in ["duel", "defense"] {
        let folder = levels::own_folder(&data, game);
        fs::create_dir_all(&folder).unwrap();
        // Larger than a text level may be.
        fs::write(folder.join("Bay.JPG"), [jpeg(clean(), 90, 1), vec![0; 2 << 20]].concat())
            .unwrap();
        fs::write(folder.join("Bay.png"), png(clean())).unwrap();
    }
    assert!(levels::own(&data, "defense").is_empty());
    let own: Vec<Source> = levels::own(&data, "duel").into_iter().flatten().collect();
    let ids: Vec<String> = own.iter().map(|level| levels::id("duel", level)).collect();
    assert_eq!(ids, ["own/Bay.JPG", "own/Bay.png"]);
    assert_eq!(Duel.describe_level(&own[1]).unwrap(), "Any coast, 1792 by 896");

    let checked = fivefold().args(["check", own[0].name()]).output().unwrap();
    assert!(String::from_utf8_lossy(&checked.stdout).contains("Bay.JPG: duel level: "));
    let fault = own[1].parse::<u32>().unwrap_err();
    assert_eq!(fault.cause, "a picture, where a text file is needed");
}
