//! Textured quads, gathered into one compact mesh.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, MeshVertexAttribute, PrimitiveTopology, VertexAttributeValues},
    prelude::*,
    render::render_resource::VertexFormat,
};

const PLANT_SIZE: f32 = 0.8;

// A vertex takes 32 bytes instead of 48. The shader reads these as it does the usual floats.
const NORMAL: MeshVertexAttribute =
    MeshVertexAttribute { format: VertexFormat::Snorm8x4, ..Mesh::ATTRIBUTE_NORMAL };
const COLOR: MeshVertexAttribute =
    MeshVertexAttribute { format: VertexFormat::Float32x3, ..Mesh::ATTRIBUTE_COLOR };
const UV: MeshVertexAttribute =
    MeshVertexAttribute { format: VertexFormat::Unorm16x2, ..Mesh::ATTRIBUTE_UV_0 };

#[derive(Default)]
pub(super) struct Sheet {
    positions: Vec<Vec3>,
    normals: Vec<[i8; 4]>,
    colors: Vec<Vec3>,
    uvs: Vec<[u16; 2]>,
    indices: Vec<u32>,
}

impl Sheet {
    pub(super) fn quad(
        &mut self,
        places: [Vec3; 4],
        normal: Vec3,
        lights: [Vec3; 4],
        uvs: [Vec2; 4],
    ) {
        // Cut between the brighter pair of corners, or a dark one would smear along the diagonal.
        let halves = if lights[0].y + lights[2].y >= lights[1].y + lights[3].y {
            [0, 1, 2, 0, 2, 3]
        } else {
            [1, 2, 3, 1, 3, 0]
        };
        let first = self.positions.len() as u32;
        self.indices.extend(halves.map(|corner| first + corner));
        self.positions.extend(places);
        self.normals.extend([(normal.extend(0.0) * f32::from(i8::MAX)).as_i8vec4().to_array(); 4]);
        self.colors.extend(lights);
        self.uvs.extend(uvs.map(|uv| (uv * f32::from(u16::MAX)).round().as_u16vec2().to_array()));
    }

    /// Two crossed pictures, each seen from both sides and lit like the ground beneath.
    pub(super) fn plant(&mut self, root: Vec3, light: Vec3, uvs: [Vec2; 4]) {
        for (x, z) in [(1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0)] {
            let (half, up) =
                (Vec3::new(x, 0.0, z).normalize() * PLANT_SIZE / 2.0, Vec3::Y * PLANT_SIZE);
            let places = [root - half, root + half, root + half + up, root - half + up];
            self.quad(places, Vec3::Y, [0.75 * light, 0.75 * light, light, light], uvs);
        }
    }

    pub(super) fn mesh(self) -> Mesh {
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
            .with_inserted_attribute(NORMAL, VertexAttributeValues::Snorm8x4(self.normals))
            .with_inserted_attribute(COLOR, self.colors)
            .with_inserted_attribute(UV, VertexAttributeValues::Unorm16x2(self.uvs))
            .with_inserted_indices(Indices::U32(self.indices))
    }
}
