//! The material. `StandardMaterial` is far too slow for a phone that should stay cool.

use bevy::{
    asset::{AssetEventSystems, embedded_asset},
    prelude::*,
    render::render_resource::{AsBindGroup, ShaderType},
    shader::ShaderRef,
};

use super::{MAX_BEAMS, MAX_LAMPS, Mood};

const SHADER: &str = "embedded://fivefold/client/paint/paint.wgsl";

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "paint.wgsl");
    app.add_plugins(MaterialPlugin::<Paint>::default()).init_resource::<Paints>().add_systems(
        PostUpdate,
        spread_light.run_if(resource_exists::<Mood>).before(AssetEventSystems),
    );
}

/// Shows a mesh's vertex colours, lit by the [`Mood`]. A vertex whose normal is zero glows: it
/// takes no light. A mesh with UVs is multiplied by the texture, and cut away where that is clear.
#[derive(Asset, TypePath, AsBindGroup, Clone, Debug)]
pub struct Paint {
    #[uniform(0)]
    light: Light,
    #[texture(1)]
    #[sampler(2)]
    texture: Option<Handle<Image>>,
    finish: Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Solid,
    /// See-through by the vertices' alpha.
    Glass,
    /// Glass that is drawn before all other glass, so that many shadows make one draw call.
    Shadow,
    /// Solid and free of fog: the sky and what hangs in it.
    Backdrop,
}

impl Paint {
    pub fn new(finish: Finish, texture: Option<Handle<Image>>) -> Self {
        Self { light: Light::default(), texture, finish }
    }
}

/// The paints without a texture, which all games share.
#[derive(Resource, Clone)]
pub struct Paints {
    pub solid: MeshMaterial3d<Paint>,
    pub glass: MeshMaterial3d<Paint>,
    pub shadow: MeshMaterial3d<Paint>,
    pub backdrop: MeshMaterial3d<Paint>,
}

impl FromWorld for Paints {
    fn from_world(world: &mut World) -> Self {
        let mut paint = |finish| MeshMaterial3d(world.add_asset(Paint::new(finish, None)));
        Self {
            solid: paint(Finish::Solid),
            glass: paint(Finish::Glass),
            shadow: paint(Finish::Shadow),
            backdrop: paint(Finish::Backdrop),
        }
    }
}

impl Material for Paint {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        match self.finish {
            Finish::Solid | Finish::Backdrop => AlphaMode::Opaque,
            Finish::Glass | Finish::Shadow => AlphaMode::Blend,
        }
    }

    fn depth_bias(&self) -> f32 {
        if self.finish == Finish::Shadow { -10_000.0 } else { 0.0 }
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }
}

/// Mirrors `Light` in the shader.
#[derive(ShaderType, Clone, Debug, Default, PartialEq)]
struct Light {
    toward_sun: Vec3,
    lamp_count: u32,
    sunlight: Vec3,
    fog_start: f32,
    sky_light: Vec3,
    fog_density: f32,
    ground_light: Vec3,
    beam_count: u32,
    fog_color: Vec3,
    /// Position and reach.
    lamp_places: [Vec4; MAX_LAMPS],
    /// Colour and flicker.
    lamp_colors: [Vec4; MAX_LAMPS],
    /// Position and reach.
    beam_places: [Vec4; MAX_BEAMS],
    /// Direction and strength.
    beam_aims: [Vec4; MAX_BEAMS],
}

impl Light {
    fn new(mood: &Mood, finish: Finish) -> Self {
        let is_backdrop = finish == Finish::Backdrop;
        let lamps = if is_backdrop { &[] } else { mood.lamps.as_slice() };
        let beams = if is_backdrop { &[] } else { mood.beams.as_slice() };
        Self {
            toward_sun: mood.toward_sun.normalize_or(Vec3::Y),
            lamp_count: lamps.len().min(MAX_LAMPS) as u32,
            sunlight: mood.sunlight.to_vec3(),
            fog_start: mood.fog.start,
            sky_light: mood.sky_light.to_vec3(),
            fog_density: if is_backdrop {
                0.0
            } else {
                (mood.fog.end - mood.fog.start).max(0.01).recip()
            },
            ground_light: mood.ground_light.to_vec3(),
            fog_color: mood.horizon.to_vec3(),
            beam_count: beams.len().min(MAX_BEAMS) as u32,
            beam_places: std::array::from_fn(|at| {
                beams.get(at).map_or(Vec4::ZERO, |beam| beam.position.extend(beam.reach))
            }),
            beam_aims: std::array::from_fn(|at| {
                beams.get(at).map_or(Vec4::ZERO, |beam| beam.direction.extend(beam.strength))
            }),
            lamp_places: std::array::from_fn(|at| {
                lamps.get(at).map_or(Vec4::ZERO, |lamp| lamp.position.extend(lamp.reach))
            }),
            lamp_colors: std::array::from_fn(|at| {
                lamps.get(at).map_or(Vec4::ZERO, |lamp| lamp.color.to_vec3().extend(lamp.flicker))
            }),
        }
    }
}

fn spread_light(mood: Res<Mood>, mut paints: ResMut<Assets<Paint>>) {
    let outdated: Vec<_> = (paints.iter())
        .map(|(id, paint)| (id, Light::new(&mood, paint.finish), paint))
        .filter(|(_, light, paint)| *light != paint.light)
        .map(|(id, light, _)| (id, light))
        .collect();
    for (id, light) in outdated {
        if let Some(mut paint) = paints.get_mut(id) {
            paint.light = light;
        }
    }
}
