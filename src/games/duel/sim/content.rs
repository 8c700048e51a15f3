//! The numbers that a designer tunes, from `assets/duel/`.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, de::IgnoredAny};

use super::PIXEL;
use crate::base::{content, fault::Fault};

#[derive(Resource, Debug)]
pub struct Content {
    pub tuning: Tuning,
    /// In the order of the weapon menu.
    pub weapons: Vec<Weapon>,
    pub skills: BTreeMap<String, Skill>,
    pub themes: Vec<String>,
}

impl Content {
    pub fn load() -> Result<Self, Fault> {
        let themes: BTreeMap<String, IgnoredAny> = content::load("duel/themes.ron")?;
        Ok(Self {
            tuning: content::load("duel/rules.ron")?,
            weapons: content::load("duel/weapons.ron")?,
            skills: content::load("duel/skills.ron")?,
            themes: themes.into_keys().collect(),
        })
    }

    pub fn weapon(&self, id: &str) -> Option<&Weapon> {
        self.weapons.iter().find(|weapon| weapon.id == id)
    }

    /// What a charge held for this many ticks is worth, from 0 to 1.
    pub fn power(&self, charge: u32) -> f32 {
        (charge as f32 / self.tuning.full_charge_ticks as f32).min(1.0)
    }
}

/// `rules.ron` explains each field.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub teams: [Squad; 2],
    pub health: u32,
    pub first_weapon: String,
    pub turn_seconds: u32,
    pub retreat_seconds: u32,
    pub settle_seconds: u32,
    pub full_charge_ticks: u32,
    pub gravity: f32,
    pub walk_speed: f32,
    pub jump: Vec2,
    pub safe_fall_speed: f32,
    pub fall_damage: f32,
    pub most_wind: i32,
    pub wind_push: f32,
    pub sudden_death_turn: u32,
    pub flood_pixels: f32,
    pub farewell: Payload,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Squad {
    pub kind: String,
    pub names: [String; 4],
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub id: String,
    pub delivery: Delivery,
    pub payload: Payload,
}

impl Weapon {
    /// Whether holding fire longer makes it go further.
    pub fn takes_power(&self) -> bool {
        matches!(self.delivery, Delivery::Missile { speed, .. } if speed > 0.0)
    }

    pub fn fuse(&self) -> Option<Fuse> {
        match self.delivery {
            Delivery::Missile { fuse, .. } => fuse,
            Delivery::Line { .. } => None,
        }
    }

    /// Whether it is swung by hand, and so leaves the ground alone.
    pub fn is_swung(&self) -> bool {
        matches!(self.delivery, Delivery::Line { .. }) && self.payload.crater == 0
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Delivery {
    /// A body that leaves at `speed` on full power. Without a fuse it bursts on contact.
    Missile { speed: f32, wind: bool, fuse: Option<Fuse> },
    /// Strikes at once the first thing within `reach` pixels, with all of its damage.
    Line { reach: f32 },
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fuse {
    pub seconds: u32,
    pub bounce: f32,
    pub friction: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Payload {
    /// The area of effect, in pixels.
    pub radius: f32,
    pub damage: u32,
    /// The radius of the hole that it leaves, in pixels.
    pub crater: i32,
    /// The speed at which a full hit throws a fighter.
    pub knock: f32,
}

impl Payload {
    pub fn reach(&self) -> f32 {
        self.radius * PIXEL
    }
}

/// How well the computer plays. `skills.ron` explains each field.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub error: f32,
    pub error_ahead: Option<f32>,
    pub error_behind: Option<f32>,
    pub wind_sense: f32,
    pub legs: u32,
    pub refinements: u32,
    pub is_cunning: bool,
    pub pause_ticks: u32,
    pub weapons: Option<Vec<String>>,
}
