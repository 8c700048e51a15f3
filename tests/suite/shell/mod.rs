//! The app around the games.

mod benchmark;
mod crashes;
mod menus;
mod saving;
mod seeds;
mod sessions;
mod touch;
mod window;
