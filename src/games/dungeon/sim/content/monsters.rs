//! The kinds of monster, and their tactics.

use serde::Deserialize;

use super::{Attack, Class, Condition};

/// A kind of monster, with the numbers that a lone hero meets.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    pub id: String,
    pub breed: Breed,
    pub health: i32,
    pub armour: i32,
    pub experience: i32,
    #[serde(default)]
    pub is_boss: bool,
    /// The chance that it drops a treasure, in percent.
    #[serde(default)]
    pub loot: i32,
    pub names: Vec<String>,
    /// It uses the first that applies.
    pub tactics: Vec<Tactic>,
}

/// A monster's type. Heroes meet more of the one that opposes their class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Breed {
    Brute,
    Stalker,
    Hexer,
}

impl Breed {
    pub fn opposes(self, class: &Class) -> bool {
        self == class.opposed_by
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tactic {
    pub id: String,
    #[serde(default)]
    pub every: u32,
    pub deed: Deed,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Deed {
    /// Walks up to `advance` squares to where the attack reaches a hero, as few as it can.
    Charge {
        advance: u32,
        attack: Attack,
    },
    /// The same, but to as far from the hero as the attack allows.
    Skirmish {
        advance: u32,
        attack: Attack,
    },
    /// Charges, and then backs away by up to `retreat` squares.
    Raid {
        advance: u32,
        attack: Attack,
        retreat: u32,
    },
    /// Takes on a condition once it is wounded.
    Rouse(Condition),
    Approach {
        advance: u32,
    },
    /// Heals the most wounded other monster in range.
    Mend {
        range: u32,
        health: i32,
    },
    /// Calls a monster to its side while a hero is in range and none of that kind is about.
    Summon {
        range: u32,
        kind: String,
    },
}

impl Deed {
    /// How far it walks to attack, and with what.
    pub fn strike(&self) -> Option<(u32, Attack)> {
        match *self {
            Self::Charge { advance, attack }
            | Self::Skirmish { advance, attack }
            | Self::Raid { advance, attack, .. } => Some((advance, attack)),
            _ => None,
        }
    }
}
