//! Level files, generated maps and starting places.

use fivefold::{
    base::{game::Game, levels},
    games::duel::sim::{Level, Map, footwork},
};

use super::*;

const GOOD: &str = "DuelLevel(
    size: (1024, 512),
    water: 64,
    theme: \"beach\",
    ground: (
        generated: (islands: 1, caves: 0, ledges: 0),
        outlines: [
            Air([(0, 0), (9, 0), (0, 9)]),
        ],
    ),
)";

#[test]
fn bad_levels_are_refused_with_line_and_cause() {
    assert!(Duel.describe_level(&source(GOOD)).is_ok());
    let everything = format!("{},", block("Land", -400, -400, 1500, 1000));
    let teeth = (0..60).map(|tooth| block("Land", 16 * tooth, 0, 16 * tooth + 8, 512));
    let comb = format!(
        "{}, {},",
        block("Air", -400, -400, 1500, 1000),
        teeth.collect::<Vec<_>>().join(", ")
    );
    for (good, bad, line, cause) in [
        ("1024", "99999", 2, "`size.0` is 99999"),
        ("512", "0", 2, "`size.1` is 0"),
        ("64", "400", 3, "`water` is 400"),
        ("beach", "moon", 4, "no theme `moon`"),
        ("theme", "them", 4, "them"),
        ("islands: 1", "islands: 0", 6, "islands` is 0"),
        ("caves: 0", "caves: -1", 6, "caves` is -1"),
        (", (0, 9)", "", 8, "2 corners"),
        ("(9, 0)", "(2000000000, 0)", 8, "outside the map"),
        ("generated: (islands: 1, caves: 0, ledges: 0),", "", 5, "too little dry, level ground"),
        ("Air([(0, 0), (9, 0), (0, 9)]),", &everything.replace("Land", "Air"), 5, "too little dry"),
        ("Air([(0, 0), (9, 0), (0, 9)]),", &everything, 5, "too little dry"),
        ("Air([(0, 0), (9, 0), (0, 9)]),", &everything.repeat(65), 7, "at most 64 outlines"),
        ("Air([(0, 0), (9, 0), (0, 9)]),", &comb, 5, "too intricate"),
    ] {
        let fault = Duel.describe_level(&source(&GOOD.replace(good, bad))).unwrap_err();
        assert!(fault.line == Some(line) && fault.cause.contains(cause), "{cause}: {fault}");
    }
}

#[test]
fn over_200_seeds_nobody_starts_in_ground_water_or_another_fighter() {
    let levels: Vec<Level> =
        levels::shipped("duel").iter().map(|level| Level::read(level).unwrap()).collect();
    let generated = levels.iter().find(|level| level.describe().contains("new each time")).unwrap();
    let crowds = levels.iter().map(|level| (level, 0, 16));
    // Every fourth seed makes a coast, and the rest go round the levels.
    let seeds = (1..=200).map(|seed| {
        let level = if seed % 4 == 0 { generated } else { &levels[seed % levels.len()] };
        (level, seed as u64, 2 + seed / 4 % 15)
    });
    for (level, seed, count) in crowds.chain(seeds) {
        let Map { mask, water, starts, spots } = level.map(seed, count).unwrap();
        let case = format!("{}, seed {seed}, {count} fighters", level.describe());
        assert!(
            starts.len() == count && spots.len() + count >= 14,
            "{case}: {} spots",
            spots.len()
        );
        for (index, &at) in starts.iter().enumerate() {
            assert!(mask.is_clear(at, RADIUS) && footwork::support(&mask, at).is_some(), "{case}");
            assert!(at.y > water + 1.0, "{case}");
            assert!(starts[..index].iter().all(|other| other.distance(at) > 2.5 * RADIUS));
            assert!(spots.iter().all(|spot| spot.distance(at) > 2.0), "{case}");
        }
        let is_on_floor =
            |spot: &Vec2| !mask.is_ground(*spot) && mask.is_ground(spot - Vec2::Y * 0.03);
        assert!(spots.iter().all(is_on_floor), "{case}");
    }
}

#[test]
fn a_map_with_room_for_eight_tells_a_crowd_that_it_is_too_small() {
    let land = block("Land", 100, -100, 580, 200);
    let text = format!("DuelLevel(size: (1024, 512), water: 64, ground: (outlines: [{land}]))");
    let fault = Level::read(&source(&text)).unwrap().map(1, 16).err().unwrap();
    assert!(fault.cause.contains("for 16 fighters"), "{fault}");
}

#[test]
fn the_levels_of_the_first_release_keep_their_ids() {
    let ids: Vec<_> =
        levels::shipped("duel").iter().map(|level| levels::id("duel", level)).collect();
    assert_eq!(ids[..3], ["01-sandy-cove", "02-sunset-stacks", "03-drifting-floes"]);
}

#[test]
fn a_generated_map_follows_its_seed() {
    let mask = |seed| {
        let mut table = Headless::begin(&Duel, &source(GOOD), &Setup::seeded(seed)).unwrap();
        table.world().resource::<Ground>().mask().clone()
    };
    assert!(mask(1) == mask(1) && mask(1) != mask(2));
}

#[test]
fn outlines_are_painted_over_what_is_generated() {
    let outlines = [block("Air", 480, -100, 540, 600), block("Land", 500, 440, 520, 470)].join(",");
    let level = GOOD.replace("Air([(0, 0), (9, 0), (0, 9)])", &outlines);
    let mut table = Headless::begin(&Duel, &source(&level), &Setup::default()).unwrap();
    let mask = table.world().resource::<Ground>().mask();
    assert_eq!(
        [(400, 20), (510, 20), (510, 455)].map(|(x, y)| mask.get(x, y)),
        [true, false, true]
    );
}

#[test]
fn a_level_that_passes_its_check_plays_with_every_seed() {
    let narrowed = |width| {
        let cut = block("Air", width, -100, 1100, 600);
        Level::read(&source(&GOOD.replace("Air([(0, 0), (9, 0), (0, 9)])", &cut))).ok()
    };
    // The narrowest that passes, where many seeds leave no room for the fighters.
    let level = (360..700).step_by(20).find_map(narrowed).unwrap();
    let mask = |seed| level.map(seed, 8).unwrap().mask;
    let checked = mask(0);
    assert!((1..=6).map(mask).filter(|mask| *mask == checked).count() > 0);
}
