//! A vehicle: its state, and what it is capable of.

mod chassis;
mod driving;
mod gearbox;
mod kind;
mod trailer;

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};
use rapier3d::{control::Wheel, prelude::PhysicsWorld};
use serde::{Deserialize, Serialize};

pub(super) use self::driving::{drive, feel};
pub use self::kind::TruckKind;
use self::{
    chassis::{Chassis, Motion},
    trailer::Trailer,
};
use crate::base::{
    physics::{Body, Physics},
    pose::Pose,
};

#[derive(Component)]
pub struct Player;

/// The [`Player`]'s entity, for commands and bots, which would otherwise build a query every tick.
#[derive(Resource)]
pub struct OwnTruck(pub Entity);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// From -1, full left, to 1, full right.
    pub steer: f32,
    /// From 0 to 1, as is the brake.
    pub throttle: f32,
    pub brake: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gear {
    #[default]
    Forward,
    Reverse,
}

/// What a save keeps of a truck.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TruckState {
    pub position: Vec3,
    pub rotation: Quat,
    pub velocity: Vec3,
    pub spin: Vec3,
    pub steering: f32,
    pub gear: Gear,
    pub handbrake: bool,
    /// `None` puts any trailer in line.
    #[serde(default)]
    pub trailer: Option<Motion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

#[derive(Component)]
#[component(on_remove = remove_trailer)]
pub struct Truck {
    pub kind: TruckKind,
    pub controls: Controls,
    pub gear: Gear,
    /// Holds it whatever the controls say, as on the starting line.
    pub handbrake: bool,
    /// The indicator that is blinking.
    pub signal: Option<Side>,
    /// What damage leaves of the engine: 1 when whole, and 0 when it does not run.
    pub power_share: f32,
    /// How many upgrades each has had.
    pub engine_level: u32,
    pub brakes_level: u32,
    /// Where the wheel stands, which trails [`Controls::steer`].
    pub steering: f32,
    /// In metres a second; negative when rolling backward.
    pub speed: f32,
    /// From 0 at idle to 1 at the red line.
    pub revs: f32,
    /// The gear that it is in, from 1.
    pub ratio: u32,
    /// The litres that it burnt in the last tick.
    pub burnt: f32,
    /// The share of its wheels that are on turf.
    pub off_road: f32,
    /// The change of velocity that collisions made in the last tick.
    pub knock: Vec3,
    pub is_sunk: bool,
    pub is_overturned: bool,
    load: f32,
    chassis: Chassis,
    trailer: Option<Trailer>,
}

fn remove_trailer(mut world: DeferredWorld, context: HookContext) {
    let trailer = world.get::<Truck>(context.entity).and_then(|truck| truck.trailer.as_ref());
    if let Some(handle) = trailer.map(|trailer| trailer.chassis.handle())
        && let Some(mut physics) = world.get_resource_mut::<Physics>()
    {
        physics.remove_body(handle);
    }
}

/// Turns a model's front toward a heading on the map.
pub fn facing(heading: Vec2) -> Quat {
    Quat::from_rotation_y(heading.x.atan2(heading.y))
}

/// The height of the centre of mass, and the springs for each kilogram. A load lies high, and the
/// springs stiffen by less than it weighs: so the truck leans more.
fn stance(kind: &TruckKind, load: f32) -> (f32, f32) {
    let fullness = kind.fullness(load);
    (kind.track * (0.39 + 0.13 * fullness), kind.springs / (1.0 + 0.45 * fullness))
}

/// What a part's upgrades multiply it by.
fn boost(level: u32) -> f32 {
    1.0 + 0.12 * level as f32
}

impl Truck {
    pub fn assemble(
        physics: &mut Physics,
        kind: &TruckKind,
        state: &TruckState,
        load_kilograms: u32,
    ) -> (Self, Body, Pose) {
        let chassis = Chassis::new(physics, kind, kind.size, kind.clearance, &kind.axles);
        let body = Body(chassis.handle());
        let mut truck = Self {
            kind: kind.clone(),
            controls: default(),
            gear: default(),
            handbrake: false,
            signal: None,
            power_share: 1.0,
            engine_level: 0,
            brakes_level: 0,
            steering: 0.0,
            speed: 0.0,
            revs: 0.0,
            ratio: 1,
            burnt: 0.0,
            off_road: 0.0,
            knock: Vec3::ZERO,
            is_sunk: false,
            is_overturned: false,
            load: 0.0,
            trailer: Trailer::hitch(physics, kind, &chassis),
            chassis,
        };
        truck.set_load(physics, load_kilograms);
        let pose = truck.set_state(physics, state);
        (truck, body, pose)
    }

    /// Without those of a trailer.
    pub fn wheels(&self) -> &[Wheel] {
        self.chassis.wheels()
    }

    pub fn trailer_wheels(&self) -> &[Wheel] {
        self.trailer.as_ref().map_or(&[], |trailer| trailer.chassis.wheels())
    }

    pub fn trailer_pose(&self) -> Option<(Vec3, Quat)> {
        let motion = self.trailer.as_ref()?.chassis.motion;
        Some((motion.position, motion.rotation))
    }

    /// Where the trailer stands in the tractor's frame.
    pub fn trailer_place(&self) -> Option<Transform> {
        let ((position, rotation), own) = (self.trailer_pose()?, self.chassis.motion);
        let back = own.rotation.inverse();
        let place = Transform::from_translation(back * (position - own.position));
        Some(place.with_rotation(back * rotation))
    }

    /// With its upgrades and its damage.
    pub fn top_speed(&self) -> f32 {
        self.kind.top_speed_with(self.engine_level) * (0.3 + 0.7 * self.power_share)
    }

    /// The sideways acceleration that full lock gives at speed.
    pub fn cornering(&self) -> f32 {
        self.kind.cornering_with(self.load)
    }

    /// One over the radius that full lock gives. At speed the wheels turn less, so it cannot spin.
    pub fn tightest_turn(&self) -> f32 {
        (self.cornering() / self.speed.powi(2).max(1.0)).min(1.0 / self.kind.turning_radius)
    }

    /// At full throttle on a level road.
    pub fn acceleration(&self, speed: f32) -> f32 {
        self.thrust(speed, self.top_speed()) / self.kind.gross_mass(self.load)
    }

    /// The deceleration that full braking gives.
    pub fn braking(&self) -> f32 {
        self.kind.braking(self.load) * boost(self.brakes_level)
    }

    /// Only a rescue gets it going again.
    pub fn is_stranded(&self) -> bool {
        self.is_sunk || self.is_overturned
    }

    pub fn is_running(&self) -> bool {
        self.power_share > 0.0 && !self.is_sunk
    }

    pub fn is_braking(&self) -> bool {
        self.controls.brake > 0.0 || self.handbrake
    }

    pub fn state(&self, physics: &Physics) -> TruckState {
        let Motion { position, rotation, velocity, spin } = self.chassis.motion_in(physics);
        TruckState {
            position,
            rotation,
            velocity,
            spin,
            steering: self.steering,
            gear: self.gear,
            handbrake: self.handbrake,
            trailer: self.trailer.as_ref().map(|trailer| trailer.chassis.motion_in(physics)),
        }
    }

    /// Jumps there, and returns the pose to jump to.
    pub fn set_state(&mut self, physics: &mut Physics, state: &TruckState) -> Pose {
        let TruckState { position, rotation, velocity, spin, .. } = *state;
        let motion = Motion { position, rotation, velocity, spin };
        self.chassis.jump(physics, motion);
        if let Some(trailer) = &mut self.trailer {
            let motion = state.trailer.unwrap_or_else(|| trailer.behind(physics, motion));
            trailer.chassis.jump(physics, motion);
        }
        (self.steering, self.gear, self.handbrake) = (state.steering, state.gear, state.handbrake);
        self.sense(physics);
        Pose::new(position, rotation)
    }

    pub fn set_load(&mut self, physics: &mut PhysicsWorld, kilograms: u32) {
        self.load = kilograms as f32;
        let kind = &self.kind;
        let aboard = if self.trailer.is_some() { 0.0 } else { self.load };
        let (height, springs) = stance(kind, aboard);
        let centre = Vec3::new(0.0, height, kind::middle(&kind.axles));
        self.chassis.weigh(physics, kind.mass + aboard, centre, springs, kind.dampers);
        if let Some(trailer) = &mut self.trailer {
            trailer.weigh(physics, kind, self.load, &mut self.chassis);
        }
    }
}
