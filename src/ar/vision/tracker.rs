//! Follows a target from frame to frame, and searches for one only when that fails.

use std::sync::Arc;

use image::GrayImage;
use nalgebra::Matrix3;

use super::{
    Detector, Sighting, Target,
    refine::{Refined, follow},
};

/// For this many frames a lost target is still looked for where it last was.
const PATIENCE: u32 = 10;
/// Coarse samples chosen for a blurred frame are kept for this many frames, to save trying.
const REFOCUS: usize = 8;

pub struct Tracker {
    detector: Detector,
    trail: Option<Trail>,
    frames: usize,
    searches: usize,
}

struct Trail {
    target: usize,
    last: Refined,
    /// How the frame's pixels moved between the last two frames.
    motion: Option<Matrix3<f64>>,
    missed: u32,
}

impl Tracker {
    pub fn new(targets: Vec<Arc<Target>>) -> Self {
        Self { detector: Detector::new(targets), trail: None, frames: 0, searches: 0 }
    }

    /// Every frame is compared with the target itself and never with the last, so nothing drifts.
    pub fn track(&mut self, frame: &GrayImage) -> Option<Sighting> {
        self.frames += 1;
        let Some((target, found)) = self.follow(frame).or_else(|| self.search(frame)) else {
            self.trail = (self.trail.take().filter(|trail| trail.missed < PATIENCE))
                .map(|trail| Trail { motion: None, missed: trail.missed + 1, ..trail });
            return None;
        };
        let unbroken =
            self.trail.take().filter(|trail| trail.target == target && trail.missed == 0);
        let back = unbroken.and_then(|trail| trail.last.homography.try_inverse());
        let motion = back.map(|back| found.homography * back);
        self.trail = Some(Trail { target, last: found, motion, missed: 0 });
        Some(Sighting { target, homography: found.homography })
    }

    /// How many frames so far needed the detector.
    pub fn searches(&self) -> usize {
        self.searches
    }

    fn follow(&self, frame: &GrayImage) -> Option<(usize, Refined)> {
        let Trail { target, last, motion, .. } = self.trail.as_ref()?;
        // The camera goes on as it went, or else it has stopped.
        let guesses = [motion.map(|motion| motion * last.homography), Some(last.homography)];
        let may_be_sharper = self.frames.is_multiple_of(REFOCUS);
        let attempt =
            |guess| follow(&self.detector.targets()[*target], frame, guess, last, may_be_sharper);
        Some((*target, guesses.iter().flatten().find_map(attempt)?))
    }

    fn search(&mut self, frame: &GrayImage) -> Option<(usize, Refined)> {
        self.searches += 1;
        self.detector.prove(frame)
    }
}
