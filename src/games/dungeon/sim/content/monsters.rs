//! The kinds of monster, and their tactics.

use serde::Deserialize;

use super::Attack;

/// A kind of monster, with the numbers that a lone hero meets.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    pub id: String,
    pub health: i32,
    pub armour: i32,
    pub experience: i32,
    #[serde(default)]
    pub is_boss: bool,
    pub names: Vec<String>,
    /// It uses the first that applies.
    pub tactics: Vec<Tactic>,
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
