//! A fighter: it walks on the mask, and is a free body once its feet leave the ground.

use std::f32::consts::PI;

use bevy::prelude::*;
use rapier3d::prelude::{
    CoefficientCombineRule, ColliderBuilder, Group, RigidBodyBuilder, RigidBodyHandle,
};
use serde::{Deserialize, Serialize};

use super::{
    Content, Ground, Match, Outcome, PIXEL,
    footwork::{self, Stride},
    ground::{GROUND_GROUP, SHOT_GROUP, groups},
};
use crate::base::{
    clock::TICK_SECONDS,
    physics::{Body, Physics},
};

/// Of the ball that stands for a fighter.
pub const RADIUS: f32 = 14.0 * PIXEL;
/// The share of its speed that a thrown fighter keeps for each tick along the ground.
const SKID: f32 = 0.86;
/// A thrown fighter finds its feet below this speed.
const RECOVERY_SPEED: f32 = 2.6;
/// A fighter that hangs still in the air for this long is wedged, and counts as standing.
const WEDGED_TICKS: u32 = 20;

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
}

/// Every fighter's entity, by id. Fighters that are gone stay in it.
#[derive(Resource, Deref)]
pub struct Roster(pub(super) Vec<Entity>);

impl Fighter {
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

/// The footing that the fighter's body was built for.
#[derive(Component)]
pub(super) struct BuiltFor(pub Footing);

/// Walks the fighter whose turn it is, and tells every body what its fighter does.
pub(super) fn drive(
    (game, content, ground, roster): (Res<Match>, Res<Content>, Res<Ground>, Res<Roster>),
    mut physics: ResMut<Physics>,
    mut fighters: Query<(&mut Fighter, &mut Body, &mut BuiltFor)>,
) {
    let mut in_order = fighters.iter_many_mut(roster.iter());
    while let Some((mut fighter, mut body, mut built_for)) = in_order.fetch_next() {
        if let Some(side) = game.walk.filter(|_| fighter.id == game.active && game.charge.is_none())
        {
            walk(&mut fighter, side, &content, &ground);
        }
        if fighter.footing == Footing::Leaping {
            fighter.velocity.x = fighter.facing().sign() * content.tuning.jump.x;
        }
        if std::mem::replace(&mut built_for.0, fighter.footing) != fighter.footing {
            physics.remove_body(body.0);
            body.0 = fighter.add_body(&mut physics);
        }
        let body = &mut physics.bodies[body.0];
        if fighter.is_airborne() {
            body.set_linvel(fighter.velocity.extend(0.0), true);
        } else if body.translation().truncate() != fighter.position {
            body.set_translation(fighter.position.extend(0.0), true);
        }
    }
}

fn walk(fighter: &mut Fighter, side: Side, content: &Content, ground: &Ground) {
    if fighter.footing != Footing::Thrown {
        fighter.face(side);
    }
    if fighter.footing != Footing::Standing {
        return;
    }
    let speed = side.sign() * content.tuning.walk_speed;
    match footwork::stride(ground.mask(), fighter.position, speed * TICK_SECONDS) {
        Stride::To(to) => fighter.position = to,
        Stride::Off(to) => {
            (fighter.position, fighter.velocity, fighter.footing) =
                (to, Vec2::X * speed * 0.6, Footing::Falling)
        }
        Stride::Blocked => {}
    }
}

/// Reads the bodies back, and stands up those that have come down.
pub(super) fn land(
    (content, ground, physics, roster): (Res<Content>, Res<Ground>, Res<Physics>, Res<Roster>),
    mut game: ResMut<Match>,
    mut fighters: Query<(&mut Fighter, &Body)>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let mut in_order = fighters.iter_many_mut(roster.iter());
    while let Some((mut fighter, body)) = in_order.fetch_next() {
        if !fighter.is_airborne() {
            continue;
        }
        let (body, before) = (&physics.bodies[body.0], fighter.velocity);
        let (position, velocity) = (body.translation().truncate(), body.linvel().truncate());
        let has_moved = position.distance(fighter.position) > 0.1 * PIXEL;
        fighter.still_ticks = if has_moved { 0 } else { fighter.still_ticks + 1 };
        (fighter.position, fighter.velocity) = (position, velocity);

        let footing = footwork::support(ground.mask(), position);
        let is_thrown = fighter.footing == Footing::Thrown;
        let is_down = footing
            .is_some_and(|normal| velocity.dot(normal) < 0.5 && (is_thrown || velocity.y < 2.0));
        if is_down || (before.y < 0.0 && velocity.y - before.y > 2.0) {
            fighter.velocity *= SKID;
            let speed = -before.y;
            let damage = ((speed - content.tuning.safe_fall_speed) * content.tuning.fall_damage)
                .max(0.0) as u32;
            if damage > 0 {
                outcomes.write(game.hurt(&mut fighter, damage));
                // The fall is paid for, whether or not the body has stopped yet.
                fighter.velocity =
                    fighter.velocity.clamp_length_max(0.5 * content.tuning.safe_fall_speed);
            }
            if speed > 3.0 {
                outcomes.write(Outcome::Landed { fighter: fighter.id, speed });
            }
        }
        if (is_down && (!is_thrown || velocity.length() < RECOVERY_SPEED))
            || fighter.still_ticks >= WEDGED_TICKS
        {
            fighter.position = footwork::settle(ground.mask(), position).unwrap_or(position);
            (fighter.velocity, fighter.footing, fighter.still_ticks) =
                (Vec2::ZERO, Footing::Standing, 0);
        }
    }
}

pub(super) fn drown(
    roster: Res<Roster>,
    mut game: ResMut<Match>,
    mut fighters: Query<&mut Fighter>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let mut in_order = fighters.iter_many_mut(roster.iter());
    while let Some(mut fighter) = in_order.fetch_next() {
        if fighter.is_present() && fighter.position.y < game.water {
            let health = fighter.health;
            game.hurt(&mut fighter, health);
            fighter.footing = Footing::Gone;
            outcomes.write(Outcome::Drowned {
                fighter: fighter.id,
                at: fighter.position.with_y(game.water),
            });
        }
    }
}
