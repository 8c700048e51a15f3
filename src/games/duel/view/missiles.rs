//! Shots on their way, and their trails.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    billows::{Billows, EXHAUST, GLAMOUR, SMOKE, VAPOUR},
    plane::Plane,
    theme::Theme,
};
use crate::{
    client::{
        audio::Sound,
        effects::{Effect, ViewTime},
        models::Models,
        paint::shown_if,
    },
    games::duel::sim::{Content, Delivery, Gait, Shot, Weapon},
};

const SIZE: f32 = 1.4;
/// The distance between the puffs of a trail.
const PUFF_SPACING: f32 = 0.28;
/// Seconds between the sparks of a fuse, a drill's spurts or a walker's steps.
const BEAT: f32 = 0.11;
const SPARK: LinearRgba = LinearRgba::rgb(1.0, 0.8, 0.2);

/// The model of the shot that is its parent.
#[derive(Component)]
pub(super) struct Missile {
    last_puff: Vec2,
    until_beat: f32,
}

/// A moving part of a walker. A foot holds -1 or 1 for its side.
#[derive(Component)]
pub(super) enum Clockwork {
    Foot(f32),
    Key,
}

fn is_walker(weapon: &Weapon) -> bool {
    matches!(weapon.delivery, Delivery::Walker { .. })
}

pub(super) fn dress(
    mut commands: Commands,
    (models, content): (Res<Models>, Res<Content>),
    shots: Query<(Entity, &Shot), Without<Transform>>,
) {
    for (entity, shot) in &shots {
        commands.entity(entity).insert((
            Transform::from_translation(shot.position.extend(0.0)),
            Visibility::default(),
        ));
        let mut missile = commands.spawn((
            ChildOf(entity),
            Missile { last_puff: shot.position, until_beat: 0.0 },
            models.solid(&format!("{}-shot", shot.weapon)),
            Transform::from_scale(Vec3::splat(SIZE)),
            Visibility::default(),
        ));
        if content.weapon(&shot.weapon).is_some_and(is_walker) {
            missile.with_child((Clockwork::Key, models.solid("walker-key")));
            for side in [-1.0, 1.0] {
                missile.with_child((Clockwork::Foot(side), models.solid("walker-foot")));
            }
        }
    }
}

pub(super) fn animate(
    (time, content, theme): (ViewTime, Res<Content>, Res<Theme>),
    (shots, planes): (Query<&Shot>, Query<&Plane>),
    mut missiles: Query<(&ChildOf, &mut Missile, &mut Transform, &mut Visibility)>,
    mut billows: Billows,
    (mut effects, mut sounds): (MessageWriter<Effect>, MessageWriter<Sound>),
) {
    for (parent, mut missile, mut transform, mut visibility) in &mut missiles {
        let Ok(shot) = shots.get(parent.parent()) else { continue };
        let Some(weapon) = content.weapon(&shot.weapon) else { continue };
        let is_aboard = planes.iter().any(|plane| plane.carries(shot));
        visibility.set_if_neq(shown_if(!is_aboard));
        place(&mut transform, shot, weapon, &time);

        let back = -shot.velocity.normalize_or_zero();
        match trail(shot, weapon).filter(|_| !is_aboard) {
            None => missile.last_puff = shot.position,
            Some((size, seconds, colors)) => {
                while missile.last_puff.distance(shot.position) > PUFF_SPACING {
                    missile.last_puff = missile.last_puff.move_towards(shot.position, PUFF_SPACING);
                    let at = (missile.last_puff + 2.5 * size * back)
                        .extend(-0.2 - 0.3 * fastrand::f32());
                    billows.puff(at, Vec2::ZERO, size, seconds, colors);
                }
            }
        }

        missile.until_beat -= time.delta();
        if missile.until_beat > 0.0 {
            continue;
        }
        missile.until_beat = BEAT;
        let at = shot.position.extend(0.6);
        match shot.gait {
            Gait::Boring { .. } => {
                effects.write_batch([
                    Effect::Debris { at, color: *theme.strata[0], count: 5, reach: 1.2 },
                    Effect::Debris { at, color: *theme.scorch, count: 3, reach: 0.9 },
                    Effect::Sparks { at, color: SPARK, count: 5, reach: 1.1 },
                ]);
                billows.puff(at + back.extend(0.0) * 0.9, back * 7.0, 0.25, 0.7, SMOKE);
                sounds.write(Sound::new("bore").felt(15));
            }
            Gait::Walking(_) => _ = sounds.write(Sound::new("waddle")),
            Gait::Flying => {}
        }
        if weapon.fuse().is_some() || is_walker(weapon) {
            let at = at + transform.rotation * Vec3::Y * 0.55;
            effects.write(Effect::Sparks { at, color: SPARK, count: 5, reach: 0.7 });
        }
    }
}

fn place(transform: &mut Transform, shot: &Shot, weapon: &Weapon, time: &ViewTime) {
    if is_walker(weapon) {
        let heading =
            if let Gait::Walking(side) = shot.gait { side.sign() } else { shot.velocity.x };
        let (rock, hop) = (time.elapsed() * 14.0).sin_cos();
        // It looks a little toward the camera, whichever way it walks.
        let turn = if heading < 0.0 { PI + 0.4 } else { -0.4 };
        transform.rotation = Quat::from_rotation_z(0.18 * rock) * Quat::from_rotation_y(turn);
        transform.translation = Vec3::new(0.0, 0.26 + 0.06 * hop.abs(), 0.2);
    } else if weapon.fuse().is_some() {
        // In front of the fighters, or one at their feet would be hidden.
        transform.translation.z = 0.6;
        transform.rotate_z(-1.8 * shot.velocity.x * time.delta());
    } else {
        let spin = if weapon.bore.is_some() { 30.0 } else { 9.0 };
        transform.rotation = Quat::from_rotation_z(shot.velocity.to_angle())
            * Quat::from_rotation_x(time.elapsed() * spin);
    }
}

/// The size, life and colours of its puffs.
fn trail(shot: &Shot, weapon: &Weapon) -> Option<(f32, f32, &'static [LinearRgba])> {
    Some(match weapon.id.as_str() {
        _ if !matches!(shot.gait, Gait::Flying) || is_walker(weapon) => return None,
        _ if shot.steered(weapon).is_some() => (0.22, 1.1, GLAMOUR),
        "rocket" | "homing" => (0.2, 1.1, EXHAUST),
        "drill" => (0.16, 0.8, SMOKE),
        _ => (0.07, 0.4, VAPOUR),
    })
}

pub(super) fn wind_up(time: ViewTime, mut parts: Query<(&Clockwork, &mut Transform)>) {
    let phase = time.elapsed() * 14.0;
    for (part, mut transform) in &mut parts {
        *transform = match *part {
            Clockwork::Key => Transform::from_xyz(-0.22, 0.08, 0.0)
                .with_rotation(Quat::from_rotation_x(0.6 * phase)),
            Clockwork::Foot(side) => Transform::from_xyz(0.0, -0.14, 0.1 * side)
                .with_rotation(Quat::from_rotation_z(0.8 * side * phase.sin())),
        };
    }
}
