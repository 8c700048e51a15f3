//! The checks that a map must pass.

use std::{collections::BTreeSet, ops::RangeInclusive};

use bevy::prelude::*;

use super::{Catalog, Level, Network, YARD_RADIUS, dispatch::longest_job_metres};
use crate::{
    base::{fault::Fault, source::Source},
    t,
};

/// The places that a file gives keep this far from the edge of the map.
const MARGIN: f32 = 150.0;
/// The curves through them keep this far from it, which is clear of its fence.
const CURVE_MARGIN: f32 = 40.0;
const LEAST_BEND_RADIUS: f32 = 15.0;
const LEAST_NODE_SPACING: f32 = 200.0;
const LEAST_POINT_SPACING: f32 = 30.0;
const MOST_LINE_METRES: f32 = 6000.0;
const MOST_NAME_LETTERS: usize = 14;

impl Level {
    pub(super) fn check(&self, source: &Source, catalog: &Catalog) -> Result<(), Fault> {
        source.within("size", self.size, 800.0..=4000.0)?;
        source.within("hills", self.hills, 0.0..=36.0)?;
        check_count(source, "towns", self.towns.len(), 2..=16)?;
        check_count(source, "junctions", self.junctions.len(), 0..=32)?;
        check_count(source, "roads", self.roads.len(), 1..=48)?;
        check_count(source, "services", self.services.len(), 0..=32)?;
        for (index, service) in self.services.iter().enumerate() {
            check_place(source, &format!("services.{index}.near"), service.near, self.size / 2.0)?;
        }
        self.check_nature(source)?;
        self.check_towns(source, catalog)?;
        self.check_nodes(source)?;
        for (index, road) in self.roads.iter().enumerate() {
            let path = format!("roads.{index}.via");
            check_count(source, &path, road.via.len(), 0..=32)?;
            check_places(source, &path, &road.via, self.size / 2.0 - MARGIN)?;
            let end = |id: &str| self.nodes().find(|node| node.0 == id).map(|node| node.1);
            let points: Vec<Vec2> = end(&road.from)
                .into_iter()
                .chain(road.via.iter().copied())
                .chain(end(&road.to))
                .collect();
            check_line(source, &path, &points)?;
        }
        let network = Network::new(self, source)?;
        self.check_curves(source, &network)?;
        self.check_distances(source, &network, longest_job_metres(catalog))
    }

    /// A curve swings wide of its points, and loops where they are very unevenly spaced.
    fn check_curves(&self, source: &Source, network: &Network) -> Result<(), Fault> {
        for (index, road) in network.roads.iter().enumerate() {
            for points in road.points.windows(3) {
                let (before, after) = (points[1] - points[0], points[2] - points[1]);
                let [east, south] = points[1].round().as_ivec2().to_array();
                let cause = if points[1].abs().max_element() > self.size / 2.0 - CURVE_MARGIN {
                    t!("truck-fault-edge", east = east, south = south)
                } else if after.length() < LEAST_BEND_RADIUS * before.angle_to(after).abs() {
                    t!("truck-fault-bend", east = east, south = south, metres = LEAST_BEND_RADIUS)
                } else {
                    continue;
                };
                return Err(source.fault(&format!("roads.{index}"), cause));
            }
        }
        Ok(())
    }

    fn check_distances(&self, source: &Source, network: &Network, most: u32) -> Result<(), Fault> {
        for (index, town) in self.towns.iter().enumerate() {
            if let Some(other) = (0..index).find(|&other| network.metres(index, other) > most) {
                let other = &self.towns[other].id;
                let cause = t!("truck-fault-far", name = &town.id, other = other, metres = most);
                return Err(source.fault(&self.node_path(index), cause));
            }
        }
        Ok(())
    }

    fn check_nature(&self, source: &Source) -> Result<(), Fault> {
        for (name, areas) in
            [("lakes", &self.lakes), ("forests", &self.forests), ("fields", &self.fields)]
        {
            check_count(source, name, areas.len(), 0..=32)?;
            for (index, area) in areas.iter().enumerate() {
                check_place(source, &format!("{name}.{index}.at"), area.at, self.size)?;
                source.within(&format!("{name}.{index}.radius"), area.radius, 20.0..=1000.0)?;
            }
        }
        check_count(source, "highlands", self.highlands.len(), 0..=8)?;
        for (index, highland) in self.highlands.iter().enumerate() {
            let path = |field: &str| format!("highlands.{index}.{field}");
            check_place(source, &path("at"), highland.at, self.size)?;
            source.within(&path("radius"), highland.radius, 200.0..=2000.0)?;
            source.within(&path("height"), highland.height, 0.0..=60.0)?;
        }
        check_count(source, "rivers", self.rivers.len(), 0..=8)?;
        for (index, river) in self.rivers.iter().enumerate() {
            let path = format!("rivers.{index}.via");
            source.within(&format!("rivers.{index}.width"), river.width, 20.0..=100.0)?;
            check_count(source, &path, river.via.len(), 2..=32)?;
            check_places(source, &path, &river.via, self.size)?;
            check_line(source, &path, &river.via)?;
        }
        Ok(())
    }

    fn check_towns(&self, source: &Source, catalog: &Catalog) -> Result<(), Fault> {
        for (index, town) in self.towns.iter().enumerate() {
            let path = |field: &str| format!("towns.{index}.{field}");
            if town.name.trim().is_empty()
                || town.name.chars().count() > MOST_NAME_LETTERS
                || town.name.contains(char::is_control)
            {
                return Err(
                    source.fault(&path("name"), t!("truck-fault-name", most = MOST_NAME_LETTERS))
                );
            }
            if !catalog.styles.contains_key(&town.style) {
                return Err(
                    source.fault(&path("style"), t!("truck-fault-style", name = &town.style))
                );
            }
            source.within(&path("spread"), town.spread, 0.0..=130.0)?;
            check_count(source, &path("goods"), town.goods.len(), 1..=20)?;
            if let Some((at, cargo)) = town
                .goods
                .iter()
                .enumerate()
                .find(|(_, cargo)| !catalog.cargoes.contains_key(*cargo))
            {
                return Err(source
                    .fault(&path(&format!("goods.{at}")), t!("truck-fault-cargo", name = cargo)));
            }
        }
        match self.town_index(&self.start) {
            Some(_) => Ok(()),
            None => Err(source.fault("start", t!("truck-fault-town", name = &self.start))),
        }
    }

    fn check_nodes(&self, source: &Source) -> Result<(), Fault> {
        let waters = self.waters();
        let mut ids = BTreeSet::new();
        for (node, (id, at)) in self.nodes().enumerate() {
            let path = self.node_path(node);
            check_place(source, &format!("{path}.at"), at, self.size / 2.0 - MARGIN)?;
            let neighbour =
                self.nodes().take(node).find(|other| other.1.distance(at) < LEAST_NODE_SPACING);
            let cause = if !ids.insert(id) {
                t!("truck-fault-twice", name = id)
            } else if let Some((other, _)) = neighbour {
                t!("truck-fault-crowded", name = id, other = other, metres = LEAST_NODE_SPACING)
            } else if waters.iter().any(|water| water.distance(at) < 3.0 * YARD_RADIUS) {
                t!("truck-fault-wet", name = id, metres = 3.0 * YARD_RADIUS)
            } else {
                continue;
            };
            return Err(source.fault(&path, cause));
        }
        Ok(())
    }
}

fn check_count(
    source: &Source,
    path: &str,
    count: usize,
    range: RangeInclusive<usize>,
) -> Result<(), Fault> {
    if range.contains(&count) {
        return Ok(());
    }
    Err(source.fault(
        path,
        t!(
            "truck-fault-count",
            field = path,
            count = count,
            least = *range.start(),
            most = *range.end()
        ),
    ))
}

fn check_place(source: &Source, path: &str, at: Vec2, reach: f32) -> Result<(), Fault> {
    source.within(path, at.x, -reach..=reach)?;
    source.within(path, at.y, -reach..=reach)
}

fn check_places(source: &Source, path: &str, places: &[Vec2], reach: f32) -> Result<(), Fault> {
    places
        .iter()
        .enumerate()
        .try_for_each(|(index, &at)| check_place(source, &format!("{path}.{index}"), at, reach))
}

fn check_line(source: &Source, path: &str, points: &[Vec2]) -> Result<(), Fault> {
    let steps = || points.windows(2).map(|pair| pair[0].distance(pair[1]));
    if steps().any(|step| step < LEAST_POINT_SPACING) {
        return Err(
            source.fault(path, t!("truck-fault-close-points", metres = LEAST_POINT_SPACING))
        );
    }
    if steps().sum::<f32>() > MOST_LINE_METRES {
        return Err(source.fault(path, t!("truck-fault-long-line", metres = MOST_LINE_METRES)));
    }
    Ok(())
}
