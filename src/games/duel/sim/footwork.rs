//! How a fighter stands and walks on the mask. The computer plans its walks with the same functions.

use bevy::prelude::*;

use super::{Mask, PIXEL, RADIUS};

/// The most that one step climbs or descends, which allows slopes of about 70 degrees.
const STEP_HEIGHT: f32 = 4.0 * PIXEL;
/// Ground this near counts as touched.
const SKIN: f32 = 3.0 * PIXEL;
/// The least upward part of the normal of ground that can be stood on.
const STEEPEST: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stride {
    To(Vec2),
    /// Into the air.
    Off(Vec2),
    Blocked,
}

/// One tick's walk of `length`, which is negative to the left.
pub fn stride(mask: &Mask, from: Vec2, length: f32) -> Stride {
    let ahead = from + Vec2::X * length;
    match settle(mask, ahead) {
        // On a slope the step is shortened, so that climbing is no faster than walking.
        Some(to) if (to.y - from.y).abs() > 0.7 * length.abs() => {
            Stride::To(settle(mask, from + Vec2::X * length * 0.6).unwrap_or(to))
        }
        Some(to) => Stride::To(to),
        None if mask.is_clear(ahead, RADIUS) => Stride::Off(ahead),
        None => Stride::Blocked,
    }
}

/// Where each stride of a walk ends, up to a wall, an edge or the water.
pub fn dry_walk(mask: &Mask, from: Vec2, length: f32, water: f32) -> impl Iterator<Item = Vec2> {
    let next = move |at: &Vec2| match stride(mask, *at, length) {
        Stride::To(to) if to.y > water => Some(to),
        _ => None,
    };
    std::iter::successors(next(&from), next)
}

/// Where a fighter rests on the ground, within a step above or below `near`.
pub fn settle(mask: &Mask, near: Vec2) -> Option<Vec2> {
    let is_clear = |y: f32| mask.is_clear(near.with_y(y), RADIUS);
    let (mut low, mut high) = match is_clear(near.y) {
        true => Some((near.y - STEP_HEIGHT, near.y)).filter(|&(low, _)| !is_clear(low))?,
        // Under a low roof, only a small rise finds room.
        false => (
            near.y,
            [0.25, 0.5, 1.0]
                .map(|share| near.y + share * STEP_HEIGHT)
                .into_iter()
                .find(|&y| is_clear(y))?,
        ),
    };
    for _ in 0..4 {
        let middle = low.midpoint(high);
        if is_clear(middle) {
            high = middle;
        } else {
            low = middle;
        }
    }
    Some(near.with_y(high))
}

/// The normal of the ground that holds up a fighter here.
pub fn support(mask: &Mask, at: Vec2) -> Option<Vec2> {
    mask.normal(at, RADIUS + SKIN).filter(|normal| normal.y > STEEPEST)
}
