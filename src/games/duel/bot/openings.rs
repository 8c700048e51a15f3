//! The uses of a weapon that would reach a foe if nothing were in the way.

use bevy::prelude::*;

use super::{Skill, flight::Flights, plan::Plan};
use crate::games::duel::sim::{Delivery, PIXEL, RADIUS, Scene, Shot, Side, Weapon};

/// The seconds that a missile might take to its target, from the flattest arc to the highest.
const FLIGHT_TIMES: [f32; 11] = [0.2, 0.4, 0.6, 0.8, 1.05, 1.3, 1.6, 1.9, 2.2, 2.55, 2.9];
/// A foe that is just out of range is still worth the longest shot.
const HOPEFUL_POWER: f32 = 1.3;
/// A swing may be raised by this many radians, to throw its victim higher.
const UPPERCUT: f32 = 0.45;
/// Radians above the level and shares of full power that loft a homing missile over its cover.
const LOFTS: [(f32, f32); 4] = [(0.5, 0.6), (1.0, 0.5), (1.3, 0.9), (1.9, 0.7)];

/// The weapon or tool of this id, if it may use it now.
pub fn in_hand<'a>(scene: &Scene<'a>, skill: &Skill, id: &str) -> Option<&'a Weapon> {
    let team = &scene.game.teams[scene.game.team];
    let is_allowed = match scene.game.rounds_left {
        0 => team.has(id) && skill.knows(id),
        _ => team.weapon == id,
    };
    scene.content.weapon(id).filter(|_| is_allowed)
}

/// The flattest come first.
pub fn openings(flights: &mut Flights, weapon: &Weapon, spot: Vec2, foe: Vec2) -> Vec<Plan> {
    let (scene, offset) = (flights.scene, foe - spot);
    let plan = |toward| Plan::new(spot, weapon, toward);
    let charged = |toward, power: f32| {
        let ticks = power.clamp(0.0, 1.0) * scene.content.tuning.full_charge_ticks as f32;
        Plan { ticks: ticks.round() as u32, ..plan(toward) }
    };
    let side = Side::of(offset.x).sign();
    let mut plans = match weapon.delivery {
        Delivery::Line { reach } if offset.length() > reach * PIXEL + 3.0 * RADIUS => Vec::new(),
        Delivery::Line { .. } if weapon.is_swung() => {
            vec![plan(offset), plan(Vec2::from_angle(side * UPPERCUT).rotate(offset))]
        }
        Delivery::Line { .. } => vec![plan(offset)],
        Delivery::Missile { .. } if weapon.homing.is_some() => {
            let loft = |(angle, power): (f32, f32)| {
                charged(Vec2::new(side * angle.cos(), angle.sin()), power).marking(foe)
            };
            LOFTS.map(loft).to_vec()
        }
        Delivery::Missile { speed, .. } if weapon.takes_power() => {
            let pull = flights.acceleration(weapon);
            (FLIGHT_TIMES.into_iter().map(|seconds| offset / seconds - pull * seconds / 2.0))
                .map(|velocity| (velocity, Shot::power_for(velocity.length() / speed)))
                .filter(|&(_, power)| power < HOPEFUL_POWER)
                .map(|(velocity, power)| charged(velocity, power))
                .collect()
        }
        Delivery::Missile { .. } => {
            Vec::from_iter((offset.length() < weapon.payload.reach() / 2.0).then(|| plan(offset)))
        }
        Delivery::Airstrike { .. } => {
            // Marks to both sides allow for the wind.
            let aside = |x: f32| plan(offset).marking(foe + Vec2::X * x);
            [0.0, -1.5, 1.5, -3.0, 3.0].map(aside).to_vec()
        }
        Delivery::Walker { .. } => {
            let sent = plan(Vec2::X * side);
            let pass = flights.nearest_pass(&sent, weapon, foe);
            Vec::from_iter(pass.map(|(ticks, at)| Plan { ticks, walks_to: Some(at), ..sent }))
        }
        Delivery::Teleport | Delivery::Girder { .. } | Delivery::Jetpack { .. } => Vec::new(),
    };
    plans.retain(|plan| is_allowed(scene, plan));
    plans
}

pub fn is_allowed(scene: &Scene, plan: &Plan) -> bool {
    let marked = plan.mark.zip(scene.content.weapon(&plan.weapon));
    marked.is_none_or(|(mark, it)| scene.check_spot_from(plan.spot, it, mark, plan.aim).is_ok())
}
