//! The player's boards in the data folder.

use std::{fs, path::Path};

use fivefold::{
    ar::boards::{self, Board},
    base::saves::Format,
};
use image::RgbImage;

use super::{quarters, shows_quarters};
use crate::support::{fivefold, scratch};

fn keep(data: &Path, name: &str) -> Board {
    boards::keep(data, name, &quarters(96, 64), "02-orchard").unwrap()
}

/// The player's boards, and the faults as text.
fn own(data: &Path) -> (Vec<Board>, Vec<String>) {
    let (all, faults) = boards::all(data);
    (all[3..].to_vec(), faults.iter().map(ToString::to_string).collect())
}

#[test]
fn a_board_is_kept_paired_renamed_and_removed() {
    let data = scratch();
    let [first, second, third] = ["Atlas", " Atlas\n", ""].map(|name| keep(&data, name));
    assert_eq!([&first.name, &second.name, &third.name], ["Atlas", "Atlas 2", "My board"]);
    boards::pair(&data, &first.id, "own/maze").unwrap();
    let renamed = boards::rename(&data, &first.id, "../\"Ö\" { $x }").unwrap();
    assert_eq!((&*renamed.name, &*renamed.level), ("../\"Ö\" { $x }", "own/maze"));
    assert_eq!(boards::rename(&data, &third.id, "My board").unwrap(), third);
    boards::remove(&data, &second.id).unwrap();
    assert_eq!(own(&data), (vec![renamed.clone(), third], vec![]));
    assert!(shows_quarters(&renamed.picture(&data).unwrap()));
    assert!(second.picture(&data).is_err() && boards::pair(&data, &second.id, "x").is_err());
    assert!(boards::remove(&data, "valley").unwrap_err().cause.contains("printed board"));
}

#[test]
fn what_cannot_be_kept_is_refused_and_writes_nothing() {
    let data = scratch();
    let refusal = |image: RgbImage| boards::keep(&data, "No", &image, "x").unwrap_err().cause;
    assert!(refusal(RgbImage::new(96, 64)).contains("blank"));
    assert!(refusal(RgbImage::new(1, 1)).contains("only 1 by 1"));
    let kept: Vec<Board> = (0..boards::MOST_OWN).map(|_| keep(&data, "Map")).collect();
    assert!(refusal(quarters(96, 64)).contains("room for 12 boards"));
    assert_eq!(own(&data), (kept, vec![]));
}

#[test]
fn a_damaged_or_newer_board_is_reported_and_costs_no_other() {
    let data = scratch();
    let [damaged, newer, copied, whole] = ["A", "B", "C", "D"].map(|name| keep(&data, name));
    boards::rename(&data, &copied.id, "Renamed").unwrap();
    let path = |board: &Board| data.join(format!("boards/{}.save", board.id));
    let from_later = Format { version: 2, ..boards::FORMAT }.seal("()");
    fs::write(path(&newer), &from_later).unwrap();
    for board in [&damaged, &copied] {
        fs::write(path(board), &fs::read(path(board)).unwrap()[..300]).unwrap();
    }
    let checked = fivefold().arg("check").arg(path(&damaged)).output().unwrap();
    assert!(String::from_utf8_lossy(&checked.stderr).contains("the save is damaged"));

    let (boards, faults) = own(&data);
    assert_eq!((boards, faults.len()), (vec![copied, whole], 3));
    for (fault, cause) in faults.iter().zip(["no good copy", "newer version", "one before it"]) {
        assert!(fault.contains(cause), "{fault}");
    }
    assert!(path(&damaged).with_added_extension("damaged-1").exists());
    assert_eq!(fs::read(path(&newer)).unwrap(), from_later);
}

#[test]
fn no_other_work_on_the_boards_hides_damage() {
    let data = scratch();
    let [damaged, copied, whole] = ["A", "B", "C"].map(|name| keep(&data, name));
    boards::pair(&data, &copied.id, "own/maze").unwrap();
    let spoil = |board: &Board| fs::write(data.join(format!("boards/{}.save", board.id)), "x");
    spoil(&damaged).and(spoil(&copied)).unwrap();
    assert_eq!(keep(&data, "B").name, "B 2");
    boards::rename(&data, &whole.id, "D").unwrap();
    assert!(damaged.picture(&data).unwrap_err().cause.contains("damaged"));
    assert!(shows_quarters(&copied.picture(&data).unwrap()));
    assert_eq!(own(&data).1.len(), 2);

    spoil(&whole).unwrap();
    assert!(boards::pair(&data, &whole.id, "x").unwrap_err().cause.contains("one before it"));
    assert_eq!(boards::pair(&data, &whole.id, "x").unwrap().name, "C");
}

#[test]
fn a_folder_of_boards_that_cannot_be_read_is_reported() {
    let data = scratch();
    fs::write(data.join("boards"), "").unwrap();
    assert_eq!(own(&data).1.len(), 1);
}

#[test]
fn a_board_of_the_first_version_opens() {
    let (data, fixture) = (scratch(), "tests/saves/board-1.save");
    fs::create_dir(data.join("boards")).unwrap();
    fs::copy(fixture, data.join("boards/board-7.save")).unwrap();
    let board = own(&data).0.remove(0);
    assert_eq!((&*board.name, &*board.level), ("Atlas", "own/maze"));
    assert!(shows_quarters(&board.picture(&data).unwrap()));
    let checked = fivefold().args(["check", fixture]).output().unwrap();
    let said = String::from_utf8_lossy(&checked.stdout);
    assert!(said.contains("AR board Atlas for own/maze, 96 by 64 pixels"), "{said}");
}
