//! The process that a test runs in.

use std::env;
#[cfg(target_os = "linux")]
use std::{fs, process::Command};

/// The number in this environment variable, which makes a test longer or different.
pub fn setting(variable: &str, default: u64) -> u64 {
    env::var(variable).map_or(default, |text| {
        text.trim().parse().unwrap_or_else(|_| panic!("{variable} is no whole number: {text}"))
    })
}

/// Runs `test` in a process of its own, where threads and memory are its alone. `prepare` sets
/// that process up.
#[cfg(target_os = "linux")]
pub fn alone(prepare: impl FnOnce(&mut Command), test: impl FnOnce()) {
    const MARK: &str = "FIVEFOLD_TEST_ALONE";
    if env::var_os(MARK).is_some() {
        return test();
    }
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([std::thread::current().name().unwrap(), "--exact", "--nocapture"]);
    prepare(command.env(MARK, "1"));
    let output = command.output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    print!("{printed}");
    assert!(printed.contains(" 1 passed"), "{}", String::from_utf8_lossy(&output.stderr));
}

/// The names of this process's threads.
#[cfg(target_os = "linux")]
pub fn threads() -> Vec<String> {
    let name = |task: fs::DirEntry| fs::read_to_string(task.path().join("comm")).ok();
    fs::read_dir("/proc/self/task").unwrap().flatten().filter_map(name).collect()
}
