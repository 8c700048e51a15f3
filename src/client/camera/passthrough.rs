//! The stage laid over a real camera's picture.

use bevy::prelude::*;

/// While this exists the stage has no sky and is clear where nothing stands. Its owner aims the
/// [`super::Eye`], which no rig moves and no blast shakes.
#[derive(Resource, Default)]
pub struct Passthrough {
    /// `None` while the stage has nowhere to stand.
    pub opacity: Option<f32>,
}

/// A run condition for whatever is painted at a place of the stage.
pub fn is_stage_shown(passthrough: Option<Res<Passthrough>>) -> bool {
    passthrough.is_none_or(|passthrough| passthrough.opacity.is_some())
}
