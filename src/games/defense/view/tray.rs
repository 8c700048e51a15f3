//! What the board stands in on a real table: a wooden tray with a moat, and its shadow.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use fastrand::Rng;

use super::{Diorama, cliffs, diorama::Yard, lit, looks::Scene, surroundings::LAKE};
use crate::{ar::table::Footprint, client::models::Model};

/// Lengths here are in units of [`Diorama::scale`]. This is the height of the paper.
const PAPER: f32 = LAKE - 0.2;
const MOAT: f32 = 0.5;
/// The wood from the moat to the paper: how far out each edge is, its height, and its brightness.
const RIM: [(f32, f32, f32); 5] = [
    (MOAT, LAKE, 0.6),
    (MOAT + 0.02, LAKE + 0.07, 1.1),
    (MOAT + 0.13, LAKE + 0.07, 1.1),
    (MOAT + 0.17, LAKE + 0.02, 0.9),
    (MOAT + 0.17, PAPER, 0.55),
];
const REACH: f32 = RIM[4].0;
/// How far out from the wood each edge of the shadow is, and how dark.
const SHADOW: [(f32, f32); 5] = [(-0.1, 0.9), (0.06, 0.76), (0.2, 0.5), (0.5, 0.2), (1.0, 0.0)];
const WOOD: LinearRgba = LinearRgba::rgb(0.36, 0.17, 0.065);
const STEPS_A_CORNER: usize = 5;

pub(super) fn footprint(diorama: &Diorama) -> Footprint {
    let (cells, scale) = (diorama.size(), diorama.scale());
    let middle = (cells - 1.0) / 2.0;
    Footprint {
        middle: Vec3::new(middle.x, PAPER * scale, middle.y),
        size: cells + 2.0 * REACH * scale,
    }
}

pub(super) fn build(yard: &mut Yard, parent: Entity, diorama: &Diorama, scene: &Scene) {
    let (mut model, mut shade) = (Model::default(), Model::default());
    cliffs::add_strata(&mut model, diorama, scene, &mut Rng::with_seed(11));
    let [shoal, deep] = scene.around.water.map(|color| color.0);
    add_bands(&mut model, diorama, &[(0.0, LAKE, shoal), (MOAT, LAKE, shoal.mix(&deep, 0.6))]);
    add_bands(&mut model, diorama, &RIM.map(|(out, height, tone)| (out, height, lit(WOOD, tone))));
    let shadow = SHADOW.map(|(out, dark)| (REACH + out, PAPER, LinearRgba::BLACK.with_alpha(dark)));
    add_bands(&mut shade, diorama, &shadow);
    yard.raise(parent, model, shade);
}

/// Joins outlines of the board, from the innermost on. Each is given by how far out it is, its
/// height and its colour.
fn add_bands(model: &mut Model, diorama: &Diorama, outlines: &[(f32, f32, LinearRgba)]) {
    let far = diorama.size() - 0.5;
    let corners = [(-0.5, far.y), (far.x, far.y), (far.x, -0.5), (-0.5, -0.5)];
    let spokes: Vec<(Vec3, Vec3)> = (corners.into_iter().enumerate())
        .flat_map(|(quarter, (x, z))| {
            (0..=STEPS_A_CORNER).map(move |step| {
                let angle = (quarter as f32 + step as f32 / STEPS_A_CORNER as f32) * FRAC_PI_2;
                (Vec3::new(x, 0.0, z), Quat::from_rotation_y(angle) * Vec3::NEG_X)
            })
        })
        .collect();
    for (&spoke, &next) in spokes.iter().zip(spokes.iter().cycle().skip(1)) {
        for band in outlines.windows(2) {
            let quad = [(spoke, band[0]), (spoke, band[1]), (next, band[1]), (next, band[0])];
            let corners = quad.map(|((foot, outward), (out, height, _))| {
                foot + (outward * out + Vec3::Y * height) * diorama.scale()
            });
            model.graded_quad(corners, quad.map(|(_, (.., color))| color));
        }
    }
}
