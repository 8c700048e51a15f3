//! A rectangle of the map.

use bevy::prelude::*;

/// In blocks. Both corners are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub least: IVec2,
    pub most: IVec2,
}

impl Area {
    pub fn around(column: IVec2, reach: i32) -> Self {
        Self { least: column - reach, most: column + reach }
    }

    pub fn grown(self, by: i32) -> Self {
        Self { least: self.least - by, most: self.most + by }
    }

    pub fn contains(self, column: IVec2) -> bool {
        (self.least.x..=self.most.x).contains(&column.x)
            && (self.least.y..=self.most.y).contains(&column.y)
    }

    /// It has no columns if the two lie apart.
    pub fn overlap(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// X runs fastest.
    pub fn columns(self) -> impl Iterator<Item = IVec2> {
        let Self { least, most } = self;
        (least.y..=most.y).flat_map(move |z| (least.x..=most.x).map(move |x| IVec2::new(x, z)))
    }

    /// The squares of a grid that it reaches into. Two of them come in the same order in any area.
    pub fn plots(self, side: i32) -> impl Iterator<Item = IVec2> {
        let plot = |column: IVec2| column.div_euclid(IVec2::splat(side));
        Self { least: plot(self.least), most: plot(self.most) }.columns()
    }
}
