//! Bad levels are refused with their line and cause.

use fivefold::base::{game::Game as _, levels, rules::Rules};

use super::*;

#[test]
fn each_kind_of_bad_level_names_its_line_and_cause() {
    let wave = plain("goblin", 3, 500);
    let rows = |rows: &str| level("Maze", 4, rows, &wave);
    let waves = |waves: &str| level("Maze", 4, "S.G", waves);
    let changed = |from: &str, to: &str| waves(&wave).replace(from, to);
    let crowd = "(enemy: \"fox\", count: 6000, gap: 0),".repeat(2);
    let cases = [
        (rows("S.. .. ..G"), 4, "row 2 has 2 cells"),
        (rows("S.. .?G"), 4, "`?` in row 2, column 2"),
        (rows(".#G S#."), 4, "no route leads from the spawn in row 2, column 1"),
        (level("Maze", 8, "S# #G", &wave), 3, "no route"),
        (level("Fixed", 4, "S.G", &wave), 3, "keep off the grass"),
        (rows(&format!("S{}G", ".".repeat(255))), 2, "257 by 1"),
        (rows("..G"), 2, "0 spawns"),
        (rows("SGG"), 2, "2 goals"),
        (waves(""), 5, "0 waves"),
        (waves("(groups: [])"), 6, "0 groups"),
        (waves(&format!("(groups: [{crowd}])")), 6, "12000 enemies"),
        (changed("goblin", "dragon"), 6, "no enemy `dragon`"),
        (changed("count: 3", "count: 0"), 6, "count` is 0"),
        (changed("gap: 500", "gap: 4000000000"), 6, "gap` is 4000000000"),
        (changed("gap: 500", "gap: 500, wait: 999999"), 6, "wait` is 999999"),
        (changed("gap: 500", "gap: 500, spawn: 2"), 6, "spawn` is 2"),
        (changed("gap: 500", "gap: 500, haste: 2"), 6, "haste"),
        (changed("health: 100", "health: 0"), 6, "health` is 0"),
        (changed("lives: 20", "lives: 0"), 1, "`lives` is 0"),
        (changed("directions: 4", "directions: 6"), 1, "must be 4 or 8"),
    ];
    for (text, line, cause) in cases {
        let fault = Defense.describe_level(&source(&text)).unwrap_err();
        assert!(
            fault.line == Some(line) && fault.cause.contains(cause),
            "{fault}, not line {line}: {cause}"
        );
    }
}

#[test]
fn the_first_level_runs_from_the_top_left_to_the_bottom_right() {
    let board = Defense::read_level(&levels::first("defense").unwrap()).unwrap();
    assert_eq!(board.spawns, [at(0, 0)]);
    assert_eq!(board.goal, at(board.tiles.width() - 1, board.tiles.height() - 1));
}
