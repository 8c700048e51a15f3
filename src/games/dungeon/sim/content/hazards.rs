//! The cards that end a turn.

use serde::Deserialize;

use super::Condition;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    pub id: String,
    pub event: Event,
}

#[derive(Clone, Copy, Deserialize)]
pub enum Event {
    Heal(i32),
    Harm(i32),
    Affect(Condition),
    Experience(i32),
    /// Every ability of the hero is ready again.
    Recharge,
    /// Harms every monster.
    Smite(i32),
    /// A monster appears near the hero.
    Ambush,
}

impl Hazard {
    pub fn helps(&self) -> bool {
        match self.event {
            Event::Harm(_) | Event::Ambush => false,
            Event::Affect(condition) => condition.amount > 0,
            Event::Heal(_) | Event::Experience(_) | Event::Recharge | Event::Smite(_) => true,
        }
    }
}
