//! The kinds of tower and enemy, and the numbers of the rules, from `assets/defense/`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::percent_of;
use crate::base::{
    content,
    fault::Fault,
    known::{Known, Listed},
};

static CATALOG: LazyLock<Result<Catalog, Fault>> = LazyLock::new(|| {
    Ok(Catalog {
        rules: content::load("defense/rules.ron")?,
        towers: content::load("defense/towers.ron")?,
        enemies: content::load("defense/enemies.ron")?,
    })
});

/// The files explain each field.
pub struct Catalog {
    pub rules: Numbers,
    towers: Vec<TowerSpec>,
    enemies: Vec<EnemySpec>,
}

impl Catalog {
    pub fn get() -> Result<&'static Self, Fault> {
        CATALOG.as_ref().map_err(Fault::clone)
    }

    pub fn towers(&'static self) -> impl ExactSizeIterator<Item = TowerKind> {
        Known::each(&self.towers)
    }

    pub fn enemies(&'static self) -> impl Iterator<Item = EnemyKind> {
        Known::each(&self.enemies)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Numbers {
    pub road_cost: u32,
    pub grass_cost: u32,
    pub shallows_cost: u32,
    pub mud_cost: u32,
    pub refund_percent: u32,
    pub rest: u32,
    pub early_gold_a_second: u32,
    pub gap_jitter_percent: i32,
    pub poison_period: u32,
    pub star_percents: [u32; 2],
    difficulties: Vec<DifficultySpec>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DifficultySpec {
    pub id: String,
    pub health_percent: u32,
    pub gold_percent: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TowerSpec {
    pub id: String,
    pub color: String,
    pub hits_air: bool,
    #[serde(default = "yes")]
    pub hits_ground: bool,
    pub shot_speed: Option<u32>,
    #[serde(default)]
    pub lob: u32,
    pub first: Tier,
    pub upgrades: Vec<Tier>,
    #[serde(default)]
    pub good_against: Vec<String>,
}

fn yes() -> bool {
    true
}

impl TowerSpec {
    pub fn can_hit(&self, flies: bool) -> bool {
        if flies { self.hits_air } else { self.hits_ground }
    }

    pub fn fires(&self) -> bool {
        self.hits_air || self.hits_ground
    }

    pub fn tier(&self, upgrades: usize) -> &Tier {
        self.upgrades.iter().take(upgrades).next_back().unwrap_or(&self.first)
    }

    /// The name of its whole model at that level.
    pub fn model(&self, upgrades: usize) -> String {
        format!("{}-{}", self.id, upgrades + 1)
    }
}

/// One level of a tower. Its effects combine freely.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tier {
    pub price: u32,
    #[serde(default)]
    pub damage: u32,
    pub range: u32,
    #[serde(default)]
    pub reload: u32,
    pub splash: Option<u32>,
    pub slow: Option<Dose>,
    pub poison: Option<Dose>,
    pub chain: Option<Chain>,
    pub boost: Option<Boost>,
}

/// Percent more damage, and percent more shots. Of two, the one with more damage is stronger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boost {
    pub damage: u32,
    pub haste: u32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dose {
    pub strength: u32,
    pub lasts: u32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chain {
    pub jumps: u32,
    pub reach: u32,
    pub keeps_percent: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemySpec {
    pub id: String,
    pub color: String,
    pub size: u32,
    pub health: u32,
    pub speed: u32,
    pub bounty: u32,
    pub takes_lives: u32,
    #[serde(default)]
    pub armour: u32,
    #[serde(default)]
    pub flies: bool,
    #[serde(default)]
    pub boss: bool,
    #[serde(default)]
    pub ignores_slow: bool,
    pub splits: Option<(String, u32)>,
    pub shield: Option<Shield>,
    pub heals: Option<Healing>,
    pub roars: Option<Roar>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shield {
    pub hits: u32,
    pub back_after: u32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Healing {
    pub health: u32,
    pub reach: u32,
    pub every: u32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roar {
    pub stuns: u32,
    pub reach: u32,
    pub every: u32,
}

impl EnemySpec {
    pub fn health_at(&self, percent: u32) -> u32 {
        percent_of(self.health, percent)
    }
}

pub type TowerKind = Known<TowerSpec>;
pub type EnemyKind = Known<EnemySpec>;
pub type Difficulty = Known<DifficultySpec>;

impl Listed for TowerSpec {
    const UNKNOWN: &'static str = "defense-fault-tower";

    fn id(&self) -> &str {
        &self.id
    }

    fn list() -> Result<&'static [Self], Fault> {
        Ok(&Catalog::get()?.towers)
    }
}

impl Listed for EnemySpec {
    const UNKNOWN: &'static str = "defense-fault-enemy";

    fn id(&self) -> &str {
        &self.id
    }

    fn list() -> Result<&'static [Self], Fault> {
        Ok(&Catalog::get()?.enemies)
    }
}

impl Listed for DifficultySpec {
    const UNKNOWN: &'static str = "defense-fault-difficulty";

    fn id(&self) -> &str {
        &self.id
    }

    fn list() -> Result<&'static [Self], Fault> {
        Ok(&Catalog::get()?.rules.difficulties)
    }
}
