//! Compiles `library.rs` once, and lets one test at a time direct it.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_char};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::math::Isometry3d;
use fivefold::ar::arcore::Host;
use libloading::{Library, library_filename};

/// The focal lengths and the principal point of the stand-in's picture of 64 by 36, all unlike.
pub const LENS: [f32; 4] = [50.0, 46.0, 29.0, 19.0];

static DISPLAY_TURNS: AtomicU8 = AtomicU8::new(1);

static COMPILED: LazyLock<(PathBuf, Library)> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/suite/ar/arcore/library.rs");
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(library_filename("arcore_stand_in"));
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "--crate-type=cdylib", "-o"]).arg(&path).arg(source);
    let output = rustc.output().expect("rustc runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    // SAFETY: the library was just compiled from our own source, which has no initialisers.
    let library = unsafe { Library::new(&path) }.unwrap();
    (path, library)
});

pub struct StandIn {
    _turn: MutexGuard<'static, ()>,
}

/// A board as ARCore reports it.
#[derive(Clone, Copy)]
pub struct Reported {
    pub index: u8,
    pub state: u8,
    pub method: u8,
    pub width: f32,
    pub centre: Isometry3d,
}

impl StandIn {
    /// A healthy ARCore on a phone in landscape, with no board in view.
    pub fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let stand_in = Self { _turn: TURN.lock().unwrap_or_else(PoisonError::into_inner) };
        // SAFETY: the signature is that in `library.rs`.
        unsafe { COMPILED.1.get::<extern "C" fn()>(b"stand_in_reset").unwrap()() };
        stand_in.set("lens", &LENS);
        stand_in.place(Isometry3d::IDENTITY, &[]);
        stand_in.turn_display(1);
        stand_in
    }

    pub fn host(&self) -> Host {
        Host {
            library: COMPILED.0.clone(),
            quarter_turns: || DISPLAY_TURNS.load(Ordering::Relaxed),
            patience: Duration::MAX,
        }
    }

    pub fn turn_display(&self, quarter_turns: u8) {
        DISPLAY_TURNS.store(quarter_turns, Ordering::Relaxed);
    }

    pub fn set(&self, name: &str, numbers: &[f32]) {
        type Set = unsafe extern "C" fn(*const c_char, *const f32, usize);
        let name = CString::new(name).unwrap();
        // SAFETY: the signature is that in `library.rs`, which copies both arguments.
        unsafe {
            let set = COMPILED.1.get::<Set>(b"stand_in_set").unwrap();
            set(name.as_ptr(), numbers.as_ptr(), numbers.len());
        }
    }

    /// Makes `function` return `status`, or no object if it has no status.
    pub fn fail(&self, function: &str, status: i32) {
        self.set(function, &[status as f32]);
    }

    /// Puts the sensor and the boards into ARCore's world.
    pub fn place(&self, sensor: Isometry3d, boards: &[Reported]) {
        let raw = |pose: Isometry3d| {
            [&pose.rotation.to_array()[..], &pose.translation.to_array()].concat()
        };
        self.set("camera", &raw(sensor));
        let numbers = boards.iter().flat_map(|board| {
            let facts = [board.index.into(), board.state.into(), board.method.into(), board.width];
            facts.into_iter().chain(raw(board.centre))
        });
        self.set("boards", &numbers.collect::<Vec<_>>());
    }

    pub fn calls(&self) -> Vec<String> {
        self.report(0)
    }

    pub fn live_objects(&self) -> Vec<String> {
        self.report(2)
    }

    /// Asserts that no rule was broken and that everything was given back.
    #[track_caller]
    pub fn assert_clean(&self) {
        assert_eq!(self.report(1), [""; 0], "breaches in {:?}", self.calls());
        assert_eq!(self.live_objects(), [""; 0], "leaks in {:?}", self.calls());
    }

    fn report(&self, line: usize) -> Vec<String> {
        type Report = extern "C" fn() -> *const c_char;
        // SAFETY: the signature is that in `library.rs`, and the text lasts until the next report.
        let text =
            unsafe { CStr::from_ptr(COMPILED.1.get::<Report>(b"stand_in_report").unwrap()()) };
        let line = text.to_str().unwrap().split('\n').nth(line).unwrap();
        line.split_terminator(';').map(str::to_owned).collect()
    }
}
