//! Where a weapon would burst, as far as this player understands the wind.

use bevy::prelude::*;

use super::{Skill, effort, plan::Plan};
use crate::{
    base::clock::TICK_SECONDS,
    games::duel::sim::{
        Bore, Delivery, Fuse, PIXEL, Payload, RADIUS, SHOT_RADIUS, Scene, Shot, Weapon,
    },
};

/// Rapier moves a body in four substeps, which covers this share of a tick's gain in speed.
const SUBSTEP_SHARE: f32 = 0.625;
/// A missile with a fuse has come to rest below this speed.
const RESTING_SPEED: f32 = 0.4;

pub type Burst<'a> = (Vec2, &'a Payload);

pub struct Flights<'a> {
    pub scene: &'a Scene<'a>,
    pub skill: &'a Skill,
    /// The work done so far.
    pub steps: u32,
}

impl<'a> Flights<'a> {
    pub fn acceleration(&self, weapon: &Weapon) -> Vec2 {
        let wind = self.scene.game.wind_on(weapon, self.scene.content);
        Vec2::new(wind * self.skill.wind_sense, -self.scene.content.tuning.gravity)
    }

    pub fn bursts(&mut self, plan: &Plan, weapon: &'a Weapon) -> Vec<Burst<'a>> {
        let (scene, me) = (self.scene, self.scene.game.active);
        let mut shots = match weapon.delivery {
            Delivery::Missile { .. } => {
                let power = scene.content.power(plan.ticks);
                vec![Shot {
                    mark: plan.mark,
                    ..Shot::leaving(weapon, me, plan.spot, plan.aim, power)
                }]
            }
            Delivery::Airstrike { .. } => {
                Shot::raid(weapon, me, plan.mark.unwrap_or_default(), scene)
            }
            _ => return Vec::from_iter(plan.walks_to.map(|at| (at, &weapon.payload))),
        };
        let mut bursts = Vec::new();
        while let Some(mut shot) = shots.pop() {
            if let Some(weapon) = scene.content.weapon(&shot.weapon)
                && self.follow(&mut shot, weapon)
            {
                bursts.push((shot.position, &weapon.payload));
                shots.extend(shot.fragments(weapon, scene.content));
            }
        }
        bursts
    }

    /// When and where a walking bomb comes nearest a foe, if that is near enough to hurt.
    pub fn nearest_pass(&mut self, plan: &Plan, weapon: &Weapon, foe: Vec2) -> Option<(u32, Vec2)> {
        let Delivery::Walker { speed, .. } = weapon.delivery else { return None };
        let mut shot = Shot::leaving(weapon, self.scene.game.active, plan.spot, plan.aim, 0.0);
        let (life, mut nearest, mut gap) = (shot.ticks_left(weapon), None, weapon.payload.reach());
        for tick in 1..life {
            self.steps += effort::STRIDE;
            shot.toddle(weapon, self.scene);
            let range = (life - tick) as f32 * speed * TICK_SECONDS + gap;
            let offset = foe - shot.position;
            if gap < RADIUS || offset.x.abs() > range || shot.position.y < self.scene.game.water {
                break;
            }
            if offset.length() < gap {
                (nearest, gap) = (Some((tick, shot.position)), offset.length());
            }
        }
        nearest
    }

    /// Moves a missile to where it bursts, or returns false if it sinks.
    fn follow(&mut self, shot: &mut Shot, weapon: &Weapon) -> bool {
        let (gain, fuse) = (self.acceleration(weapon) * TICK_SECONDS, weapon.fuse());
        let drift = gain * Vec2::new(1.0, SUBSTEP_SHARE);
        for _ in 0..shot.ticks_left(weapon) {
            let before = shot.position;
            let steered = shot.steered(weapon);
            shot.position += steered.unwrap_or(shot.velocity + drift) * TICK_SECONDS;
            shot.velocity = steered.unwrap_or(shot.velocity + gain);
            shot.age += 1;
            self.steps += 1;
            if let Some(fuse) = fuse {
                if self.bounce(shot, before, fuse) && shot.velocity.length() < RESTING_SPEED {
                    break;
                }
            } else if let Some(contact) = self.scene.contact(shot, before) {
                shot.position = contact;
                return weapon.bore.is_none_or(|bore| self.bore(shot, bore));
            }
            if shot.position.y < self.scene.game.water {
                return false;
            }
        }
        true
    }

    fn bore(&self, shot: &mut Shot, bore: Bore) -> bool {
        let end = shot.position + shot.velocity.normalize_or_zero() * bore.depth * PIXEL;
        shot.position = self.scene.body_met(shot, shot.position, end).unwrap_or(end);
        shot.position.y >= self.scene.game.water
    }

    /// Returns whether it met anything.
    fn bounce(&mut self, shot: &mut Shot, before: Vec2, fuse: Fuse) -> bool {
        let (scene, mask) = (self.scene, self.scene.ground.mask());
        let nose = shot.velocity.normalize_or_zero() * SHOT_RADIUS;
        let head = scene.first_met(before, shot.position, RADIUS + SHOT_RADIUS, |fighter| {
            fighter.id != shot.owner
        });
        let (at, normal) = match (head, mask.cast(before, shot.position + nose)) {
            (Some((id, at)), _) => (at, (at - scene.fighters[id].position).normalize_or(Vec2::Y)),
            (None, Some(wall)) => {
                (wall - nose, mask.normal(wall, 2.0 * SHOT_RADIUS).unwrap_or(Vec2::Y))
            }
            (None, None) => return false,
        };
        self.steps += effort::CLEARANCE;
        let impact = (-shot.velocity.dot(normal)).max(0.0);
        let along = shot.velocity + normal * impact;
        let grip = along.clamp_length_max(fuse.friction * (1.0 + fuse.bounce) * impact);
        (shot.position, shot.velocity) = (at, along - grip + normal * impact * fuse.bounce);
        true
    }
}
