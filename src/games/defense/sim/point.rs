//! Places on the board, finer than a cell.

use bevy::math::Vec3;
use serde::{Deserialize, Serialize};

use crate::grid::Cell;

/// The side of a cell. A speed in hundredths of a cell a second is this many units a tick.
pub(super) const CELL: i64 = 6000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

/// Content gives lengths in hundredths of a cell.
pub(super) fn length(hundredths: u32) -> i64 {
    i64::from(hundredths) * CELL / 100
}

impl Point {
    pub fn centre(cell: Cell) -> Self {
        Self { x: i64::from(cell.x) * CELL, y: i64::from(cell.y) * CELL }
    }

    pub fn cell(self) -> Cell {
        let nearest = |units: i64| (units + CELL / 2).div_euclid(CELL) as i32;
        Cell::new(nearest(self.x), nearest(self.y))
    }

    pub fn distance_squared(self, other: Self) -> i64 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    pub fn distance(self, other: Self) -> i64 {
        self.distance_squared(other).isqrt()
    }

    pub fn is_within(self, hundredths: u32, of: Self) -> bool {
        self.distance_squared(of) <= length(hundredths).pow(2)
    }

    /// The point `part` out of `whole` of the way to `other`.
    pub fn toward(self, other: Self, part: i64, whole: i64) -> Self {
        let between = |from: i64, to: i64| from + (to - from) * part / whole.max(1);
        Self { x: between(self.x, other.x), y: between(self.y, other.y) }
    }

    pub fn in_world(self) -> Vec3 {
        Vec3::new(self.x as f32, 0.0, self.y as f32) / CELL as f32
    }
}
