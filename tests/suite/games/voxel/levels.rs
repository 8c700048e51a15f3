//! Bad settings are refused with line and cause, and the extremes of good ones are playable.

use fivefold::{
    base::{game::Game, levels, rules::Setup},
    games::{
        Headless,
        voxel::{
            Voxel,
            sim::{EndlessLevel, Level},
        },
    },
};

use super::{SMALL, assert_in_the_open, generator};
use crate::support::source;

#[test]
fn bad_settings_name_their_line_and_cause() {
    let cases = [
        ("width: 72", "width: 0", 2, "from 64 to 192"),
        ("depth: 64", "depth: 2000000000", 3, "from 64 to 192"),
        ("48.0", "0.0", 4, "detail_scale"),
        ("30.0", "NaN", 5, "height_scale"),
        ("offset: 32", "offset: -1", 6, "height_offset"),
        ("percent: 40", "percent: 101", 7, "tree_percent"),
        ("count: 12", "count: 4000000000", 8, "mines.1.count"),
        ("blocks: 500", "blocks: 2000", 8, "room for 4608"),
        ("blocks: 160", "blocks: 0", 9, "clouds.blocks"),
        ("blocks: 160", "blocks: 400", 9, "room for 2304"),
        ("tree_percent", "trees", 7, "trees"),
    ];
    for (good, bad, line, cause) in cases {
        let fault = Voxel.describe_level(&source(&SMALL.replace(good, bad))).unwrap_err();
        assert!(fault.line == Some(line) && fault.cause.contains(cause), "{bad}: {fault}");
    }
}

#[test]
fn bad_endless_settings_name_their_line_and_cause() {
    let shipped = levels::shipped("voxel").pop().unwrap();
    assert_eq!(Level::read(&shipped).unwrap(), Level::Endless(EndlessLevel::default()));
    let cases = [
        ("size: 240", "size: 0", 3, "from 120 to 1000"),
        ("hill_percent: 100", "hill_percent: 121", 4, "hill_percent"),
        ("sea_percent: 100", "sea_percent: 4000000000", 5, "from 0 to 200"),
        ("cave_percent: 100", "cave_percent: 151", 6, "cave_percent"),
        ("tree_percent: 100", "tree_percent: 0", 7, "from 25 to 150"),
        ("ruin_percent: 100", "ruin_percent: 201", 8, "ruin_percent"),
        ("ruin_percent", "ruins", 8, "ruins"),
        ("endless:", "width: 64, endless:", 2, "width"),
    ];
    for (good, bad, line, cause) in cases {
        let text = shipped.text().unwrap().replace(good, bad);
        let fault = Voxel.describe_level(&source(&text)).unwrap_err();
        assert!(fault.line == Some(line) && fault.cause.contains(cause), "{bad}: {fault}");
    }
}

#[test]
fn the_default_level_is_classic() {
    assert!(!Level::read(&levels::first("voxel").unwrap()).unwrap().is_endless());
}

#[test]
fn the_most_crowded_levels_are_made_in_full() {
    for (seed, height_scale, offset) in [(1, 0, 32), (2, 48, 32), (3, 48, 64)] {
        let level = source(&format!(
            "VoxelLevel(width: 64, depth: 64, detail_scale: 24.0, height_scale: {height_scale}.0, height_offset: {offset},
                tree_percent: 60, mines: [(count: 2, blocks: 2000)], clouds: (count: 64, blocks: 32))"
        ));
        let plan = generator(&level, seed);
        assert_eq!((plan.mines().concat().len(), plan.clouds().concat().len()), (4000, 2048));
        assert_in_the_open(Headless::begin(&Voxel, &level, &Setup::seeded(seed)).unwrap().world());
    }
}
