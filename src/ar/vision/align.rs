//! Finds one small patch near where it is expected, whatever the frame's gain and offset.

use fearless_simd::{f32x8, prelude::*, u8x16, u16x8, u32x8};
use image::GrayImage;

use super::patches::Template;

/// Samples along a side of a patch, which is one vector.
const PATCH: usize = 8;
/// Samples along a side of the square that is searched.
pub const WINDOW: usize = 16;
/// Where in the window the patch is expected. It is found up to one sample less away.
const EXPECTED: usize = (WINDOW - PATCH) / 2;
/// A patch that correlates less than this is hidden, or not there.
const LEAST_LIKENESS: f32 = 0.55;
const MOST_STEPS: usize = 5;

type Window = [[f32; WINDOW]; WINDOW];

pub struct Found {
    /// From the window's middle, in samples.
    pub shift: [f32; 2],
    /// The correlation, up to 1.
    pub likeness: f32,
    /// The patch's gradients as xx, xy and yy, with xx + yy = 1. An edge says nothing along itself.
    pub firmness: [f32; 3],
}

/// The frame from `left` and `top` on, with `step` by `step` pixels added into each sample.
/// Reading only these squares is far cheaper than shrinking the frame. `step` is 1, 2, 4, 8 or 16.
#[inline(always)]
pub fn window<S: Simd>(simd: S, frame: &GrayImage, left: usize, top: usize, step: usize) -> Window {
    let (pixels, width) = (frame.as_raw(), frame.width() as usize);
    let mut window = [[0.0; WINDOW]; WINDOW];
    for (y, row) in window.iter_mut().enumerate() {
        let start = (top + y * step) * width + left;
        let (low, high) = if step == 1 {
            u8x16::from_slice(simd, &pixels[start..start + 16]).widen()
        } else {
            let mut sums = [u16x8::splat(simd, 0); 16];
            for (part, sum) in sums[..step].iter_mut().enumerate() {
                for line in 0..step {
                    let at = start + line * width + part * 16;
                    *sum += u8x16::from_slice(simd, &pixels[at..at + 16]).pairwise_widening_add();
                }
            }
            let mut parts = step;
            while parts > 2 {
                parts /= 2;
                for part in 0..parts {
                    let (even, odd) = sums[2 * part].deinterleave(sums[2 * part + 1]);
                    sums[part] = even + odd;
                }
            }
            (sums[0], sums[1])
        };
        let (low, high): (u32x8<S>, u32x8<S>) = low.combine(high).widen();
        low.cast_signed().to_float::<f32x8<S>>().store_slice(&mut row[..8]);
        high.cast_signed().to_float::<f32x8<S>>().store_slice(&mut row[8..]);
    }
    // Near zero, sums of squares keep their precision.
    let middle = window[WINDOW / 2][WINDOW / 2];
    for row in &mut window {
        (load(simd, row, 0) - middle).store_slice(&mut row[..8]);
        (load(simd, row, 8) - middle).store_slice(&mut row[8..]);
    }
    window
}

#[inline(always)]
fn load<S: Simd>(simd: S, row: &[f32], from: usize) -> f32x8<S> {
    f32x8::from_slice(simd, &row[from..from + PATCH])
}

type Rows<S> = [f32x8<S>; PATCH];

#[inline(always)]
fn dot<S: Simd>(a: &Rows<S>, b: &Rows<S>) -> f32 {
    let mut sum = a[0] * b[0];
    for y in 1..PATCH {
        sum = a[y].mul_add(b[y], sum);
    }
    sum.reduce_sum()
}

#[inline(always)]
fn remove_mean<S: Simd>(rows: &mut Rows<S>) {
    let mut sum = rows[0];
    for &row in &rows[1..] {
        sum += row;
    }
    let mean = sum.reduce_sum() / (PATCH * PATCH) as f32;
    for row in rows {
        *row -= mean;
    }
}

/// Searches the window by correlation, then descends to a fraction of a sample.
#[inline(always)]
pub fn find<S: Simd>(simd: S, template: &Template, window: &Window) -> Option<Found> {
    let zero = [f32x8::splat(simd, 0.0); PATCH];
    let (mut patch, mut across, mut down) = (zero, zero, zero);
    for y in 0..PATCH {
        patch[y] = load(simd, &template[y + 1], 1);
        across[y] = (load(simd, &template[y + 1], 2) - load(simd, &template[y + 1], 0)) * 0.5;
        down[y] = (load(simd, &template[y + 2], 1) - load(simd, &template[y], 1)) * 0.5;
    }
    remove_mean(&mut patch);
    let energy = dot(&patch, &patch).max(1.0);
    let (mut x, mut y, likeness) = search(simd, &patch, energy, window);
    // Between samples the likeness can still rise.
    if likeness < 0.8 * LEAST_LIKENESS {
        return None;
    }

    // What a change of gain or offset could explain is no evidence of movement.
    for gradient in [&mut across, &mut down] {
        remove_mean(gradient);
        let along = dot(gradient, &patch) / energy;
        for y in 0..PATCH {
            gradient[y] -= patch[y] * along;
        }
    }
    let (xx, xy, yy) = (dot(&across, &across), dot(&across, &down), dot(&down, &down));
    let damping = 0.01 * (xx + yy);
    let (xx, yy) = (xx + damping, yy + damping);
    let determinant = xx * yy - xy * xy;

    let searched = 0.0..(WINDOW - PATCH) as f32;
    let mut seen = zero;
    for _ in 0..MOST_STEPS {
        seen = shifted(simd, window, x, y);
        let scale = energy / (dot(&seen, &patch) * determinant);
        let (ex, ey) = (dot(&seen, &across), dot(&seen, &down));
        // Central differences understate sharp gradients, so a whole step would overshoot.
        let (dx, dy) = (0.85 * scale * (yy * ex - xy * ey), 0.85 * scale * (xx * ey - xy * ex));
        (x, y) = (x - dx, y - dy);
        if !(scale > 0.0 && searched.contains(&x) && searched.contains(&y)) {
            return None;
        }
        if dx * dx + dy * dy < 0.03 * 0.03 {
            break;
        }
    }
    remove_mean(&mut seen);
    let likeness = dot(&seen, &patch) / (energy * dot(&seen, &seen)).sqrt();
    (likeness >= LEAST_LIKENESS).then_some(Found {
        shift: [x - EXPECTED as f32, y - EXPECTED as f32],
        likeness,
        firmness: [xx / (xx + yy), xy / (xx + yy), yy / (xx + yy)],
    })
}

/// The whole place of best correlation, and that correlation. Each lane tries one column.
#[inline(always)]
fn search<S: Simd>(simd: S, patch: &Rows<S>, energy: f32, window: &Window) -> (f32, f32, f32) {
    const PLACES: usize = WINDOW - PATCH - 1;
    let zero = f32x8::splat(simd, 0.0);
    let mut products = [zero; PLACES];
    for y in 0..PATCH {
        for (x, &weight) in patch[y].as_array().iter().enumerate() {
            let weight = f32x8::splat(simd, weight);
            for top in 0..PLACES {
                products[top] = load(simd, &window[top + y + 1], x).mul_add(weight, products[top]);
            }
        }
    }
    // Running totals down the window of each row's sums and sums of squares.
    let (mut sums, mut squares) = ([zero; WINDOW - 1], [zero; WINDOW - 1]);
    for y in 1..WINDOW - 1 {
        let (mut sum, mut square) = (zero, zero);
        for x in 0..PATCH {
            let samples = load(simd, &window[y], x);
            (sum, square) = (sum + samples, samples.mul_add(samples, square));
        }
        (sums[y], squares[y]) = (sums[y - 1] + sum, squares[y - 1] + square);
    }
    let (mut best, mut rows) = (zero, zero);
    for top in 0..PLACES {
        let sum = sums[top + PATCH] - sums[top];
        let spread = squares[top + PATCH] - squares[top] - sum * sum / (PATCH * PATCH) as f32;
        let likeness = products[top] / (spread.max(1.0) * energy).sqrt();
        rows = likeness.simd_gt(best).select(f32x8::splat(simd, top as f32 + 1.0), rows);
        best = best.max(likeness);
    }
    let mut column = 1;
    for x in 2..PATCH {
        if best[x] > best[column] {
            column = x;
        }
    }
    (column as f32, rows[column], best[column])
}

/// The patch of the window that begins between samples.
#[inline(always)]
fn shifted<S: Simd>(simd: S, window: &Window, x: f32, y: f32) -> Rows<S> {
    let (left, top) = (x as usize, y as usize);
    let (right, down) = (x - left as f32, y - top as f32);
    let mut rows = [f32x8::splat(simd, 0.0); PATCH];
    let mut above = rows[0];
    for y in 0..=PATCH {
        let near = load(simd, &window[top + y], left);
        let below = (load(simd, &window[top + y], left + 1) - near).mul_add(right, near);
        if y > 0 {
            rows[y - 1] = (below - above).mul_add(down, above);
        }
        above = below;
    }
    rows
}
