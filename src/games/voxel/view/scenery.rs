//! The material of blocks, water, clouds and sky. The hour is in its uniform, not in any mesh.

use bevy::{
    asset::{RenderAssetUsages, embedded_asset},
    image::{ImageSampler, ImageSamplerDescriptor},
    mesh::{
        Indices, MeshVertexAttribute, MeshVertexBufferLayoutRef, PrimitiveTopology,
        VertexAttributeValues,
    },
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{
        AsBindGroup, Extent3d, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
        TextureDimension, TextureFormat, TextureViewDescriptor, TextureViewDimension, VertexFormat,
    },
    shader::ShaderRef,
};

use super::{TILE, Tile, Tiles, shadows::Shadows};
use crate::{base::owned::Own, client::display::count_material, games::voxel::mesher::Vertex};

const SHADER: &str = "embedded://fivefold/games/voxel/view/scenery.wgsl";
const PACKED: MeshVertexAttribute =
    MeshVertexAttribute::new("Packed", 0x766f_7865, VertexFormat::Uint32x2);
/// Keeps the ground sharp when it is seen at a slant.
const ANISOTROPY: u16 = 4;

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "scenery.wgsl");
    app.add_plugins((MaterialPlugin::<Scenery>::default(), count_material::<Scenery>));
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Debug)]
#[bind_group_data(Pass)]
pub struct Scenery {
    #[uniform(0)]
    pub air: Air,
    #[texture(1, dimension = "2d_array")]
    #[sampler(2)]
    tiles: Handle<Image>,
    #[texture(3)]
    #[sampler(4)]
    shadows: Handle<Image>,
    pass: Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pass {
    Solid,
    CutOut,
    Water,
    Clouds,
    Sky,
}

impl From<&Scenery> for Pass {
    fn from(scenery: &Scenery) -> Self {
        scenery.pass
    }
}

/// Mirrors `Air` in the shader. Colours are linear.
#[derive(Resource, ShaderType, Clone, Debug, Default, PartialEq)]
pub struct Air {
    pub toward_sun: Vec3,
    /// How bright they are, from 0 to 1.
    pub stars: f32,
    /// Toward the sun or the moon, whichever is up.
    pub toward_light: Vec3,
    /// 1 when the eye is under water.
    pub submerged: f32,
    pub sunlight: Vec3,
    pub fog_start: f32,
    pub sky_light: Vec3,
    pub fog_end: f32,
    pub ground_light: Vec3,
    /// From 0, an even haze, to 1, a bank of fog at the end.
    pub fog_curve: f32,
    pub zenith: Vec3,
    /// From 0 in the open to 1 deep down, where the fog is black.
    pub buried: f32,
    pub horizon: Vec3,
    /// Of dawn and dusk, around the sun.
    pub glow: Vec3,
    pub cloud: Vec3,
    /// The light that the player carries.
    pub lantern: Vec3,
    pub shadow_corner: Vec2,
}

impl Material for Scenery {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        match self.pass {
            Pass::Solid => AlphaMode::Opaque,
            // The sky is drawn after all that is solid, and so only where it shows.
            Pass::CutOut | Pass::Sky => AlphaMode::Mask(0.5),
            Pass::Water | Pass::Clouds => AlphaMode::Blend,
        }
    }

    fn depth_bias(&self) -> f32 {
        match self.pass {
            // Before small see-through things, such as the cracks in a block on the shore.
            Pass::Water => -5_000.0,
            Pass::Clouds => -2_000.0,
            _ => 0.0,
        }
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let pass = key.bind_group_data;
        let name = ["SOLID", "CUT_OUT", "WATER", "CLOUDS", "SKY"][pass as usize];
        descriptor.vertex.shader_defs.push(name.into());
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader_defs.push(name.into());
        }
        if layout.0.contains(PACKED) {
            descriptor.vertex.buffers = vec![layout.0.get_layout(&[PACKED.at_shader_location(0)])?];
        }
        if matches!(pass, Pass::CutOut | Pass::Water | Pass::Sky) {
            descriptor.primitive.cull_mode = None;
        }
        if let Some(depth) = descriptor.depth_stencil.as_mut().filter(|_| pass == Pass::Clouds) {
            depth.depth_write_enabled = Some(true);
        }
        Ok(())
    }
}

/// One material for each [`Pass`].
#[derive(Resource)]
pub(super) struct Materials([Handle<Scenery>; 5]);

impl Materials {
    pub(super) fn of(&self, pass: Pass) -> MeshMaterial3d<Scenery> {
        MeshMaterial3d(self.0[pass as usize].clone())
    }

    pub(super) fn set_air(&self, air: &Air, assets: &mut Assets<Scenery>) {
        for handle in &self.0 {
            if assets.get(handle).is_some_and(|scenery| scenery.air != *air)
                && let Some(mut scenery) = assets.get_mut(handle)
            {
                scenery.air = air.clone();
            }
        }
    }
}

pub(super) fn set_up(world: &mut World) {
    let tiles = world.add_asset(tile_array(world.resource::<Tiles>().all()));
    let shadows = world.resource::<Shadows>().image.clone();
    let materials = [Pass::Solid, Pass::CutOut, Pass::Water, Pass::Clouds, Pass::Sky].map(|pass| {
        let (tiles, shadows) = (tiles.clone(), shadows.clone());
        world.add_asset(Scenery { air: Air::default(), tiles, shadows, pass })
    });
    world.own(Materials(materials));
}

/// A mesh of packed quads.
pub(super) fn mesh(vertices: Vec<Vertex>) -> Mesh {
    let quads = (0..vertices.len() as u32).step_by(4);
    let indices = quads.flat_map(|first| [0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    let indices = match u16::try_from(vertices.len()) {
        Ok(_) => Indices::U16(indices.map(|index| index as u16).collect()),
        Err(_) => Indices::U32(indices.collect()),
    };
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(PACKED, VertexAttributeValues::Uint32x2(vertices))
        .with_inserted_indices(indices)
}

/// A layer for each tile, with smaller copies down to one pixel.
fn tile_array(tiles: &[Tile]) -> Image {
    let (side, levels) = (TILE as u32, TILE.ilog2() + 1);
    let mut image = Image::new_uninit(
        Extent3d { width: side, height: side, depth_or_array_layers: tiles.len() as u32 },
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    let mut data = Vec::new();
    for tile in tiles {
        // Clear pixels are blended with their neighbours, and black ones would show as a rim.
        let clear = tile.mean().with_alpha(0.0);
        for step in (0..levels).map(|level| 1 << level) {
            let starts = || (0..TILE).step_by(step);
            for (x, y) in starts().flat_map(|y| starts().map(move |x| (x, y))) {
                let pixel = tile.mean_of(x, y, step);
                // Thin things, such as the frame of glass, would otherwise vanish a few steps away.
                let alpha = (pixel.alpha * (step as f32).sqrt()).min(1.0);
                let pixel = if alpha > 0.0 { pixel.with_alpha(alpha) } else { clear };
                data.extend(Srgba::from(pixel).to_u8_array());
            }
        }
    }
    image.data = Some(data);
    image.texture_descriptor.mip_level_count = levels;
    image.texture_view_descriptor =
        Some(TextureViewDescriptor { dimension: Some(TextureViewDimension::D2Array), ..default() });
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        anisotropy_clamp: ANISOTROPY,
        ..ImageSamplerDescriptor::linear()
    });
    image
}
