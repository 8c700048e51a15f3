//! The player's money, the loads on offer, the job in hand and the receipt for the last.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Catalog;
use crate::{
    base::{
        chance::Chance,
        clock::TICKS_PER_SECOND,
        rules::{Report, Verdict},
    },
    t,
};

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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Load {
    pub cargo: String,
    pub destination: String,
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
}

impl Career {
    pub fn offers(&self) -> &[Load] {
        self.depot.as_ref().and_then(|town| self.stock.get(town)).map_or(&[], Vec::as_slice)
    }

    /// Whether the truck waits on the starting line or is being unloaded.
    pub fn is_held(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.countdown > 0 || job.unloading.is_some())
    }

    /// As far as the money reaches, so that nobody is ever stranded.
    pub fn rescue_fee(&self, catalog: &Catalog) -> u32 {
        catalog.terms.rescue_fee.min(self.money)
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
        })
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

impl Receipt {
    pub fn verdict(&self) -> Verdict {
        if self.ending == Ending::Delivered { Verdict::Won } else { Verdict::Lost }
    }

    pub fn report(&self) -> Report {
        let job = &self.job;
        let headline = match self.ending {
            Ending::Delivered if job.place == 1 => t!("truck-result-first"),
            Ending::Delivered => t!("truck-result-delivered"),
            Ending::Late => t!("truck-result-late"),
            Ending::Ruined => t!("truck-result-ruined"),
        };
        let is_delivered = self.ending == Ending::Delivered;
        let place = is_delivered.then(|| {
            (t!("truck-result-place"), t!("truck-place", place = job.place, racers = job.racers))
        });
        let figures = [
            (t!("truck-result-time"), format!("{}:{:02}", job.seconds() / 60, job.seconds() % 60)),
            (t!("truck-result-cargo"), t!("truck-percent", percent = job.percent())),
            (t!("truck-result-pay"), t!("truck-pay-of", pay = self.pay, reward = job.load.reward)),
        ];
        let stars =
            is_delivered.then(|| 1 + u8::from(job.place == 1) + u8::from(job.percent() >= 90));
        Report { score: None, headline, stars, figures: place.into_iter().chain(figures).collect() }
    }
}

/// Short enough for the top bar, however large.
pub fn money_text(money: u32) -> String {
    if money < 100_000 {
        money.to_string()
    } else {
        t!("truck-thousands", thousands = money / 1000)
    }
}
