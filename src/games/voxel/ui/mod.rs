//! The controls and what is painted over the world.

mod controls;
mod hotbar;
mod hud;
mod icons;
mod minimap;
mod prompts;

use bevy::prelude::*;

pub(super) use self::prompts::LESSONS;
use super::{ID, view};
use crate::{
    base::session::OnOpen,
    client::{AddPlaySystems, Phase},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnOpen(ID),
        (controls::set_up, prompts::set_up, hotbar::set_up, icons::set_up, minimap::set_up)
            .after(view::SetUp),
    )
    .add_play_systems(
        ID,
        Phase::Control,
        (
            controls::look,
            controls::walk,
            controls::select,
            controls::use_hands,
            prompts::notice_controls,
        ),
    )
    .add_play_systems(ID, Phase::View, (prompts::answer, hotbar::notice_changes))
    .add_play_systems(
        ID,
        Phase::Hud,
        (hud::crosshair, minimap::paint, hud::thumbs, hotbar::paint, hotbar::paint_treasures),
    );
}
