//! How hard a game is.

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Difficulty {
    pub id: String,
    /// Of the monsters, in percent.
    pub health: i32,
    /// Added to the monsters' rolls.
    pub aim: i32,
    /// How long it lasts, in percent.
    pub torch: u32,
    /// What the party starts with.
    pub experience: i32,
}
