//! Guidance in the world: arrows on the road ahead, and a marker over the yard to drive to.

use bevy::prelude::*;

use crate::{
    base::owned::Owned,
    client::{effects::ViewTime, models::Models},
    games::truck::sim::{Career, Land, Network, Player, Route, facing},
};

const ARROWS: u8 = 9;
const ARROW_SPACING: f32 = 11.0;
/// Arrows lie only this near to a fork or to the end of the route.
const ARROW_REACH: f32 = 50.0;

#[derive(Component)]
#[require(Owned)]
pub(super) struct Arrow(u8);

#[derive(Component, Clone, Copy)]
#[require(Owned)]
pub(super) enum Marker {
    Pin,
    Flags,
}

pub(super) fn open(mut commands: Commands, models: Res<Models>) {
    for index in 0..ARROWS {
        commands.spawn((Arrow(index), models.solid("road-arrow")));
    }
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

pub(super) fn mark_yard(
    time: ViewTime,
    (career, land, network): (Res<Career>, Res<Land>, Res<Network>),
    route: Single<&Route, With<Player>>,
    mut markers: Query<(&Marker, &mut Transform)>,
) {
    let yard = land.on_road(network.nodes[route.town].at);
    let is_wanted = career.depot.is_none() && !career.is_held();
    for (marker, mut place) in &mut markers {
        let (height, spin) = match marker {
            Marker::Pin => (9.0 + (2.5 * time.elapsed()).sin(), 1.5),
            Marker::Flags => (0.2, 0.15),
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
