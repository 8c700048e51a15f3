//! Finds a target in a frame without knowing where it was before.

use std::sync::Arc;

use image::GrayImage;
use nalgebra::{Matrix3, Point2};

use super::{Refined, Target, consensus, features::Extractor, refine, scale_space::halvings};

/// In pixels. A larger frame is searched at half its size, or less.
const LARGEST_OCTAVE: usize = 1_300_000;
/// Smaller octaves hold too few features to be worth a try of their own.
const SMALLEST_TRIED: usize = 6_000;
const FEATURES_AN_OCTAVE: usize = 1_000;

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
    extractor: Extractor,
}

impl Detector {
    pub fn new(targets: Vec<Arc<Target>>) -> Self {
        Self { targets, extractor: Extractor::default() }
    }

    pub fn targets(&self) -> &[Arc<Target>] {
        &self.targets
    }

    pub fn detect(&mut self, frame: &GrayImage) -> Option<Sighting> {
        let (target, Refined { homography, .. }) = self.prove(frame)?;
        Some(Sighting { target, homography })
    }

    /// Searches from coarse to fine and stops at the first proof, so a board that fills much of
    /// the frame costs little, and only a frame without one costs the whole search.
    pub(super) fn prove(&mut self, frame: &GrayImage) -> Option<(usize, Refined)> {
        if self.targets.is_empty() || frame.is_empty() {
            return None;
        }
        let halvings = halvings(frame);
        let octaves: Vec<&GrayImage> = std::iter::once(frame).chain(&halvings).collect();
        let mut matches = vec![Vec::new(); self.targets.len()];
        for (index, octave) in octaves.into_iter().enumerate().rev() {
            if octave.len() > LARGEST_OCTAVE {
                break;
            }
            let seen = self.extractor.octave(octave, (1 << index) as f32, FEATURES_AN_OCTAVE);
            for (target, matches) in self.targets.iter().zip(&mut matches) {
                target.catalogue.add_matches(&seen, matches);
            }
            if octave.len() < SMALLEST_TRIED && index > 0 {
                continue;
            }
            let mut candidates: Vec<_> = (matches.iter_mut().enumerate())
                .filter_map(|(target, matches)| Some((target, consensus::find(matches)?)))
                .collect();
            candidates.sort_by_key(|(_, found)| std::cmp::Reverse(found.witnesses));
            for (target, found) in candidates {
                let proof = refine(&self.targets[target], frame, &found.homography);
                if let Some(proof) = proof {
                    return Some((target, proof));
                }
            }
        }
        None
    }
}
