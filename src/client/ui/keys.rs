//! The rows and crosses of keys that several games use alike.

use bevy::prelude::{
    ButtonInput,
    KeyCode::{self, *},
    Vec3,
};

use crate::grid::Cell;

/// These and the next are in the order of [`Cell::SIDES`].
pub const ARROWS: [KeyCode; 4] = [ArrowRight, ArrowDown, ArrowLeft, ArrowUp];
pub const WASD: [KeyCode; 4] = [KeyD, KeyS, KeyA, KeyW];

/// The way across a board that those of [`WASD`] that are down add up to.
pub fn held_direction(keys: &ButtonInput<KeyCode>) -> Vec3 {
    let held = WASD.into_iter().zip(Cell::SIDES).filter(|(key, _)| keys.pressed(*key));
    held.map(|(_, side)| side.centre()).sum()
}

/// The first `N` keys of the number row, which ends with 0.
pub const fn number_keys<const N: usize>() -> [KeyCode; N] {
    let row = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0];
    *row.first_chunk().expect("the row has ten keys")
}
