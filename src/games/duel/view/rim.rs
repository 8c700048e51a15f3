//! The lip of turf, rock or soot that runs along the ground's outline.

use bevy::prelude::*;

use super::{
    girders::{SLACK, STEEL},
    terrain::{BACK, FRONT, LIP},
    theme::Theme,
};
use crate::{
    client::models::Model,
    games::duel::sim::{Ground, PIXEL},
};

const GIRDER_BACK: f32 = -0.6;

pub(super) fn add_rim(model: &mut Model, [from, to]: [Vec2; 2], ground: &Ground, theme: &Theme) {
    let outward = -(to - from).perp().normalize_or(Vec2::NEG_X);
    let [a, b] = [from, to].map(|point| section(point, outward, ground, theme));
    for step in 1..a.len() {
        let corners = [a[step], a[step - 1], b[step - 1], b[step]];
        // The last strip is the lip's shadow, which begins with a hard edge.
        let colors = if step + 1 == a.len() {
            [a[step].1, a[step].1, b[step].1, b[step].1]
        } else {
            corners.map(|(_, color)| color)
        };
        model.graded_quad(corners.map(|(at, _)| at), colors);
    }
}

/// A cut through the rim at a point of the outline, from the back of the slab round to its face.
fn section(point: Vec2, outward: Vec2, ground: &Ground, theme: &Theme) -> [(Vec3, LinearRgba); 5] {
    if ground.girders().iter().any(|girder| girder.distance(point) < SLACK) {
        return [GIRDER_BACK, FRONT, FRONT + LIP, FRONT + LIP + 0.03, FRONT + LIP + 0.03]
            .map(|z| (point.extend(z), STEEL));
    }
    let normal = ground.mask().normal(point, 0.25).unwrap_or(outward);
    let is_scorched = ground.untouched().is_ground(point + normal * 0.12);
    let turf = if is_scorched { 0.0 } else { ((normal.y - 0.2) * 6.0).clamp(0.0, 1.0) };
    let bare = if is_scorched { *theme.scorch } else { *theme.rock };
    let color = bare.mix(&theme.turf, turf);

    let inward = (-normal - Vec2::Y * turf).normalize_or(Vec2::NEG_Y);
    let scallop = 0.3 + 0.17 * (point.x * 4.4).sin().abs() + 0.06 * (point.x * 1.3).sin();
    let wanted = if is_scorched { 0.17 } else { 0.12.lerp(scallop, turf) };
    // Thin ground is shared with the lip of its other side, and no lip may hang out into the air.
    let thickness = (2..=11)
        .map(|step| step as f32 * 2.0 * PIXEL)
        .find(|&depth| !ground.mask().is_ground(point + inward * depth))
        .map_or(f32::MAX, |air| air - 2.0 * PIXEL);
    let depth = wanted.min(thickness * 0.25.lerp(0.6, turf));
    let shadow = (0.1 * depth + 0.06).min(0.15 * thickness);
    let shaded = |share: f32| (color * share).with_alpha(1.0);
    [
        (point.extend(BACK), shaded(0.72)),
        (point.extend(FRONT), shaded(1.05)),
        ((point + inward * 0.3 * depth).extend(FRONT + LIP), shaded(1.0)),
        ((point + inward * depth).extend(FRONT + LIP), shaded(0.78)),
        ((point + inward * (depth + shadow)).extend(FRONT + 0.004), theme.scorch.mix(&bare, 0.3)),
    ]
}
