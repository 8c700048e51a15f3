use fivefold::ar::vision::Tracker;

use super::{FILMS, TARGETS, miss};
use crate::support::film::Shot;

const NEAR: Shot = Shot { width: 0.6, ..Shot::PLAIN };

/// Shows the tracker one frame, which it must find, and gives the miss.
fn show(tracker: &mut Tracker, board: usize, shot: Shot, number: usize) -> f64 {
    let film = &FILMS[board];
    let sighting = tracker.track(&film.grey(&shot, number)).unwrap_or_else(|| panic!("{shot:?}"));
    assert_eq!(sighting.target, board);
    miss(film.corners_by(&sighting.homography), film.corners(&shot))
}

#[test]
fn a_spin_that_speeds_up_and_stops_dead_is_followed_without_searching() {
    let mut tracker = Tracker::new(TARGETS.to_vec());
    // At its fastest the corners move some 60 pixels a frame, far beyond any patch's reach.
    for (number, turn) in [0, 3, 9, 18, 30, 45, 63, 84, 108, 108].into_iter().enumerate() {
        assert!(show(&mut tracker, 1, Shot { turn: turn.into(), ..NEAR }, number) < 1.0, "{turn}");
    }
    assert_eq!(tracker.searches(), 1);
}

#[test]
fn a_board_is_lost_at_once_and_found_again_at_once() {
    let mut tracker = Tracker::new(TARGETS.to_vec());
    show(&mut tracker, 0, NEAR, 0);
    assert_eq!(tracker.track(&FILMS[0].grey(&Shot::AWAY, 1)), None);
    let searches = tracker.searches();
    assert!(show(&mut tracker, 0, NEAR, 2) < 1.0);
    assert_eq!(tracker.searches(), searches, "it came back where it was");
    assert!(show(&mut tracker, 0, Shot { turn: 140.0, ..NEAR }, 3) < 1.0);
}

#[test]
fn another_board_in_the_same_place_is_not_taken_for_the_first() {
    let mut tracker = Tracker::new(TARGETS.to_vec());
    for (number, board) in [0, 1, 0].into_iter().enumerate() {
        assert!(show(&mut tracker, board, NEAR, number) < 1.0);
    }
}

#[test]
fn exactness_comes_back_after_a_blur() {
    let mut tracker = Tracker::new(TARGETS.to_vec());
    show(&mut tracker, 0, NEAR, 0);
    show(&mut tracker, 0, Shot { blur: 3.0, ..NEAR }, 1);
    let misses = [0; 8].map(|number| show(&mut tracker, 0, NEAR, number));
    assert!(misses[7] < 0.2 && misses[7] < 0.8 * misses[0], "{misses:?}");
}
