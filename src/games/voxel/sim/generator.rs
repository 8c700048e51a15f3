//! Either kind of generator, and the recipe that a save keeps of it.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Blocks, Bounds, Chunk, HEIGHT, LAYERS, Level, Player, Terrain,
    classic::{self, Classic},
    endless::{self, Endless},
    start,
};
use crate::{
    base::{fault::Fault, source::Source},
    t,
};

/// An endless world's invisible walls stand this many blocks from its middle.
pub const FAR_LIMIT: i32 = 1_000_000;

/// From the floor up.
pub type Column = [Chunk; LAYERS];

/// All that the generated blocks depend on.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
pub struct Recipe {
    /// The version of the generator that the level is for.
    pub generator: u32,
    pub seed: u64,
    pub level: Level,
}

/// Makes any column, in any order and on any thread.
#[derive(Clone)]
pub enum Generator {
    Classic(Arc<Classic>),
    Endless(Arc<Endless>),
}

impl Recipe {
    pub fn new(level: Level, seed: u64) -> Self {
        Self { generator: version_for(&level), seed, level }
    }

    pub fn generator(&self) -> Result<Generator, Fault> {
        if self.generator != version_for(&self.level) {
            return Err(Fault::new("", t!("voxel-fault-generator", version = self.generator)));
        }
        self.level.check(&Source::new("", Vec::new()))?;
        let (seed, blocks) = (self.seed, Arc::new(Blocks::load()?));
        Ok(match &self.level {
            Level::Classic(level) => Generator::Classic(Classic::new(level, seed, blocks)?.into()),
            Level::Endless(level) => Generator::Endless(Endless::new(level, seed, blocks)?.into()),
        })
    }
}

fn version_for(level: &Level) -> u32 {
    match level {
        Level::Classic(_) => classic::VERSION,
        Level::Endless(_) => endless::VERSION,
    }
}

impl Generator {
    pub fn blocks(&self) -> &Arc<Blocks> {
        match self {
            Self::Classic(classic) => classic.blocks(),
            Self::Endless(endless) => endless.blocks(),
        }
    }

    pub fn bounds(&self) -> Bounds {
        match self {
            Self::Classic(classic) => classic.bounds(),
            Self::Endless(_) => Bounds {
                least: IVec3::new(-FAR_LIMIT, 0, -FAR_LIMIT),
                most: IVec3::new(FAR_LIMIT, HEIGHT, FAR_LIMIT) - 1,
            },
        }
    }

    /// Where a new player stands.
    pub(super) fn start(&self) -> Player {
        match self {
            Self::Classic(classic) => start::choose(classic, &Terrain::generate(classic)),
            Self::Endless(endless) => endless.start(),
        }
    }

    /// `at` counts chunks.
    pub fn column(&self, at: IVec2) -> Column {
        match self {
            Self::Classic(classic) => {
                std::array::from_fn(|layer| classic.chunk(IVec3::new(at.x, layer as i32, at.y)))
            }
            Self::Endless(endless) => endless.column(at),
        }
    }

    /// `spot` counts blocks. A classic world has no biomes.
    pub fn biome(&self, spot: IVec2) -> Option<&'static str> {
        match self {
            Self::Classic(_) => None,
            Self::Endless(endless) => Some(endless.biome(spot).id()),
        }
    }
}
