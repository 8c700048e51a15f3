//! What flies, falls and blows over the board, and has no part in the game.

use std::f32::consts::TAU;

use bevy::prelude::*;
use fastrand::Rng;

use super::{
    Diorama,
    diorama::Yard,
    facing,
    looks::{Motion, Scene},
};
use crate::client::effects::ViewTime;

/// What crosses the board begins and ends this many times as far from its middle as its edge is.
const OVERSHOOT: f32 = 1.7;

/// Three numbers from 0 to 1 set it apart from the others.
#[derive(Component)]
pub(super) struct Critter(Motion, Vec3);

pub(super) fn release(yard: &mut Yard, parent: Entity, diorama: &Diorama, scene: &Scene) {
    let mut dice = Rng::with_seed(3);
    for (name, motion, count) in scene.life.iter().filter(|_| diorama.is_detailed()) {
        for _ in 0..*count {
            let critter = Critter(*motion, Vec3::new(dice.f32(), dice.f32(), dice.f32()));
            yard.commands.spawn((critter, yard.models.solid(name), ChildOf(parent)));
        }
    }
}

pub(super) fn roam(
    time: ViewTime,
    diorama: Res<Diorama>,
    mut critters: Query<(&Critter, &mut Transform)>,
) {
    let (cells, scale) = (diorama.size(), diorama.scale());
    // From -1 to 1 across the board, and up by the cells of the usual one.
    let over = |x: f32, height: f32, z: f32| {
        let at = (cells - 1.0 + cells * Vec2::new(x, z)) / 2.0;
        Vec3::new(at.x, height * scale, at.y)
    };
    for (&Critter(motion, lot), mut place) in &mut critters {
        let (now, spot) = (time.elapsed() + 90.0 * lot.y, 2.0 * lot - 1.0);
        let lap = |seconds: f32| 2.0 * (now / seconds).fract() - 1.0;
        let along = |path: &dyn Fn(f32) -> Vec3| (path(now), facing(path(now + 0.1) - path(now)));
        let mut size = Vec3::splat(scale.powf(0.6));
        (place.translation, place.rotation) = match motion {
            Motion::Flutter => {
                size.x *= 0.65 + 0.35 * (22.0 * now).sin();
                along(&|at| {
                    let (x, z) = (0.16 * (0.31 * at).sin(), 0.18 * (0.47 * at).cos());
                    over(spot.x + x, 0.7 + 0.12 * (2.3 * at).sin(), spot.z + z)
                })
            }
            // Beside the board, where it is not taken for a flying enemy.
            Motion::Soar => {
                let (at, heading) = along(&|at| {
                    let (sin, cos) = (0.5 * at).sin_cos();
                    over(-1.32 + 0.16 * sin, 1.2, 0.6 * spot.z + 0.3 * cos)
                });
                (at, heading * Quat::from_rotation_z(0.25 + 0.12 * (1.7 * now).sin()))
            }
            Motion::Roll => {
                let hop = 0.14 * size.y / scale + 0.2 * (3.0 * now).sin().abs();
                size *= (8.0 * (1.0 - lap(22.0).abs())).clamp(0.01, 1.0);
                (over(lap(22.0), hop, 0.9 * spot.z), Quat::from_rotation_z(-4.0 * now))
            }
            Motion::Fall => {
                let fallen = lap(5.0 + 3.0 * lot.y);
                size *= (0.6 + 0.7 * lot.y) * (6.0 * (1.0 - fallen.abs())).clamp(0.01, 1.0);
                let x = OVERSHOOT * spot.x + 0.1 * fallen + 0.025 * (1.3 * now).sin();
                (over(x, 1.6 * (1.0 - fallen), 1.4 * spot.z), Quat::from_rotation_y(now))
            }
            Motion::Blow => {
                let height = 0.7 + 0.3 * (1.1 * now).sin();
                let z = 1.2 * spot.z + 0.1 * (0.6 * now + TAU * lot.x).sin();
                let x = OVERSHOOT * lap(18.0 + 10.0 * lot.x);
                (over(x, height, z), Quat::from_rotation_y(2.0 * now))
            }
        };
        place.scale = size;
    }
}
