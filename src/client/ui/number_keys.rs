//! The keys that pick the first ten of anything.

use bevy::prelude::KeyCode::{self, *};

/// The first `N` keys of the number row, which ends with 0.
pub const fn number_keys<const N: usize>() -> [KeyCode; N] {
    let row = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0];
    *row.first_chunk().expect("the row has ten keys")
}
