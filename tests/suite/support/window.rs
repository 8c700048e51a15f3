//! The real binary in a real window, on an X server of its own.

use std::{
    collections::HashSet,
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Output, Stdio},
};

use fivefold::client::display::Load;
use serde_json::Value;

use super::{fivefold, json_lines, scratch};

struct XServer(Child);

impl Drop for XServer {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// Runs `fivefold` in `folder`, with its data there too.
pub fn run(folder: &Path, arguments: &str) -> Output {
    let mut server = XServer(
        Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1280x720x24 -nolisten tcp".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is needed; scripts/test installs it"),
    );
    let mut display = String::new();
    BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut display).unwrap();
    let output =
        (fivefold().args(arguments.split(' ')).args(["--data-dir", "data", "--size", "960x432"]))
            .env("DISPLAY", format!(":{}", display.trim()))
            .env("NO_COLOR", "1")
            .current_dir(folder)
            .output()
            .unwrap();
    let log = String::from_utf8_lossy(&output.stderr);
    assert!(!log.contains("ERROR") && !log.contains("panicked"), "{log}");
    output
}

/// Clicks from the menu into a game with seed 1, sees it drawn within its budget, plays `steps`, and
/// comes back. Returns the game's stats from before and after the steps.
pub fn act_in(game: &str, steps: &str) -> (Value, Value) {
    let folder = scratch();
    let script = format!(
        "screenshot menu.png; wait 1; click menu.{game}; wait 0.5
         click game.seed; wait 0.1; click keypad.1; click keypad.done; wait 0.5
         click game.level.1; wait 1; scene scene.png; report
         {steps}
         screenshot played.png; report
         back; wait 0.5; click pause.leave; wait 0.5; expect menu.{game}.continue"
    );
    fs::write(folder.join("steps"), script.replace(';', "\n")).unwrap();
    let reports = json_lines(&run(&folder, "--touch --script steps"));

    // A sky alone changes smoothly, and has neither many colours nor any edge.
    let scene = image::open(folder.join("scene.png")).unwrap().into_rgb8();
    let colors: HashSet<[u8; 3]> =
        scene.pixels().map(|pixel| pixel.0.map(|value| value / 16)).collect();
    let is_edge =
        |pair: &[u8]| (0..3).any(|channel| pair[channel].abs_diff(pair[channel + 3]) > 16);
    let edges = scene.as_raw().chunks_exact(6).filter(|pair| is_edge(pair)).count();
    assert!(
        colors.len() > 40 && edges > 500,
        "no scene was drawn: {} colours, {edges} edges",
        colors.len()
    );

    for load in reports.iter().map(|report| &report["load"]) {
        let used = |name: &str| load[name].as_u64().unwrap() as usize;
        assert!((3..=Load::MOST_DRAW_CALLS).contains(&used("draw_calls")), "{load}");
        assert!((1000..=Load::MOST_TRIANGLES).contains(&used("triangles")), "{load}");
    }
    (reports[0]["stats"].clone(), reports[reports.len() - 1]["stats"].clone())
}
