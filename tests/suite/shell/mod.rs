//! The app around the games.

mod benchmark;
mod crashes;
mod menus;
mod saving;
mod seeds;
mod sessions;
mod suspension;
mod touch;
mod window;
