//! Where on the road to drive, and how fast the vehicles ahead allow.

use bevy::prelude::*;

use super::{
    LANE, Motorist,
    sight::{Obstacle, Sighting},
};

/// Kept free on each side.
const ELBOW: f32 = 0.35;
/// Kept to a standing vehicle, so that there is room to steer round it.
pub(super) const STANDING_GAP: f32 = 5.0;
/// From the centre line to a parked truck, which leaves the lane free.
pub(in super::super) const VERGE: f32 = 5.5;
/// It squeezes past at this, which is too slow for a touch to do harm.
const NUDGING_SPEED: f32 = 1.1;
const LONGEST_PASS_SECONDS: f32 = 14.0;
/// A pass ends this many metres before a junction or a queue.
const QUEUE_ROOM: f32 = 60.0;

/// The road as one driver finds it.
pub(super) struct Scene<'a> {
    pub motorist: &'a Motorist,
    pub own: &'a Sighting,
    pub all: &'a [Sighting],
    pub obstacles: Vec<Obstacle>,
    pub half_width: f32,
    /// The speed that it would drive at alone.
    pub free_speed: f32,
    pub braking: f32,
}

impl Scene<'_> {
    /// In metres to the right of the centre line.
    pub fn choose_lane(&self) -> f32 {
        let (home, lane) = (self.motorist.home_lane(), self.motorist.mind.lane);
        let kerb = self.half_width - self.own.half.x + 0.4;
        let wanted = match self.hindrance(home) {
            None => home,
            Some(_) if self.motorist.mind.is_giving_way && self.motorist.right > 0.0 => home,
            Some(other) if other.speed < -1.5 => kerb,
            Some(other) if other.speed > 1.5 && self.may_pass(other) => -LANE,
            Some(other) if other.speed > 1.5 => home,
            Some(other) if other.is_patient && other.is_alike => home,
            Some(other) if other.is_patient && !other.is_facing && !self.motorist.is_hurried() => {
                home
            }
            Some(other) => self.way_round(other, kerb).unwrap_or(home),
        };
        [wanted, lane]
            .into_iter()
            .find(|&lane| self.may_move_to(lane))
            .unwrap_or(self.motorist.right)
    }

    /// The speed that those ahead allow, and whether only backing away would get it round one.
    pub fn follow(&self, lane: f32) -> (f32, bool) {
        let (way, own) = (self.motorist.course.at(self.motorist.course.along).1, self.own);
        let nose = self.motorist.right + way.perp_dot(own.heading) * own.half.y;
        let (mut allowed, mut is_boxed_in) = (f32::MAX, false);
        for other in self.obstacles.iter().filter(|other| other.ahead > -1.5) {
            let turned = ((other.ahead - 1.5) / (2.0 + own.speed.abs())).clamp(0.0, 1.0);
            let covers = |at: f32| other.covers(at - own.half.x - 0.1, at + own.half.x + 0.1);
            if !covers(lane) && !covers(nose.lerp(lane, turned)) {
                continue;
            }
            let gap = if covers(lane) { STANDING_GAP } else { 0.6 };
            // One that comes the other way needs its share of the road to stop in.
            let share = if other.speed < -1.5 { 0.45 } else { 1.0 };
            let speed = other.speed.max(0.0);
            let room = share * other.ahead - gap - 0.45 * speed;
            let limit = (speed * speed + 2.0 * self.braking * room).max(0.0).sqrt();
            if !covers(lane) && self.motorist.is_desperate() && other.speed.abs() < 0.5 {
                allowed = allowed.min(limit.max(NUDGING_SPEED));
                continue;
            }
            allowed = allowed.min(limit.min(speed + 1.2 * room).max(0.0));
            // Of two that block each other, the same one always backs away.
            let must_yield =
                self.motorist.is_hurried() && covers(lane) && !other.is_alike && other.id < own.id;
            is_boxed_in |= other.speed.abs() < 0.5
                && (other.ahead < STANDING_GAP + 1.5 && must_yield
                    || other.ahead < STANDING_GAP - 1.0 && (!covers(lane) || !other.is_patient));
        }
        (allowed, is_boxed_in)
    }

    /// Of two who come to a junction abreast, the one behind drops back.
    pub fn merging_speed(&self) -> f32 {
        let is_abreast = |other: &&Obstacle| {
            self.motorist.mind.claim.is_some()
                && other.is_alike
                && !other.is_standing
                && other.covers(-LANE, LANE)
                && (other.behind..2.0).contains(&other.ahead)
        };
        let speeds = self.obstacles.iter().filter(is_abreast).map(|other| other.speed - 4.0);
        speeds.fold(f32::MAX, f32::min).max(0.0)
    }

    pub fn has_room_behind(&self) -> bool {
        let own = self.own;
        let backed = Sighting { at: own.at - 1.5 * own.heading, ..*own };
        let is_hit = |other: &Sighting| backed.room_to(other) < 0.2f32.min(own.room_to(other));
        !self.all.iter().any(|other| other.id != own.id && is_hit(other))
    }

    /// The oncoming lane stays empty for long enough to get round something.
    pub fn may_cross(&self) -> bool {
        self.motorist.right < 0.0 || self.is_clear_for(5.0, self.own.speed.max(5.0))
    }

    fn in_lane(&self, lane: f32) -> impl Iterator<Item = &Obstacle> {
        let reach = self.own.half.x + ELBOW;
        self.obstacles.iter().filter(move |other| other.covers(lane - reach, lane + reach))
    }

    /// The nearest vehicle that it would soon have to slow for in a lane, or is still passing.
    fn hindrance(&self, lane: f32) -> Option<&Obstacle> {
        self.hindrance_within(lane, 14.0)
    }

    /// `margin` is how far it looks when at rest.
    fn hindrance_within(&self, lane: f32, margin: f32) -> Option<&Obstacle> {
        let speed = self.own.speed.max(0.0);
        let stop = self.motorist.metres_to_stop().map_or(f32::MAX, |metres| metres + 3.0);
        let is_away = (lane - self.motorist.right).abs() > self.own.half.x;
        let hinders = |other: &&Obstacle| {
            let closing = (speed - other.speed).max(0.0);
            other.behind < if is_away { 3.0 } else { -1.0 }
                && other.ahead < stop.min(margin + speed + closing * closing / (2.0 * self.braking))
        };
        self.in_lane(lane).filter(hinders).min_by(|a, b| a.ahead.total_cmp(&b.ahead))
    }

    /// Nobody is alongside on the way there, or about to be.
    pub fn may_move_to(&self, lane: f32) -> bool {
        let (from, half) = (self.motorist.right, self.own.half.x);
        !self.obstacles.iter().any(|other| {
            other.covers(from.min(lane) - half, from.max(lane) + half)
                && !other.covers(from - half, from + half)
                && other.ahead < 0.0
                && other.behind < 1.0 + 2.0 * (other.speed - self.own.speed).max(0.0)
        })
    }

    fn may_pass(&self, other: &Obstacle) -> bool {
        let (motorist, gain) = (self.motorist, self.free_speed - other.speed);
        let is_out = motorist.right < 0.0;
        let picking_up = (self.free_speed - self.own.speed).max(0.0) / 4.0;
        let seconds = (4.0 - other.behind) / gain.max(0.1) + picking_up;
        let daring = if motorist.temper.is_bold || is_out { 0.75 } else { 1.2 };
        let to_join = motorist.course.next_join().map(|join| join.edge() - motorist.course.along);
        let metres = daring * seconds * self.free_speed;
        // Only a racer jumps a queue. Another would be left standing in the oncoming lane.
        let has_room = if motorist.temper.is_bold {
            is_out || to_join.is_none_or(|to_join| to_join > metres)
        } else {
            is_out && other.ahead < 0.0
                || to_join.is_none_or(|to_join| to_join > metres + QUEUE_ROOM)
                    && !self.has_queue_within(metres + QUEUE_ROOM)
        };
        has_room
            && daring * seconds < LONGEST_PASS_SECONDS
            && self.hindrance(-LANE).is_none()
            && self.is_clear_for(daring * seconds, self.free_speed)
    }

    fn has_queue_within(&self, metres: f32) -> bool {
        self.all.iter().any(|other| {
            let offset = other.at - self.own.at;
            other.is_patient
                && other.speed < 3.0
                && other.heading.dot(self.own.heading) > 0.5
                && offset.dot(self.own.heading) > 0.5 * offset.length()
                && offset.length() < metres
        })
    }

    /// Nothing that comes the other way would be met in this time.
    fn is_clear_for(&self, seconds: f32, speed: f32) -> bool {
        !self.all.iter().any(|other| {
            let offset = other.at - self.own.at;
            other.speed > 1.5
                && offset.dot(self.own.heading) > 0.5 * offset.length()
                && offset.dot(other.heading) < -0.5 * offset.length()
                && offset.length() < 20.0 + seconds * (speed + other.speed)
        })
    }

    /// The nearest free line past a standing vehicle. Two that face each other both try the right.
    fn way_round(&self, other: &Obstacle, kerb: f32) -> Option<f32> {
        let motorist = self.motorist;
        let is_paved_wide = motorist.course.next_join().is_some_and(|join| {
            join.edge() - motorist.course.along < other.ahead + self.own.half.y
        });
        let reach =
            kerb + if is_paved_wide { 5.0 } else { 3.0 * f32::from(motorist.is_desperate()) };
        let may_cross = self.may_cross();
        let cost = |lane: f32| {
            (lane - motorist.mind.lane).abs() + 0.5 * (lane - LANE).abs()
                - lane * f32::from(other.is_facing)
        };
        let margin = other.ahead.max(0.0) + if motorist.is_hurried() { 3.0 } else { 8.0 };
        let with_berth = |berth: f32| {
            let clearance = self.own.half.x + berth;
            (self.obstacles.iter())
                .flat_map(|other| [other.left - clearance, other.right + clearance])
                .filter(|&lane| lane.abs() <= reach && (may_cross || lane > self.own.half.x))
                .filter(|&lane| self.hindrance_within(lane, margin).is_none())
                .min_by(|&a, &b| cost(a).total_cmp(&cost(b)))
        };
        // In a turn it swings wide of its line, so it takes more room where there is any.
        is_paved_wide.then(|| with_berth(2.0)).flatten().or_else(|| with_berth(0.8))
    }
}
