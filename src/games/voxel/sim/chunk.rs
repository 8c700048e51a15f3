//! A cube of blocks: the unit that is generated, stored and meshed.

use bevy::prelude::*;

use super::{Block, Blocks};

/// The side of a chunk, in blocks. A row along X is one `u32` of bits.
pub const CHUNK: i32 = 32;
const SIDE: usize = CHUNK as usize;

pub fn chunk_of(cell: IVec3) -> IVec3 {
    cell >> CHUNK.ilog2()
}

/// Cells and rows are taken modulo the chunk's side, so those of the world can be used as they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chunk {
    rows: Vec<[Block; SIDE]>,
    solid: Vec<u32>,
    filled: Vec<u32>,
}

impl Default for Chunk {
    fn default() -> Self {
        let rows = SIDE * SIDE;
        Self { rows: vec![[Block::AIR; SIDE]; rows], solid: vec![0; rows], filled: vec![0; rows] }
    }
}

impl Chunk {
    pub fn get(&self, cell: IVec3) -> Block {
        self.rows[row(cell.y, cell.z)][wrap(cell.x)]
    }

    pub fn set(&mut self, cell: IVec3, block: Block, blocks: &Blocks) {
        let (row, x) = (row(cell.y, cell.z), wrap(cell.x));
        let with_bit = |bits: u32, is_set: bool| bits & !(1 << x) | u32::from(is_set) << x;
        self.rows[row][x] = block;
        self.solid[row] = with_bit(self.solid[row], blocks[block].solid);
        self.filled[row] = with_bit(self.filled[row], block != Block::AIR);
    }

    /// One bit for each solid block of a row.
    pub fn solid_row(&self, y: i32, z: i32) -> u32 {
        self.solid[row(y, z)]
    }

    /// One bit for each block of a row that is not air.
    pub fn filled_row(&self, y: i32, z: i32) -> u32 {
        self.filled[row(y, z)]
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
