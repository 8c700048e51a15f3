//! The app around the games.

mod menus;
mod saving;
mod sessions;
mod touch;
mod window;
