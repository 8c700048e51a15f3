//! New tiles, and the monsters on them.

use std::iter::successors;

use super::{Adventure, Board, Kind, Known, Layout, ObjectiveKind, Opening, Outcome, Role, Square};
use crate::grid::Cell;

impl Adventure {
    pub(super) fn explore(&mut self) {
        let Some(opening) = self.table.active().and_then(|hero| self.table.opening_at(hero.cell))
        else {
            return;
        };
        let spawn = self.lay_tile(opening);
        if opening.slot_beyond() != self.table.quest.lair {
            return self.draw_monster(spawn);
        }
        if self.table.quest.objective.kind == ObjectiveKind::Relic {
            self.emit(Outcome::RelicFound(spawn));
        }
        self.rouse_foes(spawn);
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

    pub(super) fn draw_monster(&mut self, near: Cell) {
        if let Some(kind) = self.monsters.draw(&mut self.fate) {
            self.summon(kind, near, false);
        }
    }

    pub(super) fn rouse_foes(&mut self, near: Cell) {
        let objective = self.table.quest.objective.clone();
        for (index, kind) in objective.foes.into_iter().enumerate() {
            let is_marked = match objective.kind {
                ObjectiveKind::Slay => index == 0,
                ObjectiveKind::Band => true,
                ObjectiveKind::Relic => false,
            };
            self.summon(kind, near, is_marked);
        }
    }

    /// Each further hero adds half to a monster's health.
    pub(super) fn summon(&mut self, kind: Known<Kind>, near: Cell, is_marked: bool) {
        let unused: Vec<&String> = kind
            .get()
            .names
            .iter()
            .filter(|name| self.table.monsters().all(|monster| monster.name() != *name))
            .collect();
        let name = self
            .fate
            .pick(&unused)
            .copied()
            .or(kind.get().names.first())
            .cloned()
            .unwrap_or_default();
        let health = kind.health * (1 + self.table.heroes().count() as i32) / 2;
        self.place(
            Role::Monster { kind, name, revealed_by: self.table.turn.hero, is_marked },
            health,
            near,
        );
    }
}
