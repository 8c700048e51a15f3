//! Caves: a mouth in a hillside, a passage that winds down to a cavern, and galleries from there.

mod carving;

use std::f64::consts::TAU;

use bevy::{math::DVec3, prelude::*};

pub(super) use self::carving::paint;
use super::{Area, Endless, SEA_LEVEL, at_height, relief::DEEPEST_SEA};
use crate::games::voxel::sim::dice::Dice;

/// The side of the plot that holds one cave, at the usual amount.
const PLOT: i32 = 80;
/// A passage turns back at this distance from the middle of its plot, and ends at the next.
const TETHER: (f64, f64) = (54.0, 72.0);
/// No hollow reaches further from the middle of its plot.
const REACH: i32 = 96;
const STEP: f64 = 1.6;
/// Every hollow is flooded up to here, so no pool has an open side.
const WATER_TABLE: i32 = 5;
/// The rock that is always left under a sea, a lake or a river.
const SEAL: i32 = 3;
/// A passage whose middle is below this height is under the deepest sea.
const DRY_DEPTH: f64 = (SEA_LEVEL - DEEPEST_SEA - SEAL - 4) as f64;
const MOUTH_TRIES: usize = 5;
const HOOD_PERCENT: i32 = 45;
const HOOD_RADIUS: i32 = 7;
const HOOD_HEIGHT: f64 = 5.5;

#[derive(Clone, Debug)]
pub struct Cave {
    /// The ground before its opening. A cave under the sea has none.
    pub mouth: Option<IVec3>,
    /// The middle of the cavern that the mouth leads to.
    pub cavern: IVec3,
    /// The middle of a knoll of rock over its mouth, by which it is seen from afar.
    hood: Option<IVec2>,
    hollows: Vec<Hollow>,
}

/// An ellipsoid whose bottom is cut flat, to be walked on.
#[derive(Clone, Copy, Debug)]
struct Hollow {
    middle: DVec3,
    radius: f64,
    height: f64,
    growth: Option<Growth>,
}

#[derive(Clone, Copy, Debug)]
enum Growth {
    Crystals,
    Moss,
    Dripstone,
}

impl Cave {
    /// Whether it may have changed the ground above the height `y`, within `reach` of a column.
    pub(super) fn undermines(&self, column: IVec2, y: i32, reach: i32) -> bool {
        self.hood.is_some_and(|hood| Area::around(hood, HOOD_RADIUS + reach).contains(column))
            || self.hollows.iter().any(|hollow| {
                hollow.middle.y + hollow.height >= f64::from(y)
                    && hollow.area().grown(reach).contains(column)
            })
    }
}

impl Hollow {
    fn area(&self) -> Area {
        Area::around(cell_at(self.middle).xz(), self.radius as i32 + 1)
    }

    /// Its lowest and highest cell in a column.
    fn span(&self, column: IVec2) -> Option<(i32, i32)> {
        let (x, z) = (f64::from(column.x) - self.middle.x, f64::from(column.y) - self.middle.z);
        let inside = 1.0 - (x * x + z * z) / (self.radius * self.radius);
        let half = self.height * libm::sqrt(inside.max(0.0));
        let floor = libm::ceil(self.middle.y - half.min(0.62 * self.height)) as i32;
        let roof = libm::floor(self.middle.y + half) as i32;
        (roof > floor).then_some((floor, roof))
    }
}

fn cell_at(point: DVec3) -> IVec3 {
    IVec3::from(point.to_array().map(|along| libm::floor(along + 0.5) as i32))
}

/// The tip of a passage that is being dug.
#[derive(Clone, Copy)]
struct Worm {
    at: DVec3,
    heading: f64,
    turn: f64,
    radius: f64,
    home: IVec2,
}

impl Worm {
    fn new(at: DVec3, heading: f64, home: IVec2) -> Self {
        Self { at, heading, turn: 0.0, radius: 2.4, home }
    }

    /// Digs toward the height `depth`, never too steeply to walk back. Nothing at the tether's end.
    fn step(&mut self, depth: f64, dice: &mut Dice) -> Option<Hollow> {
        let (x, z) = (f64::from(self.home.x) - self.at.x, f64::from(self.home.y) - self.at.z);
        let (sin, cos) = libm::sincos(self.heading);
        let away = libm::sqrt(x * x + z * z);
        self.turn = 0.72 * self.turn + dice.real(-0.17, 0.17);
        if away > TETHER.0 && x * cos + z * sin < 0.5 * away {
            self.turn = if z * cos > x * sin { 0.2 } else { -0.2 };
        }
        self.heading += self.turn;
        self.radius = (self.radius + dice.real(-0.22, 0.22)).clamp(2.1, 3.2);
        let rise = ((depth - self.at.y) * 0.2).clamp(-0.75, 0.5);
        self.at += DVec3::new(STEP * cos, rise, STEP * sin);
        let (middle, radius) = (self.at, self.radius);
        (away < TETHER.1).then_some(Hollow { middle, radius, height: radius + 0.3, growth: None })
    }

    fn passage(&mut self, steps: i32, depth: f64, dice: &mut Dice) -> Vec<Hollow> {
        (0..steps).map_while(|_| self.step(depth, dice)).collect()
    }
}

pub(super) fn plan(world: &Endless, area: Area) -> Vec<Cave> {
    let percent = world.level.cave_percent as i32;
    // Beyond the usual amount, plots shrink.
    let side = PLOT - (percent - 100).max(0) / 3;
    let dice = Dice::new(world.seed, "caves");
    let cave = |plot: IVec2| {
        let (home, mut dice) = (plot * side + side / 2, dice.on_plot(plot));
        let mut cave = (area.grown(REACH).contains(home) && dice.percent(percent))
            .then(|| dig(world, home, &mut dice))?;
        cave.hollows.retain(|hollow| {
            area.grown(hollow.radius as i32 + 1).contains(cell_at(hollow.middle).xz())
        });
        Some(cave)
    };
    area.grown(REACH).plots(side).filter_map(cave).collect()
}

fn dig(world: &Endless, home: IVec2, dice: &mut Dice) -> Cave {
    let depth = dice.real(13.0, 19.0);
    let entrance = (0..MOUTH_TRIES).find_map(|_| entrance(world, home, depth, dice));
    let buried = Worm::new(at_height(home, depth as i32).as_dvec3(), dice.real(0.0, TAU), home);
    let (mouth, end, mut hollows) = match entrance {
        Some((mouth, end, hollows)) => (Some(mouth), end, hollows),
        None => (None, buried, Vec::new()),
    };
    let hood = hollows
        .get(5)
        .filter(|_| dice.percent(HOOD_PERCENT))
        .map(|hollow| cell_at(hollow.middle).xz());
    // A side passage leaves on the way down, where the coal and the copper are.
    if let [before, fork, ..] = hollows[hollows.len() * 2 / 5..] {
        let (fork, way) = (fork.middle, fork.middle - before.middle);
        let heading = libm::atan2(way.z, way.x) + dice.pick(&[-1.4, 1.4]);
        let mut worm = Worm::new(fork, heading, home);
        hollows.extend(worm.passage(dice.between(24, 44), fork.y - 2.0, dice));
    }
    hollows.extend(cavern(end.at, dice.real(9.0, 13.0), dice));
    for (turn, depth) in [(-0.9, dice.real(7.0, 10.0)), (0.9, dice.real(10.0, 21.0))] {
        let mut worm = Worm::new(end.at, end.heading + turn, home);
        // It crosses the cavern on the level, or it would cut a trench in the floor.
        hollows.extend(worm.passage(7, end.at.y, dice));
        hollows.extend(worm.passage(dice.between(30, 56), depth, dice));
        if depth < 10.0 {
            hollows.extend(cavern(worm.at, dice.real(7.0, 10.0), dice));
        }
    }
    Cave { mouth, cavern: cell_at(end.at), hood, hollows }
}

/// A way down from the surface, unless it would start by water or run into some.
fn entrance(
    world: &Endless,
    home: IVec2,
    depth: f64,
    dice: &mut Dice,
) -> Option<(IVec3, Worm, Vec<Hollow>)> {
    let mouth = world.surface(dice.column(home - 28, home + 28));
    if !(SEA_LEVEL + 3..SEA_LEVEL + 40).contains(&mouth.y) {
        return None;
    }
    let ground_ahead = |&heading: &f64| {
        let (sin, cos) = libm::sincos(heading);
        world.surface(mouth.xz() + IVec2::new((9.0 * cos) as i32, (9.0 * sin) as i32)).y
    };
    let first = dice.real(0.0, TAU);
    let uphill = [0.0, 0.25, 0.5, 0.75].map(|share| first + share * TAU);
    let heading = uphill.into_iter().max_by_key(ground_ahead)?;
    let mut worm = Worm::new(mouth.as_dvec3() + DVec3::Y * 3.0, heading, home);
    let mut hollows = Vec::new();
    while worm.at.y > depth + 1.0 {
        let mut hollow = worm.step(depth, dice)?;
        let flare = (1.0 - 0.1 * hollows.len() as f64).max(0.0);
        (hollow.radius, hollow.height) = (hollow.radius + flare, hollow.height + flare);
        if hollows.len() % 2 == 0 && worm.at.y > DRY_DEPTH {
            let top = world.surface(cell_at(worm.at).xz()).y;
            let is_shallow = f64::from(top - SEAL) < worm.at.y + hollow.height + 2.0;
            // Past its mouth a passage must stay in the ground, or it could end in mid-air.
            if is_shallow && (top <= SEA_LEVEL + 1 || hollows.len() > 20) {
                return None;
            }
        }
        hollows.push(hollow);
    }
    // A level stretch, so that it comes out on the cavern's floor and not high in its wall.
    for _ in 0..10 {
        hollows.push(worm.step(depth, dice)?);
    }
    Some((mouth, worm, hollows))
}

/// A dome with lesser ones around it.
fn cavern(at: DVec3, radius: f64, dice: &mut Dice) -> Vec<Hollow> {
    let growth = Some(dice.pick(&[Growth::Crystals, Growth::Moss, Growth::Dripstone]));
    let dome = |foot: DVec3, radius: f64| {
        let height = 0.55 * radius;
        Hollow { middle: foot + DVec3::Y * (0.62 * height - 2.0), radius, height, growth }
    };
    let mut hollows = vec![dome(at, radius)];
    for _ in 0..4 {
        let (sin, cos) = libm::sincos(dice.real(0.0, TAU));
        let way = DVec3::new(0.75 * radius * cos, dice.real(-1.0, 1.0), 0.75 * radius * sin);
        hollows.push(dome(at + way, radius * dice.real(0.5, 0.72)));
    }
    hollows
}
