//! The rules and the controls of each game.
