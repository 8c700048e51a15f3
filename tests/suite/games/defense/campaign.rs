//! The shipped levels. `scripts/acceptance-defense` checks their balance on many seeds.

use fivefold::{
    base::{levels, text},
    games::defense::sim::{Board, Catalog, Look, Style, Wave},
};

use super::*;
use crate::support::sim;

fn boards() -> Vec<Board> {
    levels::shipped("defense").iter().map(|level| Board::read(level).unwrap()).collect()
}

fn wins(bot: &str, index: usize) -> bool {
    let level = &levels::shipped("defense")[index];
    let outcome = &sim(&format!("defense --bot {bot} --level {}", level.name()))[0]["outcome"];
    assert_ne!(outcome, "timeout");
    outcome == "won"
}

#[test]
fn three_chapters_each_have_a_look_both_styles_and_a_boss_at_the_end() {
    let boards = boards();
    assert_eq!(boards.len(), 12);
    for (chapter, look) in boards.chunks(4).zip(Look::ALL) {
        assert!(chapter.iter().all(|board| board.level.look == look));
        for style in [Style::Fixed, Style::Maze] {
            assert!(chapter.iter().any(|board| board.level.style == style), "{look:?}");
        }
        let last = chapter[3].level.waves.last().unwrap();
        assert!(last.groups.iter().any(|group| group.enemy.boss), "{look:?}");
    }
}

#[test]
fn boards_fit_a_small_phone_and_the_first_runs_from_corner_to_corner() {
    let boards = boards();
    assert!(boards.iter().all(|board| board.tiles.width() <= 12 && board.tiles.height() <= 8));
    assert_eq!((&boards[0].spawns[..], boards[0].goal), (&[at(0, 0)][..], at(11, 7)));
}

#[test]
fn every_tower_and_enemy_comes_in_a_few_at_a_time() {
    let (mut towers, mut enemies) = (Vec::new(), Vec::new());
    for (index, board) in boards().iter().enumerate() {
        let known = (towers.len(), enemies.len());
        assert!(towers.iter().all(|&kind| board.level.offers(kind)), "level {index} drops a tower");
        towers = board.towers().collect();
        for (kind, _) in board.level.waves.iter().flat_map(Wave::roster) {
            if !enemies.contains(&kind) {
                enemies.push(kind);
            }
        }
        assert!(
            towers.len() <= known.0.max(1) + 1 && enemies.len() <= known.1 + 2,
            "level {index}"
        );
    }
    let catalog = Catalog::get().unwrap();
    assert_eq!((towers.len(), enemies.len()), (catalog.towers().len(), catalog.enemies().count()));
}

#[test]
fn every_level_has_a_title_and_a_note() {
    for level in levels::shipped("defense").iter().chain(&levels::endless("defense")) {
        let key = format!("defense-level-{}", level.stem());
        assert!(text::exists(&key) && text::exists(&format!("{key}-note")), "{key}");
    }
}

#[test]
fn good_wins_every_level_and_idle_none() {
    for index in 0..12 {
        assert!(wins("good", index) && !wins("idle", index), "level {}", index + 1);
    }
}

#[test]
fn a_newcomer_wins_the_first_three_levels() {
    assert!((0..3).all(|index| wins("casual", index)));
}

#[test]
fn chance_alone_loses_the_second_half() {
    assert!(!(6..12).any(|index| wins("random", index)));
}

#[test]
fn no_single_type_of_tower_wins_the_last_level() {
    for kind in Catalog::get().unwrap().towers() {
        assert!(!wins(&format!("only-{}", kind.id), 11), "{kind:?}");
    }
}
