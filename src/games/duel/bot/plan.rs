//! One use of a weapon or a tool.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::games::duel::sim::Weapon;

/// What an error of 1 means: radians of aim, ticks of charge or delay, and units of a mark.
const AIM_ERROR: f32 = 0.017;
const CHARGE_ERROR: f32 = 0.9;
const MARK_ERROR: f32 = 0.2;
/// How far a walking bomb goes in that delay.
const WALK_ERROR: f32 = 0.05;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    /// Where to stand.
    pub spot: Vec2,
    pub weapon: String,
    pub aim: f32,
    /// The ticks to hold fire for, or to let a walking bomb walk.
    pub ticks: u32,
    pub mark: Option<Vec2>,
    /// Where a walking bomb gets to, which is too dear to work out again for every slip.
    pub walks_to: Option<Vec2>,
}

impl Plan {
    pub fn new(spot: Vec2, weapon: &Weapon, toward: Vec2) -> Self {
        Self {
            spot,
            weapon: weapon.id.clone(),
            aim: toward.to_angle(),
            ticks: 0,
            mark: None,
            walks_to: None,
        }
    }

    pub fn marking(self, mark: Vec2) -> Self {
        Self { mark: Some(mark), ..self }
    }

    /// The same with a slip of the hand, in units of a skill's `error`.
    pub fn slipped(&self, aim: f32, timing: f32) -> Self {
        Self {
            aim: self.aim + aim * AIM_ERROR,
            ticks: (self.ticks as f32 + timing * CHARGE_ERROR).round() as u32,
            mark: self.mark.map(|mark| mark + Vec2::X * aim * MARK_ERROR),
            walks_to: self
                .walks_to
                .map(|at| at + Vec2::X * self.aim.cos().signum() * timing * WALK_ERROR),
            ..self.clone()
        }
    }
}
