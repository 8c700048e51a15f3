//! Times frames, and the main world's update within each.

use std::time::{Duration, Instant};

use bevy::{app::MainScheduleOrder, ecs::schedule::ScheduleLabel, prelude::*};

pub(super) fn plugin(app: &mut App) {
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(First, BeforeFrame);
    order.insert_after(Last, AfterFrame);
    app.add_systems(BeforeFrame, start)
        .configure_sets(AfterFrame, (Reading::Time, Reading::Load, Reading::Done).chain())
        .add_systems(AfterFrame, stop.in_set(Reading::Time));
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct BeforeFrame;

/// Measures the frame, and so is no part of the update that is timed.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct AfterFrame;

/// The steps of [`AfterFrame`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reading {
    Time,
    Load,
    Done,
}

/// While it exists, frames are timed and their load is counted. So that nothing flatters the
/// figures, the frame cap is [`Self::RATE`], the 3D picture keeps its full size, and games hear no keys.
#[derive(Resource, Default)]
pub struct Stopwatch {
    /// From the start of the last frame to the start of this one.
    pub frame: Duration,
    /// All the main world's schedules, less what was excused.
    pub update: Duration,
    /// Time in this frame that a player's frame would not spend.
    pub excused: Duration,
    started: Option<Instant>,
}

impl Stopwatch {
    pub const RATE: u32 = 60;
}

fn start(mut watch: If<ResMut<Stopwatch>>) {
    let now = Instant::now();
    watch.frame = watch.started.replace(now).map_or(Duration::ZERO, |last| now - last);
    watch.excused = Duration::ZERO;
}

fn stop(mut watch: If<ResMut<Stopwatch>>) {
    let whole = watch.started.map_or(Duration::ZERO, |started| started.elapsed());
    watch.update = whole.saturating_sub(watch.excused);
}
