//! The dome that the shader paints the sky on, and the clouds that drift over an endless world.

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use super::{
    origin::STRIDE,
    scenery::{self, Materials, Pass},
};
use crate::{
    base::{
        clock::{Clock, TICKS_PER_SECOND},
        owned::{Own, Owned},
    },
    client::{camera::Eye, paint::OwnSky},
    games::voxel::{
        mesher::Face,
        sim::{Mode, Recipe, classic::scatter},
    },
};

/// The clouds repeat after this many blocks, and so do not jump when the origin moves.
const PERIOD: i32 = STRIDE;
/// They are made in squares of this side, of which only those in view are drawn.
const SQUARE: i32 = PERIOD / 4;
const PUFF: IVec3 = IVec3::new(16, 5, 16);
const ALTITUDE: f32 = 134.0;
/// In blocks a second.
const WIND: f64 = 0.9;

/// Holds its middle before any wind.
#[derive(Component)]
pub(super) struct Clouds(Vec2);

pub(super) fn spawn(
    mut commands: Commands,
    (materials, recipe, mode): (Res<Materials>, Res<Recipe>, Res<Mode>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    commands.own(OwnSky);
    let mut dome = Mesh::from(Cuboid::default());
    dome.remove_attribute(Mesh::ATTRIBUTE_UV_0);
    commands.spawn((Owned, NoFrustumCulling, Mesh3d(meshes.add(dome)), materials.of(Pass::Sky)));
    // Specks, so that the shaders are ready before the first glass or water comes into view.
    let speck = Mesh3d(meshes.add(scenery::mesh(vec![[0; 2]; 4])));
    for pass in [Pass::Solid, Pass::CutOut, Pass::Water] {
        commands.spawn((Owned, NoFrustumCulling, speck.clone(), materials.of(pass)));
    }
    if *mode != Mode::Classic {
        let starts = || (0..PERIOD).step_by(SQUARE as usize);
        for corner in starts().flat_map(|x| starts().map(move |z| IVec2::new(x, z))) {
            let mesh = Mesh3d(meshes.add(clouds(recipe.seed, corner / PUFF.xz())));
            let middle = (corner + SQUARE / 2).as_vec2();
            commands.spawn((Owned, Clouds(middle), mesh, materials.of(Pass::Clouds)));
        }
    }
}

pub(super) fn drift(
    (clock, eye): (Res<Clock>, Res<Eye>),
    mut clouds: Query<(&Clouds, &mut Transform)>,
) {
    let seconds = (clock.tick as f64 + f64::from(clock.blend())) / f64::from(TICKS_PER_SECOND);
    let blown = Vec2::X * (seconds * WIND % f64::from(PERIOD)) as f32;
    let (here, period) = (eye.transform.translation.xz(), PERIOD as f32);
    for (Clouds(middle), mut transform) in &mut clouds {
        let middle = *middle + blown;
        let corner = middle + ((here - middle) / period).round() * period - SQUARE as f32 / 2.0;
        transform.translation = Vec3::new(corner.x, ALTITUDE, corner.y);
    }
}

/// Smooth noise with a ragged edge.
fn is_cloudy(seed: u64, puff: IVec2) -> bool {
    let octave = |size: i32| {
        let roll = |x, z| {
            let knot = puff.div_euclid(IVec2::splat(size)) + IVec2::new(x, z);
            let knot = knot.rem_euclid(PERIOD / PUFF.xz() / size);
            (scatter(seed, knot.extend(size)) % 256) as f32 / 256.0
        };
        let within = puff.rem_euclid(IVec2::splat(size)).as_vec2() / size as f32;
        roll(0, 0).lerp(roll(1, 0), within.x).lerp(roll(0, 1).lerp(roll(1, 1), within.x), within.y)
    };
    0.5 * octave(4) + 0.35 * octave(2) + 0.15 * octave(1) > 0.59
}

fn clouds(seed: u64, first: IVec2) -> Mesh {
    let (mut places, mut normals, mut indices) = (Vec::new(), Vec::new(), Vec::new());
    let side = SQUARE / PUFF.x;
    let puffs = (0..side).flat_map(|x| (0..side).map(move |z| IVec3::new(x, 0, z)));
    for puff in puffs.filter(|puff| is_cloudy(seed, first + puff.xz())) {
        for face in Face::ALL {
            if face.normal.y != 0 || !is_cloudy(seed, first + (puff + face.normal).xz()) {
                indices.extend([0, 1, 2, 0, 2, 3].map(|corner| places.len() as u16 + corner));
                places
                    .extend(face.corners().map(|at| (puff.as_vec3() + 0.5 + at) * PUFF.as_vec3()));
                normals.extend([face.normal.as_vec3(); 4]);
            }
        }
    }
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
        .with_inserted_indices(Indices::U16(indices))
}
