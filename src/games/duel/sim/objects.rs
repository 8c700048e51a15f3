//! What mines, barrels, crates and targets do. An object has a body only while it moves.

use bevy::prelude::*;
use rapier3d::prelude::ColliderBuilder;

use super::{
    Blow, Content, Fighter, Ground, Match, Object, ObjectKind, Objects, Outcome, PIXEL, RADIUS,
    Roster, Scene, blast, flight,
    ground::{GROUND_GROUP, SHOT_GROUP, groups},
};
use crate::base::{
    physics::{Body, Physics},
    pose::Pose,
    rules::Checkpoint,
};

const BOUNCE: f32 = 0.3;
/// The share of its speed that an object keeps for each tick along the ground.
const SKID: f32 = 0.85;
const RESTING_SPEED: f32 = 1.5;
/// An object that hangs still for this long is wedged.
const WEDGED_TICKS: u32 = 20;

/// Puts an object into the match.
pub fn place(world: &mut World, object: Object) {
    let entity = world.spawn((Pose::at(object.position.extend(0.0)), object)).id();
    world.resource_mut::<Objects>().0.push(entity);
}

fn remove(world: &mut World, entity: Entity) {
    world.resource_mut::<Objects>().0.retain(|&other| other != entity);
    world.despawn(entity);
}

/// Visits the objects in order, leaving out any that an earlier visit removed.
fn each(world: &mut World, mut visit: impl FnMut(&mut World, Entity, Object)) {
    for entity in world.resource::<Objects>().to_vec() {
        if let Some(object) = world.get::<Object>(entity).cloned() {
            visit(world, entity, object);
        }
    }
}

/// Tells the body of every moving object what it does.
pub(super) fn drive(world: &mut World) {
    let sinking = Vec2::NEG_Y * world.resource::<Content>().tuning.crates.fall_speed;
    each(world, |world, entity, object| {
        let velocity = if object.has_parachute { sinking } else { object.velocity };
        match world.get::<Body>(entity) {
            _ if object.is_resting => {}
            Some(&Body(handle)) => world.resource_mut::<Physics>().bodies[handle]
                .set_linvel(velocity.extend(0.0), true),
            None => {
                let ball = (ColliderBuilder::ball(object.kind.radius()).restitution(BOUNCE))
                    .collision_groups(groups(SHOT_GROUP, GROUND_GROUP));
                let body = flight::free_body(object.position, velocity);
                let (handle, _) = world.resource_mut::<Physics>().insert(body, ball);
                world.entity_mut(entity).insert(Body(handle));
            }
        }
    });
}

/// Reads the bodies back, and stops those that have come down.
pub(super) fn land(world: &mut World) {
    each(world, |world, entity, mut object| {
        let Some(moved) = flight::read_body(world, entity) else { return };
        let (mask, from) = (world.resource::<Ground>().mask(), object.position);
        let stopped = flight::rebound(mask, (from, moved.0), object.velocity, BOUNCE);
        (object.position, object.velocity) = stopped.unwrap_or(moved);
        let has_moved = object.position.distance(from) > 0.1 * PIXEL;
        object.still_ticks = if has_moved { 0 } else { object.still_ticks + 1 };
        let is_down = object.support(mask).is_some_and(|normal| object.velocity.dot(normal) < 0.5);
        if is_down {
            object.velocity *= SKID;
        }
        let is_slow = object.has_parachute || object.velocity.length() < RESTING_SPEED;
        if (is_down && is_slow) || object.still_ticks >= WEDGED_TICKS {
            object.come_to_rest(mask);
            world.entity_mut(entity).remove::<Body>().insert(Pose::at(object.position.extend(0.0)));
        } else if stopped.is_some() {
            flight::move_body(world, entity, object.position);
        }
        world.entity_mut(entity).insert(object);
    });
}

/// Sinks objects, burns their fuses, and lets fighters trip mines and open crates.
pub(super) fn tend(world: &mut World, fighters: &mut QueryState<&Fighter>) {
    each(world, |world, entity, mut object| {
        let (water, mine) =
            (world.resource::<Match>().water, world.resource::<Content>().tuning.mine);
        let (at, is_mine) = (object.position, object.kind == ObjectKind::Mine);
        let reach = if is_mine { mine.trip_pixels * PIXEL } else { RADIUS + object.kind.radius() };
        let visitor = (fighters.iter(world))
            .filter(|fighter| fighter.is_alive() && fighter.position.distance(at) < reach)
            .map(|fighter| fighter.id)
            .min();
        match (object.fuse, visitor) {
            _ if at.y < water => {
                remove(world, entity);
                world.write_message(Outcome::Splashed { at: at.with_y(water) });
            }
            (Some(0 | 1), _) => go_off(world, entity, object),
            (Some(ticks), _) => {
                object.fuse = Some(ticks - 1);
                world.entity_mut(entity).insert(object);
            }
            (None, Some(fighter)) if object.kind.is_crate() => open(world, entity, object, fighter),
            (None, Some(_)) if is_mine && !object.is_dud => {
                trip(world, &mut object);
                world.entity_mut(entity).insert(object);
            }
            _ => {}
        }
    });
}

fn trip(world: &mut World, mine: &mut Object) {
    mine.fuse = Some(world.resource::<Content>().tuning.mine.fuse_ticks);
    world.write_message(Outcome::MineTripped { at: mine.position });
    world.write_message(Checkpoint);
}

fn go_off(world: &mut World, entity: Entity, mut object: Object) {
    let (tuning, at) = (&world.resource::<Content>().tuning, object.position);
    let is_mine = object.kind == ObjectKind::Mine;
    let payload = if is_mine { tuning.mine.payload } else { tuning.barrel.payload };
    if is_mine && world.resource::<Match>().fate(object.id).percent(tuning.mine.dud_percent) {
        (object.fuse, object.is_dud) = (None, true);
        world.entity_mut(entity).insert(object);
        world.write_message(Outcome::MineFizzled { at });
    } else {
        remove(world, entity);
        blast::burst(world, at, &payload);
    }
}

fn open(world: &mut World, entity: Entity, object: Object, fighter: usize) {
    let scene = Scene::of(world);
    let (team, health) = (scene.fighters[fighter].team, scene.content.tuning.crates.health);
    let limited: Vec<_> = scene.content.weapons.iter().filter(|it| it.supply.is_some()).collect();
    let found = scene.game.fate(object.id).pick(&limited).map(|weapon| weapon.id.clone());
    if let Some(weapon) = object.holds.or(found).filter(|_| object.kind == ObjectKind::WeaponCrate)
    {
        world.resource_mut::<Match>().teams[team].gain(&weapon);
        world.write_message(Outcome::Found { fighter, weapon });
    } else {
        let finder = world.resource::<Roster>()[fighter];
        if let Some(mut finder) = world.get_mut::<Fighter>(finder) {
            finder.health += health;
        }
        world.write_message(Outcome::Healed { fighter, health });
    }
    remove(world, entity);
    world.write_message(Checkpoint);
}

/// Deals each object its blow, if it has one: mines fly, barrels catch fire, and the rest break.
pub(super) fn batter(world: &mut World, blow_on: impl Fn(&Object) -> Option<Blow>) {
    each(world, |world, entity, mut object| {
        let Some(blow) = blow_on(&object) else { return };
        match object.kind {
            ObjectKind::Mine => {
                (object.velocity, object.is_resting) = (object.velocity + blow.velocity, false);
                if object.fuse.is_none() && !object.is_dud {
                    trip(world, &mut object);
                }
            }
            ObjectKind::Barrel => {
                object.fuse.get_or_insert(world.resource::<Content>().tuning.barrel.fuse_ticks);
            }
            kind => {
                if kind == ObjectKind::Target {
                    world.resource_mut::<Match>().count_hit();
                }
                world.write_message(Outcome::Broke { kind, at: object.position });
                return remove(world, entity);
            }
        }
        world.entity_mut(entity).insert(object);
    });
}

/// Drops the objects within `reach` of a new crater that have lost their ground.
pub(super) fn undermine(world: &mut World, at: Vec2, reach: f32) {
    each(world, |world, entity, object| {
        if object.kind != ObjectKind::Target
            && object.position.distance(at) < reach
            && object.support(world.resource::<Ground>().mask()).is_none()
        {
            world.entity_mut(entity).insert(Object { is_resting: false, ..object });
        }
    });
}
