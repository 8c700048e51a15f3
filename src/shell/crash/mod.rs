//! A crash leaves a report, and the next start offers to go on.

mod offer;
mod recorder;
mod report;

use bevy::prelude::*;

pub(super) use self::offer::{Offer, paint};
use self::report::Scene;
pub use self::{recorder::Recorder, report::REPORTS};
use super::{Records, in_play::InPlay};
use crate::base::{
    clock::Clock,
    game::{Game, State},
    rules::Checkpoint,
    saves::Slot,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(offer::plugin);
    if let Some(recorder) = app.world().get_resource::<Recorder>() {
        recorder.wait_for(app.world().resource::<Records>().writer.waiter());
        app.add_systems(First, begin_frame).add_systems(Last, end_frame);
    }
}

/// Whether a panic may have left the game half changed. The frame goes on after one on another thread.
pub(super) fn is_in_doubt(world: &World) -> bool {
    world.get_resource::<Recorder>().is_some_and(Recorder::has_panicked_in_this_frame)
}

/// Called before the game is in the world, since getting there may be what fails.
pub(super) fn note_opening(world: &World, game: &dyn Game, state: &State, slot: Option<&Slot>) {
    if let Some(recorder) = world.get_resource::<Recorder>() {
        let scene = Scene {
            game: game.id(),
            origin: state.origin.clone(),
            tick: state.tick,
            slot: slot.cloned(),
            has_played: false,
        };
        recorder.change_scene(|noted| *noted = Some(scene));
    }
}

fn begin_frame(recorder: Res<Recorder>, mut checkpoints: MessageWriter<Checkpoint>) {
    if recorder.has_panicked_in_this_frame() {
        // That frame ended after all, so the save that it may have held back is due.
        checkpoints.write(Checkpoint);
    }
    recorder.count_frame();
}

fn end_frame(
    recorder: Res<Recorder>,
    play: Option<Res<InPlay>>,
    clock: Res<Clock>,
    mut exits: MessageReader<AppExit>,
) {
    recorder.change_scene(|noted| match (noted.as_mut(), play) {
        (Some(scene), Some(play)) => {
            scene.tick = clock.tick;
            scene.has_played |= !clock.held;
            if play.is_changed() {
                scene.slot.clone_from(&play.slot);
            }
        }
        _ => *noted = None,
    });
    if exits.read().any(AppExit::is_success) {
        recorder.withdraw();
    }
}
