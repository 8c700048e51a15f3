//! The shape of the country, and what covers it.
//!
//! Roads lie on one gentle surface, the grade, so they meet without a step. The ground follows it
//! near them, rises into knolls further off, and is cut away for water, where a road is a bridge.

use bevy::prelude::*;
use noise::{NoiseFn, Perlin};

use super::{
    Level, Network,
    field::{CELL, Field},
    level::Area,
};

pub const WATER_LEVEL: f32 = 0.0;
/// A road's surface lies this far above the grade.
pub const PAVING: f32 = 0.14;
/// The heaviest load can still pull away on this.
const STEEPEST_GRADE: f32 = 0.14;
const SHORE_HEIGHT: f32 = 4.5;
const BED_HEIGHT: f32 = -4.5;
/// A plot of farmland, in cells.
const PLOT: IVec2 = IVec2::new(9, 7);

#[derive(Resource)]
pub struct Land {
    pub ground: Field,
    pub grade: Field,
    /// Metres to the nearest paving.
    pub to_road: Field,
    /// Metres to the nearest water.
    pub to_water: Field,
    towns: Vec<Vec2>,
    services: Vec<Vec2>,
    forests: Vec<Area>,
    fields: Vec<Area>,
    noise: Perlin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    Shore,
    Town,
    Forest,
    Meadow,
    /// The strip between two plots.
    Hedge,
    /// A number that is the same all over one plot.
    Crop(u32),
}

fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

fn wave(noise: &Perlin, at: Vec2, length: f32) -> f32 {
    noise.get([f64::from(at.x / length + 0.37), f64::from(at.y / length + 0.61)]) as f32
}

impl Land {
    pub fn new(level: &Level, network: &Network) -> Self {
        let noise = Perlin::new(level.seed as u32);
        let lanes = network
            .roads
            .iter()
            .flat_map(|road| road.points.iter().map(|&at| Area { at, radius: road.half_width() }));
        let to_road = Field::distance_from(
            level.size,
            lanes.chain(
                network.nodes.iter().map(|node| Area { at: node.at, radius: node.radius() }),
            ),
        );
        let to_water = Field::distance_from(level.size, level.waters());
        let to_town = Field::distance_from(
            level.size,
            level.towns.iter().map(|town| Area { at: town.at, radius: 0.0 }),
        );

        let rolling = |at: Vec2| {
            let (mut rise, water) =
                (level.hills * (0.5 + 0.5 * wave(&noise, at, 330.0)), to_water.at(at));
            for highland in &level.highlands {
                rise += highland.height * ramp(highland.radius, 0.0, highland.at.distance(at));
            }
            SHORE_HEIGHT + rise * ramp(10.0, 330.0, water)
        };
        let levels: Vec<(Vec2, f32)> =
            level.towns.iter().map(|town| (town.at, rolling(town.at))).collect();
        let mut grade = Field::new(level.size, |corner| {
            let at = corner.as_vec2() * CELL;
            let near = levels.iter().filter(|(town, _)| town.distance_squared(at) < 280.0 * 280.0);
            near.fold(rolling(at), |height, (town, flat)| {
                flat.lerp(height, ramp(50.0, 280.0, town.distance(at)))
            })
        });
        grade.limit_slope(STEEPEST_GRADE);
        (0..6).for_each(|_| grade.blur());

        let ground = Field::new(level.size, |corner| {
            let (at, water) = (corner.as_vec2() * CELL, to_water.corner(corner));
            let wildness = ramp(12.0, 150.0, to_road.corner(corner))
                * ramp(110.0, 240.0, to_town.corner(corner))
                * ramp(0.0, 120.0, water);
            let knolls = level.hills * (0.55 + 0.75 * wave(&noise, at + 900.0, 170.0)).max(0.0)
                + 2.0 * wave(&noise, at, 41.0);
            let rim = 40.0 * ramp(-200.0, 0.0, at.abs().max_element() - level.size / 2.0);
            BED_HEIGHT
                .lerp(grade.corner(corner) + wildness * (knolls + rim), ramp(-16.0, 18.0, water))
        });
        let towns = level.towns.iter().map(|town| town.at).collect();
        Self {
            ground,
            grade,
            to_road,
            to_water,
            towns,
            services: network.services.iter().map(|service| service.at).collect(),
            forests: level.forests.clone(),
            fields: level.fields.clone(),
            noise,
        }
    }

    pub fn on_ground(&self, at: Vec2) -> Vec3 {
        Vec3::new(at.x, self.ground.at(at), at.y)
    }

    pub fn on_road(&self, at: Vec2) -> Vec3 {
        Vec3::new(at.x, self.grade.at(at) + PAVING, at.y)
    }

    /// Whether a road here stands clear of the ground.
    pub fn is_bridged(&self, at: Vec2) -> bool {
        self.to_water.at(at) < 20.0
    }

    /// Whether a station or shop has taken the farmland here.
    pub fn is_by_service(&self, at: Vec2) -> bool {
        self.services.iter().any(|service| service.distance(at) < 42.0)
    }

    /// Drifts between about -1 and 1 over this many metres.
    pub fn mottle(&self, at: Vec2, metres: f32) -> f32 {
        wave(&self.noise, at, metres)
    }

    pub fn cover(&self, cell: IVec2) -> Cover {
        let at = (cell.as_vec2() + 0.5) * CELL;
        let is_in = |areas: &[Area], at: Vec2, fringe: f32| {
            areas.iter().any(|area| area.distance(at) < fringe)
        };
        let plot = cell.div_euclid(PLOT);
        if self.to_water.at(at) < 10.0 {
            Cover::Shore
        } else if self.towns.iter().any(|town| town.distance(at) < 115.0) {
            Cover::Town
        } else if is_in(&self.forests, at, 50.0 * self.mottle(at, 90.0)) {
            Cover::Forest
        } else if self.to_road.at(at) < 11.0
            || self.to_water.at(at) < 30.0
            || !is_in(&self.fields, ((plot * PLOT).as_vec2() + PLOT.as_vec2() / 2.0) * CELL, 0.0)
        {
            Cover::Meadow
        } else if cell.rem_euclid(PLOT).min_element() == 0 {
            Cover::Hedge
        } else {
            Cover::Crop(
                (plot.x.wrapping_mul(73_856_093) ^ plot.y.wrapping_mul(19_349_663)).unsigned_abs()
                    >> 4,
            )
        }
    }
}
