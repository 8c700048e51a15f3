//! How the app was started.

use std::path::PathBuf;

use bevy::prelude::*;

use super::script::Script;
use crate::{
    base::{camera::CameraChoice, fault::Fault},
    platform, t,
};

#[derive(Resource, Debug)]
pub struct Options {
    pub data_dir: PathBuf,
    /// In pixels.
    pub size: Option<UVec2>,
    /// Shows the phone's controls whatever the input comes from.
    pub touch: bool,
    pub script: Option<Script>,
    /// A script may change it.
    pub camera: CameraChoice,
    /// Runs all of the client but the window, the GPU and the sound.
    pub undrawn: bool,
}

impl Options {
    pub fn in_folder(data_dir: PathBuf) -> Self {
        Self { data_dir, size: None, touch: false, script: None, camera: default(), undrawn: false }
    }

    pub fn in_default_folder() -> Result<Self, Fault> {
        platform::data_dir()
            .map(Self::in_folder)
            .ok_or_else(|| Fault::new("fivefold", t!("fault-no-data-dir")))
    }

    /// Whether frames follow the wall clock and are all drawn.
    pub fn is_live(&self) -> bool {
        self.script.is_none() && !self.undrawn
    }
}
