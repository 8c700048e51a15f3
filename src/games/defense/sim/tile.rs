//! The kinds of ground, and the signs that a level's rows use for them.

use serde::{Deserialize, Serialize};

use super::{Catalog, Style};
use crate::grid::{Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tile {
    Grass,
    Road,
    Mud,
    Shallows,
    Water,
    Rock,
    Tree,
    Mill,
    Spawn,
    Goal,
}

impl Tile {
    pub const ALL: [Self; 10] = {
        use Tile::*;
        [Grass, Road, Mud, Shallows, Water, Rock, Tree, Mill, Spawn, Goal]
    };

    pub fn sign(self) -> char {
        match self {
            Self::Grass => '.',
            Self::Road => '=',
            Self::Mud => '%',
            Self::Shallows => '~',
            Self::Water => 'W',
            Self::Rock => '#',
            Self::Tree => 'T',
            Self::Mill => 'M',
            Self::Spawn => 'S',
            Self::Goal => 'G',
        }
    }

    pub fn from_sign(sign: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| tile.sign() == sign)
    }

    /// The tiles as a level writes them.
    pub fn rows(tiles: &Grid<Self>) -> Vec<String> {
        let sign = |x: i32, y: i32| tiles.get(Cell::new(x, y)).map(|tile| tile.sign());
        let row = |y: i32| (0..tiles.width()).filter_map(|x| sign(x, y)).collect();
        (0..tiles.height()).map(row).collect()
    }

    /// What it costs to cross, which is also how long that takes; `None` where nobody walks.
    pub fn cost(self, style: Style, catalog: &Catalog) -> Option<u32> {
        let rules = &catalog.rules;
        match self {
            Self::Road | Self::Spawn | Self::Goal => Some(rules.road_cost),
            Self::Grass => (style == Style::Maze).then_some(rules.grass_cost),
            Self::Shallows => Some(rules.shallows_cost),
            Self::Mud => Some(rules.mud_cost),
            Self::Water | Self::Rock | Self::Tree | Self::Mill => None,
        }
    }
}
