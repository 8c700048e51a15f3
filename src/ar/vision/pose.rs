//! From sightings to a steady camera in board space.
//!
//! Board space has its origin at the picture's centre, +X to its right edge, +Y out of the paper
//! and +Z to its bottom edge, and the picture's width is 1. The camera is Bevy's.

use bevy::math::{Isometry3d, Quat, Vec3};
use nalgebra::{Matrix3, Vector2};

use super::{
    Sighting, Target,
    outline::{Outline, project},
    placement::{Mark, Placement},
};

/// Movement of this many pixels is real, and is passed on whole. Less is partly noise.
const REAL_MOVEMENT: f64 = 1.2;
/// The seconds over which a picture at rest is averaged.
const SETTLING: f64 = 0.25;
/// After a gap of this many seconds the last pose says nothing about the next.
const MEMORY: f64 = 0.5;
/// How far the true focal length may be from the given one, as a factor.
const MOST_ZOOM: f64 = 2.0;
/// What the given focal length counts for, in the units of [`Placement::focal_evidence`].
const TRUST_IN_GIVEN: f64 = 30.0;
/// The part of the evidence on the focal length that each frame passes on.
const RETAINED: f64 = 0.995;

/// A pinhole camera, in pixels whose centres are at whole numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Intrinsics {
    pub fx: f32,
    pub fy: f32,
    pub cx: f32,
    pub cy: f32,
}

impl Intrinsics {
    /// A usual phone or webcam, which sees about 65 degrees along its longer side.
    pub fn guess(width: u32, height: u32) -> Self {
        let focal = 0.785 * width.max(height) as f32;
        let middle = |size: u32| (size as f32 - 1.0) / 2.0;
        Self { fx: focal, fy: focal, cx: middle(width), cy: middle(height) }
    }

    /// The pixel at which a camera with this pose sees a point of board space.
    pub fn pixel(&self, pose: Isometry3d, point: Vec3) -> [f32; 2] {
        let seen = pose.inverse_transform_point(point);
        [self.cx - self.fx * seen.x / seen.z, self.cy + self.fy * seen.y / seen.z]
    }
}

/// Turns one camera's sightings into poses, and learns its focal length from them.
#[derive(Default)]
pub struct Poser {
    last: Option<Last>,
    /// The logarithm of the true focal length over the given one.
    zoom: f64,
    evidence: f64,
}

struct Last {
    target: usize,
    seconds: f64,
    homography: Matrix3<f64>,
    placement: Placement,
}

impl Poser {
    /// The camera for the frame taken at `seconds`. Draw it with [`Self::intrinsics`].
    pub fn pose(
        &mut self,
        sighting: &Sighting,
        target: &Target,
        given: &Intrinsics,
        seconds: f64,
    ) -> Isometry3d {
        let size = target.patches.size();
        let centre = Vector2::new(f64::from(given.cx), f64::from(given.cy));
        let last = self.last.take().filter(|last| {
            last.target == sighting.target && (0.0..MEMORY).contains(&(seconds - last.seconds))
        });
        let outline = Outline::new(&sighting.homography, size, centre * 2.0)
            .unwrap_or_else(|| Outline::whole(&sighting.homography, size));
        let homography = match &last {
            Some(last) => steadied(&outline, &last.homography, seconds - last.seconds),
            None => outline.homography,
        };

        let squareness = f64::from(given.fx / given.fy);
        let middle = outline.middle();
        let mark = |at: Vector2<f64>| {
            let seen = project(&homography, at) - centre;
            let board = (at.add_scalar(0.5) - size / 2.0) / size.x;
            Mark { board, seen: Vector2::new(seen.x, seen.y * squareness) }
        };
        let inner = outline.corners.iter().map(|corner| corner.lerp(&middle, 0.5));
        let marks: Vec<Mark> = outline.corners.iter().copied().chain(inner).map(mark).collect();

        let mut placement =
            Placement::best(&marks, self.focal(given), last.map(|last| last.placement));
        self.learn_focal_length(&marks, &mut placement, given);
        self.last = Some(Last { target: sighting.target, seconds, homography, placement });
        let (position, rotation) = placement.camera();
        Isometry3d::new(Vec3::from_array(position), Quat::from_array(rotation))
    }

    /// The given intrinsics with the focal length that the sightings show. With a wrong one, no
    /// pose puts all four corners of a tilted board in their places.
    pub fn intrinsics(&self, given: &Intrinsics) -> Intrinsics {
        let zoom = self.zoom.exp() as f32;
        Intrinsics { fx: given.fx * zoom, fy: given.fy * zoom, ..*given }
    }

    fn focal(&self, given: &Intrinsics) -> f64 {
        f64::from(given.fx) * self.zoom.exp()
    }

    /// A board seen squarely or from afar says little, and then changes little.
    fn learn_focal_length(
        &mut self,
        marks: &[Mark],
        placement: &mut Placement,
        given: &Intrinsics,
    ) {
        let (before, held) = (self.zoom, self.evidence + TRUST_IN_GIVEN);
        let mut gained = 0.0;
        for _ in 0..4 {
            let Some((change, weight)) = placement.focal_evidence(marks, self.focal(given)) else {
                break;
            };
            let step = (weight * change + held * (before - self.zoom)) / (weight + held);
            self.zoom = (self.zoom + step.clamp(-0.3, 0.3)).clamp(-MOST_ZOOM.ln(), MOST_ZOOM.ln());
            *placement = placement.fitted(marks, self.focal(given));
            gained = weight;
        }
        self.evidence = (self.evidence + gained) * RETAINED;
    }
}

/// Averages away what may be noise. The result is never half a pixel behind the sighting.
fn steadied(outline: &Outline, last: &Matrix3<f64>, elapsed: f64) -> Matrix3<f64> {
    let real = (outline.distance(last) / REAL_MOVEMENT).powi(2);
    if real >= 1.0 {
        return outline.homography;
    }
    let kept = (1.0 - real) * (-elapsed / SETTLING).exp();
    outline.rescaled(last) * kept + outline.homography * (1.0 - kept)
}
