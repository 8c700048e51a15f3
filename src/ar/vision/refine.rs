//! Corrects a homography from the picture itself, coarse to fine, and so proves that it is there.
//!
//! A pass warps patches of the picture as the homography says they look, finds each in the frame,
//! and fits a correction. Its `step` is how many of the frame's pixels make one sample.

use fearless_simd::{Level, Simd, dispatch};
use image::GrayImage;
use nalgebra::{Matrix3, Vector2};

use super::{
    Target,
    align::{self, WINDOW},
    correction::{self, Correction},
    outline::Outline,
    patches::{Patches, local_view},
};

/// Patches in a pass that only has to come near, and in one that gives the answer.
const FEW: usize = 40;
const MANY: usize = 110;
/// A wrong picture's patches agree by chance, but fewer than this.
const LEAST_SHARE: f32 = 0.27;
const LEAST_AGREEING: usize = 18;
/// A coarse pass proves nothing, and a hand spoils more of its large patches, so it needs fewer.
const LEAST_LEAD: f32 = 0.2;
/// Below this likeness the frame is blurred or noisy, and larger samples may do better.
const CRISP: f32 = 0.88;
const COARSEST_ANSWER: usize = 8;
/// With fewer samples than this across the picture, too few patches fit on it.
const FEWEST_SAMPLES: f64 = 30.0;
/// In pixels: a prediction this near is well within the reach of the finest pass.
const FORESEEN: f64 = 2.0;

/// A homography that the picture itself bears out.
#[derive(Clone, Copy, Debug)]
pub struct Refined {
    /// From the target's pixels to the frame's.
    pub homography: Matrix3<f64>,
    /// How many patches lie where it says.
    pub agreeing: usize,
    /// Their share of the patches in view.
    pub share: f32,
    likeness: f32,
    doubt: f32,
    step: usize,
    /// The camera moves so evenly that the next frame needs no coarse pass.
    was_foreseen: bool,
}

/// Pulls a homography that is up to some 20 pixels off to below a pixel. Nothing if the target
/// is not there.
pub fn refine(target: &Target, frame: &GrayImage, homography: &Matrix3<f64>) -> Option<Refined> {
    let scene = Scene { patches: &target.patches, frame };
    let near = scene.approach(homography, &[8, 4, 4, 2], MANY / 2)?;
    // On a small picture a hand can lead the coarse passes astray.
    let unled = || (near != *homography).then(|| scene.finish(homography, 1))?;
    let first = scene.finish(&near, 1).or_else(unled)?;
    // Patches that were out of reach may have come within it.
    let has_settled = scene.outline(&near)?.distance(&first.homography) < first.step as f64;
    if has_settled { Some(first) } else { scene.finish(&first.homography, first.step) }
}

/// Like [`refine`] but cheaper, for a good prediction from the frame that gave `last`.
pub(super) fn follow(
    target: &Target,
    frame: &GrayImage,
    predicted: &Matrix3<f64>,
    last: &Refined,
    may_be_sharper: bool,
) -> Option<Refined> {
    let scene = Scene { patches: &target.patches, frame };
    let step = if may_be_sharper { 1 } else { last.step };
    let attempt = |steps| scene.finish(&scene.approach(predicted, steps, FEW)?, step);
    let quick = attempt(if last.was_foreseen { &[] } else { &[4] });
    if let Some(quick) = quick.filter(|quick| quick.share > 0.8 * last.share) {
        let miss = scene.outline(predicted)?.distance(&quick.homography);
        return Some(Refined { was_foreseen: miss < FORESEEN, ..quick });
    }
    let all = [quick, attempt(&[16, 8, 4, 2]), attempt(&[])];
    all.into_iter().flatten().max_by(|a, b| a.share.total_cmp(&b.share))
}

struct Scene<'a> {
    patches: &'a Patches,
    frame: &'a GrayImage,
}

impl Scene<'_> {
    fn outline(&self, homography: &Matrix3<f64>) -> Option<Outline> {
        let frame = Vector2::new(self.frame.width().into(), self.frame.height().into());
        Outline::new(homography, self.patches.size(), frame)
    }

    /// Coarse passes. One that finds too little agreement changes nothing.
    fn approach(&self, from: &Matrix3<f64>, steps: &[usize], count: usize) -> Option<Matrix3<f64>> {
        let mut homography = *from;
        for &step in steps {
            let outline = self.outline(&homography)?;
            let step = step.min(coarsest_step(&outline));
            let pass = self.pass(&outline, step, count);
            if let Some(pass) = pass.filter(|pass| pass.agreeing >= 8 && pass.share >= LEAST_LEAD) {
                homography = pass.homography;
            }
        }
        Some(homography)
    }

    /// The surest proven pass, from `step` up.
    fn finish(&self, from: &Matrix3<f64>, step: usize) -> Option<Refined> {
        let outline = self.outline(from)?;
        // A magnified picture has no detail as fine as the frame's pixels.
        let magnified = outline.seen_size() / outline.area().sqrt();
        let finest =
            ((magnified / 1.5).ceil() as usize).clamp(1, COARSEST_ANSWER).next_power_of_two();
        let mut step = step.max(finest).min(coarsest_step(&outline));
        let mut best: Option<Refined> = None;
        loop {
            let pass = self.pass(&outline, step, MANY).filter(Refined::is_proven);
            best = best.into_iter().chain(pass).min_by(|a, b| a.doubt.total_cmp(&b.doubt));
            let is_good = best.is_some_and(|best| best.likeness >= CRISP || best.step < step);
            step *= 2;
            if is_good || step > coarsest_step(&outline).min(COARSEST_ANSWER) {
                return best;
            }
        }
    }

    fn pass(&self, outline: &Outline, step: usize, count: usize) -> Option<Refined> {
        let spots = self.patches.spots(outline, step, count);
        let (tried, correction) =
            dispatch!(Level::new(), simd => self.measure(simd, &outline.homography, &spots, step));
        let Correction { homography, agreeing, likeness, doubt } = correction?;
        let homography = homography * outline.homography;
        let share = agreeing as f32 / tried as f32;
        Some(Refined { homography, agreeing, share, likeness, doubt, step, was_foreseen: false })
    }

    /// How many of the spots are in view, and what they say.
    #[inline(always)]
    fn measure<S: Simd>(
        &self,
        simd: S,
        homography: &Matrix3<f64>,
        spots: &[Vector2<f64>],
        step: usize,
    ) -> (usize, Option<Correction>) {
        let side = (WINDOW * step) as f64;
        let half = (side - 1.0) / 2.0;
        let (width, height) = (f64::from(self.frame.width()), f64::from(self.frame.height()));
        let (mut tried, mut finds) = (0, Vec::with_capacity(spots.len()));
        for &spot in spots {
            let Some((at, back)) = local_view(homography, spot) else { continue };
            let (left, top) = ((at.x - half).round(), (at.y - half).round());
            if !(left >= 0.0 && top >= 0.0 && left + side <= width && top + side <= height) {
                continue;
            }
            let middle = Vector2::new(left + half, top + half);
            let centre = spot + back * (middle - at);
            let Some(template) = self.patches.template(centre, &(back * step as f64)) else {
                continue;
            };
            tried += 1;
            let window = align::window(simd, self.frame, left as usize, top as usize, step);
            finds.extend(align::find(simd, &template, &window).map(|found| (middle, found)));
        }
        (tried, correction::fit(simd, &finds, step))
    }
}

impl Refined {
    fn is_proven(&self) -> bool {
        // The fit's eight unknowns can bend to suit a few patches of any picture.
        let spare = 1.0 - 6.0 / self.agreeing as f32;
        self.agreeing >= LEAST_AGREEING && self.share * spare >= LEAST_SHARE
    }
}

fn coarsest_step(outline: &Outline) -> usize {
    1 << ((outline.seen_size() / FEWEST_SAMPLES) as usize).clamp(1, 16).ilog2()
}
