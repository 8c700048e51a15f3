//! From quads to vertices of 8 bytes, which `view/scenery.wgsl` unpacks.
//!
//! The first word is the place in the column, in sixteenths of a block: 10 bits of X, 10 of Z and
//! 12 of Y. The second is the [`Corner`] in 15 bits, then the side (3), which corner of its quad
//! this is (2), the tile (8), the [`Style`] (2), and whether it gleams (1) and is mirrored (1).

use bevy::prelude::*;

use super::{Corner, Face, Quad, Quads, Torch};
use crate::games::voxel::{
    light::Neighbourhood,
    sim::{Block, CHUNK, classic::scatter},
};

/// Places are in this many parts of a block.
const FINE: i32 = 16;
/// The index of the top in [`Face::ALL`].
const TOP: u8 = 2;
/// How far the surface of water lies below the top of its cell.
const WATER_DIP: i32 = 2;
const PLANT_HEIGHT: i32 = 13;
const TORCH_HEIGHT: i32 = 10;

pub type Vertex = [u32; 2];

/// What the vertices need to know of a block's look.
#[derive(Clone, Debug, Default)]
pub struct Skin {
    /// In the order of [`Face::ALL`].
    pub tiles: [u8; 6],
    pub gleams: bool,
    /// The tile of the plant on it, for each of a hundred rolls. May be empty.
    pub plants: Vec<Option<u8>>,
}

#[derive(Clone, Copy)]
enum Style {
    /// Its picture repeats with each block.
    Block,
    /// Shows its picture once, and sways.
    Plant,
    /// Shows its picture once, and shines.
    Torch,
    Cloud,
}

/// Four to a quad, which is cut between its first and third.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Vertices {
    pub solid: Vec<Vertex>,
    /// Seen from both sides, and cut away where the picture is clear.
    pub cut_out: Vec<Vertex>,
    pub water: Vec<Vertex>,
}

impl Vertices {
    /// `chunk` is in the middle column of `around`, and `skins` are by block.
    pub fn of(quads: &Quads, around: &Neighbourhood, chunk: IVec3, skins: &[Skin]) -> Self {
        let mut all = Self::default();
        let floor = IVec3::Y * chunk.y * CHUNK;
        let face = |into: &mut Vec<Vertex>, quad: &Quad, style: Style, dip: i32| {
            let skin = &skins[quad.block.index()];
            // A top that has a picture of its own, as grass has, can be mirrored to hide repeats.
            let is_mirrored = quad.side == TOP && skin.tiles[usize::from(TOP)] != skin.tiles[0];
            let look = look(quad.side, skin.tiles[usize::from(quad.side)], style)
                | u32::from(skin.gleams) << 30
                | u32::from(is_mirrored) << 31;
            let places = quad.places().map(|at| (at.as_ivec3() + floor) * FINE - IVec3::Y * dip);
            let mut vertices = pack(places, quad.corners, look);
            if quad.is_flipped() {
                vertices.rotate_left(1);
            }
            into.extend(vertices);
        };
        all.solid.reserve(4 * (quads.opaque.len() + quads.cloud.len()));
        for quad in &quads.opaque {
            face(&mut all.solid, quad, Style::Block, 0);
            if quad.side == TOP && !skins[quad.block.index()].plants.is_empty() {
                all.add_plants(quad, chunk, &skins[quad.block.index()], around);
            }
        }
        quads.cloud.iter().for_each(|quad| face(&mut all.solid, quad, Style::Cloud, 0));
        quads.see_through.iter().for_each(|quad| face(&mut all.cut_out, quad, Style::Block, 0));
        for quad in &quads.liquid {
            let dip = if quad.side == TOP { WATER_DIP } else { 0 };
            face(&mut all.water, quad, Style::Block, dip);
        }
        for torch in &quads.torches {
            let cell = floor + torch.cell.as_ivec3();
            let holder = [IVec3::NEG_Y, IVec3::NEG_X, IVec3::X, IVec3::NEG_Z, IVec3::Z]
                .into_iter()
                .find(|&way| around.blocks()[around.get(cell + way)].solid);
            let wall = holder.unwrap_or_default().with_y(0);
            all.add_torch(torch, floor, wall, skins[torch.block.index()].tiles[0]);
        }
        all
    }

    fn add_plants(&mut self, ground: &Quad, chunk: IVec3, skin: &Skin, around: &Neighbourhood) {
        let brightest = ground.corners.into_iter().max_by_key(|corner| corner.sky());
        // Without its occlusion and brink.
        let light = Corner(brightest.unwrap_or_default().0 & 0xfff);
        for cell in ground.cells() {
            let [low, high, nudge_x, nudge_z, ..] = scatter(0, chunk * CHUNK + cell).to_le_bytes();
            let roll = usize::from(u16::from_le_bytes([low, high])) % skin.plants.len();
            let Some(tile) = skin.plants[roll] else { continue };
            if around.get(cell + IVec3::Y * (chunk.y * CHUNK + 1)) != Block::AIR {
                continue;
            }
            let nudge = IVec3::new(i32::from(nudge_x % 7) + 5, FINE, i32::from(nudge_z % 7) + 5);
            let root = (cell + IVec3::Y * chunk.y * CHUNK) * FINE + nudge;
            for half in [IVec3::new(5, 0, 5), IVec3::new(5, 0, -5)] {
                let places = upright(root, half, IVec3::Y * PLANT_HEIGHT);
                self.cut_out.extend(pack(places, [light; 4], look(TOP, tile, Style::Plant)));
            }
        }
    }

    /// Four pictures around the stick, and a lid. It leans away from a `wall` that is not zero.
    fn add_torch(&mut self, torch: &Torch, floor: IVec3, wall: IVec3, tile: u8) {
        let light = [Corner(60 << 6); 4];
        let foot = (torch.cell.as_ivec3() + floor) * FINE
            + IVec3::new(FINE / 2, 3 * wall.length_squared(), FINE / 2)
            + wall * FINE / 2;
        let up = IVec3::Y * FINE - wall * 6;
        for face in Face::ALL.into_iter().filter(|face| face.normal.y == 0) {
            let places = upright(foot + face.normal, face.right * FINE / 2, up);
            self.cut_out.extend(pack(places, light, look(0, tile, Style::Torch)));
        }
        let head = foot + up * TORCH_HEIGHT / FINE;
        let lid = [(-1, 1), (1, 1), (1, -1), (-1, -1)].map(|(x, z)| head + IVec3::new(x, 0, z));
        self.cut_out.extend(pack(lid, light, look(TOP, tile, Style::Torch)));
    }
}

/// In blocks above the floor of the world.
pub fn height_of(vertex: Vertex) -> f32 {
    (vertex[0] >> 20) as f32 / FINE as f32 - 1.0
}

fn upright(root: IVec3, half: IVec3, up: IVec3) -> [IVec3; 4] {
    [root - half, root + half, root + half + up, root - half + up]
}

fn look(side: u8, tile: u8, style: Style) -> u32 {
    u32::from(side) << 15 | u32::from(tile) << 20 | (style as u32) << 28
}

fn pack(places: [IVec3; 4], corners: [Corner; 4], look: u32) -> [Vertex; 4] {
    std::array::from_fn(|index| {
        // A torch may reach a little out of its column.
        let at = (places[index] + FINE).as_uvec3();
        [at.x | at.z << 10 | at.y << 20, u32::from(corners[index].0) | (index as u32) << 18 | look]
    })
}
