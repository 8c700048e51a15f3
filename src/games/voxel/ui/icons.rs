//! A small picture of each block, seen from above one corner, and of each item, all in one texture.

use bevy::prelude::*;

use crate::{
    base::owned::Own,
    client::ui::{
        Color32, Hud, Rect,
        egui::{ColorImage, TextureHandle, TextureOptions},
        pos2, theme, vec2,
    },
    games::voxel::{
        sim::{Block, Shape, Terrain},
        view::{TILE, Tiles},
    },
};

const SIDE: usize = 80;
/// Icons in a row of the texture.
const ACROSS: usize = 8;
/// Where each pixel is sampled.
const SAMPLES: [Vec2; 4] =
    [Vec2::new(0.37, 0.12), Vec2::new(0.87, 0.37), Vec2::new(0.62, 0.87), Vec2::new(0.12, 0.62)];

/// In an icon of side 1: its normal, top left corner, rightward and downward edge, and light.
type Face = (IVec3, Vec2, Vec2, Vec2, f32);

const FACES: [Face; 3] = [
    (IVec3::Y, Vec2::new(0.5, 0.02), Vec2::new(0.44, 0.22), Vec2::new(-0.44, 0.22), 1.1),
    (IVec3::Z, Vec2::new(0.06, 0.24), Vec2::new(0.44, 0.22), Vec2::new(0.0, 0.52), 0.8),
    (IVec3::X, Vec2::new(0.5, 0.46), Vec2::new(0.44, -0.22), Vec2::new(0.0, 0.52), 0.48),
];
/// A flat picture leaves a clear rim, so that it does not bleed into its neighbours.
const FLAT: [Face; 1] =
    [(IVec3::Z, Vec2::splat(0.025), Vec2::new(0.95, 0.0), Vec2::new(0.0, 0.95), 1.0)];
/// A torch takes up only the lower middle of its tile, which is enlarged to fill the icon.
const TORCH: [Face; 1] =
    [(IVec3::Z, Vec2::new(-0.25, -0.53), Vec2::new(1.5, 0.0), Vec2::new(0.0, 1.5), 1.2)];

#[derive(Resource)]
pub(super) struct BlockIcons(TextureHandle);

impl BlockIcons {
    /// Air has no picture.
    pub(super) fn paint(&self, hud: &Hud, rect: Rect, block: Block, tint: Color32) {
        if block != Block::AIR {
            let (left, top) = corner_of(block);
            let size = self.0.size_vec2();
            let uv = Rect::from_min_size(
                pos2(left as f32 / size.x, top as f32 / size.y),
                vec2(SIDE as f32, SIDE as f32) / size,
            );
            hud.painter().image(self.0.id(), rect, uv, tint);
        }
    }
}

fn corner_of(block: Block) -> (usize, usize) {
    (block.index() % ACROSS * SIDE, block.index() / ACROSS * SIDE)
}

/// Which pixels of which faces an icon shows: worked out once, for all blocks of a shape.
struct Projection {
    faces: &'static [Face],
    /// For each pixel of the icon, its samples as indices into the faces' pixels, laid end to end.
    samples: Vec<Vec<usize>>,
}

impl Projection {
    fn new(faces: &'static [Face]) -> Self {
        let source = |point: Vec2| {
            faces.iter().enumerate().find_map(|(face, &(_, corner, right, down, _))| {
                let at = Mat2::from_cols(right, down).inverse() * (point - corner) * TILE as f32;
                (at.min_element() >= 0.0 && at.max_element() < TILE as f32)
                    .then(|| (face * TILE + at.y as usize) * TILE + at.x as usize)
            })
        };
        let samples = (0..SIDE * SIDE).map(|index| {
            let corner = Vec2::new((index % SIDE) as f32, (index / SIDE) as f32);
            SAMPLES.iter().filter_map(|sample| source((corner + sample) / SIDE as f32)).collect()
        });
        Self { faces, samples: samples.collect() }
    }

    fn draw(&self, tiles: &Tiles, block: Block, image: &mut ColorImage) {
        let lit = self.faces.iter().flat_map(|&(normal, .., light)| {
            let pixels = tiles.of(block, normal).0.as_flattened().iter();
            pixels.map(move |&pixel| theme::from_scene((pixel * light).with_alpha(pixel.alpha)))
        });
        let shares: Vec<Color32> =
            lit.map(|color| color.gamma_multiply(1.0 / SAMPLES.len() as f32)).collect();
        let (left, top) = corner_of(block);
        for (index, samples) in self.samples.iter().enumerate() {
            image[(left + index % SIDE, top + index / SIDE)] =
                samples.iter().fold(Color32::TRANSPARENT, |sum, &sample| sum + shares[sample]);
        }
    }
}

pub(super) fn set_up(mut commands: Commands, hud: Hud, terrain: Res<Terrain>, tiles: Res<Tiles>) {
    let blocks = terrain.blocks();
    let [cube, flat, torch] =
        [Projection::new(&FACES), Projection::new(&FLAT), Projection::new(&TORCH)];
    let rows = blocks.all().count().div_ceil(ACROSS);
    let mut image = ColorImage::filled([ACROSS * SIDE, rows * SIDE], Color32::TRANSPARENT);
    for block in blocks.all().filter(|&block| block != Block::AIR) {
        let projection = match blocks[block].shape {
            Shape::Torch => &torch,
            Shape::Item => &flat,
            _ => &cube,
        };
        projection.draw(&tiles, block, &mut image);
    }
    let context = hud.painter().ctx();
    commands.own(BlockIcons(context.load_texture("voxel.blocks", image, TextureOptions::LINEAR)));
}
