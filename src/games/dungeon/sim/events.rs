//! Hazards and treasures, and what they bring about.

use super::{Adventure, Board, Boon, Event, Figure, FigureId, Outcome, Stage};

fn ids<'a>(figures: impl Iterator<Item = &'a Figure>) -> Vec<FigureId> {
    figures.map(|figure| figure.id).collect()
}

impl Adventure {
    pub(super) fn draw_hazard(&mut self) {
        if let Some(hazard) = self.hazards.draw(&mut self.fate) {
            self.emit(Outcome::HazardDrawn(hazard));
        }
    }

    pub(super) fn accept_hazard(&mut self) {
        if let Stage::Hazard(hazard) = self.table.stage {
            self.emit(Outcome::HazardAccepted);
            self.befall(self.table.turn.hero, hazard.event);
        }
    }

    pub(super) fn give_treasure(&mut self, hero: FigureId) {
        let Some(treasure) = self.treasures.draw(&mut self.fate) else { return };
        self.emit(Outcome::TreasureGained { hero, treasure });
        if let Boon::Now(event) = treasure.boon {
            self.befall(hero, event);
        }
    }

    fn befall(&mut self, hero: FigureId, event: Event) {
        let targets = match event {
            Event::HealAll(_) | Event::HarmAll(_) => ids(self.table.heroes()),
            Event::Smite(_) | Event::MendMonsters(_) | Event::AffectMonsters(_) => {
                ids(self.table.monsters())
            }
            _ => vec![hero],
        };
        for figure in targets {
            match event {
                Event::Heal(amount) | Event::HealAll(amount) | Event::MendMonsters(amount) => {
                    self.heal(figure, amount)
                }
                Event::Harm(amount) | Event::HarmAll(amount) | Event::Smite(amount) => {
                    self.hurt(figure, amount, None)
                }
                Event::Affect(condition) | Event::AffectMonsters(condition) => {
                    self.emit(Outcome::Affected { figure, condition })
                }
                Event::Cleanse => self.emit(Outcome::Cleansed(hero)),
                Event::Fortify(amount) => self.emit(Outcome::Fortified { hero, amount }),
                Event::Experience(amount) => {
                    self.emit(Outcome::ExperienceGained(amount.max(-self.table.experience)))
                }
                Event::Recharge => self.emit(Outcome::Recharged(hero)),
                Event::Torch(turns) => self.emit(Outcome::TorchChanged(turns)),
                Event::Treasure => self.give_treasure(hero),
                Event::Ambush => {
                    let slot = self.table.figure(hero).map(|hero| Board::slot_of(hero.cell));
                    if let Some(spawn) = slot.and_then(|slot| self.table.board.spawn_of(slot)) {
                        self.draw_monster(spawn);
                    }
                }
            }
        }
    }
}
