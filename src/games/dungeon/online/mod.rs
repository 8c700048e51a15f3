//! Co-op over a network.

mod bots;
#[cfg(feature = "client")]
pub(super) mod lobby;
#[cfg(feature = "client")]
pub mod play;
mod rules;
mod ticket;

pub use self::{
    bots::bot_hero,
    rules::{Coop, CoopSetup},
    ticket::{Place, Ticket, Tickets},
};
