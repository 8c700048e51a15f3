//! The stretch of road that a bot is looking at, and the other vehicles on it.

use bevy::prelude::*;

use crate::{
    base::pose::Pose,
    games::truck::sim::{Road, Route, Truck},
};

/// Metres between two points, and the points behind and ahead of the truck.
pub const STEP: f32 = 5.0;
const BEHIND: usize = 8;
const AHEAD: usize = 60;

/// Distances along it count from where the truck was when it was drawn.
pub struct Way {
    centre: Vec<Vec2>,
    /// Metres to the right of the centre line that the truck belongs.
    pub home: f32,
    pub half_width: f32,
    /// Where it ends, and the speed at which to get there.
    pub end: (f32, f32),
}

/// A body as a box in the way's own frame: x along it, and y to the right.
#[derive(Clone, Copy)]
pub struct Obstacle {
    pub at: Vec2,
    pub half: Vec2,
    pub velocity: Vec2,
}

impl Way {
    fn new(road: &Road, end: (f32, f32), place: impl Fn(f32) -> Vec2) -> Self {
        let centre = (0..=BEHIND + AHEAD).map(|step| place((step as f32 - BEHIND as f32) * STEP));
        let (home, half_width) = (road.lane_offset(), road.half_width());
        Self { centre: centre.collect(), home, half_width, end }
    }

    /// `road` is the one that the truck is on.
    pub fn of_route(route: &Route, road: &Road, end_speed: f32) -> Self {
        Self::new(road, (route.metres_left(), end_speed), |ahead| route.at(route.along + ahead).0)
    }

    /// From one of its points, with them (`toward` 1) or against them (-1).
    pub fn of_road(road: &Road, from: usize, toward: isize, end: (f32, f32)) -> Self {
        Self::new(road, end, |ahead| {
            let index = from as isize + toward * (ahead / STEP) as isize;
            let within = index.clamp(0, road.points.len() as isize - 1);
            let beyond = road.heading(within as usize) * STEP * (index - within) as f32;
            road.points[within as usize] + beyond
        })
    }

    /// The place and heading this far along.
    pub fn at(&self, along: f32) -> (Vec2, Vec2) {
        let steps = along / STEP + BEHIND as f32;
        let index = (steps as usize).min(self.centre.len() - 2);
        let piece = self.centre[index + 1] - self.centre[index];
        (self.centre[index] + piece * (steps - index as f32), piece.normalize_or(Vec2::Y))
    }

    /// Metres along and to the right, by the nearest point no further ahead than `reach`.
    pub fn locate(&self, place: Vec2, reach: f32) -> Vec2 {
        let points = self.centre.iter().take(BEHIND + 1 + (reach / STEP) as usize).enumerate();
        let nearest = points.min_by_key(|(_, point)| (16.0 * point.distance_squared(place)) as u32);
        let along = (nearest.map_or(0, |(index, _)| index) as f32 - BEHIND as f32) * STEP;
        let (centre, heading) = self.at(along);
        Vec2::new(along + heading.dot(place - centre), heading.perp_dot(place - centre))
    }

    /// The speed at each point ahead from which every later bend can still be taken.
    pub fn speeds(&self, most: f32, cornering: f32, braking: f32) -> Vec<f32> {
        let mut speeds = vec![most; AHEAD];
        for step in (0..AHEAD - 1).rev() {
            let along = step as f32 * STEP;
            let turn = self.at(along - STEP).1.angle_to(self.at(along + STEP).1);
            // The inner lane of a bend is the tighter.
            let metres = (2.0 * STEP - turn * self.home.min(self.half_width)).max(3.0);
            let bend = (cornering * metres / turn.abs().max(0.001)).sqrt().max(5.0);
            let later = (speeds[step + 1].powi(2) + 2.0 * braking * STEP).sqrt();
            let end = if along + 20.0 > self.end.0 { self.end.1 } else { most };
            speeds[step] = bend.min(later).min(end).min(most);
        }
        speeds
    }

    /// A vehicle and any trailer.
    pub fn obstacles(&self, truck: &Truck, pose: &Pose) -> impl Iterator<Item = Obstacle> {
        let trailer = truck.trailer_pose().zip(truck.kind.trailer.as_ref().map(|kind| kind.size));
        let bodies = [Some(((pose.position, pose.rotation), truck.kind.size)), trailer];
        bodies.into_iter().flatten().map(|((position, rotation), size)| {
            let at = self.locate(position.xz(), AHEAD as f32 * STEP);
            let (heading, ahead) = (self.at(at.x).1, (rotation * Vec3::Z).xz());
            let ahead = Vec2::new(heading.dot(ahead), heading.perp_dot(ahead));
            let half = (ahead.abs() * size.z + ahead.yx().abs() * size.x) / 2.0;
            Obstacle { at, half, velocity: ahead * truck.speed }
        })
    }
}
