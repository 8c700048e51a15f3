//! One square of a board.

use std::ops::Add;

use bevy::math::Vec3;
use serde::{Deserialize, Serialize};

/// `x` counts columns to the right and `y` rows downward, as a level's rows are written.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const SIDES: [Self; 4] =
        [Self::new(1, 0), Self::new(0, 1), Self::new(-1, 0), Self::new(0, -1)];
    pub const CORNERS: [Self; 4] =
        [Self::new(1, 1), Self::new(-1, 1), Self::new(-1, -1), Self::new(1, -1)];

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The steps between two cells when a diagonal counts as one.
    pub fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// In the world a cell is one unit wide and lies flat, with its rows along Z.
    pub fn centre(self) -> Vec3 {
        Vec3::new(self.x as f32, 0.0, self.y as f32)
    }

    pub fn containing(point: Vec3) -> Self {
        Self::new(point.x.round() as i32, point.z.round() as i32)
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}
