//! All tests, in one binary: each further one would link the engine again.

mod ar;
mod base;
mod cli;
#[cfg(feature = "client")]
mod client;
mod damaged_saves;
mod every_game;
mod games;
#[cfg(feature = "client")]
mod monkey;
mod net;
mod old_saves;
mod pathing;
#[cfg(feature = "client")]
mod shell;
mod support;
