//! Co-op over a network.

mod bots;
#[cfg(feature = "client")]
pub mod play;
mod rules;

pub use self::bots::bot_hero;
pub use self::rules::{Coop, CoopSetup};
