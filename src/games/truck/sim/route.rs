//! The shortest open way from a truck to a town, and how far along it the truck has come.

use bevy::prelude::*;

use super::{Network, Road};
use crate::base::{clock::Clock, pose::Pose};

/// A truck further than this from its route is given a new one.
const MOST_STRAY: f32 = 22.0;
const TICKS_BETWEEN_REROUTES: u64 = 20;
/// A truck is looked for among this many points before and after its last one.
const WINDOW: usize = 14;

#[derive(Component, Clone, Debug)]
pub struct Route {
    pub town: usize,
    /// A town that it has yet to pass through first.
    pub via: Option<usize>,
    /// Metres from its first point.
    pub along: f32,
    /// At least two.
    points: Vec<Vec2>,
    /// The metres up to each point.
    marks: Vec<f32>,
    /// The points at which there is a choice of roads.
    forks: Vec<usize>,
    /// Of the network when it was planned.
    revision: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Left,
    Straight,
    Right,
}

impl Turn {
    pub fn between(before: Vec2, after: Vec2) -> Self {
        match before.angle_to(after) {
            angle if angle > 0.55 => Self::Right,
            angle if angle < -0.55 => Self::Left,
            _ => Self::Straight,
        }
    }
}

impl Route {
    /// Begins at the point of any road that is nearest to `from`.
    pub fn new(network: &Network, from: Vec2, town: usize) -> Self {
        Self::by_way_of(network, from, None, town)
    }

    pub fn by_way_of(network: &Network, from: Vec2, via: Option<usize>, town: usize) -> Self {
        let ((road, index), first) = (network.nearest(from), via.unwrap_or(town));
        let share = index as f32 / (road.points.len() - 1) as f32;
        let by = |end: usize, share: f32| {
            share * road.metres as f32 + network.metres(road.ends[end], first) as f32
        };
        let is_forward = match road.barriers() {
            [first, _] if road.is_closed && index <= first => false,
            [_, last] if road.is_closed && index >= last => true,
            _ if road.is_closed => share > 0.5,
            _ => by(1, 1.0 - share) <= by(0, share),
        };
        Self::along_road(network, from, (road, index), is_forward, via, town)
    }

    /// The shortest way to the same towns from another place.
    pub fn afresh(&self, network: &Network, from: Vec2) -> Self {
        Self::by_way_of(network, from, self.via, self.town)
    }

    /// Begins the way that a vehicle faces, unless a barrier stands there.
    pub fn onward(&self, network: &Network, from: Vec2, heading: Vec2) -> Self {
        let (road, index) = network.nearest(from);
        let is_forward = road.heading(index).dot(heading) >= 0.0;
        let [first, last] = road.barriers();
        let is_barred = road.is_closed && if is_forward { index <= first } else { index >= last };
        Self::along_road(network, from, (road, index), is_forward != is_barred, self.via, self.town)
    }

    /// Whether a road has closed or opened since it was planned.
    pub fn is_stale(&self, network: &Network) -> bool {
        self.revision != network.revision()
    }

    fn along_road(
        network: &Network,
        from: Vec2,
        (road, index): (&Road, usize),
        is_forward: bool,
        via: Option<usize>,
        town: usize,
    ) -> Self {
        let (mut node, mut points) = match is_forward {
            true => (road.ends[1], road.points[index..].to_vec()),
            false => (road.ends[0], road.points[..=index].iter().rev().copied().collect()),
        };
        let mut forks = Vec::new();
        for road in network.roads_through(node, via, town) {
            if network.roads_at(node).count() > 2 && points.len() > 2 {
                forks.push(points.len() - 1);
            }
            points.extend(road.points_from(node).into_iter().skip(1));
            node = road.other_end(node);
        }
        if points.len() == 1 {
            points.insert(0, road.points_from(node)[1]);
        }
        round_corners(&mut points);
        let marks = marks_along(&points);
        let mut route =
            Self { town, via, along: 0.0, points, marks, forks, revision: network.revision() };
        route.along = route.locate(from).0;
        route
    }

    pub fn metres_left(&self) -> f32 {
        (self.marks[self.marks.len() - 1] - self.along).max(0.0)
    }

    pub fn points_ahead(&self) -> &[Vec2] {
        &self.points[self.segment_at(self.along)..]
    }

    /// The place and heading this far along. Beyond its ends the route runs straight on.
    pub fn at(&self, along: f32) -> (Vec2, Vec2) {
        let segment = self.segment_at(along);
        let heading = (self.points[segment + 1] - self.points[segment]).normalize_or(Vec2::Y);
        (self.points[segment] + heading * (along - self.marks[segment]), heading)
    }

    /// How far along a place near the truck lies, and how far to the right of the centre line.
    pub fn locate(&self, place: Vec2) -> (f32, f32) {
        let here = self.segment_at(self.along);
        let (mut nearest, mut least) = (here, f32::MAX);
        for segment in here.saturating_sub(WINDOW)..(here + WINDOW).min(self.points.len() - 1) {
            let distance =
                self.points[segment].midpoint(self.points[segment + 1]).distance_squared(place);
            if distance < least {
                (nearest, least) = (segment, distance);
            }
        }
        let heading = (self.points[nearest + 1] - self.points[nearest]).normalize_or(Vec2::Y);
        let offset = place - self.points[nearest];
        let along = (self.marks[nearest] + offset.dot(heading))
            .clamp(self.marks[nearest], self.marks[nearest + 1]);
        (along, heading.perp_dot(offset))
    }

    /// What to do at the next fork, and the metres to it.
    pub fn next_turn(&self) -> Option<(Turn, f32)> {
        let fork = self
            .forks
            .iter()
            .map(|&fork| self.marks[fork])
            .find(|&fork| fork > self.along - 8.0)?;
        Some((
            Turn::between(self.at(fork - 25.0).1, self.at(fork + 25.0).1),
            (fork - self.along).max(0.0),
        ))
    }

    fn segment_at(&self, along: f32) -> usize {
        self.marks.partition_point(|&mark| mark <= along).clamp(1, self.points.len() - 1) - 1
    }
}

/// Roads meet at an angle, which no truck can follow.
fn round_corners(points: &mut [Vec2]) {
    for _ in 0..4 {
        let mut before = points[0];
        for index in 1..points.len() - 1 {
            let rounded = before.midpoint(points[index + 1]).midpoint(points[index]);
            before = std::mem::replace(&mut points[index], rounded);
        }
    }
}

pub(super) fn follow(
    network: Res<Network>,
    clock: Res<Clock>,
    mut trucks: Query<(&Pose, &mut Route)>,
) {
    for (pose, mut route) in &mut trucks {
        let at = pose.position.xz();
        route.along = route.locate(at).0;
        if route.is_stale(&network) {
            *route = route.onward(&network, at, route.at(route.along).1);
        } else if clock.tick.is_multiple_of(TICKS_BETWEEN_REROUTES)
            && route.at(route.along).0.distance(at) > MOST_STRAY
        {
            *route = route.afresh(&network, at);
        }
    }
}

/// How far along a line each of its points lies.
pub(super) fn marks_along(points: &[Vec2]) -> Vec<f32> {
    let mut marks = vec![0.0];
    for pair in points.windows(2) {
        marks.push(marks[marks.len() - 1] + pair[0].distance(pair[1]));
    }
    marks
}
