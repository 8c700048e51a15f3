//! The dungeon in 3D. All of it shows the [`Playback`], which trails the rules.

mod camera;
mod cavern;
mod chalk;
mod figures;
mod flourishes;
mod light;
mod marks;
mod masonry;
mod missiles;
mod playback;
mod relic;
mod scheme;
mod selection;
mod tiles;

use bevy::prelude::*;

pub use self::{
    camera::{SIDE_WIDTH, YAW},
    figures::Token,
    playback::Playback,
    selection::Selection,
    tiles::centre_of,
};
use super::ID;
use crate::{
    base::session::OnOpen,
    client::{AddPlaySystems, Phase},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnOpen(ID),
        (
            playback::open,
            selection::open,
            camera::open,
            cavern::open,
            marks::open,
            missiles::open,
            relic::open,
        )
            .chain(),
    )
    .add_play_systems(
        ID,
        Phase::View,
        (
            playback::advance,
            selection::forget,
            (tiles::build, tiles::settle, tiles::flicker).chain(),
            (figures::enter, figures::pose, figures::topple).chain(),
            (flourishes::begin, flourishes::land, missiles::fly, relic::hover).chain(),
            (marks::redraw, marks::pulse).chain(),
            (camera::follow, cavern::follow, light::shine).chain(),
        ),
    );
}
