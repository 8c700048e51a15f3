//! The time of day.

use std::f32::consts::PI;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Mode;
use crate::base::clock::TICKS_PER_SECOND;

/// The share of a day for which the sun is up.
const SUNSET: f32 = 0.75;

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daytime {
    /// Since the first sunrise.
    pub ticks: u64,
}

impl Daytime {
    /// In ticks.
    pub const DAY: u64 = 12 * 60 * TICKS_PER_SECOND as u64;

    /// A classic world stays in its afternoon, and an endless one begins in the morning.
    pub(super) fn at_start(mode: Mode) -> Self {
        Self { ticks: if mode == Mode::Classic { Self::DAY / 2 } else { Self::DAY / 8 } }
    }

    /// From 1.
    pub fn day(self) -> u64 {
        self.ticks / Self::DAY + 1
    }

    /// From 0 at sunrise, by 0.75 at sunset, to 1.
    pub fn phase(self) -> f32 {
        (self.ticks % Self::DAY) as f32 / Self::DAY as f32
    }

    /// From 0 at sunrise, by half a turn at sunset, to a whole turn.
    pub fn sun_angle(self) -> f32 {
        match self.phase() {
            phase if phase < SUNSET => PI * phase / SUNSET,
            phase => PI + PI * (phase - SUNSET) / (1.0 - SUNSET),
        }
    }
}

pub(super) fn pass(mode: Res<Mode>, mut daytime: ResMut<Daytime>) {
    if *mode != Mode::Classic {
        daytime.ticks = daytime.ticks.wrapping_add(1);
    }
}
