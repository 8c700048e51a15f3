//! The green lights on the cells that can take a tower.

use bevy::prelude::*;

use super::{Diorama, Looks, facing, patches};
use crate::{
    base::{clock::Clock, owned::Owned},
    client::{
        effects::ViewTime,
        models::Model,
        paint::{Paints, Tint, shown_if},
    },
    games::defense::{
        sim::Board,
        ui::{Field, Focus},
    },
    grid::{Cell, Ground},
};

const HEIGHT: f32 = 0.026;
/// From the middle of a light to its edge.
const HALF: f32 = 0.42;

#[derive(Component)]
pub(super) struct FreeCells;

pub(super) fn set_up(
    mut commands: Commands,
    paints: Res<Paints>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let mesh = Mesh3d(meshes.add(Model::default().mesh()));
    let faded = Tint { opacity: 0.0, ..Tint::NONE };
    commands.spawn((Owned, FreeCells, mesh, paints.glass.clone(), faded));
}

pub(super) fn light(
    time: ViewTime,
    (board, ground, field): (Res<Board>, Res<Ground>, Field),
    (diorama, looks): (Res<Diorama>, Res<Looks>),
    (focus, clock): (Res<Focus>, Res<Clock>),
    lights: Single<(&mut Mesh3d, &mut Tint, &mut Visibility), With<FreeCells>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let (mut mesh, mut tint, mut visibility) = lights.into_inner();
    if ground.is_changed() {
        let is_free =
            |&cell: &Cell| board.check_footing(cell).is_ok() && field.tower_at(cell).is_none();
        let free: Vec<Cell> = board.tiles.iter().map(|(cell, _)| cell).filter(is_free).collect();
        let [fill, edge] = looks.of(diorama.look).free.map(|color| color.0);
        let model = if diorama.is_detailed() {
            framed(&free, fill, edge, diorama.scale())
        } else {
            strips(&free, fill)
        };
        mesh.0 = meshes.add(model.glowing().mesh());
    }
    let is_building = focus.kind.is_some() || clock.speed == 0;
    let opacity = if is_building { 0.85 + 0.15 * (3.0 * time.elapsed()).sin() } else { 0.0 };
    tint.opacity.smooth_nudge(&opacity, 12.0, time.delta());
    visibility.set_if_neq(shown_if(tint.opacity > 0.01));
}

/// A square with a frame for each cell, and a plus where there is room.
fn framed(cells: &[Cell], fill: LinearRgba, edge: LinearRgba, scale: f32) -> Model {
    let (mut side, mut light, mut model) = (Model::default(), Model::default(), Model::default());
    let inner = HALF - 0.03 * (scale - 1.0).min(1.0);
    patches::rectangle(
        &mut side,
        Vec2::new(-HALF, inner),
        Vec2::new(HALF, HALF + 0.03),
        0.001,
        edge.with_alpha(edge.alpha / scale.powf(0.2)),
    );
    if scale < 2.0 {
        patches::rectangle(&mut side, Vec2::splat(-0.022), Vec2::new(0.022, 0.11), 0.002, edge);
    }
    patches::rectangle(&mut light, Vec2::splat(-HALF), Vec2::splat(HALF), 0.0, fill);
    for step in Cell::SIDES {
        light.add(&side, Transform::from_rotation(facing(step.centre())));
    }
    for cell in cells {
        model.add(&light, Transform::from_translation(cell.centre().with_y(HEIGHT)));
    }
    model
}

/// One rectangle for each run of cells in a row, which keeps a large board within the budget.
fn strips(cells: &[Cell], fill: LinearRgba) -> Model {
    let mut model = Model::default();
    for run in cells.chunk_by(|&left, &right| left + Cell::new(1, 0) == right) {
        let (first, last) = (run[0].centre().xz(), run[run.len() - 1].centre().xz());
        patches::rectangle(&mut model, first - HALF, last + HALF, HEIGHT, fill);
    }
    model
}
