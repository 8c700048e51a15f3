//! The five objectives: what waits in the lair, and what wins the game.

use super::{Adventure, Board, Ending, FigureId, ObjectiveKind, Outcome, Relic, Role, STAIRS};
use crate::{grid::Cell, t};

const CAPTIVE_HEALTH: i32 = 12;
/// Two moves of a quick hero.
const CAPTIVE_STRIDE: u32 = 12;
/// The monsters that come down the stairs when the captive is freed.
const PURSUERS: usize = 2;

impl Adventure {
    pub(super) fn furnish_lair(&mut self, spawn: Cell) {
        match self.table.quest.objective.kind {
            ObjectiveKind::Slay | ObjectiveKind::Band => {}
            ObjectiveKind::Relic => self.emit(Outcome::RelicFound(spawn)),
            ObjectiveKind::Escape => self.emit(Outcome::GateFound(spawn)),
            ObjectiveKind::Rescue => {
                let role = Role::Captive { name: t!("dungeon-captive-name"), follows: None };
                self.place(role, CAPTIVE_HEALTH, spawn + Cell::new(-1, 1));
            }
        }
        self.rouse_foes(spawn);
    }

    fn rouse_foes(&mut self, near: Cell) {
        let objective = self.table.quest.objective.clone();
        for (index, kind) in objective.foes.into_iter().enumerate() {
            let is_marked = match objective.kind {
                ObjectiveKind::Slay => index == 0,
                kind => kind == ObjectiveKind::Band,
            };
            self.summon(kind, near, is_marked);
        }
    }

    /// What follows when a figure comes to a stop, by its own will or not.
    pub(super) fn arrive(&mut self, id: FigureId) {
        let Some(figure) = self.table.figure(id) else { return };
        let cell = figure.cell;
        if figure.leader().is_some() && Board::slot_of(cell) == Board::slot_of(STAIRS) {
            return self.emit(Outcome::Ended(Ending::Won));
        }
        if !figure.is_hero() {
            return;
        }
        if self.table.chests.contains(&cell) {
            self.emit(Outcome::ChestOpened(cell));
            self.give_treasure(id);
        }
        self.free_captive(id, cell);
        if self.table.quest.relic == Relic::Lying(cell) {
            self.emit(Outcome::RelicTaken(id));
            self.rouse_foes(STAIRS);
        }
        if self.is_relic_home() || self.has_escaped() {
            self.emit(Outcome::Ended(Ending::Won));
        }
    }

    fn free_captive(&mut self, by: FigureId, from: Cell) {
        let captive = self.table.captive();
        if let Some(captive) = captive.filter(|it| it.is_bound() && it.cell.steps_to(from) <= 1) {
            self.emit(Outcome::CaptiveFreed { captive: captive.id, by });
            for _ in 0..PURSUERS {
                self.draw_monster(STAIRS);
            }
        }
    }

    /// A companion on the stairs takes it from the carrier, rather than being in the way.
    fn is_relic_home(&self) -> bool {
        let table = &self.table;
        let Relic::Carried(carrier) = table.quest.relic else { return false };
        table.figure_at(STAIRS).is_some_and(|figure| figure.is_hero())
            && table.figure(carrier).is_some_and(|hero| hero.cell.steps_to(STAIRS) <= 1)
    }

    fn has_escaped(&self) -> bool {
        let table = &self.table;
        table.heroes().any(|hero| Some(hero.cell) == table.quest.gate)
            && table.heroes().all(|hero| Board::slot_of(hero.cell) == table.quest.lair)
    }

    /// The captive catches up with the hero who freed them, as that hero's turn ends.
    pub(super) fn lead_captive(&mut self) {
        let (Some(hero), Some(captive)) = (self.table.active(), self.table.captive()) else {
            return;
        };
        if captive.leader() != Some(hero.id) {
            return;
        }
        let is_home = Board::slot_of(hero.cell) == Board::slot_of(STAIRS);
        let goal = if is_home { STAIRS } else { hero.cell };
        let (id, to) = (captive.id, self.table.nearest_to(captive, CAPTIVE_STRIDE, goal));
        self.walk(id, to);
        self.finish(id);
    }
}
