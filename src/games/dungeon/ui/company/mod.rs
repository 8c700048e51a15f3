//! What a remote table adds to the HUD: whose turn it is, who is there, and talk.

mod notice;
mod remarks;
mod talk;
mod turns;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

pub(super) use self::{
    notice::Notice,
    talk::{close_on_back, is_pointing, point},
};
use crate::base::owned::Own;

pub(super) fn open(mut commands: Commands) {
    commands.own(Notice::default());
    commands.own(remarks::Remarks::default());
    commands.own(talk::Talk::default());
}

/// Runs under a card too, and before the rest of the HUD.
pub(super) fn follow() -> ScheduleConfigs<ScheduleSystem> {
    (turns::herald, notice::choose, remarks::hear, remarks::paint_pointers).chain()
}

pub(super) fn paint() -> ScheduleConfigs<ScheduleSystem> {
    (turns::paint, notice::paint, talk::paint).chain()
}

/// Lies over cards and banners.
pub(super) fn paint_on_top() -> ScheduleConfigs<ScheduleSystem> {
    (turns::call_from_card, remarks::paint_phrases).chain()
}
