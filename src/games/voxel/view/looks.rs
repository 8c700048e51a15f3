//! How a block looks when it is out of the ground: in the hand, as a chip, or on its way to the pack.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::surface::{Cubes, Surface};
use crate::{
    client::{models::Models, paint::Paint},
    games::voxel::sim::{Block, Shape, Terrain},
};

#[derive(SystemParam)]
pub(super) struct Looks<'w> {
    cubes: Res<'w, Cubes>,
    surface: Res<'w, Surface>,
    models: Res<'w, Models>,
    terrain: Res<'w, Terrain>,
}

impl Looks<'_> {
    pub(super) fn is_torch(&self, block: Block) -> bool {
        self.terrain.blocks()[block].shape == Shape::Torch
    }

    /// About 1 across, around the origin.
    pub(super) fn of(&self, block: Block) -> (Mesh3d, MeshMaterial3d<Paint>) {
        match self.is_torch(block) {
            true => self.models.solid("torch"),
            false => (self.cubes.of(block), self.surface.paint.clone()),
        }
    }
}
