//! A job from the starting line to the pay: the clock, the place and the arrival.

use bevy::prelude::*;

use super::{
    Career, Catalog, Ending, Job, Motorist, Network, Outcome, OwnTruck, Player, Receipt, Rival,
    Route, Truck, closures, dispatch,
};
use crate::base::{
    clock::{TICK_SECONDS, TICKS_PER_SECOND},
    physics::Physics,
    pose::Pose,
    rules::{Checkpoint, Milestone},
};

const UNLOADING_TICKS: u32 = 80;
/// A place changes hands only by this many metres, or it would flicker in a close race.
const CLEAR_LEAD: f32 = 1.5;

pub(super) fn hold_at_depots(career: Res<Career>, mut truck: Single<&mut Truck, With<Player>>) {
    truck.handbrake = career.is_held();
}

pub(super) fn keep_log(mut career: ResMut<Career>, truck: Single<&Truck, With<Player>>) {
    career.ticks += 1;
    career.metres_driven += f64::from(truck.speed.abs() * TICK_SECONDS);
}

pub(super) fn run(
    network: Res<Network>,
    mut career: ResMut<Career>,
    player: Single<(&Truck, &Pose, &mut Route), With<Player>>,
    rivals: Query<(&Rival, &Motorist)>,
    mut outcomes: MessageWriter<Outcome>,
    mut commands: Commands,
) {
    let (truck, pose, mut route) = player.into_inner();
    let Some(job) = career.job.as_mut() else { return };
    if job.countdown > 0 {
        job.countdown -= 1;
        if job.countdown.is_multiple_of(TICKS_PER_SECOND) {
            outcomes.write(Outcome::Counted { seconds_left: job.countdown / TICKS_PER_SECOND });
        }
        return;
    }
    if let Some(ticks) = job.unloading.as_mut() {
        *ticks += u32::from(truck.speed.abs() < 2.0);
    } else {
        job.ticks += 1;
        let at = pose.position.xz();
        if route.via.is_some_and(|via| network.nodes[via].at.distance(at) < dispatch::DEPOT_REACH) {
            (route.via, job.load.via) = (None, None);
        }
        let is_there = route.via.is_none() && network.yard_at(at) == Some(route.town);
        let place = |lead: f32| {
            let is_ahead = |(rival, theirs): &(&Rival, &Motorist)| {
                rival.arrived_after.is_some()
                    || (rival.is_racing
                        && !is_there
                        && theirs.metres_left() + lead < route.metres_left())
            };
            1 + rivals.iter().filter(is_ahead).count() as u32
        };
        let place = job.place.clamp(place(CLEAR_LEAD), place(-CLEAR_LEAD));
        if place < std::mem::replace(&mut job.place, place) {
            outcomes.write(Outcome::Overtook { place });
        }
        if is_there {
            job.unloading = Some(0);
            outcomes.write(Outcome::Arrived);
        }
    }
    if let Some(ending) = ending(job) {
        commands.queue(move |world: &mut World| finish(world, ending));
    }
}

/// Pays, empties the truck, and readies the roads and depots for the next job.
fn finish(world: &mut World, ending: Ending) {
    let receipt = world.resource_scope(|world, mut career: Mut<Career>| {
        career.settle(ending, world.resource()).cloned()
    });
    let Some(Receipt { pay, wins_market, .. }) = receipt else { return };
    world.resource_scope(|world, mut physics: Mut<Physics>| {
        if let Some(mut truck) = world.get_mut::<Truck>(world.resource::<OwnTruck>().0) {
            truck.set_load(&mut physics, 0);
        }
    });
    world.write_message(Outcome::Ended { pay });
    world.write_message_batch(wins_market.then_some(Outcome::MarketWon));
    closures::move_on(world);
    dispatch::restock(world);
    world.write_message(Checkpoint);
    world.write_message_batch((ending == Ending::Delivered).then_some(Milestone));
}

impl Career {
    fn settle(&mut self, ending: Ending, catalog: &Catalog) -> Option<&Receipt> {
        let (job, is_delivered) = (self.job.take()?, ending == Ending::Delivered);
        let prize = catalog.terms.prizes.get(job.place as usize - 1).filter(|_| is_delivered);
        let earned = job.load.reward as f32 * prize.unwrap_or(&0.0) * job.percent() as f32;
        let pay = (earned / 100.0).round() as u32;
        // Half is always left, to buy the fuel that spares the next rescue.
        let repaid = self.debt.min(pay / 2);
        self.debt -= repaid;
        self.money = self.money.saturating_add(pay - repaid);
        self.deliveries = self.deliveries.saturating_add(is_delivered.into());
        let wins_market = is_delivered && self.market.credit_player(pay);
        let receipt = Receipt { job, ending, pay, is_read: false, repaid, wins_market };
        Some(self.receipt.insert(receipt))
    }
}

fn ending(job: &Job) -> Option<Ending> {
    match job.unloading {
        Some(ticks) => (ticks >= UNLOADING_TICKS).then_some(Ending::Delivered),
        None if job.condition <= 0.0 => Some(Ending::Ruined),
        None => (job.ticks >= job.deadline).then_some(Ending::Late),
    }
}
