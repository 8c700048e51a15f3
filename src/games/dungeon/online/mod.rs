//! Co-op over a network.

mod rules;

pub use self::rules::{Coop, CoopSetup};
