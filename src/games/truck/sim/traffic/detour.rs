//! Getting round standing vehicles where the course turns too tightly to measure them along it:
//! the driver imagines itself steering for each line, and takes the nearest that touches nothing.

use bevy::prelude::*;

use super::{
    Motorist,
    passing::{STANDING_GAP, Scene},
    sight::Sighting,
};

/// It looks into a junction from this many metres before its edge.
const LOOKING_IN: f32 = 100.0;
/// It leaves its lane this many metres before what stands there, at no more than this speed.
const PULLING_OUT: f32 = 22.0;
const ROUNDING_SPEED: f32 = 7.0;
/// Less room than the first is a touch, and it goes out of its way for up to the second.
const BERTH: (f32, f32) = (0.3, 1.0);
/// The lines that it tries lie a metre apart, up to this far to each side of its lane.
const WIDEST: i8 = 9;

pub(super) struct Detour {
    pub lane: f32,
    pub speed: f32,
    pub is_boxed_in: bool,
}

/// What would come of steering for one line.
struct Trial<'a> {
    lane: f32,
    /// How far it would get, and whom it would touch there.
    metres: f32,
    touches: Option<&'a Sighting>,
    least_room: f32,
    metres_off_road: f32,
}

impl Motorist {
    /// Whether it has to pick its way among those who stand, rather than keep to a line past them.
    pub(super) fn picks_its_way(&self, all: &[Sighting]) -> bool {
        let is_at_junction = self.course.next_join().is_some_and(|join| {
            let to_edge = join.edge() - self.course.along;
            let is_in = |other: &Sighting| other.is_standing() && join.holds(other.at);
            to_edge < 10.0 || to_edge < LOOKING_IN && all.iter().any(is_in)
        });
        let is_parking = self.metres_to_stop().is_some_and(|metres| metres < LOOKING_IN);
        !is_parking && (is_at_junction || self.is_desperate())
    }
}

impl Scene<'_> {
    /// What becomes of the `wanted` line among those who stand.
    pub fn detour(&self, wanted: f32, standing: &[Sighting], turning_radius: f32) -> Detour {
        let (motorist, own, home) = (self.motorist, self.own, self.motorist.home_lane());
        let imagine = |lane: f32, metres: f32| self.imagine(lane, metres, standing, turning_radius);
        let sight = PULLING_OUT + own.speed.powi(2) / (2.0 * self.braking);
        let straight_on = (!standing.is_empty()).then(|| imagine(wanted, sight));
        let Some(Trial { touches: Some(other), metres, .. }) = straight_on else {
            return Detour { lane: wanted, speed: f32::MAX, is_boxed_in: false };
        };
        let stop = super::stopping_speed(metres - STANDING_GAP, self.braking);
        // Each has to agree that it is the one behind, or two abreast could wait for each other.
        let is_behind = (other.at - own.at).dot(own.heading + other.heading) > 0.0;
        let is_queueing = other.is_patient && other.heading.dot(own.heading) > 0.3 && is_behind;
        let is_held = motorist.mind.is_giving_way && motorist.right > 0.0 && is_behind;
        if is_queueing || is_held || metres > PULLING_OUT {
            return Detour { lane: wanted, speed: stop, is_boxed_in: false };
        }
        let is_inside = motorist.course.next_join().is_some_and(|join| join.holds(other.at));
        let may_cross = is_inside || self.may_cross();
        let trials: Vec<Trial> = (-WIDEST..=WIDEST)
            .map(|step| home + f32::from(step))
            .filter(|&lane| (may_cross || lane > own.half.x) && self.may_move_to(lane))
            .map(|lane| imagine(lane, metres + 2.0 * own.half.y + 6.0))
            .collect();
        // Two that face each other both try the right.
        let cost = |trial: &Trial| {
            (trial.lane - home - 0.5).abs()
                + 0.7 * (trial.lane - motorist.mind.lane).abs()
                + 8.0 * (BERTH.1 - trial.least_room)
                + 0.7 * trial.metres_off_road
        };
        let free = trials.iter().filter(|trial| trial.touches.is_none());
        match free.min_by(|a, b| cost(a).total_cmp(&cost(b))) {
            Some(best) => {
                let speed = ROUNDING_SPEED * best.least_room.max(0.4);
                Detour { lane: best.lane, speed: speed.max(stop), is_boxed_in: false }
            }
            // Backing away turns it toward the line on which it would get furthest.
            None => {
                let furthest = trials.iter().max_by(|a, b| a.metres.total_cmp(&b.metres));
                let lane = furthest.map_or(home, |trial| trial.lane);
                Detour { lane, speed: stop, is_boxed_in: stop < 1.0 }
            }
        }
    }

    fn imagine<'a>(
        &self,
        lane: f32,
        metres: f32,
        standing: &'a [Sighting],
        turning_radius: f32,
    ) -> Trial<'a> {
        let (course, mut own) = (&self.motorist.course, *self.own);
        own.speed = own.speed.clamp(3.0, ROUNDING_SPEED);
        let (mut along, to_rear_axle) = (course.along, 0.55 * own.half.y);
        let mut trial =
            Trial { lane, metres: 0.0, touches: None, least_room: BERTH.1, metres_off_road: 0.0 };
        while trial.metres < metres {
            let (before, most) = (own, 1.0 / turning_radius);
            let turn = own.pursue(course, along, lane).0.clamp(-most, most);
            own.heading = Vec2::from_angle(turn).rotate(own.heading);
            own.at += own.heading.midpoint(before.heading)
                + (own.heading - before.heading) * to_rear_axle;
            let (centre, way) = course.at(along);
            along += (own.at - centre).dot(way).clamp(-3.0, 3.0);
            let is_paved = way.perp_dot(own.at - centre).abs() < self.half_width
                || course.next_join().is_some_and(|join| join.holds(own.at));
            trial.metres_off_road += f32::from(!is_paved);
            for other in standing {
                // It may always draw away from one that it is already too near.
                let room = own.room_to(other);
                if room < trial.least_room && room < before.room_to(other) - 0.01 {
                    trial.least_room = room;
                    if room < BERTH.0 {
                        return Trial { touches: Some(other), ..trial };
                    }
                }
            }
            trial.metres += 1.0;
        }
        trial
    }
}
