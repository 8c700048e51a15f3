//! A chunk with a rim from its neighbours, as bytes and as rows of bits.

use bevy::{math::U8Vec3, prelude::*};

use super::{Detail, Face, SIDE, Torch};
use crate::games::voxel::{
    light::{ColumnLight, Light, Neighbourhood, RIMMED, Sieve, ones},
    sim::{Block, CHUNK, Shape, chunk_of},
};

/// More than the cells, so that no `u16` is out of bounds and none needs a check.
const ROOM: usize = 1 << u16::BITS;
const ROWS: usize = RIMMED * RIMMED;

/// Bit 0 is the rim.
#[derive(Clone, Copy, Default)]
struct Row {
    opaque: u64,
    /// Blocks that have faces but hide only their own kind.
    clear: u64,
}

/// X runs fastest, then Z, then Y.
pub(super) struct Volume {
    blocks: Box<[Block; ROOM]>,
    light: Box<[u8; ROOM]>,
    rows: Box<[Row; ROWS]>,
    torches: Vec<U8Vec3>,
    shapes: [Shape; 256],
    /// All ones for each block that is not opaque.
    openness: [u16; 256],
}

impl Default for Volume {
    fn default() -> Self {
        Self {
            blocks: Box::new([Block::AIR; ROOM]),
            light: Box::new([0; ROOM]),
            rows: Box::new([Row::default(); ROWS]),
            torches: Vec::new(),
            shapes: [Shape::SeeThrough; 256],
            openness: [u16::MAX; 256],
        }
    }
}

/// What a step adds to a place, in wrapping arithmetic.
pub(super) const fn stride(step: IVec3) -> u16 {
    ((step.y * RIMMED as i32 + step.z) * RIMMED as i32 + step.x) as u16
}

#[inline]
pub(super) fn place(cell: U8Vec3) -> u16 {
    stride(cell.as_ivec3() + 1)
}

impl Volume {
    pub(super) fn fill(
        &mut self,
        around: &Neighbourhood,
        light: &ColumnLight,
        layer: i32,
        detail: Detail,
    ) {
        let kinds = around.blocks();
        for block in kinds.all() {
            self.shapes[block.index()] = kinds[block].shape;
            self.openness[block.index()] = if kinds[block].is_opaque() { 0 } else { u16::MAX };
        }
        let rock = kinds.named("stone").unwrap_or(Block::AIR);
        self.light[..RIMMED.pow(3)].copy_from_slice(light.layer(layer));
        self.copy_blocks(around, layer);
        if layer == 0 {
            // Nobody looks at the floor from beneath.
            self.blocks[..ROWS].fill(rock);
        }
        if detail == Detail::Far {
            self.fill_the_dark(rock);
        }
        self.sift(&Sieve::new(kinds, |kind| {
            let is_torch = kind.shape == Shape::Torch;
            [kind.is_opaque(), !kind.is_opaque() && !is_torch, is_torch]
        }));
    }

    fn copy_blocks(&mut self, around: &Neighbourhood, layer: i32) {
        const AIR: &[[Block; SIDE]] = &[[Block::AIR; SIDE]; SIDE * SIDE];
        let rows = self.blocks.as_chunks_mut::<RIMMED>().0;
        for (y, floor) in (layer * CHUNK - 1..).zip(rows[..ROWS].chunks_mut(RIMMED)) {
            for zs in [-1..0, 0..CHUNK, CHUNK..CHUNK + 1] {
                let first = IVec3::new(0, y, zs.start);
                let [west, own, east] = [-1, 0, 1].map(|x| {
                    let chunk = around.chunk(chunk_of(first).with_x(x));
                    let rows = chunk.map_or(AIR, |chunk| chunk.blocks().as_chunks().0);
                    let within = (first & (CHUNK - 1)).as_usizevec3();
                    &rows[within.y * SIDE + within.z..][..zs.len()]
                });
                let rows = &mut floor[(zs.start + 1) as usize..][..zs.len()];
                for (z, row) in rows.iter_mut().enumerate() {
                    row[1..=SIDE].copy_from_slice(&own[z]);
                    (row[0], row[SIDE + 1]) = (west[z][SIDE - 1], east[z][0]);
                }
            }
        }
    }

    /// The rim stays as it is, so the rock is closed toward a neighbour that shows its caves.
    fn fill_the_dark(&mut self, rock: Block) {
        for (y, z) in (0..SIDE as u8).flat_map(|y| (0..SIDE as u8).map(move |z| (y, z))) {
            let first = usize::from(place(U8Vec3::new(0, y, z)));
            for (block, &light) in self.blocks[first..][..SIDE].iter_mut().zip(&self.light[first..])
            {
                if Light::unpack(light).sky == 0 && self.openness[block.index()] != 0 {
                    *block = rock;
                }
            }
        }
    }

    fn sift(&mut self, sieve: &Sieve) {
        self.torches.clear();
        let blocks = self.blocks.as_chunks::<RIMMED>().0;
        for (index, (row, blocks)) in self.rows.iter_mut().zip(blocks).enumerate() {
            let runs = blocks[1..].as_chunks().0;
            let (low, high) = (sieve.run(&runs[0]), sieve.run(&runs[1]));
            let (west, east) = (sieve.one(blocks[0]), sieve.one(blocks[SIDE + 1]));
            let own = |mask: usize| low[mask] | high[mask] << Sieve::RUN;
            let whole = |mask: usize| west[mask] | own(mask) << 1 | east[mask] << (SIDE + 1);
            *row = Row { opaque: whole(0), clear: whole(1) };
            for x in ones(own(2)) {
                let (y, z) = (index / RIMMED, index % RIMMED);
                if (1..=SIDE).contains(&y) && (1..=SIDE).contains(&z) {
                    self.torches.push(U8Vec3::new(x as u8, y as u8 - 1, z as u8 - 1));
                }
            }
        }
    }

    pub(super) fn torches(&self, torches: &mut Vec<Torch>) {
        torches.extend(self.torches.iter().map(|&cell| {
            let light = Light::unpack(self.light(place(cell)));
            Torch { cell, block: self.block(place(cell)), light }
        }));
    }

    /// The blocks of a row that show this face.
    #[inline]
    pub(super) fn exposed<const FACE: usize>(&self, y: usize, z: usize) -> u32 {
        let normal = Face::ALL[FACE].normal;
        let index = (y + 1) * RIMMED + z + 1;
        let step = (normal.y * RIMMED as i32 + normal.z) as isize;
        let (own, next) = (self.rows[index], self.rows[index.wrapping_add_signed(step)]);
        let here = |bits: u64| (bits >> 1) as u32;
        let ahead = |bits: u64| (bits >> (1 + normal.x)) as u32;
        let exposed = here(own.opaque | own.clear) & !ahead(next.opaque);
        match here(own.clear) & ahead(next.clear) {
            0 => exposed,
            touching => {
                let first = (index * RIMMED + 1) as u16;
                exposed & (!touching | self.unlike(first, first.wrapping_add(stride(normal))))
            }
        }
    }

    /// A bit for each block that differs between two rows, found eight at a time.
    fn unlike(&self, first: u16, second: u16) -> u32 {
        const LOW_SEVEN: u64 = u64::from_le_bytes([0x7f; 8]);
        const GATHER: u64 = 0x0002_0408_1020_4081;
        let [first, second] =
            [first, second].map(|place| self.blocks[place.into()..][..SIDE].as_chunks::<8>().0);
        let word = |blocks: &[Block; 8]| u64::from_le_bytes(blocks.map(|it| it.index() as u8));
        first.iter().zip(second).rfold(0, |bits, (first, second)| {
            let difference = word(first) ^ word(second);
            let tops = (((difference & LOW_SEVEN) + LOW_SEVEN) | difference) & !LOW_SEVEN;
            bits << 8 | (tops.wrapping_mul(GATHER) >> 56) as u32
        })
    }

    #[inline]
    pub(super) fn block(&self, place: u16) -> Block {
        self.blocks[usize::from(place)]
    }

    #[inline]
    pub(super) fn light(&self, place: u16) -> u8 {
        self.light[usize::from(place)]
    }

    #[inline]
    pub(super) fn shape(&self, block: Block) -> Shape {
        self.shapes[block.index()]
    }

    /// All ones, unless the block there is opaque.
    #[inline]
    pub(super) fn openness(&self, place: u16) -> u16 {
        self.openness[self.block(place).index()]
    }
}
