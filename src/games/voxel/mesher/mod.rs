//! From blocks to the faces that can be seen, merged into quads with the light at their corners.
//! It needs no renderer.

mod corners;
mod merge;
mod quad;
mod vertices;
mod volume;

use bevy::{math::U8Vec3, prelude::*};

pub use self::quad::{Corner, Face, Quad, Quads, Torch};
pub use self::vertices::{Skin, Vertex, Vertices, height_of};
use self::{merge::Sheets, volume::Volume};
use super::light::{ColumnLight, Neighbourhood};

const SIDE: usize = super::sim::CHUNK as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Near,
    /// What no sky light reaches is filled with rock: caves cost little, and leave no holes.
    Far,
}

/// Holds the buffers, so that one chunk after another is meshed with no allocation.
#[derive(Default)]
pub struct Mesher {
    volume: Volume,
    sheets: Sheets,
    quads: Quads,
}

impl Mesher {
    /// One chunk of the middle column. A face shows unless the block before it is opaque, or is
    /// the same as its own.
    pub fn mesh(
        &mut self,
        around: &Neighbourhood,
        light: &ColumnLight,
        layer: i32,
        detail: Detail,
    ) -> &Quads {
        self.quads.clear();
        if around.chunk(IVec3::Y * layer).is_some_and(|chunk| !chunk.is_empty()) {
            self.volume.fill(around, light, layer, detail);
            self.volume.torches(&mut self.quads.torches);
            self.side::<0>();
            self.side::<1>();
            self.side::<2>();
            self.side::<3>();
            self.side::<4>();
            self.side::<5>();
        }
        &self.quads
    }

    /// Each side has code of its own, in which every stride is a constant.
    fn side<const FACE: usize>(&mut self) {
        self.sheets.find::<FACE>(&self.volume);
        self.sheets.merge::<FACE>(&self.volume, &mut self.quads);
    }
}

/// The faces of one side lie in sheets, the sheets in rows, and a row's faces are bits.
/// This gives X, Y and Z from those three.
#[inline]
fn unfold<const FACE: usize>(sheet: usize, row: usize, bit: usize) -> U8Vec3 {
    let (sheet, row, bit) = (sheet as u8, row as u8, bit as u8);
    match FACE / 2 {
        0 => U8Vec3::new(sheet, row, bit),
        1 => U8Vec3::new(bit, sheet, row),
        _ => U8Vec3::new(bit, row, sheet),
    }
}
