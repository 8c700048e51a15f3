//! Fingers and the mouse. One router owns them all, so that several controls work at once.

mod finger;
mod router;
mod touches;

use bevy::prelude::*;

pub use self::{
    finger::{Finger, Lift},
    router::CaptureMouse,
    touches::{Control, ControlKind, Device, STICK_RADIUS, Touches},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(router::plugin);
}
