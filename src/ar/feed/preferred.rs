//! ARCore for as long as it works, and from then on our own tracker.

use std::sync::Arc;

use bevy::log::warn;

use super::{
    CameraChoice, CameraFault, Engine, View, Viewer, targets::Targets, tracking::Tracking,
};
use crate::ar::{
    arcore::{ArCore, Host},
    camera,
};

pub struct Preferred {
    /// At most one of the two is open, as both need the camera.
    arcore: Option<ArCore>,
    ours: Option<Tracking>,
    choice: CameraChoice,
    targets: Arc<Targets>,
}

impl Preferred {
    /// `None` if there is nothing to look for, or ARCore cannot do it.
    pub fn open(host: &Host, choice: &CameraChoice, targets: &Arc<Targets>) -> Option<Self> {
        let pictures = Some(&targets.pictures().1).filter(|pictures| !pictures.is_empty())?;
        let arcore = (ArCore::open(host, pictures))
            .inspect_err(|failure| warn!("{failure}. Our own tracker takes over."))
            .ok()?;
        let (choice, targets) = (choice.clone(), Arc::clone(targets));
        Some(Self { arcore: Some(arcore), ours: None, choice, targets })
    }
}

impl Viewer for Preferred {
    fn next(&mut self, seconds: f64) -> Result<Option<View>, CameraFault> {
        if let Some(arcore) = &mut self.arcore {
            match arcore.next(seconds) {
                Ok(view) => {
                    // ARCore counts only the boards whose pictures could be read.
                    let boards = &self.targets.pictures().0;
                    let renumber = |(index, pose)| boards.get(index).map(|&it: &usize| (it, pose));
                    return Ok(view.map(|it| View { board: it.board.and_then(renumber), ..it }));
                }
                Err(fault) => warn!("{fault:?}. Our own tracker takes over."),
            }
            self.arcore = None;
            self.ours = Some(Tracking::new(camera::open(&self.choice)?, Arc::clone(&self.targets)));
        }
        self.ours.as_mut().map_or(Ok(None), |ours| ours.next(seconds))
    }

    fn engine(&self) -> Engine {
        self.arcore.as_ref().map_or(Engine::Ours, Viewer::engine)
    }
}
