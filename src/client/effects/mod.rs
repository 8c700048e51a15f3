//! Short-lived things that answer an action: bursts, smoke, rings, numbers, flashes.

mod accents;
mod captions;
mod particles;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use self::{
    accents::{Flash, PopIn},
    captions::{Caption, paint_captions},
    particles::{Effect, anywhere},
};
use super::{display::Loading, play::Remote};
use crate::base::clock::Clock;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((particles::plugin, captions::plugin, accents::plugin));
}

/// The time that animations take their step from: it stands still under a menu, unless
/// others play on.
#[derive(SystemParam)]
pub struct ViewTime<'w> {
    time: Res<'w, Time>,
    clock: Res<'w, Clock>,
    remote: Option<Res<'w, Remote>>,
    loading: Option<Res<'w, Loading>>,
}

impl ViewTime<'_> {
    /// May be 0.
    pub fn delta(&self) -> f32 {
        let goes_on = self.remote.is_some() && self.loading.is_none();
        if self.clock.held && !goes_on { 0.0 } else { self.time.delta_secs() }
    }

    /// For idle motion, such as bobbing and flicker, which goes on under a menu.
    pub fn elapsed(&self) -> f32 {
        self.time.elapsed_secs_wrapped()
    }
}
