//! A row of `trucks.ron`, and what follows from it without physics.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::Deserialize;

use crate::base::{content, fault::Fault};

/// The deceleration that plain tyres allow, in metres a second squared.
const HARDEST_BRAKING: f32 = 10.0;

/// In kilograms, metres, seconds, newtons and watts. `trucks.ron` explains each field.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TruckKind {
    #[serde(skip)]
    pub id: String,
    #[serde(default)]
    pub price: u32,
    pub mass: f32,
    #[serde(default)]
    pub payload: f32,
    #[serde(default)]
    pub cubic_metres: u32,
    pub size: Vec3,
    pub clearance: f32,
    pub axles: Vec<f32>,
    pub track: f32,
    pub wheel_radius: f32,
    pub springs: f32,
    pub dampers: f32,
    pub pull: f32,
    pub power: f32,
    pub gears: u32,
    pub brakes: f32,
    pub top_speed: f32,
    pub reverse_speed: f32,
    pub cornering: f32,
    pub turning_radius: f32,
    pub steering_rate: f32,
    pub off_road_drag: f32,
    #[serde(default)]
    pub tank: f32,
    #[serde(default)]
    pub thirst: f32,
    #[serde(default)]
    pub trailer: Option<TrailerKind>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrailerKind {
    pub mass: f32,
    pub size: Vec3,
    pub clearance: f32,
    pub axles: Vec<f32>,
    pub hitch: Vec2,
    pub kingpin: Vec2,
    pub traction: f32,
}

pub(super) fn middle(axles: &[f32]) -> f32 {
    axles.iter().sum::<f32>() / axles.len() as f32
}

impl TrailerKind {
    /// The joint, in the tractor's frame and in the trailer's.
    pub(super) fn anchors(&self) -> [Vec3; 2] {
        [self.hitch, self.kingpin].map(|at| Vec3::new(0.0, at.x, at.y))
    }

    pub(super) fn wheelbase(&self) -> f32 {
        self.kingpin.y - middle(&self.axles)
    }
}

impl TruckKind {
    pub fn load_all() -> Result<BTreeMap<String, Self>, Fault> {
        let mut kinds: BTreeMap<String, Self> = content::load("truck/trucks.ron")?;
        for (id, kind) in &mut kinds {
            kind.id.clone_from(id);
        }
        Ok(kinds)
    }

    pub fn is_for_sale(&self) -> bool {
        self.price > 0
    }

    /// Metres from the origin to the front.
    pub fn nose(&self) -> f32 {
        self.size.z / 2.0
    }

    /// Metres from the origin to the back, with any trailer in line.
    pub fn tail(&self) -> f32 {
        self.trailer.as_ref().map_or(self.size.z / 2.0, |trailer| {
            trailer.kingpin.y - trailer.hitch.y + trailer.size.z / 2.0
        })
    }

    pub fn length(&self) -> f32 {
        self.nose() + self.tail()
    }

    /// At full throttle on a level road. It fades away just below the top speed.
    pub fn acceleration(&self, speed: f32, load: f32, engine_level: u32) -> f32 {
        let thrust = self.thrust(speed, self.top_speed_with(engine_level), load);
        super::boost(engine_level) * thrust / self.gross_mass(load)
    }

    /// An upgrade adds a third as much speed as power.
    pub fn top_speed_with(&self, engine_level: u32) -> f32 {
        self.top_speed * (2.0 + super::boost(engine_level)) / 3.0
    }

    /// The deceleration that full braking gives.
    pub fn braking(&self, load: f32) -> f32 {
        (self.brakes / self.gross_mass(load)).min(HARDEST_BRAKING)
    }

    /// The sideways acceleration that full lock gives at speed.
    pub fn cornering_with(&self, load: f32) -> f32 {
        self.cornering * (1.0 - 0.15 * self.fullness(load))
    }

    pub(super) fn thrust(&self, speed: f32, limit: f32, load: f32) -> f32 {
        let governor = ((limit - speed) / 1.5).clamp(0.0, 1.0);
        let grip =
            self.trailer.as_ref().map_or(self.pull, |it| it.traction * self.gross_mass(load));
        governor * self.pull.min(grip).min(self.power / speed.max(0.1))
    }

    pub(super) fn gross_mass(&self, load: f32) -> f32 {
        self.mass + self.trailer.as_ref().map_or(0.0, |trailer| trailer.mass) + load
    }

    pub(super) fn fullness(&self, load: f32) -> f32 {
        (load / self.payload.max(1.0)).min(1.0)
    }

    pub(super) fn wheelbase(&self) -> f32 {
        self.axles[0] - middle(&self.axles[1..])
    }
}
