//! A thing that lies about the map: a mine, a barrel, a crate or a target.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Mask, PIXEL};

/// Ground this near counts as touched.
const SKIN: f32 = 3.0 * PIXEL;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ObjectKind {
    Mine,
    Barrel,
    HealthCrate,
    WeaponCrate,
    /// Hangs where it is put until something hits it.
    Target,
}

impl ObjectKind {
    /// Names its model and its texts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mine => "mine",
            Self::Barrel => "barrel",
            Self::HealthCrate => "crate-health",
            Self::WeaponCrate => "crate-weapon",
            Self::Target => "target",
        }
    }

    pub fn radius(self) -> f32 {
        PIXEL * if self == Self::Mine { 6.0 } else { 14.0 }
    }

    pub fn is_crate(self) -> bool {
        matches!(self, Self::HealthCrate | Self::WeaponCrate)
    }
}

#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub struct Object {
    pub id: u32,
    pub kind: ObjectKind,
    pub position: Vec2,
    pub velocity: Vec2,
    pub is_resting: bool,
    pub has_parachute: bool,
    /// The ticks until a tripped mine or a hit barrel bursts.
    pub fuse: Option<u32>,
    /// A mine that has fizzled. Nobody knows beforehand.
    pub is_dud: bool,
    /// The weapon in a crate, where a mission says which. Otherwise opening it decides.
    pub holds: Option<String>,
    pub still_ticks: u32,
}

/// Every object's entity, oldest first.
#[derive(Resource, Default, Deref)]
pub struct Objects(pub(super) Vec<Entity>);

impl Object {
    /// Anything but a target drops from here to the ground.
    pub fn new(id: u32, kind: ObjectKind, position: Vec2) -> Self {
        Self {
            id,
            kind,
            position,
            velocity: Vec2::ZERO,
            is_resting: kind == ObjectKind::Target,
            has_parachute: false,
            fuse: None,
            is_dud: false,
            holds: None,
            still_ticks: 0,
        }
    }

    /// Whether the turn waits for it.
    pub fn is_astir(&self) -> bool {
        !self.is_resting || self.fuse.is_some()
    }

    /// The normal of the ground that holds it up.
    pub(super) fn support(&self, mask: &Mask) -> Option<Vec2> {
        mask.normal(self.position, self.kind.radius() + SKIN).filter(|normal| normal.y > 0.3)
    }

    /// Stops, and closes the last small gap to the ground.
    pub(super) fn come_to_rest(&mut self, mask: &Mask) {
        let step = Vec2::NEG_Y * PIXEL / 2.0;
        for _ in 0..16 {
            if mask.is_clear(self.position + step, self.kind.radius()) {
                self.position += step;
            }
        }
        (self.velocity, self.still_ticks) = (Vec2::ZERO, 0);
        (self.is_resting, self.has_parachute) = (true, false);
    }
}
