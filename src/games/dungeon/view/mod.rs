//! The dungeon in 3D. All of it shows the [`Playback`], which trails the rules.

mod acts;
mod camera;
mod cavern;
mod chalk;
mod figures;
mod flourishes;
mod light;
mod marks;
mod masonry;
mod pieces;
mod playback;
mod props;
mod relic;
mod scheme;
mod selection;
mod shows;
mod spotlight;
mod stance;
mod tiles;

use bevy::prelude::*;

pub use self::{
    camera::{SIDE_WIDTH, YAW},
    figures::Token,
    playback::Playback,
    selection::Selection,
    shows::Show,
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
            spotlight::open,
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
            (flourishes::begin, flourishes::land, pieces::launch, pieces::fly).chain(),
            (props::place, props::pose, relic::hover, spotlight::follow, spotlight::shade).chain(),
            (marks::redraw, marks::pulse).chain(),
            (camera::follow, cavern::follow, light::shine).chain(),
        ),
    );
}
