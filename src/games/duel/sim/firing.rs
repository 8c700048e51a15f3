//! Using a weapon or tool: what it costs of the turn and the supply, and what it sets going.

use bevy::prelude::*;

use super::{
    Blow, Content, Delivery, Fighter, Footing, Girder, Ground, Jet, Match, Outcome, Roster, Scene,
    Shot, Stage, Weapon, blast, commands::change_active, flight, objects,
};
use crate::base::{clock::TICKS_PER_SECOND, physics::Physics, pose::Pose, rules::Checkpoint};

/// The least time that is left for a weapon's next round.
const RELOAD_TICKS: u32 = 5 * TICKS_PER_SECOND;

pub(super) fn fire(world: &mut World) {
    let scene = Scene::of(world);
    let Some(weapon) = scene.game.weapon(scene.content).cloned() else { return };
    let (fighter, mark) = (scene.active().clone(), scene.game.mark);
    let power = scene.game.charge.map(|charge| scene.content.power(charge));
    world.resource_scope(|world, mut game: Mut<Match>| {
        pay(&mut game, world.resource(), &weapon, power);
    });
    world.write_message(Outcome::Fired { fighter: fighter.id, weapon: weapon.id.clone() });
    deliver(world, &weapon, &fighter, power.unwrap_or(0.0), mark);
    // Saved at once, so that killing the app cannot take it back.
    world.write_message(Checkpoint);
}

/// Bursts the walker that is out.
pub(super) fn set_off(world: &mut World) {
    for (entity, shot) in flight::in_order(world) {
        if shot.is_walking() {
            flight::burst(world, entity, &shot);
        }
    }
    world.write_message(Checkpoint);
}

fn pay(game: &mut Match, content: &Content, weapon: &Weapon, power: Option<f32>) {
    let team = &mut game.teams[game.team];
    (game.charge, game.mark, team.last_power) = (None, None, power.or(team.last_power));
    if game.rounds_left == 0 {
        team.spend(&weapon.id);
        if weapon.is_tool() {
            return team.rearm(content);
        }
        if !matches!(weapon.delivery, Delivery::Teleport) {
            team.tally.shots += 1;
            game.volley = Some(default());
        }
        game.rounds_left = weapon.rounds;
    }
    game.rounds_left = game.rounds_left.saturating_sub(1);
    match weapon.delivery {
        _ if game.rounds_left > 0 => game.ticks_left = game.ticks_left.max(RELOAD_TICKS),
        // The walker's own time runs out a tick sooner, and leaves the retreat.
        Delivery::Walker { seconds, .. } => {
            game.enter(Stage::Guiding, seconds * TICKS_PER_SECOND + 1)
        }
        _ => (game.stage, game.ticks_left) = (Stage::Retreating, content.retreat_ticks()),
    }
}

fn deliver(world: &mut World, weapon: &Weapon, by: &Fighter, power: f32, mark: Option<Vec2>) {
    let spot = mark.unwrap_or(by.position);
    match weapon.delivery {
        Delivery::Missile { .. } | Delivery::Walker { .. } => {
            let shot = Shot::leaving(weapon, by.id, by.position, by.aim, power);
            flight::launch(world, Shot { mark, ..shot });
        }
        Delivery::Line { reach } => strike(world, weapon, by, reach),
        Delivery::Airstrike { .. } => {
            world.write_message(Outcome::AirstrikeCalled { at: spot });
            for bomb in Shot::raid(weapon, by.id, spot, &Scene::of(world)) {
                flight::launch(world, bomb);
            }
        }
        Delivery::Teleport => {
            change_active(world, |fighter| {
                (fighter.position, fighter.footing) = (spot, Footing::Falling);
            });
            let entity = world.resource::<Roster>()[by.id];
            world.entity_mut(entity).insert(Pose::at(spot.extend(0.0)));
            world.write_message(Outcome::Teleported {
                fighter: by.id,
                from: by.position,
                to: spot,
            });
        }
        Delivery::Girder { .. } => {
            let girder = Girder::at(spot, by.aim);
            world.resource_scope(|world, mut ground: Mut<Ground>| {
                ground.build(girder, &mut world.resource_mut::<Physics>());
            });
            world.write_message(Outcome::GirderBuilt { at: spot, angle: by.aim });
        }
        Delivery::Jetpack { fuel_ticks, .. } => {
            world.resource_mut::<Match>().jet = Some(Jet { fuel: fuel_ticks, is_thrusting: false });
            world.write_message(Outcome::JetpackOn { fighter: by.id });
        }
    }
}

fn strike(world: &mut World, weapon: &Weapon, by: &Fighter, reach: f32) {
    let strike = Scene::of(world).strike(by.id, by.position, by.aim, reach, weapon.payload.reach());
    world.write_message(Outcome::Struck {
        weapon: weapon.id.clone(),
        from: by.position,
        to: strike.end,
        hit: strike.victim.is_some() || strike.object.is_some(),
    });
    let blow = Blow::direct(&weapon.payload, by.aim);
    if let Some(victim) = strike.victim {
        let entity = world.resource::<Roster>()[victim];
        blast::deal(world, entity, blow);
    } else if let Some(id) = strike.object {
        objects::batter(world, |object| (object.id == id).then_some(blow));
    } else if strike.met_ground {
        blast::carve(world, strike.end, weapon.payload.crater);
    }
}
