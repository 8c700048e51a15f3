//! Keeps a mesh for each chunk: made in the background, nearest first, and at once after an edit.

use bevy::{
    ecs::system::SystemParam,
    platform::collections::{HashMap, HashSet},
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::surface::Surface;
use crate::{
    base::owned::{Own, Owned},
    client::display::Loading,
    games::voxel::{
        mesher::{Surroundings, shaded_by},
        sim::{Bounds, CHUNK, Outcome, Player, Terrain, chunk_of},
    },
};

const MOST_TASKS: usize = 16;
/// Play begins once the chunks within this many of the player's are there.
const NEAR_CHUNKS: u32 = 4;

#[derive(Resource, Default)]
pub struct ChunkViews {
    shown: HashMap<IVec3, Entity>,
    /// Chunks whose mesh is missing or out of date, and not being made.
    stale: HashSet<IVec3>,
    tasks: HashMap<IVec3, Task<Option<Mesh>>>,
}

impl ChunkViews {
    /// The entity that shows a chunk, if there is anything to see in it.
    pub fn entity(&self, chunk: IVec3) -> Option<Entity> {
        self.shown.get(&chunk).copied()
    }
}

#[derive(SystemParam)]
pub(super) struct Gallery<'w, 's> {
    commands: Commands<'w, 's>,
    views: ResMut<'w, ChunkViews>,
    meshes: ResMut<'w, Assets<Mesh>>,
    surface: Res<'w, Surface>,
}

impl Gallery<'_, '_> {
    fn show(&mut self, at: IVec3, mesh: Option<Mesh>) {
        match (mesh.map(|mesh| Mesh3d(self.meshes.add(mesh))), self.views.entity(at)) {
            (Some(mesh), Some(entity)) => {
                self.commands.entity(entity).insert(mesh);
            }
            (Some(mesh), None) => {
                let place = Transform::from_translation((at * CHUNK).as_vec3());
                let entity =
                    self.commands.spawn((Owned, mesh, self.surface.paint.clone(), place)).id();
                self.views.shown.insert(at, entity);
            }
            (None, Some(entity)) => {
                self.commands.entity(entity).despawn();
                self.views.shown.remove(&at);
            }
            (None, None) => {}
        }
    }
}

pub(super) fn set_up(mut commands: Commands, terrain: Res<Terrain>) {
    let stale = terrain.bounds().chunks().filter(|&at| terrain.chunk(at).is_some()).collect();
    commands.own(ChunkViews { stale, ..default() });
}

/// Chunks whose faces changed are meshed here and now; those where only a shadow moved can wait.
pub(super) fn follow_edits(
    mut outcomes: MessageReader<Outcome>,
    terrain: Res<Terrain>,
    mut gallery: Gallery,
) {
    let mut reshaped = HashSet::new();
    for outcome in outcomes.read() {
        let (Outcome::Dug { cell, .. } | Outcome::Placed { cell, .. }) = *outcome else { continue };
        reshaped.extend(Bounds::around(cell, IVec3::ONE).chunks());
        for at in shaded_by(cell).chunks() {
            // A task that began before the edit would bring the old blocks back.
            drop(gallery.views.tasks.remove(&at));
            gallery.views.stale.insert(at);
        }
    }
    for at in reshaped {
        gallery.views.stale.remove(&at);
        let mesh = gallery.surface.mesh(&Surroundings::of(&terrain, at).quads(), at * CHUNK);
        gallery.show(at, mesh);
    }
}

pub(super) fn mesh_in_background(
    terrain: Res<Terrain>,
    player: Res<Player>,
    loading: Option<ResMut<Loading>>,
    mut gallery: Gallery,
) {
    let finished: Vec<_> = gallery
        .views
        .tasks
        .iter_mut()
        .filter_map(|(&at, task)| Some((at, check_ready(task)?)))
        .collect();
    for (at, mesh) in finished {
        drop(gallery.views.tasks.remove(&at));
        gallery.show(at, mesh);
    }

    let (views, here) = (&mut *gallery.views, chunk_of(player.cell()));
    while views.tasks.len() < MOST_TASKS
        && let Some(at) = views.stale.iter().copied().min_by_key(|at| at.distance_squared(here))
    {
        let (surroundings, surface) = (Surroundings::of(&terrain, at), gallery.surface.clone());
        let task = AsyncComputeTaskPool::get()
            .spawn(async move { surface.mesh(&surroundings.quads(), at * CHUNK) });
        views.stale.remove(&at);
        views.tasks.insert(at, task);
    }

    if let Some(mut loading) = loading {
        let near =
            || terrain.bounds().chunks().filter(|at| at.chebyshev_distance(here) <= NEAR_CHUNKS);
        let done = near().filter(|at| !views.stale.contains(at) && !views.tasks.contains_key(at));
        loading.report("chunks", done.count() as u32, near().count() as u32);
    }
}
