//! The part of the scenery that people built: depots, houses, lamps and signs.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Road, Sign, Turn, YARD_RADIUS, catalog::TownStyle, level::Area, scenery::Planner};

/// Houses line this many points of each road out of a town.
const STREET_POINTS: usize = 28;
/// From the middle of a gate to its legs.
const GATE_REACH: f32 = 8.6;
/// A plot nearer to a road than this stays empty: a tree's crown is far wider than its solid trunk.
const VERGE: f32 = 4.5;

impl Planner<'_> {
    pub(super) fn settle(&mut self) {
        let (level, network, catalog) = (self.level, self.network, self.catalog);
        for node in 0..network.nodes.len() {
            network.roads_at(node).for_each(|road| self.signpost(node, road));
        }
        for (node, town) in level.towns.iter().enumerate() {
            let Some(style) = catalog.styles.get(&town.style) else { continue };
            network.roads_at(node).for_each(|road| self.build_gate(node, road));
            self.build_square(node, style);
            network.roads_at(node).for_each(|road| self.build_street(node, road, style));
            self.build_quarters(town.at, town.spread, style);
        }
    }

    /// Builds unless a road, water or another building is in the way.
    fn build(&mut self, model: &str, at: Vec2, heading: Vec2) -> bool {
        let radius = self.catalog.solids.get(model).map_or(1.0, |size| 0.5 * size.xz().length());
        let fits = self.land.to_road.at(at) > radius + 1.0 && self.is_free(at, radius);
        if fits {
            self.take([Area { at, radius }]);
            if self.land.to_road.at(at) > VERGE {
                self.put(model, self.standing(at, heading));
            }
        }
        fits
    }

    fn build_gate(&mut self, node: usize, road: &Road) {
        let Some(&[at, further]) = road.points_from(node).get(6..8) else { return };
        let heading = (further - at).normalize_or(Vec2::Y);
        let legs = [-GATE_REACH, GATE_REACH].map(|right| at + heading.perp() * right);
        if legs.iter().all(|&leg| self.land.to_road.at(leg) > 1.0 && self.is_free(leg, 0.5)) {
            self.take(legs.map(|at| Area { at, radius: 1.0 }));
            let place = self.standing(at, heading);
            self.put("gate", place);
            self.scenery.gates.push(place);
        }
    }

    fn build_square(&mut self, node: usize, style: &TownStyle) {
        let centre = self.network.nodes[node].at;
        let around = |step: u32| Vec2::from_angle(step as f32 * TAU / 36.0);
        let mut ways: Vec<Vec2> = (0..36).map(around).collect();
        // The depot and the landmark take the sides that are furthest from any road.
        ways.sort_by_key(|way| -self.land.to_road.at(centre + *way * 70.0) as i32);
        for (model, metres) in [("depot", 16.0), (style.landmark.as_str(), 15.0)] {
            ways.iter().any(|&way| self.build(model, centre + way * (YARD_RADIUS + metres), -way));
        }
        for way in (0..36).map(around) {
            for (models, metres) in [(&style.clutter, 5.0), (&style.houses, 16.0)] {
                if let Some(model) = self.chance.pick(models)
                    && self.chance.percent(60)
                {
                    self.build(model, centre + way * (YARD_RADIUS + metres), -way);
                }
            }
        }
    }

    fn build_street(&mut self, node: usize, road: &Road, style: &TownStyle) {
        let points = road.points_from(node);
        for (index, pair) in points.windows(2).enumerate().take(STREET_POINTS).skip(6) {
            let right = (pair[1] - pair[0]).normalize_or(Vec2::Y).perp();
            for outward in [right, -right] {
                let beside = |metres: f32| pair[0] + outward * (road.half_width() + metres);
                if index % 5 == 2
                    && self.land.to_road.at(beside(2.6)) > 2.0
                    && !self.land.is_bridged(pair[0])
                {
                    self.put("lamp", self.standing(beside(2.6), -outward));
                }
                for (models, metres, percent) in [
                    (&style.houses, 12.5, 90),
                    (&style.houses, 32.0, 30),
                    (&style.clutter, 7.0, 25),
                ] {
                    if let Some(model) = self.chance.pick(models)
                        && self.chance.percent(percent)
                    {
                        self.build(model, beside(metres), -outward);
                    }
                }
            }
        }
    }

    /// Rings of houses behind those that line the streets.
    fn build_quarters(&mut self, centre: Vec2, spread: f32, style: &TownStyle) {
        for radius in (62..=spread as u32).step_by(24).map(|radius| radius as f32) {
            let plots = (radius * TAU / 22.0) as u32;
            for way in (0..plots).map(|plot| Vec2::from_angle(plot as f32 * TAU / plots as f32)) {
                if let Some(model) = self.chance.pick(&style.houses)
                    && self.chance.percent(70)
                    && self.land.to_road.at(centre + way * radius) > 14.0
                {
                    self.build(model, centre + way * radius, -way);
                }
            }
        }
    }

    /// On the way into a town, its name; before a junction, the nearest town by each other road.
    fn signpost(&mut self, node: usize, road: &Road) {
        let (points, towns) = (road.points_from(node), &self.level.towns);
        let index = if node < towns.len() { STREET_POINTS + 2 } else { 11 };
        let Some(&[nearer, at]) = points.get(index..index + 2) else { return };
        let heading = (nearer - at).normalize_or(Vec2::Y);
        let way_out =
            |road: &Road| road.points_from(node).get(6).map_or(Vec2::Y, |point| *point - points[0]);
        let direction = |other: &Road| {
            let name = self.destinations(node, other).into_iter().next()?;
            Some((Some(Turn::between(-way_out(road), way_out(other))), name))
        };
        let (model, lines) = match towns.get(node) {
            Some(town) => ("town-sign", vec![(None, town.name.clone())]),
            None => (
                "road-sign",
                self.network
                    .roads_at(node)
                    .filter(|other| !std::ptr::eq(*other, road))
                    .filter_map(direction)
                    .take(3)
                    .collect(),
            ),
        };
        let at = at + heading.perp() * (road.half_width() + 7.0);
        if self.land.to_road.at(at) > 5.0 && self.is_free(at, 4.0) {
            let place = self.standing(at, -heading);
            // Nothing grows in front of it either.
            self.take(
                [at, at - heading * 12.0, at - heading * 24.0].map(|at| Area { at, radius: 6.0 }),
            );
            self.put(model, place);
            self.scenery.signs.push(Sign { place, lines });
        }
    }
}
