//! Underground the daylight fades, and a warm light comes up about the player.

use bevy::prelude::*;

use super::afternoon;
use crate::{
    base::owned::Own,
    client::{
        camera::Eye,
        effects::ViewTime,
        paint::{Lamp, Mood, Tint},
    },
    games::voxel::sim::{Player, Terrain},
};

const COLOR: LinearRgba = LinearRgba::rgb(1.9, 1.35, 0.72);
const REACH: f32 = 15.0;
/// What is left of the daylight at the darkest.
const DAYLIGHT: f32 = 0.16;
/// How much of the lamp's glare is taken off a [`Loose`] thing.
const SHADE: f32 = 0.55;
/// Depth is the fewest solid blocks that any of these columns has above the feet.
const AROUND: [IVec2; 4] =
    [IVec2::new(4, 0), IVec2::new(-4, 0), IVec2::new(0, 4), IVec2::new(0, -4)];
/// The depths at which the dark begins and is complete. A roof or a tree is not enough.
const DUSK: i32 = 5;
const NIGHT: i32 = 11;
const FADE_SECONDS: f32 = 1.2;

/// From 0 in the open to 1 deep down.
#[derive(Resource, Default)]
pub(super) struct Darkness(f32);

/// Marks what is no part of a chunk, and so has none of the gloom of a mine in its mesh.
#[derive(Component, Default)]
#[require(Tint)]
pub(super) struct Loose;

pub(super) fn set_up(mut commands: Commands, terrain: Res<Terrain>, player: Res<Player>) {
    commands.own(Darkness(darkness_at(&terrain, player.cell())));
}

fn darkness_at(terrain: &Terrain, feet: IVec3) -> f32 {
    let bounds = terrain.bounds();
    let cover = |way: IVec2| {
        let top = terrain.top((feet.xz() + way).clamp(bounds.least.xz(), bounds.most.xz()));
        (feet.y..=top.y).filter(|&y| terrain.is_solid(top.with_y(y))).count() as i32
    };
    let depth = AROUND.into_iter().map(cover).fold(NIGHT, i32::min);
    (depth - DUSK).max(0) as f32 / (NIGHT - DUSK) as f32
}

pub(super) fn shine(
    (terrain, player): (Res<Terrain>, Res<Player>),
    (eye, time): (Res<Eye>, ViewTime),
    mut darkness: ResMut<Darkness>,
    mut mood: ResMut<Mood>,
    mut loose: Query<&mut Tint, With<Loose>>,
) {
    let (Darkness(darkness), step) = (&mut *darkness, time.delta() / FADE_SECONDS);
    *darkness = darkness_at(&terrain, player.cell()).clamp(*darkness - step, *darkness + step);

    let (day, daylight) = (afternoon(), 1.0 - (1.0 - DAYLIGHT) * *darkness);
    let lamp = Lamp {
        position: eye.transform.translation,
        reach: REACH,
        color: COLOR * *darkness,
        flicker: 0.05,
    };
    mood.set_if_neq(Mood {
        sunlight: day.sunlight * daylight,
        sky_light: day.sky_light * daylight,
        ground_light: day.ground_light * daylight,
        lamps: (*darkness > 0.0).then_some(lamp).into_iter().collect(),
        ..day
    });
    for mut tint in &mut loose {
        tint.set_if_neq(Tint { amount: SHADE * *darkness, ..Tint::all(LinearRgba::BLACK) });
    }
}
