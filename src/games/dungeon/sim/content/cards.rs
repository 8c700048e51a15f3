//! The cards that end a turn, and the treasures.

use serde::Deserialize;

use super::{Condition, Passive};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    pub id: String,
    /// The name of a Phosphor icon.
    pub icon: String,
    pub event: Event,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Treasure {
    pub id: String,
    /// The name of a Phosphor icon.
    pub icon: String,
    pub boon: Boon,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Boon {
    Now(Event),
    /// Its finder keeps it for the rest of the game.
    Lasting(Passive),
}

/// What befalls the hero who drew a card.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Event {
    Heal(i32),
    Harm(i32),
    HealAll(i32),
    HarmAll(i32),
    Affect(Condition),
    /// Ends the hero's harmful conditions.
    Cleanse,
    /// Raises the hero's health and its limit.
    Fortify(i32),
    Experience(i32),
    /// Every attack of the hero is ready again.
    Recharge,
    /// The torch lasts this many turns longer.
    Torch(i32),
    Treasure,
    /// Harms every monster.
    Smite(i32),
    MendMonsters(i32),
    AffectMonsters(Condition),
    /// A monster appears near the hero.
    Ambush,
}

impl Hazard {
    pub fn helps(&self) -> bool {
        match self.event {
            Event::Harm(_) | Event::HarmAll(_) | Event::MendMonsters(_) | Event::Ambush => false,
            Event::Affect(condition) => condition.helps(),
            Event::AffectMonsters(condition) => !condition.helps(),
            Event::Experience(amount) | Event::Torch(amount) => amount > 0,
            Event::Heal(_)
            | Event::HealAll(_)
            | Event::Cleanse
            | Event::Fortify(_)
            | Event::Recharge
            | Event::Treasure
            | Event::Smite(_) => true,
        }
    }
}
