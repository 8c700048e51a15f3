//! The screen: its safe area and scale, the 3D picture on it, and what drawing costs.

mod budget;
mod layout;
mod pacing;
mod stage;
mod stopwatch;
mod warm_up;

use bevy::prelude::*;

pub(super) use self::layout::measure as measure_layout;
pub use self::{
    budget::{Load, count_material, gpu_only},
    layout::{Hand, Insets, Layout},
    pacing::Pace,
    stage::{Drawing, Stage, StageCamera, paint as paint_stage},
    stopwatch::{AfterFrame, Reading, Stopwatch},
    warm_up::{Loading, Shaders},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        layout::plugin,
        stage::plugin,
        pacing::plugin,
        warm_up::plugin,
        stopwatch::plugin,
        budget::plugin,
    ));
}
