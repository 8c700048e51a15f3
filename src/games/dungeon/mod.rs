//! Dungeon Tactics: heroes, a dungeon that unfolds tile by tile, and a twenty-sided die.

mod bot;
#[cfg(feature = "client")]
mod busiest;
#[cfg(feature = "client")]
mod camp;
pub mod online;
mod roster;
mod rules;
pub mod sim;
#[cfg(feature = "client")]
mod ui;
#[cfg(feature = "client")]
pub mod view;

#[cfg(feature = "client")]
pub use self::ui::log_line;
pub use self::{
    bot::Player,
    roster::Roster,
    rules::{Dungeon, Public},
};
use super::Entry;

const ID: &str = "dungeon";

pub const ENTRY: Entry = Entry {
    rules: &Dungeon,
    #[cfg(feature = "client")]
    client,
};

#[cfg(feature = "client")]
fn client(app: &mut bevy::app::App) {
    app.add_plugins((view::plugin, ui::plugin, camp::plugin, online::play::plugin));
}
