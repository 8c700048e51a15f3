//! Where the computer dares to walk and jump, on the ground as it now is.

use bevy::prelude::*;

use crate::{
    base::clock::TICK_SECONDS,
    games::duel::sim::{
        RADIUS, Scene, Side,
        footwork::{self, Stride},
    },
};

/// It keeps this far above the water.
const DRY: f32 = 1.2;
/// It jumps no further down than this, which is short of a fall that hurts.
const DEEPEST_DROP: f32 = 2.5;
/// A jump must gain this much ground to be worth making.
const SHORTEST_HOP: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Step(Vec2),
    /// To where, and in how many ticks.
    Hop(Vec2, u32),
    Stop,
}

pub fn next_move(scene: &Scene, from: Vec2, side: Side) -> Move {
    let length = side.sign() * scene.content.tuning.walk_speed * TICK_SECONDS;
    match footwork::stride(scene.ground.mask(), from, length) {
        Stride::To(to) if to.y > scene.game.water + DRY || to.y >= from.y => Move::Step(to),
        _ => hop(scene, from, side).unwrap_or(Move::Stop),
    }
}

/// Where going to one side for this many ticks ends.
pub fn travel(scene: &Scene, mut at: Vec2, side: Side, mut ticks: u32) -> Vec2 {
    while ticks > 0 {
        let (to, spent) = match next_move(scene, at, side) {
            Move::Step(to) => (to, 1),
            Move::Hop(to, spent) => (to, spent),
            Move::Stop => break,
        };
        (at, ticks) = (to, ticks.saturating_sub(spent));
    }
    at
}

fn hop(scene: &Scene, from: Vec2, side: Side) -> Option<Move> {
    let (mask, tuning) = (scene.ground.mask(), &scene.content.tuning);
    let (mut at, mut velocity, mut ticks) = (from, tuning.jump * Vec2::new(side.sign(), 1.0), 0);
    while at.y > (from.y - DEEPEST_DROP).max(scene.game.water + DRY) {
        ticks += 1;
        velocity.y -= tuning.gravity * TICK_SECONDS;
        let step = velocity * TICK_SECONDS;
        if mask.is_clear(at + step.with_x(0.0), RADIUS) {
            at.y += step.y;
        } else if velocity.y > 0.0 {
            velocity.y = 0.0;
        } else {
            // The real jump never lands quite here, so there must be ground to spare on both sides.
            let has_floor =
                |aside: f32| mask.cast(at + Vec2::X * aside, at + Vec2::new(aside, -1.6)).is_some();
            return ((at.x - from.x).abs() > SHORTEST_HOP && has_floor(-0.5) && has_floor(0.5))
                .then_some(Move::Hop(at, ticks));
        }
        if mask.is_clear(at + step.with_y(0.0), RADIUS) {
            at.x += step.x;
        }
    }
    None
}
