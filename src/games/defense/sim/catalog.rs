//! The kinds of tower and enemy, and the numbers of the rules, from `assets/defense/`.

use std::{fmt, ops::Deref, sync::LazyLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::percent_of;
use crate::{
    base::{content, fault::Fault},
    t,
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
        self.towers.iter().map(Kind)
    }

    pub fn difficulties(&'static self) -> impl Iterator<Item = Difficulty> {
        self.rules.difficulties.iter().map(Kind)
    }

    pub fn enemies(&'static self) -> impl Iterator<Item = EnemyKind> {
        self.enemies.iter().map(Kind)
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

/// An entry of the catalog. Levels and saves hold its id.
pub struct Kind<T: 'static>(&'static T);

pub type TowerKind = Kind<TowerSpec>;
pub type EnemyKind = Kind<EnemySpec>;
pub type Difficulty = Kind<DifficultySpec>;

pub trait Listed: Sized + 'static {
    /// The text key of the fault for an id that is not listed.
    const UNKNOWN: &'static str;

    fn id(&self) -> &str;
    fn list(catalog: &Catalog) -> &[Self];
}

impl Listed for TowerSpec {
    const UNKNOWN: &'static str = "defense-fault-tower";

    fn id(&self) -> &str {
        &self.id
    }

    fn list(catalog: &Catalog) -> &[Self] {
        &catalog.towers
    }
}

impl Listed for EnemySpec {
    const UNKNOWN: &'static str = "defense-fault-enemy";

    fn id(&self) -> &str {
        &self.id
    }

    fn list(catalog: &Catalog) -> &[Self] {
        &catalog.enemies
    }
}

impl Listed for DifficultySpec {
    const UNKNOWN: &'static str = "defense-fault-difficulty";

    fn id(&self) -> &str {
        &self.id
    }

    fn list(catalog: &Catalog) -> &[Self] {
        &catalog.rules.difficulties
    }
}

impl<T: Listed> Kind<T> {
    /// As [`Self::named`], with the words for an id that is not listed.
    pub fn find(id: &str) -> Result<Self, String> {
        let list = T::list(Catalog::get().map_err(|fault| fault.to_string())?);
        Self::named(id).ok_or_else(|| {
            let known: Vec<&str> = list.iter().map(T::id).collect();
            t!(T::UNKNOWN, id = id, known = known.join(", "))
        })
    }

    pub fn named(id: &str) -> Option<Self> {
        T::list(Catalog::get().ok()?).iter().find(|spec| spec.id() == id).map(Self)
    }

    pub fn spec(self) -> &'static T {
        self.0
    }
}

impl<T> Clone for Kind<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Kind<T> {}

impl<T> PartialEq for Kind<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T> Deref for Kind<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0
    }
}

impl<T: Listed> fmt::Debug for Kind<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0.id())
    }
}

impl<T: Listed> Serialize for Kind<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.id())
    }
}

impl<'de, T: Listed> Deserialize<'de> for Kind<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::find(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
