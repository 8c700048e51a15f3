//! Abilities, the die, wounds and deaths.

use super::{
    Ability, Adventure, Attack, Condition, Ending, Figure, FigureId, Known, Outcome, Passive,
    Power, Role, Roll, Utility,
};

/// What a natural 20 adds to the damage.
const CRITICAL_DAMAGE: i32 = 2;

impl Adventure {
    pub(super) fn use_ability(&mut self, ability: Known<Ability>, target: Option<FigureId>) {
        let (hero, kills) = (self.table.turn.hero, self.table.kills);
        self.emit(Outcome::AbilityUsed(ability));
        match (ability.power, target) {
            (Power::Attack(attack), Some(target)) => self.attack(hero, attack, target),
            (Power::Utility(utility), _) => self.use_utility(hero, utility),
            _ => {}
        }
        let may_frenzy = !self.table.turn.has_frenzied
            && self.table.active().is_some_and(|hero| hero.has(Passive::Frenzy));
        if may_frenzy && self.table.kills > kills {
            self.emit(Outcome::Frenzied);
        }
    }

    /// One roll, held against the armour of each victim.
    pub(super) fn attack(&mut self, by: FigureId, attack: Attack, target: FigureId) {
        let (Some(attacker), Some(target)) = (self.table.figure(by), self.table.figure(target))
        else {
            return;
        };
        let victims: Vec<_> = self
            .table
            .victims(attacker.cell, attack, target)
            .iter()
            .map(|victim| (victim.id, victim.armour()))
            .collect();
        let (at, bonus, needs) = (target.cell, attacker.bonus_with(attack), target.armour());
        let roll = self.roll(by, bonus, needs, true);
        self.emit(Outcome::Attacked { figure: by, at, attack });
        for (figure, armour) in victims {
            if roll.sum() < armour {
                self.emit(Outcome::Missed { figure, by });
                continue;
            }
            self.hurt(
                figure,
                attack.damage + if roll.is_critical() { CRITICAL_DAMAGE } else { 0 },
                Some(by),
            );
            if let Some(condition) = attack.inflicts.filter(|_| self.table.figure(figure).is_some())
            {
                self.emit(Outcome::Affected { figure, condition });
            }
        }
    }

    pub(super) fn hurt(&mut self, id: FigureId, amount: i32, by: Option<FigureId>) {
        self.emit(Outcome::Hurt { figure: id, amount, by });
        let Some(fallen) = self.table.figure(id).filter(|figure| figure.health == 0).cloned()
        else {
            return;
        };
        match fallen.role {
            Role::Hero(hero) => {
                self.emit(Outcome::Fell(id));
                self.emit(match self.table.surges {
                    0 => Outcome::Ended(Ending::Fallen),
                    _ => Outcome::Surged { hero: id, health: hero.attributes().surge },
                });
            }
            Role::Monster { kind, is_marked, .. } => {
                self.emit(Outcome::Slain(id));
                self.emit(Outcome::ExperienceGained(kind.experience));
                if is_marked && !self.table.monsters().any(Figure::is_marked) {
                    self.emit(Outcome::Ended(Ending::Won));
                }
            }
        }
    }

    pub(super) fn heal(&mut self, id: FigureId, most: i32) {
        let amount =
            self.table.figure(id).map_or(0, |figure| most.min(figure.most_health - figure.health));
        if amount > 0 {
            self.emit(Outcome::Healed { figure: id, amount });
        }
    }

    fn use_utility(&mut self, hero: FigureId, utility: Utility) {
        if utility.roll.is_some_and(|needs| !self.roll(hero, 0, needs, false).succeeds()) {
            return;
        }
        self.heal(hero, utility.heals);
        if let Some(condition) = utility.grants {
            // What is left of this turn does not count as one of its turns.
            self.emit(Outcome::Affected {
                figure: hero,
                condition: Condition { turns: condition.turns + 1, ..condition },
            });
        }
    }

    fn roll(&mut self, by: FigureId, bonus: i32, needs: i32, is_attack: bool) -> Roll {
        let roll = Roll { by, die: self.dice.between(1, 20), bonus, needs, is_attack };
        self.emit(Outcome::Rolled(roll));
        roll
    }
}
