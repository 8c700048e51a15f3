//! Angles, in radians.

use std::f32::consts::{PI, TAU};

/// The same turn, taken the shorter way round.
pub fn shortest(turn: f32) -> f32 {
    (turn + PI).rem_euclid(TAU) - PI
}
