//! Light and dark spots: peaks of the difference of Gaussians, in place and in size.
//! Unlike corners, they outlast blur and keep their size through a zoom.

use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use nalgebra::{Matrix3, Vector3};

use super::scale_space::{LANES, Octave, STEPS, blur_at, load};

/// In grey levels. Low enough for a dim room; in a bright one the quota does the choosing.
const FAINTEST: f32 = 0.5;
/// A spot that curves this many times less along than across is an edge, and slides.
const MOST_ELONGATED: f32 = 10.0;
const MARGIN: usize = 4;
/// Each square of this side has its own quota, so bright clutter cannot crowd out a faint board.
const CELL: usize = 32;
const SMALLEST_QUOTA: usize = 3;

/// In the pixels of its octave.
#[derive(Clone, Copy)]
pub struct Blob {
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub layer: usize,
    /// In grey levels; positive for a dark spot.
    pub contrast: f32,
}

/// The strongest blobs of each part of the octave, `budget` at most.
pub fn find(octave: &Octave, budget: usize) -> Vec<Blob> {
    let mut blobs = dispatch!(Level::new(), simd => scan(simd, octave));
    let columns = octave.width.div_ceil(CELL);
    let cells = columns * octave.height.div_ceil(CELL);
    let mut room = vec![(budget / cells).max(SMALLEST_QUOTA); cells];
    blobs.sort_unstable_by_key(|blob| std::cmp::Reverse(blob.contrast.abs().to_bits()));
    blobs.retain(|blob| {
        let room = &mut room[blob.y as usize / CELL * columns + blob.x as usize / CELL];
        room.checked_sub(1).map(|left| *room = left).is_some()
    });
    blobs.truncate(budget);
    // Neighbours in turn find their pixels in the cache.
    blobs.sort_unstable_by_key(|blob| (blob.layer, blob.y.to_bits()));
    blobs
}

#[inline(always)]
fn difference<S: Simd>(simd: S, octave: &Octave, layer: usize, at: usize) -> f32x16<S> {
    load(simd, &octave.layers[layer + 1], at) - load(simd, &octave.layers[layer], at)
}

#[inline(always)]
fn scan<S: Simd>(simd: S, octave: &Octave) -> Vec<Blob> {
    let mut blobs = Vec::new();
    let (stride, end) = (octave.stride, octave.width.saturating_sub(MARGIN));
    for y in MARGIN..octave.height.saturating_sub(MARGIN) {
        for layer in 1..=STEPS {
            for start in (MARGIN..end).step_by(LANES) {
                let at = y * stride + start;
                let centre = difference(simd, octave, layer, at);
                let mut highest = f32x16::splat(simd, FAINTEST);
                let mut lowest = -highest;
                for (layer, at) in [
                    (layer, at - 1),
                    (layer, at + 1),
                    (layer, at - stride),
                    (layer, at + stride),
                    (layer - 1, at),
                    (layer + 1, at),
                ] {
                    let neighbour = difference(simd, octave, layer, at);
                    (highest, lowest) = (highest.max(neighbour), lowest.min(neighbour));
                }
                let mut peaks = (centre.simd_gt(highest) | centre.simd_lt(lowest)).to_bitmask();
                while peaks != 0 {
                    let x = start + peaks.trailing_zeros() as usize;
                    peaks &= peaks - 1;
                    if x < end {
                        blobs.extend(locate(octave, x, y, layer));
                    }
                }
            }
        }
    }
    blobs
}

/// Fits a parabola to the peak, and refuses ridges.
fn locate(octave: &Octave, x: usize, y: usize, layer: usize) -> Option<Blob> {
    let value = |right: isize, down: isize, up_scale: isize| {
        let at = y.wrapping_add_signed(down) * octave.stride + x.wrapping_add_signed(right);
        let layer = layer.wrapping_add_signed(up_scale);
        octave.layers[layer + 1][at] - octave.layers[layer][at]
    };
    let centre = value(0, 0, 0);
    let diagonals = [value(1, 1, 0), value(-1, -1, 0), value(1, -1, 0), value(-1, 1, 0)];
    if diagonals.iter().any(|diagonal| (diagonal - centre) * centre > 0.0) {
        return None;
    }
    let ahead = Vector3::new(value(1, 0, 0), value(0, 1, 0), value(0, 0, 1));
    let behind = Vector3::new(value(-1, 0, 0), value(0, -1, 0), value(0, 0, -1));
    let [xx, yy, ss] = (ahead + behind).add_scalar(-2.0 * centre).into();
    let xy = (diagonals[0] + diagonals[1] - diagonals[2] - diagonals[3]) / 4.0;
    if (xx + yy).powi(2) * MOST_ELONGATED >= (MOST_ELONGATED + 1.0).powi(2) * (xx * yy - xy * xy) {
        return None;
    }
    let xs = (value(1, 0, 1) + value(-1, 0, -1) - value(1, 0, -1) - value(-1, 0, 1)) / 4.0;
    let ys = (value(0, 1, 1) + value(0, -1, -1) - value(0, 1, -1) - value(0, -1, 1)) / 4.0;
    let curvature = Matrix3::new(xx, xy, xs, xy, yy, ys, xs, ys, ss);
    let offset = curvature.try_inverse()? * (behind - ahead) / 2.0;
    offset.iter().all(|part| part.abs() < 1.0).then(|| Blob {
        x: x as f32 + offset.x,
        y: y as f32 + offset.y,
        size: blur_at(layer as f32 + offset.z),
        layer,
        contrast: centre,
    })
}
