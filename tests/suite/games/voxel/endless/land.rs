//! Biomes, water, ores, the settings and the start.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use fivefold::games::voxel::sim::{
    CHUNK, EndlessLevel, HEIGHT,
    endless::{Area, Endless, SEA_LEVEL},
};

use super::{PLACES, Survey, extremes, grid, stack, world, world_of};

#[test]
fn every_world_has_six_biomes_seas_and_summits_both_near_and_far() {
    for (seed, middle) in (1..=8).zip(PLACES.into_iter().cycle()) {
        let world = world(seed);
        let (mut land, mut heights) = (BTreeMap::<_, usize>::new(), Vec::new());
        for column in grid(middle, 30, 67) {
            heights.push(world.surface(column).y);
            *land.entry(world.biome(column).id()).or_default() += 1;
        }
        heights.sort();
        let share = |count: usize| 100 * count / heights.len();
        assert!(land.len() == 6 && land.values().all(|&count| share(count) >= 4), "{land:?}");
        let water = share(heights.partition_point(|&y| y < SEA_LEVEL));
        assert!((12..45).contains(&water), "{water}% is water");
        assert!(heights[0] < SEA_LEVEL - 12 && (105..HEIGHT - 2).contains(heights.last().unwrap()));
    }
}

#[test]
fn biomes_meet_without_a_step() {
    let (mut borders, mut cliffs) = (0, 0);
    for seed in 1..=4 {
        let world = world(seed);
        let line: Vec<_> = (0..6000).map(|x| IVec2::new(x, x / 3)).collect();
        for pair in line.windows(2).filter(|pair| world.biome(pair[0]) != world.biome(pair[1])) {
            borders += 1;
            cliffs += i32::from(world.surface(pair[0]).y.abs_diff(world.surface(pair[1]).y) > 2);
        }
    }
    assert!(borders > 100 && cliffs < borders / 10, "{cliffs} of {borders}");
}

#[test]
fn ores_lie_in_veins_each_at_its_depth_over_a_whole_floor() {
    let depths = [
        ("coal", 28..=110),
        ("copper", 24..=64),
        ("iron", 10..=120),
        ("gold", 4..=26),
        ("crystal", 1..=32),
        ("diamond", 1..=14),
    ];
    for (seed, middle) in (1..=4).zip(PLACES.into_iter().cycle()) {
        let world = world(seed);
        let mut by_id = BTreeMap::<&str, BTreeSet<[i32; 3]>>::new();
        for chunk in grid(middle / CHUNK, 1, 1).take(4).flat_map(|at| {
            let corner = move |layer: i32| IVec3::new(at.x, layer, at.y) * CHUNK;
            (0..).map(corner).zip(world.column(at))
        }) {
            for (index, &block) in (0..).zip(chunk.1.blocks()) {
                let id = world.blocks()[block].id.as_str();
                let y = index / (CHUNK * CHUNK);
                assert_eq!(id == "bedrock", chunk.0.y + y == 0);
                if depths.iter().any(|(ore, _)| *ore == id) {
                    let cell = chunk.0 + IVec3::new(index % CHUNK, y, index / CHUNK % CHUNK);
                    by_id.entry(id).or_default().insert(cell.into());
                }
            }
        }
        for (id, depth) in &depths {
            assert!(by_id[id].iter().all(|cell| depth.contains(&cell[1])), "{id}");
        }
        let has_neighbour = |cell: &&[i32; 3]| {
            super::beside((**cell).into()).any(|next| by_id["iron"].contains(&next.to_array()))
        };
        let [iron, gold, diamond] = ["iron", "gold", "diamond"].map(|id| by_id[id].len());
        assert!(by_id["iron"].iter().filter(has_neighbour).count() > iron * 9 / 10);
        assert!(100 < diamond && diamond < gold && gold < iron, "{diamond} {gold} {iron}");
    }
}

#[test]
fn each_setting_changes_what_it_names() {
    let measure = |level: EndlessLevel| {
        let world = world_of(&level, 4);
        let heights = || grid(IVec2::ZERO, 20, 61).map(|column| world.surface(column).y);
        let biomes: Vec<_> = (0..400).map(|x| world.biome(IVec2::new(x * 20, 0))).collect();
        let found = world.features(Area::around(IVec2::ZERO, 300));
        [
            biomes.len() / biomes.chunk_by(|a, b| a == b).count(),
            heights().max().unwrap() as usize,
            heights().filter(|&y| y < SEA_LEVEL).count(),
            found.caves.len(),
            found.trees.len(),
            found.ruins.len(),
        ]
    };
    let usual = EndlessLevel::default;
    let lessened = [
        EndlessLevel { biome_size: 120, ..usual() },
        EndlessLevel { hill_percent: 50, ..usual() },
        EndlessLevel { sea_percent: 0, ..usual() },
        EndlessLevel { cave_percent: 50, ..usual() },
        EndlessLevel { tree_percent: 50, ..usual() },
        EndlessLevel { ruin_percent: 50, ..usual() },
    ];
    let before = measure(usual());
    for (index, level) in lessened.into_iter().enumerate() {
        let after = measure(level.clone());
        assert!(after[index] * 10 < before[index] * 9, "{level:?}: {after:?}, not {before:?}");
    }
}

fn assert_good_start(world: &Endless) {
    let (player, mut survey) = (world.start(), Survey::of(world));
    let feet = player.cell();
    assert_eq!(survey.id(feet - IVec3::Y), "grass", "{feet}");
    assert!(feet.y > SEA_LEVEL + 1);
    assert!(stack(feet.xz()).skip(feet.y as usize).all(|cell| survey.id(cell) == "air"), "{feet}");
    let ahead = |blocks: i32| (player.eye() + player.forward() * f64::from(blocks)).floor();
    assert!((0..4).all(|blocks| survey.id(ahead(blocks).as_ivec3()) == "air"), "{feet}");

    let trees = world.features(Area::around(feet.xz(), 32)).trees;
    let is_seen = |trunk: IVec3| {
        let way = trunk.as_dvec3() + 0.5 - player.eye();
        let mut line = (0..=200).map(|step| player.eye() + way * f64::from(step) / 200.0);
        let first = line
            .find_map(|point| Some(survey.id(point.floor().as_ivec3())).filter(|&id| id != "air"));
        way.normalize().dot(player.forward()) > 0.7
            && first.is_some_and(|id| id.ends_with("wood") || id.ends_with("leaves"))
    };
    assert!(trees.iter().map(|tree| tree.ground + IVec3::Y * 3).any(is_seen), "{feet}");
}

#[test]
fn the_start_is_on_dry_open_grass_with_a_tree_in_sight() {
    (0..30).chain([u64::MAX]).for_each(|seed| assert_good_start(&world(seed)));
    let [least, most] = extremes();
    let barren = EndlessLevel { tree_percent: 25, ..most.clone() };
    for level in [least, most, barren] {
        (0..3).for_each(|seed| assert_good_start(&world_of(&level, seed)));
    }
}
