//! What every game draws, sounds and listens with.

pub mod audio;
pub mod camera;
pub mod card;
pub mod display;
pub mod effects;
pub mod engine;
pub mod lifecycle;
pub mod models;
mod options;
pub mod paint;
mod phase;
pub mod play;
mod records;
mod request;
pub mod script;
pub mod tasks;
pub mod tilt;
pub mod touch;
pub mod ui;

use bevy::prelude::*;

pub use self::{
    options::Options,
    phase::{AddPlaySystems, Phase},
    records::Records,
    request::Request,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        phase::plugin,
        records::plugin,
        card::plugin,
        play::plugin,
        lifecycle::plugin,
        display::plugin,
        touch::plugin,
        tilt::plugin,
        ui::plugin,
        camera::plugin,
        paint::plugin,
        models::plugin,
        effects::plugin,
        audio::plugin,
        script::plugin,
    ));
}
