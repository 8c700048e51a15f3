use super::{FILMS, miss};
use crate::support::film::Shot;

#[test]
fn the_true_pose_and_the_true_homography_agree() {
    let film = &FILMS[0];
    let shot = Shot { tilt: 50.0, turn: 130.0, shift: [0.1, -0.05], ..Shot::PLAIN };
    let pixel = |corner| film.intrinsics().pixel(film.pose(&shot), corner).map(f64::from);
    assert!(miss(film.board_corners().map(pixel), film.corners(&shot)) < 0.01);
    assert!(film.pose(&shot).translation.y > 0.0, "the camera is above the paper");
}

#[test]
fn a_hand_hides_the_share_asked_for() {
    let film = &FILMS[0];
    let shot = Shot { tilt: 0.0, blur: 0.0, noise: 0.0, ..Shot::PLAIN };
    // Where the board makes no difference to the frame, it is hidden.
    let shown = |hand| {
        let [with, without] =
            [true, false].map(|has_board| film.frame(&Shot { hand, has_board, ..shot }, 0));
        let [[left, top], _, [right, bottom], _] =
            film.corners(&shot).map(|at| at.map(|at| at as u32));
        let inside = (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y)));
        inside.filter(|&at| with[at] != without[at]).count() as f64
    };
    let hidden = 1.0 - shown(0.4) / shown(0.0);
    assert!((0.39..0.44).contains(&hidden), "{hidden}");
}
