//! Mines, barrels, crates and targets.

use bevy::prelude::*;

use super::{
    billows::{Billows, FIRE},
    scatter,
};
use crate::{
    client::{audio::Sound, effects::ViewTime, models::Models, paint::Tint},
    games::duel::sim::{Object, ObjectKind},
};

/// A mine is drawn no smaller than this in radius, or it would be lost in the grass.
const SMALLEST: f32 = 0.32;
const LIT: LinearRgba = LinearRgba::rgb(1.0, 0.06, 0.02);
const UNLIT: LinearRgba = LinearRgba::rgb(0.16, 0.02, 0.02);

/// A part of the object that is its parent.
#[derive(Component, Clone, Copy)]
#[require(Tint)]
pub(super) enum Part {
    Body,
    /// Holds whether it is lit.
    Lamp(bool),
    Glare,
    /// Holds how far it is open.
    Parachute(f32),
}

pub(super) fn dress(
    mut commands: Commands,
    models: Res<Models>,
    objects: Query<(Entity, &Object), Without<Children>>,
) {
    for (entity, object) in &objects {
        let mut parts = vec![(Part::Body, object.kind.name())];
        if object.kind == ObjectKind::Mine {
            parts.extend([(Part::Lamp(false), "mine-lamp"), (Part::Glare, "mine-glare")]);
        }
        if object.has_parachute {
            parts.push((Part::Parachute(0.0), "parachute"));
        }
        let mut entity = commands.entity(entity);
        entity.insert((
            Transform::from_translation(object.position.extend(0.0)),
            Visibility::default(),
        ));
        for (part, model) in parts {
            entity.with_child((part, models.solid(model)));
        }
    }
}

pub(super) fn animate(
    time: ViewTime,
    objects: Query<&Object>,
    mut parts: Query<(&ChildOf, &mut Part, &mut Transform, &mut Tint)>,
    mut billows: Billows,
    mut sounds: MessageWriter<Sound>,
) {
    for (parent, mut part, mut transform, mut tint) in &mut parts {
        let Ok(object) = objects.get(parent.parent()) else { continue };
        let seconds = time.elapsed() + 9.0 * scatter(object.id as i32, 50);
        let body = body(object, seconds);
        // A live mine winks now and then, and a tripped one flashes.
        let is_lit =
            object.fuse.map_or(!object.is_dud && seconds % 1.4 < 0.3, |ticks| ticks / 6 % 2 == 0);
        let shown = match &mut *part {
            Part::Body => {
                let is_burning = object.kind == ObjectKind::Barrel && object.fuse.is_some();
                if is_burning && fastrand::f32() < 30.0 * time.delta() {
                    let lid = object.position + Vec2::Y * object.kind.radius();
                    billows.puff(lid.extend(0.4), Vec2::Y * 4.0, 0.3, 0.6, FIRE);
                }
                1.0
            }
            Part::Lamp(was_lit) => {
                if is_lit && !*was_lit && object.fuse.is_some() {
                    sounds.write(Sound::new("mine-beep"));
                }
                *was_lit = is_lit;
                tint.set_if_neq(Tint::all(if is_lit { LIT } else { UNLIT }));
                1.0
            }
            Part::Glare => f32::from(is_lit && object.fuse.is_some()),
            Part::Parachute(open) => {
                open.smooth_nudge(&f32::from(object.has_parachute), 7.0, time.delta());
                *open
            }
        };
        *transform = body.with_scale(body.scale * shown.max(0.001));
    }
}

fn body(object: &Object, seconds: f32) -> Transform {
    let size = object.kind.radius().max(SMALLEST);
    let (roll, throb) = match object.kind {
        _ if object.has_parachute => (0.16 * (seconds * 2.6).sin(), 0.0),
        _ if object.fuse.is_some() => (0.1 * (seconds * 45.0).sin(), 0.15),
        ObjectKind::Target => (0.07 * (seconds * 1.8).sin(), 0.0),
        _ if !object.is_resting => (-0.12 * object.velocity.x, 0.0),
        ObjectKind::HealthCrate | ObjectKind::WeaponCrate => (0.0, 0.04 * (seconds * 4.0).sin()),
        ObjectKind::Mine | ObjectKind::Barrel => (0.0, 0.0),
    };
    Transform {
        translation: Vec3::new(0.0, 0.7 * (size - object.kind.radius()), 0.35),
        rotation: Quat::from_rotation_z(roll) * Quat::from_rotation_y(0.2),
        scale: Vec3::splat(size * (1.0 + throb)),
    }
}
