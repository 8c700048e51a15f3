//! What every game stands on.

mod files;
mod saves;
mod text;
mod time_and_chance;
