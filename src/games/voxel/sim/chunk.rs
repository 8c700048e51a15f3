//! A cube of blocks: the unit that is generated, stored and meshed.

use bevy::prelude::*;

use super::{Block, Blocks};

/// The side of a chunk, in blocks. A row along X is one `u32` of bits.
pub const CHUNK: i32 = 32;
const SIDE: usize = CHUNK as usize;
/// How many chunks stand in a column.
pub const LAYERS: usize = 4;
/// The height of every world, in blocks.
pub const HEIGHT: i32 = CHUNK * LAYERS as i32;

/// The column of chunks that holds a cell.
pub fn column_of(cell: IVec3) -> IVec2 {
    chunk_of(cell).xz()
}

pub fn chunk_of(cell: IVec3) -> IVec3 {
    cell >> CHUNK.ilog2()
}

/// Cells and rows are taken modulo the chunk's side, so those of the world can be used as they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chunk {
    rows: Vec<[Block; SIDE]>,
    opaque: Vec<u32>,
    filled: Vec<u32>,
}

impl Default for Chunk {
    fn default() -> Self {
        let rows = SIDE * SIDE;
        Self { rows: vec![[Block::AIR; SIDE]; rows], opaque: vec![0; rows], filled: vec![0; rows] }
    }
}

impl Chunk {
    /// `cells` are a whole chunk's, in the order of [`Self::blocks`].
    pub fn from_blocks(cells: &[Block], blocks: &Blocks) -> Self {
        // A row's two masks are gathered side by side, from one look-up for each block.
        let mut bits = [0_u64; 256];
        for block in blocks.all() {
            bits[block.index()] =
                u64::from(blocks[block].is_opaque()) | u64::from(block != Block::AIR) << 32;
        }
        let mut chunk = Self::default();
        chunk.rows.as_flattened_mut().copy_from_slice(cells);
        for (index, row) in chunk.rows.iter().enumerate() {
            let masks = row.iter().rev().fold(0, |masks, block| masks << 1 | bits[block.index()]);
            chunk.opaque[index] = masks as u32;
            chunk.filled[index] = (masks >> 32) as u32;
        }
        chunk
    }

    pub fn get(&self, cell: IVec3) -> Block {
        self.rows[row(cell.y, cell.z)][wrap(cell.x)]
    }

    pub fn set(&mut self, cell: IVec3, block: Block, blocks: &Blocks) {
        let (row, x) = (row(cell.y, cell.z), wrap(cell.x));
        let with_bit = |bits: u32, is_set: bool| bits & !(1 << x) | u32::from(is_set) << x;
        self.rows[row][x] = block;
        self.opaque[row] = with_bit(self.opaque[row], blocks[block].is_opaque());
        self.filled[row] = with_bit(self.filled[row], block != Block::AIR);
    }

    /// One bit for each opaque block of a row.
    pub fn opaque_row(&self, y: i32, z: i32) -> u32 {
        self.opaque[row(y, z)]
    }

    pub fn is_empty(&self) -> bool {
        self.filled.iter().all(|&row| row == 0)
    }

    /// X runs fastest, then Z, then Y.
    pub fn blocks(&self) -> &[Block] {
        self.rows.as_flattened()
    }
}

fn wrap(coordinate: i32) -> usize {
    (coordinate & (CHUNK - 1)) as usize
}

fn row(y: i32, z: i32) -> usize {
    wrap(y) * SIDE + wrap(z)
}
