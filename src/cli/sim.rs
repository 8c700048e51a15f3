//! `fivefold sim`: bots play whole games without a window.

use std::{num::NonZeroU64, time::Instant};

use clap::Args;
use indicatif::ProgressBar;
use serde::Serialize;
use serde_json::Value;

use super::{Choice, print, require_one_of};
use crate::{
    base::{
        fault::Fault,
        game::Pilot,
        rules::{Setup, Verdict},
    },
    games::Headless,
};

#[derive(Args)]
pub struct Sim {
    #[command(flatten)]
    choice: Choice,
    /// How many games, with seeds N, N+1, ...
    #[arg(long, value_name = "K", default_value = "1")]
    runs: NonZeroU64,
    /// idle, random, casual or good; in `defense` also only-TOWER; in `duel` also the name of a rival
    #[arg(long, value_name = "NAME", default_value = "good")]
    bot: String,
    /// In `truck`, play a career of this many jobs with each seed, and print a line for each
    #[arg(long, value_name = "K", default_value = "1")]
    jobs: NonZeroU64,
    /// Save, and go on from the save in a fresh world, this often
    #[arg(long, value_name = "TICKS")]
    reload_every: Option<NonZeroU64>,
}

#[derive(Serialize)]
struct Run {
    game: &'static str,
    seed: u64,
    outcome: Value,
    ticks: u64,
    hash: String,
    tick_ms_p50: f64,
    tick_ms_p99: f64,
    stats: Value,
}

impl Sim {
    pub fn run(self) -> Result<(), Fault> {
        require_one_of("--bot", &self.bot, self.choice.game.bots());
        if self.jobs.get() > 1 && !self.choice.game.goes_on() {
            require_one_of("--jobs", &self.jobs.to_string(), &[]);
        }
        let first = self.choice.setup(1)?;
        let level = self.choice.level()?;
        let bar = ProgressBar::new(self.runs.get().saturating_mul(self.jobs.get()));
        for run in 0..self.runs.get() {
            let seed = first.seed.wrapping_add(run);
            let game = self.choice.game;
            let mut table = Headless::begin(game, &level, &Setup { seed, ..first.clone() })?;
            let mut pilot = game.pilot(&self.bot, seed);
            for _ in 0..self.jobs.get() {
                let run = self.play(&mut table, &mut pilot, seed)?;
                let line =
                    serde_json::to_string(&run).map_err(|error| Fault::new(run.game, error))?;
                bar.suspend(|| print(line))?;
                bar.inc(1);
                if table.verdict().is_none() || !table.carry_on() {
                    break;
                }
            }
        }
        bar.finish_and_clear();
        Ok(())
    }

    fn play(&self, table: &mut Headless, pilot: &mut Pilot, seed: u64) -> Result<Run, Fault> {
        let game = self.choice.game;
        let limit = table.ticks() + game.tick_limit();
        let mut tick_ms = Vec::new();
        let mut verdict = None;
        while verdict.is_none() && table.ticks() < limit {
            let is_done = table.consult(pilot);
            let started = Instant::now();
            table.tick();
            tick_ms.push(started.elapsed().as_nanos() as f64 / 1e6);
            verdict = table.verdict().or(is_done.then_some(Verdict::Done));
            if self.reload_every.is_some_and(|every| table.ticks() % every == 0) {
                *table = table.reloaded()?;
            }
        }
        tick_ms.sort_by(f64::total_cmp);
        let percentile =
            |percent: usize| tick_ms.get(tick_ms.len() * percent / 100).copied().unwrap_or(0.0);
        Ok(Run {
            game: game.id(),
            seed,
            outcome: verdict.map_or("timeout".into(), |verdict| serde_json::json!(verdict)),
            ticks: table.ticks(),
            hash: table.hash()?,
            tick_ms_p50: percentile(50),
            tick_ms_p99: percentile(99),
            stats: table.stats(),
        })
    }
}
