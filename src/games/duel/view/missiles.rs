//! Shots in flight, and their trails.

use bevy::prelude::*;

use super::billows::Billows;
use crate::{
    client::{
        effects::{Effect, ViewTime},
        models::Models,
    },
    games::duel::sim::{Content, Shot},
};

/// Seconds between the puffs of a trail.
const PUFF_PERIOD: f32 = 0.015;

/// The model of the shot that is its parent.
#[derive(Component, Default)]
pub(super) struct Missile {
    until_puff: f32,
}

pub(super) fn dress(
    mut commands: Commands,
    models: Res<Models>,
    shots: Query<(Entity, &Shot), Without<Transform>>,
) {
    for (entity, shot) in &shots {
        let model = (
            Missile::default(),
            models.solid(&format!("{}-shot", shot.weapon)),
            Transform::from_scale(Vec3::splat(1.4)),
        );
        commands
            .entity(entity)
            .insert((Transform::from_translation(shot.position.extend(0.0)), Visibility::default()))
            .with_child(model);
    }
}

pub(super) fn animate(
    time: ViewTime,
    content: Res<Content>,
    shots: Query<&Shot>,
    mut missiles: Query<(&ChildOf, &mut Missile, &mut Transform)>,
    mut billows: Billows,
    mut effects: MessageWriter<Effect>,
) {
    for (parent, mut missile, mut transform) in &mut missiles {
        let Ok(shot) = shots.get(parent.parent()) else { continue };
        let is_fused = content.weapon(&shot.weapon).is_some_and(|weapon| weapon.fuse().is_some());
        if is_fused {
            transform.rotate_z(-1.8 * shot.velocity.x * time.delta());
        } else {
            transform.rotation = Quat::from_rotation_z(shot.velocity.to_angle())
                * Quat::from_rotation_x(time.elapsed() * 9.0);
        }
        missile.until_puff -= time.delta();
        if missile.until_puff > 0.0 {
            continue;
        }
        missile.until_puff = PUFF_PERIOD;
        let at = shot.position.extend(0.0)
            + transform.rotation * if is_fused { Vec3::Y * 0.35 } else { Vec3::NEG_X * 0.6 };
        if is_fused {
            effects.write(Effect::Sparks {
                at,
                color: LinearRgba::rgb(1.0, 0.8, 0.2),
                count: 1,
                reach: 0.7,
            });
        } else {
            billows.exhaust(at.truncate());
        }
    }
}
