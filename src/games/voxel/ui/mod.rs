//! The controls and what is painted over the world.

mod controls;
mod goal;
mod hotbar;
mod hud;
mod icons;
mod lessons;
mod minimap;
mod notices;
mod pack;
mod recipes;
mod survey;

use bevy::prelude::*;

pub(super) use self::lessons::LESSONS;
use self::pack::OpenPack;
use super::{ID, sim::Mode, view};
use crate::{
    base::session::OnOpen,
    client::{AddPlaySystems, Phase},
};

pub(super) fn plugin(app: &mut App) {
    let is_classic = || resource_exists_and_equals(Mode::Classic);
    app.add_systems(
        OnOpen(ID),
        (
            controls::set_up,
            lessons::set_up,
            hotbar::set_up,
            icons::set_up,
            minimap::set_up,
            goal::set_up,
            pack::set_up,
        )
            .after(view::SetUp),
    )
    .add_play_systems(
        ID,
        Phase::Control,
        (
            controls::look,
            controls::walk,
            controls::fly.run_if(not(is_classic())),
            controls::select,
            controls::use_hands,
            lessons::notice_controls,
        ),
    )
    .add_play_systems(
        ID,
        Phase::View,
        (
            notices::explain,
            notices::list_loot,
            lessons::notice_outcomes,
            lessons::follow_syllabus,
            hotbar::notice_changes,
            goal::notice,
            minimap::follow,
        ),
    )
    .add_play_systems(
        ID,
        Phase::Hud,
        (
            (
                hud::crosshair,
                minimap::paint,
                minimap::paint_whereabouts,
                hud::thumbs,
                hotbar::paint_treasures.run_if(is_classic()),
                goal::paint,
            )
                .chain()
                .run_if(not(resource_exists::<OpenPack>)),
            pack::paint.run_if(resource_exists::<OpenPack>),
            hotbar::paint,
            hud::pickaxe,
            pack::open_and_close.run_if(not(is_classic())),
            goal::celebrate,
        ),
    );
}
