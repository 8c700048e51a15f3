//! How fighters move: they walk on the mask, and are free bodies once their feet leave the ground.

use bevy::prelude::*;

use super::{
    Content, Fighter, Footing, Ground, Match, Outcome, PIXEL, Roster, Side,
    footwork::{self, Stride},
};
use crate::base::{
    clock::TICK_SECONDS,
    physics::{Body, Physics},
};

/// The share of its speed that a thrown fighter keeps for each tick along the ground.
const SKID: f32 = 0.86;
/// A thrown fighter finds its feet below this speed.
const RECOVERY_SPEED: f32 = 2.6;
/// A fighter that hangs still in the air for this long is wedged, and counts as standing.
const WEDGED_TICKS: u32 = 20;

/// The footing that the fighter's body was built for.
#[derive(Component)]
pub(super) struct BuiltFor(pub Footing);

/// Walks the fighter whose turn it is, and tells every body what its fighter does.
pub(super) fn drive(
    (game, content, ground, roster): (Res<Match>, Res<Content>, Res<Ground>, Res<Roster>),
    mut physics: ResMut<Physics>,
    mut fighters: Query<(&mut Fighter, &mut Body, &mut BuiltFor)>,
) {
    let mut in_order = fighters.iter_many_mut(roster.iter());
    while let Some((mut fighter, mut body, mut built_for)) = in_order.fetch_next() {
        if let Some(side) = game.walk.filter(|_| fighter.id == game.active && game.charge.is_none())
        {
            walk(&mut fighter, side, &content, &ground);
        }
        if fighter.footing == Footing::Leaping {
            fighter.velocity.x = fighter.facing().sign() * content.tuning.jump.x;
        }
        if std::mem::replace(&mut built_for.0, fighter.footing) != fighter.footing {
            physics.remove_body(body.0);
            body.0 = fighter.add_body(&mut physics);
        }
        let body = &mut physics.bodies[body.0];
        if fighter.is_airborne() {
            body.set_linvel(fighter.velocity.extend(0.0), true);
        }
        if body.translation().truncate() != fighter.position {
            body.set_translation(fighter.position.extend(0.0), true);
        }
    }
}

fn walk(fighter: &mut Fighter, side: Side, content: &Content, ground: &Ground) {
    if fighter.footing != Footing::Thrown {
        fighter.face(side);
    }
    if fighter.footing != Footing::Standing {
        return;
    }
    let speed = side.sign() * content.tuning.walk_speed;
    match footwork::stride(ground.mask(), fighter.position, speed * TICK_SECONDS) {
        Stride::To(to) => fighter.position = to,
        Stride::Off(to) => {
            (fighter.position, fighter.velocity, fighter.footing) =
                (to, Vec2::X * speed * 0.6, Footing::Falling)
        }
        Stride::Blocked => {}
    }
}

/// Reads the bodies back, and stands up those that have come down.
pub(super) fn land(
    (content, ground, physics, roster): (Res<Content>, Res<Ground>, Res<Physics>, Res<Roster>),
    mut game: ResMut<Match>,
    mut fighters: Query<(&mut Fighter, &Body)>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let mut in_order = fighters.iter_many_mut(roster.iter());
    while let Some((mut fighter, body)) = in_order.fetch_next() {
        if !fighter.is_airborne() {
            continue;
        }
        let (body, before) = (&physics.bodies[body.0], fighter.velocity);
        let (position, velocity) = (body.translation().truncate(), body.linvel().truncate());
        let has_moved = position.distance(fighter.position) > 0.1 * PIXEL;
        fighter.still_ticks = if has_moved { 0 } else { fighter.still_ticks + 1 };
        (fighter.position, fighter.velocity) = (position, velocity);

        let footing = footwork::support(ground.mask(), position);
        let is_thrown = fighter.footing == Footing::Thrown;
        let is_down = footing
            .is_some_and(|normal| velocity.dot(normal) < 0.5 && (is_thrown || velocity.y < 2.0));
        if is_down || (before.y < 0.0 && velocity.y - before.y > 2.0) {
            fighter.velocity *= SKID;
            let speed = -before.y;
            let damage = ((speed - content.tuning.safe_fall_speed) * content.tuning.fall_damage)
                .max(0.0) as u32;
            if damage > 0 {
                outcomes.write(game.hurt(&mut fighter, damage));
                // The fall is paid for, whether or not the body has stopped yet.
                fighter.velocity =
                    fighter.velocity.clamp_length_max(0.5 * content.tuning.safe_fall_speed);
            }
            if speed > 3.0 {
                outcomes.write(Outcome::Landed { fighter: fighter.id, speed });
            }
        }
        if (is_down && (!is_thrown || velocity.length() < RECOVERY_SPEED))
            || fighter.still_ticks >= WEDGED_TICKS
        {
            fighter.position = footwork::settle(ground.mask(), position).unwrap_or(position);
            (fighter.velocity, fighter.footing, fighter.still_ticks) =
                (Vec2::ZERO, Footing::Standing, 0);
            // If it has come down in somebody, it is the one to make room.
            fighter.is_shuffling = true;
        }
    }
}

pub(super) fn drown(
    roster: Res<Roster>,
    mut game: ResMut<Match>,
    mut fighters: Query<&mut Fighter>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let mut in_order = fighters.iter_many_mut(roster.iter());
    while let Some(mut fighter) = in_order.fetch_next() {
        if fighter.is_present() && fighter.position.y < game.water {
            let health = fighter.health;
            game.hurt(&mut fighter, health);
            fighter.footing = Footing::Gone;
            outcomes.write(Outcome::Drowned {
                fighter: fighter.id,
                at: fighter.position.with_y(game.water),
            });
        }
    }
}
