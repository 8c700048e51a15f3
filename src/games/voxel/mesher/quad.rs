//! What the mesher makes.

use bevy::{math::U8Vec3, prelude::*};

use crate::games::voxel::{
    light::Light,
    sim::{Block, Bounds},
};

/// One side of a block. Seen from outside, `right` and `up` are as they say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub normal: IVec3,
    pub right: IVec3,
    pub up: IVec3,
}

impl Face {
    pub const ALL: [Self; 6] = [
        Self { normal: IVec3::X, right: IVec3::NEG_Z, up: IVec3::Y },
        Self { normal: IVec3::NEG_X, right: IVec3::Z, up: IVec3::Y },
        Self { normal: IVec3::Y, right: IVec3::X, up: IVec3::NEG_Z },
        Self { normal: IVec3::NEG_Y, right: IVec3::X, up: IVec3::Z },
        Self { normal: IVec3::Z, right: IVec3::X, up: IVec3::Y },
        Self { normal: IVec3::NEG_Z, right: IVec3::NEG_X, up: IVec3::Y },
    ];

    /// The two ways from its middle to each corner, anticlockwise from the bottom left.
    fn ways(self) -> [(IVec3, IVec3); 4] {
        [
            (-self.right, -self.up),
            (self.right, -self.up),
            (self.right, self.up),
            (-self.right, self.up),
        ]
    }

    /// From the middle of the block, anticlockwise from the bottom left.
    pub fn corners(self) -> [Vec3; 4] {
        self.ways().map(|(across, along)| (self.normal + across + along).as_vec3() / 2.0)
    }
}

/// All that can be seen of a chunk, by the way that it is drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quads {
    pub opaque: Vec<Quad>,
    pub see_through: Vec<Quad>,
    pub liquid: Vec<Quad>,
    pub cloud: Vec<Quad>,
    pub torches: Vec<Torch>,
}

impl Quads {
    pub fn iter(&self) -> impl Iterator<Item = &Quad> {
        [&self.opaque, &self.see_through, &self.liquid, &self.cloud].into_iter().flatten()
    }

    pub(super) fn clear(&mut self) {
        for quads in [&mut self.opaque, &mut self.see_through, &mut self.liquid, &mut self.cloud] {
            quads.clear();
        }
        self.torches.clear();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Torch {
    /// In the chunk.
    pub cell: U8Vec3,
    pub block: Block,
    pub light: Light,
}

/// A rectangle of faces of one block that all have the same corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quad {
    /// The least of its cells, in the chunk.
    pub cell: U8Vec3,
    /// In cells along each axis.
    pub size: U8Vec3,
    /// An index into [`Face::ALL`].
    pub side: u8,
    pub block: Block,
    /// In the order of [`Face::corners`].
    pub corners: [Corner; 4],
}

impl Quad {
    #[inline]
    pub fn face(&self) -> Face {
        Face::ALL[usize::from(self.side)]
    }

    /// Where its corners are in the chunk.
    #[inline]
    pub fn places(&self) -> [U8Vec3; 4] {
        /// For each side and corner, whether it is at the far end of each axis.
        const FAR: [[[u8; 3]; 4]; 6] = [
            [[1, 0, 1], [1, 0, 0], [1, 1, 0], [1, 1, 1]],
            [[0, 0, 0], [0, 0, 1], [0, 1, 1], [0, 1, 0]],
            [[0, 1, 1], [1, 1, 1], [1, 1, 0], [0, 1, 0]],
            [[0, 0, 0], [1, 0, 0], [1, 0, 1], [0, 0, 1]],
            [[0, 0, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1]],
            [[1, 0, 0], [0, 0, 0], [0, 1, 0], [1, 1, 0]],
        ];
        FAR[usize::from(self.side)].map(|far| self.cell + self.size * U8Vec3::from(far))
    }

    /// In the chunk.
    pub fn cells(&self) -> impl Iterator<Item = IVec3> + use<> {
        Bounds { least: self.cell.as_ivec3(), most: (self.cell + self.size - 1).as_ivec3() }.cells()
    }

    /// Whether to cut it from corner 1 to 3, not from 0 to 2, so that one dark corner stays small.
    #[inline]
    pub fn is_flipped(&self) -> bool {
        let [a, b, c, d] = self.corners.map(|corner| {
            i16::from(corner.sky().max(corner.torch())) - 16 * i16::from(corner.occlusion())
        });
        a + c < b + d
    }
}

/// From the lowest bit: 6 of sky light, 6 of torch light, 2 of occlusion and 1 for a brink.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Corner(pub u16);

impl Corner {
    /// The mean of the open cells that touch it, in quarters of a level: 0 to 60.
    pub fn sky(self) -> u8 {
        (self.0 & 63) as u8
    }

    /// Measured as [`Self::sky`] is.
    pub fn torch(self) -> u8 {
        (self.0 >> 6 & 63) as u8
    }

    /// How many of the three blocks around it close it in.
    pub fn occlusion(self) -> u8 {
        (self.0 >> 12 & 3) as u8
    }

    /// It lies on an outer edge of an opaque top, where the ground falls away.
    pub fn is_brink(self) -> bool {
        self.0 >> 14 != 0
    }
}
