//! A flight by jet pack: straight up, across, and down. It is rehearsed with the same hands that fly it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{effort, moves::Moves};
use crate::{
    base::clock::{TICK_SECONDS, TICKS_PER_SECOND},
    games::duel::sim::{Command, Delivery, Jet, RADIUS, Scene, Side, TAKE_OFF_SPEED},
};

/// The heights, above the higher of its two ends, at which it tries to cross.
const CLEARANCES: [f32; 3] = [1.3, 3.5, 6.0];
/// It comes down once it is this near the column of its goal, and no faster than this.
const OVERHEAD: f32 = 0.3;
const SINK_SPEED: f32 = 7.0;
/// The seconds of its sideways speed that it drifts on after letting go.
const DRIFT: f32 = 0.19;
/// The share of the fuel that it plans to use.
const THRIFT: f32 = 0.85;
const LONGEST: u32 = 8 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Hop {
    to: Vec2,
    /// The height at which it crosses.
    cruise: f32,
}

impl Hop {
    pub fn find(scene: &Scene, to: Vec2, steps: &mut u32) -> Option<Self> {
        let top = to.y.max(scene.active().position.y);
        let mut hops = CLEARANCES.into_iter().map(|clearance| Self { to, cruise: top + clearance });
        hops.find(|hop| hop.succeeds(scene, steps))
    }

    /// This tick's commands; `None` once it has landed.
    pub fn steer(&self, scene: &Scene, ticks: u32) -> Option<Vec<Command>> {
        let me = scene.active();
        let (side, thrust) = self.controls(me.position, me.velocity);
        let thrust = thrust && scene.game.jet.is_some() && ticks < LONGEST;
        (me.is_airborne() || ticks <= 1).then(|| vec![Command::Walk(side), Command::Thrust(thrust)])
    }

    fn controls(&self, at: Vec2, velocity: Vec2) -> (Option<Side>, bool) {
        let ahead = self.to.x - at.x;
        let is_high = at.y > self.cruise - 0.7;
        let side =
            (is_high && ahead.abs() > DRIFT * velocity.x.abs() + 0.1).then(|| Side::of(ahead));
        let thrust = match ahead.abs() < OVERHEAD {
            true => velocity.y < -SINK_SPEED,
            false => at.y + 0.15 * velocity.y < self.cruise,
        };
        (side, thrust)
    }

    fn succeeds(&self, scene: &Scene, steps: &mut u32) -> bool {
        let pack = scene.content.weapon("jetpack").map(|weapon| &weapon.delivery);
        let Some(&Delivery::Jetpack { fuel_ticks, .. }) = pack else { return false };
        let (mut at, mut velocity) = (scene.active().position, Vec2::Y * TAKE_OFF_SPEED);
        let (mut fuel, moves) = (THRIFT * fuel_ticks as f32, Moves::new(scene));
        for _ in 0..LONGEST {
            *steps += effort::CLEARANCE;
            let (side, thrust) = self.controls(at, velocity);
            fuel -= f32::from(thrust);
            velocity = Jet::pushed(scene.content, velocity, side, thrust);
            velocity.y -= scene.content.tuning.gravity * TICK_SECONDS;
            let from = at;
            at += velocity * TICK_SECONDS;
            if fuel < 0.0 || !moves.is_safe_from(from, at) {
                return false;
            }
            if !scene.ground.mask().is_clear(at, 0.95 * RADIUS) {
                return at.distance(self.to) < OVERHEAD;
            }
        }
        false
    }
}
