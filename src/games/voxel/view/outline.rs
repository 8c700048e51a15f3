//! The frame around the block under the crosshair, and a sheen on the face that would be built on.

use bevy::prelude::*;

use super::Origin;
use crate::{
    base::owned::Owned,
    client::{
        camera::Eye,
        models::{Model, Models},
        paint::Paints,
    },
    games::voxel::{
        mesher::Face,
        sim::{Bounds, Player, Shape, Terrain, Tuning},
    },
};

/// Of an edge, for each block of its distance, so that it is as fine near as far.
const THICKNESS: f32 = 0.0045;

#[derive(Component)]
pub(super) struct Outline;

#[derive(Component)]
pub(super) struct Edge;

pub(super) fn spawn(
    mut commands: Commands,
    models: Res<Models>,
    paints: Res<Paints>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let mut sheen = Model::default();
    let top = Face { normal: IVec3::Y, right: IVec3::X, up: IVec3::NEG_Z };
    sheen.quad(
        top.corners().map(|corner| corner + Vec3::Y * 0.003),
        LinearRgba::WHITE.with_alpha(0.025),
    );
    let sheen = (Mesh3d(meshes.add(sheen.glowing().mesh())), paints.glass.clone());
    let outline = commands.spawn((Owned, Outline, sheen, Visibility::Hidden)).id();
    let ways = Bounds::around(IVec3::ZERO, IVec3::ONE).cells();
    for way in ways.filter(|way| way.length_squared() == 2) {
        let middle = Transform::from_translation(way.as_vec3() / 2.0);
        commands.spawn((Edge, models.solid("edge"), middle, ChildOf(outline)));
    }
}

pub(super) fn follow(
    (terrain, tuning, player): (Res<Terrain>, Res<Tuning>, Res<Player>),
    (eye, origin): (Res<Eye>, Res<Origin>),
    outline: Single<(&mut Transform, &mut Visibility), With<Outline>>,
    mut edges: Query<&mut Transform, (With<Edge>, Without<Outline>)>,
) {
    let (mut transform, mut visibility) = outline.into_inner();
    let Some(hit) = player.target(&terrain, &tuning) else {
        visibility.set_if_neq(Visibility::Hidden);
        return;
    };
    visibility.set_if_neq(Visibility::Inherited);
    let facing = match hit.normal {
        IVec3::ZERO => Quat::IDENTITY,
        IVec3::NEG_Y => Quat::from_rotation_x(std::f32::consts::PI),
        normal => Quat::from_rotation_arc(Vec3::Y, normal.as_vec3()),
    };
    *transform = match terrain.blocks()[hit.block].shape {
        Shape::Torch => around_torch(terrain.torch_support(hit.cell).unwrap_or(IVec3::NEG_Y)),
        _ => Transform::from_rotation(facing),
    };
    transform.translation += origin.middle_of(hit.cell);
    for mut edge in &mut edges {
        let (middle, along) = (edge.translation, 1.0 - 2.0 * edge.translation.abs());
        let distance = transform.transform_point(middle).distance(eye.transform.translation);
        edge.scale = along + THICKNESS * distance / transform.scale;
    }
}

/// From the middle of its cell. A torch stands on the floor, or leans out from a wall.
fn around_torch(support: IVec3) -> Transform {
    let wall = support.with_y(0).as_vec3();
    let middle = if support == IVec3::NEG_Y { Vec3::Y * -0.16 } else { 0.33 * wall };
    Transform::from_translation(middle).with_scale(Vec3::new(0.2, 0.68, 0.2) + 0.14 * wall.abs())
}
