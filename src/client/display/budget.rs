//! What the current frame costs, against the budget that every game keeps.

use std::collections::HashSet;

use bevy::{camera::primitives::Aabb, prelude::*};
use bevy_egui::{EguiRenderOutput, egui::epaint::Primitive};
use serde::Serialize;

use super::{Drawing, StageCamera};
use crate::{
    base::{session::Session, settings::Settings},
    client::{Options, paint::Paint},
};

/// Each camera copies its picture to its target with one more call.
const CAMERA_CALLS: usize = 2;

pub(super) fn plugin(app: &mut App) {
    let is_wanted = |settings: Res<Settings>, options: Res<Options>, drawing: Res<Drawing>| {
        drawing.0 && (settings.show_overlay || !options.is_live())
    };
    let is_drawing = |drawing: Res<Drawing>| drawing.0;
    app.init_resource::<Load>()
        .add_systems(Last, (count_drawing.run_if(is_wanted), measure_memory.run_if(is_drawing)));
}

#[derive(Resource, Clone, Debug, Default, Serialize)]
pub struct Load {
    pub draw_calls: usize,
    pub triangles: usize,
    /// The process's memory, in MB.
    pub resident: usize,
    /// How much of that is beyond what the main menu last used, once the menu has been drawn.
    pub megabytes: Option<usize>,
}

impl Load {
    pub const MOST_DRAW_CALLS: usize = 150;
    pub const MOST_TRIANGLES: usize = 300_000;
    pub const MOST_MEGABYTES: usize = 200;
}

/// Counts as Bevy batches: solid things share a call when mesh and paint are the same, and
/// see-through ones only when they are also next to each other in depth.
fn count_drawing(
    camera: Single<&GlobalTransform, With<StageCamera>>,
    shown: Query<(
        &Mesh3d,
        &MeshMaterial3d<Paint>,
        &ViewVisibility,
        &GlobalTransform,
        Option<&Aabb>,
    )>,
    interface: Single<&EguiRenderOutput>,
    meshes: Res<Assets<Mesh>>,
    paints: Res<Assets<Paint>>,
    mut load: ResMut<Load>,
) {
    let mut solid = HashSet::new();
    let mut see_through = Vec::new();
    let mut corners = 0;
    for (mesh, paint, _, place, bounds) in
        shown.iter().filter(|(_, _, visibility, ..)| visibility.get())
    {
        let (Some(shape), Some(material)) = (meshes.get(mesh), paints.get(paint)) else { continue };
        corners += shape.indices().map_or(shape.count_vertices(), |indices| indices.len());
        if material.alpha_mode() == AlphaMode::Opaque {
            solid.insert((mesh.id(), paint.id()));
        } else {
            let centre =
                place.transform_point(bounds.map_or(Vec3::ZERO, |bounds| bounds.center.into()));
            see_through.push((
                centre.dot(*camera.back()) + material.depth_bias(),
                (mesh.id(), paint.id()),
            ));
        }
    }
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
    mut due: Local<f32>,
) {
    // A script draws so few frames that each must count.
    if options.is_live() && time.elapsed_secs() < *due {
        return;
    }
    *due = time.elapsed_secs() + 0.5;
    let Some(stats) = memory_stats::memory_stats() else { return };
    load.resident = stats.physical_mem >> 20;
    if session.is_none() {
        *in_menu = Some(load.resident);
    }
    load.megabytes = in_menu.map(|in_menu| load.resident.saturating_sub(in_menu));
}
