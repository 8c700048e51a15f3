//! The column being painted, and the lie of the land in and around it.

use bevy::prelude::*;

use super::{
    Area,
    relief::{Relief, Site},
};
use crate::games::voxel::sim::{Block, Blocks, CHUNK, Chunk, HEIGHT, LAYERS};

const LAYER: usize = (CHUNK * CHUNK) as usize;

pub(super) struct Canvas {
    pub area: Area,
    /// Of the area, and of a rim one block wide.
    sites: Vec<Site>,
    cells: Vec<Block>,
}

impl Canvas {
    pub(super) fn new(corner: IVec2, relief: &Relief) -> Self {
        let area = Area { least: corner, most: corner + CHUNK - 1 };
        let sites = area.grown(1).columns().map(|column| relief.site(column)).collect();
        Self { area, sites, cells: vec![Block::AIR; LAYER * HEIGHT as usize] }
    }

    pub(super) fn site(&self, column: IVec2) -> Site {
        let (x, z) = (column.x - self.area.least.x + 1, column.y - self.area.least.y + 1);
        self.sites[(z * (CHUNK + 2) + x) as usize]
    }

    /// From the floor up.
    pub(super) fn stack(&mut self, column: IVec2) -> impl Iterator<Item = &mut Block> {
        self.cells[index(column.x, 0, column.y)..].iter_mut().step_by(LAYER)
    }

    /// Nothing if the cell is another column's, or the floor, or above the world.
    pub(super) fn cell(&mut self, cell: IVec3) -> Option<&mut Block> {
        let is_inside =
            self.area.contains(IVec2::new(cell.x, cell.z)) && (1..HEIGHT).contains(&cell.y);
        is_inside.then(|| &mut self.cells[index(cell.x, cell.y, cell.z)])
    }

    pub(super) fn set(&mut self, cell: IVec3, block: Block) {
        if let Some(old) = self.cell(cell) {
            *old = block;
        }
    }

    pub(super) fn replace(&mut self, cell: IVec3, any_of: &[Block], block: Block) {
        if let Some(old) = self.cell(cell).filter(|old| any_of.contains(old)) {
            *old = block;
        }
    }

    pub(super) fn into_chunks(self, blocks: &Blocks) -> [Chunk; LAYERS] {
        let size = LAYER * CHUNK as usize;
        std::array::from_fn(|layer| Chunk::from_blocks(&self.cells[layer * size..][..size], blocks))
    }
}

/// X and Z wrap, as they do in a chunk.
fn index(x: i32, y: i32, z: i32) -> usize {
    ((y * CHUNK + (z & (CHUNK - 1))) * CHUNK + (x & (CHUNK - 1))) as usize
}
