//! How a plan goes wrong in the doing: by a little, as a person's would, and seldom wildly.

use bevy::prelude::*;

use super::{Skill, flight::Flights, openings::is_allowed, places, plan::Plan, survey::Survey};
use crate::{
    base::chance::Chance,
    games::duel::sim::{Delivery, Scene},
};

/// How far short of its target an error of 1 drops dynamite.
const NERVES: f32 = 0.16;
/// A miss is wild beyond this distance and this share of the range together.
const NEAR_MISS: f32 = 3.0;
const NEAR_MISS_SHARE: f32 = 0.25;
/// What a wild slip is scaled by, in turn: one the other way is tried before a smaller one.
const SECOND_THOUGHTS: [f32; 8] = [1.0, -1.0, 0.7, -0.7, 0.5, -0.5, 0.35, -0.35];

pub fn slipped(
    plan: Plan,
    (scene, skill): (&Scene, &Skill),
    survey: &Survey,
    chance: &mut Chance,
) -> Plan {
    let Some(weapon) = scene.content.weapon(&plan.weapon) else { return plan };
    if weapon.is_tool() || matches!(weapon.delivery, Delivery::Teleport) {
        return plan;
    }
    // Two rolls each, so that most slips are small.
    let [aim, timing] =
        [(); 2].map(|()| skill.error * (chance.real(-1.0..1.0) + chance.real(-1.0..1.0)));
    if let Some(ticks) = places::time_to_flee(weapon) {
        let early = plan.spot - Vec2::from_angle(plan.aim) * aim.abs() * NERVES;
        let escape = |at: Vec2| places::furthest(survey, at, ticks).distance(at);
        let spot = survey.nearest(early).map(|place| place.at).filter(|&at| {
            escape(at) >= escape(plan.spot).min(weapon.payload.reach() + 1.0)
                && !places::is_taken(scene, at)
        });
        return Plan { spot: spot.unwrap_or(plan.spot), ..plan };
    }
    let burst = |plan: &Plan| {
        Flights { scene, skill, steps: 0 }.bursts(plan, weapon).first().map(|burst| burst.0)
    };
    let meant = burst(&plan);
    let is_believable = |slipped: &&Plan| {
        meant.is_none_or(|meant| {
            let near = NEAR_MISS + NEAR_MISS_SHARE * meant.distance(plan.spot);
            let is_clear_of_self = |at: Vec2| at.distance(plan.spot) > weapon.payload.reach();
            burst(slipped).is_some_and(|at| at.distance(meant) < near && is_clear_of_self(at))
        })
    };
    let slips = SECOND_THOUGHTS.map(|scale| plan.slipped(scale * aim, scale * timing));
    let allowed = || slips.iter().filter(|slipped| is_allowed(scene, slipped));
    allowed().find(is_believable).or(allowed().next_back()).unwrap_or(&plan).clone()
}
