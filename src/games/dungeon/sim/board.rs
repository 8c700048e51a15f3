//! The tiles laid so far. A `slot` is a tile's place, counted in tiles; a `cell` is a square's.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Layout, SIDE, Square};
use crate::{
    grid::Cell,
    pathing::{Moves, STRAIGHT, Walker},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Board(BTreeMap<Cell, Layout>);

/// A floor square on a tile's edge, with nothing yet on one side of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub cell: Cell,
    pub side: Cell,
}

impl Opening {
    pub fn slot_beyond(self) -> Cell {
        Board::slot_of(self.cell + self.side)
    }
}

impl Board {
    pub fn slot_of(cell: Cell) -> Cell {
        Cell::new(cell.x.div_euclid(SIDE), cell.y.div_euclid(SIDE))
    }

    /// The north-west square.
    pub fn corner_of(slot: Cell) -> Cell {
        Cell::new(slot.x * SIDE, slot.y * SIDE)
    }

    pub(super) fn within_tile(cell: Cell) -> Cell {
        Cell::new(cell.x.rem_euclid(SIDE), cell.y.rem_euclid(SIDE))
    }

    pub(super) fn lay(&mut self, slot: Cell, layout: Layout) {
        self.0.insert(slot, layout);
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Layout)> {
        self.0.iter().map(|(slot, layout)| (*slot, *layout))
    }

    pub fn has_tile(&self, slot: Cell) -> bool {
        self.0.contains_key(&slot)
    }

    pub(super) fn spawn_of(&self, slot: Cell) -> Option<Cell> {
        self.0.get(&slot).map(|layout| Self::corner_of(slot) + layout.spawn())
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        self.0
            .get(&Self::slot_of(cell))
            .is_some_and(|layout| layout.square(Self::within_tile(cell)) != Square::Wall)
    }

    pub fn floor(&self) -> impl Iterator<Item = Cell> {
        self.tiles()
            .flat_map(|(slot, layout)| layout.floor().map(move |at| Self::corner_of(slot) + at))
    }

    pub fn openings_at(&self, cell: Cell) -> impl Iterator<Item = Opening> {
        Cell::SIDES
            .into_iter()
            .map(move |side| Opening { cell, side })
            .filter(|opening| !self.has_tile(opening.slot_beyond()))
    }

    pub fn is_on_open_edge(&self, cell: Cell) -> bool {
        self.openings_at(cell).next().is_some()
    }

    pub fn openings(&self) -> impl Iterator<Item = Opening> {
        self.floor().flat_map(|cell| self.openings_at(cell))
    }

    /// Walks the floor as if nobody stood on it.
    pub fn walker(&self) -> Walker<impl Fn(Cell) -> Option<u32>> {
        Walker { moves: Moves::King, cost: |cell: Cell| self.is_floor(cell).then_some(1) }
    }

    /// The steps from `from` to every floor square, whoever stands in the way.
    pub fn steps_from(&self, from: Cell) -> BTreeMap<Cell, u32> {
        self.walker()
            .reachable(from, u32::MAX)
            .into_iter()
            .map(|(cell, cost)| (cell, (cost / STRAIGHT) as u32))
            .collect()
    }

    /// Whether a straight line between two squares stays on the floor. A line that grazes a
    /// corner passes, and the answer is the same from both ends.
    pub fn is_in_sight(&self, from: Cell, to: Cell) -> bool {
        let steps = from.steps_to(to) as i32;
        (1..steps).all(|step| {
            let nearest = |from: i32, to: i32, half: i32| {
                from + (2 * (to - from) * step + half).div_euclid(2 * steps)
            };
            [steps, steps - 1].into_iter().any(|half| {
                self.is_floor(Cell::new(nearest(from.x, to.x, half), nearest(from.y, to.y, half)))
            })
        })
    }

    /// For each empty slot from which empty slots lead to `goal`, how many tiles that takes.
    pub(super) fn tiles_to(&self, goal: Cell) -> BTreeMap<Cell, u32> {
        let widen = |(least, most): (Cell, Cell), slot: &Cell| {
            (
                Cell::new(least.x.min(slot.x - 1), least.y.min(slot.y - 1)),
                Cell::new(most.x.max(slot.x + 1), most.y.max(slot.y + 1)),
            )
        };
        let (least, most) = self.0.keys().chain([&goal]).fold((goal, goal), widen);
        let is_empty = |slot: Cell| {
            (least.x..=most.x).contains(&slot.x)
                && (least.y..=most.y).contains(&slot.y)
                && !self.has_tile(slot)
        };
        let walker = Walker { moves: Moves::Four, cost: |slot: Cell| is_empty(slot).then_some(1) };
        walker
            .reachable(goal, u32::MAX)
            .into_iter()
            .map(|(slot, cost)| (slot, (cost / STRAIGHT) as u32))
            .collect()
    }

    /// Whether `goal` is laid, or exploring can still get there.
    pub fn leads_to(&self, goal: Cell) -> bool {
        let tiles = self.tiles_to(goal);
        self.has_tile(goal)
            || self.openings().any(|opening| tiles.contains_key(&opening.slot_beyond()))
    }
}
