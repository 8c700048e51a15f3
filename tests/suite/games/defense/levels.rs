//! Bad levels are refused with their line and cause.

use std::fs;

use fivefold::base::{levels, rules::Rules};

use super::*;
use crate::support::{fivefold, scratch};

/// Each with its line and a part of its cause.
fn bad_levels() -> Vec<(String, usize, &'static str)> {
    let wave = plain("goblin", 3, 500);
    let rows = |rows: &str| level("Maze", 4, rows, &wave);
    let waves = |waves: &str| level("Maze", 4, "S.G", waves);
    let changed = |from: &str, to: &str| waves(&wave).replace(from, to);
    let crowd = "(enemy: \"fox\", count: 6000, gap: 0),".repeat(2);
    let endless = |more: &str| {
        format!("DefenseLevel(style: Maze, directions: 4, gold: 0, lives: 1,\n{more})")
    };
    vec![
        (rows("S.. .. ..G"), 4, "row 2 has 2 cells"),
        (rows("S.. .?G"), 4, "`?` in row 2, column 2"),
        (rows(".#G S#."), 4, "no route leads from the spawn in row 2, column 1"),
        (level("Maze", 8, "S# #G", &wave), 3, "no route"),
        (level("Fixed", 4, "S.G", &wave), 3, "keep off the grass"),
        (rows(&format!("S{}G", ".".repeat(255))), 2, "257 by 1"),
        (rows(&format!("S {}G", ". ".repeat(255))), 2, "1 by 257"),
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
        (changed("rows:", "towers: [\"moat\"], rows:"), 2, "no tower `moat`"),
        (changed("rows:", "towers: [\"banner\"], rows:"), 2, "no tower that fires"),
        (changed("rows:", "look: Moon, rows:"), 2, "Moon"),
        (changed("rows:", "endless: (density: 1), rows:"), 2, "from the seed"),
        (endless("endless: (density: 6)"), 2, "density` is 6"),
        (endless("rows: [\"SG\"]"), 2, "0 waves"),
        (endless(""), 2, "0 by 0"),
    ]
}

#[test]
fn check_and_the_game_refuse_each_kind_of_bad_level_with_its_line_and_cause() {
    let folder = scratch();
    for (text, line, cause) in bad_levels() {
        let fault = Headless::begin(&Defense, &source(&text), &Setup::default()).err().unwrap();
        assert!(
            fault.line == Some(line) && fault.cause.contains(cause),
            "{fault}, not line {line}: {cause}"
        );
        fs::write(folder.join(&fault.file), text).unwrap();
        let output = fivefold().args(["check", &fault.file]).current_dir(&folder).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && message.contains(&fault.to_string()), "{message}");
    }
}

#[cfg(feature = "client")]
#[test]
fn the_app_shows_a_notice_for_a_bad_level_and_opens_nothing() {
    use fivefold::{base::session::Session, client::Request};

    let mut client = crate::support::client::Client::start(&scratch());
    for (text, ..) in bad_levels() {
        let (level, setup) = (source(&text), Setup::default());
        client.request(Request::Begin { game: &Defense, level, setup, by_bot: false });
        client.play("wait 0.3; tap notice.ok");
        assert!(!client.world().contains_resource::<Session>());
    }
}

#[test]
fn the_first_level_runs_from_the_top_left_to_the_bottom_right() {
    let board = Defense::read_level(&levels::first("defense").unwrap()).unwrap();
    assert_eq!(board.spawns, [at(0, 0)]);
    assert_eq!(board.goal, at(board.tiles.width() - 1, board.tiles.height() - 1));
}
