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
    /// `None` while a bot plays and once the game is over: then nothing is saved.
    pub slot: Option<Slot>,
    /// `None` when a continued game's level file is gone.
    pub level: Option<Source>,
    pub by_bot: bool,
    pub has_manual_save: bool,
    /// While a level is tried out: the editor, and the body and the slot of its draft.
    pub editor: Option<(&'static dyn Game, String, Option<Slot>)>,
}

impl InPlay {
    /// The button that leaves it.
    pub fn way_out(&self) -> (&'static str, String) {
        match self.editor {
            Some(_) => (icons::PENCIL_SIMPLE, t!("pause-to-editor")),
            None => (icons::HOUSE, t!("pause-leave")),
        }
    }
}
