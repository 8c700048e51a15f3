//! The maps and the waves of endless games, which all come from the seed.

mod land;
mod waves;

pub use self::waves::wave;
use super::sim::{Endless, Look, Tile};
use crate::{base::chance::Chance, grid::Grid};

/// A road joins every spawn to the goal in four directions, so the map suits either style.
pub fn map(seed: u64, endless: Endless) -> (Look, Grid<Tile>) {
    let mut chance = Chance::new(seed, &format!("endless map {}", endless.density));
    let look = chance.pick(&Look::ALL).copied().unwrap_or_default();
    (look, land::tiles(&mut chance, endless.size(), look))
}
