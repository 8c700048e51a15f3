//! Opening and saving the player's own levels.

use std::fs;

use fivefold::{base::game::Game, games::defense::editor::sim::Figure};

use super::*;
use crate::support::{fivefold, scratch};

fn own(folder: &Path) -> Vec<String> {
    let levels = levels::own(folder, "defense").into_iter();
    levels.map(|level| level.unwrap().stem().to_owned()).collect()
}

#[test]
fn a_saved_level_is_listed_and_passes_check() {
    let (folder, mut table) = (scratch(), Table::new(1));
    assert!(table.edit(paint(Tile::Water, (0, 3), (2, 3))).draft().is_unsaved());
    table.save(&folder, "  Zoë's 城 v1.2 ", false).unwrap();
    assert!(!table.draft().is_unsaved());
    assert_eq!(own(&folder), ["Zoë's 城 v1.2"]);
    let path = own_file(&folder, "Zoë's 城 v1.2");
    assert!(fs::read_to_string(&path).unwrap().contains("\n        \"WWW.=..===..\",\n"));
    assert!(fivefold().arg("check").arg(path).output().unwrap().status.success());
}

#[test]
fn a_level_without_a_route_is_not_saved() {
    let folder = scratch();
    let refusal = Table::on("Maze", "S#G").save(&folder, "wall", true).unwrap_err();
    assert!(refusal.reason().starts_with("No route"), "{refusal:?}");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

#[test]
fn a_name_unfit_for_a_file_is_refused() {
    let (folder, mut table) = (scratch(), Table::new(1));
    let long = "é".repeat(41);
    let names =
        ["", "  ", ".", "..", ".hidden", "../up", "a/b", "a\\b", "c:d", "why?", "a*", "\"a\""];
    for name in
        names.into_iter().chain(["a|b", "<a>", "a\nb", "a\0", "a\u{202e}b", "nul", "Com1.x", &long])
    {
        assert!(table.save(&folder, name, true).is_err(), "{name:?}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    table.save(&folder, &"𠀀".repeat(40), false).unwrap();
}

#[test]
fn replacing_any_file_but_the_one_that_was_opened_needs_leave() {
    let (folder, mut first, mut second) = (scratch(), Table::new(1), Table::new(1));
    let gold = || {
        Source::read(&own_file(&folder, &own(&folder)[0])).unwrap().parse::<Level>().unwrap().gold
    };
    first.save(&folder, "Fort", false).unwrap();
    first.edit(Edit::Set(Figure::Gold, 1)).save(&folder, "Fort", false).unwrap();
    second.edit(Edit::Set(Figure::Gold, 2));
    assert_eq!(second.save(&folder, "fort", false), Err(Refusal::WouldReplace("Fort".into())));
    assert_eq!(gold(), 1);
    second.save(&folder, "fort", true).unwrap();
    assert_eq!((own(&folder), gold()), (vec!["fort".to_owned()], 2));
    assert_eq!(first.save(&folder, "Fort", false), Err(Refusal::WouldReplace("fort".into())));
    second.save(&folder, "Keep", false).unwrap();
    assert_eq!(own(&folder), ["Keep", "fort"]);
}

#[test]
fn comments_inside_a_file_are_not_dropped_unasked() {
    let folder = scratch();
    let text = level("Maze", 4, "S.G", &(plain("fox", 1, 0) + " // the scout"));
    levels::keep(&folder, "defense", "noted", &text).unwrap();
    let mut table = Table::open(&Source::read(&own_file(&folder, "noted")).unwrap());
    let question = Refusal::WouldDropComments("noted".into());
    assert_eq!(table.save(&folder, "noted", false), Err(question));
    assert_eq!(fs::read_to_string(own_file(&folder, "noted")).unwrap(), text);
    table.save(&folder, "noted", true).unwrap();
    table.edit(Edit::AddWave).save(&folder, "noted", false).unwrap();
}

#[test]
fn a_failed_write_says_so_and_keeps_the_draft() {
    let (folder, mut table) = (scratch(), Table::new(1));
    fs::write(folder.join("levels"), "in the way").unwrap();
    let name = table.edit(Edit::AddWave).draft().file().name.clone();
    assert!(matches!(table.save(&folder, "Fort", false), Err(Refusal::CannotWrite(_))));
    assert!(table.draft().is_unsaved() && table.draft().file().name == name);
    fs::remove_file(folder.join("levels")).unwrap();
    table.save(&folder, "Fort", false).unwrap();
}

#[test]
fn a_hand_written_level_of_the_largest_size_loses_no_value() {
    let mut rows = vec![".".repeat(256); 256];
    rows[0].replace_range(..11, "S=%~W#TM.SG");
    let text = format!(
        "\u{feff}// By hand.\r\nDefenseLevel(look: Tundra, style: Maze, directions: 8, gold: 999999, lives: 7,
         towers: [\"venom\", \"archer\"], rows: {rows:?}, waves: [
         (health: 137, groups: [(enemy: \"yeti\", count: 3, gap: 1234, wait: 77, spawn: 2),
         (enemy: \"fox\", count: 9997, gap: 0)])])"
    );
    let (folder, name) = (scratch(), "by hand [2]");
    let path = own_file(&folder, name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    let mut written: Level = Source::read(&path).unwrap().parse().unwrap();
    let mut table = Table::open(&Source::read(&path).unwrap());
    table.edit(paint(Tile::Rock, (255, 255), (255, 255))).save(&folder, name, false).unwrap();
    written.rows[255].replace_range(255.., "#");
    let saved = Source::read(&path).unwrap();
    assert_eq!(saved.parse::<Level>().unwrap(), written);
    assert!(saved.bytes().starts_with(b"// By hand.\nDefenseLevel("));
}

#[test]
fn a_broken_or_endless_level_is_refused_with_its_line() {
    let ragged = source(&level("Maze", 4, "S.G ..", &plain("fox", 1, 0)));
    for level in levels::endless("defense").into_iter().chain([ragged]) {
        let fault = Game::begin(&Editor, &level, &Setup::default()).err().unwrap();
        assert!(fault.line.is_some(), "{fault}");
    }
}
