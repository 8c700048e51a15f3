//! What a game tells the shell about itself.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::base::game::Game;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cards>().add_message::<Learnt>();
}

/// A game's entry in the main menu. Its words are the text keys `GAME-title` and `GAME-tagline`,
/// and its picture is `assets/GAME/card.jpg`.
#[derive(Clone, Copy)]
pub struct Card {
    pub game: &'static dyn Game,
    pub color: Color32,
    /// The text keys of the prompts that teach the game, in order. Each may select on `$device`,
    /// which is `touch` or `desktop`.
    pub lessons: &'static [&'static str],
    /// The pause menu offers Save and Load.
    pub has_manual_saves: bool,
    /// The pause menu offers a new world beside this one, instead of a restart in its place.
    pub keeps_worlds: bool,
}

#[derive(Resource, Default)]
pub struct Cards(Vec<Card>);

impl Cards {
    pub fn all(&self) -> &[Card] {
        &self.0
    }

    pub fn of(&self, game: &dyn Game) -> Option<Card> {
        self.0.iter().copied().find(|card| card.game.id() == game.id())
    }
}

impl Card {
    pub fn register(self, app: &mut App) {
        app.world_mut().resource_mut::<Cards>().0.push(self);
    }
}

/// Sent by a game when the player has done what the prompt with this key asks.
#[derive(Message)]
pub struct Learnt(pub &'static str);

/// A game may own this. While it is set, prompts stay out of sight, as on the opponent's turn,
/// and the results wait, as for a last animation.
#[derive(Resource, Default)]
pub struct Busy(pub bool);
