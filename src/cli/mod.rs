//! The command line. Exit status: 0 done, 1 bad input, 2 wrong usage.

#[cfg(feature = "client")]
mod benchmark;
mod boards;
mod bot;
mod check;
#[cfg(feature = "client")]
mod play;
mod route;
#[cfg(not(target_os = "android"))]
mod serve;
mod sim;
mod track;

use std::{
    fmt::Display,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{
    Args, CommandFactory, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
    error::ErrorKind,
};

use crate::{
    base::{fault::Fault, game::Game, levels, rules::Setup, source::Source},
    games,
};

#[derive(Parser)]
#[command(version, about)]
#[cfg_attr(not(feature = "client"), command(arg_required_else_help = true))]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[cfg(feature = "client")]
    #[command(flatten)]
    window: play::Window,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a new game
    #[cfg(feature = "client")]
    Play(play::Play),
    /// Measure each game's busiest scene; prints one JSON object a game
    #[cfg(feature = "client")]
    Benchmark(benchmark::Benchmark),
    /// Let bots play whole games at full speed; prints one JSON object a run
    Sim(sim::Sim),
    /// Validate levels and saves, and say what each holds
    Check(check::Check),
    /// Solve a Moving AI scenario with the games' own A*; prints one length a line
    Route(route::Route),
    /// Find a picture in each frame; prints one JSON object a frame
    Track(track::Track),
    /// Write the three AR boards as A4 PDF, Letter PDF and PNG; prints one path a line
    Boards(boards::Boards),
    /// Run the server for the dungeon's co-op; prints its address
    #[cfg(not(target_os = "android"))]
    Serve(serve::Serve),
    /// Fill seats of a dungeon room with bots; prints one JSON object a bot and game
    Bot(bot::Bots),
}

/// Which game to begin, and how.
#[derive(Args)]
struct Choice {
    #[arg(value_parser = game_parser())]
    game: &'static dyn Game,
    /// A level file [default: the game's first level]
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// The seed of all chance [default: a new one for `play`, 1 for `sim`]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The computer opponent in `duel`: easy, normal, hard or adaptive [default: adaptive for `play`, normal for `sim`]
    #[arg(long, value_name = "NAME")]
    rival: Option<String>,
    /// In `duel`: a file that names the teams and the options of the match
    #[arg(long, value_name = "FILE", conflicts_with = "rival")]
    lineup: Option<PathBuf>,
    /// In a game that has them: easy, normal or hard [default: normal]
    #[arg(long, value_name = "NAME")]
    difficulty: Option<String>,
}

impl Choice {
    fn level(&self) -> Result<Source, Fault> {
        self.level.as_deref().map_or_else(|| levels::first(self.game.id()), Source::read)
    }

    fn setup(&self, default_seed: u64) -> Result<Setup, Fault> {
        let checked = |option: &str, name: &Option<String>, choices: &[&str]| {
            name.clone().inspect(|name| require_one_of(option, name, choices))
        };
        Ok(Setup {
            seed: self.seed.unwrap_or(default_seed),
            rival: checked("--rival", &self.rival, self.game.rivals()),
            difficulty: checked("--difficulty", &self.difficulty, self.game.difficulties()),
            lineup: self.lineup()?,
        })
    }

    fn lineup(&self) -> Result<Option<String>, Fault> {
        let Some(path) = &self.lineup else { return Ok(None) };
        let Some(read) = self.game.lineup_reader() else {
            refuse_usage("this game takes no '--lineup'".to_owned())
        };
        read(&Source::read(path)?).map(Some)
    }
}

fn game_parser() -> impl TypedValueParser<Value = &'static dyn Game> {
    PossibleValuesParser::new(games::all().map(|game| game.id()))
        .try_map(|id| games::find(&id).ok_or("no such game"))
}

/// Ends with a usage error unless `name` is among the choices that this game offers.
fn require_one_of(option: &str, name: &str, choices: &[&str]) {
    if !choices.contains(&name) {
        let message = match choices {
            [] => format!("this game takes no '{option}'"),
            _ => {
                format!("invalid value '{name}' for '{option}': use one of {}", choices.join(", "))
            }
        };
        refuse_usage(message);
    }
}

fn refuse_usage(message: String) -> ! {
    Arguments::command().error(ErrorKind::InvalidValue, message).exit()
}

/// Prints a result. A reader that has seen enough, such as `head`, ends the program quietly.
fn print(line: impl Display) -> Result<(), Fault> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
        written => written.map_err(|error| Fault::new("standard output", error)),
    }
}

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let finished = match arguments.command {
        Some(Command::Sim(sim)) => sim.run().map(|()| ExitCode::SUCCESS),
        Some(Command::Route(route)) => route.run().map(|()| ExitCode::SUCCESS),
        Some(Command::Boards(boards)) => boards.run().map(|()| ExitCode::SUCCESS),
        Some(Command::Track(track)) => track.run().map(|()| ExitCode::SUCCESS),
        Some(Command::Bot(bots)) => bots.run().map(|()| ExitCode::SUCCESS),
        Some(Command::Check(check)) => check.run(),
        #[cfg(not(target_os = "android"))]
        Some(Command::Serve(serve)) => serve.run(),
        #[cfg(feature = "client")]
        Some(Command::Play(play)) => arguments.window.open(Some(play)),
        #[cfg(feature = "client")]
        Some(Command::Benchmark(benchmark)) => benchmark.run(arguments.window),
        #[cfg(feature = "client")]
        None => arguments.window.open(None),
        #[cfg(not(feature = "client"))]
        None => Ok(ExitCode::from(2)),
    };
    finished.unwrap_or_else(|fault| {
        eprintln!("{fault}");
        ExitCode::FAILURE
    })
}
