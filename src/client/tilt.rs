//! How far the device is tilted, for steering. Its sensor is on only while a game is steered by it.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use super::{Phase, lifecycle::Presence};
use crate::platform::{self, GravitySensor};

/// In degrees: a hand is never quite level, and a screen turned far is hard to read.
const DEAD_ZONE: f32 = 2.0;
const FULL_LOCK: f32 = 25.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tilt>().add_systems(Update, sense.after(Phase::Control));
    if platform::IS_PHONE {
        let poll = |mut tilt: ResMut<Tilt>| tilt.quarter_turns = platform::quarter_turns();
        app.add_systems(First, poll.run_if(on_real_timer(Duration::from_millis(500))));
    }
}

#[derive(Resource, Default)]
pub struct Tilt {
    /// The way up in the device's own axes; `None` until a sensor has told it.
    up: Option<Vec3>,
    quarter_turns: u8,
    is_wanted: bool,
}

impl Tilt {
    /// From -1, full left, to 1. The sensor stays on for as long as this is asked in every frame.
    pub fn steer(&mut self) -> f32 {
        self.is_wanted = true;
        self.up.map_or(0.0, |up| steering(up, self.quarter_turns))
    }

    pub fn has_sensor(&self) -> bool {
        self.up.is_some()
    }

    /// As a phone would that is held upright in landscape, and turned clockwise.
    pub(super) fn pretend(&mut self, degrees: f32) {
        self.up = Some(Vec2::from_angle(degrees.to_radians()).extend(0.0));
        self.quarter_turns = 1;
    }
}

/// Steers toward the edge of the screen that is lower, however far back the device leans.
/// `quarter_turns` is how far the device is turned anticlockwise from its natural way up.
pub fn steering(up: Vec3, quarter_turns: u8) -> f32 {
    let right = [Vec3::X, Vec3::NEG_Y, Vec3::NEG_X, Vec3::Y][usize::from(quarter_turns % 4)];
    let degrees = (-up.normalize_or_zero().dot(right)).clamp(-1.0, 1.0).asin().to_degrees();
    let share = ((degrees.abs() - DEAD_ZONE) / (FULL_LOCK - DEAD_ZONE)).clamp(0.0, 1.0);
    // Gentle near the middle, for small corrections.
    (share * (0.5 + 0.5 * share)).copysign(degrees)
}

fn sense(
    mut tilt: ResMut<Tilt>,
    presence: Res<Presence>,
    mut sensor: Local<Option<GravitySensor>>,
) {
    if !std::mem::take(&mut tilt.is_wanted) || presence.is_away() {
        *sensor = None;
    } else if let Some(sensor) = sensor.as_ref() {
        tilt.up = sensor.reading().map(Vec3::from).or(tilt.up);
    } else {
        *sensor = GravitySensor::start().ok();
    }
}
