//! What a lens and a sensor do to the light that reaches them.

use super::Shot;
use fivefold::base::chance::Chance;

/// How much darker the frame's corners are than its middle.
const VIGNETTE: f32 = 0.2;
/// Each row takes its noise from somewhere in this many values.
const GRAINS: usize = 1 << 14;

/// `light` has rows of `width` pixels, each of `channels` values.
pub fn develop(
    light: Vec<f32>,
    width: usize,
    channels: usize,
    shot: &Shot,
    number: usize,
) -> Vec<u8> {
    let line = width * channels;
    let bell = |at: f64| (-0.5 * (at / shot.blur.max(0.01)).powi(2)).exp();
    let smear = |at: f64| (shot.streak / 2.0 + 0.5 - at.abs()).clamp(0.0, 1.0);
    let light = convolve(light, channels, line, 2.5 * shot.blur, bell);
    let light = convolve(light, line, usize::MAX, 2.5 * shot.blur, bell);
    let light = convolve(light, channels, line, shot.streak / 2.0, smear);

    let mut chance = Chance::new(number as u64, "sensor");
    // Three even rolls make nearly a bell, of variance 1.
    let mut grain = || (0..3).map(|_| chance.real(-1.0..1.0)).sum::<f32>() * shot.noise as f32;
    let grains: Vec<f32> = (0..GRAINS + line).map(|_| grain()).collect();
    let fall =
        |at: usize, size: usize| 1.0 - 2.0 * VIGNETTE * (at as f32 / size as f32 - 0.5).powi(2);
    let across: Vec<f32> =
        (0..line).map(|at| fall(at / channels, width) * shot.light as f32).collect();
    let mut frame = vec![0; light.len()];
    for (y, (row, values)) in light.chunks(line).zip(frame.chunks_mut(line)).enumerate() {
        let grains = &grains[chance.between(0, GRAINS as i32) as usize..];
        let down = fall(y, light.len() / line);
        for x in 0..line {
            values[x] = (row[x] * across[x] * down + grains[x] + 0.5) as u8;
        }
    }
    frame
}

/// Mixes each value with its neighbours `stride` apart, within runs of `run` values.
fn convolve(
    from: Vec<f32>,
    stride: usize,
    run: usize,
    reach: f64,
    weight: impl Fn(f64) -> f64,
) -> Vec<f32> {
    if reach <= 0.0 {
        return from;
    }
    let reach = reach.ceil() as isize;
    let total: f64 = (-reach..=reach).map(|at| weight(at as f64)).sum();
    let taps: Vec<f32> = (-reach..=reach).map(|at| (weight(at as f64) / total) as f32).collect();
    let mut mixed = vec![0.0; from.len()];
    for (from, mixed) in from.chunks(run).zip(mixed.chunks_mut(run)) {
        let (first, last) = (&from[..stride], &from[from.len() - stride..]);
        let padded = [&first.repeat(reach as usize), from, &last.repeat(reach as usize)].concat();
        for (tap, &weight) in taps.iter().enumerate() {
            for (sum, value) in mixed.iter_mut().zip(&padded[tap * stride..]) {
                *sum += weight * value;
            }
        }
    }
    mixed
}
