//! Whole games of Dungeon Tactics: `cargo bench --no-default-features --bench dungeon`.

mod timing;

use std::time::Instant;

use fivefold::{
    base::{game::Game, levels::shipped, rules::Setup, source::Source},
    games::{Headless, dungeon::Dungeon},
};

use crate::timing::median;

/// Each figure is the median of this many measurements.
const ROUNDS: usize = 9;
const TARGET: f64 = 100.0;

fn main() {
    let levels = shipped("dungeon");
    println!(
        "Whole games on {}, from a fresh world to the verdict, on one core:",
        levels[0].stem()
    );
    let pace = measure(&levels[0], "random", 180);
    let verdict = if pace >= TARGET { "met" } else { "MISSED" };
    println!("    target at least {TARGET}: {verdict}");
    measure(&levels[0], "good", 45);
}

/// Prints and returns the games a second.
fn measure(level: &Source, bot: &str, games: u32) -> f64 {
    let round = |_| {
        let start = Instant::now();
        let commands: u64 = (1..=games).map(|seed| play(level, bot, seed.into())).sum();
        (start.elapsed(), commands)
    };
    let (time, commands) = median((0..ROUNDS).map(round).collect());
    let pace = f64::from(games) / time.as_secs_f64();
    println!("  {bot}: {pace:.0} games a second, of {} commands each", commands / u64::from(games));
    pace
}

/// Plays as `fivefold sim` does, a command a tick, and returns how many that took.
fn play(level: &Source, bot: &str, seed: u64) -> u64 {
    let mut game = Headless::begin(&Dungeon, level, &Setup::seeded(seed)).unwrap();
    let mut pilot = Dungeon.pilot(bot, seed);
    while game.verdict().is_none() {
        assert!(game.ticks() < Dungeon.tick_limit(), "seed {seed} never ends");
        game.consult(&mut pilot);
        game.tick();
    }
    game.ticks()
}
