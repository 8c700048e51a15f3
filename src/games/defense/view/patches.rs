//! Flat shapes with rounded corners that run together across cells: roads, mud and ponds.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use crate::{client::models::Model, grid::Cell};

const ARC_STEPS: u32 = 3;

/// Adds one cell's part of a patch whose edge lies `radius` from the middles of its cells.
pub(super) fn add(
    model: &mut Model,
    cell: Cell,
    is_in: impl Fn(Cell) -> bool,
    radius: f32,
    height: f32,
    color: LinearRgba,
) {
    let centre = cell.centre().with_y(height);
    for corner in Cell::CORNERS {
        let joins =
            [Cell::new(corner.x, 0), Cell::new(0, corner.y), corner].map(|step| is_in(cell + step));
        let place = |point: Vec2| {
            centre + Vec3::new(point.x * corner.x as f32, 0.0, point.y * corner.y as f32)
        };
        for edge in outline(joins, radius).windows(2) {
            let (a, b) = if corner.x == corner.y { (edge[1], edge[0]) } else { (edge[0], edge[1]) };
            model.triangle([centre, place(a), place(b)], color);
        }
    }
}

/// The edge of one quarter of a cell, from its X axis round to its Y axis.
fn outline([across, down, diagonal]: [bool; 3], radius: f32) -> Vec<Vec2> {
    let arc =
        || (0..=ARC_STEPS).map(|step| Vec2::from_angle(step as f32 * FRAC_PI_2 / ARC_STEPS as f32));
    let square = |x: f32, y: f32| vec![Vec2::new(x, 0.0), Vec2::new(x, y), Vec2::new(0.0, y)];
    match (across, down) {
        (false, false) => arc().map(|point| point * radius).collect(),
        (true, false) => square(0.5, radius),
        (false, true) => square(radius, 0.5),
        (true, true) if diagonal => square(0.5, 0.5),
        (true, true) => {
            let notch = arc().map(|point| 0.5 - point.yx() * (0.5 - radius));
            [Vec2::new(0.5, 0.0)].into_iter().chain(notch).chain([Vec2::new(0.0, 0.5)]).collect()
        }
    }
}

/// A level rectangle facing up, between two corners given as X and Z.
pub(super) fn rectangle(
    model: &mut Model,
    least: Vec2,
    most: Vec2,
    height: f32,
    color: LinearRgba,
) {
    let corners = [least, least.with_y(most.y), most, most.with_y(least.y)];
    model.quad(corners.map(|corner| Vec3::new(corner.x, height, corner.y)), color);
}
