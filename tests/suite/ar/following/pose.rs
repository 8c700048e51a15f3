use bevy::math::Isometry3d;
use fivefold::{
    ar::vision::{Intrinsics, Poser, Sighting},
    base::chance::Chance,
};
use nalgebra::{Matrix3, Vector2};

use super::{FILMS, FRAME, PICTURES, TARGETS, miss};
use crate::support::film::{Film, Shot};

/// The pose for the frame with this number, and where it draws the board's corners.
fn see(poser: &mut Poser, homography: Matrix3<f64>, number: usize) -> (Isometry3d, [[f64; 2]; 4]) {
    let guess = Intrinsics::guess(FRAME.0, FRAME.1);
    let sighting = Sighting { target: 0, homography };
    let pose = poser.pose(&sighting, &TARGETS[0], &guess, number as f64 / 30.0);
    let pixel = |corner| poser.intrinsics(&guess).pixel(pose, corner).map(f64::from);
    (pose, FILMS[0].board_corners().map(pixel))
}

#[test]
fn a_first_sighting_gives_the_true_pose_from_any_side() {
    let (film, mut chance) = (&FILMS[0], Chance::new(1, "poses"));
    for _ in 0..200 {
        let [width, tilt, turn, x, y] = [0.15..2.5, 0.0..70.0, 0.0..360.0, -0.3..0.3, -0.2..0.2]
            .map(|range| f64::from(chance.real(range)));
        let shot = Shot { width, tilt, turn, shift: [x, y], ..Shot::PLAIN };
        let ((pose, _), truth) =
            (see(&mut Poser::default(), film.homography(&shot), 0), film.pose(&shot));
        assert!(pose.translation.distance(truth.translation) < 0.01, "{shot:?}");
        assert!(pose.rotation.angle_between(truth.rotation) < 0.01, "{shot:?}");
    }
}

#[test]
fn a_wrong_focal_length_is_learnt_so_that_the_corners_fit() {
    for zoom in [0.7, 1.4] {
        let film = Film::new(&PICTURES[0], FRAME.0, FRAME.1).zoomed(zoom);
        let mut poser = Poser::default();
        for number in 0..10 {
            let shot = Shot { tilt: 40.0, ..Shot::PLAIN }.swayed(number as f64 / 30.0);
            let (_, drawn) = see(&mut poser, film.homography(&shot), number);
            assert!(miss(drawn, film.corners(&shot)) < 0.5, "{zoom} in frame {number}");
        }
        let learnt = poser.intrinsics(&Intrinsics::guess(FRAME.0, FRAME.1));
        assert!((learnt.fx / film.intrinsics().fx - 1.0).abs() < 0.02, "{learnt:?}");
    }
}

#[test]
fn a_far_board_that_could_lean_either_way_does_not_flip() {
    let (film, mut poser) = (&FILMS[0], Poser::default());
    let shot = |tilt| Shot { width: 0.05, tilt, ..Shot::PLAIN };
    let (first, _) = see(&mut poser, film.homography(&shot(20.0)), 0);
    // The opposite lean moves no corner by more than a tracker's noise.
    assert!(miss(film.corners(&shot(20.0)), film.corners(&shot(-20.0))) < 0.35);
    for number in 1..30 {
        let (pose, _) = see(&mut poser, film.homography(&shot(-20.0)), number);
        assert!(pose.rotation.angle_between(first.rotation) < 0.1, "frame {number}");
    }
}

#[test]
fn noise_at_rest_is_halved_at_least() {
    let (film, mut poser, mut chance) = (&FILMS[0], Poser::default(), Chance::new(1, "noise"));
    let (truth, mut raw, mut smoothed) = (film.corners(&Shot::PLAIN), 0.0, 0.0);
    for number in 0..90 {
        let noise = Vector2::from_fn(|_, _| f64::from(chance.real(-0.3..0.3)));
        let homography = Matrix3::new_translation(&noise) * film.homography(&Shot::PLAIN);
        raw += noise.norm();
        smoothed += miss(see(&mut poser, homography, number).1, truth);
    }
    assert!(smoothed < raw / 2.0, "{smoothed} of {raw}");
}

#[test]
fn the_pose_is_never_half_a_pixel_behind_at_any_speed() {
    let film = &FILMS[0];
    for pixels_a_frame in [0.03, 0.1, 0.3, 0.7, 1.0, 5.0] {
        let mut poser = Poser::default();
        for number in 0..20 {
            let shift = [number as f64 * pixels_a_frame / f64::from(FRAME.0), 0.0];
            let shot = Shot { shift, ..Shot::PLAIN };
            let lag = miss(see(&mut poser, film.homography(&shot), number).1, film.corners(&shot));
            assert!(lag < 0.5, "{lag} at {pixels_a_frame}");
        }
    }
}
