//! The automatic gearbox. It is there for the ear: the engine's pull does not depend on it.

use bevy::prelude::*;

use super::Truck;
use crate::base::clock::TICK_SECONDS;

/// The share of a gear's speed by which the vehicle must slow before it changes back down.
const HYSTERESIS: f32 = 0.88;

impl Truck {
    pub(super) fn change_gear(&mut self) {
        let gears = self.kind.gears;
        // The speed at the red line. The top gear never quite reaches it.
        let reach = |ratio: u32| 1.1 * self.kind.top_speed * ratio as f32 / gears as f32;
        let speed = self.speed.abs();
        if self.speed > reach(self.ratio) && self.ratio < gears {
            self.ratio += 1;
        } else if self.ratio > 1 && self.speed < HYSTERESIS * reach(self.ratio - 1) {
            self.ratio -= 1;
        }
        let foot = reach(self.ratio - 1) * HYSTERESIS;
        let in_gear = ((speed - foot) / (reach(self.ratio) - foot)).clamp(0.0, 1.0);
        let floor = 0.4 * (1.0 - (self.ratio as f32).recip());
        let wanted = match () {
            () if !self.is_running() => 0.0,
            () if self.handbrake && speed < 1.0 => 0.8 * self.controls.throttle,
            () => floor + (0.88 - floor) * in_gear + 0.12 * self.controls.throttle,
        };
        self.revs.smooth_nudge(&wanted, 14.0, TICK_SECONDS);
    }
}
