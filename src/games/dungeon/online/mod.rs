//! Co-op over a network.

mod bots;
mod rules;

pub use self::bots::bot_hero;
pub use self::rules::{Coop, CoopSetup};
