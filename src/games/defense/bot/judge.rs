//! Estimates how much of the coming waves a set of towers can stop.

use super::Table;
use crate::{
    games::defense::sim::{EnemyKind, Point, Tier, TowerKind},
    grid::Cell,
};

/// Bounds the work on a very large board.
const MOST_STOPS: usize = 128;
/// How many waves it prepares for.
const FORESIGHT: usize = 3;
/// The share of a group's march past that a tower gets to spend on it.
const ATTENTION: f64 = 0.35;

/// Points along the enemies' ways, each with the seconds spent there at one cell a second.
pub(super) struct Stops(Vec<(Point, f64)>);

impl Stops {
    pub fn on_foot(table: &Table, without: Option<Cell>) -> Option<Self> {
        let board = table.board;
        let mut cells = Vec::new();
        for &spawn in &board.spawns {
            cells.extend(board.route(table.ground, spawn, without)?.cells);
        }
        let stride = cells.len().div_ceil(MOST_STOPS);
        let weight =
            stride as f64 / f64::from(board.catalog.rules.road_cost) / board.spawns.len() as f64;
        let stop =
            |&cell: &Cell| (Point::centre(cell), f64::from(board.cost(cell).unwrap_or(1)) * weight);
        Some(Self(cells.iter().step_by(stride).map(stop).collect()))
    }

    fn by_air(table: &Table) -> Self {
        let weight = 1.0 / table.board.spawns.len() as f64;
        Self(table.board.air_trails().into_iter().flatten().map(|at| (at, weight)).collect())
    }

    fn time_near(&self, cell: Cell, range: u32) -> f64 {
        let centre = Point::centre(cell);
        self.0.iter().filter(|(at, _)| at.is_within(range, centre)).map(|(_, time)| time).sum()
    }
}

/// One group of a coming wave, in cells and seconds.
struct Threat {
    kind: EnemyKind,
    count: f64,
    gap: f64,
    speed: f64,
    health: f64,
}

impl Threat {
    /// The damage that a tower deals to the group, given the time that its route lies in range.
    fn damage_from(&self, tier: &Tier, time: f64, bites_a_second: f64) -> f64 {
        let cells = |hundredths: u32| f64::from(hundredths) / 100.0;
        let (in_range, spacing) = (time / self.speed, (self.gap * self.speed).max(0.3));
        let seconds = in_range + ATTENTION * (self.count - 1.0) * self.gap.min(in_range);
        let shots = seconds * 1000.0 / f64::from(tier.reload.max(1));
        let splashed = tier.splash.map_or(0.0, |reach| cells(reach) / spacing);
        let chain = tier.chain.filter(|chain| cells(chain.reach) > spacing);
        let chained = chain.map_or(0.0, |chain| 0.7 * cells(chain.jumps * chain.keeps_percent));
        let blow = f64::from(tier.damage.saturating_sub(self.kind.armour).max(1));
        // A slow is worth what the other towers do in the time that it wins them.
        let slow = tier.slow.map_or(0.0, |dose| f64::from(dose.strength) / 1.5);
        let poison = tier.poison.map_or(0.0, |dose| {
            let lasts = f64::from(dose.lasts) / 1000.0;
            bites_a_second
                * f64::from(dose.strength)
                * (shots * lasts).min(self.count * (in_range + lasts))
        });
        shots * (blow + slow) * (1.0 + splashed + chained).min(self.count) + poison
    }
}

pub(super) struct Judge {
    sky: Stops,
    threats: Vec<Threat>,
    bites_a_second: f64,
}

/// The damage dealt to each threat.
pub(super) type Damage = Vec<f64>;

impl Judge {
    pub fn new(table: &Table) -> Self {
        let first = table.battle.wave.max(1);
        let mut threats = Vec::new();
        for wave in (first..first + FORESIGHT).filter_map(|number| table.board.wave(number)) {
            threats.extend(wave.groups.iter().map(|group| Threat {
                kind: group.enemy,
                count: f64::from(group.count),
                gap: f64::from(group.gap) / 1000.0,
                speed: f64::from(group.enemy.speed) / 100.0,
                health: f64::from(group.enemy.health_at(wave.health)) * f64::from(group.count),
            }));
        }
        let bites_a_second = 1000.0 / f64::from(table.board.catalog.rules.poison_period);
        Self { sky: Stops::by_air(table), threats, bites_a_second }
    }

    pub fn no_damage(&self) -> Damage {
        vec![0.0; self.threats.len()]
    }

    /// Adds a tower's damage, times `share`.
    pub fn add(
        &self,
        damage: &mut Damage,
        road: &Stops,
        (kind, tier, cell): (TowerKind, &Tier, Cell),
        share: f64,
    ) {
        let on_foot = road.time_near(cell, tier.range);
        let by_air = if kind.hits_air { self.sky.time_near(cell, tier.range) } else { 0.0 };
        for (damage, threat) in damage.iter_mut().zip(&self.threats) {
            let time = if threat.kind.flies { by_air } else { on_foot };
            if time > 0.0 {
                *damage += share * threat.damage_from(tier, time, self.bites_a_second);
            }
        }
    }

    /// Grows fastest for the group that is answered worst, which makes for a mix of towers.
    pub fn danger(&self, damage: &Damage) -> f64 {
        let danger = |(damage, threat): (&f64, &Threat)| {
            let excess = threat.health / (damage + 0.5 * threat.health);
            excess * excess * threat.count * f64::from(threat.kind.takes_lives)
        };
        damage.iter().zip(&self.threats).map(danger).sum()
    }
}
