//! Level files, generated maps and starting places.

use fivefold::{
    base::{game::Game, levels},
    games::duel::sim::footwork,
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
fn nobody_starts_in_ground_water_or_another_fighter() {
    for level in levels::shipped("duel") {
        for seed in 1..=3 {
            let mut table = Headless::begin(&Duel, &level, &Setup::seeded(seed)).unwrap();
            let Scene { game, ground, fighters, .. } = Scene::of(table.world());
            assert_eq!(
                fighters.iter().map(|fighter| (fighter.team, fighter.health)).collect::<Vec<_>>(),
                [[(0, 100); 4], [(1, 100); 4]].concat()
            );
            for (id, at) in fighters.iter().map(|fighter| fighter.position).enumerate() {
                assert!(
                    ground.mask().is_clear(at, RADIUS)
                        && footwork::support(ground.mask(), at).is_some()
                );
                assert!(at.y > game.water + 1.0);
                assert!(fighters[..id].iter().all(|other| other.position.distance(at) > 2.0));
            }
        }
    }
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
    // So narrow that most seeds leave no room for the fighters.
    let level = GOOD.replace("Air([(0, 0), (9, 0), (0, 9)])", &block("Air", 660, -100, 1100, 600));
    let mask = |seed| {
        let mut table = Headless::begin(&Duel, &source(&level), &Setup::seeded(seed)).unwrap();
        table.world().resource::<Ground>().mask().clone()
    };
    let checked = mask(0);
    assert!((1..=4).map(mask).filter(|mask| *mask == checked).count() > 0);
}
