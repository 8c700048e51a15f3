//! A tick of driving: the controls act before the physics steps, and the result is felt after it.

use bevy::prelude::*;
use rapier3d::prelude::PhysicsWorld;

use super::{Gear, Truck, boost};
use crate::{
    base::{clock::TICK_SECONDS, physics::Physics},
    games::truck::sim::WATER_LEVEL,
};

/// How much faster the wheel returns to the middle than it leaves it.
const CENTRING: f32 = 1.7;
/// Decelerations, in metres a second squared.
const ENGINE_BRAKING: f32 = 0.8;
const HANDBRAKE: f32 = 16.0;
/// Deeper than this, the engine drowns.
const WADING_DEPTH: f32 = 1.3;

impl Truck {
    fn steer(&mut self) {
        let is_returning = (self.controls.steer - self.steering) * self.steering < 0.0;
        let step =
            TICK_SECONDS * self.kind.steering_rate * if is_returning { CENTRING } else { 1.0 };
        self.steering += (self.controls.steer - self.steering).clamp(-step, step);
        let most = self.tightest_turn();
        let leftward = match &self.trailer {
            Some(trailer) if self.speed < -0.2 => {
                trailer.reversing_curvature(&self.chassis, self.steering).clamp(-most, most)
            }
            _ => -self.steering * most,
        };
        let angle = (self.kind.wheelbase() * leftward).atan();
        for wheel in &mut self.chassis.wheels_mut()[..2] {
            wheel.steering = angle;
        }
    }

    /// Damage spares some of the pull, so that a battered truck still climbs a hill.
    pub(super) fn thrust(&self, speed: f32, limit: f32) -> f32 {
        boost(self.engine_level)
            * (0.6 + 0.4 * self.power_share)
            * self.kind.thrust(speed, limit, self.load)
    }

    fn work_pedals(&mut self) {
        let (way, limit) = match self.gear {
            Gear::Forward => (1.0, self.top_speed()),
            Gear::Reverse => (-1.0, self.kind.reverse_speed),
        };
        let throttle = if self.is_running() { self.controls.throttle } else { 0.0 };
        let effort = if self.is_braking() { 0.0 } else { throttle };
        self.burnt = effort * self.kind.thirst * TICK_SECONDS / 60.0;
        let thrust = way * effort * self.thrust(self.speed * way, limit);
        let slowing = if self.handbrake || (throttle == 0.0 && self.speed.abs() < 0.8) {
            HANDBRAKE
        } else {
            ENGINE_BRAKING.max(self.controls.brake * self.braking())
        };
        self.chassis.drive(thrust, slowing);
        if let Some(trailer) = &mut self.trailer {
            trailer.chassis.drive(0.0, if thrust == 0.0 { slowing } else { 0.0 });
        }
    }

    pub(super) fn sense(&mut self, physics: &PhysicsWorld) {
        let motion = self.chassis.motion_in(physics);
        self.chassis.motion = motion;
        self.speed = motion.velocity.dot(motion.rotation * Vec3::Z);
        self.is_sunk = motion.position.y < WATER_LEVEL - WADING_DEPTH;
        self.is_overturned = (motion.rotation * Vec3::Y).y < 0.4;
        self.off_road = self.chassis.share_on_turf(physics);
        // The hitch jolts both bodies equally and oppositely, so the sum leaves only collisions.
        let mut jolt = self.chassis.jolt();
        if let Some(trailer) = &mut self.trailer {
            trailer.chassis.motion = trailer.chassis.motion_in(physics);
            jolt += trailer.chassis.jolt();
        }
        self.knock = jolt / self.kind.gross_mass(self.load);
    }
}

pub fn drive(mut physics: ResMut<Physics>, mut trucks: Query<&mut Truck>) {
    for mut truck in &mut trucks {
        truck.steer();
        truck.work_pedals();
        truck.change_gear();
        let drag = truck.off_road * truck.kind.off_road_drag;
        truck.chassis.push(&mut physics, drag);
        if let Some(trailer) = &mut truck.trailer {
            trailer.chassis.push(&mut physics, 0.0);
        }
    }
}

pub fn feel(physics: Res<Physics>, mut trucks: Query<&mut Truck>) {
    for mut truck in &mut trucks {
        truck.sense(&physics);
    }
}
