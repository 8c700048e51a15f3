//! All that differs between Android and the desktop.
//!
//! Nothing here panics, and only saving a file waits: a request that the system refuses is logged and dropped.

use std::{
    io,
    path::{Path, PathBuf},
};

mod allocator;
#[cfg(target_os = "android")]
mod android;
#[cfg(not(target_os = "android"))]
mod desktop;
#[cfg(target_os = "android")]
mod gravity;
#[cfg(target_os = "android")]
mod media_store;
#[cfg(target_os = "android")]
mod multicast;
mod new_file;
#[cfg(target_os = "android")]
mod permission;

#[cfg(target_os = "android")]
use android as system;
#[cfg(not(target_os = "android"))]
use desktop as system;

pub use self::allocator::{keep_large_blocks_apart, release_free_memory};
pub use self::new_file::write_new;
/// While it lives, its `reading` is the way up in the device's own axes, if the device can tell.
pub use self::system::GravitySensor;
/// While it lives, the device receives the multicast packets by which games nearby are found.
pub use self::system::MulticastLock;

/// Whether this build runs on a phone or tablet.
pub const IS_PHONE: bool = cfg!(target_os = "android");

/// The folder for saves and settings, if the system names one. It may not exist yet.
pub fn data_dir() -> Option<PathBuf> {
    system::data_dir()
}

/// The folder in which players put their own files.
///
/// On the desktop that is `data_dir` itself. Android keeps `data_dir` private, so there it is the
/// app's folder on shared storage.
pub fn import_dir(data_dir: &Path) -> PathBuf {
    system::shared_dir().unwrap_or_else(|| data_dir.to_path_buf())
}

/// The player's folders of pictures and of downloads, where the app may read them.
pub fn picture_dirs() -> Vec<PathBuf> {
    system::picture_dirs()
}

/// Puts a new file into the player's Downloads, never over another, and says where it went.
///
/// It waits for the storage, so call it off the main thread.
pub fn save_download(name: &str, mime: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    system::save_download(name, mime, bytes)
}

/// The physical pixels that cutouts and visible system bars cover: left, top, right and bottom.
///
/// Poll it. Android answers on another thread, so each call returns what the one before asked
/// for, and the first returns zeros.
pub fn insets() -> [f32; 4] {
    system::insets()
}

/// How far the picture is turned: 0 to 3, as `Display.getRotation`. Poll it like [`insets`].
pub fn quarter_turns() -> u8 {
    system::quarter_turns()
}

/// Hides the status and navigation bars until the player swipes in from an edge.
///
/// Other windows bring them back, so call it again whenever focus returns.
pub fn hide_system_bars() {
    system::hide_system_bars();
}

/// Stops the screen from dimming and locking while the app is visible, or allows it again.
pub fn keep_screen_on(on: bool) {
    system::keep_screen_on(on);
}

/// What the system says of the camera's permission.
#[derive(Clone, Copy, Debug)]
pub struct CameraGrant {
    pub is_granted: bool,
    /// It was refused, and the system would still show its dialog.
    pub may_ask_again: bool,
    /// The system's dialog takes the focus from the app.
    pub has_focus: bool,
}

/// `None` if the system does not answer. It asks another process, so keep it off the main thread.
pub fn camera_grant() -> Option<CameraGrant> {
    system::camera_grant()
}

/// Shows the system's dialog, if it still will. Only [`camera_grant`] tells what came of it.
pub fn ask_for_camera() {
    system::ask_for_camera();
}

/// Opens the app's page in a phone's settings, where a refused permission can be given.
pub fn open_app_settings() {
    system::open_app_settings();
}

/// Gives one buzz, on a device that can.
pub fn vibrate(milliseconds: u32) {
    system::vibrate(milliseconds);
}
