//! A tile: four by four squares.

use serde::{Deserialize, Serialize};

use crate::{
    grid::Cell,
    pathing::{Moves, Walker},
};

pub const SIDE: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Square {
    Floor,
    Wall,
    /// The floor square on which the tile's monster appears.
    Spawn,
}

/// Rows from north to south.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout(pub [[Square; SIDE as usize]; SIDE as usize]);

impl Layout {
    /// The first tile. The party comes down the stairs in its north wall.
    pub const ENTRANCE: Self = {
        use Square::{Floor as O, Spawn as S, Wall as X};
        Self([[X, X, X, X], [O, S, O, O], [O, O, O, O], [X, O, O, X]])
    };
    /// Open on all sides, so it fits anywhere: the objective's tile, and the last resort.
    pub const HALL: Self = {
        use Square::{Floor as O, Spawn as S};
        Self([[O, O, O, O], [O, O, S, O], [O, O, O, O], [O, O, O, O]])
    };

    /// Counted from the north-west corner; all beyond the tile is wall.
    pub fn square(&self, at: Cell) -> Square {
        let row = usize::try_from(at.y).ok().and_then(|y| self.0.get(y));
        row.and_then(|row| row.get(usize::try_from(at.x).ok()?)).copied().unwrap_or(Square::Wall)
    }

    pub fn squares(self) -> impl Iterator<Item = (Cell, Square)> {
        (0..SIDE * SIDE)
            .map(|index| Cell::new(index % SIDE, index / SIDE))
            .map(move |at| (at, self.square(at)))
    }

    pub fn floor(self) -> impl Iterator<Item = Cell> {
        self.squares().filter(|(_, square)| *square != Square::Wall).map(|(at, _)| at)
    }

    pub fn spawn(self) -> Cell {
        self.squares()
            .find(|(_, square)| *square == Square::Spawn)
            .map(|(at, _)| at)
            .unwrap_or_default()
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        Self(std::array::from_fn(|y| std::array::from_fn(|x| self.0[SIDE as usize - 1 - x][y])))
    }

    /// Whether every floor square can be reached from the spawn square.
    pub fn is_connected(self) -> bool {
        let walker = Walker {
            moves: Moves::Four,
            cost: |at: Cell| (self.square(at) != Square::Wall).then_some(1),
        };
        walker.reachable(self.spawn(), (SIDE * SIDE) as u32).len() == self.floor().count()
    }
}
