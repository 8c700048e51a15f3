//! Carves planned caves into a column's blocks.

use bevy::prelude::*;

use super::{Cave, Growth, HOOD_HEIGHT, HOOD_RADIUS, SEAL, WATER_TABLE};
use crate::games::voxel::sim::{
    Block,
    dice::scatter,
    endless::{Area, Biome, SEA_LEVEL, at_height, beside, canvas::Canvas, palette::Palette},
};

pub(in crate::games::voxel::sim::endless) fn paint(
    canvas: &mut Canvas,
    palette: &Palette,
    caves: &[Cave],
    seed: u64,
) {
    caves.iter().filter_map(|cave| cave.hood).for_each(|hood| heap(canvas, palette, hood));
    let area = canvas.area;
    let spans = || {
        caves.iter().flat_map(|cave| &cave.hollows).flat_map(|hollow| {
            let columns = hollow.area().overlap(area).columns();
            columns.filter_map(|column| Some((column, hollow.span(column)?, hollow.growth)))
        })
    };
    for (column, (floor, roof), _) in spans() {
        let seal = sealed_from(canvas, column);
        for y in (floor..=roof).filter(|y| !(seal..=SEA_LEVEL).contains(y)) {
            let filling = if y <= WATER_TABLE { palette.water } else { Block::AIR };
            canvas.set(at_height(column, y), filling);
        }
    }
    for (column, span, growth) in spans() {
        if let Some(growth) = growth {
            grow(canvas, palette, column, span, growth, scatter(seed, at_height(column, -1)));
        }
    }
}

fn heap(canvas: &mut Canvas, palette: &Palette, hood: IVec2) {
    for column in Area::around(hood, HOOD_RADIUS).overlap(canvas.area).columns() {
        let site = canvas.site(column);
        let share = f64::from(column.distance_squared(hood)) / f64::from(HOOD_RADIUS.pow(2));
        let height = (libm::sqrt((1.0 - share).max(0.0)) * (HOOD_HEIGHT + 1.5 * site.patch)) as i32;
        let (rock, cap) = match site.biome {
            _ if site.is_flooded() || height == 0 => continue,
            _ if site.is_mesa => (palette.terracotta, palette.terracotta),
            Biome::Desert => (palette.sandstone, palette.sandstone),
            _ if site.is_frozen => (palette.stone, palette.snow),
            Biome::Savanna | Biome::Peaks => (palette.stone, palette.stone),
            _ => (palette.stone, palette.moss),
        };
        for up in 0..=height {
            let block = if up == height && height >= 4 { cap } else { rock };
            canvas.set(at_height(column, site.top + up), block);
        }
    }
}

/// From this height up to sea level a column is never dug, as water would be left hanging.
fn sealed_from(canvas: &Canvas, column: IVec2) -> i32 {
    let sites = beside(column).into_iter().chain([column]).map(|column| canvas.site(column));
    let lowest_bed = sites.filter(|site| site.is_flooded()).map(|site| site.top).min();
    lowest_bed.map_or(i32::MAX, |bed| bed + 1 - SEAL)
}

/// Only where this hollow's own floor or roof is still rock, so that nothing floats.
fn grow(
    canvas: &mut Canvas,
    palette: &Palette,
    column: IVec2,
    (floor, roof): (i32, i32),
    growth: Growth,
    luck: u64,
) {
    let open = [Block::AIR, palette.water];
    let mut is_rock = |y| canvas.cell(at_height(column, y)).is_some_and(|old| !open.contains(old));
    let (has_floor, has_roof) = (is_rock(floor - 1), is_rock(roof + 1));
    let (chance, length) = (luck % 100, 1 + (luck / 100 % 3) as i32);
    let is_lofty = roof - floor >= 5;
    let (standing, hanging) = (floor..floor + length, roof + 1 - length..roof + 1);
    let (cells, block) = match (growth, chance) {
        (Growth::Crystals, 0..3) if has_floor && is_lofty => (standing, palette.crystal),
        (Growth::Crystals, 3..5) if has_roof && is_lofty => (hanging, palette.crystal),
        (Growth::Dripstone, 0..2) if has_floor && has_roof => (floor..roof + 1, palette.marble),
        (Growth::Dripstone, 2..5) if has_floor && is_lofty => (standing, palette.marble),
        (Growth::Dripstone, 5..11) if has_roof && is_lofty => (hanging, palette.marble),
        (Growth::Moss | Growth::Dripstone, 11..13) if has_roof => (roof..roof + 1, palette.crystal),
        (Growth::Moss, 0..5) if has_roof && is_lofty => (hanging, palette.moss),
        _ => (0..0, Block::AIR),
    };
    cells.for_each(|y| canvas.replace(at_height(column, y), &open, block));
    if matches!(growth, Growth::Moss) && floor > WATER_TABLE {
        let rock = [palette.stone, palette.basalt, palette.gravel, palette.marble];
        canvas.replace(at_height(column, floor - 1), &rock, palette.moss);
    }
}
