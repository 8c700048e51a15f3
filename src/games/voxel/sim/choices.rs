//! What is chosen for a new world, beside its level and seed.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Level;
use crate::{
    base::{fault::Fault, rules::Setup, source::Source, worlds::LONGEST_NAME},
    t,
};

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// Digging is instant, and only what was dug can be built.
    Classic,
    /// Digging takes time, and things are made from recipes.
    Gathering,
    /// Every block, instant digging and flight.
    Creative,
}

/// What is asked of a new world.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lineup {
    pub name: String,
    /// When left out, classic on an island and gathering in an endless world.
    pub mode: Option<Mode>,
}

#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

impl Lineup {
    pub fn read(source: &Source) -> Result<Self, Fault> {
        let mut lineup: Self = source.parse()?;
        lineup.name = lineup.name.trim().to_owned();
        check_name(&lineup.name).map_err(|cause| source.fault("name", cause))?;
        Ok(lineup)
    }

    pub fn of(setup: &Setup) -> Result<Self, Fault> {
        let read = |text: &String| Self::read(&Source::new("lineup", text.clone().into_bytes()));
        setup.lineup.as_ref().map_or_else(|| Ok(Self::default()), read)
    }

    /// As [`Setup::lineup`] holds it.
    pub fn text(&self) -> String {
        ron::to_string(self).expect("a lineup is plain data")
    }

    pub(super) fn settle(self, level: &Level) -> Result<Choices, Fault> {
        let usual = if level.is_endless() { Mode::Gathering } else { Mode::Classic };
        let choices = Choices { name: self.name, mode: self.mode.unwrap_or(usual) };
        choices.check(level).map_err(|cause| Fault::new("lineup", cause))?;
        Ok(choices)
    }
}

impl Choices {
    /// A classic world has only its own rules, and an endless one has the other two.
    /// The error is the cause.
    pub(super) fn check(&self, level: &Level) -> Result<(), String> {
        match (level.is_endless(), self.mode) {
            (true, Mode::Classic) => Err(t!("voxel-fault-needs-island")),
            (false, Mode::Classic) | (true, _) => check_name(&self.name),
            (false, mode) => Err(t!("voxel-fault-needs-endless", mode = format!("{mode:?}"))),
        }
    }
}

fn check_name(name: &str) -> Result<(), String> {
    if name.chars().count() > LONGEST_NAME {
        Err(t!("voxel-fault-name-long", most = LONGEST_NAME))
    } else if name.chars().any(char::is_control) {
        Err(t!("voxel-fault-name-control"))
    } else {
        Ok(())
    }
}
