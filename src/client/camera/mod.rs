//! The 3D camera. A game either owns a [`Rig`], or writes the [`Eye`] itself.

mod eye;
mod rig;

use bevy::prelude::*;

pub use self::{
    eye::Eye,
    rig::{Freedom, Rig},
};
use super::{Phase, display::paint_stage};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Eye>()
        .add_systems(Update, rig::handle.in_set(Phase::View).run_if(resource_exists::<Rig>))
        .add_systems(
            Update,
            (rig::ease.run_if(resource_exists::<Rig>), eye::aim_camera)
                .chain()
                .in_set(Phase::Stage)
                .before(paint_stage),
        );
}

/// Whatever is placed by the camera runs after this, in [`Phase::Stage`].
pub use self::eye::aim_camera;
