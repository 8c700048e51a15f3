//! The benchmark: each game's busiest scene, measured against the budget.

mod figures;
mod progress;
mod report;
mod run;
mod table;

use std::time::Duration;

use bevy::prelude::*;

pub use self::{figures::Figures, report::Report, run::start};
pub(super) use self::{progress::paint as paint_progress, run::Run, table::paint as paint_table};
use crate::base::{fault::Fault, game::Game};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Plan>().add_message::<News>().add_plugins((run::plugin, report::plugin));
}

/// What [`start`] runs.
#[derive(Resource, Clone)]
pub struct Plan {
    /// With none, all.
    pub games: Vec<&'static dyn Game>,
    /// How long each scene is measured.
    pub length: Duration,
    /// How often each scene is played.
    pub rounds: u32,
    pub writes_file: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self { games: Vec::new(), length: Duration::from_secs(15), rounds: 1, writes_file: true }
    }
}

#[derive(Message)]
pub enum News {
    Finished,
    Cancelled,
    Failed(Fault),
}
