//! Brief changes to a model that is already there.

use bevy::prelude::*;

use super::ViewTime;
use crate::client::{Phase, paint::Tint};

const FLASH_SECONDS: f32 = 0.18;
const POP_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (flash, pop_in).in_set(Phase::Stage));
}

/// Washes an entity and its descendants in a colour that fades at once. Only meshes that have a
/// [`Tint`] take part, which leaves shadows out.
#[derive(Component, Clone, Copy, Debug)]
pub struct Flash {
    color: LinearRgba,
    strength: f32,
}

impl Flash {
    pub const WHITE: Self = Self::new(LinearRgba::WHITE);

    pub const fn new(color: LinearRgba) -> Self {
        Self { color, strength: 1.0 }
    }
}

/// Grows an entity from nothing to scale 1, with a little overshoot.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct PopIn(f32);

fn flash(
    mut commands: Commands,
    time: ViewTime,
    mut flashes: Query<(Entity, &mut Flash)>,
    children: Query<&Children>,
    mut tints: Query<&mut Tint>,
) {
    for (entity, mut flash) in &mut flashes {
        flash.strength = (flash.strength - time.delta() / FLASH_SECONDS).max(0.0);
        for part in children.iter_descendants(entity).chain([entity]) {
            if let Ok(mut tint) = tints.get_mut(part) {
                (tint.color, tint.amount) = (flash.color, 0.8 * flash.strength);
            }
        }
        if flash.strength == 0.0 {
            commands.entity(entity).try_remove::<Flash>();
        }
    }
}

fn pop_in(
    mut commands: Commands,
    time: ViewTime,
    mut growing: Query<(Entity, &mut PopIn, &mut Transform)>,
) {
    for (entity, mut pop, mut transform) in &mut growing {
        pop.0 += time.delta() / POP_SECONDS;
        transform.scale = Vec3::splat(EaseFunction::BackOut.sample_clamped(pop.0).max(0.01));
        if pop.0 >= 1.0 {
            commands.entity(entity).try_remove::<PopIn>();
        }
    }
}
