//! The line that a computer driver follows: whole roads, joined by turns that a truck can take.

use std::f32::consts::TAU;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::games::truck::sim::{Network, Turn, route::marks_along};

/// A turn begins at most this far from the middle of its town or junction.
const TURN_REACH: f32 = 20.0;
/// Sharper turns than these, to the left and the right in radians, go round the middle instead.
const SHARPEST_TURNS: std::ops::Range<f32> = -2.3..1.9;
const MOST_LEGS: usize = 100;
const LOOP_RADIUS: f32 = 9.0;
/// How far round from its roads a loop is joined and left, in radians.
const LOOP_MOUTH: f32 = 1.13;

/// One road, driven from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in super::super) struct Leg {
    pub road: usize,
    pub from: usize,
}

impl Leg {
    pub fn to(self, network: &Network) -> usize {
        network.roads[self.road].other_end(self.from)
    }
}

/// Where one leg leads into the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Join {
    pub node: usize,
    pub at: Vec2,
    pub radius: f32,
    /// The roads in and out.
    pub roads: [usize; 2],
    pub turn: Turn,
    /// How far along the course the turn begins and ends.
    begins: f32,
    ends: f32,
}

impl Join {
    /// How far along the course the middle would be, if the road ran straight to it.
    pub fn middle(&self) -> f32 {
        self.begins + self.radius.min(TURN_REACH)
    }

    pub fn edge(&self) -> f32 {
        self.middle() - self.radius
    }

    /// Whether a place is on its paving.
    pub fn holds(&self, at: Vec2) -> bool {
        self.at.distance(at) < self.radius
    }

    /// Whether one who has come this far along is past all who might cross.
    pub fn is_behind(&self, along: f32) -> bool {
        self.ends - along < (0.4 * (self.ends - self.begins)).min(14.0)
    }
}

/// A save keeps only the legs and the progress; [`Course::lay`] restores the rest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in super::super) struct Course {
    legs: Vec<Leg>,
    pub along: f32,
    #[serde(skip)]
    line: Line,
}

#[derive(Clone, Debug, Default)]
struct Line {
    points: Vec<Vec2>,
    headings: Vec<Vec2>,
    marks: Vec<f32>,
    joins: Vec<Join>,
}

impl Course {
    pub fn on(network: &Network, leg: Leg, along: f32) -> Self {
        let mut course = Self { legs: vec![leg], along, line: default() };
        course.lay(network);
        course
    }

    /// On the nearest road, in the direction that is nearest to `heading`.
    pub fn from_place(network: &Network, at: Vec2, heading: Vec2) -> Self {
        let (road, index) = network.nearest(at);
        let is_forward = road.heading(index).dot(heading) >= 0.0;
        let leg = Leg { road: road.id, from: road.ends[usize::from(!is_forward)] };
        let mut course = Self::on(network, leg, 0.0);
        course.along =
            course.line.marks[if is_forward { index } else { road.points.len() - 1 - index }];
        course.track(at);
        course
    }

    pub fn fits(&self, network: &Network) -> bool {
        let exists =
            |leg: &Leg| network.roads.get(leg.road).is_some_and(|it| it.ends.contains(&leg.from));
        (1..=MOST_LEGS).contains(&self.legs.len()) && self.legs.iter().all(exists)
    }

    pub fn lay(&mut self, network: &Network) {
        let (mut points, mut turns) = (Vec::<Vec2>::new(), Vec::new());
        for leg in &self.legs {
            let mut onward = network.roads[leg.road].points_from(leg.from);
            if !points.is_empty() {
                let node = network.nodes[leg.from];
                let is_clear =
                    |point: &Vec2| point.distance(node.at) >= node.radius().min(TURN_REACH) - 2.5;
                let last = points.iter().rposition(is_clear).unwrap_or(0);
                points.truncate(last + 1);
                onward.drain(..onward.iter().position(is_clear).unwrap_or(0));
                let (turn, between) = turn_between(points[last], node.at, onward[0]);
                points.extend(between);
                turns.push((turn, last, points.len()));
            }
            points.extend(onward);
        }
        let marks = marks_along(&points);
        let heading = |index: usize| {
            (points[(index + 1).min(points.len() - 1)] - points[index.saturating_sub(1)])
                .normalize_or(Vec2::Y)
        };
        let headings = (0..points.len()).map(heading).collect();
        let join = |(legs, (turn, first, last)): (&[Leg], (Turn, usize, usize))| Join {
            node: legs[1].from,
            at: network.nodes[legs[1].from].at,
            radius: network.nodes[legs[1].from].radius(),
            roads: [legs[0].road, legs[1].road],
            turn,
            begins: marks[first],
            ends: marks[last],
        };
        let joins = self.legs.windows(2).zip(turns).map(join).collect();
        self.line = Line { points, headings, marks, joins };
    }

    /// The place on the centre line and the heading. Beyond its ends the course runs straight on.
    pub fn at(&self, along: f32) -> (Vec2, Vec2) {
        let Line { points, headings, marks, .. } = &self.line;
        let next = marks.partition_point(|&mark| mark <= along).clamp(1, points.len() - 1);
        let share = (along - marks[next - 1]) / (marks[next] - marks[next - 1]).max(0.01);
        let heading = headings[next - 1].lerp(headings[next], share.clamp(0.0, 1.0));
        (points[next - 1].lerp(points[next], share), heading.normalize_or(Vec2::Y))
    }

    pub fn beside(&self, along: f32, right: f32) -> Vec2 {
        let (centre, heading) = self.at(along);
        centre + heading.perp() * right
    }

    /// Moves along with a vehicle, and returns how far to the right of the centre line that is.
    pub fn track(&mut self, at: Vec2) -> f32 {
        let (centre, heading) = self.at(self.along);
        self.along += (at - centre).dot(heading).clamp(-3.0, 3.0);
        heading.perp_dot(at - centre)
    }

    fn leg_index(&self) -> usize {
        self.line.joins.partition_point(|join| join.ends <= self.along)
    }

    pub fn leg(&self) -> Leg {
        self.legs[self.leg_index()]
    }

    /// The one that it is in, or else comes to next.
    pub(super) fn next_join(&self) -> Option<&Join> {
        self.line.joins.get(self.leg_index())
    }

    /// To the middle of the last town or junction that it passes through.
    pub fn metres_left(&self) -> f32 {
        self.line.joins.last().map_or(0.0, |join| (join.middle() - self.along).max(0.0))
    }

    /// The last leg that a vehicle at this speed can no longer turn away from.
    fn last_certain(&self, network: &Network, speed: f32) -> usize {
        let is_turning = self.next_join().is_some_and(|join| {
            join.begins - self.along < 3.0 + speed * speed / 10.0
                && !network.roads[join.roads[1]].is_closed
        });
        self.leg_index() + usize::from(is_turning)
    }

    /// The leg at whose end it next has a choice, and about how many metres it is to there.
    pub fn next_choice(&self, network: &Network, speed: f32) -> (Leg, f32) {
        let index = self.last_certain(network, speed);
        let end = self.line.joins.get(index).map(Join::middle).or(self.line.marks.last().copied());
        (self.legs[index], end.unwrap_or(0.0) - self.along)
    }

    /// Replaces what follows [`Self::next_choice`]. The line under the vehicle stays where it is.
    pub fn divert(&mut self, network: &Network, speed: f32, onward: Vec<Leg>) {
        let index = self.leg_index();
        let start = |course: &Self, leg: usize| {
            leg.checked_sub(1).map_or(0.0, |before| course.line.joins[before].ends)
        };
        let into_leg = self.along - start(self, index);
        self.legs.truncate(self.last_certain(network, speed) + 1);
        self.legs.drain(..index.saturating_sub(1));
        self.legs.extend(onward);
        self.lay(network);
        self.along = start(self, index.min(1)) + into_leg;
    }
}

/// The points that lead from one road of a town or junction into another, or back into the same.
fn turn_between(entry: Vec2, middle: Vec2, exit: Vec2) -> (Turn, Vec<Vec2>) {
    let (inward, outward) = (middle - entry, exit - middle);
    if SHARPEST_TURNS.contains(&inward.angle_to(outward)) {
        let point = |step: u8| {
            let share = f32::from(step) / 8.0;
            entry.lerp(middle, share).lerp(middle.lerp(exit, share), share)
        };
        return (Turn::between(inward, outward), (1..8).map(point).collect());
    }
    let sweep = (outward.angle_to(-inward) - 2.0 * LOOP_MOUTH).rem_euclid(TAU);
    let point = |step: u8| {
        let angle = LOOP_MOUTH + sweep * f32::from(step) / 12.0;
        middle - Vec2::from_angle(-angle).rotate(inward.normalize_or(Vec2::Y)) * LOOP_RADIUS
    };
    let mut points: Vec<Vec2> = (0..=12).map(point).collect();
    points.insert(0, entry.midpoint(points[0]));
    points.push(exit.midpoint(point(12)));
    (Turn::Left, points)
}
