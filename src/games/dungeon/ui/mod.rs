//! The HUD and the controls. Like the view, they show the [`Playback`](super::view::Playback).

mod actions;
pub(super) mod attributes;
mod banner;
mod cards;
mod company;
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
mod twins;
pub(super) mod wording;

use bevy::prelude::*;

pub use self::log::log_line;
use super::{Dungeon, ID, online::play::Company, view::SIDE_WIDTH};
use crate::{
    base::session::OnOpen,
    client::{
        AddPlaySystems, Phase,
        card::Card,
        display::paint_stage,
        effects::paint_captions,
        ui::{Style, theme},
    },
};

/// The height of the row of buttons along the bottom.
const BAR_HEIGHT: f32 = 62.0;
const SMALL: Style = Style::LABEL.size(theme::SMALLEST_TEXT);

pub(super) fn plugin(app: &mut App) {
    let card = Card::new(&Dungeon, theme::PURPLE, &orders::LESSONS);
    Card {
        together: Some(super::online::lobby::TOGETHER),
        busiest: Some(super::busiest::SCENE),
        ..card
    }
    .register(app);
    app.add_systems(
        OnOpen(ID),
        (actions::open, cards::open, throw::open, banner::open, company::open),
    )
    .add_play_systems(
        ID,
        Phase::Control,
        (
            cards::close_on_back,
            (
                company::close_on_back,
                controls::close_on_back,
                controls::point.run_if(not(company::is_pointing)),
                company::point.run_if(company::is_pointing),
                controls::steer,
                controls::pan,
                controls::show_picked,
            )
                .chain()
                .run_if(cards::none_is_open),
        ),
    )
    .add_play_systems(ID, Phase::Stage, tags::paint.after(paint_stage).before(paint_captions))
    .add_play_systems(
        ID,
        Phase::Hud,
        (
            orders::hear_back,
            cards::deal,
            company::follow().run_if(resource_exists::<Company>),
            (
                log::paint,
                status::paint,
                actions::paint,
                throw::paint,
                details::paint,
                hazard::paint,
                company::paint().run_if(resource_exists::<Company>),
            )
                .chain()
                .run_if(cards::none_is_open),
            banner::paint,
            cards::paint,
            company::paint_on_top().run_if(resource_exists::<Company>),
        ),
    );
}
