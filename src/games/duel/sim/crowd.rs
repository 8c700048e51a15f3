//! Fighters pass through each other, but none rests inside another: the newcomer steps aside, or
//! climbs on top where there is no room beside.

use bevy::prelude::*;

use super::{Fighter, Footing, PIXEL, RADIUS, Roster, Scene, Side, blast, footwork};
use crate::base::clock::TICK_SECONDS;

const APART: f32 = 2.0 * RADIUS;
/// The most strides that a fighter takes to find room.
const LONGEST_SHUFFLE: usize = 120;
/// The radius in pixels of the hollow that two fighters make of a hole too small for both.
const HOLLOW: i32 = 34;

enum Way {
    Aside(Vec2),
    OnTop(Vec2),
    Hollow(Vec2),
}

pub(super) fn part(world: &mut World) {
    let scene = Scene::of(world);
    let game = scene.game;
    let is_passing = |fighter: &Fighter| {
        fighter.id == game.active && game.walk.is_some() && game.charge.is_none()
    };
    let resting: Vec<&Fighter> = (scene.fighters.iter().copied())
        .filter(|fighter| fighter.footing == Footing::Standing && !is_passing(fighter))
        .collect();
    let is_near = |id: usize, at: Vec2, gap: f32| {
        resting.iter().any(|other| other.id != id && other.position.distance(at) < gap)
    };
    // One moves at a time, so that two never make for the same place.
    let mover = (resting.iter().filter(|fighter| is_near(fighter.id, fighter.position, APART)))
        .max_by_key(|fighter| (fighter.is_shuffling, fighter.id == game.active, fighter.id))
        .map(|mover| (mover.id, way(&scene, mover.position, |at| !is_near(mover.id, at, APART))));
    let is_held_up = |fighter: &Fighter| {
        let is_beneath = |other: &&Fighter| {
            other.position.y < fighter.position.y
                && other.position.distance(fighter.position) < APART + 2.0 * PIXEL
        };
        resting.iter().any(is_beneath)
    };
    let loose: Vec<_> = (scene.fighters.iter())
        .filter(|fighter| fighter.is_shuffling || fighter.is_perched)
        .map(|fighter| (fighter.id, fighter.is_perched && !is_held_up(fighter)))
        .collect();

    for (id, has_lost_perch) in loose {
        change(world, id, |fighter| {
            fighter.is_shuffling = false;
            if has_lost_perch && fighter.footing == Footing::Standing {
                fighter.footing = Footing::Falling;
            }
            fighter.is_perched &= fighter.footing == Footing::Standing;
        });
    }
    match mover {
        Some((_, Way::Hollow(at))) => blast::carve(world, at, HOLLOW),
        Some((id, way @ (Way::Aside(to) | Way::OnTop(to)))) => change(world, id, |fighter| {
            (fighter.position, fighter.is_shuffling) = (to, true);
            fighter.is_perched = matches!(way, Way::OnTop(_));
        }),
        None => {}
    }
}

/// The next move toward the nearest free place. It never leads off an edge or into the water.
fn way(scene: &Scene, from: Vec2, is_free: impl Fn(Vec2) -> bool) -> Way {
    let walk = |side: Side| {
        let length = side.sign() * scene.content.tuning.walk_speed * TICK_SECONDS;
        let mut strides = footwork::dry_walk(scene.ground.mask(), from, length, scene.game.water)
            .take(LONGEST_SHUFFLE)
            .peekable();
        let first = *strides.peek()?;
        strides.position(&is_free).map(|count| (count, first))
    };
    let aside = [Side::Left, Side::Right].into_iter().filter_map(walk).min_by_key(|way| way.0);
    if let Some((_, first)) = aside {
        return Way::Aside(first);
    }
    // The ground that it stands on may graze it.
    (1..)
        .map(|rise| from + Vec2::Y * rise as f32 * PIXEL)
        .take_while(|&at| scene.ground.mask().is_clear(at, RADIUS - 2.0 * PIXEL))
        .find(|&at| is_free(at))
        .map_or(Way::Hollow(from + Vec2::Y * RADIUS), Way::OnTop)
}

pub(super) fn change(world: &mut World, id: usize, change: impl FnOnce(&mut Fighter)) {
    let entity = world.resource::<Roster>()[id];
    if let Some(mut fighter) = world.get_mut::<Fighter>(entity) {
        change(&mut fighter);
    }
}
