//! The dispatcher: stocks the depots, and lines the trucks up when a load is taken.

use bevy::prelude::*;

use super::{
    Career, Catalog, Job, Land, Level, Load, Network, Outcome, OwnTruck, Player, Refusal, Rival,
    Route, Truck, commands::move_player, driver::LANE, vehicle::TruckState,
};
use crate::base::{chance::Chance, clock::TICKS_PER_SECOND, pose::Pose, rules::Checkpoint};

pub const LONGEST_JOB_SECONDS: u32 = 1800;
const OFFERS: usize = 3;
const COUNTDOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// The player's place on the starting line, in metres from the middle of the yard.
const BACK_OF_THE_GRID: f32 = 14.0;

/// Loads for one town's depot: different goods, and to different towns, as far as there are any.
/// Towns nearer than `least_metres` come last.
pub(super) fn stock(
    level: &Level,
    network: &Network,
    catalog: &Catalog,
    town: usize,
    least_metres: u32,
    chance: &mut Chance,
) -> Vec<Load> {
    let mut destinations: Vec<usize> =
        (0..level.towns.len()).filter(|&other| other != town).collect();
    let mut goods: Vec<&String> = level.towns[town].goods.iter().collect();
    chance.shuffle(&mut destinations);
    chance.shuffle(&mut goods);
    destinations.sort_by_key(|&other| least_metres.saturating_sub(network.metres(town, other)));
    let load = |(id, &destination): (&&String, &usize)| {
        let cargo = catalog.cargoes.get(*id)?;
        let (metres, lot) = (network.metres(town, destination), chance.real(0.75..1.0));
        Some(Load {
            cargo: (*id).clone(),
            destination: level.towns[destination].id.clone(),
            metres,
            reward: (cargo.pay_per_kilometre * lot * metres as f32 / 10_000.0).ceil() as u32 * 10,
            kilograms: (cargo.kilograms as f32 * lot / 100.0).ceil() as u32 * 100,
            cubic_metres: (cargo.cubic_metres as f32 * lot).ceil() as u32,
        })
    };
    goods.iter().cycle().zip(destinations.iter().cycle()).take(OFFERS).filter_map(load).collect()
}

pub(super) fn take(world: &mut World, offer: usize) -> Result<(), Refusal> {
    let (career, level) = (world.resource::<Career>(), world.resource::<Level>());
    if career.job.is_some() {
        return Err(Refusal::AlreadyLoaded);
    }
    let from =
        career.depot.as_ref().and_then(|id| level.town_index(id)).ok_or(Refusal::NotAtDepot)?;
    let load = career.offers().get(offer).cloned().ok_or(Refusal::NoSuchLoad)?;
    let to = level.town_index(&load.destination).ok_or(Refusal::NoSuchLoad)?;

    let (network, catalog) = (world.resource::<Network>(), world.resource::<Catalog>());
    let mut chance = career.chance.clone();
    let restocked =
        (level.towns[from].id.clone(), stock(level, network, catalog, from, 0, &mut chance));
    let mut rivals: Vec<Rival> = (catalog.terms.firms.iter())
        .map(|firm| Rival {
            firm: firm.id.clone(),
            pace: chance.real(firm.pace.0..firm.pace.1),
            load: load.clone(),
            arrived_after: None,
        })
        .collect();
    chance.shuffle(&mut rivals);
    let racers = rivals.len() as u32 + 1;
    let seconds =
        (60 + (load.metres as f32 / catalog.terms.slowest_speed) as u32).min(LONGEST_JOB_SECONDS);
    let route = Route::new(network, network.nodes[from].at, to);

    let mut career = world.resource_mut::<Career>();
    career.stock.extend([restocked]);
    career.job = Some(Job {
        load,
        condition: 1.0,
        countdown: COUNTDOWN_TICKS,
        ticks: 0,
        deadline: seconds * TICKS_PER_SECOND,
        place: racers,
        racers,
        unloading: None,
    });
    (career.chance, career.depot) = (chance, None);
    line_up(world, route, rivals);
    world.write_message(Outcome::Loaded);
    world.write_message(Checkpoint);
    Ok(())
}

/// Puts the player on the road out of town, behind the rivals, who replace those of the last race.
fn line_up(world: &mut World, route: Route, rivals: Vec<Rival>) {
    for entity in world.query_filtered::<Entity, With<Rival>>().iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
    let slot = |world: &World, slot: usize| {
        let right = if slot.is_multiple_of(2) { LANE } else { -LANE };
        TruckState::on_route(
            world.resource::<Land>(),
            &route,
            BACK_OF_THE_GRID + 8.0 * slot as f32,
            right,
        )
    };
    let own = slot(world, 0);
    move_player(world, &own, route.clone());
    let Some(kind) =
        world.get::<Truck>(world.resource::<OwnTruck>().0).map(|truck| truck.kind.clone())
    else {
        return;
    };
    for (index, rival) in rivals.into_iter().enumerate() {
        let state = slot(world, index + 1);
        rival.spawn(world, &kind, &state, route.town);
    }
}

/// Leads an empty truck to the nearest depot, and opens that when it is there.
pub(super) fn find_depot(
    (level, network): (Res<Level>, Res<Network>),
    mut career: ResMut<Career>,
    player: Single<(&Pose, &mut Route), With<Player>>,
    mut outcomes: MessageWriter<Outcome>,
) {
    if career.job.is_some() {
        return;
    }
    let (pose, mut route) = player.into_inner();
    let at = pose.position.xz();
    if route.town != network.nearest_town(at) {
        *route = Route::new(&network, at, network.nearest_town(at));
    }
    let distance = network.nodes[route.town].at.distance(at);
    let depot = (distance < super::job::DEPOT_REACH).then(|| level.towns[route.town].id.clone());
    if depot.is_some() && career.depot.is_none() && career.unread_receipt().is_none() {
        outcomes.write(Outcome::DepotOpened);
    }
    career.depot = depot;
}
