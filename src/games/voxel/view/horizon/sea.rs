//! The sea around the map.

use bevy::prelude::*;

use super::{add_box, roll, size};
use crate::{
    client::models::{Model, Palette},
    games::voxel::{mesher::Face, view::horizon::Island},
};

/// How far the rippled shallows reach from the shore, and the side of a ripple.
const SHALLOWS: i32 = 30;
const RIPPLE: i32 = 2;
const SEA_REACH: f32 = 900.0;

/// Its surface is at y = 0, and it shows as a wall of water to whoever digs up to it.
pub(super) fn model(recipe: &Island, palette: &Palette, depth: f32) -> Model {
    let [wet_sand, foam, shallow, deep, abyss] =
        ["#dcc590", "white", "#4fd2d6", "#2a8fd4", "#14356e"].map(|name| palette.color(name));
    let (size, mut model) = (size(recipe), Model::default());
    let mut water = |least: Vec2, most: Vec2, color: LinearRgba| {
        let at = |corner: Vec2| Vec3::new(corner.x, 0.0, corner.y);
        add_box(&mut model, at(least), at(most), |normal| (normal == IVec3::Y).then_some(color));
    };
    let spans = |length: i32| {
        let outward = || [0, 1].into_iter().chain((RIPPLE..=SHALLOWS).step_by(RIPPLE as usize));
        let mut lines: Vec<i32> = outward()
            .map(|at| -at)
            .chain((0..length).step_by(RIPPLE as usize))
            .chain(outward().map(|at| length + at))
            .collect();
        lines.sort_unstable();
        lines.dedup();
        lines.windows(2).map(|pair| (pair[0], pair[1])).collect::<Vec<_>>()
    };
    let rows = spans(size.y);
    for (x, z) in spans(size.x).into_iter().flat_map(|x| rows.iter().map(move |&z| (x, z))) {
        let (least, most) = (IVec2::new(x.0, z.0), IVec2::new(x.1, z.1));
        let offshore = (-least).max(most - size).max(IVec2::ZERO).as_vec2().length();
        let ripple = roll(recipe, least, 0);
        // Flats of wet sand make a winding coast of the map's straight edge.
        let along = (least.x + least.y) as f32 + 100.0 * roll(recipe, IVec2::ZERO, 1);
        let flats =
            3.0 + 2.6 * (along / 6.3).sin() + 1.7 * ((least.x - least.y) as f32 / 3.7).sin();
        let color = match offshore - flats.max(0.0) {
            _ if offshore == 0.0 => continue,
            ..=0.0 => wet_sand.mix(&shallow, 0.1 * ripple),
            ..=2.0 => foam.mix(&shallow, 0.05 + 0.3 * ripple),
            out => shallow
                .mix(&deep, ((out + 6.0 * ripple - 4.0) / (SHALLOWS - 10) as f32).clamp(0.0, 1.0)),
        };
        water(least.as_vec2(), most.as_vec2(), color);
    }
    // Each reaches a little under the shallows, so that no crack opens between them.
    let (near, far) = (Vec2::splat(-SHALLOWS as f32 + 0.02), (size + SHALLOWS).as_vec2() - 0.02);
    let (start, end) = (near - SEA_REACH, far + SEA_REACH);
    for (least, most) in [
        (start, end.with_y(near.y)),
        (start.with_y(far.y), end),
        (start, end.with_x(near.x)),
        (start.with_x(far.x), end),
    ] {
        water(least, most, deep);
    }
    let extent = Vec3::new(size.x as f32, depth, size.y as f32);
    for face in Face::ALL.into_iter().filter(|face| face.normal.y == 0) {
        let [a, b, c, d] =
            face.corners().map(|corner| (corner + Vec3::new(0.5, -0.5, 0.5)) * extent);
        model.graded_quad([d, c, b, a], [deep, deep, abyss, abyss]);
    }
    model.glowing()
}
