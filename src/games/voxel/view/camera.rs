//! The first-person camera. It glides between ticks, but turns in the very frame that asks it to.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::Origin;
use crate::{
    base::{clock::Clock, owned::Own},
    client::{camera::Eye, display::Layout, effects::ViewTime},
    games::voxel::sim::{Outcome, Player, Tuning},
};

/// Both are in radians; the screen's shape decides which of them binds.
const WIDEST_VIEW: f32 = 1.8;
const TALLEST_VIEW: f32 = 1.22;
const BOB_HEIGHT: f32 = 0.035;
const DEEPEST_DIP: f32 = 0.28;

/// How the body sways as it walks and lands.
#[derive(Resource, Default)]
pub(super) struct Gait {
    /// Grows by a half turn with each stride.
    phase: f32,
    /// From 0 at rest to 1 at full speed.
    vigour: f32,
    /// How far a landing still pushes the knees down.
    impact: f32,
    pub dip: f32,
}

impl Gait {
    /// Sideways and upward, each at most 1.
    pub(super) fn sway(&self) -> Vec2 {
        Vec2::new(self.phase.cos(), -self.phase.sin().abs()) * self.vigour
    }
}

pub(super) fn set_up(mut commands: Commands) {
    commands.own(Gait::default());
}

pub(super) fn follow(
    (player, tuning): (Res<Player>, Res<Tuning>),
    (clock, time): (Res<Clock>, ViewTime),
    (layout, origin): (Res<Layout>, Res<Origin>),
    mut outcomes: MessageReader<Outcome>,
    mut gait: ResMut<Gait>,
    mut eye: ResMut<Eye>,
) {
    let gait = &mut *gait;
    for outcome in outcomes.read() {
        if let Outcome::Landed { speed, .. } = outcome {
            gait.impact = (0.0012 * speed * speed).min(DEEPEST_DIP);
        }
    }
    let speed = if player.is_grounded { player.velocity.xz().length() } else { 0.0 };
    gait.phase = (gait.phase + PI * (speed / tuning.stride) as f32 * time.delta()) % (2.0 * PI);
    gait.vigour.smooth_nudge(&((speed / tuning.walk_speed) as f32), 9.0, time.delta());
    gait.impact.smooth_nudge(&0.0, 8.0, time.delta());
    gait.dip.smooth_nudge(&gait.impact, 30.0, time.delta());

    let place = origin.place(player.blended_eye(clock.blend()))
        + Vec3::Y * (gait.sway().y * BOB_HEIGHT - gait.dip);
    eye.transform = Transform::from_translation(place).with_rotation(Quat::from_euler(
        EulerRot::YXZ,
        player.yaw,
        player.pitch,
        0.0,
    ));
    eye.field_of_view =
        (2.0 * ((WIDEST_VIEW / 2.0).tan() / layout.screen.aspect_ratio()).atan()).min(TALLEST_VIEW);
}
