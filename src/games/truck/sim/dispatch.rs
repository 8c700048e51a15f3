//! The dispatcher: stocks the depots, leads an empty truck to one, and hands out its loads.

use bevy::prelude::*;

use super::{
    Career, Catalog, Job, Level, Load, Network, Outcome, Part, Player, Refusal, Route, TruckKind,
    YARD_RADIUS, catalog::Cargo, grid,
};
use crate::base::{chance::Chance, clock::TICKS_PER_SECOND, pose::Pose, rules::Checkpoint};

pub const LONGEST_JOB_SECONDS: u32 = 1800;
pub const COUNTDOWN_SECONDS: u32 = 3;
/// A depot serves a truck that has overshot its yard a little.
pub(super) const DEPOT_REACH: f32 = YARD_RADIUS + 10.0;
const OFFERS: usize = 3;
/// Where no run has a good length, one that misses it by this much more than the best is as good.
const CLOSE_METRES: u32 = 200;
/// A run by way of a third town is at least this much longer than the direct one.
const LEAST_DETOUR: u32 = 300;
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
        let speed = kind.top_speed_with(self.upgrades.level(Part::Engine).into());
        let (least, most) = catalog.terms.job_seconds;
        let good_metres = ((least * speed) as u32, (most * speed) as u32);
        for (town, plan) in level.towns.iter().enumerate() {
            let depot = Depot { level, network, catalog, town, good_metres };
            let loads = depot.stock(kind, &mut self.chance);
            self.stock.insert(plan.id.clone(), loads);
        }
    }
}

struct Depot<'a> {
    level: &'a Level,
    network: &'a Network,
    catalog: &'a Catalog,
    town: usize,
    good_metres: (u32, u32),
}

/// A way from a depot to another town.
#[derive(Clone, Copy)]
struct Run {
    via: Option<usize>,
    to: usize,
    metres: u32,
}

impl Depot<'_> {
    /// Different goods to different towns, as far as there are any, and then one load that shows
    /// what the next larger truck would earn.
    fn stock(&self, kind: &TruckKind, chance: &mut Chance) -> Vec<Load> {
        let (runs, goods) = (self.runs(chance), self.goods(kind, chance));
        let orders = goods.iter().cycle().zip(&runs);
        let mut loads: Vec<Load> =
            orders.map(|(&cargo, &run)| self.load(cargo, run, kind, chance)).collect();
        let larger = self.catalog.for_sale().into_iter().find(|next| next.payload > kind.payload);
        if let Some((larger, &run)) = larger.zip(runs.first()) {
            let best = (self.goods(larger, chance).into_iter())
                .max_by(|a, b| a.1.pay_per_kilometre.total_cmp(&b.1.pay_per_kilometre));
            let load = best.map(|cargo| self.load(cargo, run, larger, chance));
            loads.extend(load.filter(|load| !load.fits(kind)));
        }
        loads
    }

    /// One for each offer, of a good length or as near to that as any is.
    fn runs(&self, chance: &mut Chance) -> Vec<Run> {
        let mut towns: Vec<usize> =
            (0..self.level.towns.len()).filter(|&other| other != self.town).collect();
        chance.shuffle(&mut towns);
        let all: Vec<Run> = towns.iter().map(|&to| self.best_run(to, &towns)).collect();
        let least_miss = all.iter().map(|run| self.miss(run)).min().unwrap_or(0);
        let is_map_small = least_miss > 0;
        let allowed = if is_map_small { least_miss + CLOSE_METRES } else { 0 };
        let good = all.iter().filter(|run| self.miss(run) <= allowed);
        let mut chosen: Vec<Run> = good.cycle().take(OFFERS).copied().collect();
        // There the last offer goes anywhere, or the towns in the middle would get no loads.
        if is_map_small
            && let Some((last, others)) = chosen.split_last_mut()
            && let Some(fresh) = all.iter().find(|run| others.iter().all(|it| it.to != run.to))
        {
            *last = *fresh;
        }
        chosen
    }

    /// The direct one, unless a way round by another town, with no turning back, has a better length.
    fn best_run(&self, to: usize, towns: &[usize]) -> Run {
        let network = self.network;
        let direct = Run { via: None, to, metres: network.metres(self.town, to) };
        let round = |&via: &usize| {
            let [back, on] = [self.town, to].map(|town| network.road_toward(via, town));
            let metres = network.metres(self.town, via) + network.metres(via, to);
            (back?.id != on?.id && metres > direct.metres + LEAST_DETOUR).then_some(Run {
                via: Some(via),
                to,
                metres,
            })
        };
        let runs = [direct].into_iter().chain(towns.iter().filter_map(round));
        runs.min_by_key(|run| self.miss(run)).unwrap_or(direct)
    }

    /// The metres by which it is too short or too long.
    fn miss(&self, run: &Run) -> u32 {
        run.metres.abs_diff(run.metres.clamp(self.good_metres.0, self.good_metres.1))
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
        Run { via, to, metres }: Run,
        kind: &TruckKind,
        chance: &mut Chance,
    ) -> Load {
        let terms = &self.catalog.terms;
        let fill = chance.real(0.8..1.0);
        let (kilograms, volume) = (cargo.kilograms as f32, cargo.cubic_metres as f32);
        let lots = fill * (kind.payload / kilograms).min(kind.cubic_metres as f32 / volume);
        let size = fill * (kind.payload / terms.usual_payload).powf(terms.pay_growth);
        Load {
            cargo: id.clone(),
            destination: self.level.towns[to].id.clone(),
            via: via.map(|via| self.level.towns[via].id.clone()),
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
    let route = Route::by_way_of(network, network.nodes[from].at, load.via_town(level), to);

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
    let racers = 1 + grid::line_up(world, &load, from, route);
    if let Some(job) = &mut world.resource_mut::<Career>().job {
        (job.place, job.racers) = (racers, racers);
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
