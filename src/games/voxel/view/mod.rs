//! What the player sees and hears.

mod atlas;
mod camera;
mod chips;
mod chunks;
mod feedback;
mod hands;
mod horizon;
mod lantern;
mod origin;
mod outline;
mod sheet;
mod surface;
mod tiles;

use bevy::prelude::*;

pub use self::{
    chunks::ChunkViews,
    origin::Origin,
    tiles::{TILE, Tile, Tiles},
};
use super::{ID, mesher::TOWARD_SUN};
use crate::{
    base::session::OnOpen,
    client::{AddPlaySystems, Phase, paint::Mood},
};

pub(super) fn plugin(app: &mut App) {
    let set_up = (
        origin::set_up,
        lantern::set_up,
        surface::set_up,
        chunks::set_up,
        camera::set_up,
        hands::spawn,
        outline::spawn,
        horizon::spawn,
    );
    app.add_systems(OnOpen(ID), set_up.chain().in_set(SetUp)).add_play_systems(
        ID,
        Phase::View,
        (
            origin::follow,
            chunks::follow_edits,
            chunks::mesh_in_background,
            camera::follow,
            hands::swing,
            hands::hold_block,
            outline::follow,
            horizon::drift,
            chips::scatter,
            chips::fly,
            chips::collect,
            lantern::shine,
            feedback::sound,
            feedback::sparkle,
        ),
    );
}

/// After this, in `OnOpen`, the [`Tiles`] exist.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct SetUp;

/// A clear afternoon, in a light sea haze.
fn afternoon() -> Mood {
    let horizon = Srgba::rgb_u8(0xbf, 0xe3, 0xf8).into();
    Mood {
        toward_sun: TOWARD_SUN.as_vec3().normalize(),
        sunlight: LinearRgba::rgb(0.74, 0.62, 0.42),
        sky_light: LinearRgba::rgb(0.50, 0.57, 0.72),
        ground_light: LinearRgba::rgb(0.60, 0.56, 0.54),
        zenith: Srgba::rgb_u8(0x2f, 0x84, 0xe4).into(),
        horizon,
        nadir: horizon,
        fog: 35.0..380.0,
        lamps: Vec::new(),
    }
}
