//! The cave floor that the tiles stand on: one patch, repeated around the camera.

use std::f32::consts::TAU;

use bevy::prelude::*;
use fastrand::Rng;

use super::{Playback, masonry::dyed, scheme::Scheme};
use crate::{
    base::owned::Owned,
    client::{
        camera::Rig,
        models::{Model, Models},
        paint::Paints,
    },
};

const DEPTH: f32 = -1.45;
const FACETS: i32 = 18;
const FACET: f32 = 1.3;
const PATCH: f32 = FACETS as f32 * FACET;

#[derive(Component)]
#[require(Owned, Transform, Visibility)]
pub(super) struct Cavern;

pub(super) fn open(
    mut commands: Commands,
    playback: Res<Playback>,
    models: Res<Models>,
    paints: Res<Paints>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let mesh = meshes.add(patch(&models, &Scheme::of(playback.table.setting)).mesh());
    commands.spawn(Cavern).with_children(|cavern| {
        for (x, z) in (-2..2).flat_map(|x| (-2..2).map(move |z| (x as f32, z as f32))) {
            cavern.spawn((
                Mesh3d(mesh.clone()),
                paints.solid.clone(),
                Transform::from_xyz(x * PATCH, DEPTH, z * PATCH),
            ));
        }
    });
}

pub(super) fn follow(rig: Res<Rig>, mut cavern: Single<&mut Transform, With<Cavern>>) {
    cavern.translation = (rig.focus / PATCH).round() * PATCH;
}

fn patch(models: &Models, scheme: &Scheme) -> Model {
    // Opposite edges draw the same numbers, so that patches meet.
    let corner = |x: i32, z: i32| {
        let mut rng = Rng::with_seed((x % FACETS * 101 + z % FACETS) as u64);
        Vec3::new(x as f32, 0.0, z as f32) * FACET
            + (Vec3::new(rng.f32(), rng.f32(), rng.f32()) - 0.5) * Vec3::new(0.7, 0.5, 0.7)
    };
    let (mut model, mut rng, mut glows) = (Model::default(), Rng::with_seed(4), Vec::new());
    for (x, z) in (0..FACETS).flat_map(|x| (0..FACETS).map(move |z| (x, z))) {
        let [a, b, c, d] = [corner(x, z), corner(x, z + 1), corner(x + 1, z + 1), corner(x + 1, z)];
        let (name, dye) = match rng.u32(..30) {
            0..4 => ("boulders", scheme.cavern * 1.3),
            4..7 => ("stalagmites", scheme.cavern * 1.6),
            7 => ("crystals", scheme.glow),
            8 => ("glowcaps", scheme.glow),
            _ => ("", scheme.cavern),
        };
        for corners in [[a, b, c], [a, c, d]] {
            model.triangle(corners, (scheme.cavern * (0.62 + 0.2 * rng.f32())).with_alpha(1.0));
        }
        if name.is_empty() {
            continue;
        }
        let place = Transform {
            translation: a - 0.05 * Vec3::Y,
            rotation: Quat::from_rotation_y(rng.f32() * TAU),
            scale: Vec3::splat(0.6 + 0.4 * rng.f32()),
        };
        model.add(&dyed(models.model(name), dye), place);
        if dye == scheme.glow {
            glows.push(a);
        }
    }
    // Lamps are few, so the light of what glows is painted on.
    model.repainted(|at, color| {
        let nearest = glows.iter().map(|glow| glow.distance(at)).fold(f32::MAX, f32::min);
        (color + scheme.glow * 0.4 * (1.0 - nearest / 1.7).max(0.0).powi(2)).with_alpha(1.0)
    })
}
