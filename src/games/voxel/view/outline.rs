//! The frame around the block under the crosshair, and a sheen on the face that would be built on.

use bevy::prelude::*;

use crate::{
    base::owned::Owned,
    client::{
        models::{Model, Models},
        paint::Paints,
    },
    games::voxel::{
        mesher::Face,
        sim::{Player, Terrain, Tuning},
    },
};

#[derive(Component)]
pub(super) struct Outline;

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
    commands.spawn((Owned, Outline, models.solid("outline"), Visibility::Hidden, children![sheen]));
}

pub(super) fn follow(
    terrain: Res<Terrain>,
    tuning: Res<Tuning>,
    player: Res<Player>,
    outline: Single<(&mut Transform, &mut Visibility), With<Outline>>,
) {
    let (mut transform, mut visibility) = outline.into_inner();
    let target = player.target(&terrain, &tuning);
    visibility.set_if_neq(if target.is_some() {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
    if let Some(hit) = target {
        let facing = match hit.normal {
            IVec3::NEG_Y => Quat::from_rotation_x(std::f32::consts::PI),
            normal => Quat::from_rotation_arc(Vec3::Y, normal.as_vec3()),
        };
        transform.set_if_neq(
            Transform::from_translation(hit.cell.as_vec3() + 0.5).with_rotation(facing),
        );
    }
}
