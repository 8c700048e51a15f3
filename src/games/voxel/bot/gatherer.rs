//! A bot that climbs the ladder of goals. Unlike a person, it knows where the nearest ore lies.

use bevy::{math::DVec3, prelude::*};

use super::{
    job::{Move, Scene, look_toward},
    route::{is_at_hand, passage},
};
use crate::{
    base::{clock::TICKS_PER_SECOND, rules::Bot},
    games::voxel::sim::{Block, Bounds, Command, Crafts, Goals, Need, Player, Terrain},
};

/// How far it looks for a block, in blocks: first near, then further.
const SEARCHES: [i32; 5] = [4, 10, 24, 48, 80];
/// How far a route may stray beyond the search.
const DETOUR: i32 = 12;
/// A block is given up after this long without a step toward it.
const PATIENCE: u32 = 20 * TICKS_PER_SECOND;
/// So is one whose route went wrong this often.
const MOST_ROUTES: u32 = 8;
/// The bot stops after giving up this many.
const MOST_FAILURES: usize = 40;

pub(super) struct Gatherer {
    /// The furthest that it turns in a tick, in radians.
    turn_rate: f32,
    /// How many goals it is after.
    ambition: usize,
    trip: Option<Trip>,
    given_up: Vec<IVec3>,
    is_done: bool,
}

/// The way to one block.
struct Trip {
    target: IVec3,
    area: Bounds,
    /// Backward: the last is where the bot stands or comes from.
    route: Vec<IVec3>,
    routes: u32,
    ticks: u32,
}

enum Task {
    Craft(usize),
    /// Dig any of these.
    Dig(Vec<Block>),
}

impl Gatherer {
    pub(super) fn good() -> Self {
        Self { turn_rate: 0.14, ambition: usize::MAX, trip: None, given_up: vec![], is_done: false }
    }

    pub(super) fn casual() -> Self {
        Self { turn_rate: 0.05, ambition: 4, ..Self::good() }
    }

    fn task(&self, world: &World) -> Option<Task> {
        let mut goals = world.resource::<Goals>().all().iter().take(self.ambition);
        goals.find(|goal| !goal.is_reached).map(|goal| task_for(&goal.need, world))
    }

    /// To the nearest of these blocks.
    fn plan(&self, world: &mut World, wanted: &[Block]) -> Option<Trip> {
        let here = world.resource::<Player>().cell();
        SEARCHES.into_iter().find_map(|reach| {
            let area = Bounds::around(here, IVec3::splat(reach + DETOUR));
            world.resource_mut::<Terrain>().load_around(here, reach + DETOUR + 2);
            let scene = Scene::of(world);
            let target = Bounds::around(here, IVec3::splat(reach))
                .cells()
                .filter(|&cell| wanted.contains(&scene.terrain.get(cell)) && scene.is_dry(cell))
                .filter(|cell| self.given_up.iter().all(|lost| lost.chebyshev_distance(*cell) > 2))
                .min_by_key(|cell| cell.distance_squared(here))?;
            Some(Trip { target, area, route: Vec::new(), routes: 0, ticks: 0 })
        })
    }

    /// The next move toward one of these blocks, and the level way to walk.
    fn gather(&mut self, world: &mut World, wanted: &[Block]) -> Option<(Move, DVec3)> {
        // What it reads must not depend on what a view happens to have loaded.
        if let Some(trip) = &self.trip {
            let mut terrain = world.resource_mut::<Terrain>();
            terrain.load_around(trip.target, 0);
            if trip.route.is_empty() {
                let rim = Bounds { least: trip.area.least - 2, most: trip.area.most + 2 };
                rim.columns().for_each(|at| terrain.load(at));
            }
        }
        let is_on = |trip: &Trip| wanted.contains(&world.resource::<Terrain>().get(trip.target));
        let mut trip = self.trip.take().filter(is_on).or_else(|| self.plan(world, wanted))?;
        let next = trip.next_move(&Scene::of(world));
        match next {
            Some(_) => self.trip = Some(trip),
            None => self.given_up.push(trip.target),
        }
        (self.given_up.len() < MOST_FAILURES).then(|| next.unwrap_or_default())
    }
}

/// The first thing to do toward a need: make it, get what making it takes, or dig it.
fn task_for(need: &Need, world: &World) -> Task {
    let (crafts, blocks) = (world.resource::<Crafts>().all(), world.resource::<Terrain>().blocks());
    let Some(index) = crafts.iter().position(|craft| craft.makes == need.any_of[0]) else {
        let gives = |&block: &Block| {
            let drop = blocks[block].drop.as_ref().unwrap_or(&blocks[block].id);
            need.any_of.iter().any(|&wanted| blocks[wanted].id == *drop)
        };
        return Task::Dig(blocks.all().filter(gives).collect());
    };
    let lacking = crafts[index].needs.iter().find(|need| !need.is_met(world.resource()));
    lacking.map_or(Task::Craft(index), |need| task_for(need, world))
}

impl Trip {
    /// `None` once it is given up.
    fn next_move(&mut self, scene: &Scene) -> Option<(Move, DVec3)> {
        let (player, here) = (scene.player, scene.place_now());
        self.ticks += 1;
        if self.ticks > PATIENCE || self.routes > MOST_ROUTES {
            return None;
        }
        let way_to = |cell: IVec3| (cell.as_dvec3() + 0.5 - player.feet).with_y(0.0);
        let walk_to = |cell: IVec3, action: Option<Command>| {
            let way = way_to(cell);
            let aim = (way.length() > 0.5).then(|| (player.angles_to(player.eye() + way).0, -0.25));
            Some((Move { aim, action, ..default() }, (way * 2.5).clamp_length_max(1.0)))
        };
        let dig = |cell: IVec3| {
            let next = scene.dig(cell)?;
            // Straight up or down any yaw will do, and the pitch stops just short.
            let steep = |(_, pitch): (f32, f32)| (player.yaw, pitch.clamp(-1.5, 1.5));
            let aim = if cell.xz() == here.xz() { next.aim.map(steep) } else { next.aim };
            Some((Move { aim, ..next }, DVec3::ZERO))
        };
        let is_between = |from: IVec3, to: IVec3| {
            [from.xz(), to.xz()].contains(&here.xz()) && here.y >= from.y.min(to.y)
        };
        let is_steady = player.is_grounded || player.is_swimming;
        let is_settled = is_steady && way_to(here).length() < 0.15;

        match self.route[..] {
            [] if !is_settled => walk_to(here, None),
            [] => {
                self.route = scene.route(self.target, self.area)?.into_iter().rev().collect();
                self.routes += 1;
                Some(default())
            }
            [_] if is_at_hand(here, self.target) => dig(self.target),
            [.., to, _] if here == to && is_settled => {
                self.route.pop();
                self.ticks = 0;
                Some(default())
            }
            [.., to, from] if !is_steady || is_between(from, to) => {
                match passage(from, to).find(|&cell| scene.terrain.is_solid(cell)) {
                    Some(cell) => dig(cell),
                    None => {
                        walk_to(to, (to.y > here.y && player.is_grounded).then_some(Command::Jump))
                    }
                }
            }
            _ => {
                self.route.clear();
                Some(default())
            }
        }
    }
}

impl Bot<Command> for Gatherer {
    fn act(&mut self, world: &mut World) -> Vec<Command> {
        let next = match self.task(world).filter(|_| !self.is_done) {
            Some(Task::Craft(index)) => return vec![Command::Craft(index)],
            Some(Task::Dig(wanted)) => self.gather(world, &wanted),
            None => None,
        };
        self.is_done = next.is_none();
        let (next, way) = next.unwrap_or_default();
        let player = world.resource::<Player>();
        let (look, is_aimed) = look_toward(player, next.aim, self.turn_rate);
        let forward = player.forward();
        let toward = Vec2::new(way.dot(forward.cross(DVec3::Y)) as f32, way.dot(forward) as f32);
        let hands = Command::KeepDigging(is_aimed && next.action == Some(Command::Dig));
        let jump = next.action.filter(|&action| action == Command::Jump);
        [look, Command::Walk { toward, auto_jump: false }, hands].into_iter().chain(jump).collect()
    }

    fn is_done(&self) -> bool {
        self.is_done
    }
}
