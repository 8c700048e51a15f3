//! Random input to the undrawn client: no panic, no logged error, no control that does not fit, and
//! no screen without a way out. `docs/checks.md` says how to run it longer.

mod hands;
mod run;
mod stage;
mod tally;
mod together;
mod way_out;

use fivefold::games;

use self::run::Run;
use crate::support::process::setting;

/// From this many events on, a run must come by all the screens that are asked of it.
const THOROUGH: u64 = 50_000;
const IN_EVERY_GAME: [&str; 5] = ["game", "pause.panel", "settings", "confirm", "loading"];

fn survives(game: &str, screens: &[&str]) {
    let (events, seed) = (setting("FIVEFOLD_EVENTS", 400), setting("FIVEFOLD_SEED", 1));
    let mut run = Run::new(games::find(game).unwrap(), seed, events);
    let tally = run.finish();
    println!("{game}, seed {seed}: {tally}");
    assert!(tally.misfits.is_empty(), "{:#?}", tally.misfits);
    assert!(tally.ticks > 0 && 2 * tally.events_in_game > tally.events, "too little play");
    for screen in IN_EVERY_GAME.iter().chain(screens).filter(|_| events >= THOROUGH) {
        assert!(tally.has_seen(screen), "{screen} was never reached");
    }
}

#[test]
fn defense() {
    survives("defense", &["results", "editor.panel", "studio.page", "ar.standing", "ar.fault"]);
}

#[test]
fn dungeon() {
    survives("dungeon", &["results", "dungeon.creator.save", "together"]);
}

#[test]
fn dungeon_together() {
    let (events, seed) = (setting("FIVEFOLD_EVENTS", 400), setting("FIVEFOLD_SEED", 1));
    // A fifth of a game's, since they come no faster than the wall clock lets them.
    let tally = together::run(seed, (events / 5).max(400));
    println!("together, seed {seed}: {tally}");
    assert!(tally.misfits.is_empty(), "{:#?}", tally.misfits);
    let screens = ["dungeon.creator.save", "dungeon.own-turn", "dungeon.absent"];
    for screen in screens.iter().filter(|_| events >= THOROUGH) {
        assert!(tally.has_seen(screen), "{screen} was never reached");
    }
}

#[test]
fn duel() {
    survives("duel", &["results", "lobby"]);
}

#[test]
fn voxel() {
    survives("voxel", &["voxel.pack.panel", "world.rename"]);
}

#[test]
fn truck() {
    survives("truck", &["results", "truck.map.whole"]);
}
