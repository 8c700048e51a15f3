//! The strong bot: it saves up for whatever lessens the danger most for its price.

use super::{
    Table,
    judge::{Damage, Judge, Stops},
};
use crate::{
    base::chance::Chance,
    games::defense::sim::{Command, TowerKind},
};

/// Bounds the work on a very large board.
const MOST_SITES: usize = 64;

/// A purchase and its price.
type Plan = (Command, u32);

#[derive(Default)]
pub(super) struct Planner {
    plan: Option<Plan>,
    /// The wave in which it last found nothing to buy. It looks again in the next.
    stumped_in: Option<usize>,
}

impl Planner {
    pub fn decide(&mut self, table: &Table, chance: &mut Chance) -> Option<Command> {
        let battle = table.battle;
        if self.plan.is_none() && self.stumped_in != Some(battle.wave) {
            self.plan = best_purchase(table, chance);
            self.stumped_in = self.plan.is_none().then_some(battle.wave);
        }
        let is_ready = |&mut (command, price): &mut Plan| {
            let is_blocked =
                || matches!(command, Command::Build { cell, .. } if !table.can_build(cell));
            price <= battle.gold && !is_blocked()
        };
        let is_safe_to_call = battle.is_quiet() && battle.early_bonus(table.board).is_ok();
        let purchase = self.plan.take_if(is_ready).map(|(command, _)| command);
        purchase.or(is_safe_to_call.then_some(Command::CallWave))
    }
}

/// Slows and poisons do not add up, so each further tower of such a kind does less.
fn share(table: &Table, kind: TowerKind, older_than: u32) -> f64 {
    let alike =
        table.towers.iter().filter(|tower| tower.kind == kind && tower.id < older_than).count();
    if kind.first.slow.or(kind.first.poison).is_some() { 1.0 / (1.0 + alike as f64) } else { 1.0 }
}

fn best_purchase(table: &Table, chance: &mut Chance) -> Option<Plan> {
    let (judge, road) = (Judge::new(table), Stops::on_foot(table, None)?);
    let standing = |road: &Stops| -> Damage {
        let mut damage = judge.no_damage();
        for tower in &table.towers {
            judge.add(
                &mut damage,
                road,
                (tower.kind, tower.tier(), tower.cell),
                share(table, tower.kind, tower.id),
            );
        }
        damage
    };
    let before = standing(&road);
    let mut offers: Vec<(Plan, f64)> = Vec::new();
    let danger = judge.danger(&before);
    let mut offer = |command: Command, price: u32, damage: Damage| {
        // Before the start no gold comes in, so there is nothing to save up for.
        if table.battle.has_started() || price <= table.battle.gold {
            offers.push((
                (command, price),
                (danger - judge.danger(&damage)) / f64::from(price.max(1)),
            ));
        }
    };
    for tower in &table.towers {
        let Some(next) = tower.next_tier() else { continue };
        let (mut damage, share) = (before.clone(), share(table, tower.kind, tower.id));
        judge.add(&mut damage, &road, (tower.kind, tower.tier(), tower.cell), -share);
        judge.add(&mut damage, &road, (tower.kind, next, tower.cell), share);
        offer(Command::Upgrade { cell: tower.cell }, next.price, damage);
    }
    let mut sites = table.roadside();
    chance.shuffle(&mut sites);
    for cell in sites.into_iter().take(MOST_SITES) {
        let bent = table.ground.cost(cell).map(|_| Stops::on_foot(table, Some(cell)));
        let (road, others) = match &bent {
            Some(Some(bent)) => (bent, standing(bent)),
            Some(None) => continue,
            None => (&road, before.clone()),
        };
        for kind in table.board.towers() {
            let mut damage = others.clone();
            judge.add(&mut damage, road, (kind, &kind.first, cell), share(table, kind, u32::MAX));
            offer(Command::Build { kind, cell }, kind.first.price, damage);
        }
    }
    offers.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(plan, _)| plan)
}
