//! Returns free memory to the system at moments when no player feels the wait.

use bevy::prelude::*;

use super::autosave;
use crate::{
    base::session::Session,
    client::{display::Loading, lifecycle::SteppedAway},
    platform,
};

/// The renderer lets go of a closed game's meshes a few frames after the world does.
const SECONDS_AFTER_CLOSING: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    platform::keep_large_blocks_apart();
    let is_due = (resource_removed::<Loading>)
        .or_eager(on_message::<SteppedAway>)
        .or_eager(has_game_lately_closed);
    app.add_systems(
        Last,
        platform::release_free_memory.run_if(is_due).after(autosave::save_and_wait),
    );
}

/// True once for each game that is left for the menu.
fn has_game_lately_closed(
    (time, session): (Res<Time>, Option<Res<Session>>),
    mut seconds_left: Local<Option<f32>>,
) -> bool {
    *seconds_left = match session {
        Some(_) => Some(SECONDS_AFTER_CLOSING),
        None => seconds_left.map(|seconds| seconds - time.delta_secs()),
    };
    seconds_left.take_if(|seconds| *seconds <= 0.0).is_some()
}
