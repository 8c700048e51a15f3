//! The models that swing, fly and circle while a show plays, and the bursts that end it.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{
    Playback, YAW,
    acts::Act,
    scheme::rgb,
    shows::{Burst, Motion},
};
use crate::{
    base::owned::Owned,
    client::{
        audio::Sound,
        camera::Eye,
        effects::{Effect, ViewTime},
        models::Models,
        paint::{Lamp, Tint},
    },
};

pub(super) const CHEST: Vec3 = Vec3::new(0.0, 0.6, 0.0);
/// The share of a show by which its last piece sets out after its first.
const STAGGER: f32 = 0.4;
/// Turning by this angle again and again spreads things evenly.
const GOLDEN_ANGLE: f32 = 2.4;

#[derive(Component)]
#[require(Owned)]
pub(super) struct Piece {
    act: Act,
    index: u32,
    /// From 0 to 1 over its show.
    age: f32,
}

pub(super) fn launch(
    mut commands: Commands,
    playback: Res<Playback>,
    models: Res<Models>,
    mut sounds: MessageWriter<Sound>,
) {
    for &act in playback.new_acts() {
        let show = act.show;
        let tint = if show.is_dyed { Tint::all(rgb(show.color)) } else { Tint::NONE };
        for index in 0..show.count() {
            let piece = Piece { act, index, age: 0.0 };
            commands.spawn((piece.place(), piece, models.solid(&show.model), tint));
        }
    }
    // A show that plays on many figures is heard once.
    let mut names: Vec<_> = playback.new_acts().iter().map(|act| &act.show.sound).collect();
    names.dedup();
    sounds.write_batch(names.into_iter().map(Sound::new));
}

pub(super) fn fly(
    mut commands: Commands,
    (time, playback): (ViewTime, Res<Playback>),
    mut pieces: Query<(Entity, &mut Piece, &mut Transform)>,
    mut eye: ResMut<Eye>,
    mut effects: MessageWriter<Effect>,
    mut sounds: MessageWriter<Sound>,
) {
    for (entity, mut piece, mut place) in &mut pieces {
        let (act, show) = (piece.act, piece.act.show);
        piece.age += time.delta() * playback.pace() / show.seconds;
        if piece.age < 1.0 {
            *place = piece.place();
            if show.has_trail && time.delta() > 0.0 && place.scale.x > 0.1 {
                let (at, color) = (place.translation, rgb(show.color));
                effects.write(Effect::Fire { at, color, count: 1, reach: 0.2 });
            }
            continue;
        }
        commands.entity(entity).despawn();
        if piece.index == 0 {
            effects.write_batch(show.bursts.iter().map(|burst| effect(*burst, act)));
            sounds.write_batch(show.ends_with.iter().map(Sound::new));
            eye.shake(show.shake);
        }
    }
}

fn effect(burst: Burst, Act { show, to, radius, .. }: Act) -> Effect {
    let (at, color, wide) = (to + CHEST, rgb(show.color), 1.0 + 0.6 * radius);
    match burst {
        Burst::Sparks => Effect::Sparks { at, color, count: 14, reach: 0.75 * wide },
        Burst::Fire => Effect::Fire { at, color, count: 16, reach: 0.5 * wide },
        Burst::Smoke => Effect::Smoke { at, color, count: 7, reach: 0.4 * wide },
        Burst::Debris => Effect::Debris { at, color, count: 12, reach: 0.8 * wide },
        Burst::Ring => {
            Effect::Ring { at: to + 0.1 * Vec3::Y, color, normal: Dir3::Y, reach: radius + 0.85 }
        }
    }
}

impl Piece {
    /// The first piece of a show casts its light.
    pub(super) fn lamp(&self) -> Option<Lamp> {
        let Act { show, from, to, radius } = self.act;
        (self.index == 0).then(|| Lamp {
            position: from.lerp(to, self.age) + Vec3::new(0.0, 1.7, 0.8),
            reach: 4.0 + radius,
            color: rgb(show.color) * 1.6 * (PI * self.age).sin().max(0.0),
            flicker: 0.0,
        })
    }

    fn place(&self) -> Transform {
        let Self { act: Act { show, from, to, radius }, index, age } = *self;
        let (share, ahead) = (index as f32 / show.count() as f32, to - from);
        let heading = if ahead == Vec3::ZERO { YAW } else { ahead.x.atan2(ahead.z) };
        let lag = if show.count() > 1 { STAGGER } else { 0.0 };
        let own_age = ((age - lag * share) / (1.0 - lag)).clamp(0.0, 1.0);
        let swell = |age: f32| (7.0 * age.min(1.0 - age)).min(1.0);
        let (turn, tip) = (Quat::from_rotation_y, Quat::from_rotation_x);
        let facing_player = turn(YAW) * tip(-0.6);
        let spread = |least: f32| match show.count() {
            1 => Vec3::ZERO,
            _ => turn(GOLDEN_ANGLE * index as f32) * Vec3::X * (least + radius * share.sqrt()),
        };
        let along = |path: &dyn Fn(f32) -> Vec3| {
            let back = path(own_age) - path(own_age + 0.01);
            let rotation = Transform::IDENTITY.looking_to(back, Vec3::Y).rotation;
            (path(own_age) + CHEST, rotation, (20.0 * own_age.min(1.0 - own_age)).min(1.0))
        };
        let coil = |age: f32| {
            let around = Quat::from_rotation_z(TAU * (share + age)) * Vec3::X;
            turn(heading) * around * 0.45 * (PI * age).sin()
        };
        let circling = TAU * share + 4.5 * age;
        let (translation, rotation, size) = match show.motion {
            Motion::Swing => (from + CHEST, turn(heading + 2.2 * age - 1.6), 0.4 + 0.7 * age),
            Motion::Spin => (from + CHEST, turn(TAU * (share + 2.0 * age)), 1.0),
            Motion::Chop => {
                let swing = turn(heading) * tip(2.1 * age.powi(3) - 0.7) * turn(0.5 * PI);
                (from + CHEST + 0.2 * ahead * age, swing, (5.0 * age).min(1.0))
            }
            Motion::Thrust => {
                (from + CHEST + ahead * (0.35 + 0.5 * age * age), turn(heading), 0.5 + 0.5 * age)
            }
            Motion::Fly(lift) => {
                along(&|age| from.lerp(to + spread(0.15), age) + Vec3::Y * lift * (PI * age).sin())
            }
            Motion::Weave => along(&|age| from.lerp(to, age) + coil(age)),
            Motion::Draw => {
                (to.lerp(from, own_age) + coil(own_age) + CHEST, facing_player, swell(own_age))
            }
            Motion::Plunge => {
                let height = 0.5 * show.size() + 1.7 * (1.0 - own_age.powi(3));
                let size = if own_age < 1.0 { (6.0 * own_age).min(1.0) } else { 0.0 };
                (to + spread(0.25) + height * Vec3::Y, turn(YAW) * tip(PI), size)
            }
            Motion::Erupt => (to + spread(0.52), turn(YAW + TAU * share), swell(own_age)),
            Motion::Orbit => (
                to + CHEST + turn(circling) * Vec3::Z * 0.75,
                turn(YAW + circling.sin()) * tip(-0.4),
                swell(age),
            ),
            Motion::Rise => {
                let around = turn(GOLDEN_ANGLE * index as f32 + 3.0 * own_age) * Vec3::Z * 0.68;
                (to + around + (0.2 + 1.4 * own_age) * Vec3::Y, facing_player, swell(own_age))
            }
            Motion::Emblem => {
                let at = to + Vec3::new(0.0, 1.5 + 0.3 * age, -0.45);
                (at, facing_player * turn(0.4 * (TAU * age).sin()), swell(age))
            }
        };
        Transform { translation, rotation, scale: Vec3::splat((size * show.size()).max(0.001)) }
    }
}
