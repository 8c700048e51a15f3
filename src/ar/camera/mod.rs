//! Where frames come from. Only `android` and `webcam` touch a device; the rest decides for them.

#[cfg(target_os = "android")]
mod android;
pub mod folder;
pub mod packed;
pub mod permission;
pub mod traits;
#[cfg(all(feature = "client", target_os = "linux"))]
#[path = "webcam_linux.rs"]
mod webcam;
#[cfg(all(feature = "client", any(target_os = "macos", target_os = "windows")))]
#[path = "webcam_native.rs"]
mod webcam;
pub mod yuv;

use image::RgbaImage;

use super::vision::Intrinsics;
pub use crate::base::camera::{CameraChoice, CameraFault};

/// Sharp enough for a board across the table, and small enough to follow in every frame.
const WANTED_SIZE: [u32; 2] = [1280, 720];
const FRAMES_PER_SECOND: u32 = 30;

#[derive(Clone)]
pub struct Frame {
    /// Upright, and not mirrored.
    pub picture: RgbaImage,
    pub intrinsics: Intrinsics,
}

impl Frame {
    /// From a camera that tells nothing of its lens.
    fn uncalibrated(picture: RgbaImage) -> Self {
        Self { intrinsics: Intrinsics::guess(picture.width(), picture.height()), picture }
    }
}

/// Dropping one closes it, which may take a while.
pub trait Camera {
    /// The newest frame, unless it was given before. `seconds` is the feed's clock.
    fn next(&mut self, seconds: f64) -> Result<Option<Frame>, CameraFault>;
}

/// Whether the camera may be opened: `false` while the player is being asked. Poll it.
pub fn is_permitted(choice: &CameraChoice) -> Result<bool, CameraFault> {
    match choice {
        CameraChoice::Default | CameraChoice::Webcam(_) => permission::poll(),
        CameraChoice::Folder(_) => Ok(true),
        CameraChoice::Failing(fault) => Err(fault.clone()),
        CameraChoice::Asking => Ok(false),
    }
}

pub fn open(choice: &CameraChoice) -> Result<Box<dyn Camera>, CameraFault> {
    match choice {
        CameraChoice::Default => open_device(None),
        CameraChoice::Webcam(number) => open_device(Some(*number)),
        CameraChoice::Folder(path) => {
            Ok(Box::new(folder::Folder::open(path).map_err(CameraFault::Frames)?))
        }
        CameraChoice::Failing(fault) => Err(fault.clone()),
        CameraChoice::Asking => Err(CameraFault::Refused),
    }
}

fn open_device(_number: Option<u32>) -> Result<Box<dyn Camera>, CameraFault> {
    cfg_select! {
        target_os = "android" => { Ok(Box::new(android::Camera2::open()?)) }
        all(feature = "client", any(target_os = "linux", target_os = "macos", target_os = "windows")) => {
            Ok(Box::new(webcam::Webcam::open(_number)?))
        }
        _ => { Err(CameraFault::NoCamera) }
    }
}
