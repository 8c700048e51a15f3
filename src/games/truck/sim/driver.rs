//! A computer driver: keeps its lane, slows for bends, overtakes, and backs out when stuck.

use bevy::prelude::*;

use super::{Controls, Gear, Route, Truck};
use crate::base::pose::Pose;

/// From the centre line to the middle of a lane.
pub(super) const LANE: f32 = 2.4;
/// Two trucks whose middles are nearer than these, along the road and across it, are about to touch.
const LENGTH: f32 = 9.5;
const WIDTH: f32 = 3.0;
/// After this many ticks at a standstill it reverses, until the second number.
const BACKING_TICKS: std::ops::Range<u32> = 100..220;
const TICKS_UNTIL_LOST: u32 = 720;

#[derive(Clone, Copy, Debug)]
pub struct Temper {
    /// The share of the truck's top speed that it drives at.
    pub pace: f32,
    /// The sideways acceleration that it dares in a bend.
    pub cornering: f32,
}

/// A truck as other drivers see it.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    at: Vec2,
    speed: f32,
}

impl Sighting {
    pub fn of((truck, pose): (&Truck, &Pose)) -> Self {
        Self { at: pose.position.xz(), speed: truck.speed }
    }
}

#[derive(Clone, Debug)]
pub struct Driver {
    pub temper: Temper,
    /// Metres to the right of the centre line that it aims for; `None` until it has looked.
    pub lane: Option<f32>,
    stalled_ticks: u32,
    /// The metres that were left when it last made headway, and the ticks since.
    headway: (f32, u32),
}

impl Driver {
    pub fn new(temper: Temper) -> Self {
        Self { temper, lane: None, stalled_ticks: 0, headway: (f32::MAX, 0) }
    }

    /// It has long made no headway, and needs a rescue.
    pub fn is_lost(&self) -> bool {
        self.headway.1 > TICKS_UNTIL_LOST
    }

    /// Called every tick. `traffic` may hold the driver's own truck.
    pub fn drive(
        &mut self,
        truck: &Truck,
        pose: &Pose,
        route: &Route,
        traffic: &[Sighting],
    ) -> (Controls, Gear) {
        let at = pose.position.xz();
        let is_advancing = truck.handbrake || route.metres_left() < self.headway.0 - 8.0;
        self.headway = if is_advancing {
            (route.metres_left(), 0)
        } else {
            (self.headway.0, self.headway.1 + 1)
        };
        let wanted =
            self.speed_for_bends(truck, route).min(self.mind_traffic(truck, at, route, traffic));

        // Beyond the end of the route, the point to steer for must still lie ahead.
        let (here, heading) = route.at(route.along);
        let beyond =
            if route.metres_left() > 0.1 { 0.0 } else { (at - here).dot(heading).max(0.0) };
        let (ahead, heading) = route.at(route.along + beyond + 6.0 + 0.5 * truck.speed.abs());
        let toward = ahead + heading.perp() * self.lane.unwrap_or(LANE) - at;
        let angle = (pose.rotation * Vec3::Z)
            .xz()
            .normalize_or(Vec2::Y)
            .angle_to(toward.normalize_or(Vec2::Y));
        let curvature = 2.0 * angle.clamp(-1.5, 1.5).sin()
            / toward.length().clamp(1.0, 8.0 + truck.speed.abs());
        let steer = (curvature / truck.tightest_turn()).clamp(-1.0, 1.0);

        let is_stalled =
            (truck.speed < 0.6 && !truck.handbrake) || BACKING_TICKS.contains(&self.stalled_ticks);
        self.stalled_ticks =
            if is_stalled { (self.stalled_ticks + 1) % BACKING_TICKS.end } else { 0 };
        if BACKING_TICKS.contains(&self.stalled_ticks) {
            return (Controls { steer: -steer, throttle: 0.7, brake: 0.0 }, Gear::Reverse);
        }
        let surplus = truck.speed - if angle.abs() > 0.7 { wanted.min(7.0) } else { wanted };
        (
            Controls {
                steer,
                throttle: (0.4 - surplus).clamp(0.0, 1.0),
                brake: (0.5 * surplus - 0.3).clamp(0.0, 1.0),
            },
            Gear::Forward,
        )
    }

    fn speed_for_bends(&self, truck: &Truck, route: &Route) -> f32 {
        const STEP: f32 = 8.0;
        let braking = 0.6 * truck.braking();
        let mut heading = route.at(route.along - STEP / 2.0).1;
        let mut squared = (self.temper.pace * truck.kind.top_speed).powi(2);
        for step in 0..12 {
            let metres = step as f32 * STEP;
            let next = route.at(route.along + metres + STEP / 2.0).1;
            let curvature = heading.distance(next) / STEP;
            squared = squared.min(
                self.temper.cornering / curvature.max(0.001)
                    + 2.0 * braking * (metres - STEP / 2.0).max(0.0),
            );
            heading = next;
        }
        squared.sqrt()
    }

    /// Picks a lane, and returns the speed that the trucks ahead allow.
    fn mind_traffic(
        &mut self,
        truck: &Truck,
        at: Vec2,
        route: &Route,
        traffic: &[Sighting],
    ) -> f32 {
        let own_right = route.locate(at).1;
        let lane = *self.lane.get_or_insert(LANE.copysign(own_right));
        let near = traffic.iter().filter(|other| other.at != at && other.at.distance(at) < 55.0);
        let others: Vec<(f32, f32, f32)> = near
            .map(|other| {
                let (along, right) = route.locate(other.at);
                (along - route.along, right, other.speed)
            })
            .collect();
        let room = |lane: f32| {
            let in_lane = others
                .iter()
                .filter(|(gap, right, _)| (right - lane).abs() < WIDTH && *gap > -LENGTH);
            in_lane.map(|(gap, ..)| *gap).fold(f32::MAX, f32::min)
        };
        let (here, there) = (room(lane), room(-lane));
        let is_held_up = here > 0.0 && here < 16.0 + 0.6 * truck.speed && there > here + LENGTH;
        let may_pull_in = lane < 0.0 && there == f32::MAX;
        if is_held_up || may_pull_in {
            self.lane = Some(-lane);
        }
        let in_the_way =
            others.iter().filter(|(gap, right, _)| *gap > 3.0 && (right - own_right).abs() < WIDTH);
        in_the_way
            .map(|(gap, _, speed)| (speed + 0.7 * (gap - LENGTH - 1.5)).max(2.0))
            .fold(f32::MAX, f32::min)
    }
}
