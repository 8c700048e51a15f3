//! The ways from one standing place to the next: a short walk, perhaps off an edge, or a jump.

use bevy::prelude::*;

use super::effort;
use crate::{
    base::clock::TICK_SECONDS,
    games::duel::sim::{
        ObjectKind, PIXEL, RADIUS, Scene, Side,
        footwork::{self, Stride},
    },
};

/// Walks end on multiples of this, so that those from both sides meet.
pub const LEG: f32 = 0.8;
/// It keeps this far above the water.
const DRY: f32 = 1.2;
/// It lands at no more than this share of the speed that hurts.
const SOFT_LANDING: f32 = 0.9;
/// It stops this many strides short of a drop that it dares not take.
const BRINK_STRIDES: usize = 6;
/// Kept from a mine, besides the distance that trips it.
const MINE_MARGIN: f32 = 0.45;
/// The share of its walking speed that a fighter keeps as it steps off an edge.
const STEP_OFF: f32 = 0.6;

/// Where a move ends, and after how many ticks.
pub type Arrival = (Vec2, u32);

pub struct Moves<'a> {
    scene: &'a Scene<'a>,
    mines: Vec<Vec2>,
    /// The work done so far.
    pub steps: u32,
}

impl<'a> Moves<'a> {
    pub fn new(scene: &'a Scene<'a>) -> Self {
        let mines =
            scene.objects.iter().filter(|object| object.kind == ObjectKind::Mine && !object.is_dud);
        Self { scene, mines: mines.map(|mine| mine.position).collect(), steps: 0 }
    }

    /// Whether this is clear of mines and of the water.
    pub fn is_safe(&self, at: Vec2) -> bool {
        self.is_safe_from(Vec2::MAX, at)
    }

    /// From a place that is unsafe already, it is safe to get no nearer the danger.
    pub fn is_safe_from(&self, from: Vec2, to: Vec2) -> bool {
        let berth = self.scene.content.tuning.mine.trip_pixels * PIXEL + MINE_MARGIN;
        let nears = |mine: &Vec2| mine.distance(to) < berth.min(mine.distance(from));
        to.y >= from.y.min(self.scene.game.water + DRY) && !self.mines.iter().any(nears)
    }

    /// One tick's walk, with the fall that may follow. `None` when blocked or unsafe.
    pub fn stride(&mut self, from: Vec2, side: Side) -> Option<Arrival> {
        self.steps += effort::STRIDE;
        let speed = side.sign() * self.scene.content.tuning.walk_speed;
        match footwork::stride(self.scene.ground.mask(), from, speed * TICK_SECONDS) {
            Stride::To(to) => self.is_safe_from(from, to).then_some((to, 1)),
            Stride::Off(to) => self.soar(to, Vec2::X * speed * STEP_OFF),
            Stride::Blocked => None,
        }
    }

    /// To the next multiple of [`LEG`], to the foot of a fall, or as far as it can go.
    pub fn walk(&mut self, from: Vec2, side: Side) -> Option<Arrival> {
        let end = ((side.sign() * from.x / LEG + 0.4).floor() + 1.0) * LEG;
        let (mut at, mut trail) = (from, Vec::new());
        while side.sign() * at.x < end {
            let Some((to, ticks)) = self.stride(at, side) else {
                trail.truncate(trail.len().saturating_sub(BRINK_STRIDES));
                break;
            };
            if ticks > 1 {
                return Some((to, trail.len() as u32 + ticks));
            }
            trail.push(to);
            at = to;
        }
        trail.last().map(|&to| (to, trail.len() as u32))
    }

    pub fn jump(&mut self, from: Vec2, side: Side) -> Option<Arrival> {
        self.soar(from, self.scene.content.tuning.jump * Vec2::new(side.sign(), 1.0))
    }

    /// Follows a fighter through the air to a landing that neither hurts nor is a near thing.
    fn soar(&mut self, from: Vec2, mut velocity: Vec2) -> Option<Arrival> {
        let (mask, tuning) = (self.scene.ground.mask(), &self.scene.content.tuning);
        let (mut at, mut ticks) = (from, 1);
        while -velocity.y < SOFT_LANDING * tuning.safe_fall_speed {
            self.steps += effort::CLEARANCE;
            ticks += 1;
            velocity.y -= tuning.gravity * TICK_SECONDS;
            let step = velocity * TICK_SECONDS;
            if mask.is_clear(at + step, RADIUS) {
                at += step;
            } else if mask.is_clear(at + step.with_x(0.0), RADIUS) {
                at.y += step.y;
            } else if velocity.y > 0.0 {
                // Where a roof turns a jump is too hard to tell.
                return None;
            } else {
                // The real landing is never quite here, so there must be ground on both sides.
                let has_floor = |aside: f32| {
                    mask.cast(at + Vec2::X * aside, at + Vec2::new(aside, -1.6)).is_some()
                };
                return (has_floor(-0.45) && has_floor(0.45)).then_some((at, ticks));
            }
            if !self.is_safe_from(from, at) {
                return None;
            }
        }
        None
    }
}
