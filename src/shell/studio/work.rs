//! Slow work, done off the main thread behind a sign of progress.

use std::path::PathBuf;

use bevy::tasks::Task;

use super::{Screen, Step, parts::paint_spinner};
use crate::{
    ar::boards::{self, Board},
    base::fault::Fault,
    client::{
        tasks::{poll, spawn},
        ui::{Cut, Hud, Style, theme, vec2},
    },
    t,
};

/// What a job comes to.
pub enum Done {
    /// With the faults of damaged boards.
    Listed(Vec<Board>, Vec<Fault>),
    Open(Screen),
    /// In place of the screen that started it.
    Replace(Screen),
    Tell(String),
    /// A new board, or a changed one.
    Kept(Board),
    Deleted(String),
}

pub struct Job {
    label: String,
    writes: bool,
    task: Task<Result<Done, Fault>>,
}

impl Job {
    /// Starts work that changes nothing, and which Back therefore gives up.
    pub fn read(
        label: String,
        work: impl FnOnce() -> Result<Done, Fault> + Send + 'static,
    ) -> Step {
        Step::Start(Self { label, writes: false, task: spawn(work) })
    }

    pub fn write(
        label: String,
        work: impl FnOnce() -> Result<Done, Fault> + Send + 'static,
    ) -> Step {
        Step::Start(Self { label, writes: true, task: spawn(work) })
    }

    /// Finds the player's boards, and sets damaged ones aside.
    pub fn list(data_dir: PathBuf) -> Self {
        let task = spawn(move || {
            let (boards, faults) = boards::all(&data_dir);
            Ok(Done::Listed(boards, faults))
        });
        Self { label: t!("studio-listing"), writes: true, task }
    }

    pub fn can_be_dropped(&self) -> bool {
        !self.writes
    }

    pub fn poll(&mut self, waits: bool) -> Option<Result<Done, Fault>> {
        poll(&mut self.task, waits)
    }

    pub fn paint(&self, hud: &mut Hud) {
        // Work that is over in a moment must not make the screen flash.
        let is_slow = hud.appear("studio.busy") > 0.9;
        let dimming = hud.ease("studio.busy.veil", if is_slow { 0.7 } else { 0.0 });
        hud.veil("studio.busy", dimming);
        if !is_slow {
            return;
        }
        let width = hud.measure(&self.label, Style::LABEL, f32::INFINITY).x;
        let mut sign = hud.layout.safe.centred(vec2(width + 84.0, 64.0));
        hud.panel("studio.busy.sign", sign);
        paint_spinner(hud, sign.cut_left(56.0, theme::GAP).center() + vec2(4.0, 0.0));
        hud.text(sign, &self.label, Style::LABEL.left());
    }
}
