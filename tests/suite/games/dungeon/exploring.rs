//! Tiles, and what players may know.

use fivefold::{
    base::levels,
    games::dungeon::{
        Dungeon,
        sim::{Adventure, Board, Command, Level, Outcome, STAIRS, Stage},
    },
};
use proptest::prelude::*;

use super::{HALLS, hero, play_out, table, whenever};
use crate::support::{begin, seeded, source};

#[test]
fn a_game_starts_with_two_tiles_and_an_objective_by_chance() {
    let tables: Vec<_> = (1..=8).map(|seed| table(&mut begin(&Dungeon, seed))).collect();
    assert!(
        tables
            .iter()
            .all(|table| table.board.tiles().count() == 2 && table.stage == Stage::Choosing)
    );
    assert!(tables.iter().any(|table| table.quest.objective != tables[0].quest.objective));
}

#[test]
fn only_a_turn_that_ends_on_an_open_edge_reveals_a_tile_and_its_monster() {
    whenever(|table, outcome, after| {
        let Some(hero) = table.active().filter(|hero| *outcome == Outcome::Finished(hero.id))
        else {
            return false;
        };
        let beyond: Vec<_> =
            table.board.openings_at(hero.cell).map(|opening| opening.slot_beyond()).collect();
        let Outcome::TileLaid { slot, layout } = after[0] else {
            assert!(beyond.is_empty());
            return false;
        };
        let monster = after
            .iter()
            .find_map(|outcome| {
                if let Outcome::Appeared(monster) = outcome {
                    Some(monster).filter(|it| it.is_monster())
                } else {
                    None
                }
            })
            .unwrap();
        assert!(beyond.contains(&slot) && !monster.name().is_empty());
        assert_eq!(monster.cell, Board::corner_of(slot) + layout.spawn());
        true
    });
}

#[test]
fn outcomes_alone_rebuild_the_table() {
    let mut game = begin(&Dungeon, 3);
    let mut seen = table(&mut game);
    for outcome in play_out(&mut game, "good", 3).iter().flat_map(|step| &step.outcomes) {
        seen.observe(&ron::from_str(&ron::to_string(outcome).unwrap()).unwrap());
    }
    assert_eq!(seen, table(&mut game.reloaded().unwrap()));
}

proptest! {
    #![proptest_config(seeded(16))]

    /// Dead ends and random edges are the surest way to wall the lair off.
    #[test]
    fn the_floor_stays_connected_and_the_lair_within_reach(seed: u64, dead_ends: bool, picks in prop::collection::vec(any::<prop::sample::Index>(), 30)) {
        let closets = source(&HALLS.replace(r#"["....", ".s..", "....", "...."]"#, r#####"["####", "#s..", "#...", "####"]"#####));
        let level = Level::read(&if dead_ends { closets } else { levels::first("dungeon").unwrap() }).unwrap();
        let mut game = Adventure::new(level, seed, "normal").unwrap();
        game.apply(Command::Start(vec![hero("warrior"); 3]));
        for pick in picks {
            let edges: Vec<_> = game.table().moves().into_iter().filter(|cell| game.table().opening_at(*cell).is_some()).collect();
            if !edges.is_empty() {
                game.apply(Command::Move(*pick.get(&edges)));
            }
            game.apply(Command::EndTurn);
            game.apply(Command::AcceptHazard);
            let table = game.table();
            prop_assert_eq!(table.board.steps_from(STAIRS).len(), table.board.floor().count());
            prop_assert!(table.is_over() || table.way().is_some());
        }
    }
}
