//! The player's money, the loads on offer, the job in hand and the receipt for the last.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Catalog, Level, Market, TruckKind, Upgrades};
use crate::base::{chance::Chance, clock::TICKS_PER_SECOND};

const TICKS_PER_HOUR: u64 = 60 * TICKS_PER_SECOND as u64;
const FIRST_HOUR: u64 = 8;

/// The fields with defaults are those that version 1 of the save lacks.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
pub struct Career {
    /// The id of the player's kind of truck.
    pub truck: String,
    pub money: u32,
    pub deliveries: u32,
    pub rescues: u32,
    pub metres_driven: f64,
    /// The loads on offer, by town.
    pub stock: BTreeMap<String, Vec<Load>>,
    /// The town in whose yard the truck stands empty.
    pub depot: Option<String>,
    pub job: Option<Job>,
    pub receipt: Option<Receipt>,
    pub(super) chance: Chance,
    /// In litres.
    #[serde(default)]
    pub fuel: f32,
    /// From 1, whole, to 0, wrecked.
    #[serde(default)]
    pub health: f32,
    #[serde(default)]
    pub upgrades: Upgrades,
    /// What rescues cost beyond the money in hand. It comes out of later pay.
    #[serde(default)]
    pub debt: u32,
    #[serde(default)]
    pub market: Market,
    /// Since the career's first morning.
    #[serde(default)]
    pub ticks: u64,
    /// The roads that are closed for repair, by their index in the network.
    #[serde(default)]
    pub closed: Vec<usize>,
    /// The truck stands on a fuel station's forecourt.
    #[serde(default)]
    pub at_station: bool,
    #[serde(default)]
    pub at_shop: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Load {
    pub cargo: String,
    pub destination: String,
    /// A town whose yard it has yet to pass through on the way.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub via: Option<String>,
    pub metres: u32,
    /// For first place with the cargo whole.
    pub reward: u32,
    pub kilograms: u32,
    pub cubic_metres: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub load: Load,
    /// From 1, whole, to 0, ruined.
    pub condition: f32,
    /// Ticks until the race starts.
    pub countdown: u32,
    /// Ticks of racing so far, and at which the job is lost.
    pub ticks: u32,
    pub deadline: u32,
    pub place: u32,
    pub racers: u32,
    /// Ticks for which the truck has stood in the yard; `None` until it gets there.
    pub unloading: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Delivered,
    Late,
    Ruined,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Receipt {
    pub job: Job,
    pub ending: Ending,
    pub pay: u32,
    pub is_read: bool,
    /// The part of the pay that went to the debt for rescues.
    #[serde(default)]
    pub repaid: u32,
    /// This delivery first gave the player the largest share of the market.
    #[serde(default)]
    pub wins_market: bool,
}

impl Career {
    /// With empty depots.
    pub(super) fn new(start: &str, catalog: &Catalog, chance: Chance) -> Self {
        let terms = &catalog.terms;
        Self {
            truck: terms.first_truck.clone(),
            money: terms.first_money,
            deliveries: 0,
            rescues: 0,
            metres_driven: 0.0,
            stock: default(),
            depot: Some(start.to_owned()),
            job: None,
            receipt: None,
            chance,
            fuel: catalog.trucks.get(&terms.first_truck).map_or(0.0, |kind| kind.tank),
            health: 1.0,
            upgrades: default(),
            debt: 0,
            market: Market::new(terms),
            ticks: 0,
            closed: Vec::new(),
            at_station: false,
            at_shop: false,
        }
    }

    /// From 0 to 24. An hour takes a minute.
    pub fn hour(&self) -> f32 {
        let today = (self.ticks + FIRST_HOUR * TICKS_PER_HOUR) % (24 * TICKS_PER_HOUR);
        today as f32 / TICKS_PER_HOUR as f32
    }

    pub fn can_carry(&self, load: &Load, catalog: &Catalog) -> bool {
        load.fits(self.kind(catalog))
    }

    /// Those that the truck can carry come first.
    pub fn offers(&self) -> &[Load] {
        self.depot.as_ref().and_then(|town| self.stock.get(town)).map_or(&[], Vec::as_slice)
    }

    /// Whether the truck waits on the starting line or is being unloaded.
    pub fn is_held(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.countdown > 0 || job.unloading.is_some())
    }

    pub(super) fn kilograms(&self) -> u32 {
        self.job.as_ref().map_or(0, |job| job.load.kilograms)
    }

    pub fn unread_receipt(&self) -> Option<&Receipt> {
        self.receipt.as_ref().filter(|receipt| !receipt.is_read)
    }

    /// Of the job in hand, or else of the last.
    pub fn stats(&self) -> serde_json::Value {
        let receipt = self.receipt.as_ref().filter(|_| self.job.is_none());
        let job = self.job.as_ref().or(receipt.map(|receipt| &receipt.job));
        serde_json::json!({
            "place": job.map(|job| job.place),
            "pay": receipt.map_or(0, |receipt| receipt.pay),
            "rescues": self.rescues,
            "seconds": job.map_or(0, Job::seconds),
            "cargo": job.map(Job::percent),
            "money": self.money,
            "deliveries": self.deliveries,
            "metres": self.metres_driven as u64,
            "truck": self.truck,
            "fuel": self.fuel as u32,
            "health": self.health_percent(),
            "share": (self.market.share() * 100.0).round() as u32,
        })
    }
}

impl Load {
    pub(super) fn via_town(&self, level: &Level) -> Option<usize> {
        level.town_index(self.via.as_ref()?)
    }

    /// The id of the cheapest truck that can carry it.
    pub fn smallest_truck<'a>(&self, catalog: &'a Catalog) -> Option<&'a str> {
        catalog.for_sale().into_iter().find(|kind| self.fits(kind)).map(|kind| kind.id.as_str())
    }

    pub(super) fn fits(&self, kind: &TruckKind) -> bool {
        self.kilograms as f32 <= kind.payload && self.cubic_metres <= kind.cubic_metres
    }
}

impl Job {
    pub fn seconds(&self) -> u32 {
        self.ticks / TICKS_PER_SECOND
    }

    pub fn percent(&self) -> u32 {
        (self.condition * 100.0).ceil() as u32
    }
}
