//! The rules of a classic world, and its generator's pinned output.

use std::{
    collections::{BTreeMap, HashSet},
    sync::LazyLock,
};

use bevy::prelude::*;
use fivefold::games::voxel::sim::{Bounds, CHUNK, Chunk, Terrain, classic, classic::Classic};

use super::{SMALL, generator, id_at};
use crate::support::source;

const OFFSET: i32 = 32;

static WORLDS: LazyLock<Vec<(Classic, Terrain)>> = LazyLock::new(|| {
    let made = |seed| {
        let plan = generator(&source(SMALL), seed);
        let terrain = Terrain::generate(&plan);
        (plan, terrain)
    };
    [0, 1, 2, 77, 123_456_789, u64::MAX].map(made).into()
});

/// Of the level that players get. A plan alone is quick to make.
static CLASSICS: LazyLock<Vec<Classic>> = LazyLock::new(|| {
    let level = fivefold::base::levels::first("voxel").unwrap();
    (1..=8).map(|seed| generator(&level, seed)).collect()
});

fn columns(terrain: &Terrain) -> impl Iterator<Item = IVec2> {
    let bounds = terrain.bounds();
    Bounds { most: bounds.most.with_y(0), ..bounds }.cells().map(|cell| cell.xz())
}

fn count(terrain: &Terrain, id: &str) -> i64 {
    terrain.generated_counts().find(|&(block, _)| terrain.blocks()[block].id == id).unwrap().1
}

/// Of the blocks' ids, row by row, so that the block table and the size of a chunk may change.
fn digest(level: &str, seed: u64) -> String {
    let terrain = Terrain::generate(&generator(&source(level), seed));
    let (most, air, side) = (terrain.bounds().most, Chunk::default(), CHUNK as usize);
    let mut text = String::new();
    for start in (Bounds { least: IVec3::ZERO, most: most.with_x(0) }).cells() {
        let first = (start % CHUNK).dot(IVec3::new(0, CHUNK * CHUNK, CHUNK)) as usize;
        let mut row = Vec::new();
        for at in (Bounds { least: start, most: start.with_x(most.x) }).chunks() {
            let chunk = terrain.chunk(at).map_or(&air, |chunk| &**chunk);
            row.extend_from_slice(&chunk.blocks()[first..first + side]);
        }
        for run in row[..=most.x as usize].chunk_by(|a, b| a == b) {
            text += &format!("{}{}", terrain.blocks()[run[0]].id, run.len());
        }
    }
    blake3::hash(text.as_bytes()).to_hex()[..16].to_owned()
}

fn beside(cell: IVec3) -> impl Iterator<Item = IVec3> {
    IVec3::AXES.into_iter().flat_map(move |way| [cell + way, cell - way])
}

/// How many separate lumps the cells make, joined face to face.
fn lumps(cells: impl IntoIterator<Item = IVec3>) -> usize {
    let (mut left, mut lumps) = (cells.into_iter().collect::<HashSet<_>>(), 0);
    while let Some(&first) = left.iter().next() {
        let mut open = vec![first];
        while let Some(cell) = open.pop() {
            if left.remove(&cell) {
                open.extend(beside(cell));
            }
        }
        lumps += 1;
    }
    lumps
}

/// Saved worlds hold only edits. If this fails they are all ruined: undo the change, and put it
/// in a new generator instead.
#[test]
fn version_1_never_changes() {
    let wide = "VoxelLevel(width: 160, depth: 160, detail_scale: 80.0, height_scale: 30.0, height_offset: 32,
        tree_percent: 22, mines: [(count: 5, blocks: 500), (count: 12, blocks: 15)], clouds: (count: 10, blocks: 160))";
    let extreme = "VoxelLevel(width: 65, depth: 97, detail_scale: 24.5, height_scale: 48.0, height_offset: 64,
        tree_percent: 60, mines: [(count: 3, blocks: 2000), (count: 2, blocks: 100), (count: 1, blocks: 99)],
        clouds: (count: 3, blocks: 1000))";
    assert_eq!(classic::VERSION, 1);
    assert_eq!(
        [digest(wide, 1), digest(extreme, u64::MAX)],
        ["ad7aeda79556f8a3", "29e99774702cf958"]
    );
}

#[test]
fn a_chunk_is_the_same_in_any_order() {
    let plan = generator(&source(SMALL), 0);
    let backward: Vec<_> = plan.bounds().chunks().collect();
    for at in backward.into_iter().rev() {
        assert!(plan.chunk(at) == *WORLDS[0].1.chunk(at).cloned().unwrap_or_default(), "{at}");
    }
    assert!(
        WORLDS[0].1.chunk(IVec3::ONE) != WORLDS[1].1.chunk(IVec3::ONE),
        "two seeds gave one world"
    );
}

#[test]
fn the_ground_lies_in_layers() {
    for (plan, terrain) in WORLDS.iter() {
        let hollow: HashSet<_> = plan.mines().concat().into_iter().collect();
        for top in columns(terrain).step_by(5).map(|column| plan.surface(column)) {
            for cell in (0..=top.y).map(|y| top.with_y(y)).filter(|cell| !hollow.contains(cell)) {
                let allowed: &[&str] = match cell.y - OFFSET {
                    _ if cell.y == 0 => &["bedrock"],
                    15.. => &["snow"],
                    3.. if cell == top => &["grass"],
                    3.. => &["dirt"],
                    -4.. => &["sand"],
                    -12.. => &["stone", "coal"],
                    -20.. => &["stone", "gold"],
                    _ => &["stone", "diamond"],
                };
                assert!(
                    allowed.contains(&id_at(terrain, cell)),
                    "{} at {cell}",
                    id_at(terrain, cell)
                );
            }
        }
    }
}

#[test]
fn ores_are_rare_and_the_floor_is_whole() {
    for (_, terrain) in WORLDS.iter() {
        let [stone, coal, gold, diamond] =
            ["stone", "coal", "gold", "diamond"].map(|id| count(terrain, id));
        assert!(
            0 < diamond && diamond < gold && gold < coal && coal < stone / 50,
            "{diamond} {gold} {coal} {stone}"
        );
        assert_eq!(count(terrain, "bedrock"), 72 * 64);
    }
}

#[test]
fn classic_worlds_have_a_snowy_peak_a_stony_valley_and_a_shore() {
    for plan in CLASSICS.iter() {
        let ground = Bounds { least: IVec3::ZERO, most: plan.bounds().most.with_y(0) };
        let heights: Vec<i32> =
            ground.cells().map(|cell| plan.surface(cell.xz()).y - OFFSET).collect();
        assert!(
            heights.iter().any(|&height| height > 20) && heights.iter().any(|&height| height <= -5)
        );
        assert!(heights[..160].iter().all(|&height| height == 0));
    }
}

#[test]
fn the_settings_shape_the_ground() {
    for seed in 1..=6 {
        let heights = |from: &str, to: &str| {
            let plan = generator(&source(&SMALL.replace(from, to)), seed);
            (0..72).map(|x| plan.surface(IVec2::new(x, 32)).y).collect::<Vec<_>>()
        };
        let roughness =
            |heights: &[i32]| heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum::<u32>();
        let plain = heights("", "");
        assert_eq!(
            heights("offset: 32", "offset: 42"),
            plain.iter().map(|y| y + 10).collect::<Vec<_>>()
        );
        assert!(roughness(&heights("30.0", "5.0")) < roughness(&plain));
        assert!(roughness(&heights("48.0", "24.0")) > roughness(&heights("48.0", "256.0")));
    }
}

#[test]
fn trees_stand_on_grass_and_tall_ones_are_rare() {
    let mut by_height = BTreeMap::<i32, u32>::new();
    for (plan, terrain) in WORLDS.iter() {
        for tree in plan.trees() {
            assert_eq!(id_at(terrain, tree.ground), "grass");
            assert!(tree.trunk().all(|cell| id_at(terrain, cell) == "wood"));
            for cell in tree.crown() {
                assert!(terrain.bounds().contains(cell));
                assert!(terrain.is_solid(cell) || cell.y <= plan.surface(cell.xz()).y);
            }
            assert_eq!(id_at(terrain, tree.ground + IVec3::Y * (tree.height + 1)), "leaves");
            *by_height.entry(tree.height).or_default() += 1;
        }
        assert_eq!(
            count(terrain, "wood"),
            plan.trees().iter().map(|tree| i64::from(tree.height)).sum::<i64>()
        );
        assert!((plan.trees().len() as i64) < count(terrain, "grass") / 40);
    }
    assert_eq!(by_height.keys().copied().collect::<Vec<_>>(), [4, 5, 6, 7]);
    let reaching =
        |height| f64::from(by_height.range(height..).map(|(_, count)| count).sum::<u32>());
    let chances = [5, 6, 7].map(|height| reaching(height) / reaching(height - 1));
    assert!(chances[0] > chances[1] && chances[1] > chances[2], "{chances:?}");
}

#[test]
fn crowns_are_rounded_and_stay_inside_the_map() {
    for plan in CLASSICS.iter() {
        assert!(plan.trees().len() > 20);
        for tree in plan.trees() {
            assert!(tree.crown().all(|cell| plan.bounds().contains(cell)));
            let crown: HashSet<_> = tree.crown().map(|cell| cell - tree.ground).collect();
            assert!(crown.iter().all(|way| crown.contains(&IVec3::new(-way.z, way.y, way.x))));
            let radius = crown.iter().map(|way| way.x).max().unwrap();
            assert!(crown.iter().all(|way| way.x + way.z < 2 * radius), "it has a corner");
            let mut layers = BTreeMap::<i32, u32>::new();
            crown.iter().for_each(|way| *layers.entry(way.y).or_default() += 1);
            assert!(layers.values().last() < layers.values().max(), "its top is flat");
        }
    }
}

#[test]
fn mines_are_walks_that_stay_in_the_map_and_above_the_floor() {
    for plan in CLASSICS.iter() {
        let hollow = plan.mines().concat();
        assert_eq!(hollow.len(), 5 * 500 + 12 * 15);
        assert!(hollow.iter().all(|&cell| plan.bounds().contains(cell) && cell.y > 0));
        // A walk is parted only where it crosses another mine or the open air.
        let whole = plan.mines().iter().filter(|mine| lumps(mine.iter().copied()) == 1).count();
        assert!(whole >= 10, "{whole} are in one piece");
        let shapes: HashSet<Vec<_>> = (plan.mines().iter())
            .map(|mine| mine.iter().map(|cell| cell - mine[0]).collect())
            .collect();
        assert!(shapes.len() > 12, "{} shapes", shapes.len());
    }
}

#[test]
fn there_are_5_mines_of_500_blocks_and_12_of_15() {
    for (plan, terrain) in WORLDS.iter() {
        let sizes: Vec<_> = plan.mines().iter().map(Vec::len).collect();
        assert_eq!(sizes, [vec![500; 5], vec![15; 12]].concat());
        let hollow: HashSet<_> = plan.mines().concat().into_iter().collect();
        assert_eq!(hollow.len(), 2680);
        assert!(
            hollow
                .iter()
                .all(|&cell| id_at(terrain, cell) == "air" && cell.y <= plan.surface(cell.xz()).y)
        );
    }
}

#[test]
fn there_are_10_clouds_of_160_blocks_at_one_height() {
    for (plan, terrain) in WORLDS.iter() {
        assert_eq!(plan.clouds().iter().map(Vec::len).collect::<Vec<_>>(), [160; 10]);
        assert_eq!(count(terrain, "cloud"), 1600);
        let height = plan.clouds()[0][0].y;
        assert!(
            plan.clouds()
                .concat()
                .iter()
                .all(|&cell| cell.y == height && terrain.top(cell.xz()).y < height)
        );
    }
}

#[test]
fn each_cloud_is_one_piece_apart_from_the_others() {
    for plan in CLASSICS.iter() {
        assert!(plan.clouds().iter().all(|cloud| lumps(cloud.iter().copied()) == 1));
        assert_eq!(lumps(plan.clouds().concat()), 10);
    }
}

#[test]
fn every_block_of_a_long_mine_can_be_reached_from_the_open_air() {
    for plan in CLASSICS.iter() {
        let mut hollow: HashSet<_> = plan.mines().concat().into_iter().collect();
        let is_outdoors = |cell: &IVec3| cell.y > plan.surface(cell.xz()).y;
        let mut open: Vec<_> = hollow
            .iter()
            .copied()
            .filter(|&cell| beside(cell).any(|next| is_outdoors(&next)))
            .collect();
        while let Some(cell) = open.pop() {
            if hollow.remove(&cell) {
                open.extend(beside(cell));
            }
        }
        assert!(plan.mines()[..5].concat().iter().all(|cell| !hollow.contains(cell)));
        assert!(hollow.len() >= 8 * 15, "few pockets are hidden");
    }
}
