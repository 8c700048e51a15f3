//! Play over a network: rooms, their server and the link to it, for any game that takes turns.
pub mod wire;

pub mod identity;
pub mod journal;
pub mod link;
pub mod nearby;
pub mod protocol;
pub mod room;
pub mod server;
mod syncer;
pub mod tabletop;
