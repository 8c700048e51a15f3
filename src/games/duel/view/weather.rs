//! The leaves, sand and snow that show the wind. They fill only the air around the camera, so a
//! large map needs no more of them than a small one.

use bevy::prelude::*;

use super::{scatter, theme::Theme};
use crate::{
    base::owned::Owned,
    client::{camera::Eye, effects::ViewTime, models::Models},
    games::duel::sim::Match,
};

/// A little more than the widest view.
const AIR: Vec2 = Vec2::new(76.0, 38.0);

#[derive(Component)]
#[require(Owned)]
pub(super) struct Mote {
    /// Its speed for each step of wind.
    lightness: f32,
    fall: f32,
    tumbles: bool,
    speed: f32,
    phase: f32,
}

pub(super) fn set_up(mut commands: Commands, theme: Res<Theme>, models: Res<Models>) {
    let motes = theme.weather.iter().flat_map(|kind| std::iter::repeat_n(kind, kind.count));
    for (index, kind) in (0..).zip(motes) {
        let roll = |purpose| scatter(index, 10 + purpose);
        // Behind the ground, where none is mistaken for a shot.
        let at = (AIR * Vec2::new(roll(1), roll(2))).extend(-1.8 - 4.0 * roll(3));
        let mote = Mote {
            lightness: kind.lightness * (0.75 + 0.5 * roll(4)),
            fall: kind.fall * (0.7 + 0.6 * roll(5)),
            tumbles: kind.tumbles,
            speed: 0.0,
            phase: 40.0 * roll(6),
        };
        commands.spawn((mote, models.solid(&kind.model), Transform::from_translation(at)));
    }
}

pub(super) fn blow(
    (time, game, eye): (ViewTime, Res<Match>, Res<Eye>),
    mut motes: Query<(&mut Mote, &mut Transform)>,
) {
    let camera = eye.transform.translation;
    let corner = (camera + eye.transform.forward() * (camera.z + 4.0)).truncate() - AIR / 2.0;
    for (mut mote, mut transform) in &mut motes {
        let target = mote.lightness * game.wind as f32;
        mote.speed.smooth_nudge(&target, 1.5, time.delta());
        let phase = time.elapsed() * mote.lightness + mote.phase;
        let velocity = Vec2::new(mote.speed + 0.2 * phase.cos(), 0.4 * phase.sin() - mote.fall);
        let at = transform.translation.truncate() + velocity * time.delta();
        transform.translation =
            (corner + (at - corner).rem_euclid(AIR)).extend(transform.translation.z);
        if mote.tumbles {
            transform.rotation = Quat::from_euler(EulerRot::XYZ, phase * 2.0, 0.0, phase * 1.3);
        } else {
            // A streak is as long as the wind is strong, and comes and goes.
            let size = (mote.speed.abs() / 8.0).min(1.5) * (0.7 * phase).sin().max(0.0);
            transform.scale = Vec3::new(size, size.min(0.5) * 2.0, 1.0).max(Vec3::splat(0.001));
        }
    }
}
