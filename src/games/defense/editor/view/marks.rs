//! What the editor lays over the board: the cursor, and how far a cave without a route gets.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    base::owned::Owned,
    client::{
        effects::ViewTime,
        models::{Model, Models},
        paint::{Paints, Tint},
    },
    games::defense::editor::{
        sim::Draft,
        ui::{Desk, Page},
    },
    grid::Cell,
};

const DEAD_END: LinearRgba = LinearRgba::new(0.85, 0.0, 0.03, 0.68);
/// Keeps the largest board within the budget.
const MOST_RIMS: usize = 10_000;
const HEIGHT: f32 = 0.03;

#[derive(Component)]
pub(super) struct Cursor;

#[derive(Component)]
pub(super) struct Flood;

pub(super) fn set_up(
    mut commands: Commands,
    (models, paints): (Res<Models>, Res<Paints>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    commands.spawn((Owned, Cursor, models.solid("cursor"), Visibility::Hidden));
    let mesh = Mesh3d(meshes.add(Model::default().mesh()));
    commands.spawn((Owned, Flood, mesh, paints.glass.clone(), Tint::NONE));
}

pub(super) fn place_cursor(
    desk: Res<Desk>,
    cursor: Single<(&mut Transform, &mut Visibility), With<Cursor>>,
) {
    let (mut place, mut visibility) = cursor.into_inner();
    let cell = desk.cursor.filter(|_| desk.page == Page::Paint);
    visibility.set_if_neq(if cell.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let side = if desk.is_wide { 3.0 } else { 1.0 };
    *place = Transform::from_translation(cell.unwrap_or_default().centre())
        .with_scale(Vec3::new(side, 1.0, side));
}

/// The red ends where the way is broken.
pub(super) fn flood(
    draft: Res<Draft>,
    mut mesh: Single<&mut Mesh3d, With<Flood>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let mut reached = BTreeSet::new();
    for cave in draft.stranded() {
        if !reached.contains(&cave) {
            // No diagonal step cuts a corner, so none leads where straight ones do not.
            reached.extend(pathfinding::prelude::bfs_reach(cave, |&cell| {
                let next = Cell::SIDES.map(|step| cell + step);
                next.into_iter().filter(|&cell| draft.board().cost(cell).is_some())
            }));
        }
    }
    let (cells, mut model) = (Vec::from_iter(reached.iter().copied()), Model::default());
    let mut lay = |least: Vec2, most: Vec2, height: f32, color: LinearRgba| {
        let corners = [least, least.with_y(most.y), most, most.with_y(least.y)];
        model.quad(corners.map(|corner| Vec3::new(corner.x, height, corner.y)), color);
    };
    for run in cells.chunk_by(|&upper, &lower| upper + Cell::new(0, 1) == lower) {
        let (first, last) = (run[0].centre().xz(), run[run.len() - 1].centre().xz());
        lay(first - 0.5, last + 0.5, HEIGHT, DEAD_END);
    }
    // The rim shows it on red ground too.
    let sides = cells.iter().flat_map(|&cell| Cell::SIDES.map(|step| (cell, step)));
    for (cell, step) in
        sides.filter(|&(cell, step)| !reached.contains(&(cell + step))).take(MOST_RIMS)
    {
        let outward = step.centre().xz();
        let (middle, half) = (cell.centre().xz() + 0.5 * outward, 0.54 - 0.5 * outward.abs());
        lay(middle - half, middle + half, HEIGHT + 0.004, LinearRgba::WHITE);
    }
    mesh.0 = meshes.add(model.glowing().mesh());
}

pub(super) fn glow(time: ViewTime, mut tint: Single<&mut Tint, With<Flood>>) {
    tint.opacity = 0.8 + 0.2 * (4.0 * time.elapsed()).sin();
}
