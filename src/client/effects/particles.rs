//! Flying bits. They share a mesh and shrink instead of fading, so hundreds make one draw call.

use bevy::prelude::*;

use super::ViewTime;
use crate::{
    base::{owned::Owned, session::Session},
    client::{
        Phase,
        models::{Model, Shape},
        paint::{Paints, Tint},
    },
};

const MOST_PARTICLES: usize = 400;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Effect>().init_resource::<Shapes>().add_systems(
        Update,
        (emit, fly).chain().in_set(Phase::Stage).run_if(resource_exists::<Session>),
    );
}

/// `reach` is about how far it spreads, in the game's own units; sizes and speeds follow from it.
#[derive(Message, Clone, Copy, Debug)]
pub enum Effect {
    /// Bits that are thrown up and fall.
    Debris { at: Vec3, color: LinearRgba, count: usize, reach: f32 },
    /// Glowing bits that fly straight out.
    Sparks { at: Vec3, color: LinearRgba, count: usize, reach: f32 },
    /// Puffs that swell and rise.
    Smoke { at: Vec3, color: LinearRgba, count: usize, reach: f32 },
    /// Glowing puffs that swell fast: the fire of a blast.
    Fire { at: Vec3, color: LinearRgba, count: usize, reach: f32 },
    /// A ring that spreads in the plane with this normal.
    Ring { at: Vec3, color: LinearRgba, normal: Dir3, reach: f32 },
}

#[derive(Resource)]
struct Shapes {
    lit: Handle<Mesh>,
    glowing: Handle<Mesh>,
    ring: Handle<Mesh>,
}

impl FromWorld for Shapes {
    fn from_world(world: &mut World) -> Self {
        let mut bit = Model::default();
        bit.shape(&Shape::Gem(1.0, 1.0, 1.0), Transform::IDENTITY, LinearRgba::WHITE);
        let ring =
            Model::ring((0.7, LinearRgba::WHITE.with_alpha(0.0)), (1.0, LinearRgba::WHITE), 32);
        Self {
            lit: world.add_asset(bit.mesh()),
            glowing: world.add_asset(bit.glowing().mesh()),
            ring: world.add_asset(ring.glowing().mesh()),
        }
    }
}

#[derive(Component, Clone, Copy)]
#[require(Owned)]
struct Particle {
    velocity: Vec3,
    /// Upward acceleration.
    lift: f32,
    drag: f32,
    size: f32,
    seconds: f32,
    /// From 0 to 1 over its life.
    age: f32,
    is_ring: bool,
}

fn around(middle: f32) -> f32 {
    middle * (0.6 + 0.8 * fastrand::f32())
}

/// A point in a cube of side 1 about the origin.
pub fn anywhere() -> Vec3 {
    Vec3::new(fastrand::f32(), fastrand::f32(), fastrand::f32()) - 0.5
}

fn any_direction() -> Vec3 {
    anywhere().normalize_or(Vec3::Y)
}

impl Particle {
    fn new(effect: Effect) -> Self {
        let out = any_direction();
        let (velocity, lift, drag, size, seconds, reach) = match effect {
            Effect::Debris { reach, .. } => {
                (out.with_y(out.y.abs() + 0.9) * around(2.4), -12.0, 0.5, 0.1, 0.65, reach)
            }
            Effect::Sparks { reach, .. } => (out * around(5.0), -2.0, 4.5, 0.07, 0.4, reach),
            Effect::Smoke { reach, .. } => (out * around(1.6), 2.2, 2.5, 0.36, 0.9, reach),
            Effect::Fire { reach, .. } => (out * around(4.0), 3.0, 6.5, 0.46, 0.4, reach),
            Effect::Ring { reach, .. } => {
                return Self {
                    velocity: Vec3::ZERO,
                    lift: 0.0,
                    drag: 0.0,
                    size: reach,
                    seconds: 0.4,
                    age: 0.0,
                    is_ring: true,
                };
            }
        };
        Self {
            velocity: velocity * reach,
            lift: lift * reach,
            drag,
            size: around(size) * reach,
            seconds: around(seconds),
            age: 0.0,
            is_ring: false,
        }
    }
}

fn emit(
    mut commands: Commands,
    mut effects: MessageReader<Effect>,
    shapes: Res<Shapes>,
    paints: Res<Paints>,
    alive: Query<(), With<Particle>>,
) {
    let mut room = MOST_PARTICLES.saturating_sub(alive.count());
    for &effect in effects.read() {
        let (at, color, count, mesh, paint) = match effect {
            Effect::Debris { at, color, count, .. } | Effect::Smoke { at, color, count, .. } => {
                (at, color, count, &shapes.lit, &paints.solid)
            }
            Effect::Sparks { at, color, count, .. } | Effect::Fire { at, color, count, .. } => {
                (at, color, count, &shapes.glowing, &paints.solid)
            }
            Effect::Ring { at, color, .. } => (at, color, 1, &shapes.ring, &paints.glass),
        };
        for _ in 0..count.min(room) {
            let up =
                if let Effect::Ring { normal, .. } = effect { *normal } else { any_direction() };
            let place = Transform {
                translation: at,
                rotation: Quat::from_rotation_arc(Vec3::Y, up),
                scale: Vec3::splat(0.001),
            };
            let tint = Tint::all(color * (0.8 + 0.3 * fastrand::f32()));
            commands.spawn((
                Particle::new(effect),
                Mesh3d(mesh.clone()),
                paint.clone(),
                tint,
                place,
            ));
        }
        room = room.saturating_sub(count);
    }
}

fn fly(
    mut commands: Commands,
    time: ViewTime,
    mut particles: Query<(Entity, &mut Particle, &mut Transform, &mut Tint)>,
) {
    let seconds = time.delta();
    for (entity, mut particle, mut transform, mut tint) in &mut particles {
        particle.age += seconds / particle.seconds;
        if particle.age >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        particle.velocity = (particle.velocity + Vec3::Y * particle.lift * seconds)
            * (-particle.drag * seconds).exp();
        transform.translation += particle.velocity * seconds;
        let growth = if particle.is_ring {
            tint.opacity = 1.0 - particle.age.powi(2);
            EaseFunction::CubicOut.sample_clamped(particle.age)
        } else {
            (particle.age * 8.0).min(1.0) * (1.0 - particle.age.powi(2))
        };
        transform.scale = Vec3::splat((particle.size * growth).max(0.001));
    }
}
