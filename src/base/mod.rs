//! What every game stands on: sessions, the fixed step, chance, content and saves.

pub mod angle;
pub mod camera;
pub mod chance;
pub mod clock;
pub mod content;
pub mod fault;
pub mod game;
pub mod known;
pub mod levels;
mod locate;
mod lock;
pub mod owned;
pub mod physics;
pub mod pictures;
pub mod pose;
pub mod progress;
pub mod rules;
pub mod saves;
pub mod session;
pub mod settings;
pub mod source;
pub mod text;
pub mod worlds;

use bevy::prelude::*;

pub use self::lock::lock;

pub fn plugin(app: &mut App) {
    app.add_plugins((clock::plugin, owned::plugin, pose::plugin, rules::plugin));
}
