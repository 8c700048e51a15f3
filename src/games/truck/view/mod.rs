//! What the player sees and hears of the road.

mod backdrop;
mod camera;
mod chunks;
mod feedback;
mod guide;
mod roads;
mod running;
mod signs;
mod terrain;
mod trucks;

use bevy::prelude::*;

pub use self::camera::Viewpoint;
use super::ID;
use crate::{
    base::{owned::Own, session::OnOpen},
    client::{AddPlaySystems, Phase, models::Model, paint::Mood},
};

/// Nothing further away than this shows through the haze.
const SIGHT: f32 = 560.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnOpen(ID),
        (light, backdrop::open, camera::open, chunks::open, running::open, guide::open).chain(),
    )
    .add_play_systems(
        ID,
        Phase::View,
        (
            trucks::dress,
            trucks::show_loads,
            trucks::move_parts,
            trucks::cast_shadows,
            camera::follow,
            backdrop::follow,
            chunks::stream,
            chunks::turn_sails,
            guide::lay_arrows,
            guide::mark_yard,
            guide::hang_banner,
            feedback::answer,
            running::rev,
            running::raise_dust,
        ),
    );
}

fn light(mut commands: Commands) {
    let horizon = Srgba::rgb_u8(0xcf, 0xe6, 0xee).into();
    commands.own(Mood {
        toward_sun: Vec3::new(-0.55, 0.68, 0.48),
        sunlight: LinearRgba::rgb(0.80, 0.67, 0.45),
        sky_light: LinearRgba::rgb(0.47, 0.53, 0.66),
        ground_light: LinearRgba::rgb(0.38, 0.37, 0.40),
        zenith: Srgba::rgb_u8(0x2f, 0x86, 0xe2).into(),
        horizon,
        nadir: horizon,
        fog: 140.0..SIGHT,
        ..default()
    });
}

/// Adds a quad that shows from above, whichever way round its corners run.
fn lay(model: &mut Model, mut corners: [Vec3; 4], color: LinearRgba) {
    if (corners[2] - corners[0]).cross(corners[3] - corners[1]).y < 0.0 {
        corners.reverse();
    }
    model.quad(corners, color);
}
