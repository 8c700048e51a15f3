//! What helps the player build: free cells, the ghost, its range, and the routes.

use bevy::prelude::*;

use super::{facing, patches, terrain};
use crate::{
    base::{clock::Clock, owned::Owned},
    client::{
        effects::ViewTime,
        models::{Model, Models},
        paint::{Paints, Tint},
    },
    games::defense::{
        sim::{Battle, Board, CELL, Point, Tower},
        ui::{Focus, Preview},
    },
    grid::{Cell, Ground},
    pathing::FlowField,
};

const FREE: LinearRgba = LinearRgba::rgb(0.16, 1.0, 0.3);
const REFUSED: LinearRgba = LinearRgba::rgb(1.0, 0.06, 0.04);
const ROUTE: LinearRgba = LinearRgba::rgb(0.75, 0.12, 0.06);
const NEW_ROUTE: LinearRgba = LinearRgba::rgb(1.0, 0.62, 0.02);
const AIR_ROUTE: LinearRgba = LinearRgba::rgb(0.75, 0.95, 1.0);
const MOST_ARROWS: usize = 2000;

#[derive(Component)]
pub(super) struct FreeCells;

#[derive(Component)]
pub(super) struct Ghost;

#[derive(Component)]
pub(super) struct Range;

#[derive(Component)]
pub(super) struct Cursor;

/// The steps that arrows stand on now, each with its colour and size.
#[derive(Component, Default, PartialEq)]
pub(super) struct Routes(Vec<Arrow>);

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Arrow {
    from: Vec3,
    to: Vec3,
    color: LinearRgba,
    size: f32,
}

pub(super) fn set_up(
    mut commands: Commands,
    models: Res<Models>,
    paints: Res<Paints>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let white = |alpha: f32| LinearRgba::WHITE.with_alpha(alpha);
    let mut range = Model::ring((0.0, white(0.04)), (0.8, white(0.08)), 48);
    range.add(&Model::ring((0.8, white(0.08)), (0.98, white(0.28)), 48), Transform::IDENTITY);
    range.add(&Model::ring((0.98, white(0.95)), (1.0, white(0.95)), 48), Transform::IDENTITY);
    let faded = Tint { opacity: 0.0, ..Tint::NONE };
    commands.spawn((
        Owned,
        Range,
        Mesh3d(meshes.add(range.glowing().mesh())),
        paints.glass.clone(),
        faded,
    ));
    commands.spawn((
        Owned,
        FreeCells,
        Mesh3d(meshes.add(Model::default().mesh())),
        paints.glass.clone(),
        faded,
    ));
    commands.spawn((Owned, Ghost, models.solid("cursor"), Tint::NONE, Visibility::Hidden));
    commands.spawn((Owned, Cursor, models.solid("cursor"), Tint::NONE, Visibility::Hidden));
    commands.spawn((Owned, Routes::default(), Transform::IDENTITY, Visibility::default()));
}

fn free_cell(is_detailed: bool) -> Model {
    let mut model = Model::default();
    patches::rectangle(
        &mut model,
        Vec2::splat(-0.42),
        Vec2::splat(0.42),
        0.0,
        FREE.with_alpha(0.42),
    );
    if is_detailed {
        let edge = LinearRgba::rgb(0.72, 1.0, 0.66).with_alpha(0.85);
        let mut side = Model::default();
        patches::rectangle(&mut side, Vec2::new(-0.42, 0.42), Vec2::new(0.42, 0.45), 0.0, edge);
        patches::rectangle(
            &mut side,
            Vec2::new(-0.022, -0.022),
            Vec2::new(0.022, 0.11),
            0.002,
            edge,
        );
        for step in Cell::SIDES {
            model.add(&side, Transform::from_rotation(facing(step.centre())));
        }
    }
    model.glowing()
}

pub(super) fn light_free_cells(
    time: ViewTime,
    (board, ground): (Res<Board>, Res<Ground>),
    (focus, clock): (Res<Focus>, Res<Clock>),
    towers: Query<(), With<Tower>>,
    lights: Single<(&mut Mesh3d, &mut Tint, &mut Visibility), With<FreeCells>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let (mut mesh, mut tint, mut visibility) = lights.into_inner();
    if ground.is_changed() {
        let (light, mut model) = (free_cell(terrain::is_detailed(&board)), Model::default());
        let is_free = |cell: Cell| {
            board.check_footing(cell).is_ok()
                && !ground.occupant(cell).is_some_and(|it| towers.contains(it))
        };
        for (cell, _) in board.tiles.iter().filter(|(cell, _)| is_free(*cell)) {
            model.add(&light, Transform::from_translation(cell.centre().with_y(0.026)));
        }
        mesh.0 = meshes.add(model.mesh());
    }
    let is_building = focus.kind.is_some() || clock.speed == 0;
    let opacity = if is_building { 0.85 + 0.15 * (3.0 * time.elapsed()).sin() } else { 0.0 };
    tint.opacity.smooth_nudge(&opacity, 12.0, time.delta());
    visibility.set_if_neq(shown(tint.opacity > 0.01));
}

fn shown(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}

pub(super) fn place_ghost(
    time: ViewTime,
    models: Res<Models>,
    (focus, preview): (Res<Focus>, Res<Preview>),
    ghost: Single<(&mut Mesh3d, &mut Transform, &mut Tint, &mut Visibility), With<Ghost>>,
    cursor: Single<(&mut Transform, &mut Visibility), (With<Cursor>, Without<Ghost>)>,
) {
    let beat = (5.0 * time.elapsed()).sin();
    let (mut place, mut visibility) = cursor.into_inner();
    let marked = focus.cell.or(focus.hovered);
    visibility.set_if_neq(shown(marked.is_some()));
    if let Some(cell) = marked {
        *place =
            Transform::from_translation(cell.centre()).with_scale(Vec3::splat(1.0 + 0.04 * beat));
    }

    let (mut mesh, mut place, mut tint, mut visibility) = ghost.into_inner();
    visibility.set_if_neq(shown(preview.site.is_some()));
    let Some(site) = &preview.site else { return };
    mesh.set_if_neq(models.mesh(&format!("{}-1", site.kind.id)));
    place.translation = site.cell.centre().with_y(0.1 + 0.04 * beat);
    (tint.color, tint.amount) = if site.refusal.is_some() {
        (REFUSED, 0.6)
    } else {
        (LinearRgba::WHITE, 0.1 + 0.07 * beat)
    };
}

pub(super) fn place_range(
    time: ViewTime,
    (focus, preview, ground): (Res<Focus>, Res<Preview>, Res<Ground>),
    towers: Query<&Tower>,
    ring: Single<(&mut Transform, &mut Tint), With<Range>>,
) {
    let (mut place, mut tint) = ring.into_inner();
    let tower =
        focus.cell.or(focus.hovered).and_then(|cell| towers.get(ground.occupant(cell)?).ok());
    let planned = preview.site.as_ref().map(|site| (site.cell, site.kind.first.range));
    let range = planned.or(tower.map(|tower| (tower.cell, tower.tier().range)));
    tint.opacity.smooth_nudge(&f32::from(range.is_some()), 16.0, time.delta());
    let Some((cell, range)) = range else { return };
    let centre = cell.centre().with_y(0.04);
    if place.translation != centre {
        *place = Transform::from_translation(centre).with_scale(Vec3::splat(0.6));
    }
    place.scale.smooth_nudge(&Vec3::splat(range as f32 / 100.0), 18.0, time.delta());
    (tint.color, tint.amount) =
        (REFUSED, f32::from(preview.site.as_ref().is_some_and(|site| site.refusal.is_some())));
}

pub(super) fn lay_routes(
    mut commands: Commands,
    models: Res<Models>,
    (board, battle, flow, preview): (Res<Board>, Res<Battle>, Res<FlowField>, Res<Preview>),
    routes: Single<(Entity, &mut Routes)>,
) {
    let mut arrows = Vec::new();
    let mut add = |trail: Vec<Vec3>, color: LinearRgba, size: f32| {
        arrows.extend(trail.windows(2).map(|step| Arrow {
            from: step[0],
            to: step[1],
            color,
            size,
        }));
    };
    let on_ground =
        |trail: &Vec<Cell>| trail.iter().map(|cell| cell.centre().with_y(0.03)).collect();
    let trails = board.trails(&flow);
    match preview.new_flow().map(|flow| board.trails(flow)).filter(|new| *new != trails) {
        Some(new) => new.iter().for_each(|trail| add(on_ground(trail), NEW_ROUTE, 1.45)),
        None => trails.iter().for_each(|trail| add(on_ground(trail), ROUTE, 1.0)),
    }
    let brings_flyers = battle
        .next_wave(&board)
        .is_some_and(|wave| wave.groups.iter().any(|group| group.enemy.flies));
    for &spawn in
        board.spawns.iter().filter(|_| brings_flyers && battle.early_bonus(&board).is_ok())
    {
        let (from, to) = (Point::centre(spawn), Point::centre(board.goal));
        let steps = from.distance(to) / CELL;
        add(
            (0..=steps).map(|step| from.toward(to, step, steps).in_world().with_y(0.75)).collect(),
            AIR_ROUTE,
            0.8,
        );
    }
    arrows.truncate(MOST_ARROWS);

    let (entity, mut routes) = routes.into_inner();
    if routes.set_if_neq(Routes(arrows)) {
        commands.entity(entity).despawn_related::<Children>();
        for &arrow in &routes.0 {
            commands.spawn((
                arrow,
                models.solid("route-arrow"),
                Tint::all(arrow.color),
                ChildOf(entity),
            ));
        }
    }
}

pub(super) fn march(time: ViewTime, mut arrows: Query<(&Arrow, &mut Transform)>) {
    for (arrow, mut place) in &mut arrows {
        let translation = arrow.from.lerp(arrow.to, (0.6 * time.elapsed()).fract());
        *place = Transform {
            translation,
            rotation: facing(arrow.to - arrow.from),
            scale: Vec3::splat(arrow.size),
        };
    }
}
