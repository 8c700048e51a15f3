//! Where the parts of a figure are as it walks, hops or flies.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use super::enemies::FLYING_HEIGHT;

/// Where wings join a body.
const WING_ROOT: Vec3 = Vec3::new(0.0, 0.29, 0.0);

pub(super) struct Gait {
    pub size: f32,
    pub flies: bool,
    pub hops: bool,
    /// Radians through its steps.
    pub stride: f32,
    pub seconds: f32,
    /// From 1 after a wound, down to 0.
    pub flinch: f32,
    /// From 1 as it throws up its arms, down to 0.
    pub gesture: f32,
}

impl Gait {
    pub fn body(&self) -> Transform {
        let (height, squash) = match (self.flies, self.hops) {
            (true, _) => (FLYING_HEIGHT + 0.06 * (5.0 * self.seconds).sin(), 0.0),
            (false, true) => {
                (0.3 * self.size * (0.5 * self.stride).sin().abs(), 0.14 * self.stride.cos())
            }
            (false, false) => (0.07 * self.size * self.stride.cos().abs(), 0.0),
        };
        let (squash, rearing) = (squash + 0.15 * self.flinch, self.rearing());
        let sway = 0.09 * self.stride.sin();
        Transform {
            translation: Vec3::Y * height,
            rotation: Quat::from_euler(EulerRot::XYZ, -0.3 * rearing, 0.0, sway),
            scale: Vec3::new(1.0 + squash, 1.0 - squash, 1.0 + squash) * (1.0 + 0.15 * rearing),
        }
    }

    pub fn foot(&self, side: f32) -> Transform {
        let (swing, lift) = self.stride.sin_cos();
        let step = Vec3::new(0.16 * side, 0.1 * (lift * side).max(0.0), 0.16 * swing * side);
        Transform::from_translation(step * self.size)
    }

    pub fn arm(&self, side: f32) -> Transform {
        let swing = (0.5 * side * self.stride.sin()).lerp(0.0, self.rearing());
        let spread = side * (0.25 + 2.2 * self.rearing());
        let shoulder = Transform::from_translation(Vec3::new(0.32 * side, 0.66, 0.0) * self.size);
        self.body() * shoulder.with_rotation(Quat::from_euler(EulerRot::XYZ, swing, 0.0, spread))
    }

    /// Small wings beat faster.
    pub fn wing(&self, side: f32) -> Transform {
        let lift = 0.25 + 0.5 * (8.0 * self.seconds / self.size.powi(2)).sin();
        let turn = Quat::from_rotation_z(FRAC_PI_2 + side * (lift - FRAC_PI_2));
        self.body() * Transform::from_translation(WING_ROOT).with_rotation(turn)
    }

    /// Rises fast, holds, and sinks.
    fn rearing(&self) -> f32 {
        (2.0 * (PI * self.gesture).sin()).clamp(0.0, 1.0)
    }
}
