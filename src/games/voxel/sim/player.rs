//! The player's body and gaze.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::{math::DVec3, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Bounds, Hit, Refusal, Terrain, cast};

pub const STEEPEST_PITCH: f32 = FRAC_PI_2 - 0.001;
pub(super) const HALF_WIDTH: f64 = 0.3;
pub(super) const HEIGHT: f64 = 1.8;
const EYE_HEIGHT: f64 = 1.62;
/// A body that rests against a face reaches no deeper into the block than this.
const SKIN: f64 = 1e-6;
/// A jump that is asked for just before landing still happens.
const JUMP_WISH_TICKS: u8 = 6;

/// From `assets/voxel/player.ron`, in blocks and seconds.
#[derive(Resource, Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub walk_speed: f64,
    pub ground_acceleration: f64,
    pub air_acceleration: f64,
    pub jump_speed: f64,
    pub gravity: f64,
    pub reach: f64,
    pub stride: f64,
    pub swim_speed: f64,
    pub swim_acceleration: f64,
    pub float_speed: f64,
    pub fly_speed: f64,
    pub fly_acceleration: f64,
    /// By the tier of the pickaxe.
    pub dig_speeds: Vec<f32>,
    /// The greatest [`super::Edits::weight`].
    pub most_edits: usize,
}

/// Positions are doubles, which stay fine-grained however far out a world goes.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// The middle of the soles.
    pub feet: DVec3,
    pub velocity: DVec3,
    pub yaw: f32,
    pub pitch: f32,
    pub is_grounded: bool,
    #[serde(default)]
    pub is_swimming: bool,
    #[serde(default)]
    pub is_flying: bool,
    pub(super) jump_wish_ticks: u8,
    /// Where the feet were a tick ago.
    #[serde(skip)]
    pub(super) before: DVec3,
}

/// What the player has done in this world.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub dug: u64,
    pub placed: u64,
    pub jumps: u64,
    /// In blocks.
    pub walked: f64,
}

impl Player {
    /// At rest on the middle of a block.
    pub fn standing_on(ground: IVec3) -> Self {
        let feet = ground.as_dvec3() + DVec3::new(0.5, 1.0, 0.5);
        Self {
            feet,
            velocity: DVec3::ZERO,
            yaw: 0.0,
            pitch: 0.0,
            is_grounded: true,
            is_swimming: false,
            is_flying: false,
            jump_wish_ticks: 0,
            before: feet,
        }
    }

    /// The cell that the feet are in.
    pub fn cell(&self) -> IVec3 {
        (self.feet + DVec3::Y * SKIN).floor().as_ivec3()
    }

    pub fn eye(&self) -> DVec3 {
        self.feet + DVec3::Y * EYE_HEIGHT
    }

    pub fn eye_in_water(&self, terrain: &Terrain) -> bool {
        terrain.is_water(self.eye().floor().as_ivec3())
    }

    /// The eye part of the way from the last tick to this one.
    pub fn blended_eye(&self, blend: f32) -> DVec3 {
        self.before.lerp(self.feet, blend.into()) + DVec3::Y * EYE_HEIGHT
    }

    /// Level, whatever the pitch.
    pub fn forward(&self) -> DVec3 {
        let (sin, cos) = libm::sincos(self.yaw.into());
        DVec3::new(-sin, 0.0, -cos)
    }

    pub fn gaze(&self) -> DVec3 {
        let (sin, cos) = libm::sincos(self.pitch.into());
        self.forward() * cos + DVec3::Y * sin
    }

    /// The yaw and pitch that put a point under the crosshair.
    pub fn angles_to(&self, point: DVec3) -> (f32, f32) {
        let way = point - self.eye();
        (libm::atan2(-way.x, -way.z) as f32, libm::atan2(way.y, way.xz().length()) as f32)
    }

    /// The block under the crosshair, if it is within reach.
    pub fn target(&self, terrain: &Terrain, tuning: &Tuning) -> Option<Hit> {
        cast(terrain, self.eye(), self.gaze(), tuning.reach)
    }

    /// The cells that the body reaches into.
    pub fn body(&self) -> Bounds {
        body_at(self.feet)
    }

    pub(super) fn look(&mut self, yaw: f32, pitch: f32) -> Result<(), Refusal> {
        if !(yaw.is_finite() && pitch.is_finite()) {
            return Err(Refusal::Malformed);
        }
        (self.yaw, self.pitch) = (yaw % TAU, pitch.clamp(-STEEPEST_PITCH, STEEPEST_PITCH));
        Ok(())
    }

    pub(super) fn wish_to_jump(&mut self) {
        self.jump_wish_ticks = JUMP_WISH_TICKS;
    }
}

/// The cells that a body with its feet here reaches into.
pub fn body_at(feet: DVec3) -> Bounds {
    let least = feet - DVec3::new(HALF_WIDTH, 0.0, HALF_WIDTH) + SKIN;
    let most = feet + DVec3::new(HALF_WIDTH, HEIGHT, HALF_WIDTH) - SKIN;
    Bounds { least: least.floor().as_ivec3(), most: most.floor().as_ivec3() }
}

/// Whether a body with its feet here is clear of solid blocks and of the walls.
pub(super) fn fits(terrain: &Terrain, feet: DVec3) -> bool {
    !body_at(feet).cells().any(|cell| terrain.is_beyond_wall(cell) || terrain.is_solid(cell))
}
