//! A warm light about the player, which comes up underground.

use bevy::prelude::*;

use crate::{
    client::{
        camera::Eye,
        effects::ViewTime,
        paint::{Lamp, Mood},
    },
    games::voxel::sim::{Player, Terrain},
};

const COLOR: LinearRgba = LinearRgba::rgb(1.25, 0.85, 0.4);
const REACH: f32 = 12.0;
/// It is lit when the ground this far off stands this high above the feet on every side.
const AROUND: [IVec2; 4] =
    [IVec2::new(4, 0), IVec2::new(-4, 0), IVec2::new(0, 4), IVec2::new(0, -4)];
const DEPTH: i32 = 5;
const FADE_SECONDS: f32 = 1.2;

pub(super) fn shine(
    terrain: Res<Terrain>,
    player: Res<Player>,
    eye: Res<Eye>,
    time: ViewTime,
    mut mood: ResMut<Mood>,
) {
    let feet = player.cell();
    let is_underground = AROUND.iter().all(|way| terrain.top(feet.xz() + way).y >= feet.y + DEPTH);
    let before = mood.lamps.first().map_or(0.0, |lamp| lamp.color.red / COLOR.red);
    let strength = (before
        + time.delta() / if is_underground { FADE_SECONDS } else { -FADE_SECONDS })
    .min(1.0);
    let lamp = Lamp {
        position: eye.transform.translation,
        reach: REACH,
        color: COLOR * strength,
        flicker: 0.05,
    };
    let lamps = if strength > 0.0 { vec![lamp] } else { Vec::new() };
    if mood.lamps != lamps {
        mood.lamps = lamps;
    }
}
