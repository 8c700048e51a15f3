//! The air strike's biplane. The rules drop the bombs from far above the map; the plane crosses
//! lower down, where it can be seen, just as they pass, and they show only from there on.

use bevy::prelude::*;

use super::billows::{Billows, VAPOUR};
use crate::{
    base::{clock::Clock, owned::Owned},
    client::{audio::Sound, effects::ViewTime, models::Models},
    games::duel::sim::{Content, Ground, Match, Outcome, Shot},
};

const BOMB: &str = "airbomb";
/// To the right, which is the order in which the bombs come down.
const SPEED: f32 = 15.0;
/// How high it flies over the ground beneath the bombs.
const CLEARANCE: f32 = 5.5;
/// It is gone this many seconds after the drop, far out of sight.
const GETAWAY: f32 = 4.0;

#[derive(Component)]
#[require(Owned, Visibility)]
pub(super) struct Plane {
    /// Where it lets go of the bombs.
    pub drop: Vec2,
    /// Negative before the drop.
    seconds: f32,
}

#[derive(Component)]
pub(super) struct Propeller;

impl Plane {
    pub fn carries(&self, shot: &Shot) -> bool {
        shot.weapon == BOMB && shot.position.y > self.drop.y - 0.4
    }

    /// The middle of what lies between it and the ground, until the bombs have landed.
    pub fn spectacle(&self) -> Option<Vec2> {
        (self.seconds < 0.5).then(|| self.drop - Vec2::Y * 0.55 * CLEARANCE)
    }
}

pub(super) fn call(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    (game, content, ground, models): (Res<Match>, Res<Content>, Res<Ground>, Res<Models>),
    shots: Query<&Shot>,
    mut sounds: MessageWriter<Sound>,
) {
    for _ in outcomes.read().filter(|outcome| matches!(outcome, Outcome::AirstrikeCalled { .. })) {
        let bombs: Vec<&Shot> = shots.iter().filter(|shot| shot.weapon == BOMB).collect();
        let Some((bomb, weapon)) = bombs.first().zip(content.weapon(BOMB)) else { continue };
        let start = bombs.iter().map(|bomb| bomb.position).sum::<Vec2>() / bombs.len() as f32;
        let summit = (bombs.iter())
            .filter_map(|bomb| ground.mask().cast(bomb.position, bomb.position.with_y(game.water)))
            .fold(game.water, |summit, hit| summit.max(hit.y));
        let height = (summit + CLEARANCE).min(start.y);
        let (gravity, rise) = (content.tuning.gravity, bomb.velocity.y);
        let fall = (rise + (rise * rise + 2.0 * gravity * (start.y - height)).sqrt()) / gravity;
        let drift = bomb.velocity.x * fall + 0.5 * game.wind_on(weapon, &content) * fall * fall;
        let plane = Plane { drop: Vec2::new(start.x + drift, height), seconds: -fall };
        let nose = Transform::from_xyz(1.32, 0.0, 0.0);
        commands
            .spawn((plane, models.solid("plane"), Transform::from_scale(Vec3::splat(0.001))))
            .with_child((Propeller, models.solid("propeller"), nose));
        sounds.write(Sound::new("plane"));
    }
}

pub(super) fn fly(
    mut commands: Commands,
    (time, clock): (ViewTime, Res<Clock>),
    mut planes: Query<(Entity, &mut Plane, &mut Transform)>,
    mut propellers: Query<&mut Transform, (With<Propeller>, Without<Plane>)>,
    mut billows: Billows,
) {
    // It keeps step with its bombs when the turn is hurried.
    let step = time.delta() * clock.speed as f32;
    for (entity, mut plane, mut transform) in &mut planes {
        plane.seconds += step;
        let Plane { drop, seconds } = *plane;
        let at = drop + Vec2::new(SPEED * seconds, 0.5 + 1.6 * seconds * seconds);
        transform.translation = at.extend(0.0);
        transform.rotation = Quat::from_rotation_z((3.2 * seconds / SPEED).atan());
        transform.scale.smooth_nudge(&Vec3::ONE, 14.0, step);
        if step > 0.0 {
            billows.puff(
                transform.transform_point(Vec3::NEG_X * 2.1),
                Vec2::ZERO,
                0.14,
                0.7,
                VAPOUR,
            );
        }
        if seconds > GETAWAY {
            commands.entity(entity).despawn();
        }
    }
    for mut propeller in &mut propellers {
        propeller.rotate_x(50.0 * step);
    }
}
