//! The shadows of sun and moon, as a map of the height below which each place lies in shade.
//!
//! It is swept from the tops of the columns, so it follows the hour with no remeshing, and costs
//! a pixel one look-up. The price is that a roof shades as if it had walls.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{ChunkViews, daylight};
use crate::{
    base::owned::Own,
    client::display::Drawing,
    games::voxel::{
        light::Neighbourhood,
        sim::{Bounds, CHUNK, Daytime, LAYERS, Mode, Player, Terrain},
    },
};

/// The map's side in blocks, as in the shader.
const SIDE: usize = 256;
/// The map follows the player in steps of this many blocks.
const STEP: i32 = 8;
const ROW: usize = CHUNK as usize;

/// The height of the highest opaque surface at each place of a column, by Z and then X.
#[derive(Default)]
pub(super) struct Tops([[u8; ROW]; ROW]);

impl Tops {
    pub(super) fn of(around: &Neighbourhood) -> Self {
        let mut tops = Self::default();
        let mut open = [u32::MAX; ROW];
        for layer in (0..LAYERS as i32).rev() {
            let Some(chunk) = around.chunk(IVec3::Y * layer) else { continue };
            for (y, z) in (0..CHUNK).rev().flat_map(|y| (0..ROW).map(move |z| (y, z))) {
                let mut found = open[z] & chunk.opaque_row(y, z as i32);
                open[z] &= !found;
                while found != 0 {
                    tops.0[z][found.trailing_zeros() as usize] = (layer * CHUNK + y + 1) as u8;
                    found &= found - 1;
                }
            }
        }
        tops
    }
}

#[derive(Resource)]
pub(super) struct Shadows {
    /// Red holds the whole blocks of the height, and green the fraction.
    pub image: Handle<Image>,
    /// In the world.
    pub corner: IVec2,
    pub is_stale: bool,
    toward_light: Vec3,
}

pub(super) fn set_up(world: &mut World) {
    let mut image = Image::new_fill(
        Extent3d { width: SIDE as u32, height: SIDE as u32, ..default() },
        TextureDimension::D2,
        &[0, 0],
        TextureFormat::Rg8Unorm,
        RenderAssetUsages::default(),
    );
    image.sampler = ImageSampler::linear();
    let image = world.add_asset(image);
    world.own(Shadows { image, corner: IVec2::ZERO, is_stale: true, toward_light: Vec3::Y });
}

pub(super) fn cast(
    (terrain, player, mode): (Res<Terrain>, Res<Player>, Res<Mode>),
    (daytime, views, drawing): (Res<Daytime>, Res<ChunkViews>, Res<Drawing>),
    mut shadows: ResMut<Shadows>,
    mut images: ResMut<Assets<Image>>,
) {
    let middle = match *mode {
        Mode::Classic => terrain.bounds().most.xz() / 2,
        _ => player.cell().xz() / STEP * STEP,
    };
    let (corner, toward_light) = (middle - SIDE as i32 / 2, daylight::at(*daytime).toward_light);
    let is_same = (shadows.corner, shadows.toward_light) == (corner, toward_light);
    if !drawing.0 || is_same && !shadows.is_stale {
        return;
    }
    (shadows.corner, shadows.toward_light, shadows.is_stale) = (corner, toward_light, false);
    if let Some(mut image) = images.get_mut(&shadows.image) {
        image.data = Some(sweep(&tops_from(corner, &views), toward_light));
    }
}

/// By Z and then X.
fn tops_from(corner: IVec2, views: &ChunkViews) -> Vec<u8> {
    let (mut map, last) = (vec![0; SIDE * SIDE], corner + SIDE as i32 - 1);
    for column in (Bounds { least: corner.extend(0), most: last.extend(0) }).chunks() {
        let Some(tops) = views.tops(column.xy()) else { continue };
        let own = column.xy() * CHUNK;
        let (least, most) = (own.max(corner), (own + CHUNK - 1).min(last));
        let width = (most.x + 1 - least.x) as usize;
        for first in (least.y..=most.y).map(|z| least.with_y(z)) {
            let (from, to) = ((first - own).as_usizevec2(), (first - corner).as_usizevec2());
            map[to.y * SIDE + to.x..][..width].copy_from_slice(&tops.0[from.y][from.x..][..width]);
        }
    }
    map
}

/// Goes line by line away from the light. Each line is shaded by the one before, a little lower.
fn sweep(tops: &[u8], toward_light: Vec3) -> Vec<u8> {
    let (along, across, strides) = match toward_light.x.abs() > toward_light.z.abs() {
        true => (toward_light.x, toward_light.z, [1, SIDE]),
        false => (toward_light.z, toward_light.x, [SIDE, 1]),
    };
    let (fall, slant) = (toward_light.y / along.abs(), across / along.abs());
    let mut pixels = vec![[0; 2]; SIDE * SIDE];
    let mut heights = [0.0_f32; SIDE];
    for line in (0..SIDE).map(|line| if along > 0.0 { SIDE - 1 - line } else { line }) {
        let before = heights;
        for (place, height) in heights.iter_mut().enumerate() {
            let beside = place.saturating_add_signed(slant.signum() as isize).min(SIDE - 1);
            let shade = (before[place].lerp(before[beside], slant.abs()) - fall).max(0.0);
            let index = line * strides[0] + place * strides[1];
            pixels[index] = ((shade * 256.0) as u16).to_be_bytes();
            *height = shade.max(tops[index].into());
        }
    }
    pixels.into_flattened()
}
