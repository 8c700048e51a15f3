//! The computer's idea of what a shot would do. It works on the mask and never touches the physics.

use bevy::prelude::*;

use super::{route, search::Plan};
use crate::{
    base::clock::{TICK_SECONDS, TICKS_PER_SECOND},
    games::duel::sim::{
        Blow, Delivery, Fighter, Fuse, RADIUS, SHOT_RADIUS, Scene, Shot, Side, Skill, Weapon,
    },
};

/// Worth this much health besides what a fighter had left.
const KILL_BONUS: f32 = 30.0;
/// How much worse it is to hurt a friend than it is good to hurt a foe.
const LOYALTY: f32 = 1.8;
/// The cost of hurting a friend at all.
const SHAME: f32 = 25.0;
/// The cost of each unit between a burst and the nearest foe, which makes a hopeless shot dig toward one.
const MISS_COST: f32 = 0.5;
const WASTED: f32 = -20.0;
/// Rapier moves a body in four substeps, which covers this share of a tick's gain in speed.
const SUBSTEP_SHARE: f32 = 0.625;
/// What a step along the ground costs, counted in steps of flight.
pub const STRIDE_COST: u32 = 8;

pub struct Forecast<'a> {
    pub scene: &'a Scene<'a>,
    pub skill: &'a Skill,
    /// The work done so far, in ticks of flight.
    pub steps: u32,
}

impl Forecast<'_> {
    /// The pull on a missile, as far as this player understands it.
    pub fn acceleration(&self, weapon: &Weapon) -> Vec2 {
        let wind = self.scene.game.wind_on(weapon, self.scene.content);
        Vec2::new(wind * self.skill.wind_sense, -self.scene.content.tuning.gravity)
    }

    /// The worth of a plan, roughly in the foes' health.
    pub fn score(&mut self, plan: &Plan) -> f32 {
        let (scene, me) = (self.scene, self.scene.active());
        let Some(weapon) = scene.content.weapon(&plan.weapon) else { return f32::MIN };
        if let Delivery::Line { reach } = weapon.delivery {
            let strike = scene.strike(me.id, plan.spot, plan.aim, reach, weapon.payload.reach());
            self.steps += (strike.end.distance(plan.spot) * 2.0) as u32;
            let Some(victim) = strike.victim.map(|id| scene.fighters[id]) else { return WASTED };
            return self.worth(victim, victim.position, Blow::direct(&weapon.payload, plan.aim));
        }
        let shot =
            Shot::leaving(weapon, me.id, plan.spot, plan.aim, scene.content.power(plan.charge));
        let Some(at) = self.flight(shot, weapon) else { return WASTED };
        let refuge = plan.retreat.zip(weapon.fuse()).map_or(plan.spot, |(side, fuse)| {
            // It counts on a little less than the whole fuse, to be on the safe side.
            let ticks = fuse.seconds * TICKS_PER_SECOND * 5 / 6;
            self.steps += ticks * STRIDE_COST;
            route::travel(scene, plan.spot, side, ticks)
        });
        let nearest = scene
            .foes(me.team)
            .map(|foe| foe.position.distance(at))
            .fold(-WASTED / MISS_COST, f32::min);
        let mut score = -MISS_COST * nearest;
        for fighter in scene.fighters.iter().filter(|fighter| fighter.is_alive()) {
            let position = if fighter.id == me.id { refuge } else { fighter.position };
            score += Blow::of_burst(&weapon.payload, at, position)
                .map_or(0.0, |blow| self.worth(fighter, position, blow));
        }
        score
    }

    /// The side that is safer to run to after the shot, if either is.
    pub fn retreat(&mut self, plan: &Plan) -> Option<Side> {
        let (scene, me) = (self.scene, self.scene.active());
        let weapon = scene.content.weapon(&plan.weapon)?;
        let shot =
            Shot::leaving(weapon, me.id, plan.spot, plan.aim, scene.content.power(plan.charge));
        let burst = weapon.takes_power().then(|| self.flight(shot, weapon)).flatten();
        let ticks = scene.content.tuning.retreat_seconds * TICKS_PER_SECOND;
        let is_near_burst = |side: Side| {
            burst.is_some_and(|at| {
                Side::of(at.x - plan.spot.x) == side && (at.x - plan.spot.x).abs() < 12.0
            })
        };
        ([Side::Left, Side::Right].into_iter().filter(|&side| !is_near_burst(side)))
            .map(|side| (side, self.safety(route::travel(scene, plan.spot, side, ticks))))
            .filter(|&(_, safety)| safety > self.safety(plan.spot) + 0.5)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(side, _)| side)
    }

    /// High when far from everyone else, with dry land on both sides to be thrown onto.
    fn safety(&self, at: Vec2) -> f32 {
        let scene = self.scene;
        let others =
            scene.fighters.iter().filter(|other| other.is_alive() && other.id != scene.game.active);
        let room = others.map(|other| other.position.distance(at)).fold(9.0, f32::min);
        let has_land = |aside: f32| {
            scene
                .ground
                .mask()
                .cast(at + Vec2::new(aside, 1.0), Vec2::new(at.x + aside, scene.game.water + 1.0))
                .is_some()
        };
        room + 2.0
            * [-4.0, -2.0, 2.0, 4.0].into_iter().filter(|&aside| has_land(aside)).count() as f32
    }

    fn worth(&mut self, fighter: &Fighter, position: Vec2, blow: Blow) -> f32 {
        let is_fatal = blow.damage >= fighter.health
            || (self.skill.is_cunning && self.drowns(position, blow.velocity));
        let loss = if is_fatal { fighter.health as f32 + KILL_BONUS } else { blow.damage as f32 };
        if fighter.team == self.scene.game.team { -LOYALTY * loss - SHAME } else { loss }
    }

    fn drowns(&mut self, mut at: Vec2, mut velocity: Vec2) -> bool {
        const STEP: f32 = 2.0 * TICK_SECONDS;
        while at.y > self.scene.game.water {
            self.steps += 3;
            velocity.y -= self.scene.content.tuning.gravity * STEP;
            at += velocity * STEP;
            if !self.scene.ground.mask().is_clear(at, 0.8 * RADIUS) {
                return false;
            }
        }
        true
    }

    /// Where the missile bursts; `None` when it sinks.
    fn flight(&mut self, mut shot: Shot, weapon: &Weapon) -> Option<Vec2> {
        let (gain, fuse) = (self.acceleration(weapon) * TICK_SECONDS, weapon.fuse());
        let drift = gain * Vec2::new(1.0, SUBSTEP_SHARE);
        for _ in 0..shot.ticks_left(weapon) {
            let before = shot.position;
            self.steps += 1;
            shot.age += 1;
            shot.position += (shot.velocity + drift) * TICK_SECONDS;
            shot.velocity += gain;
            match fuse {
                Some(fuse) => {
                    if self.bounce(&mut shot, before, fuse) && shot.velocity.length() < 0.4 {
                        break;
                    }
                }
                None => {
                    if let Some(at) = self.scene.contact(&shot, before) {
                        return Some(at);
                    }
                }
            }
            if shot.position.y < self.scene.game.water {
                return None;
            }
        }
        Some(shot.position)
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
        self.steps += 4;
        let impact = (-shot.velocity.dot(normal)).max(0.0);
        let along = shot.velocity + normal * impact;
        let grip = along.clamp_length_max(fuse.friction * (1.0 + fuse.bounce) * impact);
        (shot.position, shot.velocity) = (at, along - grip + normal * impact * fuse.bounce);
        true
    }
}
