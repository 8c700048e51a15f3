//! What lies beyond the walls of a classic world: the sea, far islands and clouds. None of it is blocks.

mod clouds;
mod islands;
mod sea;

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::Tiles;
use crate::{
    base::owned::Owned,
    client::{
        effects::ViewTime,
        models::{Model, Palette},
        paint::Paints,
    },
    games::voxel::{
        mesher::Face,
        sim::{Block, Level, Recipe, Terrain, VoxelLevel, classic::scatter},
    },
};

#[derive(Component)]
pub(super) enum Far {
    Sea { level: f32 },
    Clouds,
}

/// The classic world that the scenery surrounds.
struct Island {
    seed: u64,
    level: VoxelLevel,
}

/// From 0 to 1, and always the same for one world, thing and purpose.
fn roll(recipe: &Island, thing: IVec2, purpose: i32) -> f32 {
    (scatter(recipe.seed, thing.extend(purpose)) % 1024) as f32 / 1024.0
}

pub(super) fn spawn(
    mut commands: Commands,
    (recipe, terrain): (Res<Recipe>, Res<Terrain>),
    (tiles, palette, paints): (Res<Tiles>, Res<Palette>, Res<Paints>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let Level::Classic(level) = recipe.level.clone() else { return };
    let recipe = Island { seed: recipe.seed, level };
    let mut mesh = |model: Model| (Owned, Mesh3d(meshes.add(model.mesh())));
    let color =
        |id: &str| tiles.of(terrain.blocks().named(id).unwrap_or(Block::AIR), IVec3::Y).mean();
    let level = recipe.level.height_offset as f32 + 0.72;
    commands.spawn((
        mesh(sea::model(&recipe, &palette, level)),
        paints.solid.clone(),
        Far::Sea { level },
    ));
    commands.spawn((
        mesh(islands::model(&recipe, ["sand", "grass", "leaves", "snow"].map(color))),
        paints.solid.clone(),
    ));
    commands.spawn((mesh(clouds::model(&recipe)), paints.solid.clone(), Far::Clouds));
}

pub(super) fn drift(time: ViewTime, mut far: Query<(&Far, &mut Transform)>) {
    for (far, mut transform) in &mut far {
        transform.translation = match far {
            Far::Sea { level } => Vec3::Y * (level + 0.07 * (time.elapsed() * TAU / 5.0).sin()),
            Far::Clouds => Vec3::X * 18.0 * (time.elapsed() * TAU / 240.0).sin(),
        };
    }
}

fn size(recipe: &Island) -> IVec2 {
    IVec2::new(recipe.level.width, recipe.level.depth)
}

/// Adds the faces of a box that `paint` gives a colour.
fn add_box(
    model: &mut Model,
    least: Vec3,
    most: Vec3,
    paint: impl Fn(IVec3) -> Option<LinearRgba>,
) {
    for face in Face::ALL {
        if let Some(color) = paint(face.normal) {
            model.quad(face.corners().map(|corner| least + (most - least) * (corner + 0.5)), color);
        }
    }
}

/// A point beyond the map's corners, the `index`th of `count` around it.
fn offshore(recipe: &Island, index: i32, count: i32, distance: f32) -> Vec2 {
    let middle = size(recipe).as_vec2() / 2.0;
    let bearing =
        (index as f32 + 0.7 * roll(recipe, IVec2::new(index, count), 1)) * TAU / count as f32;
    middle + Vec2::from_angle(bearing) * (middle.length() + distance)
}
