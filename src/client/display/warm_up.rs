//! The wait between opening a game and playing it, while shaders compile and the game gets ready.

use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
};

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{CachedPipelineState, PipelineCache},
    },
};

use super::Drawing;
use crate::client::Phase;

/// A mesh takes this many frames from being spawned to asking for its shader.
const SETTLING_FRAMES: u32 = 4;

pub(super) fn plugin(app: &mut App) {
    let shaders = Shaders::default();
    app.insert_resource(shaders.clone()).add_systems(
        Update,
        track.after(Phase::View).before(Phase::Hud).run_if(resource_exists::<Loading>),
    );
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(shaders)
            .add_systems(Render, count_shaders.in_set(RenderSystems::Cleanup));
    }
}

/// The renderer's count of its pipelines, shared with the main world.
#[derive(Resource, Clone, Default)]
pub struct Shaders(Arc<[AtomicU32; 2]>);

impl Shaders {
    /// How many are ready, and how many there are.
    pub fn progress(&self) -> (u32, u32) {
        (self.0[0].load(Ordering::Relaxed), self.0[1].load(Ordering::Relaxed))
    }
}

fn count_shaders(cache: Res<PipelineCache>, shaders: Res<Shaders>) {
    let is_waiting = |state: &CachedPipelineState| {
        matches!(state, CachedPipelineState::Queued | CachedPipelineState::Creating(_))
    };
    let ready = cache.pipelines().filter(|pipeline| !is_waiting(&pipeline.state)).count();
    shaders.0[0].store(ready as u32, Ordering::Relaxed);
    shaders.0[1].store(cache.pipelines().count() as u32, Ordering::Relaxed);
}

/// Exists from the opening of a game until all its parts are ready. No tick runs meanwhile.
#[derive(Resource, Default, Debug)]
pub struct Loading {
    parts: BTreeMap<&'static str, f32>,
    ready_frames: u32,
    shown: f32,
}

impl Loading {
    /// Called every frame by whatever is still getting ready.
    pub fn report(&mut self, part: &'static str, done: u32, total: u32) {
        self.parts.insert(part, if done >= total { 1.0 } else { done as f32 / total as f32 });
    }

    /// From 0 to 1. It never goes back, although new shaders turn up along the way.
    pub fn progress(&self) -> f32 {
        self.shown
    }
}

fn track(
    mut commands: Commands,
    drawing: Res<Drawing>,
    shaders: Res<Shaders>,
    mut loading: ResMut<Loading>,
) {
    let (ready, total) = if drawing.0 { shaders.progress() } else { (0, 0) };
    loading.report("shaders", ready, total);
    let is_ready = loading.parts.values().all(|&share| share >= 1.0);
    loading.ready_frames = if is_ready { loading.ready_frames + 1 } else { 0 };
    let mean = loading.parts.values().sum::<f32>() / loading.parts.len() as f32;
    let settled = loading.ready_frames as f32 / SETTLING_FRAMES as f32;
    loading.shown = loading.shown.max(mean * (0.6 + 0.4 * settled).min(1.0));
    if loading.ready_frames > SETTLING_FRAMES {
        commands.remove_resource::<Loading>();
    }
}
