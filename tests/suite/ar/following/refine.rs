use fivefold::ar::vision::refine;
use image::GrayImage;
use nalgebra::{Matrix3, Vector2};

use super::{FILMS, FRAME, TARGETS, miss};
use crate::support::film::Shot;

const NEAR: Shot = Shot { width: 0.75, turn: 10.0, ..Shot::PLAIN };

#[test]
fn ten_pixels_off_become_less_than_one_through_every_hardship() {
    let film = &FILMS[0];
    for shot in [
        NEAR,
        Shot { tilt: 60.0, ..NEAR },
        Shot { width: 1.5, ..NEAR },
        Shot { blur: 2.0, ..NEAR },
        Shot { noise: 15.0, ..NEAR },
        Shot { light: 0.15, ..NEAR },
        Shot { hand: 0.4, ..NEAR },
    ] {
        let frame = film.grey(&shot, 0);
        for (x, y) in [(8.0, 6.0), (-6.0, -8.0)] {
            let start = Matrix3::new_translation(&Vector2::new(x, y)) * film.homography(&shot);
            let refined = refine(&TARGETS[0], &frame, &start).unwrap_or_else(|| panic!("{shot:?}"));
            let miss = miss(film.corners_by(&refined.homography), film.corners(&shot));
            assert!(miss < 1.0, "{miss} px in {shot:?}");
        }
    }
}

#[test]
fn another_picture_the_bare_table_and_a_blank_frame_are_refused() {
    let blank = GrayImage::from_pixel(FRAME.0, FRAME.1, [128].into());
    for width in [0.2, 0.5, 1.0] {
        let shot = Shot { width, ..NEAR };
        let table = FILMS[0].grey(&Shot { has_board: false, ..shot }, 0);
        for frame in [&FILMS[1].grey(&shot, 0), &table, &blank] {
            assert!(refine(&TARGETS[0], frame, &FILMS[0].homography(&shot)).is_none(), "{width}");
        }
    }
}

#[test]
fn a_homography_counts_at_any_scale_but_not_mirrored_or_broken() {
    let (frame, truth) = (FILMS[0].grey(&NEAR, 0), FILMS[0].homography(&NEAR));
    assert!(refine(&TARGETS[0], &frame, &(truth * -1e-3)).is_some());
    let mirror = Matrix3::new(-1.0, 0.0, f64::from(FRAME.0), 0.0, 1.0, 0.0, 0.0, 0.0, 1.0);
    let scaled = |x, y| Matrix3::new_nonuniform_scaling(&Vector2::new(x, y)) * truth;
    let far_off = Matrix3::new_translation(&Vector2::new(1e9, 0.0)) * truth;
    let broken = [0.0, 1.0, f64::NAN, f64::INFINITY].map(Matrix3::repeat);
    let odd = [mirror * truth, far_off, scaled(1e-6, 1e-6), scaled(1e6, 1e6), scaled(1.0, 1e-4)];
    for homography in odd.iter().chain(&broken) {
        assert!(refine(&TARGETS[0], &frame, homography).is_none(), "{homography}");
    }
    for side in [0, 1, 15] {
        assert!(refine(&TARGETS[0], &GrayImage::new(side, side), &Matrix3::identity()).is_none());
    }
}
