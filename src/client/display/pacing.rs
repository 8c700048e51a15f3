//! The frame cap, the measured frame rate, and a smaller 3D picture when frames run late.

use std::time::Duration;

use bevy::{
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};

use super::{Loading, Stopwatch};
use crate::{
    base::{clock::Clock, session::Session, settings::Settings},
    client::{Options, lifecycle::Presence},
    platform,
};

const MENU_RATE: u32 = 30;
const AWAY_RATE: u32 = 10;
const RESOLUTIONS: [f32; 4] = [1.0, 0.85, 0.72, 0.6];
/// The frame rate is judged over this long.
const WINDOW: Duration = Duration::from_secs(1);
/// How many late windows in a row lower the resolution, and how many timely ones raise it.
const LATE_WINDOWS: i32 = 2;
const TIMELY_WINDOWS: i32 = 20;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pace>().add_systems(Last, measure);
    if app.world().resource::<Options>().is_live() {
        app.add_systems(Last, cap);
    } else {
        app.insert_resource(WinitSettings::continuous());
    }
}

/// How fast frames have come while a game was being played.
#[derive(Resource, Default, Debug)]
pub struct Pace {
    /// Frames a second over the last second.
    pub current: f32,
    window: Tally,
    whole: Tally,
    resolution_step: usize,
    /// Timely windows in a row, or late ones when negative.
    streak: i32,
}

#[derive(Default, Debug)]
struct Tally {
    frames: u32,
    time: Duration,
}

impl Tally {
    fn add(&mut self, frame: Duration) {
        self.frames += 1;
        self.time += frame;
    }

    fn rate(&self) -> f32 {
        self.frames as f32 / self.time.as_secs_f32().max(f32::EPSILON)
    }
}

impl Pace {
    /// Frames a second since the game was opened.
    pub fn mean(&self) -> f32 {
        self.whole.rate()
    }

    /// The share of its full height that the 3D picture has now.
    pub fn resolution(&self) -> f32 {
        RESOLUTIONS[self.resolution_step]
    }

    pub fn record(&mut self, frame: Duration, wanted_rate: u32) {
        self.window.add(frame);
        self.whole.add(frame);
        if self.window.time < WINDOW {
            return;
        }
        self.current = std::mem::take(&mut self.window).rate();
        let is_late = self.current < 0.85 * wanted_rate as f32;
        self.streak = if is_late { self.streak.min(0) - 1 } else { self.streak.max(0) + 1 };
        if self.streak == -LATE_WINDOWS {
            (self.resolution_step, self.streak) =
                ((self.resolution_step + 1).min(RESOLUTIONS.len() - 1), 0);
        } else if self.streak == TIMELY_WINDOWS {
            (self.resolution_step, self.streak) = (self.resolution_step.saturating_sub(1), 0);
        }
    }
}

fn measure(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    clock: Res<Clock>,
    (session, watch): (Option<Res<Session>>, Option<Res<Stopwatch>>),
    mut pace: ResMut<Pace>,
) {
    match session {
        Some(session) if session.is_added() || watch.is_some() => *pace = Pace::default(),
        Some(_) if !clock.held && !time.delta().is_zero() => {
            pace.record(time.delta(), settings.frames_per_second)
        }
        _ => {}
    }
}

fn cap(
    settings: Res<Settings>,
    presence: Res<Presence>,
    clock: Res<Clock>,
    (session, loading): (Option<Res<Session>>, Option<Res<Loading>>),
    watch: Option<Res<Stopwatch>>,
    mut winit: ResMut<WinitSettings>,
    mut screen_kept_on: Local<bool>,
) {
    let is_playing = watch.is_some() || (session.is_some() && (!clock.held || loading.is_some()));
    let rate = match is_playing {
        _ if presence.is_away() => AWAY_RATE,
        _ if watch.is_some() => Stopwatch::RATE,
        true => settings.frames_per_second.max(MENU_RATE),
        false => MENU_RATE,
    };
    // Waking on input would let a moving finger drive frames past the cap.
    let mode = UpdateMode::Reactive {
        wait: Duration::from_secs(1) / rate,
        react_to_device_events: false,
        react_to_user_events: false,
        react_to_window_events: false,
    };
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    if std::mem::replace(&mut *screen_kept_on, is_playing) != is_playing {
        platform::keep_screen_on(is_playing);
    }
}
