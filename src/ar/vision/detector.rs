//! Finds a target in a frame without knowing where it was before.

use std::sync::Arc;

use image::GrayImage;
use nalgebra::{Matrix3, Point2};

use super::Target;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    /// Its place in the list that the detector was given.
    pub target: usize,
    /// From the target's pixels to the frame's.
    pub homography: Matrix3<f64>,
}

impl Sighting {
    pub fn corners(&self, target: &Target) -> [[f64; 2]; 4] {
        target.corners().map(|corner| self.homography.transform_point(&Point2::from(corner)).into())
    }
}

pub struct Detector {
    targets: Vec<Arc<Target>>,
}

impl Detector {
    pub fn new(targets: Vec<Arc<Target>>) -> Self {
        Self { targets }
    }

    pub fn targets(&self) -> &[Arc<Target>] {
        &self.targets
    }

    pub fn detect(&mut self, _frame: &GrayImage) -> Option<Sighting> {
        None
    }
}
