//! The driver's controls and instruments.

mod directions;
mod driving;
mod lessons;
mod map;
mod news;
mod offers;
mod top_bar;

use bevy::prelude::*;

pub(super) use self::lessons::LESSONS;
use super::ID;
use crate::{
    base::{owned::Own, session::OnOpen},
    client::{AddPlaySystems, Phase},
    t,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnOpen(ID), open)
        .add_play_systems(ID, Phase::Control, driving::read)
        .add_play_systems(
            ID,
            Phase::Hud,
            (
                news::hear,
                lessons::teach,
                news::paint,
                map::paint,
                directions::paint,
                driving::paint,
                top_bar::paint_figures,
                offers::paint,
                top_bar::paint_buttons,
            ),
        );
}

fn open(mut commands: Commands) {
    commands.own(lessons::Tuition::default());
    commands.own(map::MapMode::Near);
    commands.own(news::News::default());
    commands.own(top_bar::RescueOffer::default());
}

/// In steps that a driver can read at a glance.
fn distance_text(metres: f32) -> String {
    match (metres / 10.0).round() as u32 * 10 {
        metres @ ..1000 => t!("truck-metres", metres = metres),
        _ => t!("truck-kilometres", kilometres = format!("{:.1}", metres / 1000.0)),
    }
}
