//! What the player sees and hears.

mod air;
mod atlas;
mod camera;
mod chips;
mod chunks;
mod column;
mod cracks;
mod daylight;
mod feedback;
mod hands;
mod horizon;
mod lantern;
mod looks;
mod origin;
mod outline;
mod scenery;
mod shadows;
mod sky;
mod surface;
mod tiles;

use bevy::prelude::*;

pub use self::{
    chunks::ChunkViews,
    cracks::Cracks,
    hands::Pickaxe,
    origin::Origin,
    scenery::Air,
    tiles::{TILE, Tile, Tiles},
};
use super::ID;
use crate::{
    base::session::OnOpen,
    client::{AddPlaySystems, Phase},
};

pub(super) fn plugin(app: &mut App) {
    let set_up = (
        origin::set_up,
        lantern::set_up,
        surface::set_up,
        shadows::set_up,
        scenery::set_up,
        air::set_up,
        sky::spawn,
        chunks::set_up,
        camera::set_up,
        hands::spawn,
        outline::spawn,
        cracks::spawn,
        horizon::spawn,
    );
    app.add_plugins(scenery::plugin);
    app.add_systems(OnOpen(ID), set_up.chain().in_set(SetUp)).add_play_systems(
        ID,
        Phase::View,
        (
            (origin::follow, chunks::follow_edits, chunks::stream, camera::follow).chain(),
            (lantern::adapt, shadows::cast, air::update, sky::drift, chunks::hide_beyond_fog)
                .chain(),
            (hands::choose_pickaxe, hands::swing).chain(),
            hands::hold_block,
            (outline::follow, cracks::follow),
            horizon::drift,
            chips::scatter,
            chips::fly,
            chips::collect,
            feedback::sound,
            (feedback::sparkle, feedback::splash),
        ),
    );
}

/// After this, in `OnOpen`, the [`Tiles`] exist.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct SetUp;
