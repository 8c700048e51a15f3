//! Our own viewer: any camera, with our tracker.

use std::sync::Arc;

use bevy::math::Isometry3d;

use super::{CameraFault, View, Viewer, targets::Targets};
use crate::ar::{
    camera::{Camera, Frame},
    vision::{Intrinsics, Poser, Tracker, grey},
};

pub struct Tracking {
    camera: Box<dyn Camera>,
    targets: Arc<Targets>,
    /// With the intrinsics that it began with: when the phone is turned, its memory is wrong.
    follower: Option<(Intrinsics, Tracker, Poser)>,
}

impl Tracking {
    pub fn new(camera: Box<dyn Camera>, targets: Arc<Targets>) -> Self {
        Self { camera, targets, follower: None }
    }

    fn find(&mut self, frame: &Frame, seconds: f64) -> Option<(usize, Isometry3d)> {
        let (boards, targets) = self.targets.if_ready().filter(|ready| !ready.0.is_empty())?;
        self.follower.take_if(|(intrinsics, ..)| *intrinsics != frame.intrinsics);
        let (intrinsics, tracker, poser) = self.follower.get_or_insert_with(|| {
            (frame.intrinsics, Tracker::new(targets.clone()), Poser::default())
        });
        let sighting = tracker.track(&grey(&frame.picture))?;
        let pose = poser.pose(&sighting, &targets[sighting.target], intrinsics, seconds);
        Some((boards[sighting.target], pose))
    }
}

impl Viewer for Tracking {
    fn next(&mut self, seconds: f64) -> Result<Option<View>, CameraFault> {
        Ok(self.camera.next(seconds)?.map(|frame| {
            let board = self.find(&frame, seconds);
            // The poser learns the true focal length, and its poses belong to that.
            let learnt = self.follower.as_ref().map(|(given, _, poser)| poser.intrinsics(given));
            View { picture: frame.picture, intrinsics: learnt.unwrap_or(frame.intrinsics), board }
        }))
    }
}
