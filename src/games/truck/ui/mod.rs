//! The driver's controls and instruments.

mod chart;
mod directions;
mod driving;
mod gauges;
mod legend;
mod lessons;
mod map;
mod messages;
mod news;
mod panel;
mod rescue;
mod start_lights;
mod steering;
mod top_bar;

use bevy::prelude::*;

pub(super) use self::{
    lessons::{LESSONS, prompt_room},
    rescue::RESCUE,
};
use super::{ID, sim::Catalog};
use crate::{
    base::{owned::Own, session::OnOpen},
    client::{
        AddPlaySystems, Phase,
        lifecycle::Back,
        models::Palette,
        play::Syllabus,
        ui::{Color32, Rect, ToastLine, theme},
    },
    t,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnOpen(ID), open)
        .add_play_systems(ID, Phase::Control, (driving::read, close_on_back))
        .add_play_systems(ID, Phase::View, panel::let_results_through)
        .add_play_systems(
            ID,
            Phase::Hud,
            (
                panel::follow,
                messages::place,
                news::hear,
                // Its message would hide the first prompt for the whole countdown.
                news::follow_stops.run_if(lessons::can_drive),
                lessons::teach,
                news::paint,
                map::paint,
                directions::paint,
                directions::paint_way_to_fuel,
                start_lights::paint,
                steering::paint,
                driving::paint,
                gauges::paint,
                panel::paint,
                top_bar::paint_buttons,
                (rescue::paint, rescue::advise_the_stuck).chain(),
            ),
        );
}

fn open(mut commands: Commands) {
    commands.own(lessons::Tuition::default());
    commands.own(map::MapMode::Near);
    commands.own(news::News::default());
    commands.own(panel::SidePanel::default());
    commands.own(rescue::RescueOffer::default());
    commands.own(start_lights::StartLights::OFF);
    commands.own(Syllabus(LESSONS));
    commands.own(ToastLine(Rect::ZERO));
}

/// Back declines an offer or folds the whole map before it pauses the game.
fn close_on_back(
    mut back: ResMut<Back>,
    (mut offer, mut side): (ResMut<rescue::RescueOffer>, ResMut<panel::SidePanel>),
    mut map: ResMut<map::MapMode>,
) {
    if offer.is_open() && back.take() {
        *offer = default();
    } else if side.asked.is_some() && back.take() {
        side.asked = None;
    } else if *map == map::MapMode::Whole && back.take() {
        *map = map::MapMode::Near;
    }
}

/// In steps that a driver can read at a glance.
fn distance_text(metres: f32) -> String {
    match (metres / 10.0).round() as u32 * 10 {
        metres @ ..1000 => t!("truck-metres", metres = metres),
        _ => t!("truck-kilometres", kilometres = format!("{:.1}", metres / 1000.0)),
    }
}

fn tonnes_text(kilograms: f32) -> String {
    let decimals = usize::from(kilograms < 9950.0);
    format!("{:.decimals$}", kilograms / 1000.0)
}

fn firm_color(id: &str, catalog: &Catalog, palette: &Palette) -> Color32 {
    let firm = catalog.terms.firms.iter().find(|firm| firm.id == id);
    firm.map_or(theme::MUTED, |firm| theme::from_scene(palette.color(&firm.color)))
}
