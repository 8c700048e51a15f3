//! The desktop: a data folder, and none of a phone's bars, cutouts, motor or sensors.

use std::{io, path::PathBuf};

use directories::{ProjectDirs, UserDirs};

pub fn data_dir() -> Option<PathBuf> {
    ProjectDirs::from("", "", "fivefold").map(|dirs| dirs.data_dir().to_path_buf())
}

pub fn shared_dir() -> Option<PathBuf> {
    None
}

pub fn picture_dirs() -> Vec<PathBuf> {
    let Some(user) = UserDirs::new() else { return Vec::new() };
    let folders = [(user.picture_dir(), "Pictures"), (user.download_dir(), "Downloads")];
    folders.map(|(known, name)| known.map_or_else(|| user.home_dir().join(name), Into::into)).into()
}

pub fn save_download(name: &str, _mime: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let user = UserDirs::new().ok_or(io::ErrorKind::NotFound)?;
    let folder = user.download_dir().map_or_else(|| user.home_dir().join("Downloads"), Into::into);
    super::write_new(&folder, name, bytes)
}

pub fn insets() -> [f32; 4] {
    [0.0; 4]
}

pub fn quarter_turns() -> u8 {
    0
}

/// A webcam that may not be used says so when it is opened.
pub fn camera_grant() -> Option<super::CameraGrant> {
    Some(super::CameraGrant { is_granted: true, may_ask_again: false, has_focus: true })
}

pub fn ask_for_camera() {}

pub fn open_app_settings() {}

pub fn hide_system_bars() {}

pub fn keep_screen_on(_on: bool) {}

pub fn vibrate(_milliseconds: u32) {}

pub struct MulticastLock;

impl MulticastLock {
    pub fn acquire() -> Self {
        Self
    }
}

pub struct GravitySensor;

impl GravitySensor {
    pub fn start() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn reading(&self) -> Option<[f32; 3]> {
        None
    }
}
