//! The shape of a road, and of the towns and junctions at its ends.

use bevy::prelude::*;

use super::RoadKind;

/// The paved circle in the middle of each town, where loads are taken and delivered.
pub const YARD_RADIUS: f32 = 24.0;
const JUNCTION_RADIUS: f32 = 15.0;
/// About this many metres lie between two points of a curve.
const SPACING: f32 = 5.0;
/// Clear of a yard and its gate, and still in plain sight of them.
const BARRIER_POINT: usize = 9;

/// One direction of a road, between two nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane {
    pub road: usize,
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub at: Vec2,
    pub is_town: bool,
}

impl Node {
    /// Of its paving.
    pub fn radius(&self) -> f32 {
        if self.is_town { YARD_RADIUS } else { JUNCTION_RADIUS }
    }
}

#[derive(Debug)]
pub struct Road {
    /// Its index in [`super::Network::roads`].
    pub id: usize,
    pub is_closed: bool,
    pub ends: [usize; 2],
    pub kind: RoadKind,
    /// Evenly spaced along the centre line.
    pub points: Vec<Vec2>,
    pub metres: u32,
}

impl Road {
    pub fn half_width(&self) -> f32 {
        match self.kind {
            RoadKind::Highway => 6.2,
            RoadKind::BackRoad => 5.0,
        }
    }

    /// From the centre line to the middle of a lane. Traffic keeps to the right.
    pub fn lane_offset(&self) -> f32 {
        self.half_width() / 2.0
    }

    /// The points at which a closed road is barred, near its first end and near its last.
    pub fn barriers(&self) -> [usize; 2] {
        [BARRIER_POINT, self.points.len() - 1 - BARRIER_POINT]
    }

    /// The direction at a point. Its `perp` points to the right.
    pub fn heading(&self, index: usize) -> Vec2 {
        (self.points[(index + 1).min(self.points.len() - 1)] - self.points[index.saturating_sub(1)])
            .normalize_or(Vec2::Y)
    }

    /// The place this many metres to the right of a point.
    pub fn beside(&self, index: usize, right: f32) -> Vec2 {
        self.points[index] + self.heading(index).perp() * right
    }

    pub fn other_end(&self, node: usize) -> usize {
        self.ends[usize::from(self.ends[0] == node)]
    }

    pub fn points_from(&self, node: usize) -> Vec<Vec2> {
        if self.ends[0] == node {
            self.points.clone()
        } else {
            self.points.iter().rev().copied().collect()
        }
    }
}

/// Evenly spaced points on a smooth curve through all of `knots`.
pub(super) fn curve_through(knots: &[Vec2]) -> Vec<Vec2> {
    let Ok(curve) = CubicCardinalSpline::new(0.6, knots.iter().copied()).to_curve() else {
        return knots.to_vec();
    };
    let fine: Vec<Vec2> = curve.iter_positions(48 * knots.len()).collect();
    let length: f32 = fine.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    let steps = (length / SPACING).ceil().max(1.0);
    let (mut points, mut walked) = (Vec::new(), 0.0);
    for pair in fine.windows(2) {
        let piece = pair[0].distance(pair[1]);
        loop {
            let due = points.len() as f32 * length / steps - walked;
            if due >= piece || points.len() as f32 >= steps {
                break;
            }
            points.push(pair[0].lerp(pair[1], due / piece));
        }
        walked += piece;
    }
    points.extend(knots.last());
    points
}
