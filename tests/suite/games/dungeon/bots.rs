//! How well the bots play, and that reloading changes nothing.

use fivefold::{base::rules::Verdict, games::dungeon::Dungeon};

use super::play_out;
use crate::support::{begin, sim};

/// Of nine games, three with each hero.
fn wins(bot: &str) -> usize {
    let is_won = |seed: &u64| {
        let mut game = begin(&Dungeon, *seed);
        play_out(&mut game, bot, *seed);
        game.verdict() == Some(Verdict::Won)
    };
    (1..=9).filter(is_won).count()
}

#[test]
fn skill_wins_and_chance_does_not() {
    assert!(wins("good") >= 6);
    assert!(wins("casual") >= 2);
    assert!(wins("random") <= 1);
    assert_eq!(wins("idle"), 0);
}

#[test]
fn reloading_changes_no_hash() {
    let hash = |arguments: &str| sim(arguments)[0]["hash"].clone();
    assert_eq!(hash("dungeon --reload-every 97"), hash("dungeon"));
}
