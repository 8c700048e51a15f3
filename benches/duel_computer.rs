//! How long the duel's computer thinks: `cargo bench --no-default-features --bench duel_computer`.

use std::time::{Duration, Instant};

use fivefold::{
    base::{
        clock::TICKS_PER_SECOND,
        levels::shipped,
        rules::{Rules, Setup},
        source::Source,
    },
    games::{
        Headless,
        duel::{
            Duel,
            sim::{Match, Stage},
        },
    },
};

const SEEDS: u64 = 3;
/// A match plays out alike every time, so a tick's least time is free of the machine's hiccups.
const ROUNDS: usize = 3;
const QUARTER_FRAME: Duration = Duration::from_micros(4167);

/// The time of each tick of a bot's own turns, and for each turn the ticks until its first command.
#[derive(Default)]
struct Thought {
    ticks: Vec<Duration>,
    decisions: Vec<u32>,
}

fn main() {
    println!("Matches against `normal` on every shipped map, {SEEDS} seeds each, on one core:");
    for bot in ["normal", "hard", "good"] {
        let mut all = Thought::default();
        for (level, seed) in shipped("duel").iter().flat_map(|it| (1..=SEEDS).map(move |n| (it, n)))
        {
            let mut least = play(level, bot, seed);
            for _ in 1..ROUNDS {
                for (tick, again) in least.ticks.iter_mut().zip(play(level, bot, seed).ticks) {
                    *tick = again.min(*tick);
                }
            }
            all.ticks.extend(least.ticks);
            all.decisions.extend(least.decisions);
        }
        let turns = all.decisions.len() as u32;
        let mean = all.ticks.iter().sum::<Duration>() / turns;
        let worst = all.ticks.into_iter().max().unwrap_or_default();
        let slowest = all.decisions.into_iter().max().unwrap_or_default();
        let verdict = |is_met| if is_met { "met" } else { "MISSED" };
        println!("  {bot}: {turns} turns, of {mean:.1?} of work each");
        println!(
            "    worst tick {worst:.2?}; within a quarter of a frame: {}",
            verdict(worst <= QUARTER_FRAME)
        );
        println!(
            "    first command after at most {slowest} ticks; within a second: {}",
            verdict(slowest <= TICKS_PER_SECOND)
        );
    }
}

fn play(level: &Source, bot: &str, seed: u64) -> Thought {
    let mut table = Headless::begin(&Duel, level, &Setup::seeded(seed)).unwrap();
    let mut brain = Duel::bot(bot, seed);
    let (mut thought, mut decided_turn, mut waited) = (Thought::default(), 0, 0);
    while table.verdict().is_none() {
        let game = table.world().resource::<Match>();
        let (turn, is_ours) = (game.turn, game.person().is_some());
        let is_deciding = is_ours && game.stage == Stage::Acting && turn != decided_turn;
        let start = Instant::now();
        let commands = brain.act(table.world());
        thought.ticks.extend(is_ours.then(|| start.elapsed()));
        waited = if is_deciding { waited + 1 } else { 0 };
        if is_deciding && !commands.is_empty() {
            thought.decisions.push(waited);
            decided_turn = turn;
        }
        commands.into_iter().for_each(|command| table.command(command));
        table.tick();
    }
    thought
}
