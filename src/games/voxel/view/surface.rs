//! Single blocks that are no part of the terrain: those in the hand, and chips.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use super::{Tiles, atlas};
use crate::{
    base::owned::Own,
    client::{
        models::Palette,
        paint::{Finish, Paint},
    },
    games::voxel::{
        mesher::Face,
        sim::{Block, Terrain},
    },
};

/// The paint of the [`Cubes`].
#[derive(Resource)]
pub(super) struct Surface {
    pub paint: MeshMaterial3d<Paint>,
}

/// One block of side 1 about the origin, by kind.
#[derive(Resource)]
pub(super) struct Cubes(Vec<Handle<Mesh>>);

impl Cubes {
    pub(super) fn of(&self, block: Block) -> Mesh3d {
        Mesh3d(self.0[block.index()].clone())
    }
}

pub(super) fn set_up(world: &mut World) {
    let blocks = world.resource::<Terrain>().blocks().clone();
    let tiles = Tiles::load(&blocks, world.resource::<Palette>()).unwrap_or_else(|fault| {
        error!("{fault}");
        Tiles::plain(&blocks)
    });
    let texture = world.add_asset(atlas::image(tiles.all()));
    let paint = MeshMaterial3d(world.add_asset(Paint::new(Finish::Solid, Some(texture))));
    let cubes = blocks.all().map(|block| world.add_asset(cube(&tiles, block))).collect();
    world.own(Cubes(cubes));
    world.own(Surface { paint });
    world.own(tiles);
}

fn cube(tiles: &Tiles, block: Block) -> Mesh {
    let uvs = |face: Face| atlas::corners(tiles.all(), tiles.index_of(block, face.normal));
    let normals = Face::ALL.map(|face| [face.normal.as_vec3(); 4]);
    let indices = (0..6).flat_map(|face| [0, 1, 2, 0, 2, 3].map(|corner| 4 * face + corner));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, Face::ALL.map(Face::corners).concat())
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals.concat())
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, vec![Vec4::ONE; 24])
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, Face::ALL.map(uvs).concat())
        .with_inserted_indices(Indices::U16(indices.collect()))
}
