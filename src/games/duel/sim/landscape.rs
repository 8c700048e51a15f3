//! Paints masks from outlines, and makes up outlines from a seed.

use std::{f32::consts::TAU, ops::Range};

use bevy::prelude::*;
use serde::Deserialize;

use super::{Mask, contour};
use crate::base::chance::Chance;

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

/// What to make up.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub islands: i32,
    pub caves: i32,
    /// Pieces of land that float above the rest.
    pub ledges: i32,
}

impl Recipe {
    pub fn outlines(self, size: IVec2, water: i32, chance: &mut Chance) -> Vec<Outline> {
        let headroom = size.y - water;
        let height = |percent: i32| water + headroom * percent / 100;
        let span = size.x / self.islands;
        let mut outlines = Vec::new();
        for left in (0..self.islands).map(|island| island * span) {
            let (left, right) =
                (left + chance.between(16, 40), left + span - chance.between(16, 40));
            let mut corners = vec![(right, -200), (left, -200), (left, water)];
            let (hills, mut level) = (((right - left) / 110).max(2), chance.between(18, 34));
            for hill in 0..=hills {
                corners.push((left + 24 + (right - left - 48) * hill / hills, height(level)));
                let change = chance.between(3, 15);
                level += if chance.percent(115 - 2 * level) { change } else { -change };
                level = level.clamp(16, 52);
            }
            corners.push((right, water));
            outlines.push(Outline::Land(corners));
        }
        for _ in 0..self.caves {
            let centre =
                IVec2::new(chance.between(150, size.x - 150), height(chance.between(10, 16)));
            outlines.push(Outline::Air(blob(
                centre,
                IVec2::new(chance.between(70, 120), 38),
                chance,
            )));
        }
        for ledge in 0..self.ledges {
            let x = size.x * (2 * ledge + 1) / (2 * self.ledges) + chance.between(-60, 60);
            let centre = IVec2::new(x, height(chance.between(68, 78)));
            outlines.push(Outline::Land(blob(
                centre,
                IVec2::new(chance.between(90, 140), 40),
                chance,
            )));
        }
        outlines
    }
}

fn blob(centre: IVec2, radii: IVec2, chance: &mut Chance) -> Vec<(i32, i32)> {
    let corner = |step: u8| {
        let (sin, cos) = libm::sincosf(f32::from(step) * TAU / 8.0);
        (centre + (Vec2::new(cos, sin) * radii.as_vec2() * chance.real(0.8..1.2)).as_ivec2()).into()
    };
    (0..8).map(corner).collect()
}
