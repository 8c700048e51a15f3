//! The two cameras: 3D is drawn into a picture of limited size, which the interface then shows
//! under its own, at the screen's full resolution.

use bevy::{
    camera::{RenderTarget, visibility::RenderLayers},
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::cluster::{ClusterConfig, GlobalClusterSettings},
    prelude::*,
    render::render_resource::{Extent3d, TextureFormat},
};
use bevy_egui::{
    EguiContext, EguiTextureHandle, EguiUserTextures,
    egui::{Color32, TextureId},
};

use super::{Layout, Pace};
use crate::{
    base::{
        session::Session,
        settings::{Quality, Settings},
    },
    client::{Options, Phase, camera::Passthrough, ui::Hud},
};

pub(super) fn plugin(app: &mut App) {
    let is_scripted = app.world().resource::<Options>().script.is_some();
    app.insert_resource(Drawing(!is_scripted))
        .add_systems(Startup, (spawn_cameras, cluster_on_the_cpu))
        .add_systems(
            Update,
            (fit_picture, paint.run_if(resource_exists::<Session>)).chain().in_set(Phase::Stage),
        )
        .add_systems(Update, switch_cameras.in_set(Phase::Shell));
}

/// Whether the cameras are on. A script draws only when it wants a picture.
#[derive(Resource)]
pub struct Drawing(pub bool);

/// The one 3D camera. Games aim it through [`crate::client::camera::Eye`].
#[derive(Component)]
pub struct StageCamera;

#[derive(Resource)]
pub struct Stage {
    pub picture: Handle<Image>,
    texture: TextureId,
}

fn spawn_cameras(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut textures: ResMut<EguiUserTextures>,
) {
    let picture =
        images.add(Image::new_target_texture(16, 16, TextureFormat::Rgba8UnormSrgb, None));
    let plain = (Tonemapping::None, DebandDither::Disabled, Msaa::Off);
    commands.spawn((
        StageCamera,
        Camera3d::default(),
        Camera { order: -1, is_active: false, ..default() },
        RenderTarget::Image(picture.clone().into()),
        ClusterConfig::Single,
        plain,
    ));
    // On any layer it would count every mesh near the origin as visible.
    commands.spawn((Camera2d, RenderLayers::none(), EguiContext::default(), plain));
    let texture = textures.add_image(EguiTextureHandle::Strong(picture.clone()));
    commands.insert_resource(Stage { picture, texture });
}

/// As Bevy does on Android. Our shader has its own lamps, so there is nothing to cluster anyway.
fn cluster_on_the_cpu(settings: Option<ResMut<GlobalClusterSettings>>) {
    if let Some(mut settings) = settings {
        settings.gpu_clustering = None;
    }
}

fn fit_picture(
    stage: Res<Stage>,
    layout: Res<Layout>,
    settings: Res<Settings>,
    pace: Res<Pace>,
    mut images: ResMut<Assets<Image>>,
    mut msaa: Single<&mut Msaa, With<StageCamera>>,
) {
    let (most_height, samples) = match settings.quality {
        Quality::Low => (480.0, Msaa::Off),
        Quality::Medium => (720.0, Msaa::Off),
        Quality::High => (1440.0, Msaa::Sample4),
    };
    msaa.set_if_neq(samples);
    let screen = layout.screen.size() * layout.pixels_per_dp;
    let size = (screen * (most_height / screen.y).min(1.0) * pace.resolution()).round();
    let size =
        Extent3d { width: (size.x as u32).max(1), height: (size.y as u32).max(1), ..default() };
    if images.get(&stage.picture).is_some_and(|picture| picture.texture_descriptor.size != size)
        && let Some(mut picture) = images.get_mut(&stage.picture)
    {
        picture.resize(size);
    }
}

pub fn paint(stage: Res<Stage>, passthrough: Option<Res<Passthrough>>, hud: Hud) {
    if let Some(opacity) = passthrough.map_or(Some(1.0), |passthrough| passthrough.opacity) {
        hud.image(hud.layout.screen, stage.texture, Color32::WHITE.gamma_multiply(opacity));
    }
}

fn switch_cameras(
    drawing: Res<Drawing>,
    (session, passthrough): (Option<Res<Session>>, Option<Res<Passthrough>>),
    mut cameras: Query<(&mut Camera, Has<StageCamera>)>,
) {
    for (mut camera, is_stage) in &mut cameras {
        let is_active = drawing.0 && (session.is_some() || !is_stage);
        if camera.is_active != is_active {
            camera.is_active = is_active;
        }
        let is_clear = is_stage && passthrough.is_some();
        if is_clear != matches!(camera.clear_color, ClearColorConfig::Custom(_)) {
            camera.clear_color = if is_clear { Color::NONE.into() } else { default() };
        }
    }
}
