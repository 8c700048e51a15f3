//! `--script`: plays the app from a file. `docs/scripts.md` has the format.

mod inject;
mod parse;
mod picture;
mod runner;

use std::{collections::VecDeque, path::PathBuf, time::Duration};

use bevy::prelude::*;

pub(super) use self::runner::exit_at_the_end;
pub use self::{
    parse::{parse_seconds, parse_size},
    runner::Runner,
};
use crate::base::{camera::CameraChoice, clock::TICKS_PER_SECOND};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<KeepRealTime>().add_plugins(runner::plugin);
}

/// Sent in each frame that depends on a network. A script's time then passes no faster than the
/// wall clock's, so that a wait leaves others the time to answer.
#[derive(Message)]
pub struct KeepRealTime;

#[derive(Clone, Debug, Default)]
pub struct Script {
    file: String,
    /// Each with the line that it came from.
    steps: VecDeque<(Option<usize>, Step)>,
}

impl Script {
    pub fn end_with_screenshot(&mut self, path: PathBuf, after_seconds: f32) {
        self.steps.extend([
            (None, Step::Wait(frames(after_seconds))),
            (None, Step::Picture { path, is_bare: false }),
        ]);
    }
}

fn frames(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

#[derive(Clone, Debug)]
enum Step {
    Wait(u32),
    /// Waits up to this many frames for a control to be on screen or, if not `is_wanted`, off it.
    Expect {
        name: String,
        is_wanted: bool,
        frames: u32,
    },
    /// `is_bare` leaves the interface out.
    Picture {
        path: PathBuf,
        is_bare: bool,
    },
    Report,
    /// Panics, to try what a crash leaves behind.
    Crash,
    Input(Input),
    /// One frame of this length with all these inputs, whether or not the app is ready for them.
    Frame(Duration, Vec<Input>),
    /// New games take their seeds from this one.
    Seed(u64),
}

/// What a device would send.
#[derive(Clone, Debug)]
enum Input {
    FingerDown(u64, Target),
    FingerMove(u64, Target),
    FingerUp {
        finger: u64,
        is_cancelled: bool,
    },
    MouseMove(Target),
    MouseButton(MouseButton, bool),
    Look(Vec2),
    Wheel(f32),
    /// Degrees clockwise.
    Tilt(f32),
    Key(KeyCode, bool),
    /// A key that types this is struck.
    Sign(char),
    Back,
    Focus(bool),
    Suspend(bool),
    Resize(UVec2),
    Insets([f32; 4]),
    /// A webcam's number or a folder, which need only exist when the step is reached.
    Camera(PathBuf),
    PretendedCamera(CameraChoice),
    /// The good bot takes over the open game, or hands it back.
    Bot(bool),
}

#[derive(Clone, Debug)]
enum Target {
    /// In pixels, as in a screenshot.
    Pixel(Vec2),
    World(Vec3),
    /// The middle of a control, plus an offset in dp.
    Control(String, Vec2),
}
