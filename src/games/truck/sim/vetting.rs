//! Refuses a save with numbers that no game could have reached, before anything relies on them.

use std::{fmt::Display, ops::RangeInclusive};

use bevy::prelude::*;

use super::{
    COUNTDOWN_SECONDS, Career, Catalog, Job, LONGEST_JOB_SECONDS, Level, Load, Part, Upgrades,
    market, vehicle::TruckState,
};
use crate::{
    base::{clock::TICKS_PER_SECOND, fault::Fault, source::Source},
    games::truck::ID,
    t,
};

const MOST_JOB_TICKS: u32 = LONGEST_JOB_SECONDS * TICKS_PER_SECOND;
/// In metres or radians a second.
const MOST_SPEED: f32 = 1000.0;

/// A save outlives its level's file, so there is none to blame.
pub(super) fn no_file() -> Source {
    Source::new(ID, Vec::new())
}

pub(super) fn within<T: PartialOrd + Display>(
    field: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Fault> {
    no_file().within(field, value, range)
}

pub(super) fn career(career: &Career, level: &Level, catalog: &Catalog) -> Result<(), Fault> {
    if !catalog.for_sale().iter().any(|kind| kind.id == career.truck) {
        return Err(Fault::new(ID, t!("truck-fault-truck", name = &career.truck)));
    }
    for part in Part::ALL {
        within("upgrades", career.upgrades.level(part), 0..=Upgrades::MOST)?;
    }
    // Twice the tank, so that a change to the catalog refuses no honest save.
    within("fuel", career.fuel, 0.0..=2.0 * career.tank(catalog))?;
    within("health", career.health, 0.0..=1.0)?;
    within("metres_driven", career.metres_driven, 0.0..=1e15)?;
    within("ticks", career.ticks, 0..=u64::MAX / 2)?;
    for &turnover in career.market.firms.values().chain([&career.market.own]) {
        within("market", turnover, 0.0..=2.0 * market::VOLUME)?;
    }
    for &road in &career.closed {
        within("closed", road, 0..=level.roads.len() - 1)?;
    }
    for (id, loads) in &career.stock {
        town(id, level)?;
        within("stock", loads.len(), 0..=8)?;
        loads.iter().try_for_each(|offer| load(offer, level, catalog))?;
    }
    career.depot.iter().try_for_each(|id| town(id, level))?;
    if let Some(job) = &career.job {
        within("kilograms", job.load.kilograms, 0..=2 * career.kind(catalog).payload as u32)?;
    }
    let mut jobs = career.job.iter().chain(career.receipt.iter().map(|receipt| &receipt.job));
    jobs.try_for_each(|each| job(each, level, catalog))
}

fn job(job: &Job, level: &Level, catalog: &Catalog) -> Result<(), Fault> {
    load(&job.load, level, catalog)?;
    within("condition", job.condition, 0.0..=1.0)?;
    within("countdown", job.countdown, 0..=COUNTDOWN_SECONDS * TICKS_PER_SECOND)?;
    within("deadline", job.deadline, 0..=MOST_JOB_TICKS)?;
    within("ticks", job.ticks, 0..=MOST_JOB_TICKS)?;
    within("unloading", job.unloading.unwrap_or(0), 0..=MOST_JOB_TICKS)?;
    within("racers", job.racers, 1..=catalog.terms.prizes.len() as u32)?;
    within("place", job.place, 1..=job.racers)
}

pub(super) fn load(load: &Load, level: &Level, catalog: &Catalog) -> Result<(), Fault> {
    if !catalog.cargoes.contains_key(&load.cargo) {
        return Err(Fault::new(ID, t!("truck-fault-cargo", name = &load.cargo)));
    }
    town(&load.destination, level)?;
    load.via.iter().try_for_each(|via| town(via, level))?;
    within("metres", load.metres, 0..=1_000_000)?;
    within("reward", load.reward, 0..=10_000_000)?;
    within("kilograms", load.kilograms, 0..=100_000)?;
    within("cubic_metres", load.cubic_metres, 0..=1000)
}

pub(super) fn truck(state: &TruckState, level: &Level) -> Result<(), Fault> {
    motion(state.position, state.rotation, [state.velocity, state.spin], level)?;
    if let Some(trailer) = &state.trailer {
        motion(trailer.position, trailer.rotation, [trailer.velocity, trailer.spin], level)?;
        within("trailer", trailer.position.distance(state.position), 0.0..=30.0)?;
    }
    within("steering", state.steering, -1.001..=1.001)
}

fn motion(position: Vec3, rotation: Quat, speeds: [Vec3; 2], level: &Level) -> Result<(), Fault> {
    within("position", position.length(), 0.0..=2.0 * level.size)?;
    within("rotation", rotation.length(), 0.999..=1.001)?;
    within("velocity", speeds[0].length(), 0.0..=MOST_SPEED)?;
    within("spin", speeds[1].length(), 0.0..=MOST_SPEED)
}

fn town(id: &str, level: &Level) -> Result<(), Fault> {
    let unknown = || Fault::new(ID, t!("truck-fault-town", name = id));
    level.town_index(id).map(drop).ok_or_else(unknown)
}
