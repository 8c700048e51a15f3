//! Where a new player stands: on open grass, with the highest peak in view.

use bevy::{math::DVec3, prelude::*};

use super::{Bounds, Player, Terrain, cast, classic::Classic};

const SPACING: usize = 4;
const EDGE_MARGIN: i32 = 14;
/// From this far a mountain fills the view without towering over it.
const BEST_DISTANCE: f64 = 62.0;
/// The level rays that measure how open a view is, in radians from straight ahead.
const FAN: [f32; 9] = [-0.88, -0.66, -0.44, -0.22, 0.0, 0.22, 0.44, 0.66, 0.88];
/// Whatever is further off than this is scenery, and not in the way.
const OPEN_DISTANCE: f64 = 22.0;
const PITCH: f32 = -0.06;

pub(super) fn choose(generator: &Classic, terrain: &Terrain) -> Player {
    let most = terrain.bounds().most;
    let line = |most: i32| (EDGE_MARGIN..=most - EDGE_MARGIN).step_by(SPACING);
    let spots = || {
        line(most.x).flat_map(|x| line(most.z).map(move |z| generator.surface(IVec2::new(x, z))))
    };
    let peak = spots().max_by_key(|cell| cell.y).unwrap_or(most / 2);
    let facing_peak = |ground: IVec3| {
        let player = Player::standing_on(ground);
        Player { yaw: player.angles_to(peak.as_dvec3()).0, pitch: PITCH, ..player }
    };
    let is_open_ground = |&cell: &IVec3| terrain.top(cell.xz()) == cell;
    let rated = spots()
        .filter(is_open_ground)
        .map(facing_peak)
        .map(|player| (rate(generator, terrain, &player, peak), player));
    let best = rated.max_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or_else(|| facing_peak(terrain.top(most.xz() / 2)), |(_, player)| player)
}

fn rate(generator: &Classic, terrain: &Terrain, player: &Player, peak: IVec3) -> f64 {
    let (eye, ground) = (player.eye(), player.cell() - IVec3::Y);
    let clear_share = |direction: DVec3, reach: f64| {
        cast(terrain, eye, direction, reach).map_or(1.0, |hit| hit.distance / reach)
    };
    let openness: f64 = FAN
        .iter()
        .map(|turn| {
            clear_share(Player { yaw: player.yaw + turn, ..*player }.forward(), OPEN_DISTANCE)
        })
        .sum();
    let to_peak = peak.as_dvec3() + DVec3::Y - eye;
    let in_sight = |below_peak: f64| {
        let way = to_peak - DVec3::Y * below_peak;
        clear_share(way.normalize_or(DVec3::Y), (way.length() - 12.0 - below_peak).max(1.0))
    };
    let peak_in_sight = in_sight(0.0) + in_sight(10.0) + in_sight(20.0);
    let is_grass = |cell: IVec3| terrain.blocks()[terrain.get(cell)].id == "grass";
    let lawn =
        Bounds::around(ground, IVec3::new(1, 0, 1)).cells().filter(|&cell| is_grass(cell)).count();
    let in_view = |cell: IVec3| {
        let way = (cell - ground).with_y(0).as_dvec3();
        (9.0..40.0).contains(&way.length()) && way.normalize().dot(player.forward()) > 0.75
    };
    let trees = generator.trees().iter().filter(|tree| in_view(tree.ground)).count().min(8);
    let meadow = [4.0, 8.0, 14.0]
        .map(|blocks| generator.surface((eye + player.forward() * blocks).xz().as_ivec2()));
    let meadow = meadow.into_iter().filter(|&cell| is_grass(cell) && cell.y <= ground.y).count();
    // The sun stands toward -X, and a view is at its best with the light behind it.
    let sunlit = player.forward().x;
    20.0 * f64::from(is_grass(ground))
        + 2.0 * openness
        + 5.0 * peak_in_sight
        + 0.4 * (lawn + trees) as f64
        + meadow as f64
        + sunlit
        + 0.25 * f64::from(ground.y)
        - 0.12 * (to_peak.length() - BEST_DISTANCE).abs()
}
