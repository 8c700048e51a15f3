//! What a save keeps of the traffic and the rivals.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Fleet, Motorist, NEAR, Traffic, cars, distant};
use crate::{
    base::{chance::Chance, content, fault::Fault, owned::Own, physics::Physics},
    games::truck::{
        ID,
        sim::{Career, Catalog, Network, Rival, Truck, rivals, vehicle::TruckState},
    },
    t,
};

#[derive(Debug, Serialize, Deserialize)]
pub(in super::super) struct Saved {
    traffic: Traffic,
    vehicles: Vec<(Motorist, Option<Rival>, Option<TruckState>)>,
}

impl Saved {
    pub fn of(world: &mut World) -> Self {
        let mut query = world.query::<(&Motorist, Option<&Rival>, Option<&Truck>)>();
        let physics = world.resource::<Physics>();
        let mut vehicles: Vec<_> = (query.iter(world))
            .map(|(motorist, rival, truck)| {
                (motorist.clone(), rival.cloned(), truck.map(|truck| truck.state(physics)))
            })
            .collect();
        vehicles.sort_by_key(|(motorist, ..)| motorist.id);
        Self { traffic: world.resource::<Traffic>().clone(), vehicles }
    }

    /// Needs the rest of the game in the world. Without a save it fills the roads afresh, around
    /// the `race` that a version 1 save may hold.
    pub fn restore(
        saved: Option<Self>,
        race: Vec<(Rival, TruckState)>,
        world: &mut World,
    ) -> Result<(), Fault> {
        world.own(content::load::<Fleet>("truck/traffic.ron")?);
        let Some(Self { traffic, vehicles }) = saved else {
            begin(world, race);
            return Ok(());
        };
        world.own(traffic);
        for (mut motorist, rival, body) in vehicles {
            let network = world.resource::<Network>();
            if !world.resource::<Catalog>().trucks.contains_key(&motorist.kind)
                || !motorist.course.fits(network)
            {
                return Err(Fault::new(ID, t!("truck-fault-truck", name = &motorist.kind)));
            }
            motorist.course.lay(network);
            motorist.spawn(world, rival, body);
        }
        Ok(())
    }
}

fn begin(world: &mut World, race: Vec<(Rival, TruckState)>) {
    let seed = world.resource::<Career>().chance.clone().between(0, i32::MAX) as u64;
    let fleet = world.resource::<Fleet>();
    let (cars, trucks) = (fleet.cars, fleet.trucks_of_a_firm);
    world.own(Traffic {
        cars,
        reach: NEAR,
        rescues: 0,
        last_id: 0,
        closed: world.resource::<Network>().closed(),
        car_chance: Chance::new(seed, "cars"),
        firm_chance: Chance::new(seed, "firms"),
    });
    rivals::adopt(world, race);
    rivals::found(world, trucks);
    distant::exchange(world);
    cars::populate(world);
}
