//! A mesh for each chunk: a face of layered rock, with a lip of turf or of soot along its outline.

use bevy::{camera::primitives::Aabb, prelude::*, tasks::Task};

use super::{girders::add_steel, ornaments::Ornaments, rim::add_rim, scatter, theme::Theme};
use crate::{
    base::owned::Owned,
    client::{
        Options,
        camera::Eye,
        display::Layout,
        models::{Model, Models},
        paint::Paints,
        tasks,
    },
    games::duel::sim::{Girder, Ground, PIXEL},
};

/// The ground is a slab between these depths; the fighters walk at 0.
pub const FRONT: f32 = 0.5;
pub const BACK: f32 = -1.6;
/// How far the lip stands out from the face.
pub const LIP: f32 = 0.13;
/// How near the view a chunk gets its mesh, which the tallest tree must not outgrow, and how near
/// it keeps it.
const BUILT_WITHIN: f32 = 3.5;
const KEPT_WITHIN: f32 = 7.0;

#[derive(Component)]
#[require(Owned, Transform)]
pub struct ChunkView {
    index: usize,
    /// Of the chunk, when its newest mesh was begun.
    revision: Option<u32>,
    building: Option<Task<Mesh>>,
}

pub(super) fn set_up(mut commands: Commands, ground: Res<Ground>, paints: Res<Paints>) {
    // Even a chunk of air may get a girder.
    for index in 0..ground.chunks().len() {
        commands.spawn((ChunkView { index, revision: None, building: None }, paints.solid.clone()));
    }
}

/// Only chunks in or near the view have a mesh, so a large map takes no more memory than a small one.
pub(super) fn rebuild(
    mut commands: Commands,
    (ground, theme, ornaments, models): (Res<Ground>, Res<Theme>, Res<Ornaments>, Res<Models>),
    (eye, layout, options): (Res<Eye>, Res<Layout>, Res<Options>),
    mut views: Query<(Entity, &mut ChunkView)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let screen = layout.screen;
    let seen = [screen.left_top(), screen.right_top(), screen.left_bottom(), screen.right_bottom()]
        .into_iter()
        .filter_map(|corner| eye.on_plane(corner, Vec3::Z * BACK, Dir3::Z))
        .fold(Rect::EMPTY, |seen, corner| seen.union_point(corner.truncate()));
    for (entity, mut view) in &mut views {
        let chunk = &ground.chunks()[view.index];
        let area = area_of(chunk.area);
        let is_within = |margin: f32| !area.inflate(margin).intersect(seen).is_empty();
        if chunk.contour.pieces.is_empty() || !is_within(KEPT_WITHIN) {
            view.building = None;
            if view.revision.take().is_some() {
                commands.entity(entity).remove::<(Mesh3d, Aabb)>();
            }
            continue;
        }
        let is_stale = view.revision != Some(chunk.revision) && is_within(BUILT_WITHIN);
        if is_stale && view.building.is_none() {
            let left = ornaments.left_in(chunk.area, &ground);
            let left: Vec<Model> = left.map(|it| it.shown(&models, &theme)).collect();
            // A chunk without a mesh is a hole, but a crater may come late under its fireball.
            if view.revision.replace(chunk.revision).is_none() {
                let mesh = build(&ground, view.index, &theme, &left);
                commands.entity(entity).insert(Mesh3d(meshes.add(mesh)));
                continue;
            }
            let (ground, theme) = (ground.with_only_chunk(view.index), theme.clone());
            view.building = Some(tasks::spawn(move || build(&ground, 0, &theme, &left)));
        }
        let waits = options.script.is_some();
        if let Some(mesh) = view.building.as_mut().and_then(|task| tasks::poll(task, waits)) {
            view.building = None;
            commands.entity(entity).insert(Mesh3d(meshes.add(mesh)));
        }
    }
}

fn area_of(chunk: IRect) -> Rect {
    Rect { min: chunk.min.as_vec2() * PIXEL, max: chunk.max.as_vec2() * PIXEL }
}

fn build(ground: &Ground, index: usize, theme: &Theme, ornaments: &[Model]) -> Mesh {
    let chunk = &ground.chunks()[index];
    let (mut model, contour) = (Model::default(), &chunk.contour);
    for piece in &contour.pieces {
        add_face(&mut model, piece, theme);
    }
    for &edge in &contour.edges {
        add_rim(&mut model, edge, ground, theme);
    }
    let reach = area_of(chunk.area).inflate(Girder::LENGTH as f32 * PIXEL);
    for &girder in ground.girders().iter().filter(|girder| reach.contains(girder.ends()[0])) {
        add_steel(&mut model, &contour.pieces, girder);
    }
    for ornament in ornaments {
        model.add(ornament, Transform::IDENTITY);
    }
    model.mesh()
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
