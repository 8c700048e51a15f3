//! The bridge to ARCore's Augmented Images.
//!
//! The library is loaded at run time, so one binary runs with it or without. Every failure ends
//! the same way: the session is gone, the camera is free, and the feed turns to our own tracker.

mod api;
mod frame;
mod host;
mod poses;
mod session;

use std::time::Instant;

use image::GrayImage;

use self::api::Api;
pub use self::host::Host;
use self::host::with_java;
use self::session::Session;
use super::feed::{CameraFault, Engine, View, Viewer};

/// Why ARCore is not used. It is for the log: the player only sees our own tracker take over.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("ARCore's library cannot be loaded: {0}")]
    Absent(libloading::Error),
    #[error("ARCore is not installed (availability {availability})")]
    NotInstalled { availability: i32 },
    #[error("ARCore finds the picture of board {board} too poor")]
    PoorPicture { board: usize },
    #[error("ARCore could not {step} (status {status})")]
    Refused { step: &'static str, status: i32 },
    #[error("ARCore gave no object")]
    NoObject,
    #[error("ARCore's picture or its intrinsics cannot be used")]
    BadPicture,
    #[error("ARCore sends no pictures")]
    Stalled,
    #[cfg(target_os = "android")]
    #[error("ARCore's Java side failed: {0}")]
    Java(#[from] jni::errors::Error),
}

/// ARCore with the camera open. It stays on the thread that opened it, and dropping it frees all.
pub struct ArCore {
    session: Session,
    host: Host,
    display_turns: u8,
    /// ARCore's stamp on the newest picture, and when that came.
    newest: (i64, Instant),
    followed: Option<usize>,
}

impl ArCore {
    /// Starts to look for `pictures`. The camera must be permitted, and free.
    pub fn open(host: &Host, pictures: &[GrayImage]) -> Result<Self, Failure> {
        let api = Api::load(&host.library)?;
        // The answer lags by one call, so the first is asked before the slow work.
        (host.quarter_turns)();
        with_java(|java| {
            let mut session = Session::new(api, java, pictures)?;
            let display_turns = (host.quarter_turns)();
            session.turn_display(display_turns);
            session.resume()?;
            let newest = (0, Instant::now());
            Ok(Self { session, host: host.clone(), display_turns, newest, followed: None })
        })
    }

    fn look(&mut self) -> Result<Option<View>, Failure> {
        // A half turn changes no size and raises no event.
        let display_turns = (self.host.quarter_turns)();
        if display_turns != self.display_turns {
            self.session.turn_display(display_turns);
            self.display_turns = display_turns;
        }
        let frame = self.session.update()?;
        let stamp = frame.stamp();
        let is_new = stamp != 0 && stamp != self.newest.0;
        let shot = if is_new { frame.shot()? } else { None };
        let Some(shot) = shot else {
            let has_stalled = self.newest.1.elapsed() >= self.host.patience;
            return if has_stalled { Err(Failure::Stalled) } else { Ok(None) };
        };
        self.newest = (stamp, Instant::now());
        let board = match shot.camera {
            Some(camera) => poses::choose(camera, &frame.boards()?, self.followed),
            None => None,
        };
        self.followed = board.map(|(index, _)| index).or(self.followed);
        Ok(Some(View { picture: shot.picture, intrinsics: shot.intrinsics, board }))
    }
}

impl Viewer for ArCore {
    /// Waits up to 66 ms for a picture.
    fn next(&mut self, _seconds: f64) -> Result<Option<View>, CameraFault> {
        with_java(|_| self.look()).map_err(|failure| CameraFault::Broken(failure.to_string()))
    }

    fn engine(&self) -> Engine {
        Engine::ArCore
    }
}
