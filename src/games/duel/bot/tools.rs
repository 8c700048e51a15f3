//! What is worth doing before the shot, or instead of it: a crate, a bridge, a teleport.

use bevy::prelude::*;

use super::{openings::is_allowed, places, plan::Plan, survey::Survey};
use crate::{
    base::clock::TICKS_PER_SECOND,
    games::duel::sim::{Girder, ObjectKind, PIXEL, RADIUS, Scene, Side, Weapon},
};

/// In health. Nobody knows what a weapon crate holds.
const WEAPON_CRATE_WORTH: f32 = 16.0;
/// The cost of a second's walk to a crate, in health.
const DETOUR_COST: f32 = 3.0;
/// Health is worth this much more to one that has none to spare.
const NEED: f32 = 1.5;
/// The widest gap that it jumps from the end of a bridge.
const LAST_GAP: f32 = 2.0;

/// Where to go for the crate that is most worth its walk, if any is.
pub fn crate_worth_fetching(scene: &Scene, survey: &Survey, walk_ticks: u32) -> Option<Vec2> {
    let health = scene.content.tuning.crates.health as f32;
    let is_hurt = scene.active().health < scene.game.options.health / 2;
    let gains = scene.objects.iter().filter(|object| object.is_resting).filter_map(|object| {
        let worth = match object.kind {
            ObjectKind::HealthCrate => health * if is_hurt { NEED } else { 1.0 },
            ObjectKind::WeaponCrate => WEAPON_CRATE_WORTH,
            _ => return None,
        };
        let place = survey.nearest(object.position).filter(|place| {
            place.ticks <= walk_ticks
                && place.at.distance(object.position) < RADIUS + object.kind.radius()
        })?;
        Some((place.at, worth - DETOUR_COST * place.ticks as f32 / TICKS_PER_SECOND as f32))
    });
    gains.filter(|&(_, gain)| gain > 0.0).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
}

/// A level girder across the gap that keeps it from going on toward a foe.
pub fn bridge(
    scene: &Scene,
    survey: &Survey,
    girder: &Weapon,
    foe: Vec2,
    walk_ticks: u32,
) -> Option<Plan> {
    let side = Side::of(foe.x - scene.active().position.x).sign();
    let reached = survey.within(u32::MAX);
    let brink = reached.iter().max_by(|a, b| (side * a.at.x).total_cmp(&(side * b.at.x)))?;
    if brink.ticks > walk_ticks || side * (foe.x - brink.at.x) < 0.0 {
        return None;
    }
    let (from, length) = (brink.at, Girder::LENGTH as f32 * PIXEL);
    let reaches_a_bank = |middle: &Vec2| {
        [0.5, 1.0].into_iter().any(|share| {
            let banks = places::perches(scene, middle.x + side * (length / 2.0 + share * LAST_GAP));
            banks.iter().any(|bank| (bank.y - from.y).abs() < 1.2)
        })
    };
    let deck = from.y - RADIUS - Girder::THICKNESS as f32 * PIXEL / 2.0;
    [0.1, 0.4, 0.7, 1.0, 1.4]
        .map(|gap| Vec2::new(from.x + side * (gap + length / 2.0), deck))
        .into_iter()
        .filter(reaches_a_bank)
        .map(|middle| Plan::new(from, girder, Vec2::X * side).marking(middle))
        .find(|plan| is_allowed(scene, plan))
}

pub fn teleport(scene: &Scene, to: Vec2) -> Option<Plan> {
    let (me, weapon) = (scene.active(), scene.content.weapon("teleport")?);
    let plan = Plan::new(me.position, weapon, Vec2::from_angle(me.aim));
    Some(plan.marking(to + Vec2::Y * 3.0 * PIXEL)).filter(|plan| is_allowed(scene, plan))
}
