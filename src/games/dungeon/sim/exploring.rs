//! New tiles, and what is found on them.

use std::iter::successors;

use super::{Adventure, Board, Layout, Opening, Outcome, Square};
use crate::grid::Cell;

/// The share of tiles that hold a chest, in percent.
const CHESTS: i32 = 30;

impl Adventure {
    pub(super) fn explore(&mut self) {
        let Some(opening) = self.table.active().and_then(|hero| self.table.opening_at(hero.cell))
        else {
            return;
        };
        let spawn = self.lay_tile(opening);
        if opening.slot_beyond() == self.table.quest.lair {
            return self.furnish_lair(spawn);
        }
        self.draw_monster(spawn);
        if self.fate.percent(CHESTS) {
            let board = &self.table.board;
            // Away from the open edges, or fetching it would force the next tile on its finder.
            let is_fit = |cell: &Cell| {
                Board::slot_of(*cell) == opening.slot_beyond()
                    && *cell != spawn
                    && !board.is_on_open_edge(*cell)
            };
            let inner: Vec<Cell> = board.floor().filter(is_fit).collect();
            if let Some(&cell) = self.fate.pick(&inner) {
                self.emit(Outcome::ChestFound(cell));
            }
        }
    }

    /// For the benchmark: lays tiles around the entrance until there are this many, with a monster
    /// on each until there are enough of those.
    pub fn spread_out(&mut self, tiles: usize, monsters: usize) {
        for _ in self.table.board.tiles().count()..tiles {
            let distance = |opening: &Opening| {
                let slot = opening.slot_beyond();
                slot.x.pow(2) + slot.y.pow(2)
            };
            let Some(opening) = self.table.board.openings().min_by_key(distance) else { return };
            let spawn = self.lay_tile(opening);
            if self.table.monsters().count() < monsters {
                self.draw_monster(spawn);
            }
        }
    }

    /// Returns the new tile's spawn square.
    pub(super) fn lay_tile(&mut self, opening: Opening) -> Cell {
        let slot = opening.slot_beyond();
        let drawn = if slot == self.table.quest.lair { None } else { self.draw_tile(opening) };
        let layout = drawn.unwrap_or(Layout::HALL);
        self.emit(Outcome::TileLaid { slot, layout });
        Board::corner_of(slot) + layout.spawn()
    }

    /// The next tile that can be turned so that it meets the opening and leaves a way to the lair.
    fn draw_tile(&mut self, opening: Opening) -> Option<Layout> {
        let (slot, entry) =
            (opening.slot_beyond(), Board::within_tile(opening.cell + opening.side));
        for _ in 0..self.tiles.size() {
            let mut turnings: Vec<Layout> =
                successors(self.tiles.draw(&mut self.fate), |layout| Some(layout.turned()))
                    .take(4)
                    .collect();
            self.fate.shuffle(&mut turnings);
            let fits = |layout: &Layout| {
                let mut board = self.table.board.clone();
                board.lay(slot, *layout);
                layout.square(entry) != Square::Wall && board.leads_to(self.table.quest.lair)
            };
            if let Some(layout) = turnings.into_iter().find(fits) {
                return Some(layout);
            }
        }
        None
    }
}
