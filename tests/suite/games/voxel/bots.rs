//! What the bots get done.

use fivefold::{
    base::{game::Game, rules::Setup},
    games::{
        Headless,
        voxel::{
            Voxel,
            sim::{Goals, Home, Mode, Terrain},
        },
    },
};

use super::{SMALL, assert_in_the_open, endless};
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

#[test]
fn good_climbs_the_whole_ladder_of_goals() {
    let (mut table, mut pilot) = (endless(Mode::Gathering, 1), Voxel.pilot("good", 1));
    while !table.consult(&mut pilot) {
        table.tick();
        assert_in_the_open(table.world());
        assert!(table.ticks() < Voxel.tick_limit());
    }
    assert!(table.world().resource::<Goals>().current().is_none(), "{}", table.stats());
    assert_eq!(table.stats()["carried"]["diamond-pickaxe"], 1);
}

#[test]
fn neither_reloading_nor_columns_made_ahead_change_a_game() {
    let [plain, disturbed] = [false, true].map(|is_disturbed| {
        let (mut table, mut pilot) = (endless(Mode::Gathering, 2), Voxel.pilot("casual", 2));
        while !table.consult(&mut pilot) {
            table.tick();
            if is_disturbed && table.ticks().is_multiple_of(701) {
                table = table.reloaded().unwrap();
            } else if is_disturbed && table.ticks() == 50 {
                let home = table.world().resource::<Home>().0;
                table.world().resource_mut::<Terrain>().load_around(home, 40);
            }
        }
        assert_eq!(table.stats()["carried"]["stone-pickaxe"], 1);
        table.hash().unwrap()
    });
    assert_eq!(plain, disturbed);
}
