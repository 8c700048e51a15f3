//! The app around the games.

mod menus;
mod saving;
mod seeds;
mod sessions;
mod touch;
mod window;
