//! A map as its file gives it, and the checks that it must pass.

use std::{collections::BTreeSet, ops::RangeInclusive};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Catalog, Network,
    network::{self, YARD_RADIUS},
};
use crate::{
    base::{fault::Fault, source::Source},
    t,
};

/// Towns and roads keep this far from the edge of the map.
const MARGIN: f32 = 150.0;
const LEAST_NODE_SPACING: f32 = 200.0;
const LEAST_POINT_SPACING: f32 = 30.0;
const MOST_LINE_METRES: f32 = 6000.0;
const MOST_NAME_LETTERS: usize = 14;

/// Places are (east, south) in metres from the middle of the map.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[serde(rename = "TruckLevel", deny_unknown_fields)]
pub struct Level {
    pub size: f32,
    /// Decides the hills and where each tree and house stands.
    pub seed: u64,
    pub hills: f32,
    pub start: String,
    pub towns: Vec<Town>,
    #[serde(default)]
    pub junctions: Vec<Junction>,
    pub roads: Vec<RoadPlan>,
    #[serde(default)]
    pub rivers: Vec<River>,
    #[serde(default)]
    pub lakes: Vec<Area>,
    #[serde(default)]
    pub forests: Vec<Area>,
    #[serde(default)]
    pub fields: Vec<Area>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Town {
    pub id: String,
    pub name: String,
    pub style: String,
    pub at: Vec2,
    pub goods: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Junction {
    pub id: String,
    pub at: Vec2,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoadPlan {
    pub from: String,
    pub to: String,
    pub kind: RoadKind,
    #[serde(default)]
    pub via: Vec<Vec2>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoadKind {
    Highway,
    BackRoad,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct River {
    pub width: f32,
    pub via: Vec<Vec2>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub at: Vec2,
    pub radius: f32,
}

impl Area {
    /// Negative inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        self.at.distance(point) - self.radius
    }
}

impl Level {
    pub fn read(source: &Source) -> Result<Self, Fault> {
        let level: Self = source.parse()?;
        level.check(source, &Catalog::load()?)?;
        Ok(level)
    }

    /// A town's index, which is also its node in the [`Network`].
    pub fn town_index(&self, id: &str) -> Option<usize> {
        self.towns.iter().position(|town| town.id == id)
    }

    pub fn town_name<'a>(&'a self, id: &'a str) -> &'a str {
        self.town_index(id).map_or(id, |index| &self.towns[index].name)
    }

    /// The id and place of every town, then of every junction.
    pub fn nodes(&self) -> impl Iterator<Item = (&str, Vec2)> {
        let towns = self.towns.iter().map(|town| (town.id.as_str(), town.at));
        towns.chain(self.junctions.iter().map(|junction| (junction.id.as_str(), junction.at)))
    }

    /// All water as discs: the lakes, and the rivers as strings of beads.
    pub fn waters(&self) -> Vec<Area> {
        let beads = |river: &River| {
            let radius = river.width / 2.0;
            network::curve_through(&river.via).into_iter().map(move |at| Area { at, radius })
        };
        self.lakes.iter().copied().chain(self.rivers.iter().flat_map(beads)).collect()
    }

    pub(super) fn node_path(&self, node: usize) -> String {
        match node.checked_sub(self.towns.len()) {
            Some(junction) => format!("junctions.{junction}"),
            None => format!("towns.{node}"),
        }
    }

    fn check(&self, source: &Source, catalog: &Catalog) -> Result<(), Fault> {
        source.within("size", self.size, 800.0..=4000.0)?;
        source.within("hills", self.hills, 0.0..=36.0)?;
        check_count(source, "towns", self.towns.len(), 2..=16)?;
        check_count(source, "junctions", self.junctions.len(), 0..=32)?;
        check_count(source, "roads", self.roads.len(), 1..=48)?;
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
        Network::new(self, source).map(drop)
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
            if !(1..=MOST_NAME_LETTERS).contains(&town.name.chars().count()) {
                return Err(
                    source.fault(&path("name"), t!("truck-fault-name", most = MOST_NAME_LETTERS))
                );
            }
            if !catalog.styles.contains_key(&town.style) {
                return Err(
                    source.fault(&path("style"), t!("truck-fault-style", name = &town.style))
                );
            }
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
