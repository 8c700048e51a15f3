//! How well the bots play, and that reloading changes nothing.

use std::collections::BTreeSet;

use fivefold::{
    base::{game::Game, rules::Verdict},
    games::dungeon::{Dungeon, sim::ABILITIES_OF_A_HERO},
};
use serde_json::Value;

use super::{HALLS, play_out, start, table};
use crate::support::{begin, sim};

fn wins(runs: &[Value]) -> usize {
    runs.iter().filter(|run| run["outcome"] == "won").count()
}

#[test]
fn skill_wins_and_chance_does_not() {
    assert!(wins(&sim("dungeon --runs 4 --bot good")) >= 2);
    assert!(wins(&sim("dungeon --runs 4 --bot casual --difficulty easy")) >= 2);
    assert_eq!(wins(&sim("dungeon --runs 4 --bot random")), 0);
}

#[test]
fn nine_seeds_in_a_row_take_the_nine_pairings_and_doing_nothing_loses_with_each() {
    let runs = sim("dungeon --seed 5 --runs 9 --bot idle");
    let pairings = runs.iter().map(|run| run["stats"]["pairing"].as_str().unwrap());
    assert_eq!(pairings.collect::<BTreeSet<_>>().len(), 9);
    assert!(runs.iter().all(|run| run["outcome"] == "lost"));
}

#[test]
fn the_random_bot_brings_every_ability() {
    let mut brought = BTreeSet::new();
    for seed in 0..30 {
        let mut game = begin(&Dungeon, seed);
        game.consult(&mut Dungeon.pilot("random", seed));
        game.tick();
        let abilities = table(&mut game).active().unwrap().abilities().to_vec();
        assert_eq!(abilities.len(), ABILITIES_OF_A_HERO);
        brought.extend(abilities.into_iter().map(|ability| &ability.get().id));
    }
    assert_eq!(brought.len(), 30);
}

#[test]
fn bots_lead_a_party_of_any_size_to_every_objective() {
    for kind in ["Slay", "Band", "Relic", "Rescue", "Escape"] {
        let level = HALLS.replace("Slay, distance: 3", &format!("{kind}, distance: 2"));
        for size in 1..=3 {
            for bot in ["good", "casual"] {
                let mut game = start(&level, &["warrior", "ranger", "wizard"][..size]);
                play_out(&mut game, bot, 1);
                assert_eq!(game.verdict(), Some(Verdict::Won), "{bot} with {size} at {kind}");
            }
        }
    }
}

#[test]
fn reloading_changes_no_hash() {
    let hash = |arguments: &str| sim(arguments)[0]["hash"].clone();
    assert_eq!(hash("dungeon --reload-every 3"), hash("dungeon"));
}
