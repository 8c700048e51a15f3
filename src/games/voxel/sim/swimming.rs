//! Floating, diving and climbing out of water.

use bevy::math::DVec3;

use super::{
    Player, Terrain, Tuning,
    player::fits,
    walking::{SECONDS, Steering},
};

/// Water this far up the body is swum in. Anything shallower is waded.
const SWIMMING_DEPTH: f64 = 1.02;
/// A floating body lies this deep, which keeps its eyes well clear.
const FLOATING_DEPTH: f64 = 1.28;
/// A gaze that is steeper than this, as a sine, steers a swimmer up or down.
const STEERING_GAZE: f64 = 0.45;
/// From a floating body's feet: enough for a bank that stands a block above the water.
const HIGHEST_BANK: f64 = 2.5;
/// How far above the bank a climb would carry the feet.
const CLEARANCE: f64 = 0.2;

pub(super) fn is_water_at(terrain: &Terrain, feet: DVec3, height: f64) -> bool {
    terrain.is_water((feet + DVec3::Y * height).floor().as_ivec3())
}

pub(super) fn is_deep(terrain: &Terrain, feet: DVec3) -> bool {
    is_water_at(terrain, feet, SWIMMING_DEPTH)
}

/// A swimmer's velocity in the next tick. One who digs holds their depth.
pub(super) fn velocity(
    terrain: &Terrain,
    tuning: &Tuning,
    player: &Player,
    steering: &Steering,
    is_digging: bool,
) -> DVec3 {
    let (wish, gaze) = (steering.wish(player), player.gaze().y);
    let steered =
        if gaze.abs() > STEERING_GAZE { gaze * f64::from(steering.toward.y) } else { 0.0 };
    let kick = f64::from(player.jump_wish_ticks > 0);
    let rise = match (steered + f64::from(steering.rise) + kick).clamp(-1.0, 1.0) {
        rise if rise < 0.0 => rise * tuning.swim_speed,
        _ if !is_water_at(terrain, player.feet, FLOATING_DEPTH) => 0.0,
        rise if rise > 0.0 => (rise * tuning.swim_speed).max(tuning.float_speed),
        _ if is_digging => 0.0,
        _ => tuning.float_speed,
    };
    let change = tuning.swim_acceleration * SECONDS;
    let level = player.velocity.with_y(0.0).move_towards(wish * tuning.swim_speed, change);
    // Water takes the speed out of a fall within a few blocks.
    let braking = change * (player.velocity.y.abs() / tuning.swim_speed).max(1.0);
    let upward = match bank_ahead(terrain, player, wish).filter(|_| steering.rise >= 0.0) {
        Some(height) => (2.0 * tuning.gravity * (height + CLEARANCE)).sqrt(),
        None => player.velocity.y + (rise - player.velocity.y).clamp(-braking, braking),
    };
    level.with_y(upward)
}

/// How far above the feet lies the top of a bank that a swimmer at the surface pushes against.
fn bank_ahead(terrain: &Terrain, player: &Player, wish: DVec3) -> Option<f64> {
    let (feet, ahead) = (player.feet, player.feet + wish.normalize_or_zero() * 0.1);
    if player.eye_in_water(terrain) || fits(terrain, ahead) {
        return None;
    }
    let tops = [1.0, 2.0, 3.0].map(|up| f64::from(player.cell().y) + up);
    tops.into_iter()
        .take_while(|&top| top - feet.y <= HIGHEST_BANK && fits(terrain, feet.with_y(top)))
        .find(|&top| fits(terrain, ahead.with_y(top)))
        .map(|top| top - feet.y)
}
