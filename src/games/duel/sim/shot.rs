//! Weapons going off: missiles in flight, and strikes along a line.

use bevy::prelude::*;
use rapier3d::prelude::{CoefficientCombineRule, ColliderBuilder, Group, RigidBodyBuilder};
use serde::{Deserialize, Serialize};

use super::{
    Content, Delivery, Fighter, Match, Outcome, PIXEL, RADIUS, Roster, Scene, Weapon, blast,
    ground::{GROUND_GROUP, SHOT_GROUP, groups},
};
use crate::base::{
    clock::{TICK_SECONDS, TICKS_PER_SECOND},
    physics::{Body, Physics},
    pose::Pose,
};

pub const SHOT_RADIUS: f32 = 5.0 * PIXEL;
/// The share of its speed that a missile has with no charge at all.
const LEAST_POWER: f32 = 0.15;
/// A missile that bursts on contact passes through whoever fired it for this long.
const ARMING_TICKS: u32 = 20;

#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub weapon: String,
    /// The id of the fighter that fired it.
    pub owner: usize,
    pub position: Vec2,
    pub velocity: Vec2,
    /// In ticks.
    pub age: u32,
}

impl Shot {
    /// Even a missile without a fuse bursts after this many ticks.
    pub const LIFE: u32 = 8 * TICKS_PER_SECOND;

    /// A missile at the moment that it leaves; `power` runs from 0 to 1.
    pub fn leaving(weapon: &Weapon, owner: usize, from: Vec2, aim: f32, power: f32) -> Self {
        let toward = Vec2::from_angle(aim);
        let speed = match weapon.delivery {
            Delivery::Missile { speed, .. } => speed * LEAST_POWER.lerp(1.0, power),
            Delivery::Line { .. } => 0.0,
        };
        // It starts inside its owner, where there can be no ground.
        let position = from + toward * (RADIUS - SHOT_RADIUS - 2.0 * PIXEL);
        Self { weapon: weapon.id.clone(), owner, position, velocity: toward * speed, age: 0 }
    }

    /// The power at which a missile leaves with this share of its full speed.
    pub fn power_for(share: f32) -> f32 {
        (share - LEAST_POWER) / (1.0 - LEAST_POWER)
    }

    /// Whether it bursts on meeting this fighter.
    pub fn is_armed_for(&self, fighter: usize) -> bool {
        fighter != self.owner || self.age > ARMING_TICKS
    }

    pub fn ticks_left(&self, weapon: &Weapon) -> u32 {
        weapon
            .fuse()
            .map_or(Self::LIFE, |fuse| fuse.seconds * TICKS_PER_SECOND)
            .saturating_sub(self.age)
    }

    pub(super) fn spawn(self, world: &mut World, weapon: &Weapon) {
        let body = (RigidBodyBuilder::dynamic()
            .translation(self.position.extend(0.0))
            .linvel(self.velocity.extend(0.0)))
        .lock_rotations()
        .enabled_translations(true, true, false)
        .can_sleep(false)
        .ccd_enabled(true);
        let ball = ColliderBuilder::ball(SHOT_RADIUS);
        let ball = match weapon.fuse() {
            Some(fuse) => {
                let others = Group::ALL - Group::from_bits_truncate(1 << self.owner);
                (ball.collision_groups(groups(
                    SHOT_GROUP,
                    if weapon.takes_power() { others } else { GROUND_GROUP },
                )))
                .restitution(fuse.bounce)
                .restitution_combine_rule(CoefficientCombineRule::Max)
                .friction(fuse.friction)
                .friction_combine_rule(CoefficientCombineRule::Max)
            }
            None => ball.collision_groups(groups(SHOT_GROUP, Group::NONE)),
        };
        let (handle, _) = world.resource_mut::<Physics>().insert(body, ball);
        world.spawn((Body(handle), Pose::at(self.position.extend(0.0)), self));
    }
}

pub(super) fn launch(world: &mut World, weapon: &Weapon, by: &Fighter, power: f32) {
    match weapon.delivery {
        Delivery::Missile { .. } => {
            Shot::leaving(weapon, by.id, by.position, by.aim, power).spawn(world, weapon)
        }
        Delivery::Line { reach } => {
            let strike =
                Scene::of(world).strike(by.id, by.position, by.aim, reach, weapon.payload.reach());
            world.write_message(Outcome::Struck {
                weapon: weapon.id.clone(),
                from: by.position,
                to: strike.end,
                hit: strike.victim.is_some(),
            });
            if let Some(victim) = strike.victim {
                let entity = world.resource::<Roster>()[victim];
                blast::deal(world, entity, blast::Blow::direct(&weapon.payload, by.aim));
            } else if strike.met_ground {
                blast::carve(world, strike.end, weapon.payload.crater);
            }
        }
    }
}

pub(super) fn blow_along(
    game: Res<Match>,
    content: Res<Content>,
    mut physics: ResMut<Physics>,
    shots: Query<(&Shot, &Body)>,
) {
    for (shot, body) in &shots {
        let Some(weapon) = content.weapon(&shot.weapon) else { continue };
        let push = game.wind_on(weapon, &content) * TICK_SECONDS;
        physics.bodies[body.0].set_linvel((shot.velocity + Vec2::X * push).extend(0.0), true);
    }
}

/// Reads the bodies back, and sinks or bursts the shots that have come to their end.
pub(super) fn fly(world: &mut World, shots: &mut QueryState<(Entity, &Shot, &Body)>) {
    let flying: Vec<_> =
        shots.iter(world).map(|(entity, shot, body)| (entity, shot.clone(), body.0)).collect();
    for (entity, before, handle) in flying {
        let scene = Scene::of(world);
        let Some(weapon) = scene.content.weapon(&before.weapon).cloned() else { continue };
        let body = &world.resource::<Physics>().bodies[handle];
        let (position, velocity) = (body.translation().truncate(), body.linvel().truncate());
        let mut shot = Shot { position, velocity, age: before.age + 1, ..before.clone() };
        let (mask, water) = (scene.ground.mask(), scene.game.water);
        let mut contact = None;
        match weapon.fuse() {
            None => contact = scene.contact(&shot, before.position),
            // The mask has the last word, so that no speed carries a shot through thin ground.
            Some(fuse) => {
                if let Some(stop) = mask.cast(before.position, position) {
                    let normal = mask
                        .normal(stop, SHOT_RADIUS)
                        .unwrap_or(-before.velocity.normalize_or(Vec2::NEG_Y));
                    (shot.position, shot.velocity) =
                        (stop, before.velocity.reflect(normal) * fuse.bounce);
                    world.resource_mut::<Physics>().bodies[handle]
                        .set_translation(stop.extend(0.0), true);
                }
            }
        }
        if contact.is_none() && shot.position.y < water {
            world.despawn(entity);
            world.write_message(Outcome::Splashed { at: shot.position.with_y(water) });
        } else if contact.is_some() || shot.ticks_left(&weapon) == 0 {
            world.despawn(entity);
            blast::burst(world, contact.unwrap_or(shot.position), &weapon.payload);
        } else {
            let jolt = shot.velocity.distance(before.velocity);
            if jolt > 1.5 {
                world.write_message(Outcome::Bounced { at: shot.position, speed: jolt });
            }
            world.entity_mut(entity).insert(shot);
        }
    }
}
