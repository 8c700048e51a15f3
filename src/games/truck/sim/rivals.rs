//! The rival firms' trucks, which race the player's load to its town.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Career, Driver, Land, Load, Network, Route, Sighting, Temper, Truck, YARD_RADIUS,
    catalog::TruckKind,
    driver::LANE,
    vehicle::{HANDBRAKE, TruckState},
};
use crate::base::{physics::Physics, pose::Pose};

/// Where they park, in the order of their arrival: metres to the right of a yard's middle, and beyond it.
const BAYS: [Vec2; 3] = [Vec2::new(12.0, 8.0), Vec2::new(-12.0, 8.0), Vec2::new(0.0, 17.0)];

#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub struct Rival {
    pub firm: String,
    pub pace: f32,
    pub load: Load,
    /// How many rivals arrived before it; `None` on the way.
    pub arrived_after: Option<usize>,
}

#[derive(Component)]
pub(super) struct AtTheWheel(Driver);

impl Rival {
    pub(super) fn spawn(
        self,
        world: &mut World,
        kind: &TruckKind,
        state: &TruckState,
        town: usize,
    ) {
        let route = Route::new(world.resource::<Network>(), state.position.xz(), town);
        let truck =
            Truck::assemble(&mut world.resource_mut::<Physics>(), kind, state, self.load.kilograms);
        let driver =
            Driver::new(Temper { pace: self.pace, cornering: 7.0 * self.pace * self.pace });
        world.spawn((self, truck, route, AtTheWheel(driver)));
    }
}

/// The first place on the route that is clear of the other trucks.
pub(super) fn clear_place(land: &Land, route: &Route, others: &[Vec3]) -> TruckState {
    let place = |step: u8| {
        TruckState::on_route(
            land,
            route,
            route.along + f32::from(step / 2) * 10.0,
            if step.is_multiple_of(2) { LANE } else { -LANE },
        )
    };
    (0..20)
        .map(place)
        .find(|state| others.iter().all(|other| other.distance(state.position) > 8.5))
        .unwrap_or_else(|| place(0))
}

pub(super) fn drive(
    (career, land): (Res<Career>, Res<Land>),
    mut physics: ResMut<Physics>,
    mut trucks: Query<(&mut Truck, &mut Pose, &Route, Option<(&Rival, &mut AtTheWheel)>)>,
) {
    let traffic: Vec<Sighting> =
        trucks.iter().map(|(truck, pose, ..)| Sighting::of((truck, pose))).collect();
    let places: Vec<Vec3> = trucks.iter().map(|(_, pose, ..)| pose.position).collect();
    let is_counting_down = career.job.as_ref().is_some_and(|job| job.countdown > 0);
    for (mut truck, mut pose, route, rival) in &mut trucks {
        let Some((rival, mut wheel)) = rival else { continue };
        let driver = &mut wheel.0;
        if let Some(order) = rival.arrived_after {
            park(&mut truck, &pose, route, driver, BAYS[order % BAYS.len()]);
            continue;
        }
        (truck.controls, truck.gear) = driver.drive(&truck, &pose, route, &traffic);
        truck.handbrake = is_counting_down;
        if driver.is_lost() {
            let others: Vec<Vec3> =
                places.iter().copied().filter(|&other| other != pose.position).collect();
            *pose = truck.set_state(&mut physics, &clear_place(&land, route, &others));
            *driver = Driver::new(driver.temper);
        }
    }
}

fn park(truck: &mut Truck, pose: &Pose, route: &Route, driver: &mut Driver, bay: Vec2) {
    driver.lane = Some(bay.x);
    (truck.controls, truck.gear) = driver.drive(truck, pose, route, &[]);
    let (middle, heading) = route.at(route.along + route.metres_left());
    let room = bay.y - (pose.position.xz() - middle).dot(heading);
    truck.handbrake |= room < truck.speed.powi(2) / (2.0 * HANDBRAKE) + 1.0;
}

pub(super) fn arrive(network: Res<Network>, mut rivals: Query<(&mut Rival, &Pose, &Route)>) {
    let arrived = rivals.iter().filter(|(rival, ..)| rival.arrived_after.is_some()).count();
    for (mut rival, pose, route) in &mut rivals {
        if rival.arrived_after.is_none()
            && pose.position.xz().distance(network.nodes[route.town].at) < YARD_RADIUS
        {
            rival.arrived_after = Some(arrived);
        }
    }
}
