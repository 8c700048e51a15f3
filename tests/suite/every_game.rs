//! What holds for each game alike.

use fivefold::{
    base::{levels, rules::Setup, source::Source, text},
    games::{self, Headless},
};

use crate::support::{begin, sim};

#[test]
fn every_shipped_level_begins_and_has_a_title() {
    assert_eq!(games::all().count(), 5);
    for game in games::all() {
        let shipped = levels::shipped(game.id());
        assert!(!shipped.is_empty());
        for level in shipped {
            assert!(!game.describe_level(&level).unwrap().is_empty());
            assert!(text::exists(&format!("{}-level-{}", game.id(), level.stem())));
            let mut table = Headless::begin(game, &level, &Setup::seeded(3)).unwrap();
            table.tick();
            assert_eq!(table.verdict(), None, "{}", level.name());
        }
    }
}

#[test]
fn a_level_saved_on_windows_gives_the_same_game() {
    for game in games::all() {
        let clean = levels::first(game.id()).unwrap();
        let text = format!("\u{feff}{}", clean.text().unwrap().trim_end().replace('\n', "\r\n"));
        let level = Source::new(clean.name(), text.into_bytes());
        let mut table = Headless::begin(game, &level, &Setup::seeded(1)).unwrap();
        assert_eq!(table.hash(), begin(game, 1).hash(), "{}", game.id());
    }
}

#[test]
fn a_level_cut_short_is_refused_with_a_line() {
    for game in games::all() {
        let text = levels::first(game.id()).unwrap().text().unwrap();
        let lines: Vec<&str> = text.trim_end().lines().collect();
        for kept in 0..lines.len() {
            let cut = Source::new("cut.ron", lines[..kept].join("\n").into_bytes());
            let fault = game.describe_level(&cut).unwrap_err();
            assert!(fault.file == "cut.ron" && fault.line.is_some(), "{fault}");
        }
    }
}

#[test]
fn the_good_bot_finishes_each_game() {
    for (game, fields) in [
        ("defense", &["waves", "kills", "lives", "peak_enemies"][..]),
        ("dungeon", &["turns", "tiles", "kills", "objective"]),
        ("duel", &["turns", "shots", "self_hits"]),
        ("voxel", &["blocks", "dug", "placed"]),
        ("truck", &["place", "pay", "rescues", "seconds"]),
    ] {
        let run = sim(game).remove(0);
        assert_ne!(run["outcome"], "timeout", "{run}");
        assert!(fields.iter().all(|field| !run["stats"][field].is_null()), "{run}");
    }
}

#[test]
fn a_game_under_way_comes_through_a_save() {
    for game in games::all() {
        let (mut table, mut pilot) = (begin(game, 2), game.pilot("good", 2));
        let at_first = table.hash();
        for _ in 0..if game.id() == "dungeon" { 20 } else { 900 } {
            table.consult(&mut pilot);
            table.tick();
        }
        let mut loaded = table.reloaded().unwrap();
        assert_ne!(loaded.hash(), at_first);
        assert_eq!((loaded.ticks(), loaded.stats()), (table.ticks(), table.stats()));
    }
}
