//! What a bot brings to a room.

use crate::games::dungeon::{bot::Player, sim::Hero};

/// Seeds in a row give each class in turn.
pub fn bot_hero(seed: u64) -> Option<Hero> {
    Player::new("good", seed).hero()
}
