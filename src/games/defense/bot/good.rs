//! The strong bot: it saves up for whatever buys most safety, aims, and calls waves early.

use super::{
    Table,
    market::{self, Step},
};
use crate::{
    base::chance::Chance,
    games::defense::sim::{Aim, Command, Tower, TowerKind},
};

pub(super) struct Planner {
    /// The one kind of tower that it is held to.
    only: Option<TowerKind>,
    plan: Vec<Step>,
    /// The wave in which the plan was made.
    planned_in: usize,
    /// It found nothing to buy, and looks again in the next wave.
    is_stumped: bool,
}

impl Planner {
    pub fn new(only: Option<TowerKind>) -> Self {
        Self { only, plan: Vec::new(), planned_in: 0, is_stumped: false }
    }

    pub fn decide(&mut self, table: &Table, chance: &mut Chance) -> Option<Command> {
        self.think(table, chance);
        self.next_step(table).or_else(|| aim(table)).or_else(|| call(table))
    }

    fn think(&mut self, table: &Table, chance: &mut Chance) {
        let age = table.battle.wave - self.planned_in;
        if age > usize::from(!self.is_stumped) || (self.plan.is_empty() && !self.is_stumped) {
            let is_allowed = |&kind: &TowerKind| self.only.is_none_or(|only| only == kind);
            let kinds: Vec<TowerKind> = table.board.towers().filter(is_allowed).collect();
            self.plan = market::best_buy(table, chance, &kinds);
            (self.planned_in, self.is_stumped) = (table.battle.wave, self.plan.is_empty());
        }
    }

    /// The cells of a wall are built in whatever order the enemies allow.
    fn next_step(&mut self, table: &Table) -> Option<Command> {
        let is_ready = |(index, &(command, price)): (usize, &Step)| {
            price <= table.battle.gold
                && match command {
                    Command::Build { cell, .. } => {
                        table.towers.iter().all(|tower| tower.cell != cell) && table.can_build(cell)
                    }
                    _ => index == 0,
                }
        };
        let ready = self.plan.iter().enumerate().position(is_ready)?;
        Some(self.plan.remove(ready).0)
    }
}

/// Poison is wasted on the nearly dead. All other towers do best to stop whoever is first.
fn aim(table: &Table) -> Option<Command> {
    let is_astray = |tower: &&&Tower| tower.tier().poison.is_some() && tower.aim != Aim::Strongest;
    Some(Command::Aim { cell: table.towers.iter().find(is_astray)?.cell, aim: Aim::Strongest })
}

/// Takes the bonus once what is left on the board is a trifle beside the next wave.
fn call(table: &Table) -> Option<Command> {
    table.battle.early_bonus(table.board).ok()?;
    let wave = table.battle.next.as_ref()?;
    let groups = wave.groups.iter();
    let coming: u64 = groups
        .map(|group| u64::from(group.enemy.health_at(wave.health)) * u64::from(group.count))
        .sum();
    let left: u64 = table.enemies.iter().map(|enemy| u64::from(enemy.health)).sum();
    (10 * left <= coming).then_some(Command::CallWave)
}
