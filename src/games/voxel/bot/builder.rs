//! A bot that fells trees, quarries blocks, builds a little fort and climbs up to look at it.

use std::collections::VecDeque;

use bevy::{math::DVec3, prelude::*};

use super::job::{Job, Move, Scene, look_toward};
use crate::{
    base::rules::Bot,
    games::voxel::sim::{Block, Bounds, Command, Player, Terrain},
};

/// How far it looks for a tree or a site, in blocks.
const SEARCH: i32 = 24;
/// From the fort's middle to its walls.
const FORT_RADIUS: i32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// The furthest that it turns in a tick, in radians.
    turn_rate: f32,
    /// Ticks between two uses of its hands.
    rest: u32,
    errands: &'static [Errand],
}

impl Skill {
    pub(super) const GOOD: Self = Self {
        turn_rate: 0.09,
        rest: 12,
        errands: &[
            Errand::FindTree,
            Errand::Fell,
            Errand::FindTree,
            Errand::Fell,
            Errand::Quarry(32),
            Errand::FindSite,
            Errand::Surface,
            Errand::Build { height: 2 },
            Errand::Climb(4),
        ],
    };
    pub(super) const CASUAL: Self = Self {
        turn_rate: 0.04,
        rest: 35,
        errands: &[
            Errand::FindTree,
            Errand::Fell,
            Errand::Quarry(12),
            Errand::FindSite,
            Errand::Surface,
            Errand::Build { height: 1 },
        ],
    };
}

/// Each is turned into jobs when its time comes, from where the bot then stands.
#[derive(Clone, Copy)]
enum Errand {
    FindTree,
    Fell,
    Quarry(usize),
    FindSite,
    /// Digs its way up, if the way to the site led through a mine.
    Surface,
    Build {
        height: i32,
    },
    Climb(i32),
}

pub(super) struct Builder {
    skill: Skill,
    jobs: VecDeque<Job>,
    job_ticks: u32,
    rest_left: u32,
}

impl Builder {
    pub(super) fn new(skill: Skill) -> Self {
        Self { skill, jobs: VecDeque::new(), job_ticks: 0, rest_left: 0 }
    }

    fn next_move(&mut self, scene: &Scene) -> Move {
        loop {
            let Some(&job) = self.jobs.front() else {
                let Some(errand) = self.skill.errands.split_off_first() else {
                    return Move::default();
                };
                self.jobs = errand.jobs(scene).into();
                continue;
            };
            self.job_ticks += 1;
            match job.next_move(scene).filter(|_| self.job_ticks < job.patience()) {
                Some(next) => return next,
                None => {
                    self.jobs.pop_front();
                    self.job_ticks = 0;
                }
            }
        }
    }
}

impl Bot<Command> for Builder {
    fn act(&mut self, world: &mut World) -> Vec<Command> {
        let here = world.resource::<Player>().cell();
        world.resource_mut::<Terrain>().load_around(here, SEARCH + 2 * FORT_RADIUS);
        let scene = Scene::of(world);
        let next = self.next_move(&scene);
        let (look, is_aimed) = look_toward(scene.player, next.aim, self.skill.turn_rate);

        self.rest_left = self.rest_left.saturating_sub(1);
        let action = next.action.filter(|_| is_aimed && self.rest_left == 0);
        if action.is_some_and(|action| action != Command::Jump) {
            self.rest_left = self.skill.rest;
        }
        let select = next.select.filter(|&slot| slot != scene.pack.slot()).map(Command::Select);
        let steering = [look, Command::Walk { toward: Vec2::Y * next.pace, auto_jump: true }];
        select.into_iter().chain(action).chain(steering).collect()
    }

    fn is_done(&self) -> bool {
        self.jobs.is_empty() && self.skill.errands.is_empty()
    }
}

impl Errand {
    fn jobs(self, scene: &Scene) -> Vec<Job> {
        let (terrain, here) = (scene.terrain, scene.player.cell());
        let named = |id| terrain.blocks().named(id).unwrap_or(Block::AIR);
        let (wood, leaves) = (named("wood"), named("leaves"));
        let around = |reach: IVec3| Bounds::around(here, reach).cells();
        let distance = |cell: &IVec3| cell.distance_squared(here);
        match self {
            Self::FindTree => {
                let is_foot = |&cell: &IVec3| {
                    terrain.get(cell) == wood
                        && terrain.is_solid(cell - IVec3::Y)
                        && ![wood, leaves].contains(&terrain.get(cell - IVec3::Y))
                };
                let foot =
                    around(IVec3::new(SEARCH, 8, SEARCH)).filter(is_foot).min_by_key(distance);
                foot.map(|foot| Job::Walk { to: foot.xz(), near: 2.2 }).into_iter().collect()
            }
            Self::Fell => around(IVec3::new(2, 6, 2))
                .filter(|&cell| terrain.get(cell) == wood)
                .map(Job::Dig)
                .collect(),
            Self::Quarry(blocks) => {
                let is_bare = |&cell: &IVec3| {
                    terrain.is_solid(cell)
                        && !terrain.is_solid(cell + IVec3::Y)
                        && terrain.get(cell) != leaves
                };
                let mut cells: Vec<_> = around(IVec3::new(3, 2, 3))
                    .filter(is_bare)
                    .filter(|cell| cell.xz().chebyshev_distance(here.xz()) > 1)
                    .collect();
                // Once round, so that the head turns steadily.
                let bearing = |cell: &IVec3| scene.player.angles_to(cell.as_dvec3() + 0.5).0;
                cells.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
                cells.into_iter().take(blocks).map(Job::Dig).collect()
            }
            Self::FindSite => {
                let roughness = |middle: IVec3| {
                    let yard = Bounds::around(middle, IVec3::new(FORT_RADIUS, 0, FORT_RADIUS));
                    yard.cells()
                        .filter(|&cell| {
                            !terrain.is_solid(cell) || terrain.is_solid(cell + IVec3::Y)
                        })
                        .count() as i32
                };
                let sites = around(IVec3::new(SEARCH, 0, SEARCH))
                    .filter(|cell| cell.x % 2 == 0 && cell.z % 2 == 0)
                    .map(|cell| terrain.top(cell.xz()));
                let sites =
                    sites.filter(|&top| terrain.is_solid(top) && terrain.get(top) != leaves);
                let site = sites.min_by_key(|top| 100 * roughness(*top) + distance(top));
                site.map(|site| Job::Walk { to: site.xz(), near: 0.15 }).into_iter().collect()
            }
            Self::Surface => {
                let mut tops: Vec<_> = around(IVec3::new(FORT_RADIUS, 0, FORT_RADIUS))
                    .map(|cell| terrain.top(cell.xz()).y)
                    .collect();
                tops.sort_unstable();
                let shaft = Bounds { least: here, most: here.with_y(tops[tops.len() / 2]) };
                shaft
                    .cells()
                    .flat_map(|cell| [Job::Dig(cell + IVec3::Y * 2), Job::Rise(cell)])
                    .collect()
            }
            Self::Build { height } => {
                let side = |along: i32| {
                    let first = IVec2::new(along, FORT_RADIUS);
                    [first, first.perp(), -first, -first.perp()]
                };
                let posts = side(FORT_RADIUS).map(|way| (way, wood));
                // The last side is left with a gap for a door.
                let walls = (0..4)
                    .flat_map(|wall| [1, 0, -1].map(|along| (side(along)[wall], named("grass"))));
                let door = side(0)[3];
                let columns = posts.into_iter().chain(walls.filter(|&(way, _)| way != door));
                columns
                    .flat_map(|(way, block)| {
                        (-1..height)
                            .map(move |y| Job::Place(here + IVec3::new(way.x, y, way.y), block))
                    })
                    .collect()
            }
            Self::Climb(blocks) => {
                let views = [DVec3::X, DVec3::Z, DVec3::NEG_X]
                    .map(|way| Job::Admire(here.as_dvec3() + way * 16.0));
                (0..blocks).map(|y| Job::Rise(here + IVec3::Y * y)).chain(views).collect()
            }
        }
    }
}
