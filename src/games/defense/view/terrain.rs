//! The board's top: lawn, roads, water, and what grows and stands on it.

use bevy::prelude::*;
use fastrand::Rng;

use super::{between, lit, patches, scattered, shadows::Shadow};
use crate::{
    base::owned::Owned,
    client::{
        effects::ViewTime,
        models::{Model, Models, Palette},
        paint::Paints,
    },
    games::defense::sim::{Board, Style, Tile},
    grid::Cell,
};

/// A board of more cells than this is drawn as plain squares, to stay within the budget.
const MOST_DETAILED_CELLS: i32 = 900;
const LAYER_STEP: f32 = 0.0012;
/// Where a mill's sails turn.
const HUB: Vec3 = Vec3::new(0.0, 0.95, 0.36);

const ROADS: &[Tile] = &[Tile::Road, Tile::Spawn, Tile::Goal];
const WAYS: &[Tile] = &[Tile::Road, Tile::Spawn, Tile::Goal, Tile::Mud, Tile::Shallows];
const WATERS: &[Tile] = &[Tile::Water, Tile::Shallows];

#[derive(Component)]
pub(super) struct Sails;

pub(super) fn is_detailed(board: &Board) -> bool {
    board.tiles.width() * board.tiles.height() <= MOST_DETAILED_CELLS
}

pub(super) fn set_up(
    mut commands: Commands,
    board: Res<Board>,
    (models, palette, paints): (Res<Models>, Res<Palette>, Res<Paints>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let (mut land, mut shade) = (Model::default(), Model::default());
    let mut dice = Rng::with_seed(7);
    let is_detailed = is_detailed(&board);
    for (cell, &tile) in board.tiles.iter() {
        if is_detailed {
            add_lawn(&mut land, &palette, cell);
        } else {
            let (middle, color) = (cell.centre().xz(), palette.color(plain_color(tile)));
            patches::rectangle(&mut land, middle - 0.5, middle + 0.5, 0.0, mown(color, cell));
        }
        if !is_detailed && !matches!(tile, Tile::Spawn | Tile::Goal) {
            continue;
        }
        litter(&mut land, &models, &mut dice, cell, tile);
        if let Some((name, place)) = landmark(&mut dice, cell, tile) {
            let model = models.model(name);
            Shadow::of(model, place.rotation, place.scale).lay(&mut shade, &board, cell);
            // The castle moves, so it is an entity of its own.
            if tile != Tile::Goal {
                land.add(model, place);
            }
        }
        if tile == Tile::Mill {
            commands.spawn((
                Owned,
                Sails,
                models.solid("sails"),
                Transform::from_translation(cell.centre() + HUB),
            ));
        }
    }
    if is_detailed {
        lay_patches(&mut land, &board, &palette);
    }
    commands.spawn((Owned, Mesh3d(meshes.add(land.mesh())), paints.solid.clone()));
    commands.spawn((Owned, Mesh3d(meshes.add(shade.glowing().mesh())), paints.shadow.clone()));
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

/// The grass drifts between lush and sunburnt across the board.
fn add_lawn(land: &mut Model, palette: &Palette, cell: Cell) {
    let [lush, sunburnt] = ["#63b84c", "#a9d650"].map(|name| palette.color(name));
    let corners = [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)]
        .map(|(x, z)| cell.centre() + Vec3::new(x, 0.0, z));
    let color = |at: Vec3| {
        let drift = (0.8 * at.x + 0.45 * at.z).sin() + (0.95 * at.z - 0.35 * at.x + 1.0).cos();
        mown(lush.mix(&sunburnt, 0.5 + 0.24 * drift), cell)
    };
    land.graded_quad(corners, corners.map(color));
}

fn plain_color(tile: Tile) -> &'static str {
    match tile {
        Tile::Grass => "grass",
        Tile::Road | Tile::Spawn | Tile::Goal => "path",
        Tile::Mud => "dark-dirt",
        Tile::Shallows => "ice",
        Tile::Water => "deep-water",
        Tile::Rock | Tile::Mill => "dark-stone",
        Tile::Tree => "pine",
    }
}

fn lay_patches(land: &mut Model, board: &Board, palette: &Palette) {
    let layers: [(&[Tile], f32, &str); 11] = [
        (WAYS, 0.48, "#5a9f3e"),
        (WAYS, 0.44, "#b98f55"),
        (WAYS, 0.4, "#e2bd7c"),
        (WAYS, 0.27, "#ecd096"),
        (&[Tile::Mud], 0.44, "#c49a62"),
        (&[Tile::Mud], 0.38, "#a67d52"),
        (WATERS, 0.5, "#a88a58"),
        (WATERS, 0.45, "#d9f6f2"),
        (WATERS, 0.42, "#7fd8e0"),
        (&[Tile::Water], 0.35, "#4fbbe0"),
        (&[Tile::Water], 0.23, "#339fda"),
    ];
    let last = Cell::new(board.tiles.width() - 1, board.tiles.height() - 1);
    for (layer, (tiles, radius, color)) in layers.into_iter().enumerate() {
        let is_in = |cell: Cell| {
            // Water runs on over the board's edge.
            let nearest = Cell::new(cell.x.clamp(0, last.x), cell.y.clamp(0, last.y));
            board.tiles.get(nearest).is_some_and(|tile| {
                tiles.contains(tile) && (nearest == cell || *tile == Tile::Water)
            })
        };
        // In a maze a road runs up to mud and fords, but not every pond lies on a road.
        let drawn = if tiles == WAYS && board.level.style == Style::Maze { ROADS } else { tiles };
        for (cell, _) in board.tiles.iter().filter(|(_, tile)| drawn.contains(tile)) {
            patches::add(
                land,
                cell,
                is_in,
                radius,
                (layer + 1) as f32 * LAYER_STEP,
                palette.color(color),
            );
        }
    }
}

fn landmark(dice: &mut Rng, cell: Cell, tile: Tile) -> Option<(&'static str, Transform)> {
    let upright = Transform::from_translation(cell.centre());
    Some(match tile {
        Tile::Tree => {
            (dice.choice(["oak", "oak", "fir", "cherry"])?, scattered(dice, cell.centre(), 1.0))
        }
        Tile::Rock => ("rocks", scattered(dice, cell.centre(), 1.0)),
        Tile::Mill => ("mill", upright),
        Tile::Spawn => ("cave", upright),
        Tile::Goal => ("castle", upright),
        _ => return None,
    })
}

/// Small things that tell one ground from another by more than its colour.
fn litter(land: &mut Model, models: &Models, dice: &mut Rng, cell: Cell, tile: Tile) {
    let (names, most, spread): (&[&str], u32, f32) = match tile {
        Tile::Grass => {
            (&["tuft", "tuft", "tuft", "clover", "daisies", "buttercups", "poppies"], 3, 0.42)
        }
        Tile::Tree | Tile::Rock => (&["tuft", "mushroom", "poppies", "bush"], 3, 0.4),
        Tile::Road => (&["pebbles", "cobbles", "cobbles"], 2, 0.28),
        Tile::Mud => (&["mire"], 4, 0.27),
        Tile::Shallows => (&["stepping-stone"], 3, 0.27),
        Tile::Water => (&["lily"], 1, 0.22),
        Tile::Mill | Tile::Spawn | Tile::Goal => return,
    };
    let least = if matches!(tile, Tile::Mud | Tile::Shallows) { most } else { 0 };
    let start = between(dice, 0.0, 6.0);
    for index in 0..dice.u32(least..=most) {
        let offset = Quat::from_rotation_y(start + 2.3 * index as f32)
            * Vec3::X
            * spread
            * between(dice, 0.7, 1.0);
        let name = names[dice.usize(..names.len())];
        let place = scattered(dice, cell.centre() + offset, 1.0);
        // Puddles all lie level, or they look like seeds.
        let rotation = if tile == Tile::Mud { Quat::IDENTITY } else { place.rotation };
        land.add(models.model(name), place.with_rotation(rotation));
    }
}
