//! The stages that each turn goes through. Every stage runs out after a known time.

use bevy::prelude::*;

use super::{
    Content, Fighter, Footing, Match, Outcome, PIXEL, PLAYER, RIVAL, Roster, Scene, Shot, Stage,
    blast, commands,
};
use crate::base::{clock::TICKS_PER_SECOND, rules::Checkpoint};

pub(super) const GREETING_TICKS: u32 = 50;
/// The pause after everything has come to rest.
const CALM_TICKS: u32 = 55;
pub const FAREWELL_TICKS: u32 = 80;
const FLOOD_TICKS: u32 = 70;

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
        // One that was still falling when the last turn ran out may have died since.
        Stage::Greeting if Scene::of(world).active().is_alive() => {
            enter(world, Stage::Acting, acting)
        }
        Stage::Greeting | Stage::Acting | Stage::Retreating => {
            enter(world, Stage::Settling, settling);
            // A step into the sea can no more be taken back than a shot.
            world.write_message(Checkpoint);
        }
        Stage::Settling => clear_up(world),
        Stage::Farewell { fighter: id } => {
            let entity = world.resource::<Roster>()[id];
            if let Some(mut fighter) =
                world.get_mut::<Fighter>(entity).filter(|fighter| fighter.is_present())
            {
                fighter.footing = Footing::Gone;
                let at = fighter.position;
                world.write_message(Outcome::Died { at });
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
