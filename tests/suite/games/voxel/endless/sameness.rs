//! A seed gives one world, whatever is made first and wherever the chunks' borders lie.

use std::collections::BTreeMap;

use bevy::prelude::*;
use fivefold::games::voxel::sim::{
    Blocks, CHUNK,
    endless::{self, Area, Endless},
};

use super::{PLACES, Survey, extremes, grid, stack, world, world_of};

/// A place with each kind of ruin, and with each species, and some mouths and caverns.
fn sights(world: &Endless, middle: IVec2, reach: i32) -> Vec<IVec2> {
    let found = world.features(Area::around(middle, reach));
    let ruins: BTreeMap<_, _> = found.ruins.iter().map(|ruin| (ruin.kind, ruin.floor)).collect();
    let trees: BTreeMap<_, _> =
        found.trees.iter().map(|tree| (tree.species, tree.ground)).collect();
    let caves = found.caves.iter().filter_map(|cave| Some([cave.mouth?, cave.cavern])).take(3);
    let cells = ruins.into_values().chain(trees.into_values()).chain(caves.flatten());
    cells.map(|cell| cell.xz()).collect()
}

/// Of the blocks' ids, so that the table of blocks may change.
fn digest(world: &Endless, middle: IVec2) -> String {
    let (blocks, mut text): (&Blocks, _) = (world.blocks(), String::new());
    for spot in sights(world, middle, 600).into_iter().chain(grid(middle, 1, 450)) {
        for chunk in world.column(spot.div_euclid(IVec2::splat(CHUNK))) {
            for run in chunk.blocks().chunk_by(|a, b| a == b) {
                text += &format!("{}{}", blocks[run[0]].id, run.len());
            }
        }
    }
    for column in grid(middle, 30, 97) {
        text += &format!("{}{}", world.biome(column).id(), world.surface(column).y);
    }
    blake3::hash(text.as_bytes()).to_hex()[..16].to_owned()
}

/// Saved worlds hold only edits. If this fails they are all ruined: undo the change, and put it
/// in a new generator instead.
#[test]
fn version_1_never_changes() {
    let [least, most] = extremes();
    assert_eq!(endless::VERSION, 1);
    assert_eq!(
        [
            digest(&world(1), PLACES[0]),
            digest(&world(u64::MAX), PLACES[1]),
            digest(&world_of(&least, 2), IVec2::splat(990_000)),
            digest(&world_of(&most, 3), PLACES[0]),
        ],
        ["eab3610393d001f4", "61c82e002d87b25a", "9da93ae3cdee5333", "f27c5b316163ac73"]
    );
}

#[test]
fn a_column_is_the_same_in_any_order_and_on_any_thread() {
    let columns: Vec<_> = grid(IVec2::ZERO, 1, 1).collect();
    let (first, second) = (world(5), world(5));
    let forward: Vec<_> = columns.iter().map(|&at| first.column(at)).collect();
    std::thread::scope(|scope| {
        for (&at, expected) in columns.iter().zip(&forward).rev() {
            let second = &second;
            scope.spawn(move || assert!(second.column(at) == *expected, "{at}"));
        }
    });
    assert!(world(6).column(columns[0]) != forward[0], "two seeds gave one world");
}

/// Each sight is made twice: whole in the middle of one square, and cut in four by borders.
#[test]
fn trees_ruins_and_caves_meet_across_borders() {
    for (seed, middle) in (1..).zip(PLACES) {
        let world = world(seed);
        for sight in sights(&world, middle, 300) {
            let whole = world.square(sight - CHUNK / 2);
            for quarter in (Area { least: IVec2::NEG_ONE, most: IVec2::ZERO }).columns() {
                let part = world.square(sight + quarter * CHUNK);
                let least = sight + quarter * CHUNK / 2;
                for cell in (Area { least, most: least + CHUNK / 2 - 1 }).columns().flat_map(stack)
                {
                    let layer = (cell.y / CHUNK) as usize;
                    assert_eq!(whole[layer].get(cell), part[layer].get(cell), "{seed}: {cell}");
                }
            }
        }
    }
}

/// A table of 256 gradients, as noise usually has, would repeat at some such distance.
#[test]
fn the_land_does_not_repeat() {
    let world = world(1);
    let mut survey = Survey::of(&world);
    let mut sample = |middle: IVec2| {
        let heights: Vec<_> = grid(middle, 4, 37).map(|column| world.surface(column).y).collect();
        let row = (0..CHUNK * 8).map(|index| IVec3::new(index % CHUNK, 12 + index / CHUNK, 0));
        (heights, row.map(|way| survey.get(way + middle.extend(0).xzy())).collect::<Vec<_>>())
    };
    let home = sample(IVec2::ZERO);
    for power in 8..20 {
        let away = sample(IVec2::X << power);
        let alike = home.0.iter().zip(&away.0).filter(|(a, b)| a == b).count();
        assert!(alike < home.0.len() / 3 && home.1 != away.1, "at 2 to the {power}");
    }
}
