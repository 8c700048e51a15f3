//! Finding a picture from nothing, rating one, and `fivefold track`.

use std::sync::{Arc, LazyLock};

use fivefold::ar::vision::{Detector, Target, Tracker, Unfit, Weakness, grey, rate};
use image::{GrayImage, Luma, Rgb, RgbImage, imageops};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{
    film::{Film, Shot},
    fivefold, json_lines, scratch,
};

/// Discs of every size and grey, the small ones on top.
fn confetti(seed: u64) -> RgbImage {
    let (mut chance, mut picture) = (ChaCha8Rng::seed_from_u64(seed), RgbImage::new(360, 250));
    for disc in 0..900 {
        let radius = 3 + 1200 / (disc + 30);
        let (x, y): (i32, i32) = (chance.random_range(0..360), chance.random_range(0..250));
        let colour = Rgb([chance.random(); 3]);
        for row in (y - radius).max(0)..(y + radius).min(250) {
            for column in (x - radius).max(0)..(x + radius).min(360) {
                if (column - x).pow(2) + (row - y).pow(2) < radius * radius {
                    picture.put_pixel(column as u32, row as u32, colour);
                }
            }
        }
    }
    picture
}

static TARGETS: LazyLock<[Arc<Target>; 2]> =
    LazyLock::new(|| [0, 1].map(|seed| Arc::new(Target::new(&grey(&confetti(seed))).unwrap())));
static FILM: LazyLock<Film> = LazyLock::new(|| Film::new(&confetti(1), 480, 360));

fn furthest(found: [[f64; 2]; 4], truth: [[f64; 2]; 4]) -> f64 {
    found.iter().zip(truth).map(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1])).fold(0.0, f64::max)
}

#[test]
fn the_right_picture_is_found_however_it_is_seen() {
    let mut detector = Detector::new(TARGETS.to_vec());
    for shot in [
        Shot { turn: 137.0, ..Shot::PLAIN },
        Shot { turn: 250.0, tilt: 65.0, ..Shot::PLAIN },
        Shot { turn: 40.0, width: 0.25, ..Shot::PLAIN },
        Shot { width: 1.5, ..Shot::PLAIN },
        Shot { blur: 2.5, ..Shot::PLAIN },
        Shot { light: 0.15, ..Shot::PLAIN },
        Shot { hand: 0.4, ..Shot::PLAIN },
    ] {
        let sighting = detector.detect(&FILM.grey(&shot, 0)).unwrap_or_else(|| panic!("{shot:?}"));
        assert_eq!(sighting.target, 1, "{shot:?}");
        let error = furthest(sighting.corners(&TARGETS[1]), FILM.corners(&shot));
        // Corners beyond the frame are only inferred.
        let allowed = if shot.width > 1.0 { 5.0 } else { 1.5 };
        assert!(error < allowed, "{error} pixels off in {shot:?}");
    }
}

#[test]
fn a_tiny_picture_in_a_corner_of_a_video_is_found_within_three_frames() {
    let mut frame = GrayImage::from_pixel(800, 520, Luma([128]));
    imageops::replace(&mut frame, &imageops::thumbnail(&grey(&confetti(0)), 72, 50), 700, 440);
    let mut tracker = Tracker::new(vec![TARGETS[0].clone()]);
    let sighting = (0..3).find_map(|_| tracker.track(&frame)).unwrap();
    let [x, y] = sighting.corners(&TARGETS[0])[0];
    assert!((x - 699.6).hypot(y - 439.6) < 1.5, "{x}, {y}");
}

#[test]
fn a_creased_picture_is_still_found() {
    let flat = grey(&confetti(0));
    let creased = GrayImage::from_fn(360, 250, |x, y| {
        let moved = |at: u32, by: u32| (at as f32 + 2.5 * (by as f32 / 9.0).sin()).round() as u32;
        *flat.get_pixel(moved(x, y).min(359), moved(y, x).min(249))
    });
    let sighting = Detector::new(vec![TARGETS[0].clone()]).detect(&creased).unwrap();
    assert!(furthest(sighting.corners(&TARGETS[0]), TARGETS[0].corners()) < 10.0);
}

#[test]
fn another_picture_a_mirror_image_and_a_shared_emblem_are_not_it() {
    let mut detector = Detector::new(vec![TARGETS[0].clone()]);
    let own = grey(&confetti(0));
    let mut with_emblem = grey(&confetti(1));
    imageops::replace(&mut with_emblem, &*imageops::crop_imm(&own, 0, 0, 140, 100), 0, 0);
    for frame in [FILM.grey(&Shot::PLAIN, 0), imageops::flip_horizontal(&own), with_emblem] {
        assert_eq!(detector.detect(&frame), None);
    }
    assert!(detector.detect(&own).is_some());
}

#[test]
fn frames_of_any_shape_are_searched_without_a_fault() {
    let mut detector = Detector::new(vec![TARGETS[0].clone()]);
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    for (width, height) in
        [(0, 0), (1, 1), (0, 9), (1, 300), (300, 1), (9, 9), (16, 10), (81, 41), (17, 200)]
    {
        let noise = GrayImage::from_fn(width, height, |_, _| Luma([chance.random()]));
        assert_eq!(detector.detect(&noise), None);
        assert_eq!(rate(&noise).stars, 1);
    }
}

#[test]
fn a_picture_that_could_never_be_found_is_refused() {
    let unfit = |picture: GrayImage| Target::new(&picture).err();
    assert_eq!(unfit(GrayImage::new(63, 400)), Some(Unfit::TooSmall));
    assert_eq!(unfit(GrayImage::new(20_000, 64)), Some(Unfit::TooLarge));
    assert_eq!(unfit(GrayImage::from_fn(200, 100, |x, _| Luma([x as u8]))), Some(Unfit::Blank));
}

#[test]
fn a_long_thin_picture_is_studied_at_a_bounded_size() {
    let tile = grey(&confetti(0));
    let ribbon = GrayImage::from_fn(16_000, 64, |x, y| *tile.get_pixel(x % 360, y));
    assert_eq!(Target::new(&ribbon).err(), Some(Unfit::Blank));
    assert_eq!(rate(&ribbon).stars, 1);
}

#[test]
fn a_poor_picture_is_told_its_own_weakness() {
    let good = grey(&confetti(0));
    let rating = rate(&good);
    assert_eq!((rating.stars, rating.weakness), (5, None));
    assert!(rating.features.iter().all(|&[x, y]| x > 0.0 && x < 360.0 && y > 0.0 && y < 250.0));

    let drawn =
        |grey: &dyn Fn(u32, u32) -> u8| GrayImage::from_fn(360, 250, |x, y| Luma([grey(x, y)]));
    let at = |x, y| good.get_pixel(x, y)[0];
    for (weakness, picture) in [
        (Weakness::Small, imageops::thumbnail(&good, 120, 83)),
        (Weakness::LowContrast, drawn(&|x, y| 100 + at(x, y) / 8)),
        (Weakness::Blurred, imageops::fast_blur(&good, 3.5)),
        (Weakness::Repetitive, drawn(&|x, y| at(x % 60, y % 50))),
        (Weakness::DetailInOnePart, drawn(&|x, y| if x < 110 { at(x, y) } else { 200 })),
        (Weakness::LittleDetail, drawn(&|x, y| if x > 150 && y > 90 { 20 } else { 230 })),
    ] {
        let rating = rate(&picture);
        assert_eq!(rating.weakness, Some(weakness));
        assert!(rating.stars <= 2, "{weakness:?} got {} stars", rating.stars);
    }
}

#[test]
fn track_prints_a_line_a_frame_and_names_a_bad_file() {
    let folder = scratch();
    confetti(1).save(folder.join("target.png")).unwrap();
    RgbImage::new(200, 200).save(folder.join("blank.png")).unwrap();
    std::fs::write(folder.join("text.png"), "no picture").unwrap();
    FILM.write(&folder, [Shot::PLAIN]).unwrap();
    let track = |arguments: &str| {
        fivefold().current_dir(&folder).arg("track").args(arguments.split(' ')).output().unwrap()
    };
    for option in ["", " --video"] {
        let lines = json_lines(&track(&format!("target.png 0000.png blank.png{option}")));
        let [seen, unseen] = &lines[..] else { panic!("{lines:?}") };
        assert_eq!((&seen["frame"], &seen["found"]), (&"0000.png".into(), &true.into()));
        assert!(seen["ms"].as_f64().unwrap() > 0.0);
        let corners = serde_json::from_value(seen["corners"].clone()).unwrap();
        assert!(furthest(corners, FILM.corners(&Shot::PLAIN)) < 1.0);
        assert_eq!((&unseen["found"], unseen.get("corners")), (&false.into(), None));
    }
    for bad in ["blank.png", "text.png", "missing.png"] {
        let output = track(&format!("{bad} 0000.png"));
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).starts_with(bad));
    }
}
