//! A computer driver at the wheel of a body: it looks, decides, steers, and backs out when stuck.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Motorist, THINKING_TICKS,
    junction::{self, Claim},
    passing::Scene,
    sight::{self, Sighting},
};
use crate::{
    base::{clock::Clock, pose::Pose},
    games::truck::sim::{Controls, Gear, Network, Side, Truck, Turn},
};

/// At a standstill for this many ticks it reverses, until the second number.
const BACKING_TICKS: std::ops::Range<u32> = 90..210;
/// It signals a turn from this many metres before the edge of the junction.
const SIGNALLING: f32 = 45.0;
/// Within this of a line at which it must wait, it keeps its place in the queue.
const QUEUE_METRES: f32 = 35.0;

/// What the driver last decided.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Mind {
    /// Metres to the right of the centre line.
    pub lane: f32,
    pub speed: f32,
    pub claim: Option<Claim>,
    /// It waits at a line, or in a queue.
    pub is_giving_way: bool,
    pub is_boxed_in: bool,
    pub stalled_ticks: u32,
}

pub(super) fn drive(
    (network, clock): (Res<Network>, Res<Clock>),
    mut vehicles: Query<(&mut Truck, &Pose, Option<&mut Motorist>)>,
) {
    // All decide on the same picture, so their order does not matter.
    let all = sight::survey(vehicles.iter());
    for (mut truck, pose, motorist) in &mut vehicles {
        let Some(mut motorist) = motorist else { continue };
        motorist.right = motorist.course.track(pose.position.xz());
        motorist.speed = truck.speed;
        motorist.note_headway();
        let Some(own) = all.iter().find(|seen| seen.id == motorist.id) else { continue };
        if motorist.is_due(clock.tick, THINKING_TICKS) {
            motorist.think(&truck, own, &all, &network, clock.tick);
            truck.signal = motorist.signal();
        }
        (truck.controls, truck.gear) = motorist.work_controls(&truck, own);
    }
}

impl Motorist {
    /// Nothing but its turn keeps it from driving on.
    pub(super) fn is_ready(&self) -> bool {
        let mind = &self.mind;
        mind.is_giving_way || mind.speed > 1.0 && mind.stalled_ticks < BACKING_TICKS.start / 2
    }

    fn think(&mut self, truck: &Truck, own: &Sighting, all: &[Sighting], map: &Network, tick: u64) {
        let (free_speed, braking) = (self.free_speed(&truck.kind), self.braking(&truck.kind));
        let mut obstacles = sight::obstacles(self, own, all);
        let is_queueing = obstacles.iter().any(|other| other.leads_queue(self.right));
        let line = junction::give_way(self, own, all, is_queueing, tick);
        self.mind.is_giving_way =
            line.is_some_and(|metres| metres < QUEUE_METRES) || is_queueing && own.speed < 3.0;
        let mut standing = Vec::new();
        if self.picks_its_way(all) {
            let is_near = |it: &&Sighting| it.id != own.id && it.at.distance(own.at) < sight::RANGE;
            standing.extend(all.iter().filter(is_near).filter(|it| it.is_standing()));
            // At speed it changes lanes more slowly than it imagines, so it still heeds a queue.
            let is_fast = own.speed > 5.0;
            obstacles.retain(|it| !it.is_standing || is_fast && it.is_patient && it.is_alike);
        }
        let scene = Scene {
            motorist: self,
            own,
            all,
            obstacles,
            half_width: map.roads[self.course.leg().road].half_width(),
            free_speed,
            braking,
        };
        let detour = scene.detour(scene.choose_lane(), &standing, truck.kind.turning_radius);
        let (lane, (allowed, is_boxed_in)) = (detour.lane, scene.follow(detour.lane));
        let allowed = allowed.min(detour.speed).min(scene.merging_speed());
        let is_boxed_in = is_boxed_in || detour.is_boxed_in;
        if BACKING_TICKS.contains(&self.mind.stalled_ticks) && !scene.has_room_behind() {
            self.mind.stalled_ticks = 0;
        }
        let to_line = line.map_or(f32::MAX, |metres| super::stopping_speed(metres, braking));
        self.mind.speed = free_speed.min(allowed).min(to_line);
        (self.mind.lane, self.mind.is_boxed_in) = (lane, is_boxed_in && !self.is_parked());
    }

    fn signal(&self) -> Option<Side> {
        let join = self.course.next_join().filter(|it| it.edge() - self.course.along < SIGNALLING);
        let shift = self.mind.lane - self.right;
        match join.map(|join| join.turn) {
            _ if self.is_parked() => None,
            Some(Turn::Left) if self.parks.is_none() => Some(Side::Left),
            Some(Turn::Right) if self.parks.is_none() => Some(Side::Right),
            _ if shift < -1.3 => Some(Side::Left),
            _ => (shift > 1.3).then_some(Side::Right),
        }
    }

    fn work_controls(&mut self, truck: &Truck, own: &Sighting) -> (Controls, Gear) {
        let (mind, speed) = (&mut self.mind, truck.speed);
        let (curvature, angle) = own.pursue(&self.course, self.course.along, mind.lane);
        let steer = (curvature / truck.tightest_turn()).clamp(-1.0, 1.0);

        let is_stalled = speed < 0.4 && (mind.speed > 1.0 || mind.is_boxed_in)
            || BACKING_TICKS.contains(&mind.stalled_ticks);
        mind.stalled_ticks =
            if is_stalled { (mind.stalled_ticks + 1) % BACKING_TICKS.end } else { 0 };
        if BACKING_TICKS.contains(&mind.stalled_ticks) {
            let throttle = (3.0 + speed).clamp(0.0, 0.8);
            return (Controls { steer: -steer, throttle, brake: 0.0 }, Gear::Reverse);
        }
        if mind.speed < 0.3 {
            return (Controls { steer, throttle: 0.0, brake: 1.0 }, Gear::Forward);
        }
        let surplus = speed - if angle.abs() > 0.7 { mind.speed.min(6.0) } else { mind.speed };
        let (throttle, brake) = (0.4 - surplus, 0.6 * surplus - 0.25);
        let controls =
            Controls { steer, throttle: throttle.clamp(0.0, 1.0), brake: brake.clamp(0.0, 1.0) };
        (controls, Gear::Forward)
    }
}
