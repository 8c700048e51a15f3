//! Clouds, grown by a random walk at one height.

use bevy::{platform::collections::HashSet, prelude::*};

use super::{WORLD_HEIGHT, dice::Dice, relief::Relief};
use crate::games::voxel::sim::{Batch, Bounds};

/// Above the offset; higher than any tree.
const LEAST_HEIGHT: i32 = 32;
const ABOVE_PEAK: i32 = 5;
/// The side of the square that each step adds, which keeps a cloud from being ragged.
const PUFF: i32 = 3;
const STRIDE: i32 = 2;
/// Ends a walk that finds no free sky. A level that passed its check has ample room.
const MOST_STEPS_A_BLOCK: u32 = 200;

/// The cells of each cloud. No two clouds share one.
pub(super) fn grow(batch: Batch, relief: &Relief, seed: u64) -> Vec<Vec<IVec3>> {
    let mut dice = Dice::new(seed, "clouds");
    let y = (relief.offset + LEAST_HEIGHT).max(relief.highest() + ABOVE_PEAK).min(WORLD_HEIGHT - 1);
    let most = relief.size - PUFF;
    let mut taken = HashSet::new();
    let mut grow_one = || {
        let mut walker = dice.column(IVec2::ZERO, most);
        let mut cells = Vec::new();
        for _ in 0..batch.blocks * MOST_STEPS_A_BLOCK {
            let least = IVec3::new(walker.x, y, walker.y);
            let puff = Bounds { least, most: least + IVec3::new(PUFF - 1, 0, PUFF - 1) };
            let missing = batch.blocks as usize - cells.len();
            cells.extend(puff.cells().filter(|&cell| taken.insert(cell)).take(missing));
            if cells.len() == batch.blocks as usize {
                break;
            }
            walker = (walker + dice.heading() * STRIDE).clamp(IVec2::ZERO, most);
        }
        cells
    };
    (0..batch.count).map(|_| grow_one()).collect()
}
