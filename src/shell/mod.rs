//! Everything around the games: the main menu, pause, results, settings, and saving.

mod about;
mod autosave;
pub mod benchmark;
mod choosing;
pub mod crash;
mod dialog;
mod ending;
mod game_panel;
mod in_play;
mod lessons;
mod loading;
mod lobby;
mod memory;
mod menu;
mod overlay;
mod panels;
mod pause;
mod preferences;
mod requests;
mod results;
mod seed;
mod settings;
mod studio;
mod together;
mod troubles;
mod worlds;

use bevy::prelude::*;

use crate::{
    ar::table::{self, Choosing},
    base::session::Session,
    client::{Phase, Records, Request, camera::Passthrough, display::Loading},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        troubles::plugin,
        seed::plugin,
        preferences::plugin,
        panels::plugin,
        requests::plugin,
        autosave::plugin,
        memory::plugin,
        crash::plugin,
        menu::plugin,
        ending::plugin,
        worlds::plugin,
        studio::plugin,
        benchmark::plugin,
    ));
    let in_menu = not(resource_exists::<Session>);
    app.add_systems(
        Update,
        (
            lobby::follow,
            menu::paint.run_if(in_menu),
            (
                lessons::learn,
                lessons::paint,
                table::paint.run_if(|panels: Res<panels::Panels>| panels.top().is_none()),
                pause::paint_button
                    .run_if(not(resource_exists::<Choosing>))
                    .run_if(not(resource_exists::<benchmark::Run>)),
            )
                .chain()
                .run_if(resource_exists::<Session>),
            panels::paint,
            loading::paint
                .run_if(resource_exists::<Loading>)
                .run_if(not(resource_exists::<Passthrough>)),
            benchmark::paint_progress,
            overlay::paint.run_if(not(resource_exists::<benchmark::Run>)),
        )
            .chain()
            .in_set(Phase::Shell),
    );
}
