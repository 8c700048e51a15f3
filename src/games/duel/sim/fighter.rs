//! A fighter, and the body that stands for it.

use std::f32::consts::PI;

use bevy::prelude::*;
use rapier3d::prelude::{
    CoefficientCombineRule, ColliderBuilder, Group, RigidBodyBuilder, RigidBodyHandle,
};
use serde::{Deserialize, Serialize};

use super::{
    PIXEL,
    ground::{GROUND_GROUP, SHOT_GROUP, groups},
};
use crate::base::physics::Physics;

/// Of the ball that stands for a fighter.
pub const RADIUS: f32 = 14.0 * PIXEL;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub fn of(x: f32) -> Self {
        if x < 0.0 { Self::Left } else { Self::Right }
    }

    pub fn sign(self) -> f32 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Footing {
    Standing,
    /// In a jump, which keeps pressing toward the side that it faces.
    Leaping,
    Falling,
    Thrown,
    /// Drowned or burst.
    Gone,
}

#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub struct Fighter {
    /// Its place in the [`Roster`].
    pub id: usize,
    pub team: usize,
    pub name: String,
    pub health: u32,
    pub position: Vec2,
    pub velocity: Vec2,
    pub footing: Footing,
    /// Radians anticlockwise from the right.
    pub aim: f32,
    pub still_ticks: u32,
    /// Stepping out of another fighter.
    pub is_shuffling: bool,
    /// Standing on another's head.
    pub is_perched: bool,
}

/// Every fighter's entity, by id. Fighters that are gone stay in it.
#[derive(Resource, Deref)]
pub struct Roster(pub(super) Vec<Entity>);

impl Fighter {
    pub fn new(id: usize, team: usize, name: &str, health: u32, position: Vec2) -> Self {
        Self {
            id,
            team,
            name: name.to_owned(),
            health,
            position,
            velocity: Vec2::ZERO,
            footing: Footing::Standing,
            aim: 0.0,
            still_ticks: 0,
            is_shuffling: false,
            is_perched: false,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    pub fn is_present(&self) -> bool {
        self.footing != Footing::Gone
    }

    pub fn is_airborne(&self) -> bool {
        self.is_present() && self.footing != Footing::Standing
    }

    pub fn facing(&self) -> Side {
        Side::of(self.aim.cos())
    }

    /// Turns round, keeping the height of its aim.
    pub(super) fn face(&mut self, side: Side) {
        if self.facing() != side {
            self.aim = Vec2::from_angle(PI - self.aim).to_angle();
        }
    }

    pub(super) fn group(&self) -> Group {
        Group::from_bits_truncate(1 << self.id)
    }

    pub(super) fn add_body(&self, physics: &mut Physics) -> RigidBodyHandle {
        let body = match self.is_airborne() {
            true => RigidBodyBuilder::dynamic().ccd_enabled(true).can_sleep(false),
            false => RigidBodyBuilder::kinematic_position_based(),
        };
        let body = body
            .translation(self.position.extend(0.0))
            .lock_rotations()
            .enabled_translations(true, true, false);
        let touches = if self.is_present() { GROUND_GROUP | SHOT_GROUP } else { Group::NONE };
        let ball = (ColliderBuilder::ball(RADIUS).collision_groups(groups(self.group(), touches)))
            .friction(0.0)
            .friction_combine_rule(CoefficientCombineRule::Min)
            .restitution(if self.footing == Footing::Thrown { 0.3 } else { 0.0 })
            .restitution_combine_rule(CoefficientCombineRule::Max);
        physics.insert(body, ball).0
    }
}
