//! The games. Another one is a folder here and a line in [`ALL`].

pub mod defense;
pub mod duel;
pub mod dungeon;
mod headless;
pub mod truck;
pub mod voxel;

pub use self::headless::Headless;
use crate::base::game::Game;

pub struct Entry {
    pub rules: &'static dyn Game,
    /// Adds the game's card in the menu, its view and its controls.
    #[cfg(feature = "client")]
    pub client: fn(&mut bevy::app::App),
}

/// In the order of the main menu.
pub const ALL: &[Entry] =
    &[defense::ENTRY, dungeon::ENTRY, duel::ENTRY, voxel::ENTRY, truck::ENTRY];

pub fn all() -> impl Iterator<Item = &'static dyn Game> {
    ALL.iter().map(|entry| entry.rules)
}

/// All that can be open, and so can have a save.
pub fn with_editors() -> impl Iterator<Item = &'static dyn Game> {
    all().chain(all().filter_map(|game| game.editor()))
}

pub fn find(id: &str) -> Option<&'static dyn Game> {
    all().find(|game| game.id() == id)
}

#[cfg(feature = "client")]
pub fn plugin(app: &mut bevy::app::App) {
    with_editors().for_each(|game| game.add_to(app));
    for entry in ALL {
        (entry.client)(app);
    }
}
