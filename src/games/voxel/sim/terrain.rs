//! The store of chunks, and the edits that set it apart from what was generated.

use std::{collections::BTreeMap, sync::Arc};

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Block, Blocks, CHUNK, Chunk, chunk_of, classic::Classic};

/// A box of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: IVec3,
    pub most: IVec3,
}

impl Bounds {
    pub fn around(cell: IVec3, reach: IVec3) -> Self {
        Self { least: cell - reach, most: cell + reach }
    }

    pub fn contains(self, cell: IVec3) -> bool {
        cell.cmpge(self.least).all() && cell.cmple(self.most).all()
    }

    /// X runs fastest, then Z, then Y.
    pub fn cells(self) -> impl Iterator<Item = IVec3> {
        let Self { least, most } = self;
        (least.y..=most.y).flat_map(move |y| {
            (least.z..=most.z)
                .flat_map(move |z| (least.x..=most.x).map(move |x| IVec3::new(x, y, z)))
        })
    }

    /// The chunks that it reaches into.
    pub fn chunks(self) -> impl Iterator<Item = IVec3> {
        Self { least: chunk_of(self.least), most: chunk_of(self.most) }.cells()
    }
}

#[derive(Clone, Copy, Debug)]
struct Edit {
    generated: Block,
    now: Block,
}

/// Chunks are shared, so that a background task can keep the ones that it reads.
#[derive(Resource)]
pub struct Terrain {
    blocks: Arc<Blocks>,
    bounds: Bounds,
    /// A chunk that holds only air may be missing.
    chunks: HashMap<IVec3, Arc<Chunk>>,
    edits: BTreeMap<[i32; 3], Edit>,
}

impl Terrain {
    pub fn generate(generator: &Classic) -> Self {
        let bounds = generator.bounds();
        let chunks = bounds
            .chunks()
            .map(|at| (at, Arc::new(generator.chunk(at))))
            .filter(|(_, chunk)| !chunk.is_empty());
        Self {
            blocks: generator.blocks().clone(),
            bounds,
            chunks: chunks.collect(),
            edits: BTreeMap::new(),
        }
    }

    pub fn blocks(&self) -> &Arc<Blocks> {
        &self.blocks
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub fn chunk(&self, at: IVec3) -> Option<&Arc<Chunk>> {
        self.chunks.get(&at)
    }

    pub fn get(&self, cell: IVec3) -> Block {
        self.chunk(chunk_of(cell)).map_or(Block::AIR, |chunk| chunk.get(cell))
    }

    pub fn is_solid(&self, cell: IVec3) -> bool {
        self.blocks[self.get(cell)].solid
    }

    /// Whether the cell is in the invisible wall, which has no top, or beneath the floor.
    pub fn is_beyond_wall(&self, cell: IVec3) -> bool {
        !self.bounds.contains(cell.with_y(cell.y.min(self.bounds.most.y)))
    }

    /// The highest solid cell of a column; outside the world, its lowest cell.
    pub fn top(&self, column: IVec2) -> IVec3 {
        let at = |y| IVec3::new(column.x, y, column.y);
        let Bounds { least, most } = self.bounds;
        let top_in = |layer: i32| {
            let chunk = self.chunk(chunk_of(at(layer * CHUNK)))?;
            let heights = layer * CHUNK..(layer + 1) * CHUNK;
            heights.rev().find(|&y| self.blocks[chunk.get(at(y))].solid)
        };
        at((chunk_of(least).y..=chunk_of(most).y).rev().find_map(top_in).unwrap_or(least.y))
    }

    pub fn set(&mut self, cell: IVec3, block: Block) {
        let chunk = Arc::make_mut(self.chunks.entry(chunk_of(cell)).or_default());
        let generated =
            self.edits.remove(&cell.to_array()).map_or(chunk.get(cell), |edit| edit.generated);
        chunk.set(cell, block, &self.blocks);
        if block != generated {
            self.edits.insert(cell.to_array(), Edit { generated, now: block });
        }
    }

    /// The cells that differ from what was generated, in a fixed order.
    pub fn edits(&self) -> impl Iterator<Item = (IVec3, Block)> {
        self.edits.iter().map(|(&cell, edit)| (cell.into(), edit.now))
    }

    /// How many there were of each block but air, before any edit.
    pub fn generated_counts(&self) -> impl Iterator<Item = (Block, i64)> {
        let mut counts = vec![0; self.blocks.all().count()];
        for block in self.chunks.values().flat_map(|chunk| chunk.blocks()) {
            counts[block.index()] += 1;
        }
        for edit in self.edits.values() {
            counts[edit.now.index()] -= 1;
            counts[edit.generated.index()] += 1;
        }
        self.blocks.all().zip(counts).filter(|&(block, _)| block != Block::AIR)
    }
}
