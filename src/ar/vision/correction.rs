//! The small homography that best explains where patches were found, ignoring those that stray.

use fearless_simd::{f32x8, prelude::*};
use nalgebra::{Matrix3, SMatrix, SVector, Vector2};

use super::align::Found;

/// Misses at which a patch counts for nothing, in samples. They shrink so that the fit first
/// finds the majority, and then listens to it alone.
const TOLERANCES: [f32; 5] = [5.0, 2.5, 1.5, 1.0, 0.8];
/// A patch this near to the fit, in samples, agrees with it.
const AGREEMENT: f32 = 0.9;
/// Keeps still whatever the patches leave open.
const STIFFNESS: f32 = 1e-3;

pub struct Correction {
    /// From the frame as expected to the frame as seen.
    pub homography: Matrix3<f64>,
    pub agreeing: usize,
    /// The mean likeness of the patches that agree.
    pub likeness: f32,
    /// The standard error of the fit, in the frame's pixels.
    pub doubt: f32,
}

/// `finds` have their expected places in the frame, and shifts in samples of `step` pixels.
#[inline(always)]
pub fn fit<S: Simd>(simd: S, finds: &[(Vector2<f64>, Found)], step: usize) -> Option<Correction> {
    let count = finds.len() as f64;
    let middle = finds.iter().map(|(at, _)| at).sum::<Vector2<f64>>() / count;
    let radius =
        (finds.iter().map(|(at, _)| (at - middle).norm_squared()).sum::<f64>() / count).sqrt();
    let sample = step as f64 / radius;

    // A shift is linear in the eight unknowns, which fill one vector.
    let mut slopes = Vec::with_capacity(finds.len());
    for (at, found) in finds {
        let (x, y) = (((at.x - middle.x) / radius) as f32, ((at.y - middle.y) / radius) as f32);
        let (u, v) = (x + found.shift[0] * sample as f32, y + found.shift[1] * sample as f32);
        slopes.push((
            f32x8::from_slice(simd, &[x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y]),
            f32x8::from_slice(simd, &[0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y]),
        ));
    }
    let zero = f32x8::splat(simd, 0.0);
    let mut unknowns = zero;
    (unknowns[2], unknowns[5]) = (median_shift(finds, 0)?, median_shift(finds, 1)?);
    for tolerance in TOLERANCES {
        let (mut normal, mut pull) = ([zero; 8], zero);
        for (&(across, down), (_, found)) in slopes.iter().zip(finds) {
            let Found { shift: [dx, dy], likeness, firmness: [xx, xy, yy] } = *found;
            let (mx, my) =
                (dx - (across * unknowns).reduce_sum(), dy - (down * unknowns).reduce_sum());
            let trust = (1.0 - (mx * mx + my * my) / (tolerance * tolerance)).max(0.0);
            let weight = trust * trust * 0.1 / (1.05 - likeness);
            let (a, b) = ((across * xx + down * xy) * weight, (across * xy + down * yy) * weight);
            for (i, row) in normal.iter_mut().enumerate() {
                *row = a.mul_add(across[i], b.mul_add(down[i], *row));
            }
            pull += a * dx + b * dy;
        }
        unknowns =
            f32x8::from_slice(simd, &solve(normal.map(|row| row.to_array()), pull.to_array())?);
    }

    let (mut agreeing, mut likeness, mut misses) = (0, 0.0, 0.0);
    for (&(across, down), (_, found)) in slopes.iter().zip(finds) {
        let miss = (found.shift[0] - (across * unknowns).reduce_sum()).powi(2)
            + (found.shift[1] - (down * unknowns).reduce_sum()).powi(2);
        if miss < AGREEMENT * AGREEMENT {
            (agreeing, likeness, misses) = (agreeing + 1, likeness + found.likeness, misses + miss);
        }
    }
    let [a, b, c, d, e, f, g, h] = unknowns.to_array().map(|value| f64::from(value) * sample);
    let to_frame = Matrix3::new(radius, 0.0, middle.x, 0.0, radius, middle.y, 0.0, 0.0, 1.0);
    let change = Matrix3::new(1.0 + a, b, c, d, 1.0 + e, f, g, h, 1.0);
    Some(Correction {
        homography: to_frame * change * to_frame.try_inverse()?,
        agreeing,
        likeness: likeness / agreeing as f32,
        doubt: misses.sqrt() / agreeing as f32 * step as f32,
    })
}

fn median_shift(finds: &[(Vector2<f64>, Found)], axis: usize) -> Option<f32> {
    let mut shifts: Vec<f32> = finds.iter().map(|(_, found)| found.shift[axis]).collect();
    (!shifts.is_empty()).then(|| *shifts.select_nth_unstable_by(finds.len() / 2, f32::total_cmp).1)
}

fn solve(normal: [[f32; 8]; 8], pull: [f32; 8]) -> Option<[f32; 8]> {
    let normal = SMatrix::from(normal) + SMatrix::<f32, 8, 8>::identity() * STIFFNESS;
    Some(normal.cholesky()?.solve(&SVector::from(pull)).into())
}
