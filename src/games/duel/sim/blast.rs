//! What a burst does to the ground, and to the fighters and objects near it.

use bevy::prelude::*;

use super::{
    Crater, Fighter, Footing, Ground, Match, Outcome, PIXEL, Payload, RADIUS, Roster, footwork,
    objects,
};
use crate::base::physics::Physics;

/// Added to the direction of every throw, so that fighters fly instead of scraping along.
const LIFT: Vec2 = Vec2::new(0.0, 0.7);

/// What one fighter suffers.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub damage: u32,
    pub velocity: Vec2,
}

impl Blow {
    /// Full at the fighter's skin, and nothing at the payload's radius from it.
    pub fn of_burst(payload: &Payload, at: Vec2, fighter: Vec2) -> Option<Self> {
        let gap = (at.distance(fighter) - RADIUS).max(0.0);
        let share = 1.0 - gap / payload.reach();
        let toward = ((fighter - at).normalize_or(Vec2::Y) + LIFT).normalize_or(Vec2::Y);
        (share > 0.0).then(|| Self {
            damage: (payload.damage as f32 * share).ceil() as u32,
            velocity: toward * payload.knock * (0.35 + 0.65 * share),
        })
    }

    pub fn direct(payload: &Payload, aim: f32) -> Self {
        Self {
            damage: payload.damage,
            velocity: (Vec2::from_angle(aim) + LIFT * 0.6).normalize_or(Vec2::Y) * payload.knock,
        }
    }
}

pub(super) fn burst(world: &mut World, at: Vec2, payload: &Payload) {
    let in_ground = !world.resource::<Ground>().mask().is_clear(at, 0.9);
    world.write_message(Outcome::Burst { at, radius: payload.reach(), in_ground });
    carve(world, at, payload.crater);
    for entity in world.resource::<Roster>().to_vec() {
        let fighter = world.get::<Fighter>(entity).filter(|fighter| fighter.is_present());
        if let Some(blow) =
            fighter.and_then(|fighter| Blow::of_burst(payload, at, fighter.position))
        {
            deal(world, entity, blow);
        }
    }
    objects::batter(world, |object| Blow::of_burst(payload, at, object.position));
}

pub(super) fn deal(world: &mut World, entity: Entity, blow: Blow) {
    world.resource_scope(|world, mut game: Mut<Match>| {
        let Some(mut fighter) = world.get_mut::<Fighter>(entity) else { return };
        fighter.velocity += blow.velocity;
        fighter.footing = Footing::Thrown;
        let outcome = game.hurt(&mut fighter, blow.damage);
        world.write_message(outcome);
    });
}

/// Digs a crater of `radius` pixels, and drops whatever stood on what is gone.
pub(super) fn carve(world: &mut World, at: Vec2, radius: i32) {
    if radius == 0 {
        return;
    }
    let centre = (at / PIXEL).round().as_ivec2();
    let reach = radius as f32 * PIXEL + 2.0 * RADIUS;
    world.resource_scope(|world, mut ground: Mut<Ground>| {
        ground.carve(
            Crater { x: centre.x, y: centre.y, radius },
            &mut world.resource_mut::<Physics>(),
        );
        for mut fighter in world.query::<&mut Fighter>().iter_mut(world) {
            if fighter.position.distance(at) < reach
                && fighter.footing == Footing::Standing
                && footwork::support(ground.mask(), fighter.position).is_none()
            {
                fighter.footing = Footing::Falling;
            }
        }
    });
    objects::undermine(world, at, reach);
}
