//! What is chosen for a new world, beside its level and seed.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Level;
use crate::{
    base::{fault::Fault, rules::Setup, source::Source, worlds},
    t,
};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// Digging is instant, and only what was dug can be built.
    Classic,
    /// Digging takes time, and things are made from recipes.
    #[default]
    Gathering,
    /// Every block, instant digging and flight.
    Creative,
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choices {
    /// Empty in a world that was given none.
    pub name: String,
    pub mode: Mode,
}

impl Mode {
    pub fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Gathering => "gathering",
            Self::Creative => "creative",
        }
    }

    /// A classic world has only its own rules, and an endless one has the other two.
    pub(super) fn fitted_to(self, level: &Level) -> Self {
        match (level, self) {
            (Level::Classic(_), _) => Self::Classic,
            (Level::Endless(_), Self::Classic) => Self::Gathering,
            (Level::Endless(_), mode) => mode,
        }
    }
}

impl Choices {
    /// In characters.
    pub const LONGEST_NAME: usize = worlds::LONGEST_NAME;

    pub fn read(source: &Source) -> Result<Self, Fault> {
        let mut choices: Self = source.parse()?;
        choices.name = choices.name.trim().to_owned();
        Self::check_name(&choices.name).map_err(|cause| source.fault("name", cause))?;
        Ok(choices)
    }

    pub fn of(setup: &Setup) -> Result<Self, Fault> {
        let read = |text: &String| Self::read(&Source::new("lineup", text.clone().into_bytes()));
        setup.lineup.as_ref().map_or_else(|| Ok(Self::default()), read)
    }

    /// As [`Setup::lineup`] holds it.
    pub fn lineup(&self) -> String {
        ron::to_string(self).expect("choices are plain data")
    }

    /// The error is the cause.
    pub fn check_name(name: &str) -> Result<(), String> {
        if name.chars().count() > Self::LONGEST_NAME {
            Err(t!("voxel-fault-name-long", most = Self::LONGEST_NAME))
        } else if name.chars().any(char::is_control) {
            Err(t!("voxel-fault-name-control"))
        } else {
            Ok(())
        }
    }
}
