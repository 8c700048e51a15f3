//! Streams columns of chunks: generated, lit and meshed in the background, nearest first, and
//! dropped behind. An edit is meshed at once.

use std::sync::Arc;

use bevy::{
    camera::{primitives::Aabb, visibility::NoAutoAabb},
    ecs::system::SystemParam,
    math::DVec2,
    platform::collections::{HashMap, HashSet},
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task},
};

use super::{
    Origin, Tiles,
    column::{Drawn, PASSES, skins},
    origin::Anchored,
    scenery::Materials,
    shadows::{Shadows, Tops},
};
use crate::{
    base::{
        owned::{Own, Owned},
        settings::Settings,
    },
    client::{
        Options,
        display::{Drawing, Loading, gpu_only},
        paint::shown_if,
        tasks::poll,
    },
    games::voxel::{
        light::{ColumnLight, Light, Lights, Neighbourhood, columns_reached},
        mesher::{Detail, Mesher, Skin},
        sim::{Bounds, CHUNK, Column, Mode, Outcome, Player, Terrain, column_of},
    },
};

/// Few, so that the order follows the player, and no frame has many meshes to upload.
const MOST_TASKS: usize = 8;
// The rest are in blocks, from the player to the nearest part of a column.
/// Play begins once all within this is there.
const FIRST_REACH: f32 = 28.0;
/// Columns are made this far beyond the view, and dropped twice as far beyond it.
const AHEAD: f32 = 12.0;
/// Unlit caves are drawn within the first, and left out again beyond the second.
const CAVE_REACH: [f32; 2] = [40.0, 56.0];
/// A classic world is seen whole, and so are the far islands.
const CLASSIC_REACH: f32 = 380.0;
/// How fast the fog draws back from new columns, as a share of the way each second.
const CLEARING: f32 = 2.5;

struct Shown {
    drawn: Drawn,
    /// By pass.
    entities: [Option<Entity>; 3],
}

struct Built {
    /// Only of a column that is near enough to be edited.
    light: Option<ColumnLight>,
    drawn: Drawn,
    meshes: [Option<(Mesh, Aabb)>; 3],
}

#[derive(Resource, Default)]
pub struct ChunkViews {
    shown: HashMap<IVec2, Shown>,
    lights: Lights,
    generating: HashMap<IVec2, Task<Column>>,
    building: HashMap<IVec2, Task<Built>>,
    mesher: Mesher,
    skins: Arc<[Skin]>,
    reach: f32,
}

impl ChunkViews {
    pub fn columns(&self) -> impl Iterator<Item = IVec2> {
        self.shown.keys().copied()
    }

    /// The entity that shows the opaque blocks of a column.
    pub fn entity(&self, column: IVec2) -> Option<Entity> {
        self.shown.get(&column)?.entities[0]
    }

    /// How far one can see. No column is missing within it, so the fog ends here.
    pub fn reach(&self) -> f32 {
        self.reach
    }

    pub fn is_busy(&self) -> bool {
        self.tasks() > 0
    }

    pub(super) fn light_at(&self, cell: IVec3) -> Option<Light> {
        self.lights.at(cell)
    }

    pub(super) fn tops(&self, column: IVec2) -> Option<&Tops> {
        Some(&self.shown.get(&column)?.drawn.tops)
    }

    fn tasks(&self) -> usize {
        self.generating.len() + self.building.len()
    }

    /// Starts what the `wanted` columns lack, in their order.
    fn start_tasks(&mut self, wanted: &[(f32, IVec2)], terrain: &Terrain) {
        let pool = AsyncComputeTaskPool::get();
        for &(gap, at) in wanted {
            let has = self.shown.get(&at).map(|shown| shown.drawn.detail);
            let is_near = gap < CAVE_REACH[usize::from(has == Some(Detail::Near))];
            let detail = if is_near { Detail::Near } else { Detail::Far };
            if has == Some(detail) || self.building.contains_key(&at) {
                continue;
            }
            let mut is_surrounded = true;
            for column in square(at, 1).filter(|&at| terrain.covers(at) && !terrain.has_column(at))
            {
                is_surrounded = false;
                if self.tasks() < MOST_TASKS && !self.generating.contains_key(&column) {
                    let generator = terrain.generator().clone();
                    let task = pool.spawn(async move { generator.column(column) });
                    self.generating.insert(column, task);
                }
            }
            if self.tasks() >= MOST_TASKS {
                return;
            }
            if is_surrounded {
                let (around, skins) = (Neighbourhood::of(terrain, at), self.skins.clone());
                let task = pool.spawn(async move {
                    let light = ColumnLight::of(&around);
                    let mut drawn = Drawn::new(at, detail, skins, &around, &light);
                    let meshes = PASSES.map(|pass| drawn.mesh(pass));
                    if !is_near {
                        drawn.forget_vertices();
                    }
                    Built { light: is_near.then_some(light), meshes, drawn }
                });
                self.building.insert(at, task);
            }
        }
    }
}

fn square(middle: IVec2, reach: i32) -> impl Iterator<Item = IVec2> {
    Bounds::around(middle.extend(0), IVec3::new(reach, reach, 0)).cells().map(IVec3::truncate)
}

/// From a point to the nearest part of a column, in blocks.
fn gap(from: DVec2, column: IVec2) -> f32 {
    let least = (column * CHUNK).as_dvec2();
    from.distance(from.clamp(least, least + f64::from(CHUNK))) as f32
}

/// Takes out the tasks that have ended, or with `waits` all of them.
fn harvest<T>(tasks: &mut HashMap<IVec2, Task<T>>, waits: bool) -> Vec<(IVec2, T)> {
    let mut results = Vec::new();
    tasks.retain(|&at, task| poll(task, waits).map(|result| results.push((at, result))).is_none());
    results
}

#[derive(SystemParam)]
pub(super) struct Gallery<'w, 's> {
    commands: Commands<'w, 's>,
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: Res<'w, Materials>,
    origin: Res<'w, Origin>,
    shadows: ResMut<'w, Shadows>,
}

impl Gallery<'_, '_> {
    fn show(&mut self, at: IVec2, shown: &mut Shown, pass: usize, mesh: Option<(Mesh, Aabb)>) {
        self.shadows.is_stale = true;
        let entity = &mut shown.entities[pass];
        let Some((mesh, bounds)) = mesh else {
            if let Some(entity) = entity.take() {
                self.commands.entity(entity).despawn();
            }
            return;
        };
        let entity = *entity.get_or_insert_with(|| {
            let corner = (at * CHUNK).extend(0).xzy() - self.origin.0;
            let place = Transform::from_translation(corner.as_vec3());
            let material = self.materials.of(PASSES[pass]);
            self.commands.spawn((Owned, Anchored, NoAutoAabb, material, place)).id()
        });
        self.commands.entity(entity).insert((gpu_only(mesh, &mut self.meshes), bounds));
    }
}

pub(super) fn set_up(mut commands: Commands, terrain: Res<Terrain>, tiles: Res<Tiles>) {
    commands.own(ChunkViews { skins: skins(terrain.blocks(), &tiles), ..default() });
}

pub(super) fn follow_edits(
    mut outcomes: MessageReader<Outcome>,
    terrain: Res<Terrain>,
    mut views: ResMut<ChunkViews>,
    mut gallery: Gallery,
) {
    let views = &mut *views;
    let mut stale: HashMap<IVec2, HashSet<i32>> = HashMap::new();
    for outcome in outcomes.read() {
        let (Outcome::Dug { cell, .. } | Outcome::Placed { cell, .. }) = *outcome else { continue };
        // A task that began before the edit would bring the old blocks back.
        columns_reached(cell).for_each(|at| drop(views.building.remove(&at)));
        for chunk in views.lights.follow_edit(&terrain, cell) {
            stale.entry(chunk.xz()).or_default().insert(chunk.y);
        }
    }
    for (at, layers) in stale {
        let (Some(shown), Some(light)) = (views.shown.get_mut(&at), views.lights.get(at)) else {
            continue;
        };
        let around = Neighbourhood::of(&terrain, at);
        let changed = shown.drawn.redraw(&mut views.mesher, &around, light, layers.into_iter());
        for pass in (0..PASSES.len()).filter(|&pass| changed[pass]) {
            gallery.show(at, shown, pass, shown.drawn.mesh(PASSES[pass]));
        }
    }
}

pub(super) fn stream(
    (player, mode): (Res<Player>, Res<Mode>),
    (settings, options, drawing, time): (Res<Settings>, Res<Options>, Res<Drawing>, Res<Time>),
    (mut terrain, mut views): (ResMut<Terrain>, ResMut<ChunkViews>),
    loading: Option<ResMut<Loading>>,
    mut gallery: Gallery,
) {
    let (views, here) = (&mut *views, player.feet.xz());
    let view = if *mode == Mode::Classic { CLASSIC_REACH } else { settings.view_distance as f32 };
    let columns = (view + AHEAD) as i32 / CHUNK + 1;
    terrain.set_range(columns + 1);
    let mut wanted: Vec<(f32, IVec2)> = square(column_of(player.cell()), columns)
        .filter(|&at| terrain.covers(at))
        .map(|at| (gap(here, at), at))
        .filter(|&(gap, _)| gap < view + AHEAD)
        .collect();
    wanted.sort_by(|a, b| a.0.total_cmp(&b.0));

    // A script's pictures must be whole, and they and its loading the same every time.
    let waits = (drawing.0 || loading.is_some()) && options.script.is_some();
    loop {
        for (at, column) in harvest(&mut views.generating, waits) {
            terrain.accept(at, column);
        }
        for (at, Built { light, drawn, meshes }) in harvest(&mut views.building, waits) {
            let entities = views.shown.remove(&at).map_or([None; 3], |shown| shown.entities);
            let mut shown = Shown { drawn, entities };
            for (pass, mesh) in meshes.into_iter().enumerate() {
                gallery.show(at, &mut shown, pass, mesh);
            }
            match light {
                Some(light) => views.lights.insert(at, light),
                None => views.lights.remove(at),
            }
            views.shown.insert(at, shown);
        }
        views.start_tasks(&wanted, &terrain);
        // Loading takes several frames here too, or the uploads of one would swell the memory.
        if !(waits && drawing.0 && views.is_busy()) {
            break;
        }
    }

    let is_behind = |at: IVec2| gap(here, at) > view + 2.0 * AHEAD;
    for (at, shown) in views.shown.extract_if(|&at, _| is_behind(at)) {
        views.lights.remove(at);
        shown
            .entities
            .into_iter()
            .flatten()
            .for_each(|part| gallery.commands.entity(part).despawn());
    }

    let missing = wanted.iter().find(|(_, at)| !views.shown.contains_key(at));
    let clear = missing.map_or(view, |&(gap, _)| gap.min(view));
    views.reach.smooth_nudge(&clear, CLEARING, time.delta_secs());
    views.reach = if waits || loading.is_some() { clear } else { views.reach.min(clear) };

    if let Some(mut loading) = loading {
        let first = || wanted.iter().take_while(|&&(gap, _)| gap < FIRST_REACH);
        let done = first().filter(|(_, at)| views.shown.contains_key(at));
        loading.report("chunks", done.count() as u32, first().count() as u32);
    }
}

/// What lies wholly in the fog is not drawn.
pub(super) fn hide_beyond_fog(
    (player, views): (Res<Player>, Res<ChunkViews>),
    mut visibilities: Query<&mut Visibility, With<Anchored>>,
) {
    for (&at, shown) in &views.shown {
        let is_seen = gap(player.feet.xz(), at) <= views.reach;
        let mut parts = visibilities.iter_many_mut(shown.entities.iter().flatten());
        while let Some(mut visibility) = parts.fetch_next() {
            visibility.set_if_neq(shown_if(is_seen));
        }
    }
}
