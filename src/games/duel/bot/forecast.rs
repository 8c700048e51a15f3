//! What a plan would do to everyone, and what that is worth. It never touches the physics.

use bevy::prelude::*;

use super::{
    Skill, effort,
    flight::{Burst, Flights},
    places,
    plan::Plan,
    survey::Survey,
    taste::{self, Quarry},
};
use crate::{
    base::clock::TICK_SECONDS,
    games::duel::sim::{
        Blow, Delivery, Fighter, Object, ObjectKind, PIXEL, RADIUS, Scene, Supply, Weapon,
    },
};

/// Worth this much health besides what a fighter had left.
const KILL_BONUS: f32 = 30.0;
/// How much more it enjoys hurting the foe that its taste picked.
const RELISH: f32 = 1.15;
/// How much worse it is to hurt a friend than it is good to hurt a foe.
const LOYALTY: f32 = 1.8;
/// The cost of hurting a friend at all.
const SHAME: f32 = 40.0;
/// The cost of each unit between a burst and the nearest foe, which makes a hopeless shot dig toward one.
const MISS_COST: f32 = 0.5;
const TARGET_WORTH: f32 = 50.0;
const WASTED: f32 = -20.0;
/// The cost of using up a weapon that is in limited supply.
const THRIFT: f32 = 4.0;
/// How far it trusts its idea of where a blow throws a foe.
const TRUST_IN_THROWS: f32 = 0.75;
/// How far a second shot is trusted to find a foe that the first has moved.
const TRUST_IN_ROUNDS: f32 = 0.8;

/// The share of a retreat that it counts on.
const TRUST_IN_RETREATS: f32 = 0.9;
/// A mine is thrown before it bursts, and so may reach a friend this far from where it lay.
const MINE_THROW: f32 = 5.0;

#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    /// Roughly in the foes' health.
    pub worth: f32,
    pub damage_to_target: u32,
    pub hurts_friend: bool,
}

pub struct Forecast<'a> {
    pub scene: &'a Scene<'a>,
    pub skill: &'a Skill,
    pub survey: &'a Survey,
    pub quarry: Quarry,
    /// The work done so far.
    pub steps: u32,
}

impl<'a> Forecast<'a> {
    /// The mean worth of a plan over the slips that this hand makes.
    pub fn expected(&mut self, plan: &Plan, at_best: f32) -> f32 {
        let (near, far) = (self.skill.error.max(0.5) * 0.6, self.skill.error.max(0.5) * 1.3);
        let slips =
            [(near, near), (-near, -near), (near, -near), (-near, near), (far, 0.0), (-far, 0.0)];
        let worths = slips.map(|(aim, timing)| self.outlook(&plan.slipped(aim, timing)).worth);
        (at_best + worths.iter().sum::<f32>()) / (1 + slips.len()) as f32
    }

    pub fn outlook(&mut self, plan: &Plan) -> Outlook {
        let (scene, me) = (self.scene, self.scene.active());
        let mut outlook = Outlook { worth: WASTED, damage_to_target: 0, hurts_friend: false };
        let Some(weapon) = scene.content.weapon(&plan.weapon) else { return outlook };
        let mut flights = Flights { scene, skill: self.skill, steps: 0 };
        let (mut bursts, mut struck, mut pierced) = (flights.bursts(plan, weapon), None, None);
        self.steps += flights.steps;
        if let Delivery::Line { reach } = weapon.delivery {
            let strike = scene.strike(me.id, plan.spot, plan.aim, reach, weapon.payload.reach());
            self.steps += effort::GLANCE + (strike.end.distance(plan.spot) * effort::SIGHT) as u32;
            (struck, pierced) = (strike.victim, strike.object);
            let object = scene.objects.iter().find(|object| Some(object.id) == strike.object);
            bursts.extend(object.and_then(|object| self.burst_of(object)));
        }
        self.add_chain(&mut bursts);
        let refuge = self.refuge(plan, weapon);
        let marks = scene.foes(me.team).map(|foe| foe.position).chain(self.quarry.position(scene));
        let gaps = marks.flat_map(|mark| bursts.iter().map(move |(at, _)| mark.distance(*at)));
        let gap =
            if struck.is_some() || pierced.is_some() { 0.0 } else { gaps.fold(f32::MAX, f32::min) };
        let is_limited = scene.game.teams[me.team].supply(&weapon.id) != Supply::Endless;
        outlook.worth = (-MISS_COST * gap).max(WASTED) - if is_limited { THRIFT } else { 0.0 };
        for fighter in scene.fighters.iter().filter(|fighter| fighter.is_alive()) {
            let at = if fighter.id == me.id { refuge } else { fighter.position };
            let is_near_mine = |&(mine, payload): &Burst| {
                std::ptr::eq(payload, &scene.content.tuning.mine.payload)
                    && mine.distance(at) < MINE_THROW
            };
            if fighter.team == me.team && bursts.iter().any(is_near_mine) {
                outlook.worth -= SHAME / 2.0;
            }
            let direct = (struck == Some(fighter.id)).then(|| self.direct(weapon, plan.aim));
            let blows = bursts.iter().filter_map(|(burst, it)| Blow::of_burst(it, *burst, at));
            // The first blow throws a fighter, mostly out of the way of the rest.
            let Some(blow) = blows
                .chain(direct)
                .reduce(|first, next| Blow { damage: first.damage + next.damage * 2 / 3, ..first })
            else {
                continue;
            };
            outlook.worth += self.worth(fighter, at, blow, &bursts);
            outlook.hurts_friend |= fighter.team == me.team;
            if self.quarry == Quarry::Foe(fighter.id) {
                outlook.damage_to_target = blow.damage;
            }
        }
        for target in taste::targets(scene) {
            if pierced == Some(target.id) || bursts.iter().any(|burst| reaches(burst, target)) {
                outlook.worth += TARGET_WORTH;
                if self.quarry == Quarry::Target(target.id) {
                    outlook.damage_to_target = u32::MAX;
                }
            }
        }
        self.steps += effort::GLANCE * (1 + bursts.len() as u32);
        outlook
    }

    fn direct(&self, weapon: &Weapon, aim: f32) -> Blow {
        let rounds = if self.scene.game.rounds_left > 0 { 1 } else { weapon.rounds };
        let blow = Blow::direct(&weapon.payload, aim);
        let share = 1.0 + TRUST_IN_ROUNDS * rounds.saturating_sub(1) as f32;
        Blow { damage: (blow.damage as f32 * share) as u32, ..blow }
    }

    /// Where it will be when the weapon goes off.
    fn refuge(&mut self, plan: &Plan, weapon: &Weapon) -> Vec2 {
        let Some(ticks) = places::time_to_flee(weapon) else { return plan.spot };
        self.steps += effort::GLANCE * ticks / 4;
        plan.spot.lerp(places::furthest(self.survey, plan.spot, ticks), TRUST_IN_RETREATS)
    }

    fn burst_of(&self, object: &Object) -> Option<Burst<'a>> {
        let tuning = &self.scene.content.tuning;
        match object.kind {
            ObjectKind::Barrel => Some((object.position, &tuning.barrel.payload)),
            ObjectKind::Mine if !object.is_dud => Some((object.position, &tuning.mine.payload)),
            _ => None,
        }
    }

    /// Adds the barrels and mines that these bursts set off, and those that they set off in turn.
    fn add_chain(&self, bursts: &mut Vec<Burst<'a>>) {
        let mut next = 0;
        while let Some(&burst) = bursts.get(next) {
            for object in &self.scene.objects {
                if reaches(&burst, object)
                    && bursts.iter().all(|(other, _)| *other != object.position)
                {
                    bursts.extend(self.burst_of(object));
                }
            }
            next += 1;
        }
    }

    fn worth(&mut self, fighter: &Fighter, at: Vec2, blow: Blow, bursts: &[Burst]) -> f32 {
        let loss = |damage: u32| match damage >= fighter.health {
            true => fighter.health as f32 + KILL_BONUS,
            false => damage as f32,
        };
        let mut lost = loss(blow.damage);
        if self.skill.is_cunning {
            let fall = self.fall_damage(at, blow.velocity, bursts);
            lost = lost.lerp(loss(blow.damage.saturating_add(fall)), TRUST_IN_THROWS);
        }
        match fighter.team == self.scene.game.team {
            true => -LOYALTY * lost - SHAME,
            false if self.quarry == Quarry::Foe(fighter.id) => RELISH * lost,
            false => lost,
        }
    }

    /// What a thrown fighter suffers where it comes down: everything, in the water.
    fn fall_damage(&mut self, mut at: Vec2, mut velocity: Vec2, bursts: &[Burst]) -> u32 {
        const STEP: f32 = 2.0 * TICK_SECONDS;
        let (mask, tuning) = (self.scene.ground.mask(), &self.scene.content.tuning);
        while at.y > self.scene.game.water {
            self.steps += effort::CLEARANCE;
            velocity.y -= tuning.gravity * STEP;
            at += velocity * STEP;
            let is_dug = |(burst, payload): &Burst| {
                burst.distance(at) < payload.crater as f32 * PIXEL - 0.3 * RADIUS
            };
            if !bursts.iter().any(is_dug) && !mask.is_clear(at, 0.8 * RADIUS) {
                return ((-velocity.y - tuning.safe_fall_speed) * tuning.fall_damage) as u32;
            }
        }
        u32::MAX
    }
}

fn reaches((at, payload): &Burst, object: &Object) -> bool {
    object.position.distance(*at) < payload.reach() + object.kind.radius()
}
