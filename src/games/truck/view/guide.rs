//! Guidance in the world: arrows on the road ahead, and marks on the yard to drive to.

use bevy::prelude::*;

use crate::{
    base::owned::Owned,
    client::{effects::ViewTime, models::Models, paint::shown_if},
    games::truck::sim::{Career, Land, Network, Player, Route, Scenery, Turn, facing},
};

const ARROWS: u8 = 9;
const ARROW_SPACING: f32 = 11.0;
/// Arrows lie only this near to a fork or to the end of the route.
const ARROW_REACH: f32 = 50.0;
/// From a gate to the middle of its yard.
const GATE_METRES: f32 = 30.0;
/// The arrows that float over a turn show from this far before it.
const TURN_NOTICE: f32 = 220.0;
const TURN_ARROWS: u8 = 3;
const BANNER_HEIGHT: f32 = 9.3;

#[derive(Component)]
#[require(Owned)]
pub(super) struct Arrow(u8);

#[derive(Component)]
#[require(Owned)]
pub(super) struct TurnArrow(u8);

#[derive(Component, Clone, Copy)]
#[require(Owned)]
pub(super) enum Marker {
    Pin,
    Flags,
}

#[derive(Component)]
#[require(Owned)]
pub(super) struct FinishBanner;

pub(super) fn open(mut commands: Commands, models: Res<Models>) {
    for index in 0..ARROWS {
        commands.spawn((Arrow(index), models.solid("road-arrow")));
    }
    for index in 0..TURN_ARROWS {
        let unseen = Transform::from_scale(Vec3::splat(0.001));
        commands.spawn((TurnArrow(index), models.solid("turn-arrow"), unseen));
    }
    commands.spawn((FinishBanner, models.solid("finish-banner"), Visibility::Hidden));
    for (marker, model) in [(Marker::Pin, "pin"), (Marker::Flags, "finish-ring")] {
        commands.spawn((marker, models.solid(model), Transform::from_scale(Vec3::splat(0.001))));
    }
}

pub(super) fn lay_arrows(
    (career, land, network): (Res<Career>, Res<Land>, Res<Network>),
    route: Single<&Route, With<Player>>,
    mut arrows: Query<(&Arrow, &mut Transform)>,
) {
    for (arrow, mut place) in &mut arrows {
        let along =
            ((route.along / ARROW_SPACING).floor() + 1.0 + f32::from(arrow.0)) * ARROW_SPACING;
        let (at, heading) = route.at(along);
        let ahead = along - route.along;
        let is_needed = career.depot.is_none()
            && ahead < route.metres_left()
            && network.nodes.iter().any(|node| node.at.distance(at) < ARROW_REACH + node.radius());
        let growth = (f32::from(ARROWS) - ahead / ARROW_SPACING).min(ahead / 5.0).min(1.0);
        *place = Transform {
            translation: land.on_road(at + heading.perp() * 2.4) + Vec3::Y * 0.2,
            rotation: facing(heading),
            scale: Vec3::splat(if is_needed { growth.max(0.001) } else { 0.001 }),
        };
    }
}

/// Arrows on the road lie too flat to see in time, so these stand in the air over the next turn.
pub(super) fn point_turn(
    time: ViewTime,
    (career, land): (Res<Career>, Res<Land>),
    route: Single<&Route, With<Player>>,
    mut arrows: Query<(&TurnArrow, &mut Transform)>,
) {
    let turn = route.next_turn().filter(|&(turn, metres)| {
        matches!(turn, Turn::Left | Turn::Right)
            && (4.0..TURN_NOTICE).contains(&metres)
            && career.depot.is_none()
    });
    for (arrow, mut place) in &mut arrows {
        let mut size = 0.001;
        if let Some((turn, metres)) = turn {
            let fork = route.along + metres;
            let approach = route.at(fork - 25.0).1;
            let way = approach.perp() * if matches!(turn, Turn::Right) { 1.0 } else { -1.0 };
            let (order, spread) = (f32::from(arrow.0), 1.0 + metres / 130.0);
            let at = route.at(fork).0 + approach * 6.0;
            let aside = way * 2.1 * spread * (order - 1.0);
            place.translation = land.on_road(at) + Vec3::new(aside.x, 5.0 + 1.5 * spread, aside.y);
            place.rotation = facing(way);
            size = spread * (0.9 + 0.15 * (6.0 * time.elapsed() - order).sin());
        }
        place.scale.smooth_nudge(&Vec3::splat(size), 10.0, time.delta());
    }
}

pub(super) fn mark_yard(
    time: ViewTime,
    (career, land, network): (Res<Career>, Res<Land>, Res<Network>),
    route: Single<&Route, With<Player>>,
    mut markers: Query<(&Marker, &mut Transform)>,
) {
    let yard = land.on_road(network.nodes[route.via.unwrap_or(route.town)].at);
    let is_wanted = career.depot.is_none() && !career.is_held();
    for (marker, mut place) in &mut markers {
        let (height, spin, is_wanted) = match marker {
            Marker::Pin => (9.0 + (2.5 * time.elapsed()).sin(), 1.5, is_wanted),
            // A town on the way is no finish.
            Marker::Flags => (0.2, 0.15, is_wanted && route.via.is_none()),
        };
        place.translation = yard + Vec3::Y * height;
        place.rotation = Quat::from_rotation_y(spin * time.elapsed());
        place.scale.smooth_nudge(
            &Vec3::splat(if is_wanted { 1.0 } else { 0.001 }),
            6.0,
            time.delta(),
        );
    }
}

/// In the gate through which the route enters the load's town.
pub(super) fn hang_banner(
    (career, scenery): (Res<Career>, Res<Scenery>),
    route: Single<&Route, With<Player>>,
    banner: Single<(&mut Transform, &mut Visibility), With<FinishBanner>>,
) {
    let (mut place, mut visibility) = banner.into_inner();
    let entrance = route.at(route.along + route.metres_left() - GATE_METRES).0;
    let gate = scenery.gates.iter().find(|gate| gate.translation.xz().distance(entrance) < 8.0);
    let gate = gate.filter(|_| career.job.is_some() && route.via.is_none());
    if let Some(gate) = gate {
        *place = gate.with_translation(gate.translation + Vec3::Y * BANNER_HEIGHT);
    }
    visibility.set_if_neq(shown_if(gate.is_some()));
}
