//! What edits do to a draft.

use std::collections::BTreeSet;

use fivefold::games::defense::{
    editor::sim::{Figure, check_name},
    sim::{Catalog, DENSITIES, EnemyKind, MOST_GROUPS, MOST_SPAWNS, MOST_WAVES, Style},
};

use super::*;
use crate::games::defense::kind;

#[test]
fn a_new_level_is_playable_and_has_a_fit_name_from_its_seed() {
    let mut names = BTreeSet::new();
    for seed in 0..40 {
        let mut table = Table::new(seed);
        let draft = table.draft();
        assert!(draft.to_source().is_ok() && !draft.is_unsaved() && draft.level().waves.len() > 1);
        names.insert(check_name(&draft.file().name).unwrap().to_owned());
    }
    assert!(names.len() > 30, "{names:?}");
}

#[test]
fn a_slanted_stroke_has_no_gap_and_spares_the_cave_and_the_castle() {
    let mut table = Table::on("Fixed", "S.... ..... ....G");
    assert!(table.draft().shortest_route().is_err());
    table.edit(paint(Tile::Road, (0, 0), (4, 2)));
    assert_eq!(table.rows(), "S=... .===. ...=G");
    assert_eq!(table.draft().shortest_route(), Ok(6));
    table.edit(paint(Tile::Mud, (i32::MIN, 1), (i32::MAX, 1)));
    table.edit(Edit::Paint { tile: Tile::Tree, from: at(4, 1), to: at(4, 1), is_wide: true });
    assert_eq!(table.rows(), "S=.TT %%%TT ...TG");
}

#[test]
fn a_stroke_is_undone_whole_and_an_abandoned_one_leaves_no_trace() {
    let mut table = Table::on("Maze", "S... ...G");
    table.must(Command::Extend(paint(Tile::Mud, (1, 0), (2, 0))));
    table.must(Command::Extend(paint(Tile::Mud, (2, 0), (2, 1)))).must(Command::Lift);
    assert_eq!(table.must(Command::Undo).rows(), "S... ...G");
    table.must(Command::Extend(paint(Tile::Rock, (1, 1), (1, 1)))).must(Command::Abandon);
    table.edit(paint(Tile::Grass, (1, 0), (2, 0)));
    assert_eq!(table.ask(Command::Undo), Err(Refusal::NothingToUndo));
    assert_eq!(table.must(Command::Redo).rows(), "S%%. ..%G");
    table.must(Command::Undo).edit(Edit::Directions(8));
    assert_eq!(table.ask(Command::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn a_dragged_castle_spoils_nothing_on_its_way() {
    let mut table = Table::on("Maze", "S.TG");
    let to = |x| Command::Try(Edit::Move { from: at(3, 0), to: at(x, 0) });
    table.must(to(2)).must(to(1));
    assert_eq!(table.ask(to(0)), Err(Refusal::Occupied));
    assert_eq!(table.must(Command::Lift).rows(), "SGT.");
    assert_eq!(table.must(Command::Undo).rows(), "S.TG");
}

#[test]
fn a_group_keeps_its_cave_when_the_caves_are_numbered_anew() {
    let mut table = Table::on("Maze", "..... .S.S. ....G");
    let cave = |table: &mut Table| table.level().waves[0].groups[0].spawn;
    table.edit(Edit::Cave { wave: 0, group: 0, cave: Some(2) });
    assert_eq!(cave(table.edit(Edit::AddCave(at(4, 0)))), Some(3));
    assert_eq!(cave(table.edit(Edit::Move { from: at(3, 1), to: at(0, 0) })), Some(1));
    assert_eq!(cave(table.edit(Edit::RemoveCave(at(0, 0)))), None);
}

#[test]
fn nothing_passes_the_formats_limits() {
    let mut table = Table::on("Maze", "S........G");
    assert_eq!(table.refusal(Edit::RemoveCave(at(0, 0))), Refusal::LastCave);
    assert_eq!(table.refusal(Edit::RemoveWave(0)), Refusal::LastWave);
    assert_eq!(table.refusal(Edit::RemoveGroup { wave: 0, group: 0 }), Refusal::LastGroup);
    assert!(matches!(table.refusal(Edit::Set(Figure::Lives, 0)), Refusal::OutOfRange { .. }));
    let add_group = Edit::AddGroup { wave: 0, enemy: EnemyKind::find("fox").unwrap() };
    (1..MOST_SPAWNS).for_each(|x| _ = table.edit(Edit::AddCave(at(x as i32, 0))));
    (1..MOST_WAVES).for_each(|_| _ = table.edit(Edit::AddWave));
    (1..MOST_GROUPS).for_each(|_| _ = table.edit(add_group));
    assert_eq!(table.refusal(Edit::AddCave(at(8, 0))), Refusal::MostCaves(MOST_SPAWNS));
    assert_eq!(table.refusal(Edit::CopyWave(0)), Refusal::MostWaves(MOST_WAVES));
    assert_eq!(table.refusal(add_group), Refusal::MostGroups(MOST_GROUPS));

    let idle = ["archer", "banner"].map(kind);
    for tower in Catalog::get().unwrap().towers().filter(|tower| !idle.contains(tower)) {
        table.edit(Edit::Offer(tower, false));
    }
    assert_eq!(table.refusal(Edit::Offer(kind("archer"), false)), Refusal::LastTower);
    assert_eq!(table.level().towers, Some(idle.to_vec()));
}

#[test]
fn numbers_step_to_round_values_and_are_read_as_typed() {
    let mut table = Table::new(1);
    let (gap, count) = (Figure::Gap(0, 0), Figure::Count(0, 0));
    let level = table.edit(Edit::Set(Figure::Gold, 333)).level();
    assert_eq!([false, true].map(|up| Figure::Gold.stepped(&level, up)), [Some(300), Some(350)]);
    for (text, value) in [("0.25", 250), (" 1,5 ", 1500), (".1", 100), ("2", 2000)] {
        assert_eq!(gap.read(text, &level), Ok(value));
    }
    for text in ["", "-1", "NaN", "inf", "1.2.3", "99999", "two"] {
        assert!(gap.read(text, &level).is_err() && count.read(text, &level).is_err(), "{text}");
    }
    assert!(Figure::Gold.read("1,000", &level).is_err());
    let level = table.edit(Edit::Set(count, 10_000)).level();
    assert_eq!((gap.value(&level), count.stepped(&level, true)), (Some(30), None));
}

#[test]
fn a_copy_follows_its_wave() {
    let mut table = Table::new(1);
    let waves = table.level().waves;
    table.edit(Edit::CopyWave(1)).edit(Edit::RemoveWave(0));
    assert_eq!(table.level().waves, [&waves[1], &waves[1], &waves[2]].map(Clone::clone));
}

#[test]
fn every_shipped_level_keeps_its_caves_and_routes_at_every_density() {
    for level in levels::shipped("defense") {
        let mut table = Table::open(&level);
        let (drawn, caves) = (table.level(), table.draft().board().spawns.len());
        for (index, size) in DENSITIES.into_iter().enumerate() {
            let draft = table.edit(Edit::Density(index)).draft();
            let board = draft.board();
            assert_eq!(
                ((board.tiles.width(), board.tiles.height()), board.spawns.len()),
                (size, caves)
            );
            assert!(draft.shortest_route().is_ok(), "{} at {size:?}", level.name());
        }
        if (drawn.rows[0].len(), drawn.rows.len()) == (12, 8) {
            assert_eq!(table.edit(Edit::Density(1)).level(), drawn, "trying them cost detail");
        }
    }
}

#[test]
fn a_finer_board_shows_the_same_picture() {
    let mut table = Table::new(1);
    let coarse = table.draft().board().tiles.clone();
    let fine = table.edit(Edit::Density(4)).draft().board().tiles.clone();
    for (cell, tile) in coarse.iter() {
        assert_eq!(fine.get(at(3 * cell.x + 1, 3 * cell.y + 1)), Some(tile), "{cell:?}");
    }
}

#[test]
fn a_level_without_a_route_opens_and_names_the_cave() {
    let mut table = Table::on("Fixed", "G=S.S");
    let refusal = Refusal::NoRoute { cave: at(4, 0), style: Style::Fixed };
    assert_eq!(table.draft().to_source().unwrap_err(), refusal);
    assert_eq!(table.edit(Edit::Style(Style::Maze)).draft().shortest_route(), Ok(2));
}
