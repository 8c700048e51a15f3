//! The card that ends every turn.

use super::{Adventure, Board, Event, FigureId, Outcome, Stage};

impl Adventure {
    pub(super) fn draw_hazard(&mut self) {
        if let Some(hazard) = self.hazards.draw(&mut self.fate) {
            self.emit(Outcome::HazardDrawn(hazard));
        }
    }

    pub(super) fn accept_hazard(&mut self) {
        let (Stage::Hazard(hazard), Some(hero)) = (self.table.stage, self.table.active()) else {
            return;
        };
        let (hero, slot) = (hero.id, Board::slot_of(hero.cell));
        self.emit(Outcome::HazardAccepted);
        match hazard.event {
            Event::Heal(amount) => self.heal(hero, amount),
            Event::Harm(amount) => self.hurt(hero, amount, None),
            Event::Affect(condition) => self.emit(Outcome::Affected { figure: hero, condition }),
            Event::Experience(amount) => self.emit(Outcome::ExperienceGained(amount)),
            Event::Recharge => self.emit(Outcome::Recharged(hero)),
            Event::Smite(amount) => {
                for monster in
                    self.table.monsters().map(|monster| monster.id).collect::<Vec<FigureId>>()
                {
                    self.hurt(monster, amount, None);
                }
            }
            Event::Ambush => {
                if let Some(spawn) = self.table.board.spawn_of(slot) {
                    self.draw_monster(spawn);
                }
            }
        }
    }
}
