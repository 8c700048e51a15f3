//! Where it is good to stand.

use bevy::prelude::*;

use super::survey::Survey;
use crate::{
    base::clock::TICKS_PER_SECOND,
    games::duel::sim::{Delivery, ObjectKind, PIXEL, RADIUS, Scene, Side, Weapon, footwork},
};

/// More room than this around it makes it no safer.
const AMPLE_ROOM: f32 = 9.0;
/// From this far it shoots best: out of its own blast, and near enough for a slip to matter little.
const BEST_RANGE: f32 = 7.0;
/// The worth of a clear line to the target, against a unit of room.
const CLEAR_LINE: f32 = 14.0;
/// A retreat must gain this much safety to be worth the walk.
const WORTH_A_WALK: f32 = 1.0;
/// It keeps this far from where its own shot is bound.
const WIDE_BERTH: f32 = 12.0;

/// The ticks that it counts on to get away from a weapon that is dropped at its feet.
pub fn time_to_flee(weapon: &Weapon) -> Option<u32> {
    let is_dropped = matches!(weapon.delivery, Delivery::Missile { .. }) && !weapon.takes_power();
    weapon.fuse().filter(|_| is_dropped).map(|fuse| fuse.seconds * TICKS_PER_SECOND * 5 / 6)
}

/// As far away as it can get in so many ticks.
pub fn furthest(survey: &Survey, from: Vec2, ticks: u32) -> Vec2 {
    best(survey.around(from, ticks), |at| at.distance(from)).unwrap_or(from)
}

/// Somewhere safer to go after a shot that is bound for `bursts`.
pub fn shelter(scene: &Scene, survey: &Survey, bursts: &[Vec2]) -> Option<Vec2> {
    let from = scene.active().position;
    // It must not be caught in a jump or on a brink as the time runs out.
    let ticks = scene.content.tuning.retreat_seconds * TICKS_PER_SECOND * 5 / 6;
    let keeps_away = |at: &Vec2| {
        bursts.iter().all(|burst| {
            burst.distance(from) > WIDE_BERTH
                || Side::of(burst.x - from.x) != Side::of(at.x - from.x)
        })
    };
    let places = survey.around(from, ticks).into_iter().filter(keeps_away);
    best(places, |at| safety(scene, at))
        .filter(|&at| safety(scene, at) > safety(scene, from) + WORTH_A_WALK)
}

/// High when far from everyone and everything that bursts, with land on both sides to be thrown onto.
pub fn safety(scene: &Scene, at: Vec2) -> f32 {
    let others = scene.fighters.iter().filter(|it| it.is_alive() && it.id != scene.game.active);
    let room = others.map(|other| other.position.distance(at)).fold(AMPLE_ROOM, f32::min);
    let hazards = scene.objects.iter().filter(|object| {
        matches!(object.kind, ObjectKind::Mine | ObjectKind::Barrel)
            && object.position.distance(at) < 3.5
    });
    let has_land = |aside: &f32| {
        let sea = Vec2::new(at.x + aside, scene.game.water + 1.0);
        scene.ground.mask().cast(at + Vec2::new(*aside, 1.0), sea).is_some()
    };
    let land = [-6.0, -4.0, -2.0, 2.0, 4.0, 6.0].into_iter().filter(has_land).count();
    room + 2.0 * land as f32 - 3.0 * hazards.count() as f32 - 8.0 * flood_over(scene, at, 5)
}

/// How deep under water this will be after so many more turns.
pub fn flood_over(scene: &Scene, at: Vec2, turns: u32) -> f32 {
    let rises = (scene.game.turn + turns).saturating_sub(scene.game.options.sudden_death_turn);
    let rise = rises.min(turns) as f32 * scene.content.tuning.flood_pixels * PIXEL;
    (scene.game.water + rise - at.y).max(0.0)
}

/// How good a place is to fight this foe from.
pub fn vantage(scene: &Scene, at: Vec2, foe: Vec2) -> f32 {
    let sight = if sees(scene, at, foe) { CLEAR_LINE } else { 0.0 };
    let height = (at.y - foe.y).clamp(-4.0, 4.0);
    safety(scene, at) + sight + 0.5 * height - 0.8 * (at.distance(foe) - BEST_RANGE).abs()
}

pub fn sees(scene: &Scene, from: Vec2, to: Vec2) -> bool {
    scene.ground.mask().cast(from, to).is_none()
}

/// Whether somebody else stands here.
pub fn is_taken(scene: &Scene, at: Vec2) -> bool {
    let mut others = scene.fighters.iter().filter(|it| it.id != scene.game.active);
    others.any(|other| other.is_present() && other.position.distance(at) < 2.0 * RADIUS)
}

/// Every place above the water in one column of the map where a fighter stands firmly.
pub fn perches(scene: &Scene, x: f32) -> Vec<Vec2> {
    let mask = scene.ground.mask();
    let column = (scene.game.water / PIXEL) as i32..mask.size().y;
    let is_ground = |y: i32| mask.get((x / PIXEL) as i32, y);
    let floors = column.step_by(2).filter(|&y| is_ground(y) && !is_ground(y + 2));
    let has_floor = |at: Vec2, aside: f32| {
        mask.cast(at + Vec2::X * aside, at + Vec2::new(aside, -1.2)).is_some()
    };
    floors
        .filter_map(|y| footwork::settle(mask, Vec2::new(x, (y + 4) as f32 * PIXEL + RADIUS)))
        .filter(|&at| has_floor(at, -0.6) && has_floor(at, 0.6) && !is_taken(scene, at))
        .collect()
}

fn best(places: impl IntoIterator<Item = Vec2>, rate: impl Fn(Vec2) -> f32) -> Option<Vec2> {
    let rated = places.into_iter().map(|at| (at, rate(at)));
    rated.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
}
