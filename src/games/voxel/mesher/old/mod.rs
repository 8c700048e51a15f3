//! From blocks to the faces that can be seen, with the light at their corners. It needs no renderer.

mod masks;

use std::sync::Arc;

use bevy::prelude::*;

use self::masks::Masks;
pub use self::masks::{TOWARD_SUN, shaded_by};
use super::Face;
use crate::games::voxel::sim::{Block, Bounds, CHUNK, Chunk, Terrain};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    /// In the world.
    pub cell: IVec3,
    pub face: Face,
    pub block: Block,
    /// In the order of [`Face::corners`].
    pub corners: [Corner; 4],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    /// How many of the three blocks around it close it in.
    pub occlusion: u8,
    /// It lies on an outer edge, where the surface falls away.
    pub is_brink: bool,
    /// How much of the sun reaches it, from 0 to 1.
    pub sun: f32,
    /// How much of the sky reaches it, from 0 to 1.
    pub sky: f32,
}

/// A chunk and those around it as they were at one moment, to be meshed on any thread.
pub struct Surroundings {
    at: IVec3,
    bounds: Bounds,
    /// In the order of [`Bounds::cells`].
    chunks: Vec<Option<Arc<Chunk>>>,
}

impl Surroundings {
    pub fn of(terrain: &Terrain, at: IVec3) -> Self {
        let chunks =
            Bounds::around(at, IVec3::ONE).cells().map(|at| terrain.chunk(at).cloned()).collect();
        Self { at, bounds: terrain.bounds(), chunks }
    }

    /// `way` is at most one chunk along each axis.
    fn chunk(&self, way: IVec3) -> Option<&Chunk> {
        self.chunks[((way + 1).dot(IVec3::new(1, 9, 3))) as usize].as_deref()
    }

    pub fn quads(&self) -> Vec<Quad> {
        let Some(chunk) = self.chunk(IVec3::ZERO) else { return Vec::new() };
        let masks = Masks::new(self);
        let mut quads = Vec::new();
        for face in Face::ALL {
            for (y, z) in (0..CHUNK).flat_map(|y| (0..CHUNK).map(move |z| (y, z))) {
                let mut exposed = masks.exposed(y, z, face.normal);
                while exposed != 0 {
                    let local = IVec3::new(exposed.trailing_zeros() as i32, y, z);
                    exposed &= exposed - 1;
                    let cell = self.at * CHUNK + local;
                    // Nobody can stand outside the walls or under the floor to look back.
                    if face.normal == IVec3::Y || self.bounds.contains(cell + face.normal) {
                        let corners = face
                            .ways()
                            .map(|(across, along)| masks.corner(local, face.normal, across, along));
                        quads.push(Quad { cell, face, block: chunk.get(cell), corners });
                    }
                }
            }
        }
        quads
    }
}
