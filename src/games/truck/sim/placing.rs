//! Sets trucks down on the road: on the starting line, and in a rescue.

use bevy::prelude::*;

use super::{
    Career, Land, Network, Outcome, OwnTruck, Player, Refusal, Route, ServiceKind, Truck,
    TruckKind, traffic::LANE, vehicle::TruckState,
};
use crate::base::{physics::Physics, pose::Pose};

/// Between the centre lines of a truck that is set down and any other vehicle. It is more than
/// lies between two lanes, so that nobody is set down beside another.
const ELBOW_ROOM: f32 = 5.0;
/// From one place that is tried to the next.
const STEP: f32 = 10.0;
const MOST_STEPS: usize = 12;

/// At rest on the road, this far along a route and to the right of its centre line.
pub(super) fn on_route(land: &Land, route: &Route, along: f32, right: f32) -> TruckState {
    let (centre, heading) = route.at(along);
    at_rest(land, centre + heading.perp() * right, heading)
}

pub(super) fn at_rest(land: &Land, at: Vec2, heading: Vec2) -> TruckState {
    let slope = |way: Vec2| land.on_road(at + way * 2.0) - land.on_road(at - way * 2.0);
    let (forward, across) = (slope(heading), slope(heading.perp()));
    let rotation = Transform::IDENTITY.looking_to(-forward, across.cross(forward)).rotation;
    TruckState { position: land.on_road(at), rotation, ..default() }
}

/// The other vehicles with a body, which the player's truck must not be set down on.
pub(super) struct Crowd {
    own_kind: TruckKind,
    points: Vec<Vec3>,
}

impl Crowd {
    pub fn of(world: &mut World) -> Self {
        let mut others = world.query_filtered::<(&Truck, &Pose), Without<Player>>();
        let points = (others.iter(world))
            .flat_map(|(truck, pose)| centre_line(&truck.kind, pose.position, pose.rotation))
            .collect();
        Self { own_kind: world.resource::<Career>().kind(world.resource()).clone(), points }
    }

    pub fn has_room(&self, state: &TruckState) -> bool {
        centre_line(&self.own_kind, state.position, state.rotation)
            .all(|own| self.points.iter().all(|other| other.distance(own) > ELBOW_ROOM))
    }
}

/// Points from the nose to the tail, with any trailer in line.
fn centre_line(kind: &TruckKind, at: Vec3, rotation: Quat) -> impl Iterator<Item = Vec3> {
    let ahead = move |step: u8| kind.nose() - kind.length() * f32::from(step) / 8.0;
    (0..=8).map(move |step| at + rotation * Vec3::Z * ahead(step))
}

pub(super) fn rescue(world: &mut World) -> Result<(), Refusal> {
    if world.resource::<Career>().is_held() {
        return Err(Refusal::Held);
    }
    let crowd = Crowd::of(world);
    let own = world.entity(world.resource::<OwnTruck>().0);
    let (Some(pose), Some(route)) = (own.get::<Pose>(), own.get::<Route>()) else { return Ok(()) };
    let (state, route) =
        clear_place(world.resource(), world.resource(), pose.position.xz(), route, &crowd);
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
fn clear_place(
    network: &Network,
    land: &Land,
    near: Vec2,
    old: &Route,
    crowd: &Crowd,
) -> (TruckState, Route) {
    let is_clear = |state: &TruckState| {
        network.yard_at(state.position.xz()) != Some(old.town) && crowd.has_room(state)
    };
    let mut route = old.afresh(network, near);
    for _ in 0..MOST_STEPS {
        let lanes = [LANE, -LANE].map(|right| on_route(land, &route, route.along, right));
        if let Some(state) = lanes.into_iter().find(is_clear) {
            return (state, route);
        }
        route = old.afresh(network, route.at(route.along - STEP).0);
    }
    // The road ends behind it, as in a town with one road.
    (on_route(land, &route, route.along, LANE), route)
}

/// Sets the player's truck down near the start of a route, weighed down by the job in hand.
pub(super) fn move_player(world: &mut World, state: &TruckState, mut route: Route) {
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
