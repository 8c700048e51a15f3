//! Hears of every panic, on any thread.
//!
//! Nobody can tell at that moment whether the app will survive it, and on Android no code runs
//! afterwards. So each panic is written down as a crash, which is withdrawn if frames keep coming.

use std::{
    backtrace::Backtrace,
    io::{self, Write},
    panic::{self, PanicHookInfo},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use super::{
    offer::LastCrash,
    report::{self, Scene},
};
use crate::base::{
    lock,
    saves::{self, Waiter},
};

/// A panic in a task or in the renderer reaches the main thread within a few frames, or never.
const FRAMES_TO_SURVIVE: u32 = 60;
/// One panic often causes others, of which only the first few say anything.
const MOST_CAUSES: u32 = 4;
const PATIENCE_WITH_THE_DISK: Duration = Duration::from_secs(3);

#[derive(Resource, Clone)]
pub struct Recorder(Arc<Mutex<Notes>>);

struct Notes {
    data_dir: PathBuf,
    scene: Option<Scene>,
    saves: Option<Waiter>,
    crash: Option<Crash>,
}

struct Crash {
    report: Option<PathBuf>,
    causes: u32,
    /// `None` once there is no surviving it.
    frames_since: Option<u32>,
}

impl Recorder {
    /// For the whole process, from now on.
    pub fn install(data_dir: &Path) -> Self {
        let notes = Notes { data_dir: data_dir.to_owned(), scene: None, saves: None, crash: None };
        let recorder = Self(Arc::new(Mutex::new(notes)));
        let (listener, print) = (recorder.clone(), panic::take_hook());
        panic::set_hook(Box::new(move |panic| {
            print(panic);
            listener.record_panic(panic);
        }));
        recorder
    }

    /// For a failure that is no panic, and after which the app exits.
    pub fn record_failure(&self, cause: &str) {
        let mut notes = self.notes();
        if notes.crash.as_ref().is_none_or(|crash| crash.frames_since.is_some()) {
            notes.record(cause, false).frames_since = None;
        }
    }

    /// The lock is held throughout, which stops the frames too.
    fn record_panic(&self, panic: &PanicHookInfo) {
        let mut notes = self.notes();
        let thread = thread::current();
        let mut cause = format!("The thread '{}' {panic}\n", thread.name().unwrap_or("unnamed"));
        // The menu reads saves too, so this one would end every start.
        let culprit = saves::set_aside_the_one_being_read();
        if let Some(path) = &culprit {
            cause += &format!("It was reading {}, which is now set aside.\n", path.display());
        }
        cause += &format!("\n{}", Backtrace::force_capture());
        let crash = notes.record(&cause, culprit.is_some());
        crash.frames_since = crash.frames_since.and(Some(0));
        if let Some(saves) = &notes.saves {
            saves.wait(PATIENCE_WITH_THE_DISK);
        }
    }

    pub(super) fn wait_for(&self, saves: Waiter) {
        self.notes().saves = Some(saves);
    }

    pub(super) fn change_scene(&self, change: impl FnOnce(&mut Option<Scene>)) {
        change(&mut self.notes().scene);
    }

    pub(super) fn has_panicked_in_this_frame(&self) -> bool {
        self.notes().crash.as_ref().is_some_and(|crash| crash.frames_since == Some(0))
    }

    pub(super) fn count_frame(&self) {
        let mut notes = self.notes();
        if let Some(Crash { frames_since: Some(frames), .. }) = &mut notes.crash {
            *frames += 1;
            if *frames >= FRAMES_TO_SURVIVE {
                notes.withdraw();
            }
        }
    }

    pub(super) fn withdraw(&self) {
        self.notes().withdraw();
    }

    fn notes(&self) -> MutexGuard<'_, Notes> {
        lock(&self.0)
    }
}

impl Notes {
    fn record(&mut self, cause: &str, has_set_aside: bool) -> &mut Crash {
        let crash = self.crash.get_or_insert_with(|| {
            let report = report::begin(&self.data_dir, self.scene.as_ref());
            if let Some(path) = &report {
                // `eprintln!` would panic where nobody listens.
                writeln!(io::stderr(), "A report is in {}", path.display()).ok();
            }
            Crash { report, causes: 0, frames_since: Some(0) }
        });
        crash.causes += 1;
        if let Some(path) = crash.report.as_ref().filter(|_| crash.causes <= MOST_CAUSES) {
            report::add(path, cause);
        }
        if crash.causes == 1 || has_set_aside {
            LastCrash::new(crash.report.clone(), self.scene.as_ref(), has_set_aside)
                .leave(&self.data_dir);
        }
        crash
    }

    /// The report stays, since it still tells of a bug.
    fn withdraw(&mut self) {
        if let Some(crash) = self.crash.take_if(|crash| crash.frames_since.is_some()) {
            LastCrash::remove(&self.data_dir);
            if let Some(path) = crash.report {
                report::add(&path, "The app survived this and went on.");
            }
        }
    }
}
