//! Finds a target in a frame without knowing where it was before.

use std::{cmp::Reverse, collections::HashSet, sync::Arc};

use image::{GrayImage, imageops};
use nalgebra::{Matrix3, Point2};

use super::{
    Refined, Target,
    catalogue::Match,
    consensus::{self, Consensus},
    features::{Extractor, Feature},
    refine,
    scale_space::halvings,
};

/// In pixels. A larger frame is searched at half its size, or less.
const LARGEST_OCTAVE: usize = 1_300_000;
/// A larger octave shows only tiny boards and would slow the camera's picture, so a video has
/// one upright strip of it searched in each frame. The strips are in shares of the width.
const LARGEST_WHOLE_IN_VIDEO: usize = 400_000;
const STRIP_STARTS: [f32; 3] = [0.3, 0.0, 0.6];
const STRIP_WIDTH: f32 = 0.4;
/// Smaller octaves hold too few features to be worth a try of their own.
const SMALLEST_TRIED: usize = 6_000;
const FEATURES_AN_OCTAVE: usize = 1_000;
/// With fewer of its patches agreeing, a repeating pattern may have been taken one step over,
/// so the next octave is asked as well.
const CONVINCING_SHARE: f32 = 0.45;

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
    next_strip: usize,
}

impl Detector {
    pub fn new(targets: Vec<Arc<Target>>) -> Self {
        Self { targets, extractor: Extractor::default(), next_strip: 0 }
    }

    pub(super) fn targets(&self) -> &[Arc<Target>] {
        &self.targets
    }

    /// Below a pixel, unless the picture is too creased for its patches to agree. Then matches
    /// from all over it will do, and it is placed to a few pixels.
    pub fn detect(&mut self, frame: &GrayImage) -> Option<Sighting> {
        let Findings { proven, widespread } = self.search(frame, None);
        proven
            .map(|(target, proof)| Sighting { target, homography: proof.homography })
            .or(widespread)
    }

    /// For a video: only what can be followed, and a tiny board may take three frames to find.
    pub(super) fn prove(&mut self, frame: &GrayImage) -> Option<(usize, Refined)> {
        let strip = STRIP_STARTS[self.next_strip];
        self.next_strip = (self.next_strip + 1) % STRIP_STARTS.len();
        self.search(frame, Some(strip)).proven
    }

    /// Goes from coarse to fine and stops at a proof, so a board that fills much of the frame
    /// costs little, and only a frame without one costs the whole search.
    fn search(&mut self, frame: &GrayImage, strip: Option<f32>) -> Findings {
        let mut findings = Findings::default();
        if self.targets.is_empty() || frame.is_empty() {
            return findings;
        }
        let halvings = halvings(frame);
        let octaves: Vec<&GrayImage> = std::iter::once(frame).chain(&halvings).collect();
        let mut matches = vec![Vec::new(); self.targets.len()];
        let coarse_to_fine = octaves.into_iter().enumerate().rev();
        for (index, octave) in
            coarse_to_fine.take_while(|(_, octave)| octave.len() <= LARGEST_OCTAVE)
        {
            let shrunk = (1 << index) as f32;
            let seen = match strip.filter(|_| octave.len() > LARGEST_WHOLE_IN_VIDEO) {
                Some(start) => self.features_of_strip(octave, shrunk, start),
                None => self.extractor.octave(octave, shrunk, FEATURES_AN_OCTAVE),
            };
            for (target, matches) in self.targets.iter().zip(&mut matches) {
                target.catalogue.add_matches(&seen, matches);
            }
            if octave.len() < SMALLEST_TRIED && index > 0 {
                continue;
            }
            let is_second_opinion = findings.proven.is_some();
            self.try_candidates(frame, &mut matches, &mut findings);
            if is_second_opinion || findings.share() >= CONVINCING_SHARE {
                break;
            }
        }
        findings
    }

    fn features_of_strip(&mut self, octave: &GrayImage, shrunk: f32, start: f32) -> Vec<Feature> {
        let [left, width] =
            [start, STRIP_WIDTH].map(|share| (share * octave.width() as f32) as u32);
        let strip = imageops::crop_imm(octave, left, 0, width.max(1), octave.height()).to_image();
        let budget = (STRIP_WIDTH * FEATURES_AN_OCTAVE as f32) as usize;
        let mut features = self.extractor.octave(&strip, shrunk, budget);
        features.iter_mut().for_each(|feature| feature.place.x += left as f32 * shrunk);
        features
    }

    fn try_candidates(
        &self,
        frame: &GrayImage,
        matches: &mut [Vec<Match>],
        findings: &mut Findings,
    ) {
        let mut candidates: Vec<_> = (matches.iter_mut().enumerate())
            .filter_map(|(target, matches)| Some((target, consensus::find(matches)?)))
            .collect();
        candidates.sort_by_key(|(_, found)| Reverse(found.witnesses.len()));
        for (target, found) in candidates {
            if is_widespread(&found, &self.targets[target]) {
                findings.widespread = Some(Sighting { target, homography: found.homography });
            }
            let proof = refine(&self.targets[target], frame, &found.homography);
            if let Some(proof) = proof.filter(|proof| proof.share > findings.share()) {
                findings.proven = Some((target, proof));
            }
        }
    }
}

#[derive(Default)]
struct Findings {
    proven: Option<(usize, Refined)>,
    widespread: Option<Sighting>,
}

impl Findings {
    fn share(&self) -> f32 {
        self.proven.map_or(0.0, |(_, proof)| proof.share)
    }
}

/// Whether more of the target has witnesses than a border or an emblem, which another may share.
fn is_widespread(found: &Consensus, target: &Target) -> bool {
    const PARTS: usize = 5;
    const BORDER_PARTS: usize = 4 * (PARTS - 1);
    let part = |at: f32, side: u32| (at / side as f32 * PARTS as f32) as usize;
    let parts: HashSet<_> = (found.witnesses.iter())
        .map(|at| (part(at.x, target.width()), part(at.y, target.height())))
        .collect();
    parts.len() > BORDER_PARTS && found.witnesses.len() >= 2 * BORDER_PARTS
}
