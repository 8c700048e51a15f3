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
    pub first_job_metres: u32,
    pub slowest_speed: f32,
    pub prizes: Vec<f32>,
    pub harmless_knock: f32,
    pub damage: BTreeMap<Fragility, f32>,
    pub firms: Vec<Firm>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Firm {
    pub id: String,
    pub color: String,
    pub pace: (f32, f32),
}

/// The models that a town is built of.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TownStyle {
    pub houses: Vec<String>,
    pub landmark: String,
    pub clutter: Vec<String>,
}
