//! What the bots get done.

use fivefold::{
    base::{game::Game, rules::Setup},
    games::{Headless, voxel::Voxel},
};

use super::SMALL;
use crate::support::source;

/// Returns the blocks dug and placed, and the hash of the end.
fn play(bot: &str, seed: u64, reload_every: u64) -> (u64, u64, String) {
    let mut table = Headless::begin(&Voxel, &source(SMALL), &Setup::seeded(seed)).unwrap();
    let mut pilot = Voxel.pilot(bot, seed);
    while !table.consult(&mut pilot) {
        table.tick();
        assert!(table.ticks() < Voxel.tick_limit());
        if table.ticks().is_multiple_of(reload_every) {
            table = table.reloaded().unwrap();
        }
    }
    let stats = table.stats();
    (stats["dug"].as_u64().unwrap(), stats["placed"].as_u64().unwrap(), table.hash().unwrap())
}

#[test]
fn better_bots_dig_and_build_more() {
    for seed in 1..=2 {
        let [idle, casual, good] = ["idle", "casual", "good"].map(|bot| play(bot, seed, u64::MAX));
        assert_eq!((idle.0, idle.1), (0, 0));
        assert!(casual.0 >= 10 && casual.1 >= 8, "{casual:?}");
        assert!(good.0 >= 30 && good.1 >= 25 && good.1 > casual.1, "{good:?}");
    }
}

#[test]
fn reloading_changes_nothing() {
    assert_eq!(play("good", 3, 331), play("good", 3, u64::MAX));
}
