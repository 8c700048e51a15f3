//! What the tests share.

#[cfg(feature = "client")]
pub mod client;
pub mod film;
#[cfg(feature = "client")]
pub mod process;
#[cfg(feature = "client")]
pub mod window;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use fivefold::{
    base::{game::Game, levels, rules::Setup, source::Source},
    games::Headless,
};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// An empty folder named after the running test. It stays afterwards, to be looked into.
pub fn scratch() -> PathBuf {
    let test = std::thread::current().name().unwrap().replace("::", "-");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// For `#![proptest_config(seeded(64))]`.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

pub fn source(text: &str) -> Source {
    Source::new("test.ron", text.as_bytes().to_vec())
}

/// A new game on the first shipped level.
pub fn begin(game: &'static dyn Game, seed: u64) -> Headless {
    Headless::begin(game, &levels::first(game.id()).unwrap(), &Setup::seeded(seed)).unwrap()
}

/// `FIVEFOLD_EMULATOR` names the program that runs a build for another processor.
pub fn fivefold() -> Command {
    let program = env!("CARGO_BIN_EXE_fivefold");
    let Some(emulator) = env::var_os("FIVEFOLD_EMULATOR") else { return Command::new(program) };
    let mut command = Command::new(emulator);
    command.arg(program);
    command
}

/// The JSON objects that a successful command printed, one a line.
pub fn json_lines(output: &Output) -> Vec<Value> {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8_lossy(&output.stdout);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The runs of `fivefold sim` with these arguments.
pub fn sim(arguments: &str) -> Vec<Value> {
    json_lines(&fivefold().arg("sim").args(arguments.split(' ')).output().unwrap())
}
