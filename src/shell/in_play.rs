//! What the shell knows of the open game.

use bevy::prelude::*;

use crate::{
    base::{game::Game, saves::Slot, source::Source},
    client::{card::Card, ui::icons},
    t,
};

#[derive(Resource, Clone)]
pub struct InPlay {
    pub card: Card,
    /// The world's name, or else the level's.
    pub title: String,
    /// `None` while a bot plays, in a remote game and once the game is over: then nothing is saved.
    pub slot: Option<Slot>,
    /// `None` when a continued game's level file is gone.
    pub level: Option<Source>,
    pub purpose: Purpose,
    pub has_manual_save: bool,
}

#[derive(Clone)]
pub enum Purpose {
    Play,
    WatchBot,
    /// The rules run on another machine.
    Remote,
    /// A level is tried out from its editor, whose draft waits here.
    TryOut {
        editor: &'static dyn Game,
        draft: String,
        slot: Option<Slot>,
    },
}

impl InPlay {
    pub fn by_bot(&self) -> bool {
        matches!(self.purpose, Purpose::WatchBot)
    }

    pub fn is_remote(&self) -> bool {
        matches!(self.purpose, Purpose::Remote)
    }

    /// The button that leaves it.
    pub fn way_out(&self) -> (&'static str, String) {
        match self.purpose {
            Purpose::TryOut { .. } => (icons::PENCIL_SIMPLE, t!("pause-to-editor")),
            _ => (icons::HOUSE, t!("pause-leave")),
        }
    }
}
