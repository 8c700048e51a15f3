//! The match: whose turn it is and how far along, and the weather.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Content, Delivery, Fighter, Jet, Mission, Options, Outcome, Side, Team, Weapon};
use crate::base::{chance::Chance, clock::TICKS_PER_SECOND};

/// The two teams of the default match.
pub const PLAYER: usize = 0;
pub const RIVAL: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// The camera finds the fighter whose turn it is.
    Greeting,
    Acting,
    /// The walker is out, and the fighter stands ready to set it off.
    Guiding,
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
    /// A crate comes down before the next turn.
    Delivering,
    Over {
        winner: Option<usize>,
    },
}

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    /// Counted from 1, over all teams.
    pub turn: u32,
    pub team: usize,
    /// The id of the fighter whose turn it is.
    pub active: usize,
    pub stage: Stage,
    pub ticks_left: u32,
    pub walk: Option<Side>,
    /// For how many ticks fire has been held.
    pub charge: Option<u32>,
    /// The spot picked for the weapon in hand.
    pub mark: Option<Vec2>,
    pub jet: Option<Jet>,
    /// Of a weapon with several rounds, once the first is fired.
    pub rounds_left: u32,
    /// What this turn's shot has done, once there is one.
    pub volley: Option<Volley>,
    /// Positive to the right.
    pub wind: i32,
    /// The height of its surface.
    pub water: f32,
    pub theme: String,
    /// In the order of their turns.
    pub teams: Vec<Team>,
    pub options: Options,
    pub mission: Option<Mission>,
    pub chance: Chance,
    /// Seeds the rolls that nothing a player does may change.
    pub(super) luck: u64,
    /// The last id given to a shot or an object.
    pub(super) last_id: u32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Volley {
    pub hurt_foe: bool,
    pub hurt_friend: bool,
}

impl Match {
    pub fn is_controlled_by(&self, team: usize) -> bool {
        self.team == team
            && matches!(self.stage, Stage::Acting | Stage::Guiding | Stage::Retreating)
    }

    /// The team whose turn it is, if a person leads it.
    pub fn person(&self) -> Option<usize> {
        self.teams[self.team].is_person().then_some(self.team)
    }

    /// The teams that persons lead.
    pub fn persons(&self) -> impl Iterator<Item = usize> {
        (0..self.teams.len()).filter(|&team| self.teams[team].is_person())
    }

    pub fn turn_ticks(&self) -> u32 {
        self.options.turn_seconds * TICKS_PER_SECOND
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

    pub fn is_sudden_death(&self) -> bool {
        self.turn >= self.options.sudden_death_turn
    }

    pub(super) fn next_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    /// An object's own chance, which is the same whenever and by whomever it is asked.
    pub(super) fn fate(&self, object: u32) -> Chance {
        Chance::new(self.luck, &format!("duel object {object}"))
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
                tally.damage += damage;
                tally.kills += u32::from(!fighter.is_alive());
                self.count_hit();
            }
        }
        Outcome::Hurt { fighter: fighter.id, damage }
    }

    /// The turn's shot has hurt a foe or broken a target. However many, that is one hit.
    pub(super) fn count_hit(&mut self) {
        if let Some(volley) = &mut self.volley {
            let is_first = !std::mem::replace(&mut volley.hurt_foe, true);
            self.teams[self.team].tally.hits += u32::from(is_first);
        }
    }

    /// Runs out the fighter's time; the next tick moves on.
    pub(super) fn end_control(&mut self) {
        self.enter(Stage::Retreating, 0);
    }

    pub(super) fn enter(&mut self, stage: Stage, ticks: u32) {
        (self.stage, self.ticks_left, self.rounds_left) = (stage, ticks, 0);
        (self.walk, self.charge, self.mark) = (None, None, None);
    }
}
