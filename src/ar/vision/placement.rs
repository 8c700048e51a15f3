//! The rigid placement of a flat board before a pinhole camera that best explains where it is seen.

use nalgebra::{Matrix2, Matrix3, Rotation3, SMatrix, SVector, UnitQuaternion, Vector2, Vector3};

/// Misses that differ by less than this many pixels cannot tell two placements apart.
const TIE: f64 = 0.15;
/// Lenses and paper are never ideal, so marks are trusted no further than this many pixels.
const LEAST_MISS: f64 = 0.1;
const MOST_STEPS: usize = 12;

/// A point of the board, and its pixel counted from the camera's axis.
pub struct Mark {
    pub board: Vector2<f64>,
    pub seen: Vector2<f64>,
}

/// From the board (right, down, into the paper) to the camera (right, down, ahead).
#[derive(Clone, Copy)]
pub struct Placement {
    rotation: Rotation3<f64>,
    translation: Vector3<f64>,
}

/// Turning, moving, and the logarithm of the focal length.
type Unknowns = SVector<f64, 7>;
type Normal = SMatrix<f64, 7, 7>;

impl Placement {
    /// A far board looks the same leaning either way. Both are tried, and where the marks cannot
    /// decide, the one nearer to `last` wins.
    pub fn best(marks: &[Mark], focal: f64, last: Option<Self>) -> Self {
        let [one, other] = Self::leanings(marks, focal).map(|start| start.fitted(marks, focal));
        let lead = other.miss(marks, focal) - one.miss(marks, focal);
        let is_one = match last {
            Some(last) if lead.abs() < TIE => one.nearness(&last) > other.nearness(&last),
            _ => lead >= 0.0,
        };
        if is_one { one } else { other }
    }

    /// The two placements that explain the marks as if from afar.
    fn leanings(marks: &[Mark], focal: f64) -> [Self; 2] {
        let ray = |mark: &Mark| (mark.seen / focal).push(1.0).normalize();
        let sight: Vector3<f64> = marks.iter().map(ray).sum();
        let facing = Rotation3::rotation_between(&Vector3::z(), &sight).unwrap_or_default();
        let middle = marks.iter().map(|mark| mark.board).sum::<Vector2<f64>>() / marks.len() as f64;
        let (mut moved, mut spread) = (Matrix2::zeros(), Matrix2::zeros());
        for mark in marks {
            let (ray, from) = (facing.inverse() * ray(mark), mark.board - middle);
            moved += ray.xy() / ray.z * from.transpose();
            spread += from * from.transpose();
        }
        let affine = moved * spread.try_inverse().unwrap_or_default();
        // The direction that is not foreshortened gives the distance.
        let squares = affine.transpose() * affine;
        let largest =
            squares.trace() / 2.0 + ((squares.m11 - squares.m22) / 2.0).hypot(squares.m12);
        let (flat, rest) = (affine / largest.sqrt(), Matrix2::identity() - squares / largest);
        let depths = [rest.m11.max(0.0).sqrt(), rest.m22.max(0.0).sqrt().copysign(rest.m12)];
        [1.0, -1.0].map(|lean| {
            let [right, down] =
                [0, 1].map(|i| Vector3::new(flat[(0, i)], flat[(1, i)], lean * depths[i]));
            let axes = Matrix3::from_columns(&[right, down, right.cross(&down)]);
            let rotation = facing * Rotation3::from_matrix_unchecked(axes);
            let translation = sight.normalize() / largest.sqrt() - rotation * middle.push(0.0);
            Self { rotation, translation }
        })
    }

    /// The nearest placement of least miss, by Levenberg and Marquardt.
    pub fn fitted(mut self, marks: &[Mark], focal: f64) -> Self {
        let mut damping = 1e-6;
        for _ in 0..MOST_STEPS {
            let (mut normal, pull) = self.equations(marks, focal);
            normal.set_diagonal(&(normal.diagonal() * (1.0 + damping)));
            // The focal length stays.
            normal[(6, 6)] *= 1e12;
            let Some(step) = normal.cholesky().map(|normal| normal.solve(&pull)) else { break };
            let next = Self {
                rotation: Rotation3::new(Vector3::new(step[0], step[1], step[2])) * self.rotation,
                translation: self.translation + Vector3::new(step[3], step[4], step[5]),
            };
            if next.miss(marks, focal) <= self.miss(marks, focal) {
                (self, damping) = (next, damping / 10.0);
            } else {
                damping = (damping * 30.0).max(1e-3);
            }
            if step.norm() < 1e-6 {
                break;
            }
        }
        self
    }

    /// The change that the marks ask of the focal length's logarithm, and one over its variance.
    pub fn focal_evidence(&self, marks: &[Mark], focal: f64) -> Option<(f64, f64)> {
        let (normal, pull) = self.equations(marks, focal);
        let normal = normal.cholesky()?;
        let (step, variance) = (normal.solve(&pull), normal.solve(&Unknowns::ith(6, 1.0))[6]);
        let unexplained = self.miss(marks, focal).powi(2) - step.dot(&pull) / marks.len() as f64;
        let noise = (unexplained.max(0.0) + LEAST_MISS.powi(2)) * marks.len() as f64;
        Some((step[6], 1.0 / (variance * noise)))
            .filter(|(step, weight)| (step * weight).is_finite())
    }

    /// The position and the rotation of Bevy's camera in board space.
    pub fn camera(&self) -> ([f32; 3], [f32; 4]) {
        let to_board = Matrix3::new(1.0, 0.0, 0.0, 0.0, 0.0, -1.0, 0.0, 1.0, 0.0)
            * self.rotation.matrix().transpose();
        let axes = to_board * Matrix3::from_diagonal(&Vector3::new(1.0, -1.0, -1.0));
        let rotation =
            UnitQuaternion::from_rotation_matrix(&Rotation3::from_matrix_unchecked(axes));
        let position = -(to_board * self.translation);
        (position.cast().into(), rotation.coords.normalize().cast().into())
    }

    /// The root mean square, in pixels.
    fn miss(&self, marks: &[Mark], focal: f64) -> f64 {
        let miss = |mark: &Mark| {
            let at = self.rotation * mark.board.push(0.0) + self.translation;
            (mark.seen - at.xy() * focal / at.z.max(1e-9)).norm_squared()
        };
        (marks.iter().map(miss).sum::<f64>() / marks.len() as f64).sqrt()
    }

    fn nearness(&self, other: &Self) -> f64 {
        self.rotation.matrix().dot(other.rotation.matrix())
    }

    fn equations(&self, marks: &[Mark], focal: f64) -> (Normal, Unknowns) {
        let (mut normal, mut pull) = (Normal::zeros(), Unknowns::zeros());
        for mark in marks {
            let arm = self.rotation * mark.board.push(0.0);
            let at = arm + self.translation;
            for axis in 0..2 {
                let pixel = focal * at[axis] / at.z;
                let mut by = Vector3::new(0.0, 0.0, -pixel / at.z);
                by[axis] = focal / at.z;
                let turn = arm.cross(&by);
                let slope = Unknowns::from([turn.x, turn.y, turn.z, by.x, by.y, by.z, pixel]);
                normal += slope * slope.transpose();
                pull += slope * (mark.seen[axis] - pixel);
            }
        }
        (normal, pull)
    }
}
