//! A bot's hands and feet.

use bevy::prelude::*;

use super::{
    foresight::{Plan, Scene},
    way::Way,
};
use crate::{
    base::pose::Pose,
    games::truck::sim::{Controls, Gear, Truck},
};

/// After this many ticks of pushing against something it reverses, until the second number.
const BACKING_TICKS: std::ops::Range<u32> = 80..190;
/// Behind something that does not move, it backs off for another try this many times later.
const PATIENCE: u64 = 5;

#[derive(Clone, Copy)]
pub struct Skill {
    /// Shares of the truck's top speed, cornering and braking that it uses.
    pub pace: f32,
    pub cornering: f32,
    pub braking: f32,
    /// How far it sees other vehicles, and the speed below which it passes them.
    pub sight: f32,
    pub passes_below: f32,
    /// It aims no further to the side than this to change lanes. A slow hand overshoots with more.
    pub swerve: f32,
    pub ticks_between_looks: u64,
}

pub struct Chauffeur {
    pub skill: Skill,
    way: Option<Way>,
    plan: Plan,
    stalled_ticks: u32,
    /// To the right if positive.
    turning_round: Option<f32>,
}

impl Chauffeur {
    pub fn new(skill: Skill) -> Self {
        Self { skill, way: None, plan: default(), stalled_ticks: 0, turning_round: None }
    }

    pub fn look(&mut self, way: Way, truck: &Truck, pose: &Pose, traffic: &[(&Truck, &Pose)]) {
        let skill = self.skill;
        let in_sight = traffic
            .iter()
            .filter(|(_, other)| other.position.distance(pose.position) < skill.sight)
            .flat_map(|(truck, pose)| way.obstacles(truck, pose));
        let braking = skill.braking * truck.braking();
        let (most, cornering) =
            (skill.pace * truck.top_speed(), skill.cornering * truck.cornering());
        let scene = Scene {
            truck,
            at: way.locate(pose.position.xz(), 20.0),
            speeds: way.speeds(most, cornering, braking),
            obstacles: in_sight.filter(|other| other.at.y.abs() < 45.0).collect(),
            way: &way,
            braking,
        };
        self.plan = scene.choose(self.plan, skill.passes_below);
        let is_beside_road = scene.at.y.abs() > way.half_width + 2.0;
        let is_coming = |(other, there): &(&Truck, &Pose)| {
            let offset = pose.position - there.position;
            let closing = other.speed * offset.normalize_or_zero().dot(there.rotation * Vec3::Z);
            closing > 4.0 && offset.length() < 4.5 * closing
        };
        if is_beside_road && truck.speed < 7.0 && traffic.iter().any(is_coming) {
            self.plan.speed = 0.0;
        }
        self.way = Some(way);
    }

    pub fn drive(&mut self, truck: &Truck, pose: &Pose, tick: u64) -> (Controls, Gear) {
        let Some(way) = &self.way else { return default() };
        let at = pose.position.xz();
        let reach = 3.5 + 0.3 * truck.kind.turning_radius + 0.45 * truck.speed.abs();
        let here = way.locate(at, 30.0);
        let (ahead, heading) = way.at(here.x + reach);
        let from = here.y.clamp(-way.half_width, way.half_width);
        let line = self.plan.line.clamp(from - self.skill.swerve, from + self.skill.swerve);
        let toward = ahead + heading.perp() * line - at;
        let facing = (pose.rotation * Vec3::Z).xz().normalize_or(Vec2::Y);
        let mut angle = facing.angle_to(toward.normalize_or(Vec2::Y));
        // It turns round toward the middle of the road, where the room is, and keeps to that side.
        let middle =
            if here.y.abs() > 1.5 { facing.perp_dot(way.at(here.x).0 - at) } else { angle };
        self.turning_round = (angle.abs() > 1.7).then(|| self.turning_round.unwrap_or(middle));
        angle = angle.copysign(self.turning_round.unwrap_or(angle));
        let curvature =
            2.0 * angle.clamp(-1.5, 1.5).sin() / toward.length().clamp(1.0, 1.3 * reach);
        let steer = (curvature / truck.tightest_turn()).clamp(-1.0, 1.0);

        let is_backing = BACKING_TICKS.contains(&self.stalled_ticks);
        self.stalled_ticks = match is_backing || (truck.speed < 0.5 && !truck.handbrake) {
            true if is_backing || self.plan.speed > 1.0 || tick.is_multiple_of(PATIENCE) => {
                (self.stalled_ticks + 1) % BACKING_TICKS.end
            }
            true => self.stalled_ticks,
            false => 0,
        };
        if is_backing {
            let throttle = if truck.speed > -3.5 { 1.0 } else { 0.0 };
            return (Controls { steer: -steer, throttle, brake: 0.0 }, Gear::Reverse);
        }
        let wanted = if angle.abs() > 0.8 { self.plan.speed.min(6.0) } else { self.plan.speed };
        let surplus = truck.speed - wanted;
        let throttle = if wanted > 0.0 { (0.4 - surplus).clamp(0.0, 1.0) } else { 0.0 };
        (Controls { steer, throttle, brake: (0.7 * surplus - 0.3).clamp(0.0, 1.0) }, Gear::Forward)
    }
}
