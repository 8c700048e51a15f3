//! The strong bot: it saves up for whatever adds the most damage along the routes for its price.

use super::Table;
use crate::{
    base::chance::Chance,
    games::defense::sim::{CELL, Command, Point, Tier, TowerKind},
    grid::Cell,
};

/// These bound the work on a very large board.
const MOST_SITES: usize = 64;
const MOST_STOPS: usize = 128;
/// How many waves ahead it prepares for.
const FORESIGHT: usize = 2;
/// This many of a kind in a wave make no crowd.
const LONERS: u32 = 3;

/// A purchase and its price.
pub(super) type Plan = (Command, u32);

pub(super) fn decide(
    table: &Table,
    chance: &mut Chance,
    plan: &mut Option<Plan>,
) -> Option<Command> {
    if plan.is_none() {
        *plan = best_purchase(table, chance);
    }
    let purchase =
        plan.take_if(|(_, price)| *price <= table.battle.gold).map(|(command, _)| command);
    let is_safe_to_call =
        table.battle.enemies <= 1 && table.battle.early_bonus(table.board).is_ok();
    purchase.or(is_safe_to_call.then_some(Command::CallWave))
}

/// Points along the enemies' ways, each with the time that they spend there.
struct Stops(Vec<(Point, i64)>);

impl Stops {
    fn on_foot(table: &Table, without: Option<Cell>) -> Option<Self> {
        let mut cells = Vec::new();
        for &spawn in &table.board.spawns {
            cells.extend(table.board.route(table.ground, spawn, without)?.cells);
        }
        let stride = cells.len().div_ceil(MOST_STOPS);
        let stop = |&cell: &Cell| {
            (Point::centre(cell), i64::from(table.board.cost(cell).unwrap_or(1)) * stride as i64)
        };
        Some(Self(cells.iter().step_by(stride).map(stop).collect()))
    }

    fn by_air(table: &Table) -> Self {
        let (goal, time) =
            (Point::centre(table.board.goal), i64::from(table.board.catalog.rules.road_cost));
        let line = |&spawn: &Cell| {
            let start = Point::centre(spawn);
            let steps = start.distance(goal) / CELL;
            (0..=steps).map(move |step| (start.toward(goal, step, steps), time))
        };
        Self(table.board.spawns.iter().flat_map(line).collect())
    }

    fn time_near(&self, cell: Cell, range: u32) -> i64 {
        self.0
            .iter()
            .filter(|(at, _)| at.is_within(range, Point::centre(cell)))
            .map(|(_, time)| time)
            .sum()
    }
}

/// Rates towers against the waves that come next.
struct Judge {
    sky: Stops,
    /// Percent of the coming health that flies.
    flying: i64,
    /// The mean armour of the coming health.
    armour: i64,
    /// Percent of the coming health that comes in company, where a blast or a chain pays.
    crowded: i64,
}

impl Judge {
    fn new(table: &Table) -> Self {
        let waves = table
            .board
            .level
            .waves
            .iter()
            .skip(table.battle.wave.saturating_sub(1))
            .take(FORESIGHT + 1);
        let (mut all, mut flying, mut armour, mut crowded) = (1, 0, 0, 0);
        for (kind, count) in waves.flat_map(|wave| wave.roster()) {
            let health = i64::from(kind.health) * i64::from(count);
            all += health;
            flying += health * i64::from(kind.flies);
            crowded += health * i64::from(count > LONERS);
            armour += health * i64::from(kind.armour);
        }
        // Flyers skip the maze, so they need more of an answer than their health suggests.
        Self {
            sky: Stops::by_air(table),
            flying: (300 * flying / all).min(70),
            armour: armour / all,
            crowded: 100 * crowded / all,
        }
    }

    fn rate(&self, road: &Stops, kind: TowerKind, tier: &Tier, cell: Cell) -> i64 {
        let splashed = tier.splash.map_or(0, |reach| i64::from(reach) * 3 / 2);
        let chained =
            tier.chain.map_or(0, |chain| i64::from(chain.jumps * chain.keeps_percent) * 2 / 3);
        let poison = tier.poison.map_or(0, |dose| i64::from(dose.strength * dose.lasts) / 700);
        let slow = tier.slow.map_or(0, |dose| i64::from(dose.strength) / 5);
        let blow = (i64::from(tier.damage) - self.armour).max(1) + poison + slow;
        let power = blow * (100 + (splashed + chained) * self.crowded / 130) * 1000
            / i64::from(tier.reload.max(1));
        let in_air = if kind.hits_air { self.sky.time_near(cell, tier.range) } else { 0 };
        // Beyond some reach a tower is busy all the time, and seeing more adds less.
        let time = road.time_near(cell, tier.range) * (100 - self.flying) + in_air * self.flying;
        power * time * 400 / (400 + i64::from(tier.range))
    }
}

fn best_purchase(table: &Table, chance: &mut Chance) -> Option<Plan> {
    let (judge, road) = (Judge::new(table), Stops::on_foot(table, None)?);
    let standing = |road: &Stops| -> i64 {
        table
            .towers
            .iter()
            .map(|tower| judge.rate(road, tower.kind, tower.tier(), tower.cell))
            .sum()
    };
    let before = standing(&road);
    let mut offers: Vec<(Command, u32, i64)> = Vec::new();
    for tower in &table.towers {
        let Some(next) = tower.next_tier() else { continue };
        let rate = |tier| judge.rate(&road, tower.kind, tier, tower.cell);
        offers.push((
            Command::Upgrade { cell: tower.cell },
            next.price,
            rate(next) - rate(tower.tier()),
        ));
    }
    let mut sites = table.roadside();
    chance.shuffle(&mut sites);
    for cell in sites.into_iter().take(MOST_SITES) {
        let is_near_road = table.ground.cost(cell).is_some() && road.time_near(cell, 100) > 0;
        let bent = is_near_road.then(|| Stops::on_foot(table, Some(cell)));
        let (road, detour) = match &bent {
            Some(Some(bent)) => (bent, standing(bent) - before),
            Some(None) => continue,
            None => (&road, 0),
        };
        for kind in table.board.catalog.towers() {
            // A mix answers more kinds of enemy, and slows and poisons do not add up.
            let alike = table.towers.iter().filter(|tower| tower.kind == kind).count() as i64;
            let fatigue = if kind.first.slow.or(kind.first.poison).is_some() { 30 } else { 6 };
            let own = judge.rate(road, kind, &kind.first, cell) * 100 / (100 + fatigue * alike);
            offers.push((Command::Build { kind, cell }, kind.first.price, own + detour));
        }
    }
    // Before the start no gold comes in, so there is nothing to save up for.
    offers.retain(|&(_, price, _)| table.battle.has_started() || price <= table.battle.gold);
    let best = offers.into_iter().max_by_key(|&(_, price, gain)| gain / i64::from(price.max(1)));
    best.map(|(command, price, _)| (command, price))
}
