//! The vehicles' bodies in each colour that is asked for, near and far.

use std::collections::HashMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    base::owned::Own,
    client::models::{Model, Models, Palette},
    games::truck::sim::TruckKind,
};

/// The colour of the models that stands for their paint. It is also the player's.
pub(super) const PRIMER: &str = "red";
/// From afar, faces of fewer square metres than this are under a pixel.
const SMALLEST_FAR_FACE: f32 = 0.02;

/// The far mesh has its wheels built in, and no trim.
#[derive(Component, Clone)]
pub(super) struct Coachwork {
    pub near: Handle<Mesh>,
    pub far: Handle<Mesh>,
}

/// By model and colour, so that vehicles that look alike make one draw call.
#[derive(Resource, Default)]
pub(super) struct Painted(HashMap<(String, String), Coachwork>);

#[derive(SystemParam)]
pub(super) struct Paintshop<'w> {
    models: Res<'w, Models>,
    palette: Res<'w, Palette>,
    painted: ResMut<'w, Painted>,
    meshes: ResMut<'w, Assets<Mesh>>,
}

pub(super) fn open(mut commands: Commands) {
    commands.own(Painted::default());
}

impl Paintshop<'_> {
    pub fn body(&mut self, name: &str, paint: &str, kind: &TruckKind, axles: &[f32]) -> Coachwork {
        let build = || {
            let (primer, paint) = (self.palette.color(PRIMER), self.palette.color(paint));
            let near = self.models.model(name).clone().repainted(|_, color| {
                // Models are shaded toward the ground, and the paint keeps that shade.
                let shade = color.to_vec3() / primer.to_vec3();
                let is_primer =
                    (shade.x - shade.y).abs() < 0.01 && (shade.x - shade.z).abs() < 0.15;
                if is_primer { LinearRgba::from_vec3(paint.to_vec3() * shade) } else { color }
            });
            let mut far = Model::default();
            for ([a, b, c], normal, color) in near.triangles() {
                if normal.y > -0.9 && (b - a).cross(c - a).length() > 2.0 * SMALLEST_FAR_FACE {
                    far.triangle([a, b, c], LinearRgba::from_vec4(color));
                }
            }
            for (axle, side) in axles.iter().flat_map(|&axle| [(axle, -0.5), (axle, 0.5)]) {
                let hub = Transform::from_xyz(side * kind.track, kind.wheel_radius, axle);
                let wheel = self.models.model("far-wheel");
                far.add(wheel, hub.with_scale(Vec3::splat(kind.wheel_radius)));
            }
            Coachwork { near: self.meshes.add(near.mesh()), far: self.meshes.add(far.mesh()) }
        };
        self.painted.0.entry((name.to_owned(), paint.to_owned())).or_insert_with(build).clone()
    }
}
