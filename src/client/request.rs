//! What menus and games ask the shell to do. It happens at the start of the next frame.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::base::{
    fault::Fault, game::Game, rules::Setup, saves::Slot, session::Origin, source::Source,
};

#[derive(Message, Clone)]
pub enum Request {
    Begin {
        game: &'static dyn Game,
        level: Source,
        setup: Setup,
        by_bot: bool,
    },
    Continue {
        game: &'static dyn Game,
        slot: Slot,
    },
    /// Opens a game that runs on another machine. `sit` fills the world, and owns a
    /// [`Remote`](super::play::Remote).
    Join {
        game: &'static dyn Game,
        origin: Origin,
        sit: fn(&mut World) -> Result<(), Fault>,
    },
    /// Leaves a remote game for good.
    GiveUp,
    /// From an editor: plays a level without saving or recording anything. Leaving it returns
    /// to the editor.
    TryOut {
        game: &'static dyn Game,
        level: Source,
    },
    /// Opens the camera, where the board in view chooses the level.
    PlayInAr {
        game: &'static dyn Game,
        setup: Setup,
    },
    /// Shows another level on the board, before play has started.
    Preview(Source),
    /// Starts the level that is on show.
    Start,
    /// Moves the open game onto the table, or back to the plain view.
    ShowInAr(bool),
    /// Begins the open game's level anew, with a new seed. From a remote game, opens the way to another.
    Again,
    /// Ends the open game as lost.
    Abandon,
    Save,
    Load,
    /// Deletes a game in play.
    Discard(Slot),
    RenameWorld {
        game: &'static dyn Game,
        slot: Slot,
        name: String,
    },
    ExportWorld {
        game: &'static dyn Game,
        slot: Slot,
    },
    /// Adds the world in this file to those of its game.
    ImportWorld(PathBuf),
    /// Deletes the file of one of the player's own levels.
    DeleteLevel(PathBuf),
    /// Has the menu read the saves anew.
    Restock,
    /// Back to the main menu.
    Leave,
    /// Asks first while something cannot be saved.
    Exit,
    ExitUnsaved,
}

impl Request {
    /// Begins a level for the player, with a new seed in place of the setup's own.
    pub fn begin(game: &'static dyn Game, level: Source, setup: &Setup) -> Self {
        Self::Begin { game, level, setup: setup.reseeded(), by_bot: false }
    }
}
