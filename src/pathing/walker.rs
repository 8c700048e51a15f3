//! Searches for one walker: its cheapest route, and where it can get to.

use pathfinding::prelude::{astar, dijkstra_reach};
use serde::{Deserialize, Serialize};

use crate::grid::Cell;

/// The length of a step. Whole numbers keep routes the same on every device, and the ratio of
/// these two is within a ten-millionth of √2.
pub const STRAIGHT: u64 = 2378;
pub const DIAGONAL: u64 = 3363;

/// The directions that a walker may step in. None of them cuts the corner of a blocked cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moves {
    Four,
    Eight,
    /// Eight directions, where a diagonal step costs the same as a straight one.
    King,
}

impl Moves {
    fn diagonal(self) -> Option<u64> {
        match self {
            Self::Four => None,
            Self::Eight => Some(DIAGONAL),
            Self::King => Some(STRAIGHT),
        }
    }

    /// The length of the shortest way over open ground.
    fn least_length(self, from: Cell, to: Cell) -> u64 {
        let (across, down) = (u64::from(from.x.abs_diff(to.x)), u64::from(from.y.abs_diff(to.y)));
        across.min(down) * self.diagonal().unwrap_or(2 * STRAIGHT)
            + across.abs_diff(down) * STRAIGHT
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// From the start to the goal, both included.
    pub cells: Vec<Cell>,
    /// Each step's length times the cost of the cell that it enters.
    pub cost: u64,
}

pub struct Walker<F> {
    pub moves: Moves,
    /// The cost of entering a cell, at least 1. `None` where it is blocked, which must hold for
    /// all but a finite area.
    pub cost: F,
}

impl<F: Fn(Cell) -> Option<u32>> Walker<F> {
    /// The cheapest route, by A*. The start itself may be blocked, as by the walker's own body.
    pub fn route(&self, from: Cell, to: Cell) -> Option<Route> {
        let estimate = |cell: &Cell| self.moves.least_length(*cell, to);
        let (cells, cost) = astar(&from, |cell| self.steps(*cell), estimate, |cell| *cell == to)?;
        Some(Route { cells, cost })
    }

    /// Every cell within `budget` straight steps of cost 1, cheapest first, with its cost.
    pub fn reachable(&self, from: Cell, budget: u32) -> Vec<(Cell, u64)> {
        dijkstra_reach(&from, |cell| self.steps(*cell))
            .take_while(|reached| reached.total_cost <= u64::from(budget) * STRAIGHT)
            .map(|reached| (reached.node, reached.total_cost))
            .collect()
    }

    fn steps(&self, from: Cell) -> impl Iterator<Item = (Cell, u64)> + use<'_, F> {
        self.neighbours(from).map(|(to, length, cost)| (to, length * u64::from(cost)))
    }

    /// The open cells one step away, each with the step's length and the cell's cost.
    pub(super) fn neighbours(
        &self,
        from: Cell,
    ) -> impl Iterator<Item = (Cell, u64, u32)> + use<'_, F> {
        let is_open = move |step: Cell| (self.cost)(from + step).is_some();
        let straight = Cell::SIDES.into_iter().map(|step| (step, STRAIGHT));
        let diagonal = Cell::CORNERS.into_iter().filter_map(move |step| {
            let length = self.moves.diagonal()?;
            (is_open(Cell::new(step.x, 0)) && is_open(Cell::new(0, step.y)))
                .then_some((step, length))
        });
        straight.chain(diagonal).filter_map(move |(step, length)| {
            Some((from + step, length, (self.cost)(from + step)?))
        })
    }
}
