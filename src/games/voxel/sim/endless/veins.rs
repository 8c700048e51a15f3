//! Veins of ore, and larger beds of other rock.

use bevy::prelude::*;

use super::{canvas::Canvas, palette::Palette};
use crate::games::voxel::sim::{Block, Bounds, dice::Dice};

const PLOT: i32 = 32;
/// No vein or bed strays further from where it starts.
const REACH: i32 = 5;

struct Deposit {
    block: Block,
    /// It lies wholly between these heights.
    heights: (i32, i32),
    each_plot: u32,
    /// The steps of a vein's walk, or the radius of a bed.
    size: i32,
}

pub(super) fn paint(canvas: &mut Canvas, palette: &Palette, seed: u64) {
    let deposit = |block, heights, each_plot, size| Deposit { block, heights, each_plot, size };
    let beds = [
        deposit(palette.marble, (12, 72), 3, REACH),
        deposit(palette.gravel, (12, 60), 2, 4),
        deposit(palette.basalt, (12, 28), 1, REACH),
    ];
    let veins = [
        deposit(palette.coal, (28, 110), 84, 14),
        deposit(palette.copper, (24, 64), 24, 11),
        deposit(palette.iron, (10, 46), 44, 10),
        deposit(palette.iron, (64, 120), 24, 10),
        deposit(palette.gold, (4, 26), 13, 8),
        deposit(palette.crystal, (2, 20), 4, 6),
        deposit(palette.diamond, (1, 14), 9, 7),
    ];
    let (rock, reached) = ([palette.stone, palette.basalt], canvas.area.grown(REACH));
    let dice = Dice::new(seed, "veins");
    for plot in reached.plots(PLOT) {
        let mut dice = dice.on_plot(plot);
        for (index, deposit) in beds.iter().chain(&veins).enumerate() {
            for _ in 0..deposit.each_plot {
                let column = dice.column(plot * PLOT, plot * PLOT + PLOT - 1);
                let y = dice.between(deposit.heights.0, deposit.heights.1);
                if !reached.contains(column) {
                    continue;
                }
                let start = super::at_height(column, y);
                let lay = |cell: IVec3| {
                    if (deposit.heights.0..=deposit.heights.1).contains(&cell.y) {
                        canvas.replace(cell, &rock, deposit.block);
                    }
                };
                if index < beds.len() {
                    bed(start, deposit.size).for_each(lay);
                } else {
                    vein(start, deposit.size, dice.on_plot(column)).for_each(lay);
                }
            }
        }
    }
}

/// Half as high as it is wide.
fn bed(middle: IVec3, radius: i32) -> impl Iterator<Item = IVec3> {
    let reach = IVec3::new(radius, radius / 2, radius);
    Bounds::around(middle, reach).cells().filter(move |&cell| {
        ((cell - middle) * IVec3::new(1, 2, 1)).length_squared() <= radius * (radius + 1)
    })
}

fn vein(start: IVec3, steps: i32, mut dice: Dice) -> impl Iterator<Item = IVec3> {
    let mut way = [0; 3];
    (0..steps).map(move |_| {
        let cell = start + IVec3::from(way);
        let along = &mut way[dice.between(0, 2) as usize];
        *along = (*along + dice.pick(&[-1, 1])).clamp(-REACH, REACH);
        cell
    })
}
