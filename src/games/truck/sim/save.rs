//! The whole state of a career. The country is not in it: that follows from the level.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Career, Catalog, Land, Level, Network, OwnTruck, Player, Rival, Route, Scenery, Truck, ground,
    placing, traffic, vehicle::TruckState, vetting,
};
use crate::{
    base::{chance::Chance, fault::Fault, owned::Own, physics::Physics},
    games::truck::ID,
    t,
};

#[derive(Debug, Serialize, Deserialize)]
pub struct Save {
    pub level: Level,
    pub career: Career,
    /// `None` in a new career, whose truck stands in the first yard.
    truck: Option<TruckState>,
    /// `None` in a new career and in version 1.
    #[serde(default)]
    traffic: Option<traffic::Saved>,
    /// Only version 1 has any: the rivals of its last race.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rivals: Vec<(Rival, TruckState)>,
}

fn network_of(level: &Level) -> Result<Network, Fault> {
    Network::new(level, &vetting::no_file())
}

impl Save {
    pub fn begin(level: Level, seed: u64) -> Result<Self, Fault> {
        let (catalog, network) = (Catalog::load()?, network_of(&level)?);
        let mut career = Career::new(&level.start, &catalog, Chance::new(seed, "dispatch"));
        career.restock(&level, &network, &catalog);
        Ok(Self { level, career, truck: None, traffic: None, rivals: Vec::new() })
    }

    pub fn of(world: &mut World) -> Self {
        let traffic = Some(traffic::Saved::of(world));
        let physics = world.resource::<Physics>();
        let truck =
            world.get::<Truck>(world.resource::<OwnTruck>().0).map(|truck| truck.state(physics));
        Self {
            level: world.resource::<Level>().clone(),
            career: world.resource::<Career>().clone(),
            truck,
            traffic,
            rivals: Vec::new(),
        }
    }

    pub fn restore(self, world: &mut World) -> Result<(), Fault> {
        let Self { level, career, truck, traffic, rivals } = self;
        let catalog = Catalog::load()?;
        level.check(&vetting::no_file(), &catalog)?;
        vetting::career(&career, &level, &catalog)?;
        truck.iter().try_for_each(|state| vetting::truck(state, &level))?;
        let mut network = network_of(&level)?;
        let kind = career.kind(&catalog).clone();
        let town = |id: &str| {
            level.town_index(id).ok_or_else(|| Fault::new(ID, t!("truck-fault-town", name = id)))
        };
        let land = Land::new(&level, &network);
        let scenery = Scenery::new(&level, &network, &land, &catalog);
        let mut physics = ground::build(&network, &land, &scenery, &catalog);
        network.set_closed(&career.closed);

        let state = match truck {
            Some(state) => state,
            None => {
                let load = career.offers().first();
                let first = load.map(|load| load.via.as_ref().unwrap_or(&load.destination));
                let first = town(first.unwrap_or(&level.start))?;
                placing::on_route(
                    &land,
                    &Route::new(&network, network.nodes[town(&level.start)?].at, first),
                    0.0,
                    0.0,
                )
            }
        };
        let at = state.position.xz();
        let goal = career
            .job
            .as_ref()
            .map_or(Ok(network.nearest_town(at)), |job| town(&job.load.destination))?;
        let via = career.job.as_ref().and_then(|job| job.load.via_town(&level));
        let player = world
            .spawn((
                Player,
                Truck::assemble(&mut physics, &kind, &state, career.kilograms()),
                Route::by_way_of(&network, at, via, goal),
            ))
            .id();
        world.own(OwnTruck(player));
        world.own(physics);
        world.own(network);
        world.own(land);
        world.own(scenery);
        world.own(catalog);
        world.own(career);
        world.own(level);
        traffic::Saved::restore(traffic, rivals, world)
    }
}
