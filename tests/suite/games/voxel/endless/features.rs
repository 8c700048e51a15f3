//! Trees, ruins and caves.

use std::collections::{BTreeMap, HashSet};

use bevy::prelude::*;
use fivefold::games::voxel::sim::{
    Bounds, CHUNK, HEIGHT,
    endless::{Area, RuinKind, SEA_LEVEL},
};

use super::{PLACES, Survey, beside, extremes, grid, world, world_of};

#[test]
fn every_species_grows_in_one_piece_from_the_ground() {
    for (seed, middle) in (1..).zip(PLACES) {
        let world = world(seed);
        let (mut survey, mut by_species) = (Survey::of(&world), BTreeMap::<_, Vec<_>>::new());
        for tree in grid(middle, 4, 300).flat_map(|at| world.features(Area::around(at, 40)).trees) {
            by_species.entry(tree.species).or_default().push(tree);
        }
        assert_eq!(by_species.len(), 9, "{:?}", by_species.keys());
        for trees in by_species.values() {
            for tree in trees.iter().take(12) {
                let mut loose: HashSet<_> = tree.cells().concat().into_iter().collect();
                let is_near = |cell: &IVec3| Area::around(tree.ground.xz(), 7).contains(cell.xz());
                assert!(loose.iter().all(|cell| is_near(cell) && cell.y < HEIGHT), "{tree:?}");
                let mut open = vec![tree.ground + IVec3::Y];
                while let Some(cell) = open.pop() {
                    open.extend(beside(cell).filter(|next| loose.remove(next)));
                }
                assert!(loose.is_empty(), "{tree:?} has loose {loose:?}");
            }
            let tree = trees[0];
            assert!(survey.is_solid(tree.ground), "{tree:?}");
            assert!(
                tree.cells().concat().into_iter().all(|cell| survey.is_solid(cell)),
                "{tree:?}"
            );
        }
    }
}

#[test]
fn every_kind_of_ruin_has_a_chest_that_can_be_reached() {
    for (seed, middle) in (1..).zip(PLACES) {
        let world = world(seed);
        let (mut survey, mut by_kind) = (Survey::of(&world), BTreeMap::<_, Vec<_>>::new());
        for ruin in world.features(Area::around(middle, 700)).ruins {
            by_kind.entry(ruin.kind).or_default().push(ruin);
        }
        assert_eq!(by_kind.len(), 6, "{:?}", by_kind.keys());
        for ruin in by_kind.values().flat_map(|ruins| ruins.iter().take(3)) {
            let chest = ruin.floor + IVec3::Y;
            assert_eq!(survey.id(chest), "chest");
            if ruin.kind == RuinKind::Wreck {
                assert!((chest.y + 1..SEA_LEVEL).all(|y| survey.id(chest.with_y(y)) == "water"));
            } else {
                let outside = world.surface(chest.xz() + 9) + IVec3::Y;
                assert!(survey.has_path(outside, chest, Area::around(chest.xz(), 14)), "{ruin:?}");
            }
        }
    }
}

#[test]
fn most_mouths_lead_on_foot_to_a_cavern_and_back() {
    let (mut tried, mut walked) = (0, 0);
    for (seed, middle) in (1..).zip(PLACES) {
        let world = world(seed);
        let mut survey = Survey::of(&world);
        let caves = world.features(Area::around(middle, 200)).caves;
        for (mouth, cavern) in
            caves.iter().filter_map(|cave| Some((cave.mouth?, cave.cavern))).take(8)
        {
            let floor =
                (0..=mouth.y + 2).rev().find(|&y| survey.is_solid(mouth.with_y(y))).unwrap();
            let feet = mouth.with_y(floor + 1);
            tried += 1;
            walked += i32::from(survey.has_path(feet, cavern, Area::around(mouth.xz(), 110)));
        }
    }
    assert!(tried == 16 && walked >= 14, "{walked} of {tried}");
}

/// Looks where caves are thickest, and where they run under shores.
#[test]
fn water_never_has_air_beside_or_under_it() {
    let (mut water, mut hollow) = (0, 0);
    for (seed, middle) in (1..).zip(PLACES) {
        let world = world_of(&extremes()[1], seed);
        let is_by_water = |mouth: &IVec3| {
            grid(mouth.xz(), 1, 14).any(|column| world.surface(column).y < SEA_LEVEL)
        };
        let caves = world.features(Area::around(middle, 500)).caves;
        let mouths = caves.iter().filter_map(|cave| cave.mouth).filter(is_by_water);
        let caverns = caves.iter().map(|cave| cave.cavern).take(6);
        for spot in mouths.take(14).chain(caverns) {
            let (corner, blocks) = (spot.xz() - CHUNK / 2, world.blocks());
            let (square, liquid) = (world.square(corner), blocks.named("water").unwrap());
            let get = |cell: IVec3| square[(cell.y / CHUNK) as usize].get(cell);
            let least = IVec3::new(corner.x + 1, 1, corner.y + 1);
            let most = (least + CHUNK - 3).with_y(SEA_LEVEL);
            for cell in (Bounds { least, most }).cells() {
                water += i32::from(get(cell) == liquid);
                if get(cell) == super::Block::AIR {
                    hollow += 1;
                    let mut around = beside(cell).filter(|next| next.y >= cell.y);
                    assert!(around.all(|next| get(next) != liquid), "{seed}: {cell}");
                }
            }
        }
    }
    assert!(water > 5000 && hollow > 5000, "{water} {hollow}");
}
