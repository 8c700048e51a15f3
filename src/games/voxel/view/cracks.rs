//! The cracks that spread over a block while it is being dug.

use bevy::prelude::*;

use super::{Origin, TILE, Tile, Tiles};
use crate::{
    base::owned::Owned,
    client::{models::Model, paint::Paints},
    games::voxel::{mesher::Face, sim::Digging},
};

const STAGES: usize = 6;
/// How far they lie off the block, to be drawn over it.
const LIFT: f32 = 0.004;
const DARK: LinearRgba = LinearRgba::new(0.0, 0.0, 0.0, 0.82);
/// Under each crack, so that it shows on coal and basalt too.
const LIP: LinearRgba = LinearRgba::new(1.0, 1.0, 1.0, 0.1);

/// The mesh of each stage.
#[derive(Component)]
pub struct Cracks(Vec<Handle<Mesh>>);

pub(super) fn spawn(
    mut commands: Commands,
    (tiles, paints): (Res<Tiles>, Res<Paints>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let Some(tile) = tiles.named("cracks").map(|index| &tiles.all()[index]) else { return };
    let stages: Vec<_> = (0..STAGES).map(|stage| meshes.add(model(tile, stage).mesh())).collect();
    let first = Mesh3d(stages[0].clone());
    commands.spawn((Owned, Cracks(stages), first, paints.glass.clone(), Visibility::Hidden));
}

fn model(tile: &Tile, stage: usize) -> Model {
    let is_cracked = |x: usize, y: usize| {
        let pixel = Srgba::from(tile.0[y][x]);
        pixel.alpha > 0.0 && (pixel.red * (STAGES - 1) as f32).round() as usize <= stage
    };
    let mut model = Model::default();
    for (x, y) in (0..TILE * TILE).map(|index| (index % TILE, index / TILE)) {
        let color = match is_cracked(x, y) {
            true => DARK,
            false if y > 0 && is_cracked(x, y - 1) => LIP,
            false => continue,
        };
        for face in Face::ALL {
            let place = |(right, down): (usize, usize)| {
                let at = Vec2::new((x + right) as f32, (y + down) as f32) / TILE as f32 - 0.5;
                face.normal.as_vec3() * (0.5 + LIFT) + face.right.as_vec3() * at.x
                    - face.up.as_vec3() * at.y
            };
            model.quad([(0, 1), (1, 1), (1, 0), (0, 0)].map(place), color);
        }
    }
    model
}

pub(super) fn follow(
    (digging, origin): (Res<Digging>, Res<Origin>),
    cracks: Single<(&Cracks, &mut Mesh3d, &mut Transform, &mut Visibility)>,
) {
    let (Cracks(stages), mut mesh, mut transform, mut visibility) = cracks.into_inner();
    let Some((cell, progress)) = digging.cracks() else {
        visibility.set_if_neq(Visibility::Hidden);
        return;
    };
    visibility.set_if_neq(Visibility::Inherited);
    let stage = ((progress * STAGES as f32) as usize).min(STAGES - 1);
    mesh.set_if_neq(Mesh3d(stages[stage].clone()));
    transform.translation = origin.middle_of(cell);
}
