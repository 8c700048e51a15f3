//! Greedy merging: each quad grows along its row of bits, and then over the rows that follow.

use super::{
    Corner, Quad, Quads, SIDE, corners, unfold,
    volume::{Volume, place},
};
use crate::games::voxel::{
    light::ones,
    sim::{Block, Shape},
};

/// What faces must share to merge.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Look {
    /// As one word, for one comparison.
    corners: u64,
    block: Block,
}

/// The faces of one side that are not yet in a quad. Merging leaves it empty.
#[derive(Default)]
pub(super) struct Sheets {
    faces: Box<[[u32; SIDE]; SIDE]>,
    /// Of the sheet that is being merged.
    looks: Box<[[Look; SIDE]; SIDE]>,
}

impl Sheets {
    pub(super) fn find<const FACE: usize>(&mut self, volume: &Volume) {
        for y in 0..SIDE {
            let Some(floor) = volume.exposed::<FACE>(y) else { continue };
            for (z, exposed) in floor.into_iter().enumerate() {
                match FACE / 2 {
                    // Few faces show, so moving each is quicker than transposing all.
                    0 => ones(exposed.into()).for_each(|x| self.faces[x % SIDE][y] |= 1 << z),
                    1 => self.faces[y][z] = exposed,
                    _ => self.faces[z][y] = exposed,
                }
            }
        }
    }

    pub(super) fn merge<const FACE: usize>(&mut self, volume: &Volume, quads: &mut Quads) {
        let looks = &mut *self.looks;
        for (sheet, faces) in self.faces.iter_mut().enumerate() {
            if faces.iter().fold(0, |all, row| all | row) == 0 {
                continue;
            }
            let used = faces.iter().rfold(0, |used, &bits| used << 1 | u64::from(bits != 0));
            for row in ones(used).map(|row| row % SIDE) {
                for bit in ones(faces[row].into()).map(|bit| bit % SIDE) {
                    let place = place(unfold::<FACE>(sheet, row, bit));
                    let corners = corners::of::<FACE>(volume, place);
                    let corners = corners.iter().rfold(0, |word, it| word << 16 | u64::from(it.0));
                    looks[row][bit] = Look { corners, block: volume.block(place) };
                }
            }
            for row in ones(used).map(|row| row % SIDE) {
                while faces[row] != 0 {
                    let quad = take_quad::<FACE>(faces, looks, sheet, row);
                    match volume.shape(quad.block) {
                        Shape::Cube if volume.openness(place(quad.cell)) == 0 => {
                            quads.opaque.push(quad)
                        }
                        Shape::Cube => quads.cloud.push(quad),
                        Shape::Liquid => quads.liquid.push(quad),

                        _ => quads.see_through.push(quad),
                    }
                }
            }
        }
    }
}

/// The quad that begins at the first face of a row.
#[inline]
fn take_quad<const FACE: usize>(
    faces: &mut [u32; SIDE],
    looks: &[[Look; SIDE]; SIDE],
    sheet: usize,
    row: usize,
) -> Quad {
    let bit = faces[row].trailing_zeros() as usize % SIDE;
    let look = looks[row][bit];
    let corners = [0, 16, 32, 48].map(|shift| Corner((look.corners >> shift) as u16));
    let [a, b, c, d] = corners;
    // A quad may stretch only the way that its light does not change.
    let (mut width, mut height) = (1, 1);
    if (a == b) & (d == c) {
        let run = (faces[row] >> bit).trailing_ones() as usize;
        width += looks[row][bit + 1..bit + run].iter().take_while(|&&it| it == look).count();
    }
    let bits = u32::MAX >> (SIDE - width) << bit;
    faces[row] &= !bits;
    if (a == d) & (b == c) {
        while let Some(next) = faces.get_mut(row + height)
            && *next & bits == bits
            && looks[row + height][bit..bit + width].iter().all(|&it| it == look)
        {
            *next &= !bits;
            height += 1;
        }
    }
    let (cell, size) = (unfold::<FACE>(sheet, row, bit), unfold::<FACE>(1, height, width));
    Quad { cell, size, side: FACE as u8, block: look.block, corners }
}
