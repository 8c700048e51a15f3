//! What floats up from a fighter that is gone.

use bevy::prelude::*;

use crate::{
    base::owned::Owned,
    client::{effects::ViewTime, models::Models},
    games::duel::sim::Outcome,
};

const SECONDS: f32 = 2.6;

/// Holds its age in seconds.
#[derive(Component, Default)]
#[require(Owned)]
pub(super) struct Ghost(f32);

pub(super) fn summon(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    models: Res<Models>,
) {
    for outcome in outcomes.read() {
        if let Outcome::Died { at } | Outcome::Drowned { at, .. } = outcome {
            let place = Transform::from_translation(at.extend(1.2)).with_scale(Vec3::splat(0.01));
            commands.spawn((Ghost::default(), models.solid("ghost"), place));
        }
    }
}

pub(super) fn raise(
    mut commands: Commands,
    time: ViewTime,
    mut ghosts: Query<(Entity, &mut Ghost, &mut Transform)>,
) {
    for (entity, mut ghost, mut transform) in &mut ghosts {
        ghost.0 += time.delta();
        let sway = (ghost.0 * 4.0).cos();
        transform.translation += Vec3::new(0.6 * sway, 1.7, 0.0) * time.delta();
        transform.rotation = Quat::from_rotation_z(-0.2 * sway);
        transform.scale =
            Vec3::splat((ghost.0 * 4.0).min((SECONDS - ghost.0) * 2.0).clamp(0.01, 1.0));
        if ghost.0 > SECONDS {
            commands.entity(entity).despawn();
        }
    }
}
