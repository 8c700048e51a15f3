//! The match: whose turn it is and how far along, the weather, and each team's tally.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Content, Delivery, Fighter, Outcome, Side, Weapon};
use crate::base::chance::Chance;

pub const PLAYER: usize = 0;
pub const RIVAL: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// The camera finds the fighter whose turn it is.
    Greeting,
    Acting,
    /// The weapon is used, but the fighter may still move.
    Retreating,
    /// Waiting for shots and thrown fighters to come to rest.
    Settling,
    /// A fighter without health is about to burst.
    Farewell {
        fighter: usize,
    },
    /// Sudden death: the water rises before the next turn.
    Flooding,
    Over {
        winner: Option<usize>,
    },
}

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    /// Counted from 1, over both teams.
    pub turn: u32,
    pub team: usize,
    /// The id of the fighter whose turn it is.
    pub active: usize,
    pub stage: Stage,
    pub ticks_left: u32,
    pub walk: Option<Side>,
    /// For how many ticks fire has been held.
    pub charge: Option<u32>,
    /// What this turn's shot has done, once there is one.
    pub volley: Option<Volley>,
    /// Positive to the right.
    pub wind: i32,
    /// The height of its surface.
    pub water: f32,
    pub theme: String,
    pub teams: [Team; 2],
    pub chance: Chance,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Team {
    pub kind: String,
    pub weapon: String,
    /// The id of the fighter that had its last turn.
    pub last_fighter: Option<usize>,
    pub last_power: Option<f32>,
    pub tally: Tally,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub shots: u32,
    pub hits: u32,
    pub self_hits: u32,
    pub damage: u32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Volley {
    pub hurt_foe: bool,
    pub hurt_friend: bool,
}

impl Match {
    pub fn is_controlled_by(&self, team: usize) -> bool {
        self.team == team && matches!(self.stage, Stage::Acting | Stage::Retreating)
    }

    pub fn weapon<'a>(&self, content: &'a Content) -> Option<&'a Weapon> {
        content.weapon(&self.teams[self.team].weapon)
    }

    /// The wind as an acceleration of this weapon's missile.
    pub fn wind_on(&self, weapon: &Weapon, content: &Content) -> f32 {
        match weapon.delivery {
            Delivery::Missile { wind: true, .. } => self.wind as f32 * content.tuning.wind_push,
            _ => 0.0,
        }
    }

    pub fn is_sudden_death(&self, content: &Content) -> bool {
        self.turn >= content.tuning.sudden_death_turn
    }

    /// Takes health and keeps the tally. Being hurt ends a fighter's own turn.
    pub(super) fn hurt(&mut self, fighter: &mut Fighter, damage: u32) -> Outcome {
        let damage = damage.min(fighter.health);
        fighter.health -= damage;
        if fighter.id == self.active && self.is_controlled_by(fighter.team) {
            self.end_control();
        }
        if let Some(volley) = self.volley.as_mut().filter(|_| damage > 0) {
            let tally = &mut self.teams[self.team].tally;
            if fighter.team == self.team {
                tally.self_hits += u32::from(!std::mem::replace(&mut volley.hurt_friend, true));
            } else {
                tally.hits += u32::from(!std::mem::replace(&mut volley.hurt_foe, true));
                tally.damage += damage;
            }
        }
        Outcome::Hurt { fighter: fighter.id, damage }
    }

    /// Runs out the fighter's time; the next tick moves on.
    pub(super) fn end_control(&mut self) {
        (self.stage, self.ticks_left, self.walk, self.charge) = (Stage::Retreating, 0, None, None);
    }
}
