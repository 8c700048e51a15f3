//! Neither a reload nor the speed changes a game.

use fivefold::{
    base::{
        clock::{Clock, TICK},
        session,
    },
    games::defense::sim::{Catalog, Shot, Tower},
};

use super::*;
use crate::support::sim;

/// Every tower against every enemy, on hard.
fn melee() -> Game {
    let catalog = Catalog::get().unwrap();
    let group = |id: &String| format!("(enemy: {id:?}, count: 3, gap: 900),");
    let groups: String = catalog.enemies().map(|kind| group(&kind.id)).collect();
    let waves = format!("(health: 200, groups: [{groups}]),").repeat(2);
    let text = level("Maze", 8, "S........... ....%....... S..........G", &waves);
    let mut game = Game::set_up(&text.replace("lives: 20", "lives: 999"), 1, "hard");
    for (x, tower) in (1..).zip(catalog.towers()) {
        game.must(build(&tower.id, x, x % 3 / 2 + 1));
    }
    game.start().run(200).start();
    game
}

#[test]
fn reloading_changes_nothing_with_slows_poison_shields_stuns_and_shots_in_flight() {
    let (mut unbroken, mut reloaded) = (melee(), melee());
    let mut saved_with = [0; 6];
    while unbroken.0.verdict().is_none() {
        let (enemies, towers) = (unbroken.run(23).enemies(), unbroken.all::<Tower>());
        reloaded.0 = reloaded.run(23).0.reloaded().unwrap();
        assert_eq!(unbroken.0.hash(), reloaded.0.hash());
        let is_worn = |enemy: &Enemy| enemy.kind.shield.is_some_and(|it| enemy.shield < it.hits);
        let states = [
            enemies.iter().any(|enemy| enemy.slow.is_some()),
            enemies.iter().any(|enemy| enemy.poison.is_some()),
            enemies.iter().any(is_worn),
            towers.iter().any(|tower| tower.stunned > 0),
            towers.iter().any(|tower| tower.boost.is_some()),
            !unbroken.all::<Shot>().is_empty(),
        ];
        saved_with.iter_mut().zip(states).for_each(|(count, is)| *count += u32::from(is));
    }
    assert!(!saved_with.contains(&0), "{saved_with:?}");
}

#[test]
fn reload_every_changes_no_hash_in_the_last_level_or_an_endless_one() {
    for level in ["12-summit", "endless/1-coarse"] {
        let arguments =
            format!("defense --bot casual --difficulty easy --level levels/defense/{level}.ron");
        let run = |more: &str| sim(&format!("{arguments}{more}")).remove(0);
        let (unbroken, reloaded) = (run(""), run(" --reload-every 197"));
        assert!(unbroken["stats"]["waves"].as_u64() > Some(2), "{unbroken}");
        assert_eq!(unbroken["hash"], reloaded["hash"], "{level}");
    }
}

#[test]
fn every_speed_gives_the_same_result() {
    let hashes = [1, 2, 4, 8].map(|speed| {
        let mut game = melee();
        game.0.world().resource_mut::<Clock>().speed = speed;
        while game.0.verdict().is_none() {
            session::advance(game.0.world(), TICK * 6 / 5);
        }
        game.0.hash().unwrap()
    });
    assert!(hashes.iter().all(|hash| *hash == hashes[0]), "{hashes:?}");
}
