//! Bevy's own plugins, set up alike on desktops and phones.

use std::time::Duration;

use bevy::{
    app::ScheduleRunnerPlugin,
    asset::AssetMetaCheck,
    ecs::{
        error::{self, FallbackErrorHandler},
        schedule::SingleThreadedExecutor,
    },
    log::{DEFAULT_FILTER, Level, LogPlugin},
    pbr::PbrPlugin,
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        mesh::allocator::MeshAllocatorSettings,
        pipelined_rendering::PipelinedRenderingPlugin,
        settings::{MemoryHints, RenderCreation, WgpuFeatures, WgpuSettings},
        sync_world::SyncWorldPlugin,
    },
    time::TimeUpdateStrategy,
    window::{PresentMode, WindowResolution},
    winit::WinitPlugin,
};

use super::{Options, script};
use crate::{base::clock::TICK, t};

const DEFAULT_SIZE: UVec2 = UVec2::new(1280, 720);
const GPU_BLOCK: u64 = 8 << 20;

pub fn plugin(app: &mut App) {
    let options = app.world().resource::<Options>();
    let mut plugins = DefaultPlugins
        .set(LogPlugin { level: Level::WARN, filter: DEFAULT_FILTER.to_owned(), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        // The shell closes the window itself, after saving.
        .set(WindowPlugin {
            primary_window: Some(window(options)),
            close_when_requested: false,
            ..default()
        })
        .set(renderer(options))
        .set(PbrPlugin { add_default_deferred_lighting_plugin: false, ..default() });
    if !options.is_live() {
        plugins = plugins.disable::<PipelinedRenderingPlugin>();
    }
    if options.undrawn {
        plugins = plugins.disable::<WinitPlugin>().disable::<LogPlugin>();
    } else {
        // A failed system, such as the one that reopens a lost audio device, must not end a game.
        app.insert_resource(FallbackErrorHandler(error::error));
    }
    // Few things with parts stand still, so finding out which do costs more than it saves.
    app.add_plugins(plugins).insert_resource(StaticTransformOptimizations::Disabled);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let mut slabs = MeshAllocatorSettings::default();
        // Each mesh gets buffers of its own: a shared one keeps a 4 MB table, whatever it holds.
        // Bevy does not pad them, so 16-bit indices must come in even numbers, as those of quads do.
        slabs.slab_allocator_settings.large_threshold = 1;
        renderer.insert_resource(slabs);
    }
    if !app.is_plugin_added::<SyncWorldPlugin>() {
        // Despawning a mesh needs it, and Bevy leaves it out where there is no GPU.
        app.add_plugins(SyncWorldPlugin);
    }
}

/// The main world's systems are hundreds, tiny and mostly in a chain, so handing them from thread
/// to thread takes longer than running them. Call it once every schedule exists.
pub fn update_on_one_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// Makes a program of an undrawn app. A test turns the frames and reads the log itself.
pub fn run_undrawn(app: &mut App) {
    // Bevy's renderer reports its own absence as errors.
    let filter = format!("{DEFAULT_FILTER},bevy_render=off");
    // Without a script, frames come as on a screen, which gives background tasks their time.
    let period =
        if app.world().resource::<Options>().script.is_some() { Duration::ZERO } else { TICK };
    app.add_plugins((
        LogPlugin { level: Level::WARN, filter, ..default() },
        ScheduleRunnerPlugin::run_loop(period),
    ))
    .insert_resource(TimeUpdateStrategy::ManualDuration(period))
    .add_systems(PreUpdate, script::exit_at_the_end.run_if(resource_exists::<script::Runner>));
}

fn window(options: &Options) -> Window {
    Window {
        title: t!("app-name"),
        name: Some("fivefold".to_owned()),
        resolution: match options.size {
            Some(size) => WindowResolution::from(size).with_scale_factor_override(1.0),
            None => DEFAULT_SIZE.into(),
        },
        present_mode: if options.is_live() {
            PresentMode::AutoVsync
        } else {
            PresentMode::AutoNoVsync
        },
        ..default()
    }
}

fn renderer(options: &Options) -> RenderPlugin {
    let mut settings = WgpuSettings {
        // Culling on the GPU, which this feature switches on, aborts on some phones.
        disabled_features: Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE),
        // Small blocks of GPU memory, which can be given back as meshes come and go.
        memory_hints: MemoryHints::Manual {
            suballocated_device_memory_block_size: GPU_BLOCK..GPU_BLOCK,
        },
        ..default()
    };
    if options.undrawn {
        settings.backends = None;
    }
    RenderPlugin {
        render_creation: RenderCreation::Automatic(Box::new(settings)),
        synchronous_pipeline_compilation: !options.is_live(),
        ..default()
    }
}
