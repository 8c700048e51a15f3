//! Takes a screenshot: draws with time stopped until every shader is ready, then writes the file.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
    task::Poll,
};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use crate::{
    base::fault::Fault,
    client::display::{Drawing, Shaders, Stage},
};

/// Drawn frames in a row that asked for no new shader.
const SETTLING_FRAMES: u32 = 3;

pub(super) struct Picture {
    path: PathBuf,
    is_bare: bool,
    settled_frames: u32,
    shaders: (u32, u32),
    written: Arc<OnceLock<Result<(), Fault>>>,
}

impl Picture {
    pub(super) fn new(path: PathBuf, is_bare: bool) -> Self {
        Self { path, is_bare, settled_frames: 0, shaders: (0, 0), written: Arc::default() }
    }

    /// Called once a frame until it is ready.
    pub(super) fn poll(&mut self, world: &mut World) -> Poll<Result<(), Fault>> {
        let is_taken = self.settled_frames > SETTLING_FRAMES;
        world.insert_resource(Drawing(!is_taken));
        if is_taken {
            return self.written.get().cloned().map_or(Poll::Pending, Poll::Ready);
        }
        let shaders = world.resource::<Shaders>().progress();
        let is_settled =
            std::mem::replace(&mut self.shaders, shaders) == shaders && shaders.0 == shaders.1;
        self.settled_frames = if is_settled { self.settled_frames + 1 } else { 0 };
        if self.settled_frames > SETTLING_FRAMES {
            let (path, written) = (self.path.clone(), self.written.clone());
            let screenshot = match self.is_bare {
                true => Screenshot::image(world.resource::<Stage>().picture.clone()),
                false => Screenshot::primary_window(),
            };
            world.spawn(screenshot).observe(move |captured: On<ScreenshotCaptured>| {
                written.get_or_init(|| {
                    write(&captured.image, &path).map_err(|error| Fault::new(path.display(), error))
                });
            });
        }
        Poll::Pending
    }
}

fn write(image: &Image, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    Ok(image
        .clone()
        .try_into_dynamic()?
        .into_rgb8()
        .save_with_format(path, image::ImageFormat::Png)?)
}
