//! The board's top: lawn, roads, water, and what grows and stands on it.

use bevy::prelude::*;
use fastrand::Rng;

use super::{between, lit, patches, scattered};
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
const LAYER_STEP: f32 = 0.002;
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
        let color = palette.color(if is_detailed { "#86c94f" } else { plain_color(tile) });
        let brightness =
            if (cell.x + cell.y) % 2 == 0 { 1.0 } else { 0.88 } + between(&mut dice, -0.02, 0.02);
        patches::rectangle(
            &mut land,
            cell.centre().xz() - 0.5,
            cell.centre().xz() + 0.5,
            0.0,
            lit(color, brightness),
        );
        if !is_detailed && !matches!(tile, Tile::Spawn | Tile::Goal) {
            continue;
        }
        litter(&mut land, &models, &mut dice, cell, tile);
        let landmark = landmark(&mut dice, cell, tile);
        if let Some((name, place)) = landmark {
            land.add(models.model(name), place);
        }
        if landmark.is_some() || tile == Tile::Goal {
            let beside = cell.centre() + Vec3::new(0.14, 0.022, 0.0);
            shade.add(
                models.model("shadow"),
                Transform::from_translation(beside).with_scale(Vec3::new(0.66, 1.0, 0.55)),
            );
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
    commands.spawn((Owned, Mesh3d(meshes.add(shade.mesh())), paints.shadow.clone()));
}

pub(super) fn turn_sails(time: ViewTime, mut sails: Query<&mut Transform, With<Sails>>) {
    for mut place in &mut sails {
        place.rotation =
            Quat::from_rotation_x(-0.35) * Quat::from_rotation_z(-0.8 * time.elapsed());
    }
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
    let layers: [(&[Tile], f32, &str); 7] = [
        (WAYS, 0.46, "#b98f55"),
        (WAYS, 0.41, "#e9c98b"),
        (&[Tile::Mud], 0.36, "#8a6444"),
        (WATERS, 0.49, "sand"),
        (WATERS, 0.42, "#d9f6f2"),
        (WATERS, 0.38, "#7fd8e0"),
        (&[Tile::Water], 0.29, "#38a9dc"),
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
        _ => return None,
    })
}

/// Small things that tell one ground from another by more than its colour.
fn litter(land: &mut Model, models: &Models, dice: &mut Rng, cell: Cell, tile: Tile) {
    let (names, most, spread): (&[&str], u32, f32) = match tile {
        Tile::Grass | Tile::Tree | Tile::Rock => {
            (&["tuft", "tuft", "tuft", "daisies", "buttercups"], 2, 0.42)
        }
        Tile::Road => (&["pebbles"], 1, 0.3),
        Tile::Mud => (&["mire"], 6, 0.3),
        Tile::Shallows => (&["stepping-stone"], 3, 0.25),
        Tile::Water => (&["lily", "ripple", "ripple"], 1, 0.18),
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
        land.add(models.model(name), scattered(dice, cell.centre() + offset, 1.0));
    }
}
