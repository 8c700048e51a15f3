//! The monsters' phase.

use std::cmp::Reverse;

use super::{
    Adventure, Attack, Condition, Deed, Figure, FigureId, Kind, Known, Outcome, Role, Table,
};
use crate::grid::Cell;

/// What a tactic that applies comes to.
enum Plan {
    Attack { from: Cell, attack: Attack, hero: FigureId, retreat: u32 },
    Rouse(Condition),
    Walk(Cell),
    Mend { monster: FigureId, health: i32 },
    Summon(Known<Kind>),
}

impl Adventure {
    /// Those that the active hero revealed act, in order of appearance.
    pub(super) fn play_monsters(&mut self) {
        let is_due = |monster: &&Figure| matches!(monster.role, Role::Monster { revealed_by, .. } if revealed_by == self.table.turn.hero);
        for id in self.table.monsters().filter(is_due).map(|it| it.id).collect::<Vec<_>>() {
            // A riposte's treasure may have slain it since.
            let Some(monster) = self.table.figure(id).cloned() else { continue };
            if monster.is_stunned() {
                self.emit(Outcome::LostTurn(id));
            } else {
                self.play_monster(&monster);
            }
            self.finish(id);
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
            Plan::Attack { from, attack, hero, retreat } => {
                self.walk(monster.id, from);
                self.attack(monster.id, attack, hero);
                self.back_away(monster.id, retreat);
            }
            Plan::Rouse(condition) => {
                self.emit(Outcome::Affected { figure: monster.id, condition })
            }
            Plan::Walk(to) => self.walk(monster.id, to),
            Plan::Mend { monster, health } => self.heal(monster, health),
            Plan::Summon(kind) => self.summon(kind, monster.cell, false),
        }
    }

    fn back_away(&mut self, id: FigureId, steps: u32) {
        let Some(monster) = self.table.figure(id).filter(|_| steps > 0) else { return };
        let room = |cell: &Cell| self.table.heroes().map(|hero| hero.cell.steps_to(*cell)).min();
        let cells = self.table.reach(monster, monster.stride(steps));
        if let Some(to) = cells.min_by_key(|cell| Reverse(room(cell))) {
            self.walk(id, to);
        }
    }
}

fn plan(table: &Table, monster: &Figure, deed: &Deed) -> Option<Plan> {
    let prey = || table.figures.iter().filter(|figure| !figure.is_monster() && !figure.is_bound());
    let firing_places = |advance: u32, attack: Attack| {
        // A tactic that stands still does so even in haste.
        let steps = if advance == 0 { 0 } else { monster.stride(advance) };
        let pairs =
            table.reach(monster, steps).flat_map(move |from| prey().map(move |hero| (from, hero)));
        pairs.filter(move |(from, hero)| table.check_aim(*from, attack, hero.cell).is_ok())
    };
    let strike = |(from, hero): (Cell, &Figure), attack, retreat| Plan::Attack {
        from,
        attack,
        hero: hero.id,
        retreat,
    };
    match *deed {
        Deed::Charge { advance, attack } => {
            Some(strike(firing_places(advance, attack).next()?, attack, 0))
        }
        Deed::Raid { advance, attack, retreat } => {
            Some(strike(firing_places(advance, attack).next()?, attack, retreat))
        }
        Deed::Skirmish { advance, attack } => {
            let farthest = firing_places(advance, attack)
                .min_by_key(|(from, hero)| Reverse(from.steps_to(hero.cell)));
            Some(strike(farthest?, attack, 0))
        }
        Deed::Rouse(condition) => {
            (monster.health < monster.most_health).then_some(Plan::Rouse(condition))
        }
        Deed::Approach { advance } => {
            let goal = prey().min_by_key(|hero| hero.cell.steps_to(monster.cell))?.cell;
            let nearest = table.nearest_to(monster, monster.stride(advance), goal);
            (nearest != monster.cell).then_some(Plan::Walk(nearest))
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
