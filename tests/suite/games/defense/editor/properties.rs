//! What holds whatever is scribbled.

use fivefold::{base::game::Game, games::defense::Defense};
use proptest::prelude::*;

use super::*;
use crate::support::seeded;

/// Calls `look` after each of the bot's commands.
fn scribble(seed: u64, mut look: impl FnMut(&mut Table)) -> Table {
    let (mut table, mut pilot) = (Table::new(seed), Editor.pilot("random", seed));
    for _ in 0..80 {
        table.0.consult(&mut pilot);
        table.0.tick();
        look(&mut table);
    }
    table
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn undo_and_redo_pass_through_every_level_exactly(seed: u64) {
        let (mut past, mut future) = (vec![Table::new(seed).level()], Vec::new());
        let mut table = scribble(seed, |table| {
            let outcome = table.0.outcomes().pop();
            let now = table.must(Command::Lift).level();
            match outcome {
                Some(Outcome::Edited(_)) => {
                    past.push(now.clone());
                    future.clear();
                }
                Some(Outcome::Undone) => future.extend(past.pop()),
                Some(Outcome::Redone) => past.extend(future.pop()),
                _ => {}
            }
            assert_eq!(past.last(), Some(&now));
        });
        prop_assert!(past.len() > 10);
        table = Table(table.0.reloaded().unwrap());
        for level in past.iter().rev().skip(1) {
            prop_assert_eq!(&table.must(Command::Undo).level(), level);
        }
        prop_assert!(!table.draft().is_unsaved() && !table.draft().can_undo());
        for level in past.iter().skip(1).chain(future.iter().rev()) {
            prop_assert_eq!(&table.must(Command::Redo).level(), level);
        }
    }

    #[test]
    fn a_draft_can_be_saved_just_when_the_game_takes_it_and_then_loads_equal(seed: u64) {
        let mut table = scribble(seed, |table| {
            let level = table.level();
            let is_playable = Defense.describe_level(&source(&level.to_ron())).is_ok();
            let file = table.draft().to_source();
            assert_eq!(file.is_ok(), is_playable);
            if let Ok(file) = file {
                assert_eq!(Table::open(&file).level(), level);
            }
        });
        prop_assert_eq!(Table(table.0.reloaded().unwrap()).level(), table.level());
    }

    #[test]
    fn another_density_never_costs_a_route(seed: u64, density in 0..5_usize) {
        scribble(seed, |table| {
            if let Ok(file) = table.draft().to_source() {
                assert!(Table::open(&file).edit(Edit::Density(density)).draft().to_source().is_ok());
            }
        });
    }
}
