//! The generator of classic worlds.
//!
//! A save holds only edits, so nothing here may ever change what a seed gives: a different world
//! needs a new generator with a new version. That is why its numbers are constants, its chance is
//! its own, and it uses only arithmetic that is exact on every device.

mod clouds;
mod mines;
mod relief;
mod trees;

use std::{ops::RangeInclusive, sync::Arc};

use bevy::{platform::collections::HashMap, prelude::*};

use self::relief::Relief;
pub use self::trees::Tree;
pub use super::dice::scatter;
use super::{Block, Blocks, Bounds, CHUNK, Chunk, VoxelLevel, chunk_of, dice};
use crate::base::fault::Fault;

pub const VERSION: u32 = 1;
const WORLD_HEIGHT: i32 = 128;

// Each layer lies above this height, which is measured from the level's offset.
const SNOW_LINE: i32 = 14;
const GRASS_LINE: i32 = 2;
const SAND_LINE: i32 = -5;

/// Each ore's band of height, and how many in a thousand cubes of 2 blocks a side hold a vein.
const ORES: [(&str, RangeInclusive<i32>, u64); 3] =
    [("coal", -12..=-5, 70), ("gold", -20..=-13, 36), ("diamond", -64..=-21, 14)];

/// The plan of one world. Any chunk can be made from it, in any order and on any thread.
#[derive(Clone)]
pub struct Classic {
    blocks: Arc<Blocks>,
    layers: Layers,
    seed: u64,
    relief: Relief,
    mines: Vec<Vec<IVec3>>,
    trees: Vec<Tree>,
    clouds: Vec<Vec<IVec3>>,
    /// What mines, trees and clouds put in each chunk. The later of two in one cell holds.
    features: HashMap<IVec3, Vec<(IVec3, Block)>>,
}

#[derive(Clone)]
struct Layers {
    snow: Block,
    grass: Block,
    dirt: Block,
    sand: Block,
    stone: Block,
    bedrock: Block,
    ores: Vec<Block>,
}

impl Classic {
    /// `level` must have passed its check.
    pub fn new(level: &VoxelLevel, seed: u64, blocks: Arc<Blocks>) -> Result<Self, Fault> {
        let layers = Layers {
            snow: blocks.named("snow")?,
            grass: blocks.named("grass")?,
            dirt: blocks.named("dirt")?,
            sand: blocks.named("sand")?,
            stone: blocks.named("stone")?,
            bedrock: blocks.named("bedrock")?,
            ores: ORES.iter().map(|(id, ..)| blocks.named(id)).collect::<Result<_, _>>()?,
        };
        let relief = Relief::new(level, seed);
        let mines = mines::dig(&level.mines, &relief, seed);
        let trees = trees::plant(level.tree_percent, &relief, &mines, seed);
        let clouds = clouds::grow(level.clouds, &relief, seed);

        let crowns =
            trees.iter().flat_map(Tree::crown).filter(|&cell| cell.y > relief.surface(cell.xz()).y);
        let layered = [
            (Block::AIR, mines.concat()),
            (blocks.named("leaves")?, crowns.collect()),
            (blocks.named("wood")?, trees.iter().flat_map(Tree::trunk).collect()),
            (blocks.named("cloud")?, clouds.concat()),
        ];
        let mut features = HashMap::<_, Vec<_>>::new();
        for (block, cells) in layered {
            for cell in cells {
                features.entry(chunk_of(cell)).or_default().push((cell, block));
            }
        }
        Ok(Self { blocks, layers, seed, relief, mines, trees, clouds, features })
    }

    pub fn blocks(&self) -> &Arc<Blocks> {
        &self.blocks
    }

    pub fn bounds(&self) -> Bounds {
        Bounds {
            least: IVec3::ZERO,
            most: IVec3::new(self.relief.size.x, WORLD_HEIGHT, self.relief.size.y) - 1,
        }
    }

    /// The highest cell of ground in a column, before any mine was dug.
    pub fn surface(&self, column: IVec2) -> IVec3 {
        self.relief.surface(column)
    }

    pub fn mines(&self) -> &[Vec<IVec3>] {
        &self.mines
    }

    pub fn trees(&self) -> &[Tree] {
        &self.trees
    }

    pub fn clouds(&self) -> &[Vec<IVec3>] {
        &self.clouds
    }

    pub fn chunk(&self, at: IVec3) -> Chunk {
        let mut chunk = Chunk::default();
        let least = (at * CHUNK).max(IVec3::ZERO);
        let most = (at * CHUNK + CHUNK - 1).min(self.bounds().most);
        for foot in (Bounds { least, most: most.with_y(least.y) }).cells() {
            let top = self.surface(foot.xz()).y;
            for y in least.y..top.min(most.y) + 1 {
                let cell = IVec3::new(foot.x, y, foot.z);
                chunk.set(cell, self.ground(cell, y < top), &self.blocks);
            }
        }
        for &(cell, block) in self.features.get(&at).into_iter().flatten() {
            chunk.set(cell, block, &self.blocks);
        }
        chunk
    }

    fn ground(&self, cell: IVec3, is_covered: bool) -> Block {
        let layers = &self.layers;
        match cell.y - self.relief.offset {
            _ if cell.y == 0 => layers.bedrock,
            height if height > SNOW_LINE => layers.snow,
            height if height > GRASS_LINE && is_covered => layers.dirt,
            height if height > GRASS_LINE => layers.grass,
            height if height > SAND_LINE => layers.sand,
            height => self.ore(cell, height).unwrap_or(layers.stone),
        }
    }

    fn ore(&self, cell: IVec3, height: i32) -> Option<Block> {
        let index = ORES.iter().position(|(_, band, _)| band.contains(&height))?;
        let is_in_vein = scatter(self.seed, cell >> 1) % 1000 < ORES[index].2;
        (is_in_vein && scatter(!self.seed, cell) % 100 < 60).then(|| self.layers.ores[index])
    }
}

/// What a step of a random walk covers, nearest to the last step first: a walk that ends part of
/// the way through a step then leaves no loose crumb.
fn nearest_first(step: Bounds, before: IVec3) -> Vec<IVec3> {
    let mut cells: Vec<_> = step.cells().collect();
    cells.sort_by_key(|cell| cell.distance_squared(before));
    cells
}
