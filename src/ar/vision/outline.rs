//! The part of a picture that a homography puts inside the frame.

use nalgebra::{Matrix3, RowVector3, Vector2};

/// A convex polygon in the picture's pixels. The picture's own corners will not do, as they may
/// lie far outside the frame or behind the camera.
pub struct Outline {
    /// Scaled so that depth is 1 in the middle of the outline, and positive before the camera.
    pub homography: Matrix3<f64>,
    pub corners: Vec<Vector2<f64>>,
}

#[inline(always)]
pub fn project(h: &Matrix3<f64>, point: Vector2<f64>) -> Vector2<f64> {
    let (x, y) = (point.x, point.y);
    let depth = h.m31 * x + h.m32 * y + h.m33;
    Vector2::new((h.m11 * x + h.m12 * y + h.m13) / depth, (h.m21 * x + h.m22 * y + h.m23) / depth)
}

impl Outline {
    /// Nothing if none of the picture's face is in view.
    pub fn new(
        homography: &Matrix3<f64>,
        picture: Vector2<f64>,
        frame: Vector2<f64>,
    ) -> Option<Self> {
        let h = homography * homography.determinant().signum();
        let (across, down, depth) = (h.row(0).into_owned(), h.row(1).into_owned(), h.row(2));
        let corners = [across, down, depth * frame.x - across, depth * frame.y - down]
            .iter()
            .fold(Self::whole(&h, picture).corners, |all, edge| clip(&all, edge));
        let mut outline = Self { homography: h, corners };
        outline.homography = outline.rescaled(&h);
        let is_finite = outline.homography.iter().all(|value| value.is_finite());
        (is_finite && outline.area() >= 1.0).then_some(outline)
    }

    /// All of the picture, in view or not.
    pub fn whole(homography: &Matrix3<f64>, picture: Vector2<f64>) -> Self {
        let corners = [(0.0, 0.0), (picture.x, 0.0), (picture.x, picture.y), (0.0, picture.y)];
        let corners = corners.map(|(x, y)| Vector2::new(x, y)).to_vec();
        Self { homography: homography / (homography * (picture / 2.0).push(1.0)).z, corners }
    }

    /// The same mapping, with depth 1 in the middle of this outline.
    pub fn rescaled(&self, homography: &Matrix3<f64>) -> Matrix3<f64> {
        homography / (homography * self.middle().push(1.0)).z
    }

    pub fn middle(&self) -> Vector2<f64> {
        self.corners.iter().sum::<Vector2<f64>>() / self.corners.len() as f64
    }

    pub fn bounds(&self) -> (Vector2<f64>, Vector2<f64>) {
        let first = self.corners[0];
        self.corners.iter().fold((first, first), |(least, most), at| (least.inf(at), most.sup(at)))
    }

    /// In the picture's pixels.
    pub fn area(&self) -> f64 {
        edges(&self.corners).map(|(from, to)| from.perp(&to)).sum::<f64>() / 2.0
    }

    /// The side of a square as large as the outline is in the frame.
    pub fn seen_size(&self) -> f64 {
        let seen = |point| project(&self.homography, point);
        let area: f64 = edges(&self.corners).map(|(from, to)| seen(from).perp(&seen(to))).sum();
        (area / 2.0).abs().sqrt()
    }

    /// The furthest that another homography moves a corner, in the frame's pixels.
    pub fn distance(&self, other: &Matrix3<f64>) -> f64 {
        let moved = |&at| (project(&self.homography, at) - project(other, at)).norm();
        self.corners.iter().map(moved).fold(0.0, f64::max)
    }
}

fn edges(corners: &[Vector2<f64>]) -> impl Iterator<Item = (Vector2<f64>, Vector2<f64>)> {
    (0..corners.len()).map(|i| (corners[i], corners[(i + 1) % corners.len()]))
}

/// The part of a polygon on the positive side of a line.
fn clip(corners: &[Vector2<f64>], line: &RowVector3<f64>) -> Vec<Vector2<f64>> {
    let side = |at: Vector2<f64>| line[0] * at.x + line[1] * at.y + line[2];
    let mut kept = Vec::with_capacity(corners.len() + 1);
    for (from, to) in edges(corners) {
        if side(from) >= 0.0 {
            kept.push(from);
        }
        if side(from) * side(to) < 0.0 {
            kept.push(from.lerp(&to, side(from) / (side(from) - side(to))));
        }
    }
    kept
}
