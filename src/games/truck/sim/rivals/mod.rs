//! The rival firms' trucks, which haul from town to town and race the player's loads.

mod founding;
mod haulier;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub(super) use self::founding::{adopt, found};
use self::haulier::{Haulier, bay, order};
use super::{
    Career, Catalog, Level, Load, Motorist, Network, OwnTruck, Route, Traffic, YARD_RADIUS,
};
use crate::base::chance::Chance;

pub(super) const MOST_RACERS: usize = 3;
const STOPPING_ROOM: f32 = 110.0;

#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub struct Rival {
    pub firm: String,
    /// The share of its top speed that it last raced at.
    pub pace: f32,
    pub load: Load,
    /// It is on its way with the same load as the player.
    #[serde(default)]
    pub is_racing: bool,
    /// How many rivals delivered the latest race's load before it; `None` if it has not.
    pub arrived_after: Option<usize>,
}

fn player_town(world: &World) -> usize {
    world.get::<Route>(world.resource::<OwnTruck>().0).map_or(0, |route| route.town)
}

/// Forgets the last race, before the next.
pub(super) fn end_race(world: &mut World) {
    let forget = |world: &World, fleet: &mut [Haulier], _: &mut Chance| {
        for truck in fleet {
            truck.roam(world);
            truck.rival.arrived_after = None;
        }
    };
    order(world, |_, _| true, forget);
}

/// Ends a finished race, routes round closed roads, and has each firm send a truck to wait in the
/// town that the player is bound for.
pub(super) fn direct(world: &mut World) {
    let closed = world.resource::<Network>().closed();
    let is_stale =
        std::mem::replace(&mut world.resource_mut::<Traffic>().closed, closed.clone()) != closed;
    let is_over = world.resource::<Career>().job.is_none();
    let town = player_town(world);
    let id = world.resource::<Level>().towns[town].id.clone();
    let is_done = |rival: &Rival, it: &Motorist| it.parks.is_some() && rival.load.destination != id;
    let needs_orders = |rival: &Rival, motorist: &Motorist| {
        is_stale || is_done(rival, motorist) || (is_over && motorist.temper.is_bold)
    };
    order(world, needs_orders, |world, fleet, chance| {
        for truck in fleet {
            if is_done(&truck.rival, &truck.motorist) {
                truck.motorist.parks = None;
            }
            if is_over {
                truck.roam(world);
            }
            // One that is about to deliver is routed afresh then.
            if is_stale && truck.motorist.metres_left() > STOPPING_ROOM {
                truck.route(world, chance);
            }
        }
    });
    send_to_wait(world, town, &id);
}

fn send_to_wait(world: &mut World, town: usize, id: &str) {
    let query = world.query::<(&Rival, &Motorist)>();
    let (network, mut sent) = (world.resource::<Network>(), Vec::new());
    for (index, firm) in world.resource::<Catalog>().terms.firms.iter().enumerate() {
        let free =
            || query.iter_manual(world).filter(|(it, _)| it.firm == firm.id && !it.is_racing);
        if free().all(|(_, motorist)| motorist.parks.is_none()) {
            let ways = free().map(|(_, it)| (it.metres_to(network, town) as u32, it.id));
            let nearest =
                ways.filter(|&(metres, _)| metres as f32 > bay(index) + STOPPING_ROOM).min();
            sent.extend(nearest.map(|(_, id)| (id, index)));
        }
    }
    let firm_of = |motorist: &Motorist| sent.iter().find(|it| it.0 == motorist.id).map(|it| it.1);
    order(
        world,
        |_, motorist| firm_of(motorist).is_some(),
        |world, fleet, chance| {
            for truck in fleet {
                id.clone_into(&mut truck.rival.load.destination);
                truck.route(world, chance);
                let room = truck.motorist.metres_left() - STOPPING_ROOM;
                let bay = firm_of(&truck.motorist).and_then(|firm| truck.free_bay(world, firm));
                truck.motorist.parks = bay.filter(|&metres| metres < room);
            }
        },
    );
}

fn is_delivering(motorist: &Motorist) -> bool {
    motorist.metres_left() < YARD_RADIUS
}

pub(super) fn is_any_delivering(rivals: Query<&Motorist, With<Rival>>) -> bool {
    rivals.iter().any(is_delivering)
}

/// Pays the firms of those that enter their yard, and sends them on with a new load.
pub(super) fn deliver(world: &mut World) {
    let mut arrived = world.query::<&Rival>().iter(world).filter_map(|it| it.arrived_after).count();
    let unload = |world: &World, fleet: &mut [Haulier], chance: &mut Chance| {
        let mut earnings = Vec::new();
        for truck in fleet {
            if truck.rival.is_racing {
                truck.rival.arrived_after = Some(arrived);
                arrived += 1;
            }
            earnings.push((truck.rival.firm.clone(), truck.rival.load.reward));
            truck.motorist.parks = None;
            truck.reload(world, &truck.rival.load.destination.clone(), chance);
        }
        earnings
    };
    for (firm, reward) in order(world, |_, motorist| is_delivering(motorist), unload) {
        world.resource_mut::<Career>().market.credit(&firm, reward);
    }
}
