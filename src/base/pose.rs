//! Where a simulated thing stands, kept for two ticks so that the view can glide between them.

use bevy::prelude::*;

use super::{clock::BeforeTick, owned::Owned};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(BeforeTick, remember);
}

/// The client keeps the entity's `Transform` on this.
#[derive(Component, Clone, Copy, Debug)]
#[require(Owned)]
pub struct Pose {
    pub position: Vec3,
    pub rotation: Quat,
    before: (Vec3, Quat),
}

impl Pose {
    /// Assigning a new pose jumps; changing the fields glides.
    pub fn new(position: Vec3, rotation: Quat) -> Self {
        Self { position, rotation, before: (position, rotation) }
    }

    pub fn at(position: Vec3) -> Self {
        Self::new(position, Quat::IDENTITY)
    }

    pub fn blended(&self, blend: f32) -> (Vec3, Quat) {
        (self.before.0.lerp(self.position, blend), self.before.1.lerp(self.rotation, blend))
    }
}

fn remember(mut poses: Query<&mut Pose>) {
    for mut pose in &mut poses {
        pose.before = (pose.position, pose.rotation);
    }
}
