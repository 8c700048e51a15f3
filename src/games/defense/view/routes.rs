//! Arrows that march along the routes, as they are or as a new tower would make them.

use bevy::prelude::*;

use super::{Diorama, Looks, enemies::FLYING_HEIGHT, facing};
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

const MOST_ARROWS: usize = 1000;

/// The steps that arrows stand on.
#[derive(Resource, Default, PartialEq)]
pub struct Routes(Vec<Arrow>);

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Owned)]
pub(super) struct Arrow {
    from: Vec3,
    to: Vec3,
    way: Way,
}

/// In the order of a look's colours for them.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Walked,
    Planned,
    Flown,
}

impl Routes {
    pub fn along(trails: &[Vec<Cell>]) -> Self {
        Self::on_ground(trails, Way::Walked)
    }

    fn on_ground(trails: &[Vec<Cell>], way: Way) -> Self {
        let mut routes = Self::default();
        for trail in trails {
            routes.add(trail.iter().map(|cell| cell.centre().with_y(0.03)).collect(), way);
        }
        routes
    }

    fn add(&mut self, trail: Vec<Vec3>, way: Way) {
        self.0.extend(trail.windows(2).map(|step| Arrow { from: step[0], to: step[1], way }));
        self.0.truncate(MOST_ARROWS);
    }
}

pub(super) fn follow_battle(
    (board, battle, flow, preview): (Res<Board>, Res<Battle>, Res<FlowField>, Res<Preview>),
    mut shown: ResMut<Routes>,
) {
    let trails = board.trails(&flow);
    let planned = preview.new_flow().map(|flow| board.trails(flow)).filter(|new| *new != trails);
    let mut routes = match planned {
        Some(planned) => Routes::on_ground(&planned, Way::Planned),
        None => Routes::along(&trails),
    };
    let brings_flyers =
        battle.next.as_ref().is_some_and(|wave| wave.groups.iter().any(|group| group.enemy.flies));
    if brings_flyers && battle.early_bonus(&board).is_ok() {
        for trail in board.air_trails() {
            let aloft = trail.iter().map(|point| point.in_world().with_y(FLYING_HEIGHT));
            routes.add(aloft.collect(), Way::Flown);
        }
    }
    shown.set_if_neq(routes);
}

pub(super) fn lay(
    mut commands: Commands,
    (routes, diorama, looks, models): (Res<Routes>, Res<Diorama>, Res<Looks>, Res<Models>),
    old: Query<Entity, With<Arrow>>,
) {
    if !routes.is_changed() && !diorama.is_changed() {
        return;
    }
    for entity in &old {
        commands.entity(entity).despawn();
    }
    for &arrow in &routes.0 {
        let color = looks.of(diorama.look).routes[arrow.way as usize].0;
        // The rim shows it on ground of any colour.
        commands
            .spawn((arrow, models.solid("route-arrow"), Tint::all(color)))
            .with_child(models.solid("route-arrow-rim"));
    }
}

pub(super) fn march(
    time: ViewTime,
    diorama: Res<Diorama>,
    mut arrows: Query<(&Arrow, &mut Transform)>,
) {
    let emphasis = diorama.emphasis().powf(1.5);
    for (arrow, mut place) in &mut arrows {
        let size = match arrow.way {
            Way::Walked => 1.0,
            Way::Planned => 1.45,
            Way::Flown => 0.8,
        };
        *place = Transform {
            translation: arrow.from.lerp(arrow.to, (0.6 * time.elapsed()).fract()),
            rotation: facing(arrow.to - arrow.from),
            scale: Vec3::splat(size * emphasis),
        };
    }
}
