//! The board's sides, which give it the thickness of a diorama.

use bevy::prelude::*;
use fastrand::Rng;

use super::{Diorama, between, facing, looks::Scene, patches, surroundings::LAKE};
use crate::{
    client::models::{Model, Models},
    games::defense::sim::Tile,
    grid::Cell,
};

/// The cliff from the top down: how far each band's lower edge stands out, and its height.
const STRATA: [(f32, f32); 6] = [
    (0.14, -0.03),
    (0.19, -0.17),
    (0.13, -0.45),
    (0.18, -0.62),
    (0.27, LAKE + 0.01),
    (0.37, LAKE + 0.005),
];

pub(super) fn add_strata(model: &mut Model, diorama: &Diorama, scene: &Scene, dice: &mut Rng) {
    let (far, scale) = (diorama.size().extend(0.0).xzy(), diorama.scale());
    let corners = [Vec3::ZERO, far.with_x(0.0), far, far.with_z(0.0)]
        .map(|corner| corner - Vec3::new(0.5, 0.0, 0.5));
    // Each post is a line down the cliff; neighbours are joined band by band.
    let mut posts: Vec<Vec<Vec3>> = Vec::new();
    let mut last_outward = Vec3::NEG_Z;
    for (side, &from) in corners.iter().enumerate() {
        let along = corners[(side + 1) % 4] - from;
        let (outward, steps) =
            (along.normalize().cross(Vec3::Y), (2.0 * along.length() / scale).ceil() as u32);
        for step in 0..steps {
            let top = from + along * step as f32 / steps as f32;
            let outward = if step == 0 { 0.8 * (outward + last_outward) } else { outward };
            let bands = STRATA.map(|(out, height)| {
                let sag = if (LAKE + 0.1..-0.1).contains(&height) {
                    between(dice, -0.06, 0.06)
                } else {
                    0.0
                };
                top + (outward * (out + between(dice, -0.03, 0.03)) + Vec3::Y * (height + sag))
                    * scale
            });
            posts.push([top].into_iter().chain(bands).collect());
        }
        last_outward = outward;
    }
    for (post, next) in posts.iter().zip(posts.iter().cycle().skip(1)) {
        for (band, color) in scene.strata.into_iter().enumerate() {
            model.quad([post[band], post[band + 1], next[band + 1], next[band]], color.0);
        }
    }
}

/// Where deep water meets the board's edge, it spills into the lake.
pub(super) fn add_waterfalls(
    model: &mut Model,
    models: &Models,
    diorama: &Diorama,
    scene: &Scene,
    cell: Cell,
) {
    let is_water = |cell: Cell| diorama.tiles.get(cell) == Some(&Tile::Water);
    let is_brink = |&side: &Cell| is_water(cell) && diorama.tiles.get(cell + side).is_none();
    for side in Cell::SIDES.into_iter().filter(is_brink) {
        let mut fall = models.model(&scene.landmarks.waterfall).clone();
        let lip = (Vec2::new(-0.4, -0.02), Vec2::new(0.4, 0.24));
        patches::rectangle(&mut fall, lip.0, lip.1, 0.02, scene.shallows[2].0);
        let brink = Transform {
            translation: cell.centre() + 0.5 * side.centre(),
            rotation: facing(side.centre()),
            scale: Vec3::splat(diorama.scale()).with_x(1.0),
        };
        model.add(&fall, brink);
        let along = Cell::new(side.y.abs(), side.x.abs());
        if is_water(cell + along) {
            model.add(&fall, brink.with_translation(brink.translation + 0.5 * along.centre()));
        }
    }
}
