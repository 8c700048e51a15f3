//! The monsters' phase.

use std::cmp::Reverse;

use super::{Adventure, Attack, Deed, Figure, FigureId, Kind, Known, Outcome, Role, Table};
use crate::grid::Cell;

/// What a tactic that applies comes to.
enum Plan {
    Attack { from: Cell, attack: Attack, hero: FigureId },
    Walk(Cell),
    Mend { monster: FigureId, health: i32 },
    Summon(Known<Kind>),
}

impl Adventure {
    /// Those that the active hero revealed act, in order of appearance.
    pub(super) fn play_monsters(&mut self) {
        let is_due = |monster: &&Figure| matches!(monster.role, Role::Monster { revealed_by, .. } if revealed_by == self.table.turn.hero);
        // A monster's turn changes neither the place nor the conditions of another.
        for monster in self.table.monsters().filter(is_due).cloned().collect::<Vec<_>>() {
            if monster.is_stunned() {
                self.emit(Outcome::LostTurn(monster.id));
            } else {
                self.play_monster(&monster);
            }
            self.emit(Outcome::Finished(monster.id));
        }
    }

    fn play_monster(&mut self, monster: &Figure) {
        let tactics = monster.kind().into_iter().flat_map(|kind| &kind.get().tactics);
        let mut ready = tactics.filter(|tactic| monster.wait_for(&tactic.id) == 0);
        let Some((tactic, plan)) =
            ready.find_map(|tactic| Some((tactic, plan(&self.table, monster, &tactic.deed)?)))
        else {
            return;
        };
        self.emit(Outcome::TacticUsed { monster: monster.id, tactic: tactic.id.clone() });
        match plan {
            Plan::Attack { from, attack, hero } => {
                self.walk(monster, from);
                self.attack(monster.id, attack, hero);
            }
            Plan::Walk(to) => self.walk(monster, to),
            Plan::Mend { monster, health } => self.heal(monster, health),
            Plan::Summon(kind) => self.summon(kind, monster.cell, false),
        }
    }

    fn walk(&mut self, monster: &Figure, to: Cell) {
        if to != monster.cell {
            self.emit(Outcome::Moved { figure: monster.id, path: self.table.path(monster, to) });
        }
    }
}

fn plan(table: &Table, monster: &Figure, deed: &Deed) -> Option<Plan> {
    let firing_places = |advance: u32, attack: Attack| {
        let pairs = table
            .reach(monster, advance)
            .flat_map(|from| table.heroes().map(move |hero| (from, hero)));
        pairs.filter(move |(from, hero)| table.check_aim(*from, attack, hero.cell).is_ok())
    };
    match *deed {
        Deed::Charge { advance, attack } => firing_places(advance, attack)
            .next()
            .map(|(from, hero)| Plan::Attack { from, attack, hero: hero.id }),
        Deed::Skirmish { advance, attack } => {
            let farthest = firing_places(advance, attack)
                .min_by_key(|(from, hero)| Reverse(from.steps_to(hero.cell)));
            farthest.map(|(from, hero)| Plan::Attack { from, attack, hero: hero.id })
        }
        Deed::Approach { advance } => {
            let steps = table.board.steps_from(
                table.heroes().min_by_key(|hero| hero.cell.steps_to(monster.cell))?.cell,
            );
            let nearest = table
                .reach(monster, advance)
                .min_by_key(|cell| steps.get(cell).copied().unwrap_or(u32::MAX));
            nearest.filter(|cell| *cell != monster.cell).map(Plan::Walk)
        }
        Deed::Mend { range, health } => {
            let near = table.monsters().filter(|other| {
                other.id != monster.id && other.cell.steps_to(monster.cell) <= range
            });
            let worst = near
                .filter(|other| other.health < other.most_health)
                .min_by_key(|other| other.health - other.most_health);
            worst.map(|other| Plan::Mend { monster: other.id, health })
        }
        Deed::Summon { range, ref kind } => {
            let is_threatened =
                table.heroes().any(|hero| hero.cell.steps_to(monster.cell) <= range);
            let is_wanted = is_threatened && table.monsters().all(|other| other.kind_id() != kind);
            Known::find(kind).filter(|_| is_wanted).map(Plan::Summon)
        }
    }
}
