//! The first block along a line of sight.

use bevy::{math::DVec3, prelude::*};

use super::{Block, Shape, Terrain};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub cell: IVec3,
    pub block: Block,
    /// Points out of the face that was met.
    pub normal: IVec3,
    pub distance: f64,
}

/// `direction` is 1 long. The cell that the ray begins in is never met: it may be a cloud.
/// Nor is water.
pub fn cast(terrain: &Terrain, from: DVec3, direction: DVec3, reach: f64) -> Option<Hit> {
    let mut cell = from.floor().as_ivec3();
    let step = direction.signum().as_ivec3();
    let spacing = direction.abs().max(DVec3::splat(1e-12)).recip();
    let first_borders = (cell + step.max(IVec3::ZERO)).as_dvec3();
    let mut crossings = (first_borders - from).abs().max(DVec3::splat(1e-9)) * spacing;
    loop {
        let axis = crossings.min_position();
        let distance = crossings[axis];
        if !(..=reach).contains(&distance) {
            return None;
        }
        cell[axis] += step[axis];
        crossings[axis] += spacing[axis];
        let block = terrain.get(cell);
        if block != Block::AIR && terrain.blocks()[block].shape != Shape::Liquid {
            return Some(Hit { cell, block, normal: -step * IVec3::AXES[axis], distance });
        }
    }
}
