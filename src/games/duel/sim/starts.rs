//! Finds where fighters, mines and barrels can begin: dry ground with room around it.

use bevy::prelude::*;

use super::{Mask, PIXEL, RADIUS, footwork};
use crate::base::chance::Chance;

/// The fighters of a usual match. Every level has room for them.
pub const COUNT: usize = 8;
/// The least height above the water.
const DRY: f32 = 1.3;
/// The least distance from an object to a fighter, and to another object.
const OUT_OF_REACH: f32 = 2.2;
const OBJECT_SPACING: f32 = 1.5;

/// What a fighter asks of its place.
struct Comfort {
    /// The least distance to another.
    spacing: f32,
    /// Keeps it from beginning shut in a cave.
    headroom: f32,
    /// How far to each side the ground is about level.
    shelf: f32,
}

/// The first that leaves room for everybody is taken.
const COMFORTS: [Comfort; 3] = [
    Comfort { spacing: 2.4, headroom: 3.5, shelf: 0.8 },
    Comfort { spacing: 1.8, headroom: 2.5, shelf: 0.5 },
    Comfort { spacing: 1.2, headroom: 1.5, shelf: 0.4 },
];

/// Points on dry ground, half a unit apart from left to right.
pub fn floors(mask: &Mask, water: f32) -> Vec<Vec2> {
    let column = |x| mask.floors(x).map(move |y| IVec2::new(x, y).as_vec2() * PIXEL);
    (8..mask.size().x).step_by(16).flat_map(column).filter(|floor| floor.y > water + DRY).collect()
}

/// Spread over the map from left to right; `None` when there is no room for all.
pub fn choose(
    mask: &Mask,
    floors: &[Vec2],
    count: usize,
    chance: &mut Chance,
) -> Option<Vec<Vec2>> {
    let places = (COMFORTS.iter().map(|comfort| comfort.places(mask, floors)))
        .find(|places| places.len() >= count)?;
    let share =
        |index: usize| &places[index * places.len() / count..(index + 1) * places.len() / count];
    (0..count).map(|index| chance.pick(share(index)).copied()).collect()
}

/// Level floors for objects, away from the fighters and from each other, in a random order.
pub fn spots(mask: &Mask, floors: &[Vec2], starts: &[Vec2], chance: &mut Chance) -> Vec<Vec2> {
    let mut floors = floors.to_vec();
    chance.shuffle(&mut floors);
    let mut spots: Vec<Vec2> = Vec::new();
    for floor in floors {
        if starts.iter().all(|start| start.distance(floor) >= OUT_OF_REACH)
            && spots.iter().all(|spot| spot.distance(floor) >= OBJECT_SPACING)
            && is_level(mask, floor, 0.7)
        {
            spots.push(floor);
        }
    }
    spots
}

/// Where a fighter rests above this point of the ground.
pub(super) fn stand_on(mask: &Mask, floor: Vec2) -> Option<Vec2> {
    footwork::settle(mask, floor + Vec2::Y * (RADIUS + 2.0 * PIXEL))
        .filter(|&place| footwork::support(mask, place).is_some())
}

fn is_level(mask: &Mask, floor: Vec2, shelf: f32) -> bool {
    let is_floor_at = |side: f32| {
        mask.is_ground(floor + Vec2::new(side, -0.55))
            && !mask.is_ground(floor + Vec2::new(side, 0.55))
    };
    is_floor_at(-shelf) && is_floor_at(shelf) && mask.is_clear(floor + Vec2::Y * 1.1, shelf)
}

impl Comfort {
    fn places(&self, mask: &Mask, floors: &[Vec2]) -> Vec<Vec2> {
        let mut places: Vec<Vec2> = Vec::new();
        for &floor in floors {
            let mut neighbours =
                places.iter().rev().take_while(|other| floor.x - other.x < self.spacing);
            if is_level(mask, floor, self.shelf)
                && mask.cast(floor + Vec2::Y, floor + Vec2::Y * self.headroom).is_none()
                && let Some(place) = stand_on(mask, floor)
                && neighbours.all(|other| other.distance(place) >= self.spacing)
            {
                places.push(place);
            }
        }
        places
    }
}
