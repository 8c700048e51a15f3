//! How abilities, tactics and hazards look and sound, as `assets/dungeon/shows.ron` says.

use std::{collections::BTreeMap, sync::LazyLock};

use bevy::prelude::*;
use serde::Deserialize;

use crate::{base::content, games::dungeon::sim::Attack};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Show {
    pub model: String,
    pub motion: Motion,
    count: Option<u32>,
    size: Option<f32>,
    pub seconds: f32,
    pub color: u32,
    /// The pieces take the colour too.
    pub is_dyed: bool,
    pub has_trail: bool,
    pub bursts: Vec<Burst>,
    pub shake: f32,
    pub sound: String,
    /// The sound of its bursts.
    pub ends_with: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Motion {
    /// Across the front of its user.
    Swing,
    /// Twice around its user.
    Spin,
    /// From over its user's head, down on the target.
    Chop,
    Thrust,
    /// To the target, in an arc of this height.
    Fly(f32),
    /// To the target, in a spiral.
    Weave,
    /// From the target to its user.
    Draw,
    /// Point down, from above the target.
    Plunge,
    /// Out of the floor around the target.
    Erupt,
    Orbit,
    Rise,
    /// Stands over the target's head.
    #[default]
    Emblem,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Burst {
    Sparks,
    Fire,
    Smoke,
    Debris,
    Ring,
}

impl Show {
    pub fn all() -> &'static BTreeMap<String, Self> {
        static ALL: LazyLock<BTreeMap<String, Show>> = LazyLock::new(|| {
            let mut shows: BTreeMap<String, Show> = content::load("dungeon/shows.ron")
                .inspect_err(|fault| error!("{fault}"))
                .unwrap_or_default();
            for (name, show) in shows.iter_mut().filter(|(_, show)| show.sound.is_empty()) {
                show.sound.clone_from(name);
            }
            shows
        });
        &ALL
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().get(name)
    }

    /// For an attack that has no show of its own.
    pub fn of_look(attack: Attack) -> Option<&'static Self> {
        let look = format!("{:?}", attack.look).to_lowercase();
        Self::named(&format!("far-{look}"))
            .filter(|_| attack.range > 1)
            .or_else(|| Self::named(&format!("look-{look}")))
    }

    pub fn count(&self) -> u32 {
        self.count.unwrap_or(1)
    }

    pub fn size(&self) -> f32 {
        self.size.unwrap_or(1.0)
    }
}
