//! A job from the starting line to the pay: the clock, the place, knocks and the arrival.

use bevy::prelude::*;

use super::{Career, Catalog, Ending, Job, Network, Outcome, Player, Receipt, Rival, Route, Truck};
use crate::base::{
    clock::{TICK_SECONDS, TICKS_PER_SECOND},
    physics::Physics,
    pose::Pose,
    rules::Checkpoint,
};

const UNLOADING_TICKS: u32 = 80;
/// A place changes hands only by this many metres, or it would flicker in a close race.
const CLEAR_LEAD: f32 = 1.5;

pub(super) fn hold_at_depots(career: Res<Career>, mut truck: Single<&mut Truck, With<Player>>) {
    truck.handbrake = career.is_held();
}

pub(super) fn count_metres(mut career: ResMut<Career>, truck: Single<&Truck, With<Player>>) {
    career.metres_driven += f64::from(truck.speed.abs() * TICK_SECONDS);
}

pub(super) fn suffer_knocks(
    catalog: Res<Catalog>,
    mut career: ResMut<Career>,
    truck: Single<&Truck, With<Player>>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let excess = truck.knock.length() - catalog.terms.harmless_knock;
    if excess <= 0.0 {
        return;
    }
    let percent_lost = career.job.as_mut().filter(|job| job.unloading.is_none()).map_or(0, |job| {
        let before = job.percent();
        let damage = catalog.terms.damage.get(&catalog.fragility(&job.load.cargo)).unwrap_or(&0.0);
        job.condition = (job.condition - excess * damage).max(0.0);
        before - job.percent()
    });
    outcomes.write(Outcome::Knocked { by: truck.knock, percent_lost });
}

pub(super) fn run(
    (catalog, network): (Res<Catalog>, Res<Network>),
    (mut career, mut physics): (ResMut<Career>, ResMut<Physics>),
    player: Single<(&mut Truck, &Pose, &Route), With<Player>>,
    rivals: Query<(&Rival, &Route)>,
    mut outcomes: MessageWriter<Outcome>,
    mut checkpoints: MessageWriter<Checkpoint>,
) {
    let (mut truck, pose, route) = player.into_inner();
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
        let is_there = network.yard_at(pose.position.xz()) == Some(route.town);
        let place = |lead: f32| {
            let is_ahead = |(rival, theirs): &(&Rival, &Route)| {
                rival.arrived_after.is_some()
                    || (!is_there && theirs.metres_left() + lead < route.metres_left())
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
    let Some(ending) = ending(job) else { return };
    let prize = catalog
        .terms
        .prizes
        .get(job.place as usize - 1)
        .filter(|_| ending == Ending::Delivered)
        .unwrap_or(&0.0);
    let pay = (job.load.reward as f32 * prize * job.percent() as f32 / 100.0).round() as u32;
    career.receipt = career.job.take().map(|job| Receipt { job, ending, pay, is_read: false });
    career.money = career.money.saturating_add(pay);
    career.deliveries += u32::from(ending == Ending::Delivered);
    truck.set_load(&mut physics, 0);
    outcomes.write(Outcome::Ended { pay });
    checkpoints.write(Checkpoint);
}

fn ending(job: &Job) -> Option<Ending> {
    match job.unloading {
        Some(ticks) => (ticks >= UNLOADING_TICKS).then_some(Ending::Delivered),
        None if job.condition <= 0.0 => Some(Ending::Ruined),
        None => (job.ticks >= job.deadline).then_some(Ending::Late),
    }
}
