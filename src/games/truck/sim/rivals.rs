//! The rival firms' trucks, which haul from town to town and race the player's loads.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Career, Catalog, Level, Load, Motorist, Network, OwnTruck, Route, Traffic, Truck, YARD_RADIUS,
    traffic::{self, Course, Fleet, Leg, Temper, VERGE},
    vehicle::TruckState,
};
use crate::base::{chance::Chance, physics::Physics, pose::Pose};

pub(super) const MOST_RACERS: usize = 3;
/// The first firm waits this many metres from the middle of a town, and each next one further.
const FIRST_BAY: f32 = 60.0;
const BAY_LENGTH: f32 = 22.0;
/// A firm whose bay would be in the way tries so many, ever further out.
const BAYS_OF_A_FIRM: usize = 5;
/// No bay is nearer than this to the middle of a forecourt on its side, or of a junction.
const CLEAR_OF_FORECOURTS: f32 = 70.0;
const CLEAR_OF_NODES: f32 = 30.0;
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

/// One truck, taken out of the world to be given orders.
struct Haulier {
    entity: Entity,
    rival: Rival,
    motorist: Motorist,
}

/// Lets `change` give orders to the trucks that `wanted` picks, which come in the order of their ids.
fn order<T>(
    world: &mut World,
    wanted: impl Fn(&Rival, &Motorist) -> bool,
    change: impl FnOnce(&World, &mut [Haulier], &mut Chance) -> T,
) -> T {
    let mut query = world.query::<(Entity, &Rival, &Motorist)>();
    let mut fleet: Vec<Haulier> = (query.iter(world))
        .filter(|(_, rival, motorist)| wanted(rival, motorist))
        .map(|(entity, rival, it)| Haulier { entity, rival: rival.clone(), motorist: it.clone() })
        .collect();
    fleet.sort_by_key(|truck| truck.motorist.id);
    let mut chance = world.resource::<Traffic>().firm_chance.clone();
    let result = change(world, &mut fleet, &mut chance);
    world.resource_mut::<Traffic>().firm_chance = chance;
    world.resource_scope(|world, mut physics: Mut<Physics>| {
        for Haulier { entity, rival, motorist } in fleet {
            if let Some(mut truck) = world.get_mut::<Truck>(entity) {
                truck.set_load(&mut physics, motorist.kilograms);
                truck.engine_level = motorist.temper.engine_level();
            }
            world.entity_mut(entity).insert((rival, motorist));
        }
    });
    result
}

impl Haulier {
    fn haul(&mut self, world: &World, load: Load, chance: &mut Chance) {
        let kind = world.resource::<Catalog>().trucks.get(&self.motorist.kind);
        self.motorist.kilograms = load.kilograms.min(kind.map_or(0, |kind| kind.payload as u32));
        self.rival.load = load;
        self.route(world, chance);
    }

    fn route(&mut self, world: &World, chance: &mut Chance) {
        let (level, load) = (world.resource::<Level>(), &self.rival.load);
        let town = level.town_index(&load.destination).unwrap_or(0);
        let via = load.via_town(level).filter(|_| self.rival.is_racing);
        self.motorist.head_through(world.resource(), via, town, chance);
    }

    /// The first of its firm's bays on its way that blocks no forecourt and no junction.
    fn free_bay(&self, world: &World, firm: usize) -> Option<f32> {
        let (network, course) = (world.resource::<Network>(), &self.motorist.course);
        let firms = world.resource::<Catalog>().terms.firms.len();
        let is_free = |&metres: &f32| {
            let (at, heading) = course.at(course.along + course.metres_left() - metres);
            let mut beside = network.services.iter().filter(|it| it.heading.dot(heading) > 0.0);
            beside.all(|service| service.at.distance(at) > CLEAR_OF_FORECOURTS)
                && network.nodes.iter().all(|node| node.at.distance(at) > CLEAR_OF_NODES)
        };
        (0..BAYS_OF_A_FIRM).map(|row| bay(firm + row * firms)).find(is_free)
    }

    fn roam(&mut self, world: &World) {
        self.rival.is_racing = false;
        self.motorist.temper = Temper::calm(world.resource::<Fleet>().roaming_pace);
    }

    /// Takes a load like one of a town's offers: one that lies its way, if there is any.
    fn reload(&mut self, world: &World, town: &str, chance: &mut Chance) {
        let (level, network) = (world.resource::<Level>(), world.resource::<Network>());
        let mut offers = world.resource::<Career>().stock.get(town).cloned().unwrap_or_default();
        chance.shuffle(&mut offers);
        let detour = |load: &Load| {
            let to = level.town_index(&load.destination).unwrap_or(0);
            (self.motorist.metres_to(network, to) as u32).saturating_sub(load.metres) / 200
        };
        let load = offers.into_iter().min_by_key(detour).unwrap_or(self.rival.load.clone());
        self.roam(world);
        self.haul(world, load, chance);
    }
}

fn player_town(world: &World) -> usize {
    world.get::<Route>(world.resource::<OwnTruck>().0).map_or(0, |route| route.town)
}

fn bay(number: usize) -> f32 {
    FIRST_BAY + BAY_LENGTH * number as f32
}

/// Brings every firm up to this many trucks. A firm's first waits in the player's town, and the
/// others are on their way out of any town.
pub(super) fn found(world: &mut World, trucks: usize) {
    let firms: Vec<String> =
        world.resource::<Catalog>().terms.firms.iter().map(|firm| firm.id.clone()).collect();
    for (index, firm) in firms.iter().enumerate() {
        let owned = world.query::<&Rival>().iter(world).filter(|it| it.firm == *firm).count();
        for number in owned..trucks {
            let is_waiting = number == 0 && world.resource::<Career>().depot.is_some();
            let truck = world.resource_scope(|world, mut traffic: Mut<Traffic>| {
                new_truck(world, &mut traffic, firm, is_waiting.then_some(index))
            });
            if let Some(Haulier { rival, motorist, .. }) = truck {
                motorist.spawn(world, Some(rival), None);
            }
        }
    }
}

/// One that waits in the player's town is given its firm's number, for the bay.
fn new_truck(
    world: &World,
    traffic: &mut Traffic,
    firm: &str,
    waits: Option<usize>,
) -> Option<Haulier> {
    let (level, network) = (world.resource::<Level>(), world.resource::<Network>());
    let (career, chance) = (world.resource::<Career>(), &mut traffic.firm_chance);
    let any_town = chance.between(0, level.towns.len() as i32 - 1) as usize;
    let town = if waits.is_some() { player_town(world) } else { any_town };
    let mut load = chance.pick(career.stock.get(&level.towns[town].id)?)?.clone();
    let course = if waits.is_some() {
        let ahead = (world.get::<Pose>(world.resource::<OwnTruck>().0)?.rotation * Vec3::Z).xz();
        let lead = |points: Vec<Vec2>| (100.0 * (points[1] - points[0]).dot(ahead)) as i32;
        let behind = network.roads_at(town).min_by_key(|road| lead(road.points_from(town)))?;
        load.destination.clone_from(&level.towns[town].id);
        let leg = Leg { road: behind.id, from: behind.other_end(town) };
        Course::on(network, leg, 0.0)
    } else {
        let road = network.road_toward(town, level.town_index(&load.destination)?)?;
        let along = road.metres as f32 * chance.real(0.3..0.7);
        Course::on(network, Leg { road: road.id, from: town }, along)
    };
    let pace = world.resource::<Fleet>().roaming_pace;
    let kind = traffic::fleet_kind(career, world.resource());
    let motorist = traffic.enrol(&kind, course, Temper::calm(pace));
    let firm = firm.to_owned();
    let rival = Rival { firm, pace, load: load.clone(), is_racing: false, arrived_after: None };
    let mut truck = Haulier { entity: Entity::PLACEHOLDER, rival, motorist };
    truck.haul(world, load, &mut traffic.firm_chance);
    if let Some(number) = waits {
        let room = truck.motorist.metres_left();
        let bay = truck.free_bay(world, number).filter(|&it| it < room).unwrap_or(bay(number));
        truck.motorist.course.along += room - bay;
        (truck.motorist.parks, truck.motorist.right) = (Some(bay), VERGE);
    }
    Some(truck)
}

/// Takes the rivals of a version 1 save into their firms, where they are.
pub(super) fn adopt(world: &mut World, race: Vec<(Rival, TruckState)>) {
    for (mut rival, state) in race {
        let truck = world.resource_scope(|world, mut traffic: Mut<Traffic>| {
            let (career, network) = (world.resource::<Career>(), world.resource::<Network>());
            let (at, heading) = (state.position.xz(), (state.rotation * Vec3::Z).xz());
            let course = Course::from_place(network, at, heading);
            let motorist = traffic.enrol(&career.truck, course, Temper::racing(rival.pace));
            rival.is_racing = career.job.is_some() && rival.arrived_after.is_none();
            let load = rival.load.clone();
            let mut truck = Haulier { entity: Entity::PLACEHOLDER, rival, motorist };
            match truck.rival.arrived_after {
                Some(_) => truck.reload(world, &load.destination, &mut traffic.firm_chance),
                None => truck.haul(world, load, &mut traffic.firm_chance),
            }
            truck
        });
        truck.motorist.spawn(
            world,
            Some(truck.rival),
            Some(TruckState { handbrake: false, ..state }),
        );
    }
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
