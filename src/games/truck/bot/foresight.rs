//! Chooses a line and a speed by imagining the next seconds of each.

use bevy::prelude::*;

use super::way::{Obstacle, STEP, Way};
use crate::games::truck::sim::Truck;

const BEAT: f32 = 0.3;
const BEATS: usize = 44;
/// How long a truck might stay out of its lane.
const SPELLS: [f32; 8] = [0.9, 1.8, 3.0, 4.5, 6.0, 8.0, 10.5, 14.0];
/// Metres to spare at the side.
const BERTH: f32 = 0.45;
const CREEP: f32 = 2.5;
/// In metres a second.
const QUICKEST_SWERVE: f32 = 6.5;

/// Metres to the right of the centre line, and metres a second.
#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub line: f32,
    pub speed: f32,
}

pub struct Scene<'a> {
    pub truck: &'a Truck,
    pub way: &'a Way,
    /// The truck's place on the way.
    pub at: Vec2,
    pub speeds: Vec<f32>,
    pub obstacles: Vec<Obstacle>,
    /// The deceleration that the driver counts on.
    pub braking: f32,
}

/// Keeps to `line` for `spell` seconds and then goes home, with the brake down for the first `pause`.
#[derive(Clone, Copy)]
struct Move {
    line: f32,
    spell: f32,
    pause: f32,
}

struct Future {
    plan: Plan,
    /// In metres gained.
    worth: f32,
    is_crash: bool,
    /// The speed of whatever holds it up soon.
    held_to: Option<f32>,
}

impl Obstacle {
    /// One that only drifts will straighten, and one that crosses will cross.
    fn after(&self, seconds: f32) -> Vec2 {
        let is_crossing = self.velocity.y.abs() > 0.5 * self.velocity.x.abs();
        let sideways = seconds.min(if is_crossing { 4.0 } else { 0.6 });
        self.at + self.velocity * Vec2::new(seconds, sideways)
    }
}

impl Scene<'_> {
    /// It passes only what is slower than `passes_below`.
    pub fn choose(&self, last: Plan, passes_below: f32) -> Plan {
        let home = self.way.home;
        let staying = self.imagine(Move { line: home, spell: 0.0, pause: 0.0 });
        let is_out = (last.line - home).abs() > 2.0;
        let would_pass = staying.held_to.is_some_and(|speed| is_out || speed < passes_below)
            || (is_out && staying.is_crash);
        if !would_pass && !staying.is_crash {
            return staying.plan;
        }
        let verge = self.way.half_width + 0.5 - self.truck.kind.size.x / 2.0;
        let other_lane = -self.way.half_width / 2.0;
        let mut moves = Vec::new();
        for pause in [1.2, 4.0] {
            moves.extend([0.0, 1.5].map(|spell| Move { line: last.line, spell, pause }));
            moves.push(Move { line: verge, spell: 4.0, pause });
        }
        for line in [verge, 0.0, -verge] {
            moves.extend([2.0, 5.0].map(|spell| Move { line, spell, pause: 0.0 }));
        }
        if would_pass {
            moves.extend(SPELLS.map(|spell| Move { line: other_lane, spell, pause: 0.0 }));
        }
        let merit = |future: &Future| {
            let is_lane = [home, other_lane].contains(&future.plan.line);
            future.worth - if is_lane { 0.0 } else { 25.0 }
                + if future.plan.line == last.line { 3.0 } else { 0.0 }
        };
        let futures = moves.into_iter().map(|choice| self.imagine(choice)).chain([staying]);
        futures.max_by(|a, b| merit(a).total_cmp(&merit(b))).map_or(last, |future| future.plan)
    }

    fn imagine(&self, choice: Move) -> Future {
        let (kind, home) = (&self.truck.kind, self.way.home);
        let half = Vec2::new(kind.length(), kind.size.x) / 2.0 + Vec2::new(0.5, BERTH);
        let start = self.at + Vec2::X * (kind.nose() - kind.tail()) / 2.0;
        let (mut at, mut speed) = (start, self.truck.speed.max(0.0));
        // How far across it would be after the quickest change of lane, which must be safe too.
        let mut quickest = start.y;
        let mut future = Future { plan: default(), worth: 0.0, is_crash: false, held_to: None };
        for beat in 0..BEATS {
            let seconds = beat as f32 * BEAT;
            let line = if seconds < choice.spell { choice.line } else { home };
            let point = ((at.x - start.x + self.at.x) / STEP + 0.5) as usize;
            let free = self.speeds[point.min(self.speeds.len() - 1)];
            let mut wanted = if seconds < choice.pause { 0.0 } else { free };
            for other in &self.obstacles {
                let (there, reach) = (other.after(seconds), half + other.half);
                let (gap, pace) = (there.x - at.x - reach.x, other.velocity.x.max(0.0));
                if there.x > at.x && (there.y - at.y).abs() < reach.y && other.velocity.x > -3.0 {
                    // It stops far enough back to pull out, and may then creep round.
                    let room = gap - (1.5 + 0.3 * speed).max(8.0 - 2.0 * pace);
                    let safe = (pace * pace + 2.0 * self.braking * room).max(0.0).sqrt();
                    let is_rounding = (there.y - line).abs() > reach.y && gap > 0.3;
                    wanted = wanted.min(if is_rounding { safe.max(CREEP) } else { safe });
                    if safe < free && seconds < 3.0 {
                        future.held_to.get_or_insert(pace);
                    }
                }
            }
            if beat == 0 {
                future.plan = Plan { line, speed: wanted };
            }
            let before = at;
            let (gain, loss) = (self.truck.acceleration(speed), self.truck.braking());
            speed += (wanted - speed).clamp(-loss * BEAT, gain * BEAT);
            let swerve = (0.4 * speed).min(if beat == 0 { 1.2 } else { 3.0 }) * BEAT;
            at += Vec2::new(speed * BEAT, (line - at.y).clamp(-swerve, swerve));
            let dart = (0.4 * speed).min(QUICKEST_SWERVE) * BEAT;
            quickest += (line - quickest).clamp(-dart, dart);
            future.worth += speed * BEAT - if line == home { 0.0 } else { 0.4 * BEAT };
            let hits = |other: &&Obstacle| {
                let reach = half + other.half - Vec2::Y * 0.15;
                let (from, to) = (other.after(seconds) - before, other.after(seconds + BEAT) - at);
                // What comes from behind has brakes of its own.
                let is_following = other.at.x < start.x - reach.x
                    && (seconds > 2.0 || (other.at.y - start.y).abs() < reach.y);
                let length = reach.x - 0.5 * other.velocity.x.min(0.0);
                let is_level = to.x.abs() < length || from.x * to.x < 0.0;
                let is_closing = to.x.abs() < from.x.abs() || to.y.abs() < from.y.abs() - 0.05;
                // A truck is slow to come back from a line that it has made for.
                let meets = other.velocity.x < -3.0
                    && choice.line != home
                    && seconds < choice.spell + 0.7
                    && (to.y + at.y - choice.line).abs() < reach.y;
                let cuts_in = other.velocity.x > -3.0
                    && from.y.abs() > reach.y
                    && (to.y + at.y - quickest).abs() < reach.y;
                !is_following
                    && is_level
                    && (meets || cuts_in || to.y.abs() < reach.y)
                    && (is_closing || cuts_in || from.x * to.x < 0.0)
            };
            if let Some(other) = self.obstacles.iter().find(hits) {
                let force = (speed - other.velocity.x).abs() + speed;
                future.worth -= (300.0 + 40.0 * force) / (1.0 + seconds);
                future.is_crash = true;
                break;
            }
        }
        future
    }
}
