//! Puts together the hour, the fog, water and the lantern, for the scenery and for loose things.

use bevy::prelude::*;

use super::{
    Air, ChunkViews, Origin, daylight,
    lantern::Exposure,
    scenery::{Materials, Scenery},
    shadows::Shadows,
};
use crate::{
    base::owned::Own,
    client::paint::Mood,
    games::voxel::sim::{Daytime, Mode, Player, Terrain},
};

/// As in the shader.
const TORCHLIGHT: Vec3 = Vec3::new(1.45, 0.92, 0.46);
/// The least light on the hands.
const GLOOM: f32 = 0.06;
/// Where the fog begins, as a share of where it ends.
const FOG_START: f32 = 0.09;
/// So that the hands and the nearest blocks show even while the world around is missing.
const SHORTEST_SIGHT: f32 = 8.0;
const WATER_SIGHT: f32 = 38.0;
const WATER_COLOR: Vec3 = Vec3::new(0.035, 0.26, 0.55);
const WATER_TINT: Vec3 = Vec3::new(0.5, 0.82, 1.05);

pub(super) fn set_up(mut commands: Commands) {
    commands.own(Air::default());
    commands.own(Mood::default());
}

pub(super) fn update(
    (terrain, player, mode, daytime): (Res<Terrain>, Res<Player>, Res<Mode>, Res<Daytime>),
    (views, exposure): (Res<ChunkViews>, Res<Exposure>),
    (shadows, origin): (Res<Shadows>, Res<Origin>),
    (materials, mut assets): (Res<Materials>, ResMut<Assets<Scenery>>),
    (mut air, mut mood): (ResMut<Air>, ResMut<Mood>),
) {
    let sight = views.reach().max(SHORTEST_SIGHT);
    let mut new = Air {
        fog_start: FOG_START * sight,
        fog_end: sight,
        fog_curve: if *mode == Mode::Classic { 0.0 } else { 0.86 },
        buried: exposure.darkness().powi(4),
        lantern: exposure.lantern(*mode),
        shadow_corner: (shadows.corner - origin.0.xz()).as_vec2(),
        ..daylight::at(*daytime)
    };
    if player.eye_in_water(&terrain) {
        let water = WATER_COLOR * (0.05 + new.sky_light.z) * (0.3 + 0.9 * exposure.sky);
        new = Air {
            submerged: 1.0,
            fog_start: -3.0,
            fog_end: sight.min(WATER_SIGHT),
            fog_curve: 0.0,
            buried: 0.0,
            zenith: 1.6 * water,
            horizon: water,
            glow: Vec3::ZERO,
            ..new
        };
    }
    mood.set_if_neq(mood_of(&new, &exposure));
    materials.set_air(&new, &mut assets);
    air.set_if_neq(new);
}

fn mood_of(air: &Air, exposure: &Exposure) -> Mood {
    let open = (1.25 * exposure.sky).min(1.0).powi(2);
    let lamps = (TORCHLIGHT * exposure.torch.powi(2) + air.lantern + GLOOM)
        * (1.0 - 1.75 * open * air.sky_light.y).max(0.0);
    let tint = Vec3::ONE.lerp(WATER_TINT, air.submerged);
    let lit = |day: Vec3, share: f32| LinearRgba::from_vec3((day * open + lamps * share) * tint);
    let horizon = LinearRgba::from_vec3(air.horizon);
    Mood {
        toward_sun: air.toward_light,
        sunlight: lit(air.sunlight, 0.2),
        sky_light: lit(air.sky_light, 0.9),
        ground_light: lit(air.ground_light, 0.55),
        zenith: LinearRgba::from_vec3(air.zenith),
        horizon,
        nadir: horizon,
        fog: air.fog_start..air.fog_end,
        ..default()
    }
}
