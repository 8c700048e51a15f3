//! Where mines and barrels lie at the start, and where crates come down.

use bevy::prelude::*;

use super::{
    Map, Mask, Match, Object, ObjectKind, Options, Outcome, PIXEL, Scene, objects, starts,
};
use crate::base::chance::Chance;

/// The least distance of a hazard from a fighter, which no mine's burst spans.
const FROM_FIGHTERS: f32 = 2.5;
/// A crate lands this far from fighters and objects if it can, and else just out of touch.
const CRATE_ROOMS: [f32; 2] = [2.5, 1.0];
/// How far a crate comes down by parachute.
const DROP_HEIGHT: f32 = 8.0;

/// An object at rest on a point of the ground, unless that is steep or cramped.
fn lay(mask: &Mask, id: u32, kind: ObjectKind, floor: Vec2) -> Option<Object> {
    let mut object = Object::new(id, kind, floor + Vec2::Y * (kind.radius() + 6.0 * PIXEL));
    object.come_to_rest(mask);
    let is_level = object.support(mask).is_some_and(|normal| normal.y > 0.8);
    (is_level && mask.is_clear(object.position, kind.radius())).then_some(object)
}

/// A crowded map gets fewer than the options ask for, and of both kinds alike.
pub(super) fn hazards(map: &Map, options: &Options) -> Vec<Object> {
    let is_safe = |object: &Object| {
        map.starts.iter().all(|start| start.distance(object.position) > FROM_FIGHTERS)
    };
    let kinds = (0..options.mines.max(options.barrels)).flat_map(|index| {
        let mine = (index < options.mines).then_some(ObjectKind::Mine);
        mine.into_iter().chain((index < options.barrels).then_some(ObjectKind::Barrel))
    });
    let mut spots = map.spots.iter();
    (kinds.zip(0..))
        .filter_map(|(kind, id)| {
            spots.find_map(|&spot| lay(&map.mask, id, kind, spot).filter(is_safe))
        })
        .collect()
}

/// Where a crate would lie after coming down through open sky onto a free place.
fn landing(scene: &Scene, kind: ObjectKind, chance: &mut Chance) -> Option<Vec2> {
    let (mask, radius) = (scene.ground.mask(), kind.radius());
    let is_open = |at: &Vec2| {
        let heights = (0..).map(|step| at.y + step as f32 * radius);
        let mut sky = heights.take_while(|&y| y < scene.ground.size().y + radius);
        sky.all(|y| mask.is_clear(at.with_y(y), radius))
    };
    let fighters = scene.fighters.iter().filter(|it| it.is_present()).map(|it| it.position);
    let taken: Vec<Vec2> = fighters.chain(scene.objects.iter().map(|it| it.position)).collect();
    let mut floors = starts::floors(mask, scene.game.water);
    chance.shuffle(&mut floors);
    CRATE_ROOMS.into_iter().find_map(|room| {
        (floors.iter().filter_map(|&floor| Some(lay(mask, 0, kind, floor)?.position)))
            .find(|at| taken.iter().all(|other| other.distance(*at) > room) && is_open(at))
    })
}

/// Rolls for a crate between two turns, and returns whether one is coming down.
pub(super) fn drop_crate(world: &mut World) -> bool {
    let scene = Scene::of(world);
    let (game, crates) = (scene.game, scene.content.tuning.crates);
    let mut chance = Chance::new(game.luck, &format!("duel crate {}", game.turn));
    let lying = scene.objects.iter().filter(|object| object.kind.is_crate()).count();
    if !chance.percent(game.options.crates as i32) || lying >= crates.most {
        return false;
    }
    let is_health = chance.percent(crates.health_percent);
    let kind = if is_health { ObjectKind::HealthCrate } else { ObjectKind::WeaponCrate };
    let Some(landing) = landing(&scene, kind, &mut chance) else { return false };
    let (id, at) = (world.resource_mut::<Match>().next_id(), landing + Vec2::Y * DROP_HEIGHT);
    objects::place(world, Object { has_parachute: true, ..Object::new(id, kind, at) });
    world.write_message(Outcome::CrateDropped { at });
    true
}
