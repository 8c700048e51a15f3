//! All that is drawn of one column of chunks, made on any thread.

use std::sync::Arc;

use bevy::{camera::primitives::Aabb, prelude::*};

use super::{
    Tiles,
    scenery::{self, Pass},
    shadows::Tops,
};
use crate::games::voxel::{
    light::{ColumnLight, Neighbourhood},
    mesher::{Detail, Face, Mesher, Skin, Vertex, Vertices, height_of},
    sim::{Block, Blocks, CHUNK, LAYERS},
};

/// A column has a mesh for each, so that the whole view takes few draw calls.
pub(super) const PASSES: [Pass; 3] = [Pass::Solid, Pass::CutOut, Pass::Water];

/// The vertices are kept by chunk, so that an edit need not mesh the whole column again.
pub(super) struct Drawn {
    at: IVec2,
    pub detail: Detail,
    pub tops: Tops,
    skins: Arc<[Skin]>,
    layers: [Vertices; LAYERS],
}

impl Drawn {
    pub(super) fn new(
        at: IVec2,
        detail: Detail,
        skins: Arc<[Skin]>,
        around: &Neighbourhood,
        light: &ColumnLight,
    ) -> Self {
        let mut drawn = Self { at, detail, tops: Tops::default(), skins, layers: default() };
        drawn.redraw(&mut Mesher::default(), around, light, 0..LAYERS as i32);
        drawn
    }

    /// Returns which of the [`PASSES`] changed.
    pub(super) fn redraw(
        &mut self,
        mesher: &mut Mesher,
        around: &Neighbourhood,
        light: &ColumnLight,
        layers: impl Iterator<Item = i32>,
    ) -> [bool; 3] {
        let mut changed = [false; 3];
        for layer in layers {
            let quads = mesher.mesh(around, light, layer, self.detail);
            let new = Vertices::of(quads, around, self.at.extend(layer).xzy(), &self.skins);
            let old = &mut self.layers[layer as usize];
            for (changed, pass) in changed.iter_mut().zip(PASSES) {
                *changed |= part(old, pass) != part(&new, pass);
            }
            *old = new;
        }
        self.tops = Tops::of(around);
        changed
    }

    /// Saves memory in a column that will not be redrawn.
    pub(super) fn forget_vertices(&mut self) {
        self.layers = default();
    }

    /// `None` when there is nothing to draw.
    pub(super) fn mesh(&self, pass: Pass) -> Option<(Mesh, Aabb)> {
        let vertices = self.layers.each_ref().map(|layer| part(layer, pass)).concat();
        let heights = vertices.iter().map(|&vertex| height_of(vertex));
        let (low, high) = (heights.clone().reduce(f32::min)?, heights.reduce(f32::max)?);
        let (least, most) = (Vec3::splat(-1.0), Vec3::splat(CHUNK as f32 + 1.0));
        Some((scenery::mesh(vertices), Aabb::from_min_max(least.with_y(low), most.with_y(high))))
    }
}

fn part(vertices: &Vertices, pass: Pass) -> &[Vertex] {
    match pass {
        Pass::CutOut => &vertices.cut_out,
        Pass::Water => &vertices.water,
        _ => &vertices.solid,
    }
}

/// By block.
pub(super) fn skins(blocks: &Blocks, tiles: &Tiles) -> Arc<[Skin]> {
    let skin = |block: Block| {
        let plant = |roll| tiles.plant_on(block, roll).map(|tile| tile as u8);
        Skin {
            tiles: Face::ALL.map(|face| tiles.index_of(block, face.normal) as u8),
            gleams: blocks[block].gleam > 0.0,
            // The plants take the lowest rolls.
            plants: if plant(0).is_some() { (0..100).map(plant).collect() } else { Vec::new() },
        }
    };
    blocks.all().map(skin).collect()
}
