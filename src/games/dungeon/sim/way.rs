//! The hint: where to go next for the objective.

use super::{ObjectiveKind, Opening, Relic, SIDE, STAIRS, Table};
use crate::grid::Cell;

/// A tile costs a turn and a fight, so the hint walks this far round to save one.
const STEPS_A_TILE: u32 = 3 * SIDE as u32;

impl Table {
    /// The square that the active hero should head for.
    pub fn way(&self) -> Option<Cell> {
        let from = self.active()?.cell;
        if !self.board.has_tile(self.quest.lair) {
            return self.best_opening(from).map(|opening| opening.cell);
        }
        match (self.quest.objective.kind, self.quest.relic) {
            (ObjectiveKind::Relic, Relic::Lying(cell)) => Some(cell),
            (ObjectiveKind::Relic, _) => Some(STAIRS),
            (ObjectiveKind::Escape, _) => self.quest.gate,
            (ObjectiveKind::Rescue, _) => {
                self.captive().map(|captive| if captive.is_bound() { captive.cell } else { STAIRS })
            }
            (ObjectiveKind::Slay | ObjectiveKind::Band, _) => self
                .monsters()
                .filter(|monster| monster.is_marked())
                .map(|monster| monster.cell)
                .min_by_key(|cell| cell.steps_to(from)),
        }
    }

    /// The opening that is the soonest way to the lair; `None` once that is found.
    pub fn best_opening(&self, from: Cell) -> Option<Opening> {
        if self.board.has_tile(self.quest.lair) {
            return None;
        }
        let (steps, tiles) = (self.board.steps_from(from), self.board.tiles_to(self.quest.lair));
        let rate = |opening: Opening| {
            Some((
                steps.get(&opening.cell)? + STEPS_A_TILE * tiles.get(&opening.slot_beyond())?,
                opening,
            ))
        };
        self.board
            .openings()
            .filter_map(rate)
            .min_by_key(|(length, _)| *length)
            .map(|(_, opening)| opening)
    }

    /// The opening that a turn ending on `cell` explores. On a corner, the one nearer to the lair.
    pub fn opening_at(&self, cell: Cell) -> Option<Opening> {
        let openings: Vec<Opening> = self.board.openings_at(cell).collect();
        if openings.len() < 2 {
            return openings.first().copied();
        }
        let tiles = self.board.tiles_to(self.quest.lair);
        openings
            .into_iter()
            .min_by_key(|opening| tiles.get(&opening.slot_beyond()).copied().unwrap_or(u32::MAX))
    }
}
