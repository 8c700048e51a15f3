//! What the editor lays over the board: the cursor, the routes, and how far a cave without one gets.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    base::owned::Owned,
    client::{
        models::{Model, Models},
        paint::{Paints, shown_if},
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
const ROUTE: LinearRgba = LinearRgba::new(0.01, 0.03, 0.3, 0.5);
const HALF_BAND: f32 = 0.36;
/// Just under the arrows.
const HEIGHT: f32 = 0.022;

#[derive(Component)]
pub(super) struct Cursor;

#[derive(Component)]
pub(super) struct Ways;

pub(super) fn set_up(
    mut commands: Commands,
    (models, paints): (Res<Models>, Res<Paints>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    commands.spawn((Owned, Cursor, models.solid("cursor"), Visibility::Hidden));
    let mesh = Mesh3d(meshes.add(Model::default().mesh()));
    commands.spawn((Owned, Ways, mesh, paints.glass.clone()));
}

pub(super) fn place_cursor(
    desk: Res<Desk>,
    cursor: Single<(&mut Transform, &mut Visibility), With<Cursor>>,
) {
    let (mut place, mut visibility) = cursor.into_inner();
    let cell = desk.cursor.filter(|_| desk.page == Page::Paint);
    visibility.set_if_neq(shown_if(cell.is_some()));
    let side = if desk.is_wide { 3.0 } else { 1.0 };
    *place = Transform::from_translation(cell.unwrap_or_default().centre())
        .with_scale(Vec3::new(side, 1.0, side));
}

pub(super) fn lay_ways(
    draft: Res<Draft>,
    mut mesh: Single<&mut Mesh3d, With<Ways>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let mut model = Model::default();
    if draft.is_fine() {
        add_routes(&mut model, &draft);
    }
    add_dead_ends(&mut model, &draft);
    mesh.0 = meshes.add(model.glowing().mesh());
}

/// A band under the arrows, which alone are hard to find on a fine board.
fn add_routes(model: &mut Model, draft: &Draft) {
    let steps: BTreeSet<&[Cell]> = draft.trails().iter().flat_map(|it| it.windows(2)).collect();
    for step in steps {
        let [from, to] = [step[0], step[1]].map(|cell| cell.centre().with_y(HEIGHT));
        let aside = (to - from).cross(Vec3::Y).normalize() * HALF_BAND;
        model.quad([from - aside, from + aside, to + aside, to - aside], ROUTE);
    }
}

/// The red ends where the way is broken.
fn add_dead_ends(model: &mut Model, draft: &Draft) {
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
    let cells = Vec::from_iter(reached.iter().copied());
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
}
