//! Where fuel stations and repair shops stand: lay-bys that a truck drives through without turning.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Level, Network, Road, RoadKind, level::Area};
use crate::{
    base::{fault::Fault, source::Source},
    t,
};

/// Its length along the road, and its depth from the edge of the asphalt.
pub const FORECOURT: Vec2 = Vec2::new(60.0, 12.0);
/// The points of a road that a forecourt reaches to either side of its middle.
const REACH: usize = 6;
/// A town's services stand no nearer to its middle than this point of a road.
const STREET_POINT: usize = 17;
/// No more sites than this are tried for a town, so that a tangled level still opens quickly.
const MOST_SITES: usize = 120;
/// How far from its road a level may name the place of a service.
const MOST_OFFSET: f32 = 100.0;
/// The buildings behind a forecourt end this far from the asphalt.
const PLOT_DEPTH: f32 = 28.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ServiceKind {
    Fuel,
    Repair,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Service {
    pub kind: ServiceKind,
    /// The middle of the forecourt.
    pub at: Vec2,
    /// Of the lane beside it, on whose right it lies.
    pub heading: Vec2,
    pub road: usize,
    /// The point of that road.
    pub index: usize,
    pub town: Option<usize>,
    /// 1 on the right of the road's own direction, and -1 on its left.
    side: f32,
}

impl Service {
    fn new(kind: ServiceKind, road: &Road, index: usize, side: f32, town: Option<usize>) -> Self {
        let at = road.beside(index, side * (road.half_width() + FORECOURT.y / 2.0));
        Self { kind, at, heading: road.heading(index) * side, road: road.id, index, town, side }
    }

    pub fn contains(&self, place: Vec2) -> bool {
        let offset = place - self.at;
        offset.dot(self.heading).abs() < FORECOURT.x / 2.0
            && self.heading.perp_dot(offset).abs() < FORECOURT.y / 2.0
    }

    /// The place so many points of the road ahead, and so many metres from its asphalt.
    pub fn place(&self, network: &Network, ahead: isize, depth: f32) -> Vec2 {
        let road = &network.roads[self.road];
        let index = self.index.saturating_add_signed(ahead * self.side as isize);
        road.beside(index.min(road.points.len() - 1), self.side * (road.half_width() + depth))
    }

    /// The near and far edge of the paving at each point of the road. It tapers at both ends.
    pub fn paving(&self, network: &Network) -> Vec<[Vec2; 2]> {
        let reach = REACH as isize + 2;
        let edges = |ahead: isize| {
            let depth = FORECOURT.y * ((reach - ahead.abs()) as f32 / 3.0).clamp(0.02, 1.0);
            [0.0, depth].map(|depth| self.place(network, ahead, depth))
        };
        (-reach..=reach).map(edges).collect()
    }

    /// Discs that cover the forecourt and its buildings.
    pub(super) fn plot(&self, network: &Network) -> [Area; 5] {
        let disc = |ahead, radius: f32| Area { at: self.place(network, ahead, radius), radius };
        let deep = PLOT_DEPTH / 2.0;
        [disc(-6, 7.0), disc(-3, deep), disc(0, deep), disc(3, deep), disc(6, 7.0)]
    }

    /// Whether it keeps clear of water, the fence, other roads and other services.
    fn fits(&self, network: &Network, obstacles: &[Area], level: &Level, others: &[Self]) -> bool {
        let road = &network.roads[self.road];
        let bend = road.heading(self.index - REACH).angle_to(road.heading(self.index + REACH));
        let is_clear = |disc: &Area| {
            let mut roads = network.roads.iter().filter(|other| other.id != road.id);
            disc.at.abs().max_element() < level.size / 2.0 - 40.0
                && obstacles.iter().all(|area| area.distance(disc.at) > disc.radius + 22.0)
                && roads.all(|other| other.points.iter().all(|&at| disc.distance(at) > 7.0))
        };
        let is_apart = |other: &Self| {
            (other.road == self.road && other.side != self.side)
                || other.at.distance(self.at) > 85.0
        };
        bend.abs() < 0.45 && others.iter().all(is_apart) && self.plot(network).iter().all(is_clear)
    }
}

impl Network {
    /// The service on whose forecourt a place lies.
    pub fn service_at(&self, at: Vec2) -> Option<&Service> {
        self.services.iter().find(|service| service.contains(at))
    }

    /// As the crow flies.
    pub fn nearest_service(&self, kind: ServiceKind, to: Vec2) -> Option<&Service> {
        let services = self.services.iter().filter(|service| service.kind == kind);
        services.min_by_key(|service| service.at.distance(to) as u32)
    }
}

/// Both services for each town, then those that the level names.
pub(super) fn lay_out(
    level: &Level,
    network: &Network,
    source: &Source,
) -> Result<Vec<Service>, Fault> {
    let (waters, mut services) = (level.waters(), Vec::new());
    let room = |road: &Road| STREET_POINT..road.points.len().saturating_sub(STREET_POINT);
    for town in 0..level.towns.len() {
        let mut sites = Vec::new();
        for road in network.roads_at(town) {
            // A road with a service never closes, so they gather on few.
            let is_used = services.iter().any(|service: &Service| service.road == road.id);
            let detour =
                6 * usize::from(road.kind == RoadKind::BackRoad) + 3 * usize::from(!is_used);
            for step in room(road) {
                let (index, out) = match road.ends[0] == town {
                    true => (step, 1.0),
                    false => (road.points.len() - 1 - step, -1.0),
                };
                sites.extend([out, -out].map(|side| (step + detour, road, index, side)));
            }
        }
        sites.sort_by_key(|site| site.0);
        for kind in [ServiceKind::Fuel, ServiceKind::Repair] {
            let all = sites
                .iter()
                .map(|&(_, road, index, side)| Service::new(kind, road, index, side, Some(town)));
            // A level that has no room for one must still open: it takes the first free site.
            let is_free =
                |site: &Service| services.iter().all(|other| other.at.distance(site.at) > 15.0);
            let site = all
                .clone()
                .take(MOST_SITES)
                .find(|site| site.fits(network, &waters, level, &services));
            services.extend(site.or_else(|| all.clone().find(is_free)));
        }
    }
    for (number, plan) in level.services.iter().enumerate() {
        let (road, nearest) = network.nearest(plan.near);
        let side = road.heading(nearest).perp_dot(plan.near - road.points[nearest]).signum();
        let mut indices: Vec<usize> = room(road)
            .filter(|&index| road.points[index].distance(plan.near) < MOST_OFFSET)
            .collect();
        indices.sort_by_key(|index| index.abs_diff(nearest));
        let site = indices
            .into_iter()
            .map(|index| Service::new(plan.kind, road, index, side, None))
            .find(|site| site.fits(network, &waters, level, &services));
        let no_room = || {
            source.fault(
                &format!("services.{number}"),
                t!("truck-fault-no-site", metres = MOST_OFFSET),
            )
        };
        services.push(site.ok_or_else(no_room)?);
    }
    Ok(services)
}
