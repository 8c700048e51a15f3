//! A box of cells.

use bevy::prelude::*;

use super::{chunk_of, column_of};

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

    /// The columns of chunks that it reaches into.
    pub fn columns(self) -> impl Iterator<Item = IVec2> {
        let (least, most) = (column_of(self.least), column_of(self.most));
        (least.y..=most.y).flat_map(move |z| (least.x..=most.x).map(move |x| IVec2::new(x, z)))
    }
}
