//! What a weapon or tool is made of. `weapons.ron` explains each field.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::PIXEL;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub id: String,
    pub delivery: Delivery,
    #[serde(default)]
    pub payload: Payload,
    /// How many a team begins with; `None` for no limit.
    pub supply: Option<u32>,
    #[serde(default = "one")]
    pub rounds: u32,
    pub fragments: Option<Fragments>,
    pub homing: Option<Homing>,
    pub bore: Option<Bore>,
}

fn one() -> u32 {
    1
}

impl Weapon {
    /// Whether holding fire longer makes it go further.
    pub fn takes_power(&self) -> bool {
        matches!(self.delivery, Delivery::Missile { speed, .. } if speed > 0.0)
    }

    /// Whether a spot must be picked before it is used.
    pub fn needs_mark(&self) -> bool {
        use Delivery::{Airstrike, Girder, Teleport};
        self.homing.is_some()
            || matches!(self.delivery, Teleport | Airstrike { .. } | Girder { .. })
    }

    /// A tool leaves the turn's shot unspent.
    pub fn is_tool(&self) -> bool {
        matches!(self.delivery, Delivery::Girder { .. } | Delivery::Jetpack { .. })
    }

    pub fn fuse(&self) -> Option<Fuse> {
        match self.delivery {
            Delivery::Missile { fuse, .. } => fuse,
            _ => None,
        }
    }

    /// Whether it is swung by hand, and so leaves the ground alone.
    pub fn is_swung(&self) -> bool {
        matches!(self.delivery, Delivery::Line { .. }) && self.payload.crater == 0
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Delivery {
    /// A body that leaves at `speed` on full power. Without a fuse it bursts on contact.
    Missile { speed: f32, wind: bool, fuse: Option<Fuse> },
    /// Strikes at once the first thing within `reach` pixels, with all of its damage.
    Line { reach: f32 },
    /// Puts the fighter at the mark.
    Teleport,
    /// Drops a row of parts, `spacing` pixels apart, from the sky above the mark.
    Airstrike { part: String, count: u32, spacing: f32 },
    /// Walks off, and bursts when told to or after `seconds`.
    Walker { speed: f32, seconds: u32 },
    /// Adds a beam of ground at a mark within `reach` pixels, at the angle of the aim.
    Girder { reach: f32 },
    /// Thrust accelerates by `lift` against gravity, up to `speed` upward and sideways.
    Jetpack { fuel_ticks: u32, lift: f32, speed: f32 },
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fuse {
    pub seconds: u32,
    pub bounce: f32,
    pub friction: f32,
}

/// Parts that a burst throws upward in a fan.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fragments {
    pub part: String,
    pub count: u32,
    pub speed: f32,
}

/// After `delay_ticks` a missile makes for the mark for `ticks`, accelerating by `agility`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Homing {
    pub delay_ticks: u32,
    pub ticks: u32,
    pub speed: f32,
    pub agility: f32,
}

/// On meeting the ground a missile digs straight on for `depth` pixels before it bursts.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bore {
    pub depth: f32,
    pub radius: i32,
    pub speed: f32,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Payload {
    /// The area of effect, in pixels.
    pub radius: f32,
    pub damage: u32,
    /// The radius of the hole that it leaves, in pixels.
    pub crater: i32,
    /// The speed at which a full hit throws a fighter.
    pub knock: f32,
}

impl Payload {
    pub fn reach(&self) -> f32 {
        self.radius * PIXEL
    }
}

/// How many uses of a weapon a team has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Supply {
    Endless,
    Left(u32),
}
