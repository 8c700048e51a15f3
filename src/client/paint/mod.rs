//! The one material of all 3D, and the light and sky of a scene.

mod material;
mod mood;
mod sky;
mod tint;

use bevy::prelude::*;

pub use self::{
    material::{Finish, Paint, Paints},
    mood::{Beam, Lamp, MAX_BEAMS, MAX_LAMPS, Mood},
    sky::OwnSky,
    tint::Tint,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((material::plugin, sky::plugin, tint::plugin));
}

pub fn shown_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}
