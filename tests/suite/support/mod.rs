//! What the tests share.

#[cfg(feature = "client")]
pub mod client;
pub mod film;
#[cfg(feature = "client")]
pub mod process;
#[cfg(feature = "client")]
pub mod window;

use std::{
    cell::Cell,
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Output},
    thread,
};

use fivefold::{
    base::{game::Game, levels, rules::Setup, source::Source},
    games::Headless,
};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// A new, empty folder under one named after the running test. It stays until that test's next
/// run, to be looked into. Each call gives another, since an earlier one may still be written to.
pub fn scratch() -> PathBuf {
    thread_local!(static GIVEN: Cell<u32> = const { Cell::new(0) });
    let test = thread::current().name().unwrap().replace("::", "-");
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
    let number = GIVEN.replace(GIVEN.get() + 1);
    if number == 0 && home.exists() {
        fs::remove_dir_all(&home).unwrap();
    }
    let folder = home.join(number.to_string());
    fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn a_second_scratch_folder_leaves_the_first_alone() {
    let kept = scratch().join("kept");
    fs::write(&kept, "").unwrap();
    assert_eq!(fs::read_dir(scratch()).unwrap().count(), 0);
    assert!(kept.exists());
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
