//! The ground, the crops on it and the water, as triangles.

use bevy::prelude::*;

use super::lay;
use crate::{
    client::models::{Model, Palette},
    games::truck::sim::{CELL, Cover, Land, WATER_LEVEL},
};

/// The colours of each crop's rows and of the soil between them.
const CROPS: [(&str, &str); 6] = [
    ("#f0c850", "#d3a238"),
    ("#f5dc48", "#9fb53e"),
    ("#5fae3e", "#8a6340"),
    ("#e8bd5a", "#c9973f"),
    ("#9c7ad8", "#7f9a55"),
    ("#8cc63f", "#6f9a3a"),
];
/// Further from a road than this, crops are only painted on the ground.
const ROWS_REACH: f32 = 70.0;
/// Anticlockwise seen from above.
const CORNERS: [IVec2; 4] = [IVec2::ZERO, IVec2::Y, IVec2::ONE, IVec2::X];

/// The square of `cells` a side whose north-western cell is `first`.
pub(super) fn build(
    land: &Land,
    palette: &Palette,
    first: IVec2,
    cells: i32,
    is_near: bool,
) -> Model {
    let square = |side: i32| (0..side).flat_map(move |x| (0..side).map(move |y| IVec2::new(x, y)));
    let point = |corner: IVec2| {
        Vec3::new(corner.x as f32 * CELL, land.ground.corner(corner), corner.y as f32 * CELL)
    };
    let [lush, dry, woods, sand] =
        ["#62b043", "#a5cf55", "#4a9244", "sand"].map(|name| palette.color(name));
    let paint = |corner: IVec2| {
        let (at, cover) = (point(corner), land.cover(corner));
        let grass = lush.mix(&dry, (0.4 + 0.7 * land.mottle(at.xz(), 75.0)).clamp(0.0, 1.0));
        let grass = if cover == Cover::Forest { grass.mix(&woods, 0.75) } else { grass };
        (cover, sand.mix(&grass, ((at.y - WATER_LEVEL - 1.4) / 1.6).clamp(0.0, 1.0)))
    };
    let painted: Vec<(Cover, LinearRgba)> =
        square(cells + 1).map(|corner| paint(first + corner)).collect();
    let painted = |corner: IVec2| painted[(corner.x * (cells + 1) + corner.y) as usize];

    let mut model = Model::default();
    for cell in square(cells) {
        let corners = CORNERS.map(|corner| point(first + cell + corner));
        let mut colors = CORNERS.map(|corner| painted(cell + corner).1);
        if let (Cover::Crop(plot), _) = painted(cell)
            && !land.is_by_service(corners[0].xz())
        {
            let (crop, soil) = CROPS[plot as usize % CROPS.len()];
            let (crop, soil, is_crosswise) =
                (palette.color(crop), palette.color(soil), plot & 64 == 0);
            if is_near && land.to_road.corner(first + cell) < ROWS_REACH {
                colors = [soil; 4];
                add_rows(&mut model, corners, is_crosswise, crop);
            } else {
                let stripe = if is_crosswise { cell.y } else { cell.x } % 2;
                colors = [crop.mix(&soil, 0.1 + 0.3 * stripe as f32); 4];
            }
        }
        // The same diagonal as Rapier's height field has.
        for half in [[0, 1, 3], [1, 2, 3]] {
            let triangle = half.map(|corner| corners[corner]);
            if triangle.iter().any(|corner| corner.y > WATER_LEVEL) {
                let shade = 1.0 + 0.09 * land.mottle(triangle[0].xz(), 3.3);
                model.graded_triangle(
                    triangle,
                    half.map(|corner| (colors[corner] * shade).with_alpha(1.0)),
                );
            }
        }
        if corners.iter().any(|corner| corner.y < WATER_LEVEL) {
            add_water(&mut model, land, palette, corners);
        }
    }
    model
}

fn add_rows(model: &mut Model, mut corners: [Vec3; 4], is_crosswise: bool, color: LinearRgba) {
    corners.rotate_left(usize::from(is_crosswise));
    let line = |share: f32, height: f32| {
        [corners[0].lerp(corners[3], share), corners[1].lerp(corners[2], share)]
            .map(|end| end + Vec3::Y * height)
    };
    for row in [1.0 / 6.0, 0.5, 5.0 / 6.0] {
        let ridge = line(row, 0.55);
        for foot in [line(row - 0.12, 0.0), line(row + 0.12, 0.0)] {
            lay(model, [foot[0], foot[1], ridge[1], ridge[0]], color);
        }
    }
}

fn add_water(model: &mut Model, land: &Land, palette: &Palette, bed: [Vec3; 4]) {
    let [foam, shallow, deep] = ["#c8f1f2", "water", "#2b86c8"].map(|name| palette.color(name));
    let color = |bed: Vec3| {
        let depth = WATER_LEVEL - bed.y;
        let offshore = (-land.to_water.at(bed.xz()) / 60.0).clamp(0.0, 1.0);
        foam.mix(&shallow.mix(&deep, offshore), (0.4 + depth / 2.5).clamp(0.0, 1.0))
    };
    for half in [[0, 1, 3], [1, 2, 3]] {
        let triangle = half.map(|corner| bed[corner]);
        let glint = 1.0 + 0.16 * land.mottle(triangle[0].xz(), 3.3);
        model.graded_triangle(
            triangle.map(|corner| corner.with_y(WATER_LEVEL)),
            triangle.map(|corner| (color(corner) * glint).with_alpha(1.0)),
        );
    }
}
