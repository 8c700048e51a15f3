//! What belongs to the open game, and goes when it closes.

use std::any::TypeId;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnedResources>();
}

/// Marks an entity to be despawned, with its children, when the game closes.
#[derive(Component, Default)]
pub struct Owned;

#[derive(Resource, Default)]
struct OwnedResources(Vec<(TypeId, fn(&mut World))>);

pub trait Own {
    /// Inserts a resource that is removed when the game closes.
    fn own<R: Resource>(&mut self, resource: R);
}

impl Own for World {
    fn own<R: Resource>(&mut self, resource: R) {
        self.insert_resource(resource);
        let owned = &mut self.resource_mut::<OwnedResources>().0;
        if owned.iter().all(|(id, _)| *id != TypeId::of::<R>()) {
            owned.push((TypeId::of::<R>(), |world| drop(world.remove_resource::<R>())));
        }
    }
}

impl Own for Commands<'_, '_> {
    fn own<R: Resource>(&mut self, resource: R) {
        self.queue(|world: &mut World| world.own(resource));
    }
}

/// A world to restore a game into, where it only matters whether that works.
pub(super) fn scratch_world() -> World {
    let mut world = World::new();
    world.init_resource::<OwnedResources>();
    world
}

/// Entities go first, because their hooks may still need the resources.
pub(super) fn release_all(world: &mut World) {
    let entities: Vec<Entity> = world.query_filtered::<Entity, With<Owned>>().iter(world).collect();
    for entity in entities {
        if let Ok(entity) = world.get_entity_mut(entity) {
            entity.despawn();
        }
    }
    for (_, remove) in std::mem::take(&mut world.resource_mut::<OwnedResources>().0) {
        remove(world);
    }
}
