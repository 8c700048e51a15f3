//! Asphalt, verges, markings and yards, as triangles.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::lay;
use crate::{
    client::models::{Model, Palette},
    games::truck::sim::{FORECOURT, Land, Network, Road, RoadKind, Service, ServiceKind},
};

/// Heights above a road's surface. Where layers overlap, the higher one shows.
const VERGE: f32 = -0.07;
const BACK_ROAD: f32 = -0.025;
const CROSSING: f32 = 0.025;
const MARKING: f32 = 0.05;
const VERGE_WIDTH: f32 = 1.6;
const PAVEMENT_WIDTH: f32 = 3.4;
/// Pavements run this far from a yard, as far as the houses do.
const PAVEMENT_REACH: f32 = 115.0;
const FLAGSTONES: [&str; 2] = ["#cfc8c0", "#c2bbb6"];
const DECK_THICKNESS: f32 = 0.9;
const SECTORS: usize = 32;

/// Adds the pieces of road whose places pass `is_inside`.
pub(super) fn add(
    model: &mut Model,
    network: &Network,
    land: &Land,
    palette: &Palette,
    is_inside: impl Fn(Vec2) -> bool,
) {
    let mut paver = Paver { model, land, palette };
    for road in &network.roads {
        for index in (0..road.points.len() - 1).filter(|&index| is_inside(road.points[index])) {
            let middle = road.points[index].midpoint(road.points[index + 1]);
            let [from, to] = road.ends.map(|end| network.nodes[end]);
            let node = if from.at.distance(middle) < to.at.distance(middle) { from } else { to };
            paver.pave(road, index, node.at.distance(middle) - node.radius(), node.is_town);
        }
    }
    for service in network.services.iter().filter(|service| is_inside(service.at)) {
        paver.forecourt(service, network);
    }
    for node in network.nodes.iter().filter(|node| is_inside(node.at)) {
        let (width, color) =
            if node.is_town { (PAVEMENT_WIDTH, FLAGSTONES[0]) } else { (VERGE_WIDTH, "path") };
        paver.ring(node.at, [node.radius() - 1.0, node.radius() + width], VERGE + 0.02, 1, color);
        for band in 0..4 {
            let color = if node.is_town { ["#8f93a3", "#a7a9b3"][band % 2] } else { "#5a5f74" };
            paver.ring(
                node.at,
                [band, band + 1].map(|edge| node.radius() * edge as f32 / 4.0),
                CROSSING,
                1,
                color,
            );
        }
        if node.is_town {
            paver.ring(node.at, [node.radius() - 2.2, node.radius() - 1.4], MARKING, 2, "gold");
            paver.ring(node.at, [5.6, 6.3], MARKING, 1, "white");
        }
    }
}

struct Paver<'a> {
    model: &'a mut Model,
    land: &'a Land,
    palette: &'a Palette,
}

impl Paver<'_> {
    /// `clearance` is how far the piece lies from the paving of a town or junction.
    fn pave(&mut self, road: &Road, index: usize, clearance: f32, is_in_town: bool) {
        if clearance < -5.0 {
            return;
        }
        let half = road.half_width();
        let [first, last] = road.barriers();
        let is_dug_up = road.is_closed && (first..last).contains(&index);
        let (height, asphalt, centre_line) = match road.kind {
            _ if is_dug_up => (BACK_ROAD, ["dirt", "#8f6240"], "dark-dirt"),
            RoadKind::Highway => (0.0, ["#5a5f74", "#575c70"], "gold"),
            RoadKind::BackRoad => (BACK_ROAD, ["#79778a", "#757386"], "white"),
        };
        let is_bridged = self.land.is_bridged(road.points[index]);
        let (width, verge) = if is_bridged {
            (VERGE_WIDTH, "stone")
        } else if is_in_town && clearance < PAVEMENT_REACH {
            (PAVEMENT_WIDTH, FLAGSTONES[index % 2])
        } else {
            (VERGE_WIDTH, "path")
        };
        for side in [-1.0, 1.0] {
            self.strip(road, index, [0.0, side * half], height, asphalt[index / 2 % 2]);
            self.strip(road, index, [side * (half - 0.5), side * (half + width)], VERGE, verge);
            if clearance > 1.0 && road.kind == RoadKind::Highway && !is_dug_up {
                self.strip(
                    road,
                    index,
                    [side * (half - 0.65), side * (half - 0.4)],
                    MARKING,
                    "white",
                );
            }
            if is_bridged {
                let [from, to] = [index, index + 1].map(|index| {
                    self.land.on_road(road.beside(index, side * (half + VERGE_WIDTH)))
                });
                let [from, to] = if side > 0.0 { [from, to] } else { [to, from] };
                self.model.quad(
                    [from - Vec3::Y * DECK_THICKNESS, to - Vec3::Y * DECK_THICKNESS, to, from],
                    self.palette.color("stone"),
                );
            }
        }
        if is_in_town && (3.0..8.0).contains(&clearance) {
            for stripe in -3..=3 {
                let middle = stripe as f32 * half / 4.2;
                self.strip(road, index, [middle - 0.33, middle + 0.33], MARKING, "silver");
            }
        } else if clearance > 9.0 && index.is_multiple_of(2) {
            self.strip(road, index, [-0.15, 0.15], MARKING, centre_line);
        }
    }

    /// Concrete, with a bay and arrows in the colour of the service.
    fn forecourt(&mut self, service: &Service, network: &Network) {
        for (index, pair) in service.paving(network).windows(2).enumerate() {
            for band in [0.0, 0.25, 0.5, 0.75] {
                let corners = [(0, band), (0, band + 0.25), (1, band + 0.25), (1, band)];
                let corners = corners.map(|(end, share)| pair[end][0].lerp(pair[end][1], share));
                self.patch(corners, BACK_ROAD, ["#9a9dab", "#a3a6b2"][index % 2]);
            }
        }
        let color = if service.kind == ServiceKind::Fuel { "red" } else { "blue" };
        let at = |ahead: isize, depth: f32| service.place(network, ahead, depth);
        let middle = FORECOURT.y / 2.0;
        for ahead in -5..5 {
            for depth in [middle - 3.4, middle + 3.0] {
                let corners = [
                    at(ahead, depth),
                    at(ahead, depth + 0.4),
                    at(ahead + 1, depth + 0.4),
                    at(ahead + 1, depth),
                ];
                self.patch(corners, MARKING, color);
            }
        }
        for ahead in [-4, -1, 2] {
            for wing in [-2.0, 2.0] {
                let (tip, end) =
                    (at(ahead, middle) + service.heading * 2.5, at(ahead, middle + wing));
                self.patch(
                    [tip, end, end + service.heading * 1.6, tip + service.heading * 1.6],
                    MARKING,
                    color,
                );
            }
        }
    }

    fn strip(
        &mut self,
        road: &Road,
        index: usize,
        [left, right]: [f32; 2],
        height: f32,
        color: &str,
    ) {
        let corners = [(index, left), (index, right), (index + 1, right), (index + 1, left)];
        self.patch(corners.map(|(index, across)| road.beside(index, across)), height, color);
    }

    /// With `every` at 2 it is dashed.
    fn ring(
        &mut self,
        centre: Vec2,
        [inner, outer]: [f32; 2],
        height: f32,
        every: usize,
        color: &str,
    ) {
        for sector in (0..SECTORS).step_by(every) {
            let corners =
                [(sector, inner), (sector, outer), (sector + 1, outer), (sector + 1, inner)];
            self.patch(
                corners.map(|(sector, radius)| {
                    centre + Vec2::from_angle(sector as f32 * TAU / SECTORS as f32) * radius
                }),
                height,
                color,
            );
        }
    }

    fn patch(&mut self, corners: [Vec2; 4], height: f32, color: &str) {
        lay(
            self.model,
            corners.map(|at| self.land.on_road(at) + Vec3::Y * height),
            self.palette.color(color),
        );
    }
}
