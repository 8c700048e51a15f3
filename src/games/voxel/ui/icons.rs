//! A small picture of each block, seen from above one corner, all in one texture.

use bevy::prelude::*;

use crate::{
    base::owned::Own,
    client::ui::{
        Color32, Hud, Rect,
        egui::{ColorImage, Rgba, TextureHandle, TextureOptions},
        pos2,
    },
    games::voxel::{
        sim::{Block, Terrain},
        view::{TILE, Tiles},
    },
};

const SIDE: usize = 80;
/// Where each pixel is sampled.
const SAMPLES: [Vec2; 4] =
    [Vec2::new(0.37, 0.12), Vec2::new(0.87, 0.37), Vec2::new(0.62, 0.87), Vec2::new(0.12, 0.62)];
/// Each face in an icon of side 1: its normal, top left corner, rightward and downward edge, and light.
const FACES: [(IVec3, Vec2, Vec2, Vec2, f32); 3] = [
    (IVec3::Y, Vec2::new(0.5, 0.02), Vec2::new(0.44, 0.22), Vec2::new(-0.44, 0.22), 1.1),
    (IVec3::Z, Vec2::new(0.06, 0.24), Vec2::new(0.44, 0.22), Vec2::new(0.0, 0.52), 0.8),
    (IVec3::X, Vec2::new(0.5, 0.46), Vec2::new(0.44, -0.22), Vec2::new(0.0, 0.52), 0.48),
];

#[derive(Resource)]
pub(super) struct BlockIcons {
    /// One above the other, by block.
    texture: TextureHandle,
    count: usize,
}

impl BlockIcons {
    pub(super) fn paint(&self, hud: &Hud, rect: Rect, block: Block, tint: Color32) {
        let down = |index: usize| index as f32 / self.count as f32;
        let uv =
            Rect::from_min_max(pos2(0.0, down(block.index())), pos2(1.0, down(block.index() + 1)));
        hud.painter().image(self.texture.id(), rect, uv, tint);
    }
}

pub(super) fn set_up(mut commands: Commands, hud: Hud, terrain: Res<Terrain>, tiles: Res<Tiles>) {
    let pixel = |block: Block, index: usize| {
        let corner = Vec2::new((index % SIDE) as f32, (index / SIDE) as f32);
        let colors = SAMPLES
            .into_iter()
            .filter_map(|sample| color_at(&tiles, block, (corner + sample) / SIDE as f32));
        Color32::from(
            colors.fold(Rgba::TRANSPARENT, |sum, color| sum + color * (1.0 / SAMPLES.len() as f32)),
        )
    };
    let pixels = terrain
        .blocks()
        .all()
        .flat_map(|block| (0..SIDE * SIDE).map(move |index| pixel(block, index)))
        .collect();
    let count = terrain.blocks().all().count();
    let texture = hud.painter().ctx().load_texture(
        "voxel.blocks",
        ColorImage::new([SIDE, SIDE * count], pixels),
        TextureOptions::LINEAR,
    );
    commands.own(BlockIcons { texture, count });
}

fn color_at(tiles: &Tiles, block: Block, point: Vec2) -> Option<Rgba> {
    FACES.into_iter().find_map(|(normal, corner, right, down, light)| {
        let on_face = Mat2::from_cols(right, down).inverse() * (point - corner) * TILE as f32;
        let row = tiles
            .of(block, normal)
            .0
            .get(on_face.y as usize)
            .filter(|_| on_face.min_element() >= 0.0)?;
        let color = (row.get(on_face.x as usize)?.to_vec3() * light).min(Vec3::ONE);
        Some(Rgba::from_rgb(color.x, color.y, color.z))
    })
}
