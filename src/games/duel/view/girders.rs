//! Steel painted over the ground that a girder added. It is cut from the ground's own pieces, so a
//! blast bites it exactly as it does the collider.

use bevy::prelude::*;

use super::terrain::{FRONT, LIP, clip};
use crate::{
    client::models::Model,
    games::duel::sim::{Girder, PIXEL},
};

pub const STEEL: LinearRgba = LinearRgba::rgb(0.78, 0.07, 0.04);
const WEB: LinearRgba = LinearRgba::rgb(0.09, 0.015, 0.025);
const STRUT: LinearRgba = LinearRgba::rgb(0.95, 0.2, 0.07);
const RIVET: LinearRgba = LinearRgba::rgb(1.0, 0.75, 0.35);
const STRUTS: i32 = 10;
/// The ground's smoothed outline strays this far from a girder's skin.
pub const SLACK: f32 = 1.5 * PIXEL;

pub(super) fn add_steel(model: &mut Model, pieces: &[Vec<Vec2>], girder: Girder) {
    let [from, to] = girder.ends();
    let (centre, (along, length)) = (from.midpoint(to), (to - from).normalize_and_length());
    let half = Vec2::new(length, Girder::THICKNESS as f32 * PIXEL) / 2.0 + SLACK;
    let pattern = pattern(half);
    for piece in pieces {
        let local: Vec<Vec2> = piece
            .iter()
            .map(|&at| at - centre)
            .map(|at| Vec2::new(along.dot(at), along.perp_dot(at)))
            .collect();
        let steel = within(local, (Vec2::ZERO, Vec2::X, half));
        if steel.is_empty() {
            continue;
        }
        for &(bar, layer, color) in &pattern {
            let part = within(steel.clone(), bar);
            let place = |at: Vec2| (centre + along.rotate(at)).extend(FRONT + LIP + 0.01 * layer);
            for index in 2..part.len() {
                model.triangle([part[0], part[index - 1], part[index]].map(place), color);
            }
        }
    }
}

/// A rectangle's middle, direction and half size.
type Bar = (Vec2, Vec2, Vec2);

fn within(outline: Vec<Vec2>, (middle, along, half): Bar) -> Vec<Vec2> {
    [(along, half.x), (-along, half.x), (along.perp(), half.y), (-along.perp(), half.y)]
        .into_iter()
        .fold(outline, |outline, (way, reach)| clip(&outline, |at| reach - way.dot(at - middle)))
}

/// Each bar of the lattice, with its layer and colour.
fn pattern(half: Vec2) -> Vec<(Bar, f32, LinearRgba)> {
    let mut bars = vec![((Vec2::ZERO, Vec2::X, half), 1.0, WEB)];
    for index in 0..STRUTS {
        let x = half.x * ((2 * index + 1) as f32 / STRUTS as f32 - 1.0);
        let slant = Vec2::from_angle(if index % 2 == 0 { 0.75 } else { -0.75 });
        bars.push(((Vec2::X * x, slant, Vec2::new(0.26, 0.04)), 2.0, STRUT));
    }
    for side in [-1.0, 1.0] {
        let end = Vec2::X * side * (half.x - 0.14);
        bars.push(((Vec2::Y * side * half.y, Vec2::X, Vec2::new(half.x, 0.13)), 3.0, STEEL));
        bars.push(((end, Vec2::X, Vec2::new(0.14, half.y)), 3.0, STEEL));
        bars.push(((end, Vec2::X, Vec2::splat(0.04)), 4.0, RIVET));
    }
    bars
}
