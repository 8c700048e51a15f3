//! A shot on its way, and how each kind moves. The computer forecasts with the same functions.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Content, Delivery, HEADROOM, PIXEL, RADIUS, Scene, Side, Weapon,
    footwork::{self, Stride},
};
use crate::base::clock::{TICK_SECONDS, TICKS_PER_SECOND};

pub const SHOT_RADIUS: f32 = 5.0 * PIXEL;
/// The share of its speed that a missile has with no charge at all.
const LEAST_POWER: f32 = 0.15;
/// A missile that bursts on contact passes through whoever fired it for this long.
const ARMING_TICKS: u32 = 20;
/// The angle between the outermost fragments, in radians.
const FAN: f32 = 0.7;
/// How fast an air strike's bombs come in, and how much higher each begins than the last.
const RAID_SPEED: f32 = 8.0;
const RAID_STAGGER: f32 = 1.5;
/// A walker hops over what is lower than this, and turns round at anything higher.
const HOP_HEIGHT: f32 = 1.5;
/// A walker falls less than its own radius in a tick, and so cannot skip any ground.
const FASTEST_FALL: f32 = 20.0;

#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub struct Shot {
    /// Given when it is launched. Shots take their ticks in this order.
    pub id: u32,
    pub weapon: String,
    /// The id of the fighter that fired it.
    pub owner: usize,
    pub position: Vec2,
    pub velocity: Vec2,
    /// In ticks.
    pub age: u32,
    /// What a homing missile makes for.
    pub mark: Option<Vec2>,
    pub gait: Gait,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Gait {
    Flying,
    /// With its middle as high above the ground as a fighter's.
    Walking(Side),
    Boring {
        pixels_left: f32,
    },
}

impl Shot {
    /// Even a missile without a fuse bursts after this many ticks.
    pub const LIFE: u32 = 8 * TICKS_PER_SECOND;

    pub(super) fn new(weapon: &str, owner: usize, position: Vec2, velocity: Vec2) -> Self {
        let weapon = weapon.to_owned();
        Self { id: 0, weapon, owner, position, velocity, age: 0, mark: None, gait: Gait::Flying }
    }

    /// A shot at the moment that it leaves; `power` runs from 0 to 1.
    pub fn leaving(weapon: &Weapon, owner: usize, from: Vec2, aim: f32, power: f32) -> Self {
        let toward = Vec2::from_angle(aim);
        let speed = match weapon.delivery {
            Delivery::Missile { speed, .. } => speed * LEAST_POWER.lerp(1.0, power),
            Delivery::Walker { .. } => {
                let gait = Gait::Walking(Side::of(toward.x));
                return Self { gait, ..Self::new(&weapon.id, owner, from, Vec2::ZERO) };
            }
            _ => 0.0,
        };
        // It starts inside its owner, where there can be no ground.
        let position = from + toward * (RADIUS - SHOT_RADIUS - 2.0 * PIXEL);
        Self::new(&weapon.id, owner, position, toward * speed)
    }

    /// The bombs of an air strike on a mark.
    pub fn raid(weapon: &Weapon, owner: usize, mark: Vec2, scene: &Scene) -> Vec<Self> {
        let Delivery::Airstrike { part, count, spacing } = &weapon.delivery else {
            return Vec::new();
        };
        let bomb = |index: u32| {
            let aside = (index as f32 - (count - 1) as f32 / 2.0) * spacing * PIXEL;
            let height = scene.ground.size().y + HEADROOM + index as f32 * RAID_STAGGER;
            Self::new(part, owner, Vec2::new(mark.x + aside, height), Vec2::NEG_Y * RAID_SPEED)
        };
        (0..*count).map(bomb).collect()
    }

    /// What it scatters if it bursts where it is.
    pub fn fragments(&self, weapon: &Weapon, content: &Content) -> Vec<Self> {
        let Some((fragments, part)) = (weapon.fragments.as_ref())
            .and_then(|fragments| Some((fragments, content.weapon(&fragments.part)?)))
        else {
            return Vec::new();
        };
        let fragment = |index: u32| {
            let lean = (index as f32 + 0.5) / fragments.count as f32 - 0.5;
            // Unequal speeds make them come down one after another.
            let speed = fragments.speed * (1.0 + 0.06 * (index % 3) as f32);
            let velocity = Vec2::from_angle(FRAC_PI_2 + lean * FAN) * speed;
            Self::new(&part.id, self.owner, self.position, velocity)
        };
        (0..fragments.count).map(fragment).collect()
    }

    /// The power at which a missile leaves with this share of its full speed.
    pub fn power_for(share: f32) -> f32 {
        (share - LEAST_POWER) / (1.0 - LEAST_POWER)
    }

    /// Whether it bursts on meeting this fighter.
    pub fn is_armed_for(&self, fighter: usize) -> bool {
        fighter != self.owner || self.age > ARMING_TICKS
    }

    pub fn is_walking(&self) -> bool {
        matches!(self.gait, Gait::Walking(_))
    }

    pub fn ticks_left(&self, weapon: &Weapon) -> u32 {
        let seconds = match weapon.delivery {
            Delivery::Walker { seconds, .. } => Some(seconds),
            _ => weapon.fuse().map(|fuse| fuse.seconds),
        };
        seconds.map_or(Self::LIFE, |seconds| seconds * TICKS_PER_SECOND).saturating_sub(self.age)
    }

    /// While it is homing: this tick's velocity, on which neither gravity nor wind acts.
    pub fn steered(&self, weapon: &Weapon) -> Option<Vec2> {
        let (homing, mark) = weapon.homing.zip(self.mark)?;
        let wanted = (mark - self.position).normalize_or_zero() * homing.speed;
        (self.age.checked_sub(homing.delay_ticks)? < homing.ticks)
            .then(|| self.velocity.move_towards(wanted, homing.agility * TICK_SECONDS))
    }

    /// Moves a walker by one tick. It is on its feet while it has no upward or downward speed.
    pub fn toddle(&mut self, weapon: &Weapon, scene: &Scene) {
        let (Gait::Walking(side), &Delivery::Walker { speed, .. }) = (self.gait, &weapon.delivery)
        else {
            return;
        };
        let (mask, gravity) = (scene.ground.mask(), scene.content.tuning.gravity);
        let (at, sinking) = (self.position, -gravity * TICK_SECONDS);
        self.velocity.x = side.sign() * speed;
        if self.velocity.y == 0.0 {
            let above = at + Vec2::new(side.sign() * RADIUS, HOP_HEIGHT);
            match footwork::stride(mask, at, self.velocity.x * TICK_SECONDS) {
                Stride::To(to) => self.position = to,
                Stride::Off(to) => (self.position, self.velocity.y) = (to, sinking),
                Stride::Blocked
                    if mask.is_clear(above, RADIUS)
                        && mask.cast(at, above.with_x(at.x)).is_none() =>
                {
                    self.velocity.y = (2.0 * gravity * (HOP_HEIGHT + RADIUS)).sqrt();
                }
                Stride::Blocked => self.gait = Gait::Walking(Side::of(-side.sign())),
            }
            return;
        }
        self.velocity.y = (self.velocity.y + sinking).max(-FASTEST_FALL);
        let step = self.velocity * TICK_SECONDS;
        if mask.is_clear(at + step.with_y(0.0), RADIUS) {
            self.position.x += step.x;
        }
        if mask.is_clear(self.position + step.with_x(0.0), RADIUS) {
            self.position.y += step.y;
        } else {
            self.velocity.y = if step.y > 0.0 { sinking } else { 0.0 };
        }
    }
}
