//! The rival firms' trucks, which race the player's load to its town.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Career, Driver, Land, Load, Network, Route, Sighting, Temper, Truck,
    catalog::TruckKind,
    placing::clear_place,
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

pub(super) fn drive(
    (career, network, land): (Res<Career>, Res<Network>, Res<Land>),
    mut physics: ResMut<Physics>,
    mut trucks: Query<(&mut Truck, &mut Pose, &mut Route, Option<(&Rival, &mut AtTheWheel)>)>,
) {
    let traffic: Vec<Sighting> =
        trucks.iter().map(|(truck, pose, ..)| Sighting::of((truck, pose))).collect();
    let places: Vec<Vec3> = trucks.iter().map(|(_, pose, ..)| pose.position).collect();
    let is_counting_down = career.job.as_ref().is_some_and(|job| job.countdown > 0);
    for (mut truck, mut pose, mut route, rival) in &mut trucks {
        let Some((rival, mut wheel)) = rival else { continue };
        let driver = &mut wheel.0;
        if let Some(order) = rival.arrived_after {
            park(&mut truck, &pose, &route, driver, BAYS[order % BAYS.len()]);
            continue;
        }
        (truck.controls, truck.gear) = driver.drive(&truck, &pose, &route, &traffic);
        truck.handbrake = is_counting_down;
        if driver.is_lost() {
            let others: Vec<Vec3> =
                places.iter().copied().filter(|&other| other != pose.position).collect();
            let (state, onward) =
                clear_place(&network, &land, pose.position.xz(), route.town, &others);
            (*pose, *route) = (truck.set_state(&mut physics, &state), onward);
            *driver = Driver::new(driver.temper);
        }
    }
}

fn park(truck: &mut Truck, pose: &Pose, route: &Route, driver: &mut Driver, bay: Vec2) {
    if truck.handbrake {
        truck.controls = default();
        return;
    }
    driver.lane = Some(bay.x);
    (truck.controls, truck.gear) = driver.drive(truck, pose, route, &[]);
    let (middle, heading) = route.at(route.along + route.metres_left());
    let room = bay.y - (pose.position.xz() - middle).dot(heading);
    truck.handbrake = room < truck.speed.powi(2) / (2.0 * HANDBRAKE) + 1.0;
}

/// One a tick, so that two who come in side by side do not share a bay.
pub(super) fn arrive(network: Res<Network>, mut rivals: Query<(&mut Rival, &Pose, &Route)>) {
    let arrived = rivals.iter().filter(|(rival, ..)| rival.arrived_after.is_some()).count();
    let entering = rivals.iter_mut().filter(|(rival, pose, route)| {
        rival.arrived_after.is_none() && network.yard_at(pose.position.xz()) == Some(route.town)
    });
    if let Some((mut rival, ..)) = entering.min_by(|a, b| a.0.firm.cmp(&b.0.firm)) {
        rival.arrived_after = Some(arrived);
    }
}
