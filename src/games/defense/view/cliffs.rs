//! The board's sides, which give it the thickness of a diorama.

use bevy::prelude::*;
use fastrand::Rng;

use super::{between, facing, patches, surroundings::LAKE, terrain};
use crate::{
    client::models::{Model, Models, Palette},
    games::defense::sim::{Board, Tile},
    grid::Cell,
};

/// The cliff from the top down: how far each band's lower edge stands out, its height, its colour.
const STRATA: [(f32, f32, &str); 6] = [
    (0.14, -0.03, "#5fae45"),
    (0.19, -0.17, "#4c9a3e"),
    (0.13, -0.45, "#b9814f"),
    (0.18, -0.62, "#96633f"),
    (0.27, LAKE + 0.01, "#8f8b96"),
    (0.37, LAKE + 0.005, "#a9e6ee"),
];

pub(super) fn add(
    model: &mut Model,
    board: &Board,
    models: &Models,
    palette: &Palette,
    dice: &mut Rng,
) {
    add_strata(model, board, palette, dice);
    if terrain::is_detailed(board) {
        add_waterfalls(model, board, models, palette);
    }
}

fn add_strata(model: &mut Model, board: &Board, palette: &Palette, dice: &mut Rng) {
    let far = Vec3::new(board.tiles.width() as f32, 0.0, board.tiles.height() as f32);
    let corners = [Vec3::ZERO, far.with_x(0.0), far, far.with_z(0.0)]
        .map(|corner| corner - Vec3::new(0.5, 0.0, 0.5));
    // Each post is a line down the cliff; neighbours are joined band by band.
    let mut posts: Vec<Vec<Vec3>> = Vec::new();
    let mut last_outward = Vec3::NEG_Z;
    for (side, &from) in corners.iter().enumerate() {
        let along = corners[(side + 1) % 4] - from;
        let (outward, steps) = (along.normalize().cross(Vec3::Y), (2.0 * along.length()) as u32);
        for step in 0..steps {
            let top = from + along * step as f32 / steps as f32;
            let outward = if step == 0 { 0.8 * (outward + last_outward) } else { outward };
            let bands = STRATA.map(|(out, height, _)| {
                let sag = if (LAKE + 0.1..-0.1).contains(&height) {
                    between(dice, -0.06, 0.06)
                } else {
                    0.0
                };
                top + outward * (out + between(dice, -0.03, 0.03)) + Vec3::Y * (height + sag)
            });
            posts.push([top].into_iter().chain(bands).collect());
        }
        last_outward = outward;
    }
    for (post, next) in posts.iter().zip(posts.iter().cycle().skip(1)) {
        for (band, (.., color)) in STRATA.into_iter().enumerate() {
            model.quad(
                [post[band], post[band + 1], next[band + 1], next[band]],
                palette.color(color),
            );
        }
    }
}

/// Where deep water meets the board's edge, it spills into the lake.
fn add_waterfalls(model: &mut Model, board: &Board, models: &Models, palette: &Palette) {
    let mut fall = models.model("waterfall").clone();
    patches::rectangle(
        &mut fall,
        Vec2::new(-0.4, 0.48),
        Vec2::new(0.4, 0.74),
        0.02,
        palette.color("#7fd8e0"),
    );
    for (cell, _) in board.tiles.iter().filter(|(_, tile)| **tile == Tile::Water) {
        for side in Cell::SIDES.into_iter().filter(|&side| board.tiles.get(cell + side).is_none()) {
            let turned = Transform::from_rotation(facing(side.centre()));
            model.add(&fall, turned.with_translation(cell.centre()));
            let beside = cell + Cell::new(side.y.abs(), side.x.abs());
            if board.tiles.get(beside) == Some(&Tile::Water) {
                model.add(&fall, turned.with_translation(cell.centre().midpoint(beside.centre())));
            }
        }
    }
}
