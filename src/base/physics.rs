//! Rapier, stepped by our tick. A game owns a fresh [`Physics`] for each match.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};
use rapier3d::prelude::{PhysicsWorld, RigidBodyHandle};

use super::{clock::TICK_SECONDS, owned::Owned, pose::Pose};

#[derive(Resource, Deref, DerefMut)]
pub struct Physics(PhysicsWorld);

impl Physics {
    pub fn new(gravity: Vec3) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = gravity;
        world.integration_parameters.dt = TICK_SECONDS;
        Self(world)
    }
}

/// Ties a rigid body to an entity: it moves the entity's [`Pose`] and goes when the entity goes.
#[derive(Component, Clone, Copy, Debug)]
#[component(on_remove = remove_body)]
#[require(Owned)]
pub struct Body(pub RigidBodyHandle);

fn remove_body(mut world: DeferredWorld, context: HookContext) {
    if let Some(&Body(handle)) = world.get(context.entity)
        && let Some(mut physics) = world.get_resource_mut::<Physics>()
    {
        physics.remove_body(handle);
    }
}

/// Advances the bodies by one tick. A game puts it in its place in the tick's order.
pub fn step(mut physics: ResMut<Physics>, mut bodies: Query<(&Body, &mut Pose)>) {
    physics.step();
    for (body, mut pose) in &mut bodies {
        let body = &physics.bodies[body.0];
        pose.position = body.translation();
        pose.rotation = *body.rotation();
    }
}
