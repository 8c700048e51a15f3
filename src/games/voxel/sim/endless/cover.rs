//! The ground from floor to surface, and the water on it.

use bevy::prelude::*;

use super::{Biome, SEA_LEVEL, beside, canvas::Canvas, palette::Palette, relief::Site};
use crate::games::voxel::sim::Block;

/// A drop of this many blocks to a neighbour bares the rock.
const CLIFF: i32 = 3;
const TREE_LINE: f64 = 80.0;
const SNOW_LINE: f64 = 91.0;
/// Both lines lie this much lower in frozen country.
const FROST: f64 = 22.0;
const BASALT_LINE: f64 = 11.0;

/// The surface, and what lies under it down to the rock.
#[derive(Clone, Copy)]
pub(super) struct Cover {
    pub top: Block,
    soil: Block,
}

/// How far the ground falls to the lowest neighbour.
pub(super) fn fall(column: IVec2, site: impl Fn(IVec2) -> Site) -> i32 {
    let top = site(column).top;
    beside(column).into_iter().fold(0, |fall, next| fall.max(top - site(next).top))
}

impl Cover {
    pub(super) fn of(site: Site, fall: i32, palette: &Palette) -> Self {
        let &Palette { grass, dirt, sand, snow, stone, gravel, moss, .. } = palette;
        let (height, patch) = (site.top - SEA_LEVEL, site.patch);
        let altitude = f64::from(site.top) + 4.0 * patch + if site.is_frozen { FROST } else { 0.0 };
        let is_shore = height <= 0 || site.is_coast && height <= 2;
        let (top, soil) = match site.biome {
            _ if height < -2 && patch > 0.6 => (palette.clay, palette.clay),
            _ if height < -2 && patch < -0.6 => (gravel, gravel),
            Biome::Taiga | Biome::Peaks if is_shore => (gravel, gravel),
            Biome::Forest if is_shore && !site.is_coast && patch > 0.1 => {
                (palette.mud, palette.clay)
            }
            _ if is_shore => (sand, sand),
            _ if site.is_mesa && fall >= 2 => (band(site.top, palette), palette.terracotta),
            Biome::Desert if site.is_mesa => (palette.red_sand, palette.terracotta),
            Biome::Desert if fall >= CLIFF => (palette.sandstone, palette.sandstone),
            Biome::Desert => (sand, sand),
            Biome::Peaks if altitude > SNOW_LINE && (fall < CLIFF || patch > 0.2) => (snow, snow),
            _ if fall >= CLIFF => (stone, stone),
            Biome::Peaks if altitude > TREE_LINE || fall == 2 => (stone, stone),
            Biome::Savanna if patch > 0.62 => (palette.red_sand, dirt),
            Biome::Taiga | Biome::Peaks if site.is_frozen => (snow, dirt),
            Biome::Taiga if patch > 0.3 => (moss, dirt),
            Biome::Forest if patch > 0.5 => (moss, dirt),
            Biome::Forest if patch < -0.72 => (palette.mud, dirt),
            _ => (grass, dirt),
        };
        Self { top, soil }
    }
}

pub(super) fn paint(canvas: &mut Canvas, palette: &Palette) {
    for column in canvas.area.columns() {
        let site = canvas.site(column);
        let cover = Cover::of(site, fall(column, |column| canvas.site(column)), palette);
        let soil_line = site.top - if site.patch > 0.0 { 3 } else { 2 };
        let basalt_line = (BASALT_LINE + 2.0 * site.patch) as i32;
        let sandstone_line = soil_line - if site.biome == Biome::Desert { 6 } else { 0 };
        let has_ice = site.is_frozen && f64::from(SEA_LEVEL - site.top) < 4.5 + 3.0 * site.patch;
        for (y, cell) in (0..site.top.max(SEA_LEVEL) + 1).zip(canvas.stack(column)) {
            *cell = match y {
                0 => palette.bedrock,
                _ if y <= basalt_line => palette.basalt,
                _ if y == site.top => cover.top,
                SEA_LEVEL if y > site.top && has_ice => palette.ice,
                _ if y > site.top => palette.water,
                _ if site.is_mesa && y > SEA_LEVEL => band(y, palette),
                _ if y >= soil_line => cover.soil,
                _ if y >= sandstone_line => palette.sandstone,
                _ => palette.stone,
            };
        }
    }
}

/// The stripes of a mesa, which lie level across the whole land.
fn band(y: i32, palette: &Palette) -> Block {
    match y % 13 {
        2 | 8 => palette.sandstone,
        3 | 4 | 11 => palette.red_sand,
        _ => palette.terracotta,
    }
}
