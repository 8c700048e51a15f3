//! Where the firms' trucks come from: a new career, or an old save.

use bevy::prelude::*;

use super::{
    Rival,
    haulier::{Haulier, bay},
    player_town,
};
use crate::{
    base::pose::Pose,
    games::truck::sim::{
        Career, Catalog, Level, Network, OwnTruck, Traffic, TruckState,
        traffic::{self, Course, Fleet, Leg, Temper, VERGE},
    },
};

/// Brings every firm up to this many trucks. A firm's first waits in the player's town, and the
/// others are on their way out of any town.
pub fn found(world: &mut World, trucks: usize) {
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
pub fn adopt(world: &mut World, race: Vec<(Rival, TruckState)>) {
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
