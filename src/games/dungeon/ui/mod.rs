//! The HUD and the controls. Like the view, they show the [`Playback`](super::view::Playback).

mod actions;
pub(super) mod attributes;
mod banner;
mod cards;
mod controls;
mod details;
mod die;
mod hazard;
mod log;
mod orders;
mod pointing;
mod sheet;
mod status;
mod tags;
mod throw;
pub(super) mod wording;

use bevy::prelude::*;

pub use self::log::log_line;
use super::{Dungeon, ID, view::SIDE_WIDTH};
use crate::{
    base::session::OnOpen,
    client::{
        AddPlaySystems, Phase,
        card::Card,
        ui::{Style, theme},
    },
};

/// The height of the row of buttons along the bottom.
const BAR_HEIGHT: f32 = 62.0;
const SMALL: Style = Style::LABEL.size(theme::SMALLEST_TEXT);

pub(super) fn plugin(app: &mut App) {
    Card::new(&Dungeon, theme::PURPLE, &orders::LESSONS).register(app);
    app.add_systems(OnOpen(ID), (actions::open, cards::open, throw::open, banner::open))
        .add_play_systems(
            ID,
            Phase::Control,
            (
                cards::close_on_back,
                (
                    controls::close_on_back,
                    controls::point,
                    controls::steer,
                    controls::pan,
                    controls::show_picked,
                )
                    .chain()
                    .run_if(cards::none_is_open),
            ),
        )
        .add_play_systems(
            ID,
            Phase::Hud,
            (
                orders::hear_back,
                tags::paint,
                cards::deal,
                (
                    log::paint,
                    status::paint,
                    actions::paint,
                    throw::paint,
                    details::paint,
                    hazard::paint,
                )
                    .chain()
                    .run_if(cards::none_is_open),
                banner::paint,
                cards::paint,
            ),
        );
}
