//! A mesh for each chunk: a face of layered rock, with a lip of turf or of soot along its outline.

use bevy::{camera::primitives::Aabb, prelude::*};

use super::{
    girders::{SLACK, STEEL, add_steel},
    ornaments::Ornaments,
    scatter,
    theme::Theme,
};
use crate::{
    base::owned::Owned,
    client::{
        models::{Model, Models},
        paint::Paints,
    },
    games::duel::sim::{Girder, Ground, PIXEL},
};

/// The ground is a slab between these depths; the fighters walk at 0.
pub const FRONT: f32 = 0.5;
const BACK: f32 = -1.6;
const GIRDER_BACK: f32 = -0.6;
/// How far the lip stands out from the face.
pub const LIP: f32 = 0.13;

#[derive(Component)]
#[require(Owned, Transform)]
pub struct ChunkView {
    index: usize,
    /// Of the chunk, when its mesh was built.
    revision: Option<u32>,
}

pub(super) fn set_up(mut commands: Commands, ground: Res<Ground>, paints: Res<Paints>) {
    // Even a chunk of air may get a girder.
    for index in 0..ground.chunks().len() {
        commands.spawn((ChunkView { index, revision: None }, paints.solid.clone()));
    }
}

pub(super) fn rebuild(
    mut commands: Commands,
    (ground, theme, ornaments, models): (Res<Ground>, Res<Theme>, Res<Ornaments>, Res<Models>),
    mut views: Query<(Entity, &mut ChunkView)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for (entity, mut view) in &mut views {
        let chunk = &ground.chunks()[view.index];
        if view.revision == Some(chunk.revision) {
            continue;
        }
        view.revision = Some(chunk.revision);
        if chunk.contour.pieces.is_empty() {
            commands.entity(entity).remove::<(Mesh3d, Aabb)>();
            continue;
        }
        let mut model = Model::default();
        for piece in &chunk.contour.pieces {
            add_face(&mut model, piece, &theme);
        }
        for &edge in &chunk.contour.edges {
            add_rim(&mut model, edge, &ground, &theme);
        }
        let reach = chunk.area.inflate(Girder::LENGTH).as_rect();
        for &girder in
            ground.girders().iter().filter(|girder| reach.contains(girder.ends()[0] / PIXEL))
        {
            add_steel(&mut model, &chunk.contour.pieces, girder);
        }
        for ornament in ornaments.left_in(chunk.area, &ground) {
            // What stands behind the fighters is paler than they are, so that they stand out.
            let haze = 0.13 * (-ornament.place.translation.z).clamp(0.0, 1.0);
            let paled = models
                .model(&ornament.model)
                .clone()
                .repainted(|_, color| color.mix(&theme.sky[1], haze));
            model.add(&paled, ornament.place);
        }
        commands.entity(entity).insert(Mesh3d(meshes.add(model.mesh())));
    }
}

/// How far a point lies above the bottom of a layer.
fn above_layer(layer: i32, point: Vec2, theme: &Theme) -> f32 {
    let phase = layer as f32;
    let ripple =
        0.16 * (point.x * 0.8 + phase * 2.1).sin() + 0.05 * (point.x * 2.9 + phase * 5.0).sin();
    point.y - swell(point.x, theme) - (phase + 0.45 * scatter(layer, 0) + ripple) * theme.layer
}

/// The slow wave that all layers share.
fn swell(x: f32, theme: &Theme) -> f32 {
    theme.fold * (x * 0.23).sin()
}

fn add_face(model: &mut Model, piece: &[Vec2], theme: &Theme) {
    let heights = || piece.iter().map(|point| (point.y - swell(point.x, theme)) / theme.layer);
    let (lowest, highest) =
        (heights().fold(f32::MAX, f32::min), heights().fold(f32::MIN, f32::max));
    for layer in (lowest - 0.7).floor() as i32..=(highest + 0.25).floor() as i32 {
        let part = clip(&clip(piece, |point| above_layer(layer, point, theme)), |point| {
            -above_layer(layer + 1, point, theme)
        });
        let hue = *theme.strata[layer.rem_euclid(theme.strata.len() as i32) as usize];
        let color = |point: Vec2| {
            let depth = (0.55 + point.y * 0.06).min(1.0);
            (hue * (0.88 + 0.14 * above_layer(layer, point, theme) / theme.layer) * depth)
                .with_alpha(1.0)
        };
        for index in 2..part.len() {
            let corners = [part[0], part[index - 1], part[index]];
            model.graded_triangle(corners.map(|corner| corner.extend(FRONT)), corners.map(color));
        }
    }
}

/// The part of a convex outline where `height` is positive.
pub(super) fn clip(outline: &[Vec2], height: impl Fn(Vec2) -> f32) -> Vec<Vec2> {
    let heights: Vec<f32> = outline.iter().map(|&point| height(point)).collect();
    let mut kept = Vec::with_capacity(outline.len() + 1);
    for (index, &point) in outline.iter().enumerate() {
        let next = (index + 1) % outline.len();
        if heights[index] > 0.0 {
            kept.push(point);
        }
        if (heights[index] > 0.0) != (heights[next] > 0.0) {
            kept.push(point.lerp(outline[next], heights[index] / (heights[index] - heights[next])));
        }
    }
    kept
}

fn add_rim(model: &mut Model, [from, to]: [Vec2; 2], ground: &Ground, theme: &Theme) {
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
