//! A chunk and its rim as rows of bits, so that faces and shadows are found a whole row at a time.

use bevy::prelude::*;

use super::{Corner, Surroundings};
use crate::games::voxel::sim::{Bounds, CHUNK, Chunk, chunk_of};

/// Shadows fall away from this. Its parts must keep their signs, and Y must be the largest.
pub const TOWARD_SUN: IVec3 = IVec3::new(-4, 5, 2);
/// A block shades what lies up to this far below it.
const SHADOW_DEPTH: i32 = 14;
/// The bit of a row that stands for X = 0. A row reaches this far into the chunk on either side.
const FIRST_BIT: i32 = 16;
/// Y and Z run from -1 over this many rows.
const ROWS: i32 = CHUNK + 2 + SHADOW_DEPTH;
/// Under this many solid blocks, a cell is underground and not just beneath a roof or a tree.
const BURIED_UNDER: usize = 7;
const SKY_LOST_TO_ROOF: f32 = 0.25;

/// The cells whose faces can look different after a change to this one.
pub fn shaded_by(cell: IVec3) -> Bounds {
    let furthest = cell - sunward(SHADOW_DEPTH);
    Bounds { least: cell.min(furthest) - 1, most: cell.max(furthest) + 1 }
}

/// The way toward the sun that rises by this many blocks.
fn sunward(rise: i32) -> IVec3 {
    (TOWARD_SUN * rise + TOWARD_SUN.signum() * (TOWARD_SUN.y / 2)) / TOWARD_SUN.y
}

#[derive(Clone, Copy, Default)]
struct Row {
    solid: u64,
    filled: u64,
    shadowed: u64,
    roofed: u64,
    buried: u64,
}

pub(super) struct Masks(Vec<Row>);

fn index(y: i32, z: i32) -> usize {
    ((y + 1) * ROWS + z + 1) as usize
}

impl Masks {
    pub(super) fn new(surroundings: &Surroundings) -> Self {
        let mut rows = vec![Row::default(); (ROWS * ROWS) as usize];
        for (y, z) in (-1..ROWS - 1).flat_map(|y| (-1..ROWS - 1).map(move |z| (y, z))) {
            let way = chunk_of(IVec3::new(0, y, z));
            let chunks = [-1, 0, 1].map(|x| surroundings.chunk(way.with_x(x)));
            let joined = |row_of: fn(&Chunk, i32, i32) -> u32| {
                let [west, own, east] =
                    chunks.map(|chunk| chunk.map_or(0, |chunk| u64::from(row_of(chunk, y, z))));
                west >> (CHUNK - FIRST_BIT) | own << FIRST_BIT | east << (CHUNK + FIRST_BIT)
            };
            rows[index(y, z)] = Row {
                solid: joined(Chunk::solid_row),
                filled: joined(Chunk::filled_row),
                ..default()
            };
        }
        let sun_ray: Vec<IVec3> = (1..=SHADOW_DEPTH).map(sunward).collect();
        for (y, z) in (-1..=CHUNK).flat_map(|y| (-1..=CHUNK).map(move |z| (y, z))) {
            if rows[index(y, z)].solid == u64::MAX {
                continue;
            }
            // A bit of `under[n]` is set once more than `n` blocks have been found above its cell.
            let (mut shadowed, mut under) = (0, [0; BURIED_UNDER]);
            for step in &sun_ray {
                shadowed |= rows[index(y + step.y, z + step.z)].solid << -step.x;
                let mut carry = rows[index(y + step.y, z)].solid;
                for bits in &mut under {
                    (*bits, carry) = (*bits | carry, *bits & carry);
                }
            }
            let row = &mut rows[index(y, z)];
            (row.shadowed, row.roofed, row.buried) = (shadowed, under[0], under[BURIED_UNDER - 1]);
        }
        Self(rows)
    }

    /// The blocks of a row that show their face with this normal. Clouds hide only each other.
    pub(super) fn exposed(&self, y: i32, z: i32, normal: IVec3) -> u32 {
        let (own, next) = (self.0[index(y, z)], self.0[index(y + normal.y, z + normal.z)]);
        let here = |bits: u64| (bits >> FIRST_BIT) as u32;
        let ahead = |bits: u64| (bits >> (FIRST_BIT + normal.x)) as u32;
        here(own.solid) & !ahead(next.solid) | here(own.filled) & !ahead(next.filled)
    }

    /// The light at a corner of a face, from the open ones of the four cells in front of it.
    pub(super) fn corner(&self, cell: IVec3, normal: IVec3, across: IVec3, along: IVec3) -> Corner {
        let front = cell + normal;
        let light = |cell: IVec3| {
            let row = &self.0[index(cell.y, cell.z)];
            let bit = |bits: u64| (bits >> (FIRST_BIT + cell.x) & 1) as f32;
            let sky = 1.0
                - SKY_LOST_TO_ROOF * bit(row.roofed)
                - (1.0 - SKY_LOST_TO_ROOF) * bit(row.buried);
            (bit(row.solid) == 0.0).then_some(Vec2::new(1.0 - bit(row.shadowed), sky))
        };
        let (beside, above) = (light(front + across), light(front + along));
        let diagonal = beside.or(above).and(light(front + across + along));
        let (open, sum) = ([light(front), beside, above, diagonal].into_iter().flatten())
            .fold((0, Vec2::ZERO), |(open, sum), light| (open + 1, sum + light));
        let mean = sum / f32::from(open);
        let is_brink =
            open == 4 && (light(cell + across).is_some() || light(cell + along).is_some());
        Corner { occlusion: 4 - open, is_brink, sun: mean.x, sky: mean.y }
    }
}
