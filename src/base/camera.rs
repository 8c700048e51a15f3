//! Which camera is wanted, and why it may give no picture. Options, scripts and AR all speak of it.

use std::path::{Path, PathBuf};

use super::fault::Fault;
use crate::t;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum CameraChoice {
    /// A phone's back camera, or the first webcam.
    #[default]
    Default,
    Webcam(u32),
    /// Pictures that are shown in turn, again and again.
    Folder(PathBuf),
    /// For scripts: a camera with this fault.
    Failing(CameraFault),
    /// For scripts: a camera whose permission the player is being asked for.
    Asking,
}

impl CameraChoice {
    /// A webcam's number, or a folder.
    pub fn parse(source: &Path) -> Result<Self, Fault> {
        let number = source.to_str().and_then(|text| text.parse().ok());
        let refuse = |cause| Err(Fault::new(source.display(), cause));
        match (number, source.is_dir()) {
            (Some(number), false) => Ok(Self::Webcam(number)),
            (None, true) => Ok(Self::Folder(source.to_owned())),
            (Some(number), true) => refuse(t!("camera-source-ambiguous", number = number)),
            (None, false) => refuse(t!("camera-source-unknown")),
        }
    }

    /// The camera that a script's `camera-fault NAME` pretends.
    pub fn pretended(name: &str) -> Option<Self> {
        use CameraFault::*;
        let faults = [Refused, RefusedForGood, NoCamera, InUse, Blocked, Broken(String::new())];
        let fault = faults.into_iter().find(|fault| fault.name() == name);
        fault.map(Self::Failing).or((name == "asking").then_some(Self::Asking))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CameraFault {
    Refused,
    /// The system no longer asks: only its settings can allow the camera.
    RefusedForGood,
    NoCamera,
    /// Another app has it.
    InUse,
    /// The system keeps it from us, and there is nobody to ask.
    Blocked,
    /// With what went wrong, for the log.
    Broken(String),
    /// A folder of frames cannot be shown.
    Frames(Fault),
}

impl CameraFault {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Refused => "refused",
            Self::RefusedForGood => "refused-for-good",
            Self::NoCamera => "missing",
            Self::InUse => "in-use",
            Self::Blocked => "blocked",
            Self::Broken(_) => "broken",
            Self::Frames(_) => "frames",
        }
    }

    pub fn title(&self) -> String {
        t!(&format!("camera-{}", self.name()))
    }

    /// What the player can do about it.
    pub fn advice(&self) -> String {
        match self {
            Self::Frames(fault) => fault.to_string(),
            _ => t!(&format!("camera-{}-advice", self.name())),
        }
    }

    /// Whether the way out is the app's page in the system's settings.
    pub fn has_settings(&self) -> bool {
        *self == Self::RefusedForGood
    }
}
