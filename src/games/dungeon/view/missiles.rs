//! What flies or swings while an attack is played.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{Playback, scheme::rgb};
use crate::{
    base::owned::Owned,
    client::{
        effects::{Effect, ViewTime},
        models::Models,
    },
    games::dungeon::sim::{Look, Outcome},
};

/// A volley has this many arrows; any other attack shows only the first missile.
const MOST_MISSILES: u32 = 5;
pub(super) const CHEST: Vec3 = Vec3::new(0.0, 0.6, 0.0);

#[derive(Component)]
#[require(Owned)]
pub(super) struct Missile(u32);

pub(super) fn color_of(look: Look) -> LinearRgba {
    rgb(match look {
        Look::Blade | Look::Arrow | Look::Web => 0xfff7e6,
        Look::Smash => 0xd8c8a8,
        Look::Bite => 0xff7060,
        Look::Spark | Look::Thunder => 0xffe45a,
        Look::Fire => 0xff8a24,
        Look::Frost => 0x9fe6ff,
        Look::Hex | Look::Venom | Look::Drain | Look::Arcane => 0xc070ff,
    })
}

pub(super) fn open(mut commands: Commands, models: Res<Models>) {
    for index in 0..MOST_MISSILES {
        commands.spawn((Missile(index), models.solid("arrow"), Visibility::Hidden));
    }
}

pub(super) fn fly(
    time: ViewTime,
    playback: Res<Playback>,
    models: Res<Models>,
    mut missiles: Query<(&Missile, &mut Mesh3d, &mut Transform, &mut Visibility)>,
    mut effects: MessageWriter<Effect>,
) {
    let attack = match playback.playing() {
        Some(&Outcome::Attacked { figure, at, attack }) => playback
            .table
            .figure(figure)
            .map(|by| (by.cell.centre() + CHEST, at.centre() + CHEST, attack)),
        _ => None,
    };
    let progress = playback.progress();
    for (Missile(index), mut mesh, mut place, mut visibility) in &mut missiles {
        let shown = attack.filter(|(.., attack)| {
            *index == 0 || (attack.look == Look::Arrow && attack.radius > 0)
        });
        visibility.set_if_neq(if shown.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        let Some((from, to, attack)) = shown else { continue };
        if attack.range == 1 {
            let heading = (to - from).x.atan2((to - from).z);
            let (swing, size) = if attack.sweeps {
                (2.0 * TAU * progress, 1.35)
            } else {
                (2.2 * progress - 1.6, 0.4 + 0.7 * progress)
            };
            *place = Transform {
                translation: from,
                rotation: Quat::from_rotation_y(heading + swing),
                scale: Vec3::splat(size),
            };
            mesh.set_if_neq(models.mesh("slash"));
            continue;
        }
        let (model, lift, has_trail) = match attack.look {
            Look::Arrow | Look::Blade | Look::Bite => {
                ("arrow", 0.25 + 1.4 * attack.radius as f32, false)
            }
            Look::Smash => ("hurled-rock", 1.2, false),
            Look::Web => ("web", 0.5, false),
            Look::Spark | Look::Thunder => ("spark", 0.1, true),
            Look::Fire => ("fireball", 0.8, true),
            Look::Frost => ("icicle", 0.1, true),
            Look::Hex | Look::Venom | Look::Drain | Look::Arcane => ("hex", 0.4, true),
        };
        let to = to
            + Quat::from_rotation_y(*index as f32 * 1.6)
                * Vec3::X
                * if *index == 0 { 0.0 } else { 0.8 };
        let at = |progress: f32| from.lerp(to, progress) + Vec3::Y * lift * (PI * progress).sin();
        *place = Transform::from_translation(at(progress))
            .looking_to(at(progress) - at(progress + 0.01), Vec3::Y);
        mesh.set_if_neq(models.mesh(model));
        if has_trail && time.delta() > 0.0 {
            effects.write(Effect::Fire {
                at: at(progress),
                color: color_of(attack.look),
                count: 2,
                reach: 0.22,
            });
        }
    }
}
