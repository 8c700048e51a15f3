//! How each kind of vehicle is dressed, from `assets/truck/looks.ron`.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::Deserialize;

use crate::{
    base::{content, fault::Fault, owned::Own},
    games::truck::sim::Truck,
};

#[derive(Resource, Default)]
pub struct Looks(pub BTreeMap<String, Look>);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    /// The left headlight and tail light, and their size.
    pub head: Vec3,
    pub tail: Vec3,
    pub lamp: f32,
    pub exhaust: Vec3,
    pub horn: String,
    /// The colours that it comes in as traffic.
    #[serde(default)]
    pub paints: Vec<String>,
    /// How much larger than they roll the front and the rear wheels are drawn.
    pub wheels: Option<(f32, f32)>,
    /// Only what the player can drive has one.
    pub cab: Option<Cab>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cab {
    /// The driver's eyes.
    pub seat: Vec3,
    /// How far behind and above the truck's middle the camera follows.
    pub chase: Vec2,
    pub engine: String,
    /// Where the middle of the load stands, and its width and length.
    pub bed: Vec3,
    pub bed_size: Vec2,
}

impl Looks {
    pub fn load() -> Result<Self, Fault> {
        content::load("truck/looks.ron").map(Self)
    }

    pub(super) fn of(&self, truck: &Truck) -> Option<&Look> {
        self.0.get(&truck.kind.id)
    }

    pub(super) fn cab(&self, truck: &Truck) -> Option<&Cab> {
        self.of(truck)?.cab.as_ref()
    }
}

pub(super) fn open(mut commands: Commands) {
    commands.own(Looks::load().inspect_err(|fault| error!("{fault}")).unwrap_or_default());
}

/// The frame of the part that has the bed and the tail lights: the trailer, if there is one.
pub(super) fn rear_frame(truck: &Truck, place: &Transform) -> Transform {
    *place * truck.trailer_place().unwrap_or_default()
}
