//! When the open game is saved.

use std::time::Duration;

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};

use super::{Records, crash, in_play::InPlay};
use crate::{
    base::{
        clock::Clock,
        game::Game,
        rules::{Checkpoint, Milestone},
        saves::Slot,
        session::Session,
    },
    client::lifecycle::SteppedAway,
};

/// A little under the 15 s that a player may lose, which leaves time for the write.
const PERIOD: Duration = Duration::from_secs(14);

pub(super) fn plugin(app: &mut App) {
    let is_last_chance = on_message::<SteppedAway>.or_eager(on_message::<AppExit>);
    app.add_systems(
        Last,
        (
            save.run_if(on_message::<Checkpoint>.or_eager(is_due)),
            keep_milestone.run_if(on_message::<Milestone>),
            save_and_wait.run_if(is_last_chance),
        )
            .chain(),
    )
    .insert_resource(RenderErrorHandler(|error, world, _| {
        error!("quitting after a failure of the GPU: {}", error.description);
        // The game itself is sound, so it is saved as at any exit.
        save_and_wait(world);
        if let Some(recorder) = world.get_resource::<crash::Recorder>() {
            recorder
                .record_failure(&format!("The GPU failed: {:?}\n{}", error.ty, error.description));
        }
        world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    }));
}

#[derive(Default)]
struct Since {
    played: Duration,
    was_running: bool,
}

/// True every [`PERIOD`] of play, and when play stops for a menu or the game's own pause.
fn is_due(
    time: Res<Time<Real>>,
    clock: Res<Clock>,
    session: Option<Res<Session>>,
    mut since: Local<Since>,
) -> bool {
    if session.is_none_or(|session| session.is_added()) {
        *since = Since::default();
        return false;
    }
    if !clock.held {
        since.played += time.delta();
    }
    let is_running = clock.pace() > 0;
    let has_stopped = std::mem::replace(&mut since.was_running, is_running) && !is_running;
    let is_due = has_stopped || since.played >= PERIOD || (clock.held && !since.played.is_zero());
    if is_due {
        since.played = Duration::ZERO;
    }
    is_due
}

fn to_be_saved(world: &World) -> Option<(&'static dyn Game, Slot)> {
    let play = world.get_resource::<InPlay>().filter(|_| !crash::is_in_doubt(world))?;
    Some((play.card.game, play.slot.clone()?))
}

/// Copies the state and hands it to the writing thread.
pub(super) fn save(world: &mut World) {
    let Some((game, slot)) = to_be_saved(world) else { return };
    if !game.is_worth_keeping(world) {
        return world.resource::<Records>().retire(&slot);
    }
    let snapshot = game.snapshot(world);
    world.resource::<Records>().writer.store(slot, snapshot);
}

/// Does not wait for the disk, as a save by hand does: Load waits for the writing thread.
fn keep_milestone(world: &mut World) {
    let Some((game, slot)) = to_be_saved(world) else { return };
    let snapshot = game.snapshot(world);
    world.resource::<Records>().writer.store(slot.manual(), snapshot);
    world.resource_mut::<InPlay>().has_manual_save = true;
}

/// For when there may be no further frame.
pub(super) fn save_and_wait(world: &mut World) {
    save_and_confirm(world);
}

/// Returns whether everything is now on the disk.
pub(super) fn save_and_confirm(world: &mut World) -> bool {
    save(world);
    world.resource::<Records>().writer.flush()
}
