//! The dispatcher: stocks the depots, leads an empty truck to one, and hands out its loads.

use bevy::prelude::*;

use super::{
    Career, Catalog, Job, Level, Load, Network, Outcome, Player, Refusal, Rival, Route,
    YARD_RADIUS, placing::line_up,
};
use crate::base::{chance::Chance, clock::TICKS_PER_SECOND, pose::Pose, rules::Checkpoint};

pub const LONGEST_JOB_SECONDS: u32 = 1800;
pub const COUNTDOWN_SECONDS: u32 = 3;
/// A depot serves a truck that has overshot its yard a little.
const DEPOT_REACH: f32 = YARD_RADIUS + 10.0;
const OFFERS: usize = 3;
/// What a job allows beyond the time that it takes at the slowest speed.
const SPARE_SECONDS: u32 = 60;

pub(super) fn longest_job_metres(catalog: &Catalog) -> u32 {
    ((LONGEST_JOB_SECONDS - SPARE_SECONDS) as f32 * catalog.terms.slowest_speed) as u32
}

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
    let seconds = SPARE_SECONDS + (load.metres as f32 / catalog.terms.slowest_speed) as u32;
    let route = Route::new(network, network.nodes[from].at, to);

    let mut career = world.resource_mut::<Career>();
    career.stock.extend([restocked]);
    career.job = Some(Job {
        load,
        condition: 1.0,
        countdown: COUNTDOWN_SECONDS * TICKS_PER_SECOND,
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
    let depot = (distance < DEPOT_REACH).then(|| level.towns[route.town].id.clone());
    if depot.is_some() && career.depot.is_none() && career.unread_receipt().is_none() {
        outcomes.write(Outcome::DepotOpened);
    }
    career.depot = depot;
}
