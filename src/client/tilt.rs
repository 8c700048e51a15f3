//! How far the device is tilted, for steering. Its sensor is on only while a game is steered by it.

use std::time::Duration;

use bevy::prelude::*;

use super::{Phase, lifecycle::Presence};
use crate::platform::{self, GravitySensor};

/// In degrees: a hand is never quite level, and a screen turned far is hard to read.
const DEAD_ZONE: f32 = 2.0;
const FULL_LOCK: f32 = 25.0;
/// How often Android is asked how the display is turned.
const ROTATION_INTERVAL: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tilt>().add_systems(Update, sense.after(Phase::Control));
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
    let share = f32::inverse_lerp(DEAD_ZONE, FULL_LOCK, degrees.abs()).clamp(0.0, 1.0);
    // Gentle near the middle, for small corrections.
    (share * (0.5 + 0.5 * share)).copysign(degrees)
}

/// What listens to the device while tilt is in use.
struct Senses {
    gravity: GravitySensor,
    rotation: Timer,
    is_settled: bool,
}

fn sense(
    mut tilt: ResMut<Tilt>,
    (presence, time): (Res<Presence>, Res<Time<Real>>),
    mut senses: Local<Option<Senses>>,
) {
    if !std::mem::take(&mut tilt.is_wanted) || presence.is_away() {
        *senses = None;
    } else if let Some(senses) = senses.as_mut() {
        let is_due = senses.rotation.tick(time.delta()).just_finished();
        // Android answers late, with the last rotation that it knew, so at first every frame asks.
        if platform::IS_PHONE && (is_due || !senses.is_settled) {
            tilt.quarter_turns = platform::quarter_turns();
        }
        senses.is_settled |= is_due;
        tilt.up = senses.gravity.reading().map(Vec3::from).or(tilt.up);
    } else {
        let rotation = Timer::new(ROTATION_INTERVAL, TimerMode::Repeating);
        *senses = GravitySensor::start().ok().map(|gravity| Senses {
            gravity,
            rotation,
            is_settled: false,
        });
    }
}
