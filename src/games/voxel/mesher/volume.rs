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

/// X runs fastest, then Z, then Y.
pub(super) struct Volume {
    blocks: Box<[Block; ROOM]>,
    light: Box<[u8; ROOM]>,
    /// Bit 0 of a row is the rim.
    opaque: Box<[u64; ROWS]>,
    /// Blocks that have faces but hide only their own kind.
    clear: Box<[u64; ROWS]>,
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
            opaque: Box::new([0; ROWS]),
            clear: Box::new([0; ROWS]),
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
        for (index, blocks) in blocks[..ROWS].iter().enumerate() {
            let runs = blocks[1..].as_chunks().0;
            let (low, high) = (sieve.run(&runs[0]), sieve.run(&runs[1]));
            let (west, east) = (sieve.one(blocks[0]), sieve.one(blocks[SIDE + 1]));
            let own = |mask: usize| low[mask] | high[mask] << Sieve::RUN;
            let whole = |mask: usize| west[mask] | own(mask) << 1 | east[mask] << (SIDE + 1);
            (self.opaque[index], self.clear[index]) = (whole(0), whole(1));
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

    /// For each row of a floor, the blocks that show this face. `None` if none does.
    #[inline]
    pub(super) fn exposed<const FACE: usize>(&self, y: usize) -> Option<[u32; SIDE]> {
        let normal = Face::ALL[FACE].normal;
        let own = (y + 1) * RIMMED + 1;
        let next = own.wrapping_add_signed((normal.y * RIMMED as i32 + normal.z) as isize);
        let [opaque, clear] = [&self.opaque, &self.clear].map(|rows| &rows[own..][..SIDE]);
        let [hiding, beside] = [&self.opaque, &self.clear].map(|rows| &rows[next..][..SIDE]);
        let here = |bits: u64| (bits >> 1) as u32;
        let ahead = |bits: u64| (bits >> (1 + normal.x)) as u32;
        let (mut exposed, mut touching) = ([0; SIDE], [0; SIDE]);
        for z in 0..SIDE {
            exposed[z] = here(opaque[z] | clear[z]) & !ahead(hiding[z]);
            touching[z] = here(clear[z]) & ahead(beside[z]);
        }
        let any = |rows: &[u32; SIDE]| rows.iter().fold(0, |all, row| all | row) != 0;
        if any(&touching) {
            for z in (0..SIDE).filter(|&z| touching[z] != 0) {
                let first = ((own + z) * RIMMED + 1) as u16;
                let second = first.wrapping_add(stride(normal));
                let unlike = unlike(&self.blocks[first.into()..], &self.blocks[second.into()..]);
                exposed[z] &= !touching[z] | unlike;
            }
        }
        any(&exposed).then_some(exposed)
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

/// A bit for each block that differs between two rows, found eight at a time.
#[inline]
fn unlike(first: &[Block], second: &[Block]) -> u32 {
    const LOW_SEVEN: u64 = u64::from_le_bytes([0x7f; 8]);
    const GATHER: u64 = 0x0002_0408_1020_4081;
    let [first, second] = [first, second].map(|row| row[..SIDE].as_chunks::<8>().0);
    let word = |blocks: &[Block; 8]| u64::from_le_bytes(blocks.map(|it| it.index() as u8));
    first.iter().zip(second).rfold(0, |bits, (first, second)| {
        let difference = word(first) ^ word(second);
        let tops = (((difference & LOW_SEVEN) + LOW_SEVEN) | difference) & !LOW_SEVEN;
        bits << 8 | (tops.wrapping_mul(GATHER) >> 56) as u32
    })
}
