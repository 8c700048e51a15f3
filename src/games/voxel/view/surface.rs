//! Turns quads into meshes: pictures, shade at the corners, and plants.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Tiles, afternoon, atlas, sheet::Sheet};
use crate::{
    base::owned::Own,
    client::{
        models::Palette,
        paint::{Finish, Paint},
    },
    games::voxel::{
        mesher::{
            Face,
            old::{Corner, Quad},
        },
        sim::{Block, Blocks, Terrain, classic::scatter},
    },
};

/// By how many blocks close a corner in.
const OCCLUSION: [f32; 4] = [1.0, 0.68, 0.48, 0.36];
/// Outer edges catch the light. Without that, steps that lead down cannot be told from a lawn.
const BRINK: Vec3 = Vec3::new(1.4, 1.24, 1.12);
/// What is left of the light underground.
const GLOOM: Vec3 = Vec3::new(0.52, 0.48, 0.46);
/// How much the blocks of one kind differ in brightness, which keeps them apart from afar.
const MOTTLE: f32 = 0.09;

/// How blocks look. Cheap to copy to another thread.
#[derive(Resource, Clone)]
pub(super) struct Surface {
    pub paint: MeshMaterial3d<Paint>,
    tiles: Tiles,
    blocks: Arc<Blocks>,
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
    let surface = Surface { paint, tiles: tiles.clone(), blocks };
    let cubes = surface.blocks.all().map(|block| world.add_asset(surface.cube(block))).collect();
    world.own(Cubes(cubes));
    world.own(surface);
    world.own(tiles);
}

impl Surface {
    /// Positions count from `origin`. `None` when there is nothing to draw.
    pub(super) fn mesh(&self, quads: &[Quad], origin: IVec3) -> Option<Mesh> {
        let mood = afternoon();
        let shadow_on = |normal: Vec3| {
            let ambient = mood.ground_light.mix(&mood.sky_light, 0.5 + 0.5 * normal.y).to_vec3();
            ambient / (ambient + mood.sunlight.to_vec3() * normal.dot(mood.toward_sun).max(0.0))
        };
        let mut sheet = Sheet::default();
        for quad in quads {
            let (middle, normal) =
                ((quad.cell - origin).as_vec3() + 0.5, quad.face.normal.as_vec3());
            let places = quad.face.corners().map(|corner| middle + corner);
            let mut uvs = self.uvs(quad.block, quad.face);
            if !self.blocks[quad.block].solid {
                sheet.quad(places, Vec3::ZERO, [cloud_light(normal); 4], uvs);
                continue;
            }
            let [mottle, turn, plant, more_plant, nudge_x, nudge_z, ..] =
                scatter(0, quad.cell).to_le_bytes();
            let gleam = self.blocks[quad.block].gleam
                * (1.0 - normal.dot(mood.toward_sun).max(normal.y).max(0.0));
            let (shadow, brightness) =
                (shadow_on(normal), 1.0 + gleam - MOTTLE * f32::from(mottle) / 255.0);
            let light = |corner: Corner| {
                shadow.lerp(Vec3::ONE, corner.sun)
                    * GLOOM.lerp(Vec3::ONE, corner.sky)
                    * if corner.is_brink && normal.y > 0.0 {
                        BRINK
                    } else {
                        Vec3::splat(OCCLUSION[usize::from(corner.occlusion)])
                    }
                    * brightness
            };
            let lights = quad.corners.map(light);
            if normal.y != 0.0 {
                uvs.rotate_left(usize::from(turn % 4));
            }
            sheet.quad(places, normal, lights, uvs);

            let roll = u64::from(u16::from_le_bytes([plant, more_plant])) % 100;
            if let Some(tile) = self.tiles.plant_on(quad.block, roll).filter(|_| normal.y > 0.0) {
                let nudge = (Vec3::new(nudge_x.into(), 127.0, nudge_z.into()) - 127.0) / 700.0;
                let light = lights.into_iter().fold(Vec3::ZERO, Vec3::max);
                sheet.plant(
                    middle + Vec3::Y / 2.0 + nudge,
                    light,
                    atlas::corners(self.tiles.all(), tile),
                );
            }
        }
        (!quads.is_empty()).then(|| sheet.mesh())
    }

    fn cube(&self, block: Block) -> Mesh {
        let mut sheet = Sheet::default();
        for face in Face::ALL {
            sheet.quad(
                face.corners(),
                face.normal.as_vec3(),
                [Vec3::ONE; 4],
                self.uvs(block, face),
            );
        }
        sheet.mesh()
    }

    fn uvs(&self, block: Block, face: Face) -> [Vec2; 4] {
        atlas::corners(self.tiles.all(), self.tiles.index_of(block, face.normal))
    }
}

/// Light passes through a cloud, so it is bright on every side.
pub(super) fn cloud_light(normal: Vec3) -> Vec3 {
    Vec3::new(0.80, 0.86, 0.96)
        .lerp(Vec3::ONE, (0.55 + 0.55 * normal.y - 0.4 * normal.x).clamp(0.0, 1.0))
}
