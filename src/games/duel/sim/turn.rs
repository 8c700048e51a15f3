//! The match, and the stages that each turn goes through. Every stage runs out after a known time.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Content, Fighter, Footing, Outcome, PIXEL, Roster, Scene, Shot, Side, Weapon, blast, commands,
};
use crate::base::{chance::Chance, clock::TICKS_PER_SECOND, rules::Checkpoint};

pub const PLAYER: usize = 0;
pub const RIVAL: usize = 1;

pub(super) const GREETING_TICKS: u32 = 50;
/// The pause after everything has come to rest.
const CALM_TICKS: u32 = 55;
pub const FAREWELL_TICKS: u32 = 80;
const FLOOD_TICKS: u32 = 70;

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

    /// The wind as an acceleration.
    pub fn wind_push(&self, content: &Content) -> f32 {
        self.wind as f32 * content.tuning.wind_push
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

pub(super) fn advance(world: &mut World, shots: &mut QueryState<&Shot>) {
    let tuning = &world.resource::<Content>().tuning;
    let (full_charge, flood) = (tuning.full_charge_ticks, tuning.flood_pixels * PIXEL);
    let is_calm = world.resource::<Match>().stage == Stage::Settling
        && shots.iter(world).next().is_none()
        && !Scene::of(world).fighters.iter().any(|fighter| fighter.is_airborne());

    let mut game = world.resource_mut::<Match>();
    game.ticks_left =
        game.ticks_left.saturating_sub(1).min(if is_calm { CALM_TICKS } else { u32::MAX });
    game.charge = game.charge.map(|charge| charge + 1);
    if game.stage == Stage::Flooding {
        game.water += flood / FLOOD_TICKS as f32;
    }
    if game.charge.is_some_and(|charge| charge >= full_charge || game.ticks_left == 0) {
        commands::fire(world);
    } else if game.ticks_left == 0 {
        finish_stage(world);
    }
}

fn enter(world: &mut World, stage: Stage, ticks: u32) {
    let mut game = world.resource_mut::<Match>();
    (game.stage, game.ticks_left, game.walk) = (stage, ticks, None);
}

fn finish_stage(world: &mut World) {
    let tuning = &world.resource::<Content>().tuning;
    let (acting, settling) =
        (tuning.turn_seconds * TICKS_PER_SECOND, tuning.settle_seconds * TICKS_PER_SECOND);
    let farewell = tuning.farewell;
    match world.resource::<Match>().stage {
        Stage::Greeting => enter(world, Stage::Acting, acting),
        Stage::Acting | Stage::Retreating => enter(world, Stage::Settling, settling),
        Stage::Settling => clear_up(world),
        Stage::Farewell { fighter: id } => {
            let entity = world.resource::<Roster>()[id];
            if let Some(mut fighter) =
                world.get_mut::<Fighter>(entity).filter(|fighter| fighter.is_present())
            {
                fighter.footing = Footing::Gone;
                let at = fighter.position;
                world.write_message(Outcome::Died { fighter: id });
                blast::burst(world, at, &farewell);
            }
            enter(world, Stage::Settling, settling);
        }
        Stage::Flooding => begin_next_turn(world),
        Stage::Over { .. } => {}
    }
}

/// Once all is still: the beaten burst one by one, and then the water or the next turn comes.
fn clear_up(world: &mut World) {
    let mut game = world.resource_mut::<Match>();
    let fighter = game.active;
    if game.volley.take().is_some_and(|volley| !volley.hurt_foe) {
        world.write_message(Outcome::Missed { fighter });
    }
    let scene = Scene::of(world);
    let beaten = scene
        .fighters
        .iter()
        .find(|fighter| fighter.is_present() && !fighter.is_alive())
        .map(|fighter| fighter.id);
    let is_flooding = scene.game.is_sudden_death(scene.content)
        && scene.health(PLAYER) > 0
        && scene.health(RIVAL) > 0;
    if let Some(fighter) = beaten {
        enter(world, Stage::Farewell { fighter }, FAREWELL_TICKS);
        world.write_message(Outcome::SaidFarewell { fighter });
    } else if is_flooding {
        enter(world, Stage::Flooding, FLOOD_TICKS);
        world.write_message(Outcome::WaterRose);
    } else {
        begin_next_turn(world);
    }
}

fn begin_next_turn(world: &mut World) {
    let scene = Scene::of(world);
    let (team, most_wind) = (1 - scene.game.team, scene.content.tuning.most_wind);
    let last = scene.game.teams[team].last_fighter;
    let next =
        scene.living(team).map(|fighter| fighter.id).min_by_key(|&id| (Some(id) <= last, id));
    let winner = [PLAYER, RIVAL].into_iter().find(|&team| scene.health(team) > 0);
    let Some(fighter) = next.filter(|_| scene.health(1 - team) > 0) else {
        return enter(world, Stage::Over { winner }, 0);
    };
    let mut game = world.resource_mut::<Match>();
    (game.turn, game.team, game.active) = (game.turn + 1, team, fighter);
    game.teams[team].last_fighter = Some(fighter);
    // Two rolls make a gale rarer than a breeze.
    game.wind = game.chance.between(0, most_wind) - game.chance.between(0, most_wind);
    enter(world, Stage::Greeting, GREETING_TICKS);
    world.write_message(Outcome::TurnBegan { fighter });
    world.write_message(Checkpoint);
}
