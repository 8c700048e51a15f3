//! One Rapier body on sprung ray-cast wheels: a whole vehicle, a tractor or its trailer.

use bevy::prelude::*;
use rapier3d::{
    control::{DynamicRayCastVehicleController, Wheel, WheelTuning},
    prelude::{
        Collider, ColliderBuilder, MassProperties, PhysicsWorld, QueryFilter, RigidBody,
        RigidBodyBuilder, RigidBodyHandle,
    },
};
use serde::{Deserialize, Serialize};

use super::TruckKind;
use crate::{
    base::clock::TICK_SECONDS,
    games::truck::sim::{WATER_LEVEL, ground::Surface},
};

const SPRING_LENGTH: f32 = 0.5;
/// About how far an empty vehicle sinks on its springs.
const SAG: f32 = 0.15;
const TYRE_GRIP: f32 = 2.2;
/// Presses lifted wheels back down, or a swerve under braking would roll a laden truck. In metres a
/// second squared.
const RIGHTING: f32 = 5.0;

/// Where a body is and how it moves.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Motion {
    pub position: Vec3,
    pub rotation: Quat,
    pub velocity: Vec3,
    pub spin: Vec3,
}

pub(super) struct Chassis {
    controller: DynamicRayCastVehicleController,
    size: Vec3,
    centre_height: f32,
    pub mass: f32,
    /// As of the last step.
    pub motion: Motion,
    /// The velocity that the coming step gives it unless something is in the way.
    unhindered_velocity: Vec3,
}

impl Chassis {
    pub fn new(
        physics: &mut PhysicsWorld,
        kind: &TruckKind,
        size: Vec3,
        clearance: f32,
        axles: &[f32],
    ) -> Self {
        let half = size / 2.0;
        let hull = ColliderBuilder::cuboid(half.x, half.y, half.z)
            .translation(Vec3::Y * (clearance + half.y));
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
        let height = kind.wheel_radius + SPRING_LENGTH - SAG;
        for axle in axles {
            for side in [-0.5, 0.5] {
                controller.add_wheel(
                    Vec3::new(side * kind.track, height, *axle),
                    Vec3::NEG_Y,
                    Vec3::NEG_X,
                    SPRING_LENGTH,
                    kind.wheel_radius,
                    &tuning,
                );
            }
        }
        Self {
            controller,
            size,
            centre_height: 0.0,
            mass: 0.0,
            motion: default(),
            unhindered_velocity: Vec3::ZERO,
        }
    }

    pub fn handle(&self) -> RigidBodyHandle {
        self.controller.chassis
    }

    pub fn wheels(&self) -> &[Wheel] {
        self.controller.wheels()
    }

    pub fn wheels_mut(&mut self) -> &mut [Wheel] {
        self.controller.wheels_mut()
    }

    fn body<'a>(&self, physics: &'a mut PhysicsWorld) -> &'a mut RigidBody {
        &mut physics.bodies[self.handle()]
    }

    pub fn motion_in(&self, physics: &PhysicsWorld) -> Motion {
        let body = &physics.bodies[self.handle()];
        Motion {
            position: body.translation(),
            rotation: *body.rotation(),
            velocity: body.linvel(),
            spin: body.angvel(),
        }
    }

    pub fn jump(&mut self, physics: &mut PhysicsWorld, to: Motion) {
        let body = self.body(physics);
        body.set_position(rapier3d::math::Pose::from_parts(to.position, to.rotation), true);
        body.set_linvel(to.velocity, true);
        body.set_angvel(to.spin, true);
        // A step of no time finds the ground under each wheel, so that they can be drawn at once.
        self.roll(physics, 0.0);
        self.unhindered_velocity = to.velocity;
    }

    /// Rapier multiplies `springs` and `dampers` by the mass.
    pub fn weigh(
        &mut self,
        physics: &mut PhysicsWorld,
        mass: f32,
        centre: Vec3,
        springs: f32,
        dampers: f32,
    ) {
        (self.mass, self.centre_height) = (mass, centre.y);
        let squares = self.size * self.size;
        let inertia = (Vec3::splat(squares.element_sum()) - squares) * mass / 12.0;
        let body = &mut physics.bodies[self.controller.chassis];
        body.set_additional_mass_properties(MassProperties::new(centre, mass, inertia), true);
        body.recompute_mass_properties_from_colliders(&physics.colliders);
        for wheel in self.wheels_mut() {
            wheel.suspension_stiffness = springs;
            (wheel.damping_compression, wheel.damping_relaxation) = (dampers, dampers);
        }
    }

    /// Shares a force between the wheels, or with no force a deceleration.
    pub fn drive(&mut self, thrust: f32, slowing: f32) {
        let (count, mass) = (self.wheels().len() as f32, self.mass);
        for wheel in self.wheels_mut() {
            wheel.engine_force = thrust / count;
            wheel.brake = slowing * mass * TICK_SECONDS / count;
        }
    }

    /// Applies a tick of its wheels' forces, and of `drag` newtons for each metre a second.
    pub fn push(&mut self, physics: &mut PhysicsWorld, drag: f32) {
        self.roll(physics, TICK_SECONDS);
        let gravity = physics.gravity;
        let body = self.body(physics);
        let water = if body.translation().y < WATER_LEVEL - 0.4 { 1.5 * self.mass } else { 0.0 };
        body.apply_impulse(-body.linvel() * (drag + water) * TICK_SECONDS, true);
        // Rapier applies the tyres' side forces almost at the centre of mass, where they would not lean it.
        let sideways: Vec3 =
            self.wheels().iter().map(|wheel| wheel.axle() * wheel.side_impulse).sum();
        body.apply_torque_impulse(
            (*body.rotation() * Vec3::NEG_Y * 0.42 * self.centre_height).cross(sideways),
            true,
        );
        let righting = self.lifted_side() * RIGHTING * self.mass * self.size.x;
        body.apply_torque_impulse(*body.rotation() * Vec3::NEG_Z * righting * TICK_SECONDS, true);
        self.unhindered_velocity = body.linvel() + gravity * TICK_SECONDS;
    }

    /// 1 or -1 along X while it runs on the wheels of the other side alone, and otherwise 0.
    fn lifted_side(&self) -> f32 {
        let is_lifted = |side: usize| {
            !self.wheels().iter().skip(side).step_by(2).any(|it| it.raycast_info().is_in_contact)
        };
        f32::from(is_lifted(1)) - f32::from(is_lifted(0))
    }

    /// The impulse that contacts and the hitch gave it in the last step.
    pub fn jolt(&self) -> Vec3 {
        (self.motion.velocity - self.unhindered_velocity) * self.mass
    }

    pub fn share_on_turf(&self, physics: &PhysicsWorld) -> f32 {
        let surface = |wheel: &Wheel| {
            Surface::of(physics.colliders.get(wheel.raycast_info().ground_object?)?)
        };
        let on_turf = self.wheels().iter().filter(|wheel| surface(wheel) == Some(Surface::Turf));
        on_turf.count() as f32 / self.wheels().len() as f32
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
}
