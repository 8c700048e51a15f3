//! The 3D camera. A game either owns a [`Rig`], or writes the [`Eye`] itself.

mod eye;
mod passthrough;
mod rig;

use bevy::prelude::*;

pub use self::{
    eye::Eye,
    passthrough::{Passthrough, is_stage_shown},
    rig::{Freedom, Rig},
};
use super::{Phase, display::paint_stage};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Eye>()
        .add_systems(Update, rig::handle.in_set(Phase::View).run_if(is_rigged))
        .add_systems(
            Update,
            (rig::ease.run_if(is_rigged), eye::aim_camera)
                .chain()
                .in_set(Phase::Stage)
                .before(paint_stage),
        );
}

fn is_rigged(rig: Option<Res<Rig>>, passthrough: Option<Res<Passthrough>>) -> bool {
    rig.is_some() && passthrough.is_none()
}

/// Whatever is placed by the camera runs after this, in [`Phase::Stage`].
pub use self::eye::aim_camera;
