//! The stages that each turn goes through. Every stage runs out after a known time.

use bevy::prelude::*;

use super::{
    Content, Fighter, Footing, Match, Outcome, PIXEL, Roster, Scene, Shot, Stage, blast, firing,
    scatter,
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
    let (stage, retreat) =
        (world.resource::<Match>().stage, world.resource::<Content>().retreat_ticks());
    let is_calm = matches!(stage, Stage::Settling | Stage::Delivering)
        && shots.iter(world).next().is_none()
        && is_still(&Scene::of(world));
    if stage == Stage::Guiding && !shots.iter(world).any(Shot::is_walking) {
        // Set off, sunk or run down, it cannot be called back by killing the app.
        world.write_message(Checkpoint);
        return enter(world, Stage::Retreating, retreat);
    }
    if stage == Stage::Acting && has_no_foe_left(&Scene::of(world)) {
        world.resource_mut::<Match>().end_control();
    }

    let mut game = world.resource_mut::<Match>();
    game.ticks_left =
        game.ticks_left.saturating_sub(1).min(if is_calm { CALM_TICKS } else { u32::MAX });
    game.charge = game.charge.map(|charge| charge + 1);
    if game.stage == Stage::Flooding {
        game.water += flood / FLOOD_TICKS as f32;
    }
    if game.charge.is_some_and(|charge| charge >= full_charge || game.ticks_left == 0) {
        firing::fire(world);
    } else if game.ticks_left == 0 {
        finish_stage(world);
    }
}

fn is_still(scene: &Scene) -> bool {
    !scene.fighters.iter().any(|fighter| fighter.is_airborne() || fighter.is_shuffling)
        && !scene.objects.iter().any(|object| object.is_astir())
}

/// As after a mine or a first round has done the work, and the rest of the turn would be idle.
fn has_no_foe_left(scene: &Scene) -> bool {
    match &scene.game.mission {
        Some(mission) => mission.is_accomplished(scene),
        None => scene.foes(scene.game.team).next().is_none() && ending(scene).is_some(),
    }
}

fn enter(world: &mut World, stage: Stage, ticks: u32) {
    world.resource_mut::<Match>().enter(stage, ticks);
}

fn settling_ticks(world: &World) -> u32 {
    world.resource::<Content>().tuning.settle_seconds * TICKS_PER_SECOND
}

fn finish_stage(world: &mut World) {
    let (acting, settling) = (world.resource::<Match>().turn_ticks(), settling_ticks(world));
    let farewell = world.resource::<Content>().tuning.farewell;
    match world.resource::<Match>().stage {
        // One that was still falling when the last turn ran out may have died since.
        Stage::Greeting if Scene::of(world).active().is_alive() => {
            enter(world, Stage::Acting, acting)
        }
        Stage::Greeting | Stage::Acting | Stage::Guiding | Stage::Retreating => {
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
        Stage::Flooding => resupply(world),
        Stage::Delivering => begin_next_turn(world),
        Stage::Over { .. } => {}
    }
}

/// Once all is still: the beaten burst one by one, and then the water may rise.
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
    let is_flooding = scene.game.is_sudden_death() && ending(&scene).is_none();
    if let Some(fighter) = beaten {
        enter(world, Stage::Farewell { fighter }, FAREWELL_TICKS);
        world.write_message(Outcome::SaidFarewell { fighter });
    } else if is_flooding {
        enter(world, Stage::Flooding, FLOOD_TICKS);
        world.write_message(Outcome::WaterRose);
    } else {
        resupply(world);
    }
}

fn resupply(world: &mut World) {
    if ending(&Scene::of(world)).is_none() && scatter::drop_crate(world) {
        enter(world, Stage::Delivering, settling_ticks(world));
    } else {
        begin_next_turn(world);
    }
}

/// `Some` with the winner, if any, once the match is decided. Nobody has to watch the computer
/// play itself: when the last person is out, the healthiest team has won.
fn ending(scene: &Scene) -> Option<Option<usize>> {
    if let Some(mission) = &scene.game.mission {
        return mission.ending(scene);
    }
    let teams = &scene.game.teams;
    let standing = || (0..teams.len()).filter(|&team| scene.health(team) > 0);
    let is_over = !standing().any(|team| teams[team].is_person())
        || (teams.len() > 1 && standing().count() == 1);
    is_over.then(|| standing().max_by_key(|&team| scene.health(team)))
}

/// The team and the fighter whose turn comes next.
fn next_up(scene: &Scene) -> Option<(usize, usize)> {
    let teams = &scene.game.teams;
    let in_order = (1..=teams.len()).map(|step| (scene.game.team + step) % teams.len());
    in_order.filter(|&team| !teams[team].is_passive).find_map(|team| {
        let ids = scene.living(team).map(|fighter| fighter.id);
        Some((team, ids.min_by_key(|&id| (Some(id) <= teams[team].last_fighter, id))?))
    })
}

fn begin_next_turn(world: &mut World) {
    let scene = Scene::of(world);
    let ending = ending(&scene);
    let Some((team, fighter)) = next_up(&scene).filter(|_| ending.is_none()) else {
        return enter(world, Stage::Over { winner: ending.flatten() }, 0);
    };
    world.resource_scope(|world, mut game: Mut<Match>| {
        (game.turn, game.team, game.active) = (game.turn + 1, team, fighter);
        let team = &mut game.teams[team];
        team.last_fighter = Some(fighter);
        if !team.has(&team.weapon) {
            team.rearm(world.resource());
        }
        // Two rolls make a gale rarer than a breeze.
        let most = game.options.wind as i32;
        let gust = game.chance.between(0, most) - game.chance.between(0, most);
        game.wind = game.mission.as_ref().map_or(gust, |mission| mission.wind);
    });
    enter(world, Stage::Greeting, GREETING_TICKS);
    world.write_message(Outcome::TurnBegan { fighter });
    world.write_message(Checkpoint);
}
