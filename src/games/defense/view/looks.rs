//! What each look is made of, from `assets/defense/looks.ron`, which explains the fields.

use bevy::prelude::*;
use serde::Deserialize;

use crate::{
    base::{content, fault::Fault},
    client::models::Hue,
    games::defense::sim::{Look, Tile},
};

#[derive(Resource, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Looks {
    meadow: Scene,
    canyon: Scene,
    tundra: Scene,
}

impl Looks {
    pub fn load() -> Result<Self, Fault> {
        content::load("defense/looks.ron")
    }

    pub fn of(&self, look: Look) -> &Scene {
        match look {
            Look::Meadow => &self.meadow,
            Look::Canyon => &self.canyon,
            Look::Tundra => &self.tundra,
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub(super) light: Light,
    pub(super) lawn: [Hue; 2],
    pub(super) road: [Hue; 4],
    pub(super) mud: [Hue; 2],
    pub(super) shallows: [Hue; 3],
    pub(super) water: [Hue; 2],
    pub(super) blocked: [Hue; 2],
    pub(super) strata: [Hue; 6],
    pub(super) free: [Hue; 2],
    pub(super) routes: [Hue; 3],
    pub(super) landmarks: Landmarks,
    pub(super) litter: Litter,
    pub(super) around: Around,
    pub(super) life: Vec<(String, Motion, usize)>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Light {
    pub toward_sun: [f32; 3],
    pub sun: [f32; 3],
    pub sky: [f32; 3],
    pub ground: [f32; 3],
    pub windows: Option<[f32; 3]>,
    pub shade: Hue,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Landmarks {
    pub trees: Vec<String>,
    pub rocks: Vec<String>,
    pub mill: String,
    pub sails: String,
    pub cave: String,
    pub castle: String,
    pub waterfall: String,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Litter {
    pub grass: Vec<String>,
    pub undergrowth: Vec<String>,
    pub road: Vec<String>,
    pub mud: Vec<String>,
    pub shallows: Vec<String>,
    pub water: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Around {
    pub moat: f32,
    pub pools: Vec<([f32; 2], f32)>,
    pub land: [Hue; 2],
    pub water: [Hue; 2],
    pub afloat: Vec<String>,
    pub shore: Vec<String>,
    pub woods: Vec<String>,
    pub open: Vec<String>,
    pub sights: Vec<(String, [f32; 2])>,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) enum Motion {
    Flutter,
    Soar,
    Roll,
    Fall,
    Blow,
}

impl Scene {
    /// The one colour that stands for a tile.
    pub fn color_of(&self, tile: Tile) -> LinearRgba {
        match tile {
            Tile::Grass => self.lawn[0].0.mix(&self.lawn[1].0, 0.5),
            Tile::Road | Tile::Spawn | Tile::Goal => self.road[2].0,
            Tile::Mud => self.mud[1].0,
            Tile::Shallows => self.shallows[2].0,
            Tile::Water => self.water[1].0,
            Tile::Rock | Tile::Mill => self.blocked[0].0,
            Tile::Tree => self.blocked[1].0,
        }
    }

    /// The most usual of what stands on a tile.
    pub fn model_of(&self, tile: Tile) -> Option<&str> {
        self.standing_on(tile).first().map(String::as_str)
    }

    /// The name of every model that it needs.
    pub fn models(&self) -> impl Iterator<Item = &String> {
        let Landmarks { trees, rocks, mill, sails, cave, castle, waterfall } = &self.landmarks;
        let Litter { grass, undergrowth, road, mud, shallows, water } = &self.litter;
        let Around { afloat, shore, woods, open, sights, .. } = &self.around;
        [trees, rocks, grass, undergrowth, road, mud, shallows, water, afloat, shore, woods, open]
            .into_iter()
            .flatten()
            .chain([mill, sails, cave, castle, waterfall])
            .chain(sights.iter().map(|(name, _)| name))
            .chain(self.life.iter().map(|(name, ..)| name))
    }

    pub(super) fn standing_on(&self, tile: Tile) -> &[String] {
        match tile {
            Tile::Tree => &self.landmarks.trees,
            Tile::Rock => &self.landmarks.rocks,
            Tile::Mill => std::slice::from_ref(&self.landmarks.mill),
            Tile::Spawn => std::slice::from_ref(&self.landmarks.cave),
            Tile::Goal => std::slice::from_ref(&self.landmarks.castle),
            _ => &[],
        }
    }
}
