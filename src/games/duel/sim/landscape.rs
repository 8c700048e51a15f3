//! Paints masks from outlines.

use std::ops::Range;

use bevy::prelude::*;
use serde::Deserialize;

use super::{Mask, contour};

/// How often an outline's corners are cut.
const ROUNDINGS: u32 = 3;

/// A closed outline in pixels, whose corners are rounded off. Later ones paint over earlier ones.
#[derive(Clone, Debug, Deserialize)]
pub enum Outline {
    Land(Vec<(i32, i32)>),
    Air(Vec<(i32, i32)>),
}

impl Outline {
    pub fn corners(&self) -> &[(i32, i32)] {
        let (Self::Land(corners) | Self::Air(corners)) = self;
        corners
    }

    /// Calls `fill` with the columns and the row of each strip inside it, and whether that is land.
    fn scan(&self, height: i32, mut fill: impl FnMut(Range<i32>, i32, bool)) {
        let mut points: Vec<Vec2> =
            self.corners().iter().map(|&corner| IVec2::from(corner).as_vec2()).collect();
        for _ in 0..ROUNDINGS {
            points = sides(&points)
                .flat_map(|(from, to)| [from.lerp(to, 0.25), from.lerp(to, 0.75)])
                .collect();
        }
        let mut crossings = vec![Vec::new(); height as usize];
        for (from, to) in sides(&points) {
            let row = |y: f32| ((y - 0.5).ceil().max(0.0) as usize).min(height as usize);
            for (y, row) in crossings
                .iter_mut()
                .enumerate()
                .take(row(from.y.max(to.y)))
                .skip(row(from.y.min(to.y)))
            {
                row.push(
                    from.lerp(to, (y as f32 + 0.5 - from.y) / (to.y - from.y)).x.round() as i32
                );
            }
        }
        for (y, row) in crossings.iter_mut().enumerate() {
            row.sort_unstable();
            for &[from, to] in row.as_chunks().0 {
                fill(from..to, y as i32, matches!(self, Self::Land(_)));
            }
        }
    }
}

fn sides(points: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    points.iter().copied().zip(points.iter().copied().cycle().skip(1))
}

/// Outlines painted once, however many made-up maps they are then tried over.
#[derive(Debug)]
pub struct Stencil {
    land: Mask,
    /// Where any outline lies.
    covered: Mask,
}

impl Stencil {
    pub fn cut(size: IVec2, outlines: &[Outline]) -> Self {
        let (mut land, mut covered) = (Mask::air(size), Mask::air(size));
        for outline in outlines {
            outline.scan(size.y, |columns, y, is_land| {
                land.fill(columns.clone(), y, is_land);
                covered.fill(columns, y, true);
            });
        }
        Self { land, covered }
    }

    pub fn over(&self, beneath: &[Outline]) -> Mask {
        let mut mask = Self::cut(self.land.size(), beneath).land;
        mask.copy_from(&self.land, &self.covered);
        let area = mask.area();
        contour::crumble(&mut mask, area);
        mask
    }
}
