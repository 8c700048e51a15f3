//! What the shell knows of the open game.

use bevy::prelude::*;

use crate::{
    base::{saves::Slot, source::Source},
    client::card::Card,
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
}
