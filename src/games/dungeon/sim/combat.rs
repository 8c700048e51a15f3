//! Abilities, the die, wounds and deaths.

use std::iter::successors;

use super::{
    Ability, Adventure, Attack, Condition, Ending, Figure, FigureId, Known, Outcome, Passive,
    Power, Role, Roll, Utility,
};
use crate::grid::Cell;

/// What a critical hit adds to the damage.
const CRITICAL_DAMAGE: i32 = 2;

impl Adventure {
    pub(super) fn use_ability(&mut self, ability: Known<Ability>, target: Option<FigureId>) {
        let (hero, kills) = (self.table.turn.hero, self.table.kills);
        self.emit(Outcome::AbilityUsed(ability));
        match (ability.power, target) {
            (Power::Attack(attack), Some(target)) => self.attack(hero, attack, target),
            (Power::Utility(utility), _) => self.use_utility(utility),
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
        let (Some(attacker), Some(target)) =
            (self.table.figure(by).cloned(), self.table.figure(target))
        else {
            return;
        };
        let victims: Vec<Figure> =
            self.table.victims(attacker.cell, attack, target).into_iter().cloned().collect();
        let at = target.cell;
        let roll = self.roll(&attacker, attacker.bonus_with(attack), target.armour(), true);
        self.emit(Outcome::Attacked { figure: by, at, attack });
        for victim in victims {
            // An earlier victim's treasure may have slain this one, or its riposte the attacker.
            if self.table.figure(victim.id).is_none() || self.table.figure(by).is_none() {
                continue;
            }
            match roll.sum() >= victim.armour() {
                true => self.hit(&attacker, attack, &victim, roll.is_critical()),
                false => self.miss(&attacker, attack, &victim),
            }
        }
    }

    fn hit(&mut self, attacker: &Figure, attack: Attack, victim: &Figure, is_critical: bool) {
        let extra = if is_critical { CRITICAL_DAMAGE } else { 0 };
        self.hurt(victim.id, attacker.damage_with(attack, victim) + extra, Some(attacker.id));
        self.heal(attacker.id, attack.drains);
        if self.table.figure(victim.id).is_some() {
            if let Some(condition) = attack.inflicts {
                self.emit(Outcome::Affected { figure: victim.id, condition });
            }
            self.push(victim, attacker.cell, attack.pushes);
        }
    }

    fn miss(&mut self, attacker: &Figure, attack: Attack, victim: &Figure) {
        self.emit(Outcome::Missed { figure: victim.id, by: attacker.id });
        self.hurt(victim.id, attack.grazes, Some(attacker.id));
        if attacker.cell.steps_to(victim.cell) == 1 {
            let riposte =
                victim.sum_of(|it| if let Passive::Riposte(harm) = it { harm } else { 0 });
            self.hurt(attacker.id, riposte, Some(victim.id));
        }
    }

    /// Straight away from `from`, until a wall or a figure is in the way.
    fn push(&mut self, victim: &Figure, from: Cell, squares: u32) {
        let (table, start) = (&self.table, victim.cell);
        let step = Cell::new((start.x - from.x).signum(), (start.y - from.y).signum());
        let onward = |cell: &Cell| {
            let passed = [step, Cell::new(step.x, 0), Cell::new(0, step.y)];
            let is_open = passed.into_iter().all(|part| table.board.is_floor(*cell + part));
            Some(*cell + step).filter(|next| is_open && table.figure_at(*next).is_none())
        };
        let path: Vec<Cell> = successors(Some(start), onward).take(1 + squares as usize).collect();
        if path.len() > 1 {
            self.emit(Outcome::Pushed { figure: victim.id, path });
            self.arrive(victim.id);
        }
    }

    pub(super) fn hurt(&mut self, id: FigureId, amount: i32, by: Option<FigureId>) {
        // Once the game is over no wound is recorded, so nobody may die of one.
        let Some(figure) = self.table.figure(id).filter(|_| amount > 0 && !self.table.is_over())
        else {
            return;
        };
        let fallen = (figure.health <= amount).then(|| figure.clone());
        self.emit(Outcome::Hurt { figure: id, amount, by });
        let Some(fallen) = fallen else { return };
        match fallen.role {
            Role::Hero(hero) => {
                self.emit(Outcome::Fell(id));
                self.emit(match self.table.surges {
                    0 => Outcome::Ended(Ending::Fallen),
                    _ => Outcome::Surged { hero: id, health: hero.attributes().surge },
                });
            }
            Role::Captive { .. } => {
                self.emit(Outcome::Fell(id));
                self.emit(Outcome::Ended(Ending::CaptiveSlain));
            }
            Role::Monster { .. } => self.slay(&fallen, by.unwrap_or(self.table.turn.hero)),
        }
    }

    fn slay(&mut self, monster: &Figure, by: FigureId) {
        let Some(hero) = self.table.figure(by) else { return };
        let lore = hero.sum_of(|it| if let Passive::Scholar(more) = it { more } else { 0 });
        let health = hero.sum_of(|it| if let Passive::Leech(health) = it { health } else { 0 });
        self.emit(Outcome::Slain(monster.id));
        self.emit(Outcome::ExperienceGained(monster.experience() + lore));
        if monster.is_marked() && !self.table.monsters().any(Figure::is_marked) {
            return self.emit(Outcome::Ended(Ending::Won));
        }
        self.heal(by, health);
        if monster.kind().is_some_and(|kind| self.fate.percent(kind.loot)) {
            self.give_treasure(by);
        }
    }

    pub(super) fn heal(&mut self, id: FigureId, most: i32) {
        let amount =
            self.table.figure(id).map_or(0, |figure| most.min(figure.most_health - figure.health));
        if amount > 0 {
            self.emit(Outcome::Healed { figure: id, amount });
        }
    }

    fn use_utility(&mut self, utility: Utility) {
        let Some(user) = self.table.active().cloned() else { return };
        if utility.roll.is_some_and(|needs| !self.roll(&user, 0, needs, false).succeeds()) {
            return;
        }
        let hero = user.id;
        self.heal(hero, utility.heals);
        if utility.cleanses {
            self.emit(Outcome::Cleansed(hero));
        }
        if utility.recharges {
            self.emit(Outcome::Recharged(hero));
        }
        if let Some(condition) = utility.grants {
            // What is left of this turn does not count as one of its turns.
            self.emit(Outcome::Affected {
                figure: hero,
                condition: Condition { turns: condition.turns + 1, ..condition },
            });
        }
    }

    fn roll(&mut self, by: &Figure, bonus: i32, needs: i32, is_attack: bool) -> Roll {
        let critical_from =
            20 - by.sum_of(|it| if let Passive::Keen(faces) = it { faces } else { 0 });
        let die = self.dice.between(1, 20);
        let roll = Roll { by: by.id, die, bonus, needs, is_attack, critical_from };
        self.emit(Outcome::Rolled(roll));
        roll
    }
}
