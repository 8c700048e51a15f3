//! What a save keeps of the traffic and the rivals.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Fleet, Motorist, NEAR, Traffic, cars, distant};
use crate::{
    base::{chance::Chance, content, fault::Fault, owned::Own, physics::Physics},
    games::truck::{
        ID,
        sim::{Career, Catalog, Network, Rival, Truck, rivals, vehicle::TruckState, vetting},
    },
    t,
};

const MOST_VEHICLES: usize = 1000;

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
        let old = race.iter().map(|(rival, state)| (Some(rival), Some(state)));
        let vehicles = saved.iter().flat_map(|saved| &saved.vehicles);
        let all: Vec<_> =
            old.chain(vehicles.map(|(_, rival, state)| (rival.as_ref(), state.as_ref()))).collect();
        vet(&all, world)?;
        let Some(Self { traffic, vehicles }) = saved else {
            begin(world, race);
            return Ok(());
        };
        vetting::within("cars", traffic.cars, 0..=MOST_VEHICLES)?;
        vetting::within("last_id", traffic.last_id.max(traffic.rescues), 0..=u32::MAX / 2)?;
        world.own(traffic);
        for (mut motorist, rival, body) in vehicles {
            let network = world.resource::<Network>();
            if !world.resource::<Catalog>().trucks.contains_key(&motorist.kind)
                || !motorist.course.fits(network)
            {
                return Err(Fault::new(ID, t!("truck-fault-truck", name = &motorist.kind)));
            }
            motorist.vet()?;
            motorist.course.lay(network);
            motorist.spawn(world, rival, body);
        }
        Ok(())
    }
}

fn vet(all: &[(Option<&Rival>, Option<&TruckState>)], world: &World) -> Result<(), Fault> {
    vetting::within("vehicles", all.len(), 0..=MOST_VEHICLES)?;
    let rivals = || all.iter().filter_map(|(rival, _)| *rival);
    let racers = rivals().filter(|rival| rival.is_racing || rival.arrived_after.is_some());
    vetting::within("racers", racers.count(), 0..=rivals::MOST_RACERS)?;
    for rival in rivals() {
        vetting::load(&rival.load, world.resource(), world.resource())?;
        vetting::within("pace", rival.pace, 0.01..=2.0)?;
    }
    all.iter()
        .filter_map(|(_, state)| *state)
        .try_for_each(|it| vetting::truck(it, world.resource()))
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
