//! Clouds, grown by a random walk at one height.

use bevy::{platform::collections::HashSet, prelude::*};

use super::{WORLD_HEIGHT, dice::Dice, nearest_first, relief::Relief};
use crate::games::voxel::sim::{Batch, Bounds};

/// Above the offset; higher than any tree.
const LEAST_HEIGHT: i32 = 32;
const ABOVE_PEAK: i32 = 5;
/// What each step adds around the walker, which keeps a cloud from being ragged.
const PUFF: IVec3 = IVec3::new(1, 0, 1);
const STRIDE: i32 = 2;
/// A cloud that would touch another begins elsewhere. Only a crowded sky runs out of tries.
const TRIES: u32 = 24;
/// Ends a walk that finds no free sky. A level that passed its check has ample room.
const MOST_STEPS_A_BLOCK: u32 = 200;

/// The cells of each cloud. No two clouds share one.
pub(super) fn grow(batch: Batch, relief: &Relief, seed: u64) -> Vec<Vec<IVec3>> {
    let mut sky = Sky {
        dice: Dice::new(seed, "clouds"),
        size: relief.size,
        y: (relief.offset + LEAST_HEIGHT).max(relief.highest() + ABOVE_PEAK).min(WORLD_HEIGHT - 1),
        taken: HashSet::new(),
        near_taken: HashSet::new(),
    };
    (0..batch.count).filter_map(|_| sky.add_cloud(batch.blocks)).collect()
}

struct Sky {
    dice: Dice,
    size: IVec2,
    y: i32,
    taken: HashSet<IVec3>,
    near_taken: HashSet<IVec3>,
}

impl Sky {
    fn add_cloud(&mut self, blocks: u32) -> Option<Vec<IVec3>> {
        let cloud = (1..=TRIES).find_map(|attempt| self.walk(blocks, attempt == TRIES))?;
        self.taken.extend(cloud.iter().copied());
        self.near_taken.extend(cloud.iter().flat_map(|&cell| Bounds::around(cell, PUFF).cells()));
        Some(cloud)
    }

    fn walk(&mut self, blocks: u32, may_touch: bool) -> Option<Vec<IVec3>> {
        let (least, most) = (PUFF.xz(), self.size - 1 - PUFF.xz());
        let at = |column: IVec2| IVec3::new(column.x, self.y, column.y);
        let mut walker = self.dice.column(least, most);
        let (mut before, mut cells, mut own) = (walker, Vec::new(), HashSet::new());
        for _ in 0..blocks * MOST_STEPS_A_BLOCK {
            for cell in nearest_first(Bounds::around(at(walker), PUFF), at(before)) {
                if !may_touch && self.near_taken.contains(&cell) {
                    return None;
                }
                if !self.taken.contains(&cell) && own.insert(cell) {
                    cells.push(cell);
                }
                if cells.len() == blocks as usize {
                    return Some(cells);
                }
            }
            (before, walker) = (walker, (walker + self.dice.heading() * STRIDE).clamp(least, most));
        }
        Some(cells)
    }
}
