//! The board's top: lawn, roads, water, and what grows and stands on it.

use bevy::prelude::*;

use super::{
    Diorama, between,
    castle::Castle,
    cliffs,
    diorama::{Block, Yard, dice_of},
    lit,
    looks::Scene,
    patches, scattered,
    shadows::Shadow,
    water,
};
use crate::{
    client::{
        effects::ViewTime,
        models::{Model, Models},
    },
    games::defense::sim::{Style, Tile},
    grid::Cell,
};

const LAYER_STEP: f32 = 0.0012;
/// Where a mill's sails turn.
const HUB: Vec3 = Vec3::new(0.0, 0.95, 0.36);

const ROADS: &[Tile] = &[Tile::Road, Tile::Spawn, Tile::Goal];
const WAYS: &[Tile] = &[Tile::Road, Tile::Spawn, Tile::Goal, Tile::Mud, Tile::Shallows];
const WATERS: &[Tile] = &[Tile::Water, Tile::Shallows];

#[derive(Component)]
pub(super) struct Sails;

pub(super) fn build(yard: &mut Yard, block: Block, diorama: &Diorama, scene: &Scene) {
    let parent = yard.commands.spawn(block).id();
    let (mut land, mut shade) = (Model::default(), Model::default());
    for (cell, &tile) in block.cells().filter_map(|cell| Some((cell, diorama.tiles.get(cell)?))) {
        if diorama.is_detailed() {
            add_lawn(&mut land, diorama, scene, cell);
            lay_patches(&mut land, diorama, scene, cell, tile);
            litter(&mut land, &yard.models, diorama, scene, cell, tile);
            cliffs::add_waterfalls(&mut land, &yard.models, diorama, scene, cell);
            if WATERS.contains(&tile) {
                water::stir(yard, parent, diorama, cell);
            }
        } else {
            let (middle, color) = (cell.centre().xz(), mown(scene.color_of(tile), cell));
            patches::rectangle(&mut land, middle - 0.5, middle + 0.5, 0.0, color);
            if !matches!(tile, Tile::Spawn | Tile::Goal) {
                continue;
            }
        }
        let mut dice = dice_of(cell);
        let Some(name) = dice.choice(scene.standing_on(tile)) else { continue };
        let upright = Transform::from_translation(cell.centre());
        let place = match tile {
            Tile::Tree | Tile::Rock => scattered(&mut dice, cell.centre(), 1.0),
            Tile::Mill => upright,
            _ => upright.with_scale(Vec3::splat(diorama.emphasis())),
        };
        let model = yard.models.model(name);
        Shadow::of(model, place, scene).lay(&mut shade, diorama, cell);
        if tile == Tile::Goal {
            let castle = (Castle::default(), yard.models.solid(name), place);
            yard.commands.spawn((castle, ChildOf(parent)));
        } else {
            land.add(model, place);
        }
        if tile == Tile::Mill {
            let hub = Transform::from_translation(cell.centre() + HUB);
            let sails = yard.models.solid(&scene.landmarks.sails);
            yard.commands.spawn((Sails, sails, hub, ChildOf(parent)));
        }
    }
    yard.raise(parent, land, shade);
}

pub(super) fn turn_sails(time: ViewTime, mut sails: Query<&mut Transform, With<Sails>>) {
    for mut place in &mut sails {
        place.rotation =
            Quat::from_rotation_x(-0.35) * Quat::from_rotation_z(-0.8 * time.elapsed());
    }
}

/// Every other cell is darker, which shows the grid.
fn mown(color: LinearRgba, cell: Cell) -> LinearRgba {
    lit(color, if (cell.x + cell.y) % 2 == 0 { 1.0 } else { 0.91 })
}

/// The lawn drifts between its two colours across the board.
fn add_lawn(land: &mut Model, diorama: &Diorama, scene: &Scene, cell: Cell) {
    let corners = [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)]
        .map(|(x, z)| cell.centre() + Vec3::new(x, 0.0, z));
    let color = |corner: Vec3| {
        let at = corner / diorama.scale();
        let drift = (0.8 * at.x + 0.45 * at.z).sin() + (0.95 * at.z - 0.35 * at.x + 1.0).cos();
        mown(scene.lawn[0].0.mix(&scene.lawn[1].0, 0.5 + 0.24 * drift), cell)
    };
    land.graded_quad(corners, corners.map(color));
}

fn lay_patches(land: &mut Model, diorama: &Diorama, scene: &Scene, cell: Cell, tile: Tile) {
    // In a maze, mud and fords need not lie on a road.
    let ways = if diorama.style == Style::Maze { ROADS } else { WAYS };
    let layers: [(&[Tile], f32, _); 11] = [
        (ways, 0.48, scene.road[0]),
        (ways, 0.44, scene.road[1]),
        (ways, 0.4, scene.road[2]),
        (ways, 0.27, scene.road[3]),
        (&[Tile::Mud], 0.44, scene.mud[0]),
        (&[Tile::Mud], 0.38, scene.mud[1]),
        (WATERS, 0.5, scene.shallows[0]),
        (WATERS, 0.45, scene.shallows[1]),
        (WATERS, 0.42, scene.shallows[2]),
        (&[Tile::Water], 0.35, scene.water[0]),
        (&[Tile::Water], 0.23, scene.water[1]),
    ];
    let last = Cell::new(diorama.tiles.width() - 1, diorama.tiles.height() - 1);
    for (layer, (tiles, radius, color)) in layers.into_iter().enumerate() {
        let is_in = |cell: Cell| {
            // Water runs on over the board's edge.
            let nearest = Cell::new(cell.x.clamp(0, last.x), cell.y.clamp(0, last.y));
            diorama.tiles.get(nearest).is_some_and(|tile| {
                tiles.contains(tile) && (nearest == cell || *tile == Tile::Water)
            })
        };
        if tiles.contains(&tile) {
            patches::add(land, cell, is_in, radius, (layer + 1) as f32 * LAYER_STEP, color.0);
        }
    }
}

/// Small things that tell one ground from another by more than its colour.
fn litter(
    land: &mut Model,
    models: &Models,
    diorama: &Diorama,
    scene: &Scene,
    cell: Cell,
    tile: Tile,
) {
    let litter = &scene.litter;
    let (names, counts, spread) = match tile {
        Tile::Grass => (&litter.grass, 0..=3, 0.42),
        Tile::Tree | Tile::Rock => (&litter.undergrowth, 0..=3, 0.4),
        Tile::Road => (&litter.road, 0..=2, 0.28),
        Tile::Mud => (&litter.mud, 4..=4, 0.2),
        Tile::Shallows => (&litter.shallows, 3..=3, 0.27),
        Tile::Water => (&litter.water, 0..=1, 0.22),
        Tile::Mill | Tile::Spawn | Tile::Goal => return,
    };
    let mut dice = dice_of(cell).fork();
    let start = between(&mut dice, 0.0, 6.0);
    // On a fine board as much on every cell would be noise.
    let thinning = diorama.scale().powi(if *counts.start() == 0 { 2 } else { 1 });
    let count = dice.u32(counts) as f32 / thinning + dice.f32();
    for index in 0..count as u32 {
        let turn = Quat::from_rotation_y(start + 2.3 * index as f32);
        let offset = turn * Vec3::X * spread * between(&mut dice, 0.7, 1.0);
        let Some(name) = dice.choice(names) else { return };
        let place = scattered(&mut dice, cell.centre() + offset, 1.0);
        // Puddles all lie level, or they look like seeds.
        let rotation = if tile == Tile::Mud { Quat::IDENTITY } else { place.rotation };
        land.add(models.model(name), place.with_rotation(rotation));
    }
}
