//! The fixed step: turns frame time into whole ticks.

use std::time::Duration;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

pub const TICKS_PER_SECOND: u32 = 60;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;
pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

/// A slower frame than this slows the game, instead of making the next frame slower still.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>().init_schedule(BeforeTick);
}

/// One step of the game with this id. Its systems must be totally ordered.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick(pub &'static str);

/// Runs before every game's [`Tick`].
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct BeforeTick;

#[derive(Resource, Debug)]
pub struct Clock {
    /// Ticks since the game began; saved with it.
    pub tick: u64,
    /// Ticks per step of real time. At 0 the game stands still, yet still takes commands.
    pub speed: u32,
    /// Set while a menu covers the game.
    pub held: bool,
    unspent: Duration,
}

impl Default for Clock {
    fn default() -> Self {
        Self::at(0)
    }
}

impl Clock {
    pub fn at(tick: u64) -> Self {
        Self { tick, speed: 1, held: false, unspent: Duration::ZERO }
    }

    /// How many ticks pass for each one of real time: 0 while paused or held.
    pub fn pace(&self) -> u32 {
        if self.held { 0 } else { self.speed }
    }

    /// Takes a frame's time and returns how many ticks to run for it.
    pub fn ticks_due(&mut self, frame: Duration) -> u32 {
        self.unspent += frame.min(LONGEST_FRAME) * self.pace();
        let due = (self.unspent.as_nanos() / TICK.as_nanos()) as u32;
        self.unspent -= TICK * due;
        due
    }

    /// How far the frame lies between the last two ticks, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.unspent.div_duration_f32(TICK)
    }
}
