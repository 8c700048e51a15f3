//! The numbers that a designer tunes, from `assets/duel/`.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, de::IgnoredAny};

use super::{Payload, Supply, Weapon};
use crate::base::{clock::TICKS_PER_SECOND, content, fault::Fault};
use crate::games::duel::bot::Skill;

#[derive(Resource, Debug)]
pub struct Content {
    pub tuning: Tuning,
    /// In the order of the weapon menu.
    pub weapons: Vec<Weapon>,
    /// What weapons scatter or drop. They are in no menu.
    pub parts: Vec<Weapon>,
    pub skills: BTreeMap<String, Skill>,
    pub themes: Vec<String>,
}

impl Content {
    pub fn load() -> Result<Self, Fault> {
        let themes: BTreeMap<String, IgnoredAny> = content::load("duel/themes.ron")?;
        let Armoury { weapons, parts } = content::load("duel/weapons.ron")?;
        Ok(Self {
            tuning: content::load("duel/rules.ron")?,
            weapons,
            parts,
            skills: content::load("duel/skills.ron")?,
            themes: themes.into_keys().collect(),
        })
    }

    /// A weapon of the menu, or a part.
    pub fn weapon(&self, id: &str) -> Option<&Weapon> {
        self.weapons.iter().chain(&self.parts).find(|weapon| weapon.id == id)
    }

    pub fn is_in_menu(&self, id: &str) -> bool {
        self.weapons.iter().any(|weapon| weapon.id == id)
    }

    /// What a team begins with, when it gets `extras` times the usual stock of limited weapons.
    pub fn arsenal(&self, extras: u32) -> BTreeMap<String, Supply> {
        let supply = |weapon: &Weapon| {
            weapon.supply.map_or(Supply::Endless, |count| Supply::Left(count * extras))
        };
        (self.weapons.iter().map(|weapon| (weapon.id.clone(), supply(weapon))))
            .filter(|(_, supply)| *supply != Supply::Left(0))
            .collect()
    }

    pub fn squad(&self, kind: &str) -> Option<&Squad> {
        self.tuning.teams.iter().find(|squad| squad.kind == kind)
    }

    pub fn retreat_ticks(&self) -> u32 {
        self.tuning.retreat_seconds * TICKS_PER_SECOND
    }

    /// What a charge held for this many ticks is worth, from 0 to 1.
    pub fn power(&self, charge: u32) -> f32 {
        (charge as f32 / self.tuning.full_charge_ticks as f32).min(1.0)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Armoury {
    weapons: Vec<Weapon>,
    parts: Vec<Weapon>,
}

/// `rules.ron` explains each field.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub teams: Vec<Squad>,
    pub picture_themes: BTreeMap<String, String>,
    pub random_themes: Vec<String>,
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
    pub flood_pixels: f32,
    pub farewell: Payload,
    pub mine: Mine,
    pub barrel: Barrel,
    pub crates: Crates,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Squad {
    pub kind: String,
    pub names: [String; 4],
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mine {
    pub trip_pixels: f32,
    pub fuse_ticks: u32,
    pub dud_percent: i32,
    pub payload: Payload,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Barrel {
    pub fuse_ticks: u32,
    pub payload: Payload,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crates {
    pub most: usize,
    pub health_percent: i32,
    pub health: u32,
    pub fall_speed: f32,
}
