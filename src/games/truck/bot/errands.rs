//! What a bot buys between jobs, and its way to the forecourt.

use bevy::prelude::*;

use super::way::{STEP, Way};
use crate::games::truck::sim::{Career, Catalog, Network, Part, Purchase, Service, ServiceKind};

/// Minutes at full throttle that the tank must hold before a job.
const RESERVE: f32 = 6.5;
/// Coins that a purchase must leave for fuel.
const FLOAT: u32 = 200;
/// The points of road before a forecourt's middle at which it turns in, and after which it has missed.
const TURNING_IN: isize = 7;

pub fn next_purchase(career: &Career, catalog: &Catalog, invests: bool) -> Option<Purchase> {
    let (kind, trucks) = (career.kind(catalog), catalog.for_sale());
    let costs_under = |purchase: Purchase, most: u32| {
        career.quote(purchase, catalog).is_ok_and(|quote| quote.price <= most).then_some(purchase)
    };
    let larger = trucks.iter().position(|truck| truck.price > kind.price).filter(|_| invests);
    let upgrade = || {
        let parts = [Part::Engine, Part::Brakes, Part::Bumper].into_iter().filter(|_| invests);
        parts
            .zip([4, 12, 16])
            .find_map(|(part, share)| costs_under(Purchase::Upgrade(part), career.money / share))
    };
    let needs = [
        (Purchase::Fuel, career.fuel < RESERVE * kind.thirst),
        (Purchase::Repair, career.health < if invests { 0.85 } else { 0.6 }),
    ];
    larger
        .and_then(|index| costs_under(Purchase::Truck(index), career.money.saturating_sub(FLOAT)))
        .or_else(|| {
            let mut needs = needs.into_iter().filter(|&(_, is_needed)| is_needed);
            needs.find_map(|(purchase, _)| costs_under(purchase, career.money))
        })
        .or_else(upgrade)
}

pub fn seller(purchase: Purchase) -> ServiceKind {
    if purchase == Purchase::Fuel { ServiceKind::Fuel } else { ServiceKind::Repair }
}

/// A trip to one of a town's forecourts.
pub struct Errand {
    pub service: Service,
    /// With the points of its road (1) or against them (-1); `None` until the truck is on it.
    toward: Option<isize>,
}

impl Errand {
    pub fn new(network: &Network, kind: ServiceKind, at: Vec2) -> Option<Self> {
        let town = Some(network.nearest_town(at));
        let mut services = network.services.iter();
        let service = *services.find(|service| service.kind == kind && service.town == town)?;
        Some(Self { service, toward: None })
    }

    /// `None` while the truck must first go back to the yard.
    pub fn way(&mut self, network: &Network, at: Vec2) -> Option<Way> {
        let (service, road) = (self.service, &network.roads[self.service.road]);
        let here =
            (0..road.points.len()).min_by_key(|&index| road.points[index].distance(at) as u32)?;
        if road.points[here].distance(at) > 26.0 {
            self.toward = None;
            return None;
        }
        let points = service.index as isize - here as isize;
        let own_side = service.heading.dot(road.heading(service.index)).signum() as isize;
        let toward = match self.toward {
            Some(toward) if points * toward > -TURNING_IN => toward,
            None if points.abs() < TURNING_IN - 2 => own_side,
            _ => points.signum(),
        };
        self.toward = Some(toward);
        let left = points * toward;
        let mut way = Way::of_road(road, here, toward, ((left - 3) as f32 * STEP, 7.0));
        if left <= TURNING_IN {
            way.home = (own_side * toward) as f32 * service.at.distance(road.points[service.index]);
        }
        Some(way)
    }

    /// Well inside the forecourt.
    pub fn has_arrived(&self, at: Vec2) -> bool {
        self.service.contains(self.service.at + (at - self.service.at) * Vec2::splat(1.2))
    }
}
