//! How well the computer plays. `assets/duel/skills.ron` explains each field.

use bevy::prelude::*;
use serde::Deserialize;

/// An adaptive player is cunning against a rating above this, and not below.
const CUNNING_RATING: f32 = 0.1;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub error: f32,
    pub wind_sense: f32,
    pub walk_seconds: f32,
    pub ingenuity: f32,
    pub is_cunning: bool,
    pub pause_ticks: u32,
    pub weapons: Option<Vec<String>>,
    pub adapts: Option<Extremes>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Extremes {
    pub gentlest: Extreme,
    pub sternest: Extreme,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Extreme {
    pub error: f32,
    pub walk_seconds: f32,
    pub ingenuity: f32,
}

impl Skill {
    /// How it plays against someone of this rating, from -1 to 1.
    pub fn against(&self, rating: f32) -> Self {
        let Some(Extremes { gentlest, sternest }) = self.adapts else { return self.clone() };
        let (extreme, share) = (if rating < 0.0 { gentlest } else { sternest }, rating.abs());
        Self {
            error: self.error.lerp(extreme.error, share),
            walk_seconds: self.walk_seconds.lerp(extreme.walk_seconds, share),
            ingenuity: self.ingenuity.lerp(extreme.ingenuity, share),
            is_cunning: rating > CUNNING_RATING,
            ..self.clone()
        }
    }

    pub fn knows(&self, weapon: &str) -> bool {
        self.weapons.as_ref().is_none_or(|known| known.iter().any(|id| id == weapon))
    }
}
