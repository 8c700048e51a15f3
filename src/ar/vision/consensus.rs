//! The homography that most matches agree on, even when nearly all of them are wrong.
//!
//! One match already tells how its surroundings are turned and stretched. That picks out its
//! likely companions, and sampling among those alone needs few tries.

use nalgebra::{Matrix2, Matrix3, SMatrix, SVector, Vector2};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::catalogue::Match;

const MOST_MATCHES: usize = 500;
const SEEDS: usize = 64;
const GROUPS_TRIED: usize = 5;
const SAMPLES: usize = 24;
const POLISHING_ROUNDS: usize = 6;
const FEWEST_WITNESSES: usize = 6;
/// How far two stretches may differ, as the norm of their quotient less the identity.
const STRETCH_TOLERANCE: f32 = 0.8;

pub struct Consensus {
    /// From the target's pixels to the frame's.
    pub homography: Matrix3<f64>,
    /// Where in the target the matches lie that agree with it.
    pub witnesses: Vec<Vector2<f32>>,
}

pub fn find(matches: &mut [Match]) -> Option<Consensus> {
    matches.sort_unstable_by_key(|found| found.doubt.to_bits());
    let matches = &matches[..matches.len().min(MOST_MATCHES)];
    let mut groups: Vec<_> =
        matches.iter().take(SEEDS).map(|s| (s, companions(s, matches))).collect();
    groups.retain(|(_, group)| group.len() >= FEWEST_WITNESSES - 1);
    groups.sort_by_key(|(_, group)| group.len());
    // The same frame always gives the same answer.
    let mut chance = ChaCha8Rng::seed_from_u64(0);
    let mut best: Option<Consensus> = None;
    for _ in 0..GROUPS_TRIED {
        let Some((_, group)) = groups.pop() else { break };
        let guess = (0..SAMPLES)
            .filter_map(|_| fit(&group.sample(&mut chance, 4).copied().collect::<Vec<_>>()))
            .max_by_key(|guess| witnesses(guess, &group, 1.0).len());
        let Some(found) = guess.and_then(|guess| polish(guess, matches)) else { continue };
        let settled = found.homography.cast();
        groups.retain(|(seed, _)| !agrees(&settled, seed, 2.0));
        best = best.into_iter().chain([found]).max_by_key(|found| found.witnesses.len());
    }
    best
}

fn is_alike(stretch: &Matrix2<f32>, inverse_of_other: &Matrix2<f32>) -> bool {
    (stretch * inverse_of_other - Matrix2::identity()).norm_squared() < STRETCH_TOLERANCE.powi(2)
}

fn companions(seed: &Match, matches: &[Match]) -> Vec<Match> {
    let Some(inverse) = seed.stretch.try_inverse() else { return Vec::new() };
    let fits = |other: &&Match| {
        let expected = seed.stretch * (other.in_target - seed.in_target);
        let miss = (other.in_frame - seed.in_frame - expected).norm_squared();
        // Perspective and the seed's own error both grow with distance.
        miss < 0.1 * expected.norm_squared() + 4.0 * other.size.powi(2)
            && is_alike(&other.stretch, &inverse)
    };
    matches.iter().filter(fits).copied().collect()
}

/// In the frame's pixels.
fn tolerance(found: &Match) -> f32 {
    1.5 + 0.5 * found.size
}

fn agrees(homography: &Matrix3<f32>, found: &Match, slack: f32) -> bool {
    let mapped = homography * found.in_target.push(1.0);
    let place = mapped.xy() / mapped.z;
    let is_near = (place - found.in_frame).norm_squared() < (slack * tolerance(found)).powi(2);
    is_near && mapped.z > 0.0 && {
        let slope =
            homography.fixed_view::<2, 2>(0, 0) - place * homography.fixed_view::<1, 2>(2, 0);
        (slope / mapped.z).try_inverse().is_some_and(|inverse| is_alike(&found.stretch, &inverse))
    }
}

fn witnesses(homography: &Matrix3<f64>, matches: &[Match], slack: f32) -> Vec<Match> {
    let homography = homography.cast();
    matches.iter().filter(|found| agrees(&homography, found, slack)).copied().collect()
}

/// Refits to all who agree: generously at first, to spread from where the guess was made.
fn polish(mut homography: Matrix3<f64>, matches: &[Match]) -> Option<Consensus> {
    for round in 0..POLISHING_ROUNDS {
        let slack = if round < POLISHING_ROUNDS / 2 { 2.5 } else { 1.0 };
        homography = fit(&witnesses(&homography, matches, slack))?;
    }
    let witnesses: Vec<_> =
        witnesses(&homography, matches, 1.0).iter().map(|found| found.in_target).collect();
    (witnesses.len() >= FEWEST_WITNESSES).then_some(Consensus { homography, witnesses })
}

/// Moves points to the origin and a spread of one, which keeps the equations well conditioned.
fn normaliser(points: impl ExactSizeIterator<Item = Vector2<f32>> + Clone) -> Matrix3<f64> {
    let count = points.len() as f32;
    let mean = points.clone().sum::<Vector2<f32>>() / count;
    let spread = (points.map(|point| (point - mean).norm_squared()).sum::<f32>() / count).sqrt();
    Matrix3::new_translation(&-mean).append_scaling(1.0 / spread).cast()
}

/// By least squares, trusting small blobs most.
fn fit(matches: &[Match]) -> Option<Matrix3<f64>> {
    if matches.len() < 4 {
        return None;
    }
    let from = normaliser(matches.iter().map(|found| found.in_target));
    let to = normaliser(matches.iter().map(|found| found.in_frame));
    let (mut left, mut right) = (SMatrix::<f64, 8, 8>::zeros(), SVector::<f64, 8>::zeros());
    for found in matches {
        let [x, y, _] = (from * found.in_target.cast().push(1.0)).into();
        let [u, v, _] = (to * found.in_frame.cast().push(1.0)).into();
        let weight = f64::from(tolerance(found)).powi(-2);
        for (row, value) in [
            ([x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y], u),
            ([0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y], v),
        ] {
            for (column, factor) in left.data.0.iter_mut().zip(row) {
                column.iter_mut().zip(row).for_each(|(sum, term)| *sum += weight * factor * term);
            }
            right += SVector::from(row) * (weight * value);
        }
    }
    let solution = left.cholesky()?.solve(&right);
    let normalised = Matrix3::from_row_iterator(solution.iter().copied().chain([1.0]));
    Some(to.try_inverse()? * normalised * from)
}
