//! Each stroke knocks chips off a block. Dug, it bursts, and a small copy flies to the player.

use bevy::prelude::*;

use super::{Origin, lantern::Loose, looks::Looks};
use crate::{
    base::owned::Owned,
    client::{
        camera::Eye,
        effects::{ViewTime, anywhere},
    },
    games::voxel::sim::{Outcome, Player, Terrain, Tuning},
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
    from: IVec3,
    /// From 0 to 1 over its flight.
    age: f32,
}

fn shrinkage(eye: &Eye, place: Vec3) -> f32 {
    (place.distance(eye.transform.translation) / ELBOW_ROOM).min(1.0)
}

pub(super) fn scatter(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    (looks, origin): (Looks, Res<Origin>),
    (terrain, tuning, player): (Res<Terrain>, Res<Tuning>, Res<Player>),
) {
    for outcome in outcomes.read() {
        let (cell, block, count, size, spread) = match *outcome {
            Outcome::Dug { cell, block } => (cell, block, 16, 0.14, 0.8),
            Outcome::Placed { cell, block } => (cell, block, 8, 0.06, 1.15),
            Outcome::Struck { cell, block } => (cell, block, 4, 0.07, 0.5),
            _ => continue,
        };
        let (middle, look) = (origin.middle_of(cell), looks.of(block));
        let struck_face = matches!(outcome, Outcome::Struck { .. })
            .then(|| player.target(&terrain, &tuning))
            .flatten()
            .map_or(Vec3::ZERO, |hit| hit.normal.as_vec3());
        for _ in 0..if looks.is_torch(block) { 0 } else { count } {
            let way = anywhere();
            let chip = Chip {
                velocity: way * 4.5 + Vec3::Y * 3.0 + struck_face,
                size: size * (0.6 + 0.7 * fastrand::f32()),
                seconds_left: 0.45 + 0.4 * fastrand::f32(),
            };
            let place = Transform::from_translation(middle + way * spread + 0.76 * struck_face)
                .with_rotation(Quat::from_scaled_axis(3.0 * anywhere()));
            commands.spawn((chip, look.clone(), place));
        }
        if matches!(outcome, Outcome::Dug { .. }) {
            commands.spawn((Pickup { from: cell, age: 0.0 }, look));
        }
    }
}

pub(super) fn fly(
    mut commands: Commands,
    time: ViewTime,
    (terrain, origin): (Res<Terrain>, Res<Origin>),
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
            if terrain.is_solid(origin.cell_at(moved)) {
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
    (eye, origin): (Res<Eye>, Res<Origin>),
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
        let translation = origin.middle_of(pickup.from).lerp(pocket, pickup.age.powi(3)) + hop;
        *transform = Transform {
            translation,
            rotation: Quat::from_rotation_y(4.0 * pickup.age),
            scale: Vec3::splat((0.4 - 0.15 * pickup.age) * shrinkage(&eye, translation)),
        };
    }
}
