//! The content under `assets/truck/`: trucks, cargoes, terms of trade and what towns are built of.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::Deserialize;

pub use super::vehicle::TruckKind;
use crate::base::{content, fault::Fault};

#[derive(Resource, Debug)]
pub struct Catalog {
    pub trucks: BTreeMap<String, TruckKind>,
    pub cargoes: BTreeMap<String, Cargo>,
    pub terms: Terms,
    pub styles: BTreeMap<String, TownStyle>,
    /// Width, height and depth of the models that stop a truck.
    pub solids: BTreeMap<String, Vec3>,
}

impl Catalog {
    pub fn load() -> Result<Self, Fault> {
        Ok(Self {
            trucks: TruckKind::load_all()?,
            cargoes: content::load("truck/cargoes.ron")?,
            terms: content::load("truck/terms.ron")?,
            styles: content::load("truck/styles.ron")?,
            solids: content::load("truck/solids.ron")?,
        })
    }

    /// The cheapest first.
    pub fn for_sale(&self) -> Vec<&TruckKind> {
        let mut kinds: Vec<_> = self.trucks.values().filter(|kind| kind.is_for_sale()).collect();
        kinds.sort_by_key(|kind| kind.price);
        kinds
    }

    pub fn fragility(&self, cargo: &str) -> Fragility {
        self.cargoes.get(cargo).map_or(Fragility::Sturdy, |cargo| cargo.fragility)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cargo {
    pub kilograms: u32,
    pub cubic_metres: u32,
    pub fragility: Fragility,
    pub pay_per_kilometre: f32,
    #[serde(default)]
    pub least_payload: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Fragility {
    Sturdy,
    Delicate,
    Fragile,
}

/// `terms.ron` explains each field.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub first_truck: String,
    pub first_money: u32,
    pub rescue_fee: u32,
    pub rescue_fuel: f32,
    pub rescue_health: f32,
    pub rescue_markup: f32,
    pub job_seconds: (f32, f32),
    pub usual_payload: f32,
    pub pay_growth: f32,
    pub slowest_speed: f32,
    pub prizes: Vec<f32>,
    pub harmless_knock: f32,
    pub damage: BTreeMap<Fragility, f32>,
    pub truck_damage: f32,
    pub fuel_price: u32,
    pub repair_price: Tariff,
    pub upgrade_price: Tariff,
    pub tank_gain: f32,
    pub bumper_gain: f32,
    pub trade_in: f32,
    pub first_turnover: f32,
    pub firms: Vec<Firm>,
}

/// A price that grows with the truck's.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tariff {
    pub coins: f32,
    pub share_of_truck: f32,
}

impl Tariff {
    pub fn of(&self, kind: &TruckKind) -> f32 {
        self.coins + self.share_of_truck * kind.price as f32
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Firm {
    pub id: String,
    pub color: String,
    pub pace: (f32, f32),
    pub turnover: f32,
}

/// The models that a town is built of.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TownStyle {
    pub houses: Vec<String>,
    pub landmark: String,
    pub clutter: Vec<String>,
}
