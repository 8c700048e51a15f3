//! A map as its file gives it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Catalog, ServiceKind, road};
use crate::base::{fault::Fault, source::Source};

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
    /// Those by the way. Every town has its own.
    #[serde(default)]
    pub services: Vec<ServicePlan>,
    #[serde(default)]
    pub highlands: Vec<Highland>,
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
    /// Houses fill the ground between its streets this far from its middle.
    #[serde(default)]
    pub spread: f32,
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

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ServicePlan {
    pub kind: ServiceKind,
    /// It stands by the nearest road, on this side of it.
    pub near: Vec2,
}

/// A broad rise that carries the hills, roads and towns on it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Highland {
    pub at: Vec2,
    pub radius: f32,
    pub height: f32,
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
            road::curve_through(&river.via).into_iter().map(move |at| Area { at, radius })
        };
        self.lakes.iter().copied().chain(self.rivers.iter().flat_map(beads)).collect()
    }

    pub(super) fn node_path(&self, node: usize) -> String {
        match node.checked_sub(self.towns.len()) {
            Some(junction) => format!("junctions.{junction}"),
            None => format!("towns.{node}"),
        }
    }
}
