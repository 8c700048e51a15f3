//! The blocks that the light and the faces of a column depend on.

use std::sync::Arc;

use bevy::prelude::*;

use super::LAYERS;
use crate::games::voxel::sim::{Block, Blocks, Bounds, Chunk, Terrain, chunk_of};

/// A column and the eight around it as they were at one moment, to be read on any thread.
/// A chunk that is missing counts as air.
pub struct Neighbourhood {
    blocks: Arc<Blocks>,
    /// In the order of [`Bounds::cells`].
    chunks: Vec<Option<Arc<Chunk>>>,
}

impl Neighbourhood {
    pub fn of(terrain: &Terrain, column: IVec2) -> Self {
        Self::gather(terrain.blocks(), column, |at| terrain.chunk(at).cloned())
    }

    /// From any store of chunks.
    pub fn gather(
        blocks: &Arc<Blocks>,
        column: IVec2,
        chunk: impl Fn(IVec3) -> Option<Arc<Chunk>>,
    ) -> Self {
        let (least, most) = ((column - 1).extend(0).xzy(), (column + 1).extend(LAYERS - 1).xzy());
        Self { blocks: blocks.clone(), chunks: Bounds { least, most }.cells().map(chunk).collect() }
    }

    pub fn blocks(&self) -> &Blocks {
        &self.blocks
    }

    /// X and Z are -1, 0 or 1, and Y is the layer.
    pub fn chunk(&self, way: IVec3) -> Option<&Chunk> {
        self.chunks.get(usize::try_from(way.dot(IVec3::new(1, 9, 3)) + 4).ok()?)?.as_deref()
    }

    /// The cell counts from the corner of the middle column.
    pub fn get(&self, local: IVec3) -> Block {
        self.chunk(chunk_of(local)).map_or(Block::AIR, |chunk| chunk.get(local))
    }
}
