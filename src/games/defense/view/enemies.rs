//! Enemies as walking figures.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::facing;
use crate::{
    base::clock::Clock,
    client::{effects::ViewTime, models::Models, paint::Tint},
    games::defense::sim::{Enemy, EnemyKind, Outcome},
};

pub(super) const FLYING_HEIGHT: f32 = 0.75;
/// How far from the middle of the route a figure may walk, so that a crowd is not one file.
const LANE: f32 = 0.17;
const FLASH_SECONDS: f32 = 0.14;
const CHILLED: LinearRgba = LinearRgba::rgb(0.05, 0.45, 1.0);
const POISONED: LinearRgba = LinearRgba::rgb(0.4, 0.08, 0.9);

#[derive(Component)]
pub struct Figure {
    body: Entity,
    limbs: Vec<Entity>,
    /// Radians through its gait.
    stride: f32,
    flash: f32,
}

/// How high above the ground the middle of such an enemy is.
pub(super) fn middle_of(flies: bool) -> Vec3 {
    Vec3::Y * if flies { FLYING_HEIGHT + 0.2 } else { 0.3 }
}

pub fn top_of(kind: EnemyKind) -> Vec3 {
    Vec3::Y * (kind.size as f32 / 100.0 + if kind.flies { FLYING_HEIGHT } else { 0.0 })
}

fn place_of(enemy: &Enemy) -> Vec3 {
    let turn = enemy.id as f32 * 2.4;
    enemy.position().in_world() + Vec3::new(turn.sin(), 0.0, turn.cos()) * LANE
}

fn heading(enemy: &Enemy) -> Quat {
    let ahead = (enemy.leg.to.centre() - enemy.leg.from.centre()).normalize_or_zero();
    // Turned a little to the camera, as actors are, so that the face shows.
    facing(ahead + Vec3::Z * 0.45)
}

pub(super) fn dress(
    mut commands: Commands,
    models: Res<Models>,
    enemies: Query<(Entity, &Enemy), Without<Figure>>,
) {
    for (entity, enemy) in &enemies {
        let part = |name: &str| {
            Some(format!("{}-{name}", enemy.kind.id)).filter(|name| models.contains(name))
        };
        let body = part("body").unwrap_or_else(|| enemy.kind.id.clone());
        let mut spawn =
            |name: &str| commands.spawn((models.solid(name), Tint::NONE, ChildOf(entity))).id();
        let limbs = part("foot")
            .or_else(|| part("wing"))
            .map_or(Vec::new(), |limb| vec![spawn(&limb), spawn(&limb)]);
        let figure = Figure { body: spawn(&body), limbs, stride: enemy.id as f32, flash: 0.0 };
        let place = Transform {
            translation: place_of(enemy),
            rotation: heading(enemy),
            scale: Vec3::splat(0.1),
        };
        let shadow = models.shadow(0.16 + enemy.kind.size as f32 / 330.0);
        commands.entity(entity).insert((figure, place, Visibility::default())).with_child(shadow);
    }
}

pub(super) fn flinch(mut outcomes: MessageReader<Outcome>, mut figures: Query<&mut Figure>) {
    for outcome in outcomes.read() {
        let Outcome::Landed { hits, .. } = outcome else { continue };
        for hit in hits {
            if let Ok(mut figure) = figures.get_mut(hit.enemy) {
                figure.flash = 1.0;
            }
        }
    }
}

pub(super) fn animate(
    time: ViewTime,
    clock: Res<Clock>,
    mut enemies: Query<(&Enemy, &mut Figure, &mut Transform)>,
    mut parts: Query<(&mut Transform, &mut Tint), Without<Figure>>,
) {
    let played = time.delta() * clock.speed.max(1) as f32;
    for (enemy, mut figure, mut place) in &mut enemies {
        // Trailing a little behind the rules smooths the steps of ticks and rounds the corners.
        let before = place.translation;
        place.translation.smooth_nudge(&place_of(enemy), 14.0, played);
        place.rotation.smooth_nudge(&heading(enemy), 10.0, played);
        // A game that was continued opens under a menu, where no time passes.
        place.scale.smooth_nudge(&Vec3::ONE, 7.0, if clock.held { 1.0 } else { played });
        let size = enemy.kind.size as f32 / 100.0;
        figure.stride += (before.distance(place.translation) * 7.5 / size).min(0.9);
        figure.flash = (figure.flash - time.delta() / FLASH_SECONDS).max(0.0);

        let tint = tint_of(enemy, &figure);
        let mut pose = |part: Entity, to: Transform| {
            if let Ok((mut place, mut old_tint)) = parts.get_mut(part) {
                *place = to;
                old_tint.set_if_neq(tint);
            }
        };
        let body = body_pose(enemy, &figure, size);
        pose(figure.body, body);
        for (&limb, side) in figure.limbs.iter().zip([1.0, -1.0]) {
            if enemy.kind.flies {
                let flap = Quat::from_rotation_y(PI * (1.0 - side) / 2.0)
                    * Quat::from_rotation_z(0.35 + 0.5 * (45.0 * time.elapsed()).sin());
                pose(
                    limb,
                    Transform::from_translation(body.translation + Vec3::Y * 0.7 * size)
                        .with_rotation(flap),
                );
            } else {
                let (swing, lift) = figure.stride.sin_cos();
                pose(
                    limb,
                    Transform::from_translation(
                        Vec3::new(0.16 * side, 0.1 * (lift * side).max(0.0), 0.2 * swing * side)
                            * size,
                    ),
                );
            }
        }
    }
}

fn body_pose(enemy: &Enemy, figure: &Figure, size: f32) -> Transform {
    let sway = figure.stride.sin();
    let (height, squash) = match (enemy.kind.flies, figure.limbs.is_empty()) {
        (true, _) => (FLYING_HEIGHT + 0.06 * (0.3 * figure.stride).sin(), 0.0),
        (false, true) => {
            (0.3 * size * (0.5 * figure.stride).sin().abs(), 0.14 * figure.stride.cos())
        }
        (false, false) => (0.07 * size * figure.stride.cos().abs(), 0.0),
    };
    let squash = squash + 0.15 * figure.flash;
    let scale = Vec3::new(1.0 + squash, 1.0 - squash, 1.0 + squash);
    Transform { translation: Vec3::Y * height, rotation: Quat::from_rotation_z(0.09 * sway), scale }
}

fn tint_of(enemy: &Enemy, figure: &Figure) -> Tint {
    let (color, amount) = match (enemy.slow, enemy.poison) {
        _ if figure.flash > 0.3 => (LinearRgba::WHITE, 0.35 * figure.flash),
        (Some(_), _) => (CHILLED, 0.22),
        (None, Some(_)) => (POISONED, 0.3),
        (None, None) => return Tint::NONE,
    };
    Tint { color, amount, ..Tint::NONE }
}
