//! Mines, dug by a random walk that keeps its heading for a while and tends downward.

use bevy::{platform::collections::HashSet, prelude::*};

use super::{dice::Dice, nearest_first, relief::Relief};
use crate::games::voxel::sim::{Batch, Bounds};

/// A mine of this many blocks begins at the surface; a smaller one is a pocket to be found.
const SMALLEST_WITH_ENTRANCE: u32 = 100;
/// What each step hollows out, from the walker's feet: room to walk down and to jump back up.
const BORE: IVec3 = IVec3::new(1, 2, 1);
/// A pocket is narrower, or its first step would be nearly all of it.
const POCKET_BORE: IVec3 = IVec3::Y;
const EDGE_MARGIN: i32 = 8;
const TURN_PERCENT: i32 = 18;
const DESCENT_PERCENT: i32 = 55;
/// Ends a walk that finds nothing left to dig. A level that passed its check has ample room.
const MOST_STEPS_A_BLOCK: u32 = 200;

/// The cells of each mine. No two mines share one.
pub(super) fn dig(batches: &[Batch], relief: &Relief, seed: u64) -> Vec<Vec<IVec3>> {
    let mut dice = Dice::new(seed, "mines");
    let mut hollow = HashSet::new();
    let sizes = batches.iter().flat_map(|batch| (0..batch.count).map(|_| batch.blocks));
    sizes.map(|blocks| dig_one(blocks, relief, &mut dice, &mut hollow)).collect()
}

fn dig_one(
    blocks: u32,
    relief: &Relief,
    dice: &mut Dice,
    hollow: &mut HashSet<IVec3>,
) -> Vec<IVec3> {
    let (least, most) = (IVec2::splat(EDGE_MARGIN), relief.size - 2 - EDGE_MARGIN);
    let mut walker = relief.surface(dice.column(least, most));
    let is_pocket = blocks < SMALLEST_WITH_ENTRANCE;
    if is_pocket {
        walker.y = dice.between(1, (walker.y - 6).max(1));
    }
    let bore = if is_pocket { POCKET_BORE } else { BORE };
    let (mut before, mut heading, mut cells) = (walker, dice.heading(), Vec::new());
    for _ in 0..blocks * MOST_STEPS_A_BLOCK {
        let step = nearest_first(Bounds { least: walker, most: walker + bore }, before);
        let ground = step.into_iter().filter(|&cell| cell.y <= relief.surface(cell.xz()).y);
        let missing = blocks as usize - cells.len();
        cells.extend(ground.filter(|&cell| hollow.insert(cell)).take(missing));
        if cells.len() == blocks as usize {
            break;
        }
        if dice.percent(TURN_PERCENT) {
            heading = heading.perp() * if dice.percent(50) { 1 } else { -1 };
        }
        let ahead = walker.xz() + heading;
        if ahead.clamp(least, most) != ahead {
            heading = -heading;
        }
        let surface = relief.surface(walker.xz() + heading);
        let descent = i32::from(dice.percent(DESCENT_PERCENT));
        (before, walker) = (walker, surface.with_y((walker.y - descent).min(surface.y).max(1)));
    }
    cells
}
