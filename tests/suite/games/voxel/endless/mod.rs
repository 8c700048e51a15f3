//! The generator of endless worlds.

mod features;
mod land;
mod sameness;

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;
use fivefold::games::voxel::sim::{
    Block, Blocks, Chunk, EndlessLevel, HEIGHT, LAYERS, chunk_of, column_of,
    endless::{Area, Endless},
};

/// By the origin, and more than 100,000 blocks out.
const PLACES: [IVec2; 2] = [IVec2::ZERO, IVec2::new(-100_000, 131_072)];

fn world(seed: u64) -> Endless {
    world_of(&EndlessLevel::default(), seed)
}

fn world_of(level: &EndlessLevel, seed: u64) -> Endless {
    Endless::new(level, seed, Arc::new(Blocks::load().unwrap())).unwrap()
}

/// The least and the most of every setting.
fn extremes() -> [EndlessLevel; 2] {
    let level = |[biome_size, hill_percent, sea_percent, cave_percent, trees, ruins]: [u32; 6]| {
        let (tree_percent, ruin_percent) = (trees, ruins);
        EndlessLevel {
            biome_size,
            hill_percent,
            sea_percent,
            cave_percent,
            tree_percent,
            ruin_percent,
        }
    };
    [level([120, 0, 0, 0, 25, 0]), level([1000, 120, 200, 150, 150, 200])]
}

/// Every `step`-th column, `count` of them each way from `middle`.
fn grid(middle: IVec2, count: i32, step: i32) -> impl Iterator<Item = IVec2> {
    Area::around(IVec2::ZERO, count).columns().map(move |spot| middle + spot * step)
}

fn stack(column: IVec2) -> impl Iterator<Item = IVec3> {
    (0..HEIGHT).map(move |y| IVec3::new(column.x, y, column.y))
}

fn beside(cell: IVec3) -> impl Iterator<Item = IVec3> {
    IVec3::AXES.into_iter().flat_map(move |way| [cell + way, cell - way])
}

/// Makes each column when it is first asked for.
struct Survey<'a> {
    world: &'a Endless,
    columns: HashMap<IVec2, [Chunk; LAYERS]>,
}

impl<'a> Survey<'a> {
    fn of(world: &'a Endless) -> Self {
        Self { world, columns: HashMap::new() }
    }

    fn get(&mut self, cell: IVec3) -> Block {
        let at = column_of(cell);
        let column = self.columns.entry(at).or_insert_with(|| self.world.column(at));
        column.get(chunk_of(cell).y as usize).map_or(Block::AIR, |chunk| chunk.get(cell))
    }

    fn id(&mut self, cell: IVec3) -> &'a str {
        &self.world.blocks()[self.get(cell)].id
    }

    fn is_solid(&mut self, cell: IVec3) -> bool {
        self.world.blocks()[self.get(cell)].solid
    }

    /// Whether one can walk from a cell to near another and back, by steps of one block.
    fn has_path(&mut self, from: IVec3, to: IVec3, within: Area) -> bool {
        let steps = |&feet: &IVec3| {
            let ways = [IVec3::X, IVec3::Z, IVec3::NEG_X, IVec3::NEG_Z];
            let steps = ways.into_iter().flat_map(|way| [-1, 0, 1].map(|y| feet + way.with_y(y)));
            let mut is_step = |next: IVec3| {
                let head = feet.y.max(next.y) + 1;
                within.contains(next.xz())
                    && self.is_solid(next - IVec3::Y)
                    && (next.y..=head).all(|y| !self.is_solid(next.with_y(y)))
                    && !self.is_solid(feet.with_y(head))
            };
            // Going down is cheap, which keeps the search off the surface.
            let cost = |next: IVec3| (next.y - to.y).max(0).pow(2) + 1;
            steps.filter(|&next| is_step(next)).map(|next| (next, cost(next))).collect::<Vec<_>>()
        };
        let is_there = |feet: &IVec3| (feet - to).abs().cmple(IVec3::new(1, 4, 1)).all();
        pathfinding::directed::dijkstra::dijkstra(&from, steps, is_there).is_some()
    }
}
