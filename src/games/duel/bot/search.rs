//! Looks for the best place, weapon and aim, a fixed amount of work in each tick.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    forecast::{Forecast, STRIDE_COST},
    route,
};
use crate::{
    base::chance::Chance,
    games::duel::sim::{Delivery, Fighter, RADIUS, Shot, Side, Weapon},
};

/// In ticks of imagined flight.
const STEPS_PER_TICK: u32 = 2500;
/// The walk from one place worth trying to the next.
const LEG_TICKS: u32 = 70;
/// The seconds that a missile might take to its target, from the flattest arc to the highest.
const FLIGHT_TIMES: [f32; 9] = [0.25, 0.5, 0.8, 1.1, 1.45, 1.8, 2.2, 2.6, 2.95];
/// The cost of walking one unit, which keeps it from wandering for no gain.
const WALK_COST: f32 = 0.15;
/// What an error of 1 means in aim, in radians, and in charge, in ticks.
const AIM_ERROR: f32 = 0.017;
const CHARGE_ERROR: f32 = 0.9;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub spot: Vec2,
    pub weapon: String,
    pub aim: f32,
    pub charge: u32,
    /// Where to run once the weapon is used.
    pub retreat: Option<Side>,
}

impl Plan {
    /// The same with a slip of the hand, in units of a skill's `error`.
    pub fn slipped(&self, aim: f32, charge: f32) -> Self {
        let charge = (self.charge as f32 + charge * CHARGE_ERROR).round() as u32;
        Self { aim: self.aim + aim * AIM_ERROR, charge, ..self.clone() }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Search {
    /// Walks still to be scouted: from where, which way, and how many legs.
    scouts: Vec<(Vec2, Side, u32)>,
    /// Places whose shots are still to be listed.
    spots: Vec<Vec2>,
    untried: Vec<Plan>,
    refinements_left: u32,
    best: Option<(Plan, f32)>,
}

impl Search {
    /// `known` is a plan to try from here besides the usual ones.
    pub fn new(from: Vec2, legs: u32, refinements: u32, known: Option<Plan>) -> Self {
        Self {
            scouts: [Side::Left, Side::Right]
                .into_iter()
                .filter(|_| legs > 0)
                .map(|side| (from, side, legs))
                .collect(),
            spots: vec![from],
            untried: Vec::from_iter(known.map(|plan| Plan { spot: from, ..plan })),
            refinements_left: refinements,
            best: None,
        }
    }

    pub fn best(&self) -> Option<&Plan> {
        self.best.as_ref().map(|(plan, _)| plan)
    }

    /// Does one tick's work, and returns whether the search is over.
    pub fn advance(&mut self, forecast: &mut Forecast, error: f32, chance: &mut Chance) -> bool {
        while forecast.steps < STEPS_PER_TICK {
            if let Some(plan) = self.untried.pop() {
                self.consider(forecast, plan, error);
            } else if let Some(spot) = self.spots.pop() {
                self.untried = openings(forecast, spot);
            } else if let Some((from, side, legs)) = self.scouts.pop() {
                forecast.steps += LEG_TICKS * STRIDE_COST;
                let to = route::travel(forecast.scene, from, side, LEG_TICKS);
                if to.distance(from) > 0.5 {
                    let is_taken = |other: &&Fighter| {
                        other.is_present() && other.position.distance(to) < 2.0 * RADIUS
                    };
                    self.spots
                        .extend((!forecast.scene.fighters.iter().any(is_taken)).then_some(to));
                    self.scouts.extend((legs > 1).then(|| (to, side, legs - 1)));
                }
            } else if let Some((best, _)) = self
                .best
                .as_ref()
                .filter(|(best, _)| self.refinements_left > 0 && best.retreat.is_none())
            {
                let spread = chance.real(0.0..1.0).powi(2) * 14.0;
                self.untried
                    .push(best.slipped(chance.real(-spread..spread), chance.real(-spread..spread)));
                self.refinements_left -= 1;
            } else {
                return true;
            }
        }
        false
    }

    fn consider(&mut self, forecast: &mut Forecast, plan: Plan, error: f32) {
        let walk = WALK_COST * plan.spot.distance(forecast.scene.active().position);
        let to_beat = self.best.as_ref().map_or(f32::MIN, |(_, score)| *score + walk);
        let mut score = forecast.score(&plan);
        if score > to_beat && plan.retreat.is_none() {
            // A shot that only works when made perfectly is a poor one.
            let slip = error.max(0.5);
            let slips = [(slip, slip), (slip, -slip), (-slip, slip), (-slip, -slip)];
            score = (score
                + slips
                    .map(|(aim, charge)| forecast.score(&plan.slipped(aim, charge)))
                    .iter()
                    .sum::<f32>())
                / 5.0;
        }
        if score > to_beat {
            self.best = Some((plan, score - walk));
        }
    }
}

/// The shots from a place that would reach each foe if nothing were in the way.
fn openings(forecast: &Forecast, spot: Vec2) -> Vec<Plan> {
    let (scene, known) = (forecast.scene, &forecast.skill.weapons);
    let is_known = |weapon: &&Weapon| {
        weapon.supply.is_none() && known.as_ref().is_none_or(|known| known.contains(&weapon.id))
    };
    let full_charge = scene.content.tuning.full_charge_ticks as f32;
    let mut plans = Vec::new();
    for weapon in scene.content.weapons.iter().filter(is_known) {
        let plan = |toward: Vec2, charge, retreat| Plan {
            spot,
            weapon: weapon.id.clone(),
            aim: toward.to_angle(),
            charge,
            retreat,
        };
        for offset in scene.foes(scene.game.team).map(|foe| foe.position - spot) {
            match weapon.delivery {
                Delivery::Line { .. } => plans.push(plan(offset, 0, None)),
                Delivery::Missile { speed, .. } if weapon.takes_power() => {
                    for seconds in FLIGHT_TIMES {
                        let velocity =
                            offset / seconds - forecast.acceleration(weapon) * seconds / 2.0;
                        let power = Shot::power_for(velocity.length() / speed);
                        // A foe that is just out of range is still worth the longest shot.
                        plans.extend((power < 1.3).then(|| {
                            plan(velocity, (power.min(1.0) * full_charge).round() as u32, None)
                        }));
                    }
                }
                Delivery::Missile { .. } if offset.length() < weapon.payload.reach() => {
                    plans.extend([Side::Left, Side::Right].map(|side| plan(offset, 0, Some(side))));
                }
                _ => {}
            }
        }
    }
    plans
}
