//! What a driver sees of the other vehicles, and where they lie on its own course.

use bevy::prelude::*;

use super::{Course, Motorist, junction::Claim};
use crate::{base::pose::Pose, games::truck::sim::Truck};

/// The course is looked along in steps of this many metres.
const STEP: f32 = 5.0;
const STEPS: std::ops::Range<i8> = -4..23;
pub(super) const RANGE: f32 = STEP * STEPS.end as f32;

#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    /// 0 is the player.
    pub id: u32,
    pub at: Vec2,
    pub heading: Vec2,
    /// Half its width and length.
    pub half: Vec2,
    pub speed: f32,
    /// If it stands, it will soon go on, so nobody drives round it.
    pub is_patient: bool,
    /// It will take its turn at a junction as soon as that comes.
    pub is_ready: bool,
    /// The player and the racers, who wait for no turn at a junction.
    pub has_priority: bool,
    pub claim: Option<Claim>,
}

fn heading_of(rotation: Quat) -> Vec2 {
    (rotation * Vec3::Z).xz().normalize_or(Vec2::Y)
}

/// In the order of their ids. A trailer is seen as a vehicle of its own.
pub(super) fn survey<'a>(
    vehicles: impl Iterator<Item = (&'a Truck, &'a Pose, Option<&'a Motorist>)>,
) -> Vec<Sighting> {
    let mut all = Vec::new();
    for (truck, pose, motorist) in vehicles {
        let seen = Sighting {
            id: motorist.map_or(0, |motorist| motorist.id),
            at: pose.position.xz(),
            heading: heading_of(pose.rotation),
            half: truck.kind.size.xz() / 2.0,
            speed: truck.speed,
            is_patient: motorist.is_some_and(Motorist::is_patient),
            is_ready: motorist.is_some_and(Motorist::is_ready),
            has_priority: motorist.is_none_or(|motorist| motorist.temper.is_bold),
            claim: motorist.and_then(|motorist| motorist.mind.claim),
        };
        all.push(seen);
        if let Some(((at, rotation), kind)) = truck.trailer_pose().zip(truck.kind.trailer.as_ref())
        {
            let (heading, half) = (heading_of(rotation), kind.size.xz() / 2.0);
            all.push(Sighting { at: at.xz(), heading, half, ..seen });
        }
    }
    all.sort_by_key(|seen| seen.id);
    all
}

impl Sighting {
    /// How far it reaches from its middle, across and along a direction.
    fn reach(&self, way: Vec2) -> Vec2 {
        let (along, across) = (self.heading.dot(way).abs(), self.heading.perp_dot(way).abs());
        self.half * along + self.half.yx() * across
    }

    /// Or backing, which it does not do for long.
    pub fn is_standing(&self) -> bool {
        self.speed < 0.5
    }

    /// The metres between the two, or a little less from corner to corner.
    pub fn room_to(&self, other: &Self) -> f32 {
        let seen_from = |one: &Self, other: &Self| {
            let offset = other.at - one.at;
            let apart = Vec2::new(one.heading.perp_dot(offset), one.heading.dot(offset)).abs();
            (apart - one.half - other.reach(one.heading)).max_element()
        };
        seen_from(self, other).max(seen_from(other, self))
    }

    /// The curvature that leads it to a line of a course, and the angle at which it sees that.
    pub fn pursue(&self, course: &Course, along: f32, lane: f32) -> (f32, f32) {
        let look = 3.0 + 0.5 * self.half.y + 0.45 * self.speed.abs();
        let toward = course.beside(along + look, lane) - self.at;
        let angle = self.heading.angle_to(toward.normalize_or(Vec2::Y));
        (2.0 * angle.clamp(-1.5, 1.5).sin() / toward.length().clamp(1.0, look + 2.0), angle)
    }

    /// Whether a vehicle that was set down there would be on it, or could not help hitting it.
    pub fn crowds(&self, at: Vec2, heading: Vec2, half: Vec2, speed: f32) -> bool {
        let (offset, room) = (self.at - at, self.reach(heading) + half);
        let ahead = offset.dot(heading);
        let closing = (speed - self.speed * self.heading.dot(heading)) * ahead.signum();
        heading.perp_dot(offset).abs() < room.x + 0.5
            && ahead.abs() < room.y + 2.0 + 2.0 * closing.max(0.0)
    }
}

/// Another vehicle, in metres along the driver's course and to the right of its centre line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Obstacle {
    /// From the driver's front bumper to it, and from it to the rear bumper. Both are negative
    /// when it is alongside.
    pub ahead: f32,
    pub behind: f32,
    pub left: f32,
    pub right: f32,
    /// Negative when it comes the other way.
    pub speed: f32,
    pub is_facing: bool,
    /// It points the same way.
    pub is_alike: bool,
    pub id: u32,
    pub is_patient: bool,
    pub is_standing: bool,
}

impl Obstacle {
    /// It waits, or creeps on, just ahead of a driver who is this far to the right.
    pub fn leads_queue(&self, right: f32) -> bool {
        self.is_alike
            && self.is_patient
            && self.speed < 3.0
            && (0.0..12.0).contains(&self.ahead)
            && self.covers(right.min(super::LANE) - 0.5, right.max(super::LANE) + 0.5)
    }

    pub fn covers(&self, left: f32, right: f32) -> bool {
        self.left < right && self.right > left
    }
}

pub(super) fn obstacles(motorist: &Motorist, own: &Sighting, all: &[Sighting]) -> Vec<Obstacle> {
    let is_near = |other: &&Sighting| other.id != own.id && other.at.distance(own.at) < RANGE;
    let mut line = Vec::new();
    let project = |other: &Sighting| {
        if line.is_empty() {
            // Along its own lane, so that the two sides of a U-turn are told apart.
            line.extend(STEPS.map(|step| {
                let metres = STEP * f32::from(step);
                let (centre, way) = motorist.course.at(motorist.course.along + metres);
                (metres, centre + way.perp() * super::LANE, way)
            }));
        }
        let distance = |at: Vec2| at.distance_squared(other.at);
        let &(metres, at, way) =
            line.iter().min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))?;
        let (offset, reach) = (other.at - at, other.reach(way));
        let (along, right) = (metres + offset.dot(way), super::LANE + way.perp_dot(offset));
        // One that crosses ahead is also where it will be in a second.
        let across = way.perp_dot(other.heading);
        let is_crossing = across.abs() > 0.6 && along > own.half.y + reach.y;
        let drift = if is_crossing { across * other.speed } else { 0.0 };
        Some(Obstacle {
            ahead: along - reach.y - own.half.y,
            behind: -along - reach.y - own.half.y,
            left: right - reach.x + drift.min(0.0),
            right: right + reach.x + drift.max(0.0),
            speed: other.speed * other.heading.dot(way),
            id: other.id,
            is_alike: other.heading.dot(way) > 0.7,
            is_facing: other.heading.dot(way) < -0.5,
            is_patient: other.is_patient,
            is_standing: other.is_standing(),
        })
    };
    all.iter().filter(is_near).filter_map(project).collect()
}
