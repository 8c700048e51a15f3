//! Where a new player stands: on dry, open grass near the origin, facing trees and a view.

use bevy::prelude::*;

use super::{
    Area, Biome, Endless, SEA_LEVEL, Tree,
    cover::{self, Cover},
};
use crate::games::voxel::sim::Player;

const SPACING: i32 = 40;
/// The best is taken of this many places that would do.
const CANDIDATES: usize = 10;
/// No trunk, ruin or cave is nearer than this.
const ELBOW_ROOM: i32 = 8;
const SIGHT: i32 = 30;
const PITCH: f32 = -0.04;
const WAYS: [(i32, i32); 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

pub(super) fn choose(world: &Endless) -> Player {
    // Every level has meadows and trees, so some ring has such places.
    let rings = (0..).flat_map(|ring| {
        let square = Area::around(IVec2::ZERO, ring);
        square.columns().filter(move |spot| spot.abs().max_element() == ring)
    });
    let places = rings.filter_map(|spot| rate(world, spot * SPACING)).take(CANDIDATES);
    let (_, ground, way) = places.max_by_key(|place| place.0).expect("the rings never end");
    let player = Player::standing_on(ground);
    let (yaw, _) = player.angles_to(player.eye() + super::at_height(way, 0).as_dvec3());
    Player { yaw, pitch: PITCH, ..player }
}

/// How good a place is, its ground, and the way to face. Nothing if it will not do.
fn rate(world: &Endless, column: IVec2) -> Option<(i32, IVec3, IVec2)> {
    let site = |column| world.relief.site(column);
    let (here, ground) = (site(column), world.surface(column));
    let is_lawn = Cover::of(here, cover::fall(column, site), &world.palette).top
        == world.palette.grass
        && WAYS.iter().all(|&way| {
            let top = site(column + IVec2::from(way) * 3).top;
            top > SEA_LEVEL && (top - here.top).abs() <= 1
        });
    let near = is_lawn.then(|| world.features(Area::around(column, SIGHT)))?;
    let room = Area::around(column, ELBOW_ROOM);
    if near.trees.iter().any(|tree| room.grown(-1).contains(tree.ground.xz()))
        || near.ruins.iter().any(|ruin| room.grown(ELBOW_ROOM).contains(ruin.floor.xz()))
        || near.caves.iter().any(|cave| cave.undermines(column, here.top - 4, ELBOW_ROOM))
    {
        return None;
    }
    let is_in_sight = |tree: &&Tree| {
        let (eye, way) = (ground + IVec3::Y * 2, tree.ground - ground);
        tree.gives_wood()
            && way.length_squared() <= SIGHT * SIGHT
            && (1..8).map(|step| eye + way * step / 8).all(|cell| site(cell.xz()).top < cell.y)
    };
    let trees: Vec<_> = near.trees.iter().filter(is_in_sight).collect();
    let view = |way: IVec2| {
        let is_ahead = |cell: IVec3| {
            let to = cell.xz() - column;
            4 * to.perp_dot(way).abs() < 3 * to.dot(way)
        };
        let ahead = || trees.iter().filter(|tree| is_ahead(tree.ground));
        let count = ahead().count() as i32;
        let looming =
            ahead().filter(|tree| room.grown(5).contains(tree.ground.xz())).count() as i32;
        let ruins = near.ruins.iter().filter(|ruin| is_ahead(ruin.floor)).count() as i32;
        let rating = 2 * count.min(4) - 5 * looming + 6 * ruins + scenery(world, ground, way);
        (count >= 2).then_some((rating, ground, way))
    };
    WAYS.into_iter().map(IVec2::from).filter_map(view).max_by_key(|view| view.0)
}

/// Land that falls away, and then water, mountains or another biome.
fn scenery(world: &Endless, ground: IVec3, way: IVec2) -> i32 {
    let sites = [8, 16, 28, 44, 60, 76].map(|far| world.relief.site(ground.xz() + way * far));
    let (near, far) = sites.split_at(3);
    let home = world.biome(ground.xz());
    near.iter().map(|site| (ground.y - site.top).clamp(-6, 2)).sum::<i32>()
        + 6 * i32::from(sites[1..].iter().any(|site| site.is_flooded()))
        + 6 * i32::from(far.iter().any(|site| site.top > ground.y + 16))
        + 3 * i32::from(far.iter().any(|site| site.biome != home))
        + 4 * i32::from(home == Biome::Meadow)
}
