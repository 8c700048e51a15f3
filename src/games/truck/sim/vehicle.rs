//! A truck: a Rapier body on sprung ray-cast wheels, and how its controls move it.

use bevy::prelude::*;
use rapier3d::{
    control::{DynamicRayCastVehicleController, Wheel, WheelTuning},
    prelude::{
        Collider, ColliderBuilder, MassProperties, PhysicsWorld, QueryFilter, RigidBodyBuilder,
    },
};
use serde::{Deserialize, Serialize};

use super::{WATER_LEVEL, catalog::TruckKind, ground::Surface};
use crate::base::{
    clock::TICK_SECONDS,
    physics::{Body, Physics},
    pose::Pose,
};

const SPRING_LENGTH: f32 = 0.5;
/// How far an empty truck sinks on its springs.
const SAG: f32 = 0.15;
const GROUND_CLEARANCE: f32 = 0.6;
const TYRE_GRIP: f32 = 2.2;
/// Full locks a second: toward a lock, and back to the middle.
const STEERING_RATES: (f32, f32) = (3.2, 5.5);
/// Decelerations, in metres a second squared.
const HARDEST_BRAKING: f32 = 10.0;
const ENGINE_BRAKING: f32 = 0.8;
pub(super) const HANDBRAKE: f32 = 16.0;
/// Deeper than this, the engine drowns.
const WADING_DEPTH: f32 = 1.3;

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
}

#[derive(Component)]
pub struct Truck {
    pub kind: TruckKind,
    pub controls: Controls,
    pub gear: Gear,
    /// Holds it whatever the controls say, as on the starting line.
    pub handbrake: bool,
    /// Where the wheel stands, which trails [`Controls::steer`].
    pub steering: f32,
    /// In metres a second; negative when rolling backward.
    pub speed: f32,
    /// The share of its wheels that are on turf.
    pub off_road: f32,
    /// The change of velocity that collisions made in the last tick.
    pub knock: Vec3,
    pub is_sunk: bool,
    pub is_overturned: bool,
    load: f32,
    unhindered_velocity: Vec3,
    controller: DynamicRayCastVehicleController,
}

/// Turns a model's front toward a heading on the map.
pub fn facing(heading: Vec2) -> Quat {
    Quat::from_rotation_y(heading.x.atan2(heading.y))
}

impl Truck {
    pub(super) fn assemble(
        physics: &mut Physics,
        kind: &TruckKind,
        state: &TruckState,
        load_kilograms: u32,
    ) -> (Self, Body, Pose) {
        let half = kind.size / 2.0;
        let hull = ColliderBuilder::cuboid(half.x, half.y, half.z)
            .translation(Vec3::Y * (GROUND_CLEARANCE + half.y));
        let (body, _) = physics.insert(
            RigidBodyBuilder::dynamic().can_sleep(false).angular_damping(0.5),
            hull.density(0.0).friction(0.15),
        );
        let mut controller = DynamicRayCastVehicleController::new(body);
        controller.index_forward_axis = 2;
        let tuning = WheelTuning {
            max_suspension_travel: SPRING_LENGTH,
            friction_slip: TYRE_GRIP,
            max_suspension_force: f32::MAX,
            ..default()
        };
        for axle in &kind.axles {
            for side in [-0.5, 0.5] {
                let mount =
                    Vec3::new(side * kind.track, kind.wheel_radius + SPRING_LENGTH - SAG, *axle);
                controller.add_wheel(
                    mount,
                    Vec3::NEG_Y,
                    Vec3::NEG_X,
                    SPRING_LENGTH,
                    kind.wheel_radius,
                    &tuning,
                );
            }
        }
        let mut truck = Self {
            kind: kind.clone(),
            controls: default(),
            gear: default(),
            handbrake: false,
            steering: 0.0,
            speed: 0.0,
            off_road: 0.0,
            knock: Vec3::ZERO,
            is_sunk: false,
            is_overturned: false,
            load: 0.0,
            unhindered_velocity: Vec3::ZERO,
            controller,
        };
        truck.set_load(physics, load_kilograms);
        let pose = truck.set_state(physics, state);
        (truck, Body(body), pose)
    }

    pub fn wheels(&self) -> &[Wheel] {
        self.controller.wheels()
    }

    /// One over the radius that full lock gives. At speed the wheels turn less, so it cannot spin.
    pub fn tightest_turn(&self) -> f32 {
        let cornering = self.kind.cornering * (1.0 - 0.15 * self.load / self.kind.payload);
        (cornering / self.speed.powi(2).max(1.0)).min(1.0 / self.kind.turning_radius)
    }

    /// Only a rescue gets it going again.
    pub fn is_stranded(&self) -> bool {
        self.is_sunk || self.is_overturned
    }

    /// The deceleration that full braking gives.
    pub fn braking(&self) -> f32 {
        (self.kind.brakes / self.mass()).min(HARDEST_BRAKING)
    }

    pub(super) fn state(&self, physics: &Physics) -> TruckState {
        let body = &physics.bodies[self.controller.chassis];
        TruckState {
            position: body.translation(),
            rotation: *body.rotation(),
            velocity: body.linvel(),
            spin: body.angvel(),
            steering: self.steering,
            gear: self.gear,
            handbrake: self.handbrake,
        }
    }

    /// Jumps there, and returns the pose to jump to.
    pub(super) fn set_state(&mut self, physics: &mut Physics, state: &TruckState) -> Pose {
        let body = &mut physics.bodies[self.controller.chassis];
        body.set_position(rapier3d::math::Pose::from_parts(state.position, state.rotation), true);
        body.set_linvel(state.velocity, true);
        body.set_angvel(state.spin, true);
        (self.steering, self.gear, self.handbrake) = (state.steering, state.gear, state.handbrake);
        // A step of no time finds the ground under each wheel, so that they can be drawn at once.
        self.roll(physics, 0.0);
        self.sense(physics);
        Pose::new(state.position, state.rotation)
    }

    /// A load lies high, and the springs stiffen by less than it weighs: so the truck leans more.
    pub(super) fn set_load(&mut self, physics: &mut PhysicsWorld, kilograms: u32) {
        self.load = kilograms as f32;
        let (mass, squares) = (self.mass(), self.kind.size * self.kind.size);
        let middle = self.kind.axles.iter().sum::<f32>() / self.kind.axles.len() as f32;
        let inertia = (Vec3::splat(squares.element_sum()) - squares) * mass / 12.0;
        let body = &mut physics.bodies[self.controller.chassis];
        body.set_additional_mass_properties(
            MassProperties::new(Vec3::new(0.0, self.centre_height(), middle), mass, inertia),
            true,
        );
        body.recompute_mass_properties_from_colliders(&physics.colliders);
        // Rapier multiplies these by the body's mass.
        let softening = (self.kind.mass / mass).sqrt();
        for wheel in self.controller.wheels_mut() {
            wheel.suspension_stiffness = self.kind.springs * softening;
            (wheel.damping_compression, wheel.damping_relaxation) =
                (self.kind.dampers, self.kind.dampers);
        }
    }

    fn mass(&self) -> f32 {
        self.kind.mass + self.load
    }

    fn centre_height(&self) -> f32 {
        0.9 + 0.4 * self.load / self.kind.payload
    }

    fn engine_force(&self) -> f32 {
        let (way, limit) = match self.gear {
            Gear::Forward => (1.0, self.kind.top_speed),
            Gear::Reverse => (-1.0, self.kind.reverse_speed),
        };
        let speed = (self.speed * way).max(0.1);
        let governor = ((limit - speed) / 1.5).clamp(0.0, 1.0);
        way * self.controls.throttle * governor * self.kind.pull.min(self.kind.power / speed)
    }

    fn work_controls(&mut self) {
        let is_returning = (self.controls.steer - self.steering) * self.steering < 0.0;
        let step = TICK_SECONDS * if is_returning { STEERING_RATES.1 } else { STEERING_RATES.0 };
        self.steering += (self.controls.steer - self.steering).clamp(-step, step);
        let axles = &self.kind.axles;
        let wheelbase = axles[0] - axles[1..].iter().sum::<f32>() / (axles.len() - 1) as f32;
        let angle = -self.steering * (wheelbase * self.tightest_turn()).atan();

        let is_pulling = !self.handbrake && !self.is_sunk && self.controls.brake == 0.0;
        let engine = if is_pulling { self.engine_force() } else { 0.0 };
        let is_parked = self.controls.throttle == 0.0 && self.speed.abs() < 0.8;
        let slowing = if self.handbrake || is_parked {
            HANDBRAKE
        } else {
            ENGINE_BRAKING.max(self.controls.brake * self.braking())
        };
        let (count, mass) = (self.wheels().len() as f32, self.mass());
        for (index, wheel) in self.controller.wheels_mut().iter_mut().enumerate() {
            wheel.steering = if index < 2 { angle } else { 0.0 };
            wheel.engine_force = engine / count;
            wheel.brake = slowing * mass * TICK_SECONDS / count;
        }
    }

    fn roll(&mut self, physics: &mut PhysicsWorld, seconds: f32) {
        let carries = |_, collider: &Collider| Surface::of(collider).is_some();
        let filter = QueryFilter::default().predicate(&carries);
        let dispatcher = physics.narrow_phase.query_dispatcher();
        self.controller.update_vehicle(
            seconds,
            physics.broad_phase.as_query_pipeline_mut(
                dispatcher,
                &mut physics.bodies,
                &mut physics.colliders,
                filter,
            ),
        );
    }

    fn drag_and_lean(&mut self, physics: &mut PhysicsWorld) {
        let body = &mut physics.bodies[self.controller.chassis];
        let water = if body.translation().y < WATER_LEVEL - 0.4 { 1.5 * self.mass() } else { 0.0 };
        body.apply_impulse(
            -body.linvel() * (self.off_road * self.kind.off_road_drag + water) * TICK_SECONDS,
            true,
        );
        // Rapier applies the tyres' side forces almost at the centre of mass, where they would not lean it.
        let sideways: Vec3 =
            self.wheels().iter().map(|wheel| wheel.axle() * wheel.side_impulse).sum();
        body.apply_torque_impulse(
            (*body.rotation() * Vec3::NEG_Y * 0.42 * self.centre_height()).cross(sideways),
            true,
        );
        self.unhindered_velocity = body.linvel() + physics.gravity * TICK_SECONDS;
    }

    fn sense(&mut self, physics: &PhysicsWorld) {
        let body = &physics.bodies[self.controller.chassis];
        self.speed = body.linvel().dot(*body.rotation() * Vec3::Z);
        self.is_sunk = body.translation().y < WATER_LEVEL - WADING_DEPTH;
        self.is_overturned = (*body.rotation() * Vec3::Y).y < 0.4;
        let surface = |wheel: &Wheel| {
            Surface::of(physics.colliders.get(wheel.raycast_info().ground_object?)?)
        };
        self.off_road =
            self.wheels().iter().filter(|wheel| surface(wheel) == Some(Surface::Turf)).count()
                as f32
                / self.wheels().len() as f32;
    }
}

pub(super) fn drive(mut physics: ResMut<Physics>, mut trucks: Query<&mut Truck>) {
    for mut truck in &mut trucks {
        truck.work_controls();
        truck.roll(&mut physics, TICK_SECONDS);
        truck.drag_and_lean(&mut physics);
    }
}

pub(super) fn feel(physics: Res<Physics>, mut trucks: Query<(&mut Truck, &Body)>) {
    for (mut truck, body) in &mut trucks {
        truck.knock = physics.bodies[body.0].linvel() - truck.unhindered_velocity;
        truck.sense(&physics);
    }
}
