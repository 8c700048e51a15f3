//! The dispatcher: stocks the depots, leads an empty truck to one, and hands out its loads.

use bevy::prelude::*;

use super::{
    Career, Catalog, Job, Level, Load, Network, Outcome, Player, Refusal, Route, TruckKind,
    YARD_RADIUS, catalog::Cargo, placing::line_up, rivals,
};
use crate::base::{chance::Chance, clock::TICKS_PER_SECOND, pose::Pose, rules::Checkpoint};

pub const LONGEST_JOB_SECONDS: u32 = 1800;
pub const COUNTDOWN_SECONDS: u32 = 3;
/// A depot serves a truck that has overshot its yard a little.
const DEPOT_REACH: f32 = YARD_RADIUS + 10.0;
const OFFERS: usize = 3;
/// A town that misses a good distance by this much more than the best one does is as good.
const CLOSE_METRES: u32 = 200;
/// How far the last offer may miss a good distance.
const SHORT_RUN_METRES: u32 = 900;
/// What a job allows beyond the time that it takes at the slowest speed.
const SPARE_SECONDS: u32 = 60;

pub(super) fn longest_job_metres(catalog: &Catalog) -> u32 {
    ((LONGEST_JOB_SECONDS - SPARE_SECONDS) as f32 * catalog.terms.slowest_speed) as u32
}

/// Gives every depot fresh loads, for the truck and the roads as they now are.
pub(super) fn restock(world: &mut World) {
    world.resource_scope(|world, mut career: Mut<Career>| {
        career.restock(world.resource(), world.resource(), world.resource());
    });
}

impl Career {
    pub(super) fn restock(&mut self, level: &Level, network: &Network, catalog: &Catalog) {
        let kind = self.kind(catalog);
        for (town, plan) in level.towns.iter().enumerate() {
            let loads = Depot { level, network, catalog, town }.stock(kind, &mut self.chance);
            self.stock.insert(plan.id.clone(), loads);
        }
    }
}

struct Depot<'a> {
    level: &'a Level,
    network: &'a Network,
    catalog: &'a Catalog,
    town: usize,
}

impl Depot<'_> {
    /// Different goods to different towns, as far as there are any, and then one load that shows
    /// what the next larger truck would earn.
    fn stock(&self, kind: &TruckKind, chance: &mut Chance) -> Vec<Load> {
        let (towns, goods) = (self.destinations(chance), self.goods(kind, chance));
        let orders = goods.iter().cycle().zip(&towns);
        let mut loads: Vec<Load> =
            orders.map(|(&cargo, &town)| self.load(cargo, town, kind, chance)).collect();
        let larger = self.catalog.for_sale().into_iter().find(|next| next.payload > kind.payload);
        if let Some((larger, &town)) = larger.zip(towns.first()) {
            let best = (self.goods(larger, chance).into_iter())
                .max_by(|a, b| a.1.pay_per_kilometre.total_cmp(&b.1.pay_per_kilometre));
            let load = best.map(|cargo| self.load(cargo, town, larger, chance));
            loads.extend(load.filter(|load| !load.fits(kind)));
        }
        loads
    }

    /// One for each offer. They lie at a good distance for a job, or as near to that as any does.
    /// The last may be a shorter run, or a town in the middle of the map would get no loads.
    fn destinations(&self, chance: &mut Chance) -> Vec<usize> {
        let (least, most) = self.catalog.terms.job_metres;
        let miss = |&other: &usize| {
            let metres = self.network.metres(self.town, other);
            metres.abs_diff(metres.clamp(least, most))
        };
        let mut towns: Vec<usize> =
            (0..self.level.towns.len()).filter(|&other| other != self.town).collect();
        chance.shuffle(&mut towns);
        let best = towns.iter().map(miss).min().unwrap_or(0);
        let good = towns.iter().filter(|town| miss(town) <= best + CLOSE_METRES);
        let mut chosen: Vec<usize> = good.cycle().take(OFFERS - 1).copied().collect();
        // On a map that is too small for good jobs, any town will do.
        towns.retain(|town| miss(town) <= SHORT_RUN_METRES || best > SHORT_RUN_METRES);
        let fresh = towns.iter().find(|town| !chosen.contains(town));
        chosen.extend(fresh.or(towns.first()));
        chosen
    }

    fn goods(&self, kind: &TruckKind, chance: &mut Chance) -> Vec<(&String, &Cargo)> {
        let ids = self.level.towns[self.town].goods.iter();
        let mut goods: Vec<_> =
            ids.filter_map(|id| self.catalog.cargoes.get_key_value(id)).collect();
        let suits = |(_, cargo): &(&String, &Cargo)| cargo.least_payload <= kind.payload;
        if goods.iter().any(suits) {
            goods.retain(suits);
        }
        chance.shuffle(&mut goods);
        goods
    }

    /// Nearly fills the truck, by weight or by volume.
    fn load(
        &self,
        (id, cargo): (&String, &Cargo),
        destination: usize,
        kind: &TruckKind,
        chance: &mut Chance,
    ) -> Load {
        let terms = &self.catalog.terms;
        let (metres, fill) = (self.network.metres(self.town, destination), chance.real(0.8..1.0));
        let (kilograms, volume) = (cargo.kilograms as f32, cargo.cubic_metres as f32);
        let lots = fill * (kind.payload / kilograms).min(kind.cubic_metres as f32 / volume);
        let size = fill * (kind.payload / terms.usual_payload).powf(terms.pay_growth);
        Load {
            cargo: id.clone(),
            destination: self.level.towns[destination].id.clone(),
            metres,
            reward: (cargo.pay_per_kilometre * size * metres as f32 / 10_000.0).ceil() as u32 * 10,
            kilograms: ((kilograms * lots / 100.0).ceil() as u32 * 100).min(kind.payload as u32),
            cubic_metres: ((volume * lots).ceil() as u32).min(kind.cubic_metres),
        }
    }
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
    if !career.can_carry(&load, catalog) {
        return Err(Refusal::TooLarge);
    }
    let seconds = SPARE_SECONDS + (load.metres as f32 / catalog.terms.slowest_speed) as u32;
    let route = Route::new(network, network.nodes[from].at, to);

    let mut career = world.resource_mut::<Career>();
    career.job = Some(Job {
        load: load.clone(),
        condition: 1.0,
        countdown: COUNTDOWN_SECONDS * TICKS_PER_SECOND,
        ticks: 0,
        deadline: seconds.min(LONGEST_JOB_SECONDS) * TICKS_PER_SECOND,
        place: 1,
        racers: 1,
        unloading: None,
    });
    career.depot = None;
    line_up(world, route);
    let racers = 1 + rivals::recruit(world, &load, to);
    if let Some(job) = &mut world.resource_mut::<Career>().job {
        job.racers = racers;
    }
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
