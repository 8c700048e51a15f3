//! Walking, jumping, flying and falling, one axis at a time.

use bevy::{math::DVec3, prelude::*};

use super::{
    Block, Digging, Mode, Outcome, Player, Refusal, Tally, Terrain, Tuning,
    player::{HALF_WIDTH, HEIGHT, body_at, fits},
    swimming,
};
use crate::base::clock::TICKS_PER_SECOND;

pub(super) const SECONDS: f64 = 1.0 / TICKS_PER_SECOND as f64;
/// Less than a block a tick, so that no block can be skipped.
pub(super) const TOP_SPEED: f64 = 0.8 / SECONDS;
/// How far ahead auto-jump sees a step: far enough to clear it without touching it.
const LOOKAHEAD: f64 = 0.6;
/// A gentler landing than this, in blocks a second, passes unremarked.
const SOFT_LANDING: f64 = 3.0;

/// No flight goes higher.
pub(super) const CEILING: f64 = super::HEIGHT as f64 + 24.0;
/// Flight begins with a lift of this speed, to show that it has.
const TAKE_OFF_SPEED: f64 = 6.0;
/// Flying up or down is this much of the speed of flying level.
const CLIMB_SHARE: f64 = 0.65;

/// What the controls ask for. It is not saved: no finger is down when a world opens.
#[derive(Resource, Default)]
pub(super) struct Steering {
    pub toward: Vec2,
    pub rise: f32,
    auto_jump: bool,
}

impl Steering {
    /// The level way that the player wants to go, 1 long at full speed.
    pub fn wish(&self, player: &Player) -> DVec3 {
        let (forward, toward) = (player.forward(), self.toward.as_dvec2());
        forward.cross(DVec3::Y) * toward.x + forward * toward.y
    }
}

pub(super) fn steer(world: &mut World, toward: Vec2, auto_jump: bool) -> Result<(), Refusal> {
    if !toward.is_finite() {
        return Err(Refusal::Malformed);
    }
    let mut steering = world.resource_mut::<Steering>();
    (steering.toward, steering.auto_jump) = (toward.clamp_length_max(1.0), auto_jump);
    Ok(())
}

pub(super) fn rise(world: &mut World, rise: f32) -> Result<(), Refusal> {
    if !rise.is_finite() {
        return Err(Refusal::Malformed);
    }
    world.resource_mut::<Steering>().rise = rise.clamp(-1.0, 1.0);
    Ok(())
}

pub(super) fn fly(world: &mut World, is_flying: bool) -> Result<(), Refusal> {
    if is_flying && *world.resource::<Mode>() != Mode::Creative {
        return Err(Refusal::NotInThisMode);
    }
    let mut player = world.resource_mut::<Player>();
    if is_flying && !player.is_flying {
        player.velocity.y = TAKE_OFF_SPEED;
    }
    player.is_flying = is_flying;
    Ok(())
}

pub(super) fn walk(
    (terrain, tuning): (Res<Terrain>, Res<Tuning>),
    (steering, digging): (Res<Steering>, Res<Digging>),
    mut player: ResMut<Player>,
    mut tally: ResMut<Tally>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let player = &mut *player;
    player.before = player.feet;
    let wish = steering.wish(player);
    player.is_swimming = !player.is_flying && swimming::is_deep(&terrain, player.feet);
    if player.is_flying {
        let wanted = wish.with_y(f64::from(steering.rise) * CLIMB_SHARE) * tuning.fly_speed;
        player.velocity = player.velocity.move_towards(wanted, tuning.fly_acceleration * SECONDS);
    } else if player.is_swimming {
        let is_digging = digging.is_under_way();
        player.velocity = swimming::velocity(&terrain, &tuning, player, &steering, is_digging);
    } else {
        let acceleration =
            if player.is_grounded { tuning.ground_acceleration } else { tuning.air_acceleration };
        let level = player.velocity.with_y(0.0);
        let level = level.move_towards(wish * tuning.walk_speed, acceleration * SECONDS);
        player.velocity = level.with_y(player.velocity.y - tuning.gravity * SECONDS);
        let wants_jump = player.jump_wish_ticks > 0
            || (steering.auto_jump && faces_step(&terrain, player.feet, wish));
        if wants_jump && player.is_grounded {
            (player.velocity.y, player.jump_wish_ticks) = (tuning.jump_speed, 0);
            tally.jumps = tally.jumps.saturating_add(1);
            outcomes.write(Outcome::Jumped);
        }
    }
    player.jump_wish_ticks = player.jump_wish_ticks.saturating_sub(1);

    player.velocity = player.velocity.clamp(DVec3::splat(-TOP_SPEED), DVec3::splat(TOP_SPEED));
    let (fall_speed, was_grounded) = (-player.velocity.y, player.is_grounded);
    player.is_grounded = slide(&terrain, player, 1) && fall_speed > 0.0;
    player.is_flying &= !player.is_grounded;
    if player.feet.y > CEILING {
        (player.feet.y, player.velocity.y) = (CEILING, 0.0);
    }
    let is_stopped = slide(&terrain, player, 0) | slide(&terrain, player, 2);
    if is_stopped
        && body_at(player.feet + wish * 0.01).cells().any(|cell| terrain.is_beyond_wall(cell))
    {
        outcomes.write(Outcome::MetWall);
    }

    let is_wet = |feet| swimming::is_water_at(&terrain, feet, 0.1);
    if fall_speed > SOFT_LANDING && is_wet(player.feet) && !is_wet(player.before) {
        outcomes.write(Outcome::Splashed { speed: fall_speed as f32 });
    }

    let strides = |walked: f64| (walked / tuning.stride).floor();
    let strides_before = strides(tally.walked);
    tally.walked += (player.feet - player.before).xz().length();
    let Some(on) = ground(&terrain, player).filter(|_| player.is_grounded) else { return };
    if !was_grounded && fall_speed > SOFT_LANDING {
        outcomes.write(Outcome::Landed { on, speed: fall_speed as f32 });
    } else if strides(tally.walked) > strides_before {
        outcomes.write(Outcome::Stepped { on });
    }
}

/// Moves along one axis, up to the first face in the way. Returns whether there was one.
fn slide(terrain: &Terrain, player: &mut Player, axis: usize) -> bool {
    let mut feet = player.feet;
    feet[axis] += player.velocity[axis] * SECONDS;
    let is_stopped = !fits(terrain, feet);
    if is_stopped {
        let (behind, ahead) = if axis == 1 { (0.0, HEIGHT) } else { (HALF_WIDTH, HALF_WIDTH) };
        let body = body_at(feet);
        feet[axis] = match player.velocity[axis] > 0.0 {
            true => f64::from(body.most[axis]) - ahead,
            false => f64::from(body.least[axis] + 1) + behind,
        };
        player.velocity[axis] = 0.0;
    }
    player.feet = feet;
    is_stopped
}

/// Whether the way ahead is barred by one block, with room to jump onto it. Each axis is tried
/// alone too, for a player who brushes along the wall of a stairway.
fn faces_step(terrain: &Terrain, feet: DVec3, wish: DVec3) -> bool {
    let is_step = |way: DVec3| {
        let ahead = feet + way * LOOKAHEAD;
        !fits(terrain, ahead) && fits(terrain, ahead + DVec3::Y)
    };
    let is_barred = !fits(terrain, feet + wish * LOOKAHEAD);
    is_barred
        && fits(terrain, feet + DVec3::Y)
        && [wish, wish * DVec3::X, wish * DVec3::Z].into_iter().any(is_step)
}

/// The block underfoot; at a brink, one that still holds the player up.
fn ground(terrain: &Terrain, player: &Player) -> Option<Block> {
    let mut cells =
        [player.cell()].into_iter().chain(player.body().cells()).map(|cell| cell - IVec3::Y);
    cells.find(|&cell| terrain.is_solid(cell)).map(|cell| terrain.get(cell))
}
