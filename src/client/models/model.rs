//! Coloured triangles, gathered into one mesh.

use std::f32::consts::TAU;

use bevy::{asset::RenderAssetUsages, math::bounding::Aabb3d, mesh::PrimitiveTopology, prelude::*};

use super::Shape;

/// Triangles show from the side on which their corners run anticlockwise.
#[derive(Clone, Debug, Default)]
pub struct Model {
    positions: Vec<Vec3>,
    /// Zero where it glows.
    normals: Vec<Vec3>,
    colors: Vec<Vec4>,
}

impl Model {
    pub fn triangle(&mut self, corners: [Vec3; 3], color: LinearRgba) {
        self.graded_triangle(corners, [color; 3]);
    }

    pub fn graded_triangle(&mut self, [a, b, c]: [Vec3; 3], colors: [LinearRgba; 3]) {
        self.positions.extend([a, b, c]);
        self.normals.extend([(b - a).cross(c - a).normalize_or(Vec3::Y); 3]);
        self.colors.extend(colors.map(LinearRgba::to_vec4));
    }

    pub fn quad(&mut self, corners: [Vec3; 4], color: LinearRgba) {
        self.graded_quad(corners, [color; 4]);
    }

    pub fn graded_quad(&mut self, corners: [Vec3; 4], colors: [LinearRgba; 4]) {
        for half in [[0, 1, 2], [0, 2, 3]] {
            self.graded_triangle(half.map(|at| corners[at]), half.map(|at| colors[at]));
        }
    }

    /// Adds a shape centred on `place`. One without volume adds nothing.
    pub fn shape(&mut self, shape: &Shape, place: Transform, color: LinearRgba) {
        let mut part = Self::default();
        for corners in shape.triangles().unwrap_or_default() {
            part.triangle(corners, color);
        }
        self.add(&part, place);
    }

    /// Adds a copy of another model, as when scenery is merged to save draw calls.
    pub fn add(&mut self, other: &Self, place: Transform) {
        let order = if place.scale.element_product() < 0.0 { [0, 2, 1] } else { [0, 1, 2] };
        for at in (0..other.positions.len())
            .step_by(3)
            .flat_map(|first| order.map(|corner| first + corner))
        {
            self.positions.push(place.transform_point(other.positions[at]));
            self.normals
                .push((place.rotation * (other.normals[at] / place.scale)).normalize_or_zero());
            self.colors.push(other.colors[at]);
        }
    }

    /// A flat ring facing up, graded from its inner edge to its outer. With `inner` 0, a disc.
    pub fn ring(inner: (f32, LinearRgba), outer: (f32, LinearRgba), sectors: u32) -> Self {
        let at = |radius: f32, sector: u32| {
            Quat::from_rotation_y(sector as f32 * TAU / sectors as f32) * Vec3::Z * radius
        };
        let mut model = Self::default();
        for sector in 0..sectors {
            let corners = [
                at(inner.0, sector),
                at(outer.0, sector),
                at(outer.0, sector + 1),
                at(inner.0, sector + 1),
            ];
            model
                .graded_triangle([corners[0], corners[1], corners[2]], [inner.1, outer.1, outer.1]);
            if inner.0 > 0.0 {
                model.graded_triangle(
                    [corners[0], corners[2], corners[3]],
                    [inner.1, outer.1, inner.1],
                );
            }
        }
        model
    }

    /// Makes it take no light.
    pub fn glowing(mut self) -> Self {
        self.normals.fill(Vec3::ZERO);
        self
    }

    /// Changes each corner's colour, given its position.
    pub fn repainted(mut self, paint: impl Fn(Vec3, LinearRgba) -> LinearRgba) -> Self {
        for (position, color) in self.positions.iter().zip(&mut self.colors) {
            *color = paint(*position, LinearRgba::from_vec4(*color)).to_vec4();
        }
        self
    }

    /// Keeps the triangles whose front has at least this cosine with `direction`.
    pub fn facing(self, direction: Vec3, least: f32) -> Self {
        let mut kept = Self::default();
        for (index, &[a, b, c]) in self.positions.as_chunks::<3>().0.iter().enumerate() {
            if (b - a).cross(c - a).normalize_or_zero().dot(direction) >= least {
                kept.positions.extend([a, b, c]);
                kept.normals.extend(&self.normals[3 * index..][..3]);
                kept.colors.extend(&self.colors[3 * index..][..3]);
            }
        }
        kept
    }

    /// Darkens it toward its lowest point, which seats it on the ground.
    pub fn seated(mut self) -> Self {
        let heights = || self.positions.iter().map(|position| position.y);
        let (bottom, top) =
            (heights().fold(f32::MAX, f32::min), heights().fold(f32::MIN, f32::max));
        for ((position, normal), color) in
            self.positions.iter().zip(&self.normals).zip(&mut self.colors)
        {
            if *normal != Vec3::ZERO && top > bottom {
                let height = ((position.y - bottom) / (top - bottom) / 0.6).min(1.0);
                *color *= Vec4::new(0.62, 0.62, 0.72, 1.0).lerp(Vec4::ONE, height);
            }
        }
        self
    }

    /// Each triangle's corners, normal and mean colour.
    pub fn triangles(&self) -> impl Iterator<Item = ([Vec3; 3], Vec3, Vec4)> {
        (self.positions.as_chunks::<3>().0.iter().enumerate()).map(|(index, corners)| {
            (
                *corners,
                self.normals[3 * index],
                self.colors[3 * index..][..3].iter().sum::<Vec4>() / 3.0,
            )
        })
    }

    pub fn mesh(&self) -> Mesh {
        if self.positions.is_empty() {
            // The renderer cannot allocate a mesh of no vertices.
            let mut speck = Self::default();
            speck.triangle([Vec3::ZERO; 3], LinearRgba::NONE);
            return speck.mesh();
        }
        let mut mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions.clone())
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, self.normals.clone())
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colors.clone());
        // Without them, Bevy goes through every vertex again whenever the light changes.
        let points = self.positions.iter().copied();
        mesh.final_aabb = Some(Aabb3d::from_point_cloud(Isometry3d::IDENTITY, points));
        mesh
    }
}
