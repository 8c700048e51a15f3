//! Shots in the world: their bodies, each tick of their way, and their end.

use bevy::prelude::*;
use rapier3d::prelude::{CoefficientCombineRule, ColliderBuilder, Group, RigidBodyBuilder};

use super::{
    Bore, Content, Fuse, Gait, Ground, Mask, Match, Outcome, PIXEL, SHOT_RADIUS, Scene, Shot,
    Weapon, blast,
    ground::{GROUND_GROUP, SHOT_GROUP, groups},
};
use crate::base::{
    clock::TICK_SECONDS,
    physics::{Body, Physics},
    pose::Pose,
};

/// A drill digs whenever it has gone this share of its tunnel's radius, so it is never in ground.
const BITE: f32 = 0.6;

pub(super) fn launch(world: &mut World, shot: Shot) {
    let id = world.resource_mut::<Match>().next_id();
    spawn(world, Shot { id, ..shot });
}

/// Only a shot that flies has a body.
pub(super) fn spawn(world: &mut World, shot: Shot) {
    let Some(weapon) = world.resource::<Content>().weapon(&shot.weapon) else { return };
    let ball = ColliderBuilder::ball(SHOT_RADIUS);
    let ball = match weapon.fuse() {
        Some(fuse) => {
            let others = Group::ALL - Group::from_bits_truncate(1 << shot.owner);
            let touches = if weapon.takes_power() { others } else { GROUND_GROUP };
            (ball.collision_groups(groups(SHOT_GROUP, touches)))
                .restitution(fuse.bounce)
                .restitution_combine_rule(CoefficientCombineRule::Max)
                .friction(fuse.friction)
                .friction_combine_rule(CoefficientCombineRule::Max)
        }
        None => ball.collision_groups(groups(SHOT_GROUP, Group::NONE)),
    };
    let pose = Pose::at(shot.position.extend(0.0));
    if shot.gait == Gait::Flying {
        let body = free_body(shot.position, shot.velocity);
        let (handle, _) = world.resource_mut::<Physics>().insert(body, ball);
        world.spawn((Body(handle), pose, shot));
    } else {
        world.spawn((pose, shot));
    }
}

/// A body that is held to the plane and never turns.
pub(super) fn free_body(position: Vec2, velocity: Vec2) -> RigidBodyBuilder {
    (RigidBodyBuilder::dynamic().translation(position.extend(0.0)).linvel(velocity.extend(0.0)))
        .lock_rotations()
        .enabled_translations(true, true, false)
        .can_sleep(false)
        .ccd_enabled(true)
}

/// The place and velocity of a body that met ground on its way from `from`, if it did. The mask
/// has the last word, so that no speed carries anything through thin ground.
pub(super) fn rebound(
    mask: &Mask,
    (from, to): (Vec2, Vec2),
    velocity: Vec2,
    bounce: f32,
) -> Option<(Vec2, Vec2)> {
    let stop = mask.cast(from, to)?;
    let normal = mask.normal(stop, SHOT_RADIUS).unwrap_or(-velocity.normalize_or(Vec2::NEG_Y));
    Some((stop, velocity.reflect(normal) * bounce))
}

pub(super) fn in_order(world: &mut World) -> Vec<(Entity, Shot)> {
    let mut query = world.query::<(Entity, &Shot)>();
    let mut shots: Vec<_> =
        query.iter(world).map(|(entity, shot)| (entity, shot.clone())).collect();
    shots.sort_by_key(|(_, shot)| shot.id);
    shots
}

/// Gives every flying body its push of wind, or its steering.
pub(super) fn drive(
    game: Res<Match>,
    content: Res<Content>,
    mut physics: ResMut<Physics>,
    shots: Query<(&Shot, &Body)>,
) {
    for (shot, body) in &shots {
        let Some(weapon) = content.weapon(&shot.weapon) else { continue };
        let (body, steered) = (&mut physics.bodies[body.0], shot.steered(weapon));
        let blown = shot.velocity + Vec2::X * game.wind_on(weapon, &content) * TICK_SECONDS;
        body.set_gravity_scale(if steered.is_some() { 0.0 } else { 1.0 }, true);
        body.set_linvel(steered.unwrap_or(blown).extend(0.0), true);
    }
}

/// Moves every shot on by a tick, and sinks or bursts those that have come to their end.
pub(super) fn advance(world: &mut World) {
    for (entity, mut shot) in in_order(world) {
        let Some(weapon) = world.resource::<Content>().weapon(&shot.weapon).cloned() else {
            continue;
        };
        shot.age += 1;
        let has_struck = match (shot.gait, weapon.fuse(), weapon.bore) {
            (Gait::Walking(_), ..) => {
                shot.toddle(&weapon, &Scene::of(world));
                false
            }
            (Gait::Boring { pixels_left }, _, Some(bore)) => {
                dig(world, &mut shot, bore, pixels_left)
            }
            (_, Some(fuse), _) => {
                roll(world, entity, &mut shot, fuse);
                false
            }
            _ => fly(world, entity, &mut shot, &weapon),
        };
        let water = world.resource::<Match>().water;
        if !has_struck && shot.position.y < water {
            world.despawn(entity);
            world.write_message(Outcome::Splashed { at: shot.position.with_y(water) });
        } else if has_struck || shot.ticks_left(&weapon) == 0 {
            burst(world, entity, &shot);
        } else {
            if let Some(mut pose) = world.get_mut::<Pose>(entity) {
                pose.position = shot.position.extend(0.0);
            }
            world.entity_mut(entity).insert(shot);
        }
    }
}

pub(super) fn burst(world: &mut World, entity: Entity, shot: &Shot) {
    world.despawn(entity);
    let content = world.resource::<Content>();
    let Some(weapon) = content.weapon(&shot.weapon) else { return };
    let (payload, fragments) = (weapon.payload, shot.fragments(weapon, content));
    blast::burst(world, shot.position, &payload);
    for fragment in fragments {
        launch(world, fragment);
    }
}

/// Where an entity's body is, and its velocity.
pub(super) fn read_body(world: &World, entity: Entity) -> Option<(Vec2, Vec2)> {
    let body = &world.resource::<Physics>().bodies[world.get::<Body>(entity)?.0];
    Some((body.translation().truncate(), body.linvel().truncate()))
}

pub(super) fn move_body(world: &mut World, entity: Entity, to: Vec2) {
    if let Some(&Body(handle)) = world.get(entity) {
        world.resource_mut::<Physics>().bodies[handle].set_translation(to.extend(0.0), true);
    }
}

/// Returns whether it met something that it bursts on.
fn fly(world: &mut World, entity: Entity, shot: &mut Shot, weapon: &Weapon) -> bool {
    let before = shot.position;
    (shot.position, shot.velocity) = read_body(world, entity).unwrap_or((before, shot.velocity));
    let scene = Scene::of(world);
    let Some(contact) = scene.contact(shot, before) else { return false };
    let is_ground = scene.ground.mask().cast(before, shot.position) == Some(contact);
    shot.position = contact;
    let Some(bore) = weapon.bore.filter(|_| is_ground) else { return true };
    shot.gait = Gait::Boring { pixels_left: bore.depth };
    shot.velocity = shot.velocity.normalize_or(Vec2::NEG_Y) * bore.speed;
    world.entity_mut(entity).remove::<Body>();
    bite(world, contact, bore);
    false
}

fn roll(world: &mut World, entity: Entity, shot: &mut Shot, fuse: Fuse) {
    let (from, before) = (shot.position, shot.velocity);
    let Some(moved) = read_body(world, entity) else { return };
    let stopped = rebound(world.resource::<Ground>().mask(), (from, moved.0), before, fuse.bounce);
    (shot.position, shot.velocity) = stopped.unwrap_or(moved);
    if stopped.is_some() {
        move_body(world, entity, shot.position);
    }
    let jolt = shot.velocity.distance(before);
    if jolt > 1.5 {
        world.write_message(Outcome::Bounced { at: shot.position, speed: jolt });
    }
}

/// Returns whether the drill has gone its whole depth, or has met somebody.
fn dig(world: &mut World, shot: &mut Shot, bore: Bore, pixels_left: f32) -> bool {
    let (before, step) = (shot.position, shot.velocity * TICK_SECONDS);
    let left = pixels_left - step.length() / PIXEL;
    (shot.position, shot.gait) = (before + step, Gait::Boring { pixels_left: left });
    let bites = |left: f32| ((bore.depth - left) / (BITE * bore.radius as f32)) as u32;
    if bites(left) > bites(pixels_left) {
        bite(world, shot.position, bore);
    }
    left <= 0.0 || Scene::of(world).body_met(shot, before, shot.position).is_some()
}

fn bite(world: &mut World, at: Vec2, bore: Bore) {
    // A probe must be less than a unit in radius.
    let probe = (bore.radius as f32 * PIXEL).min(0.95);
    if !world.resource::<Ground>().mask().is_clear(at, probe) {
        blast::carve(world, at, bore.radius);
        world.write_message(Outcome::Bored { at });
    }
}
