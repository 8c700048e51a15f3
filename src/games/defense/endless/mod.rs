//! The maps and the waves of endless games, which all come from the seed.

use super::sim::{Catalog, Endless, EnemyKind, Group, Look, Style, Tile, Wave};
use crate::{base::chance::Chance, grid::Grid};

/// Every spawn has a route to the goal, in four directions too.
pub fn map(seed: u64, endless: Endless, _: Style) -> (Look, Grid<Tile>) {
    let mut chance = Chance::new(seed, "map");
    let (width, height) = endless.size();
    let road = chance.between(1, height - 2);
    let tiles = Grid::from_fn(width, height, |cell| match (cell.x, cell.y == road) {
        (0, true) => Tile::Spawn,
        (x, true) if x == width - 1 => Tile::Goal,
        (_, true) => Tile::Road,
        _ if chance.percent(8) => Tile::Tree,
        _ => Tile::Grass,
    });
    (chance.pick(&Look::ALL).copied().unwrap_or_default(), tiles)
}

/// `number` counts from 1.
pub fn wave(seed: u64, number: usize, _: Endless, _spawns: usize) -> Wave {
    let mut chance = Chance::new(seed, &format!("wave {number}"));
    let kinds = Catalog::get().into_iter().flat_map(Catalog::enemies);
    let kinds: Vec<EnemyKind> = kinds.filter(|kind| !kind.boss).take(number).collect();
    let group = |&enemy: &EnemyKind| Group { enemy, count: 10, gap: 900, wait: 0, spawn: None };
    let health = (number as u32).saturating_pow(2).saturating_mul(5).saturating_add(95);
    Wave { health, groups: chance.pick(&kinds).map(group).into_iter().collect() }
}
