//! Finds where the fighters can begin: dry, level ground with room around it.

use bevy::prelude::*;

use super::{Mask, PIXEL, RADIUS, footwork};
use crate::base::chance::Chance;

pub const COUNT: usize = 8;
/// The least distance between two fighters.
const SPACING: f32 = 2.4;
/// The least height above the water.
const DRY: f32 = 1.3;
const HEADROOM: f32 = 3.5;

/// Spread over the map from left to right; `None` when there is no room for all.
pub fn choose(mask: &Mask, water: f32, chance: &mut Chance) -> Option<Vec<Vec2>> {
    let mut places: Vec<Vec2> = Vec::new();
    for x in (8..mask.size().x).step_by(16) {
        let floors = (0..mask.size().y).rev().filter(|&y| !mask.get(x, y) && mask.get(x, y - 1));
        for floor in
            floors.map(|y| IVec2::new(x, y).as_vec2() * PIXEL).filter(|floor| floor.y > water + DRY)
        {
            if let Some(place) = stand_on(mask, floor)
                && places
                    .iter()
                    .rev()
                    .take_while(|other| place.x - other.x < SPACING)
                    .all(|other| other.distance(place) >= SPACING)
            {
                places.push(place);
            }
        }
    }
    let share =
        |index: usize| &places[index * places.len() / COUNT..(index + 1) * places.len() / COUNT];
    (0..COUNT).map(|index| chance.pick(share(index)).copied()).collect()
}

fn stand_on(mask: &Mask, floor: Vec2) -> Option<Vec2> {
    let is_floor_at = |side: f32| {
        mask.is_ground(floor + Vec2::new(side, -0.55))
            && !mask.is_ground(floor + Vec2::new(side, 0.55))
    };
    // Nobody begins shut in a cave.
    let has_sky = mask.cast(floor + Vec2::Y, floor + Vec2::Y * HEADROOM).is_none();
    let has_room = has_sky
        && is_floor_at(-0.8)
        && is_floor_at(0.8)
        && mask.is_clear(floor + Vec2::Y * 1.1, 0.8);
    has_room.then(|| footwork::settle(mask, floor + Vec2::Y * (RADIUS + 2.0 * PIXEL)))?
}
