//! All tiles in one texture, with smaller copies that keep the distance from shimmering.

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{TILE, Tile};

/// Each tile lies amid a margin of its own edge pixels, so that no copy mixes two tiles.
const CELL: usize = 2 * TILE;
const COLUMNS: usize = 8;
/// In the last one a tile is 2 pixels wide.
const LEVELS: usize = 4;

fn rows(tiles: &[Tile]) -> usize {
    tiles.len().div_ceil(COLUMNS)
}

/// The corners of a tile in the texture, anticlockwise from the bottom left.
pub(super) fn corners(tiles: &[Tile], index: usize) -> [Vec2; 4] {
    let cell = Vec2::new((index % COLUMNS) as f32, (index / COLUMNS) as f32);
    let cells = Vec2::new(COLUMNS as f32, rows(tiles) as f32);
    [(0.25, 0.75), (0.75, 0.75), (0.75, 0.25), (0.25, 0.25)]
        .map(|corner| (cell + Vec2::from(corner)) / cells)
}

pub(super) fn image(tiles: &[Tile]) -> Image {
    let size = Extent3d {
        width: (COLUMNS * CELL) as u32,
        height: (rows(tiles) * CELL) as u32,
        ..default()
    };
    let mut image = Image::new_uninit(
        size,
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    image.texture_descriptor.mip_level_count = LEVELS as u32;
    image.data = Some(
        (0..LEVELS)
            .flat_map(|level| pixels(tiles, level))
            .flat_map(|pixel| Srgba::from(pixel).to_u8_array())
            .collect(),
    );
    let crisp = ImageSamplerDescriptor::nearest();
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        mipmap_filter: ImageFilterMode::Linear,
        ..crisp
    });
    image
}

fn pixels(tiles: &[Tile], level: usize) -> impl Iterator<Item = LinearRgba> {
    let (cell, side) = (CELL >> level, TILE >> level);
    let in_tile = move |at: usize| (at % cell).saturating_sub(side / 2).min(side - 1) << level;
    (0..rows(tiles) * cell).flat_map(move |y| {
        (0..COLUMNS * cell).map(move |x| {
            let Some(tile) = tiles.get(y / cell * COLUMNS + x / cell) else {
                return LinearRgba::NONE;
            };
            let pixel = tile.mean_of(in_tile(x), in_tile(y), 1 << level);
            // Clear pixels are blended with their neighbours, and black ones would show as a rim.
            if pixel.alpha > 0.0 { pixel } else { tile.mean().with_alpha(0.0) }
        })
    })
}
