//! Arrows that march along the routes, as they are or as a new tower would make them.

use bevy::prelude::*;

use super::{enemies::FLYING_HEIGHT, facing};
use crate::{
    base::owned::Owned,
    client::{effects::ViewTime, models::Models, paint::Tint},
    games::defense::{
        sim::{Battle, Board},
        ui::Preview,
    },
    grid::Cell,
    pathing::FlowField,
};

const ROUTE: LinearRgba = LinearRgba::rgb(0.75, 0.12, 0.06);
const NEW_ROUTE: LinearRgba = LinearRgba::rgb(0.02, 0.06, 0.6);
const AIR_ROUTE: LinearRgba = LinearRgba::rgb(0.75, 0.95, 1.0);
const MOST_ARROWS: usize = 2000;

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

pub(super) fn set_up(mut commands: Commands) {
    commands.spawn((Owned, Routes::default(), Transform::IDENTITY, Visibility::default()));
}

pub(super) fn lay(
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
    let brings_flyers =
        battle.next.as_ref().is_some_and(|wave| wave.groups.iter().any(|group| group.enemy.flies));
    if brings_flyers && battle.early_bonus(&board).is_ok() {
        for trail in board.air_trails() {
            let aloft = trail.iter().map(|point| point.in_world().with_y(FLYING_HEIGHT));
            add(aloft.collect(), AIR_ROUTE, 0.8);
        }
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
