//! The groups of the coming waves, and what one tower can do to each.

use super::{Table, lanes::Stay};
use crate::games::defense::sim::{Board, Boost, EnemyKind, Group, Tier, Wave};

/// How much the wave under way matters, and each of those after it.
const FORESIGHT: [f64; 4] = [1.0, 1.0, 0.4, 0.15];
/// The share of a group's march past that a tower gets to spend on it.
const ATTENTION: f64 = 0.8;
/// The share of a chain's jumps that find somebody, and of a poison's time that is not wasted.
const LUCK: f64 = 0.7;
/// How much more health a wave has for the healers in it.
const HEALED: f64 = 1.3;
/// Keeps the load of a group that nothing hits from drowning out all others.
const BENEFIT_OF_DOUBT: f64 = 0.25;

/// What towers do to a group as it passes.
#[derive(Clone, Copy, Default)]
pub(super) struct Harm {
    damage: f64,
    hits: f64,
    poison: f64,
    /// Summed over its members.
    seconds_poisoned: f64,
}

impl Harm {
    pub fn add(&mut self, other: Self, times: f64) {
        self.damage += times * other.damage;
        self.hits += times * other.hits;
        self.poison += times * other.poison;
        self.seconds_poisoned += times * other.seconds_poisoned;
    }
}

/// Those of one group who take one lane, in cells and seconds.
pub(super) struct Threat {
    pub kind: EnemyKind,
    /// An index into [`super::lanes::Lane::all`].
    pub lane: usize,
    pub weight: f64,
    count: f64,
    gap: f64,
    speed: f64,
    /// Of each member.
    health: f64,
    bites_a_second: f64,
}

impl Threat {
    /// Wave by wave.
    pub fn coming(table: &Table) -> Vec<Vec<Self>> {
        let threats = |(ahead, weight): (usize, f64)| {
            let wave = table.board.wave(table.battle.wave + ahead)?;
            let size: u32 = wave.groups.iter().map(|group| group.count).sum();
            let is_over =
                table.battle.countdown.is_some() && 3 * table.enemies.len() < size as usize;
            let groups =
                wave.groups.iter().flat_map(|group| Self::of(table.board, &wave, group, weight));
            (ahead > 0 || !is_over).then(|| groups.collect())
        };
        FORESIGHT.into_iter().enumerate().filter_map(threats).collect()
    }

    fn of(board: &Board, wave: &Wave, group: &Group, weight: f64) -> Vec<Self> {
        let spawns = board.spawns.len();
        let used =
            group.spawn.map_or(0..spawns.min(group.count as usize), |spawn| spawn - 1..spawn);
        let has_healers = wave.groups.iter().any(|group| group.enemy.heals.is_some());
        let toughness = if has_healers { HEALED } else { 1.0 };
        let brood = (group.enemy.splits.as_ref())
            .and_then(|(id, count)| Some((EnemyKind::find(id)?, f64::from(*count))));
        let mut threats = Vec::new();
        for (kind, litter) in [(group.enemy, 1.0)].into_iter().chain(brood) {
            let share = litter / used.len() as f64;
            let count = f64::from(group.count) * share;
            threats.extend(used.clone().map(|spawn| Self {
                kind,
                lane: spawn + if kind.flies { spawns } else { 0 },
                weight: weight * count * f64::from(kind.takes_lives),
                count,
                gap: f64::from(group.gap) / 1000.0 / share,
                speed: f64::from(kind.speed) / 100.0,
                health: f64::from(kind.health_at(wave.health)) * toughness,
                bites_a_second: 1000.0 / f64::from(board.catalog.rules.poison_period),
            }));
        }
        threats
    }

    /// What a tower does to it, given how long its lane stays in range.
    pub fn harm_from(&self, tier: &Tier, boost: Boost, stay: Stay) -> Harm {
        let cells = |hundredths: u32| f64::from(hundredths) / 100.0;
        let time = if self.kind.ignores_slow { stay.plain } else { stay.slowed };
        let in_range = time / self.speed;
        let spacing = (self.gap * self.speed * stay.plain / time).max(0.25);
        let seconds = in_range + ATTENTION * (self.count - 1.0) * self.gap.min(in_range);
        let stunned = self.kind.roars.map_or(0.0, |roar| {
            let exposed = (f64::from(roar.reach) / f64::from(tier.range)).min(1.0);
            exposed * exposed * f64::from(roar.stuns) / f64::from(roar.every)
        });
        let shots = (1.0 - stunned) * seconds * 1000.0 / f64::from(boost.reload_of(tier).max(1));
        let splashed = tier.splash.map_or(0.0, |reach| 2.0 * cells(reach) / spacing);
        let chained = tier.chain.map_or(0.0, |chain| {
            LUCK * cells(chain.jumps * chain.keeps_percent)
                * (cells(chain.reach) / spacing).min(1.0)
        });
        let hits = shots * (1.0 + splashed + chained).min(self.count);
        let blow = f64::from(boost.damage_of(tier).saturating_sub(self.kind.armour).max(1));
        // Half of the last blow or dose is wasted, on average.
        let useful = |blow: f64| self.health / (self.health + blow / 2.0);
        let damage = hits * blow * useful(blow);
        let (bite, lasts) =
            tier.poison.map_or((0, 0.0), |dose| (dose.strength, f64::from(dose.lasts) / 1000.0));
        let seconds_poisoned = LUCK * (hits * lasts).min(self.count * (in_range + lasts / 2.0));
        let sting = self.bites_a_second * f64::from(bite);
        let poison = seconds_poisoned * sting * useful(sting * lasts);
        Harm { damage, hits, poison, seconds_poisoned }
    }

    /// The share of the towers' effort that it takes to stop, on a lane of so many seconds.
    pub fn load(&self, harm: Harm, lane_seconds: f64) -> f64 {
        let load = |need: f64, supply: f64| need / (supply.max(0.0) + BENEFIT_OF_DOUBT * need);
        // Poisons do not add up, so they are worth less as they fill the lane.
        let overlap = harm.seconds_poisoned * self.speed / (self.count * lane_seconds.max(1.0));
        let poison = harm.poison / (1.0 + 2.0 * overlap * overlap).sqrt();
        let shields = self
            .kind
            .shield
            .map_or(0.0, |shield| load(f64::from(shield.hits) * self.count, harm.hits));
        load(self.health * self.count, harm.damage + poison) + shields
    }
}
