//! Sets trucks down on the road: on the starting line, and in a rescue.

use bevy::prelude::*;

use super::{
    Career, Land, Network, Outcome, OwnTruck, Player, Refusal, Route, ServiceKind, Truck,
    traffic::LANE, vehicle::TruckState,
};
use crate::base::{physics::Physics, pose::Pose};

/// Where the player starts a race, in metres from the middle of the yard.
const STARTING_LINE: f32 = 14.0;
/// Between the middles of two trucks that are set down near each other.
const ELBOW_ROOM: f32 = 8.5;
const MOST_STEPS_BACK: usize = 12;

/// At rest on the road, this far along a route and to the right of its centre line.
pub(super) fn on_route(land: &Land, route: &Route, along: f32, right: f32) -> TruckState {
    let (centre, heading) = route.at(along);
    at_rest(land, centre + heading.perp() * right, heading)
}

fn at_rest(land: &Land, at: Vec2, heading: Vec2) -> TruckState {
    let slope = |way: Vec2| land.on_road(at + way * 2.0) - land.on_road(at - way * 2.0);
    let (forward, across) = (slope(heading), slope(heading.perp()));
    let rotation = Transform::IDENTITY.looking_to(-forward, across.cross(forward)).rotation;
    TruckState { position: land.on_road(at), rotation, ..default() }
}

/// Puts the player on the road out of town, at the first place that nobody is in.
pub(super) fn line_up(world: &mut World, route: Route) {
    let others = others(world);
    let place = |step: usize| {
        on_route(world.resource(), &route, STARTING_LINE + ELBOW_ROOM * step as f32, LANE)
    };
    let is_clear =
        |state: &TruckState| others.iter().all(|other| other.distance(state.position) > ELBOW_ROOM);
    let state = (0..MOST_STEPS_BACK).map(place).find(is_clear).unwrap_or_else(|| place(0));
    move_player(world, &state, route);
}

/// Where the other vehicles with a body are.
fn others(world: &mut World) -> Vec<Vec3> {
    let mut trucks = world.query_filtered::<&Pose, (With<Truck>, Without<Player>)>();
    trucks.iter(world).map(|other| other.position).collect()
}

pub(super) fn rescue(world: &mut World) -> Result<(), Refusal> {
    if world.resource::<Career>().is_held() {
        return Err(Refusal::Held);
    }
    let others = others(world);
    let own = world.entity(world.resource::<OwnTruck>().0);
    let (Some(pose), Some(route)) = (own.get::<Pose>(), own.get::<Route>()) else { return Ok(()) };
    let (state, route) =
        clear_place(world.resource(), world.resource(), pose.position.xz(), route.town, &others);
    move_player(world, &state, route);
    let fee = world
        .resource_scope(|world, mut career: Mut<Career>| career.accept_rescue(world.resource()));
    world.write_message(Outcome::Rescued { fee });
    Ok(())
}

/// Puts the truck that was just bought in the middle of the forecourt, where there is room for any.
pub(super) fn change_truck(world: &mut World) {
    let (entity, network) = (world.resource::<OwnTruck>().0, world.resource::<Network>());
    let Some(pose) = world.get::<Pose>(entity) else { return };
    let (at, ahead) = (pose.position.xz(), (pose.rotation * Vec3::Z).xz());
    let Some(shop) = network.nearest_service(ServiceKind::Repair, at) else { return };
    let state = at_rest(world.resource(), shop.at, shop.heading * shop.heading.dot(ahead).signum());
    let route = Route::new(network, shop.at, network.nearest_town(shop.at));
    let kind = world.resource::<Career>().kind(world.resource()).clone();
    let truck = Truck::assemble(&mut world.resource_mut::<Physics>(), &kind, &state, 0);
    world.despawn(entity);
    let entity = world.spawn((Player, truck, route)).id();
    world.resource_mut::<OwnTruck>().0 = entity;
}

/// A place on the nearest road, and the route on from it. It backs away from other trucks and out
/// of the town's yard, so that a rescue neither overtakes nor delivers.
pub(super) fn clear_place(
    network: &Network,
    land: &Land,
    near: Vec2,
    town: usize,
    others: &[Vec3],
) -> (TruckState, Route) {
    let is_clear = |state: &TruckState| {
        network.yard_at(state.position.xz()) != Some(town)
            && others.iter().all(|other| other.distance(state.position) > ELBOW_ROOM)
    };
    let mut route = Route::new(network, near, town);
    for _ in 0..MOST_STEPS_BACK {
        let lanes = [LANE, -LANE].map(|right| on_route(land, &route, route.along, right));
        if let Some(state) = lanes.into_iter().find(is_clear) {
            return (state, route);
        }
        route = Route::new(network, route.at(route.along - 10.0).0, town);
    }
    // The road ends behind it, as in a town with one road.
    (on_route(land, &route, route.along, LANE), route)
}

/// Sets the player's truck down near the start of a route, weighed down by the job in hand.
fn move_player(world: &mut World, state: &TruckState, mut route: Route) {
    route.along = route.locate(state.position.xz()).0;
    let (entity, kilograms) =
        (world.resource::<OwnTruck>().0, world.resource::<Career>().kilograms());
    world.resource_scope(|world, mut physics: Mut<Physics>| {
        let Some(mut truck) = world.get_mut::<Truck>(entity) else { return };
        truck.set_load(&mut physics, kilograms);
        let pose = truck.set_state(&mut physics, state);
        world.entity_mut(entity).insert((pose, route));
    });
}
