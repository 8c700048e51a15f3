//! What the current frame costs, against the budget that every game keeps.

use bevy::{
    asset::{RenderAssetUsages, UntypedAssetId},
    camera::primitives::Aabb,
    platform::collections::HashSet,
    prelude::*,
};
use bevy_egui::{EguiRenderOutput, egui::epaint::Primitive};
use serde::Serialize;

use super::{AfterFrame, Drawing, Reading, StageCamera, Stopwatch};
use crate::{
    base::{session::Session, settings::Settings},
    client::{Options, paint::Paint},
    platform,
};

/// Each camera copies its picture to its target with one more call.
const CAMERA_CALLS: usize = 2;

pub(super) fn plugin(app: &mut App) {
    let is_drawn = |drawing: Res<Drawing>, options: Res<Options>| drawing.0 && !options.undrawn;
    app.init_resource::<Load>()
        .init_resource::<Drawn>()
        .add_plugins(count_material::<Paint>)
        .add_systems(
            AfterFrame,
            (count_drawing.run_if(is_wanted), measure_memory.run_if(is_drawn))
                .in_set(Reading::Load),
        );
}

/// A plugin that counts what is drawn with this material toward the [`Load`].
pub fn count_material<M: Material>(app: &mut App) {
    app.add_systems(
        AfterFrame,
        gather::<M>.run_if(is_wanted).in_set(Reading::Load).before(count_drawing),
    );
}

fn is_wanted(
    settings: Res<Settings>,
    options: Res<Options>,
    drawing: Res<Drawing>,
    watch: Option<Res<Stopwatch>>,
) -> bool {
    drawing.0 && (settings.show_overlay || watch.is_some() || !options.is_live())
}

#[derive(Resource, Clone, Debug, Default, Serialize)]
pub struct Load {
    pub draw_calls: usize,
    pub triangles: usize,
    /// The process's memory, in MB.
    pub resident: usize,
    /// How much of that is beyond the main menu's, once the menu has been drawn.
    pub megabytes: Option<usize>,
}

impl Load {
    pub const MOST_DRAW_CALLS: usize = 150;
    pub const MOST_TRIANGLES: usize = 300_000;
    pub const MOST_MEGABYTES: usize = 200;
}

/// What is in view this frame, gathered from each kind of material in turn.
#[derive(Resource, Default)]
struct Drawn {
    solid: HashSet<Batch>,
    /// Each with its depth.
    see_through: Vec<(f32, Batch)>,
    corners: usize,
}

type Batch = (AssetId<Mesh>, UntypedAssetId);

/// How many indices an entity's mesh had before it left for the GPU.
#[derive(Component)]
struct Corners(usize);

impl Corners {
    fn of(mesh: &Mesh) -> Self {
        Self(mesh.indices().map_or(mesh.count_vertices(), |indices| indices.len()))
    }
}

/// Shows a mesh that is kept only on the GPU, and still counts it toward the [`Load`].
pub fn gpu_only(mut mesh: Mesh, meshes: &mut Assets<Mesh>) -> impl Bundle + use<> {
    mesh.asset_usage = RenderAssetUsages::RENDER_WORLD;
    (Corners::of(&mesh), Mesh3d(meshes.add(mesh)))
}

fn gather<M: Material>(
    camera: Single<&GlobalTransform, With<StageCamera>>,
    shown: Query<(
        &Mesh3d,
        &MeshMaterial3d<M>,
        &ViewVisibility,
        &GlobalTransform,
        Option<&Aabb>,
        Option<&Corners>,
    )>,
    meshes: Res<Assets<Mesh>>,
    paints: Res<Assets<M>>,
    mut drawn: ResMut<Drawn>,
) {
    for (mesh, paint, _, place, bounds, corners) in
        shown.iter().filter(|(_, _, visibility, ..)| visibility.get())
    {
        let (Some(shape), Some(material)) = (meshes.get(mesh), paints.get(paint)) else { continue };
        let batch = (mesh.id(), paint.id().untyped());
        drawn.corners += corners.map_or_else(|| Corners::of(shape).0, |corners| corners.0);
        if material.alpha_mode() == AlphaMode::Blend {
            let centre =
                place.transform_point(bounds.map_or(Vec3::ZERO, |bounds| bounds.center.into()));
            drawn.see_through.push((centre.dot(*camera.back()) + material.depth_bias(), batch));
        } else {
            drawn.solid.insert(batch);
        }
    }
}

/// Counts as Bevy batches: solid things share a call when mesh and paint are the same, and
/// see-through ones only when they are also next to each other in depth.
fn count_drawing(
    interface: Single<&EguiRenderOutput>,
    mut drawn: ResMut<Drawn>,
    mut load: ResMut<Load>,
) {
    let Drawn { solid, mut see_through, mut corners } = std::mem::take(&mut *drawn);
    see_through.sort_by(|a, b| a.0.total_cmp(&b.0));
    see_through.dedup_by_key(|(_, batch)| *batch);
    for job in &interface.paint_jobs {
        if let Primitive::Mesh(mesh) = &job.primitive {
            corners += mesh.indices.len();
        }
    }
    load.draw_calls = solid.len() + see_through.len() + interface.paint_jobs.len() + CAMERA_CALLS;
    load.triangles = corners / 3;
}

fn measure_memory(
    (time, options): (Res<Time<Real>>, Res<Options>),
    session: Option<Res<Session>>,
    mut load: ResMut<Load>,
    mut in_menu: Local<Option<usize>>,
    (mut due, mut has_played): (Local<f32>, Local<bool>),
) {
    *has_played |= session.is_some();
    // A script draws so few frames that each must count.
    if options.is_live() && time.elapsed_secs() < *due {
        return;
    }
    *due = time.elapsed_secs() + 0.5;
    let resident = || memory_stats::memory_stats().map(|stats| stats.physical_mem >> 20);
    let Some(now) = resident() else { return };
    load.resident = now;
    // What a closed game leaves behind would make the next one look lighter.
    if session.is_none() && (in_menu.is_none() || !*has_played) {
        // So would what the start has freed, which goes back to the system once a game has loaded.
        if in_menu.is_none_or(|in_menu| now > in_menu) {
            platform::release_free_memory();
            load.resident = resident().unwrap_or(now);
        }
        *in_menu = Some(load.resident);
    }
    load.megabytes = in_menu.map(|in_menu| load.resident.saturating_sub(in_menu));
}
