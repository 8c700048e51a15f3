//! Everything around the games: the main menu, pause, results, settings, and saving.

mod about;
mod autosave;
mod dialog;
mod game_panel;
mod in_play;
mod lessons;
mod loading;
mod lobby;
mod menu;
mod overlay;
mod panels;
mod pause;
mod preferences;
mod requests;
mod results;
mod seed;
mod settings;
mod troubles;
mod worlds;

use bevy::prelude::*;

use crate::{
    base::session::Session,
    client::{Phase, Records, Request, display::Loading},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        troubles::plugin,
        seed::plugin,
        preferences::plugin,
        panels::plugin,
        requests::plugin,
        autosave::plugin,
        menu::plugin,
        results::plugin,
        worlds::plugin,
    ));
    let in_menu = not(resource_exists::<Session>);
    app.add_systems(
        Update,
        (
            lobby::follow,
            menu::paint.run_if(in_menu),
            (lessons::learn, lessons::paint, pause::paint_button)
                .chain()
                .run_if(resource_exists::<Session>),
            panels::paint,
            loading::paint.run_if(resource_exists::<Loading>),
            overlay::paint,
        )
            .chain()
            .in_set(Phase::Shell),
    );
}
