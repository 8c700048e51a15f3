//! A dug block bursts into chips, and a small copy of it flies to the player.

use bevy::prelude::*;

use super::{
    lantern::Loose,
    surface::{Cubes, Surface},
};
use crate::{
    base::owned::Owned,
    client::{camera::Eye, effects::ViewTime},
    games::voxel::sim::{Outcome, Terrain},
};

const GRAVITY: f32 = 18.0;
const FLIGHT_SECONDS: f32 = 0.45;
/// Nearer to the eye than this, things shrink, or digging straight down would fill the screen.
const ELBOW_ROOM: f32 = 2.5;

#[derive(Component)]
#[require(Owned, Loose)]
pub(super) struct Chip {
    velocity: Vec3,
    size: f32,
    seconds_left: f32,
}

#[derive(Component)]
#[require(Owned, Loose)]
pub(super) struct Pickup {
    from: Vec3,
    /// From 0 to 1 over its flight.
    age: f32,
}

/// A point in a cube of side 1 about the origin.
fn anywhere() -> Vec3 {
    Vec3::new(fastrand::f32(), fastrand::f32(), fastrand::f32()) - 0.5
}

fn shrinkage(eye: &Eye, place: Vec3) -> f32 {
    (place.distance(eye.transform.translation) / ELBOW_ROOM).min(1.0)
}

pub(super) fn scatter(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    cubes: Res<Cubes>,
    surface: Res<Surface>,
) {
    for outcome in outcomes.read() {
        let (cell, block, count, size, spread) = match *outcome {
            Outcome::Dug { cell, block } => (cell, block, 16, 0.14, 0.8),
            Outcome::Placed { cell, block } => (cell, block, 8, 0.06, 1.15),
            _ => continue,
        };
        let (middle, look) = (cell.as_vec3() + 0.5, (cubes.of(block), surface.paint.clone()));
        for _ in 0..count {
            let way = anywhere();
            let chip = Chip {
                velocity: way * 4.5 + Vec3::Y * 3.0,
                size: size * (0.6 + 0.7 * fastrand::f32()),
                seconds_left: 0.45 + 0.4 * fastrand::f32(),
            };
            let place = Transform::from_translation(middle + way * spread)
                .with_rotation(Quat::from_scaled_axis(3.0 * anywhere()));
            commands.spawn((chip, look.clone(), place));
        }
        if matches!(outcome, Outcome::Dug { .. }) {
            commands.spawn((Pickup { from: middle, age: 0.0 }, look));
        }
    }
}

pub(super) fn fly(
    mut commands: Commands,
    time: ViewTime,
    terrain: Res<Terrain>,
    eye: Res<Eye>,
    mut chips: Query<(Entity, &mut Chip, &mut Transform)>,
) {
    let seconds = time.delta();
    for (entity, mut chip, mut transform) in &mut chips {
        chip.seconds_left -= seconds;
        if chip.seconds_left <= 0.0 {
            commands.entity(entity).despawn();
            continue;
        }
        chip.velocity.y -= GRAVITY * seconds;
        for axis in 0..3 {
            let moved = transform.translation + Vec3::AXES[axis] * chip.velocity[axis] * seconds;
            if terrain.is_solid(moved.floor().as_ivec3()) {
                chip.velocity[axis] *= -0.5;
                chip.velocity *= 0.7;
            } else {
                transform.translation = moved;
            }
        }
        transform.rotate(Quat::from_scaled_axis(Vec3::Y.cross(chip.velocity) * 4.0 * seconds));
        let size = chip.size * (chip.seconds_left * 5.0).min(1.0);
        transform.scale = Vec3::splat(size * shrinkage(&eye, transform.translation));
    }
}

pub(super) fn collect(
    mut commands: Commands,
    time: ViewTime,
    eye: Res<Eye>,
    mut pickups: Query<(Entity, &mut Pickup, &mut Transform)>,
) {
    let pocket = eye.transform.transform_point(Vec3::new(0.0, -0.4, -0.55));
    for (entity, mut pickup, mut transform) in &mut pickups {
        pickup.age += time.delta() / FLIGHT_SECONDS;
        if pickup.age >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let hop = Vec3::Y * 2.2 * pickup.age * (1.0 - pickup.age);
        let translation = pickup.from.lerp(pocket, pickup.age.powi(3)) + hop;
        *transform = Transform {
            translation,
            rotation: Quat::from_rotation_y(4.0 * pickup.age),
            scale: Vec3::splat((0.4 - 0.15 * pickup.age) * shrinkage(&eye, translation)),
        };
    }
}
