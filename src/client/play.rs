//! What an open game and the shell tell each other during play.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Learnt>();
}

/// Sent by a game when the player has done what the prompt with this key asks.
#[derive(Message)]
pub struct Learnt(pub &'static str);

/// A game whose modes differ may own this: those of its card's lessons that the open mode teaches.
#[derive(Resource)]
pub struct Syllabus(pub &'static [&'static str]);

/// The control that the shell announces while it shows a lesson.
pub const PROMPT: &str = "prompt";

/// A game may own this. While it is set, prompts stay out of sight, as on the opponent's turn,
/// and the results wait, as for a last animation.
#[derive(Resource, Default)]
pub struct Busy(pub bool);

/// Owned by a game that runs on another machine. It goes on under a menu, and is neither saved,
/// restarted nor abandoned from here.
#[derive(Resource, Clone)]
pub struct Remote {
    /// How the game stands, as the pause menu's title.
    pub headline: String,
    /// What becomes of the others meanwhile.
    pub note: String,
    /// What others join it by.
    pub code: String,
    /// Asked before the seat is given up.
    pub question: String,
    pub next_game: NextGame,
    /// Tells the others, if need be, that the player goes to the main menu.
    pub step_out: fn(&mut World),
    /// Gives the seat up for good. The shell then closes the game.
    pub give_up: fn(&mut World),
}

/// Whether the same company can play again, once its game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextGame {
    Possible,
    /// Another of its players waits for it.
    Awaited,
    /// Its room is gone.
    Impossible,
}
