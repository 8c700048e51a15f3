//! Far islands, in coarse columns.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{add_box, offshore, roll};
use crate::{client::models::Model, games::voxel::view::horizon::Island};

const ISLANDS: i32 = 9;
/// The side of an island's columns, in blocks.
const COLUMN: f32 = 4.0;

pub(super) fn model(recipe: &Island, [sand, grass, forest, snow]: [LinearRgba; 4]) -> Model {
    let mut model = Model::default();
    let sea_bed = recipe.level.height_offset as f32;
    for island in 0..ISLANDS {
        let own = |purpose| roll(recipe, IVec2::splat(island), purpose);
        let (middle, radius) =
            (offshore(recipe, island, ISLANDS, 55.0 + 60.0 * own(2)), 5.0 + 4.0 * own(3));
        let summit = radius * (1.2 + 2.8 * own(4));
        let height = |column: IVec2| {
            let lobes = 1.0 + 0.22 * (3.0 * column.as_vec2().to_angle() + TAU * own(5)).sin();
            let inward = (1.0 - column.as_vec2().length() * lobes / radius).max(0.0);
            (summit * inward.powf(1.4) * (0.85 + 0.3 * roll(recipe, column, 6 + island))).ceil()
        };
        let reach = 2 * radius as i32;
        for column in (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |z| IVec2::new(x, z)))
        {
            let (top, corner) = (height(column), middle + column.as_vec2() * COLUMN);
            let color = match top {
                0.0 => continue,
                ..2.5 => sand,
                ..16.0 => grass.mix(&forest, roll(recipe, column, island).round()),
                _ => snow,
            };
            let least = Vec3::new(corner.x, sea_bed, corner.y);
            let is_seen = |normal: IVec3| normal.y > 0 || height(column + normal.xz()) < top;
            add_box(&mut model, least, least + Vec3::new(COLUMN, top, COLUMN), |normal| {
                is_seen(normal).then_some(color)
            });
        }
    }
    model
}
