//! `fivefold benchmark`: the benchmark of the settings, with its results as JSON.

use std::process::ExitCode;

use bevy::prelude::*;
use clap::Args;

use super::{game_parser, play::Window, print};
use crate::{
    base::{fault::Fault, game::Game},
    shell::benchmark::{self, News, Plan, Report},
    t,
};

#[derive(Args)]
pub struct Benchmark {
    /// [default: all]
    #[arg(value_name = "GAME", value_parser = game_parser())]
    games: Vec<&'static dyn Game>,
    /// How often each scene is played [default: 1; with --undrawn, 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100))]
    rounds: Option<u32>,
}

impl Benchmark {
    pub fn run(self, window: Window) -> Result<ExitCode, Fault> {
        let rounds = self.rounds.unwrap_or(if window.undrawn { 3 } else { 1 });
        let plan = Plan { games: self.games, rounds, writes_file: false, ..default() };
        window.run(true, false, |app| {
            app.insert_resource(plan)
                .add_systems(Startup, benchmark::start)
                .add_systems(PostUpdate, print_and_exit);
        })
    }
}

fn print_and_exit(
    mut news: MessageReader<News>,
    report: Res<Report>,
    mut exit: MessageWriter<AppExit>,
) {
    for news in news.read() {
        let printed = match news {
            News::Finished => report.rows.iter().try_for_each(|row| print(serde_json::json!(row))),
            News::Cancelled => Err(Fault::new("fivefold", t!("benchmark-cancelled"))),
            News::Failed(fault) => Err(fault.clone()),
        };
        let printed = printed.inspect_err(|fault| eprintln!("{fault}"));
        exit.write(printed.map_or(AppExit::error(), |()| AppExit::Success));
    }
}
