//! Monsters, made to measure for the party.

use super::{Adventure, Figure, Kind, Known, Role};
use crate::grid::Cell;

/// The health that each hero after the first adds to a monster, in percent.
const HEALTH_A_HERO: i32 = 50;
/// The health that a monster lacks when it meets a party at death's door, in percent.
const MERCY: i32 = 30;
/// The chance, in percent, that a monster is passed over for not being of the opposing type.
const SECOND_DRAW: i32 = 60;

impl Adventure {
    /// The draw leans toward the type that opposes one of the heroes, so a mixed party evens out.
    pub(super) fn draw_monster(&mut self, near: Cell) {
        let classes: Vec<_> =
            self.table.heroes().filter_map(Figure::hero).map(|hero| hero.class).collect();
        let class = self.fate.pick(&classes).copied();
        let mut drawn = self.monsters.draw(&mut self.fate);
        let opposes = drawn.zip(class).is_some_and(|(kind, class)| kind.breed.opposes(&class));
        if !opposes && self.fate.percent(SECOND_DRAW) {
            drawn = self.monsters.draw(&mut self.fate);
        }
        if let Some(kind) = drawn {
            self.summon(kind, near, false);
        }
    }

    pub(super) fn summon(&mut self, kind: Known<Kind>, near: Cell, is_marked: bool) {
        let (table, difficulty) = (&self.table, self.table.difficulty);
        let companions = table.heroes().count() as i32 - 1;
        let most: i32 = table.heroes().map(|hero| hero.most_health).sum();
        let wounds = most - table.heroes().map(|hero| hero.health).sum::<i32>();
        let millionths = (100 + HEALTH_A_HERO * companions)
            * (100 - MERCY * wounds / most.max(1))
            * difficulty.health;
        let health = ((kind.health * millionths + 500_000) / 1_000_000).max(1);
        let role = Role::Monster {
            kind,
            revealed_by: table.turn.hero,
            is_marked,
            experience: kind.experience + companions,
            aim: difficulty.aim + companions,
            name: self.name_for(kind.get()),
        };
        self.place(role, health, near);
    }

    fn name_for(&mut self, kind: &Kind) -> String {
        let is_unused = |name: &&String| self.table.monsters().all(|other| other.name() != *name);
        let unused: Vec<&String> = kind.names.iter().filter(is_unused).collect();
        self.fate.pick(&unused).copied().or(kind.names.first()).cloned().unwrap_or_default()
    }
}
