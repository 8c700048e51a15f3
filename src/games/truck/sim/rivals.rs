//! The rival firms' trucks, which race the player's load to its town.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Career, Driver, Land, Load, Network, Route, Sighting, Temper, Truck, YARD_RADIUS,
    catalog::TruckKind, driver::LANE, vehicle::TruckState,
};
use crate::base::{physics::Physics, pose::Pose};

/// Where they park in a yard, in metres to the right of the road, in the order of their arrival.
const BAYS: [f32; 3] = [11.0, -11.0, 6.0];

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
            driver.lane = Some(BAYS[order % BAYS.len()]);
        }
        (truck.controls, truck.gear) = driver.drive(
            &truck,
            &pose,
            route,
            if rival.arrived_after.is_some() { &[] } else { &traffic },
        );
        let stopping_distance = truck.speed.powi(2) / 24.0;
        truck.handbrake = is_counting_down
            || (rival.arrived_after.is_some()
                && (truck.handbrake || route.metres_left() < stopping_distance + 1.0));
        if rival.arrived_after.is_none() && driver.is_lost() {
            let others: Vec<Vec3> =
                places.iter().copied().filter(|&other| other != pose.position).collect();
            *pose = truck.set_state(&mut physics, &clear_place(&land, route, &others));
            *driver = Driver::new(driver.temper);
        }
    }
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
