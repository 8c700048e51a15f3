//! Caravan Canyon: mesas, a gorge, dunes and ruins, with a trail winding through them.

mod border;
mod figures;

use bevy::math::{Vec2, vec2};

use self::figures::*;
use super::{
    letters::Hand,
    pen::{Colour, Oval, Pen, mix},
    plan::{Area, Plan, kind},
    shapes::*,
};

pub const INK: Colour = 0x36140e;
const SAND: Colour = 0xf5cd86;
const BONE: Colour = 0xfff3d6;
const GOLD: Colour = 0xf6b92e;
const TEAL: Colour = 0x139a9a;
const RUST: Colour = 0xb8452a;
const NAMES: [(&str, f32, f32); 5] = [
    ("WASP GULCH", 575.0, 250.0),
    ("MUD SPRINGS", 265.0, 466.0),
    ("OLD KINGS", 745.0, 222.0),
    ("SUNGATE", 850.0, 492.0),
    ("BONE FLATS", 330.0, 632.0),
];

pub fn paint(pen: &mut Pen) {
    pen.fill(SAND, &frame(0.0));
    for _ in 0..70 {
        let (at, size) = (pen.anywhere(), pen.roll(30.0, 95.0));
        let patch = rounded(&blob(pen, at, vec2(size * 1.5, size * 0.55), 9));
        let colour = pen.pick(&[0xfbe2ac, 0xeeb56a, 0xfdebc0, 0xe8a25a]);
        pen.fill(colour | 0x4000_0000, &patch);
    }
    let mut plan = Plan::new(Area::of([]));
    salt_pan(pen);
    gorge(pen, &mut plan);
    trail(pen, &mut plan);
    oasis(pen, &mut plan);
    let mut tops = Area::of([]);
    for (outline, tiers) in [
        (
            points(&[
                (10, 20),
                (330, 20),
                (345, 70),
                (265, 95),
                (225, 160),
                (140, 140),
                (90, 205),
                (10, 190),
            ]),
            2,
        ),
        (points(&[(850, 20), (990, 20), (990, 230), (925, 215), (905, 140), (845, 95)]), 2),
        (points(&[(275, 185), (345, 150), (400, 180), (375, 225), (300, 230)]), 2),
        (points(&[(640, 300), (700, 275), (745, 300), (715, 335), (655, 340)]), 1),
        (
            points(&[
                (10, 470),
                (95, 450),
                (150, 505),
                (215, 520),
                (200, 585),
                (125, 610),
                (140, 690),
                (10, 690),
            ]),
            2,
        ),
    ] {
        mesa(pen, &mut plan, &mut tops, &outline, tiers);
    }
    for (name, x, y) in NAMES {
        plan.taken.add_oval(vec2(x, y + 6.0), vec2(name.len() as f32 * 5.0, 13.0));
    }
    plan.taken.add(&points(&[(620, 585), (950, 585), (950, 650), (620, 650)]));
    landmarks(pen, &mut plan);
    for (x, y, size) in [
        (165.0, 250.0, 1.0),
        (590.0, 325.0, 1.15),
        (395.0, 130.0, 1.2),
        (925.0, 320.0, 1.25),
        (615.0, 545.0, 1.0),
        (770.0, 80.0, 0.9),
    ] {
        plan.stand(spires, (x, y), size, 20.0);
    }
    plan.stand(arch, (915.0, 552.0), 1.3, 24.0);
    plan.strew(pen, &kind(dune, 18.0, 1.0, 1.9), 1000, |at| at.y < 540.0);
    plan.strew(pen, &kind(cactus, 6.0, 0.8, 1.6), 380, |_| true);
    plan.strew(pen, &kind(boulder, 5.0, 0.6, 1.5), 420, |_| true);
    plan.strew(pen, &kind(scrub, 4.0, 0.7, 1.3), 1100, |_| true);
    for _ in 0..5000 {
        let (at, size) = (pen.anywhere(), pen.roll(0.4, 1.1));
        if !plan.taken.has(at) {
            pen.fill(0x508a4420, Oval(at.x, at.y, size * 1.4, size));
        }
    }
    plan.draw(pen);
    let mut heights = Plan::new(Area::of([]));
    heights.stand(scorpion, (66.0, 85.0), 1.5, 18.0);
    for (kind, tries) in [
        (kind(cactus, 7.0, 0.8, 1.4), 420),
        (kind(boulder, 5.0, 0.7, 1.7), 700),
        (kind(scrub, 4.0, 0.8, 1.4), 2200),
    ] {
        heights.strew(pen, &kind, tries, |at| tops.has(at) && tops.has(at + Vec2::Y * 4.0));
    }
    heights.draw(pen);
    pen.at((605.0, 215.0), -1.7, wasp);
    pen.at((565.0, 75.0), 1.1, wasp);
    for (name, x, y) in NAMES {
        Hand::Slab.write(pen, name, (x, y), 11.0, [BONE, INK]);
    }
    border::paint(pen);
}

/// A face of banded rock hanging from the edge between two points.
fn cliff(pen: &mut Pen, from: Vec2, to: Vec2, high: f32) {
    let facing = (from - to).normalize_or_zero().y;
    let rock =
        mix(0x4f1a16, 0xd9642f, (0.42 + facing * 0.6 + pen.roll(-0.12, 0.12)).clamp(0.0, 1.0));
    let band = |top: f32, bottom: f32| {
        let (top, bottom) = (Vec2::Y * high * top, Vec2::Y * high * bottom);
        [from + top, to + top, to + bottom, from + bottom]
    };
    pen.part(rock, band(0.0, 1.0));
    pen.fill(mix(rock, SAND, 0.35), band(0.22, 0.32));
    pen.fill(mix(rock, INK, 0.4), band(0.55, 0.7));
}

/// The faces under the edges of a shape that run leftward, or else rightward, from the back on.
fn cliffs(pen: &mut Pen, rim: &[Vec2], leftward: bool, high: f32) {
    let mut faces: Vec<_> = edges(rim).filter(|(from, to)| (to.x < from.x) == leftward).collect();
    faces.sort_by(|a, b| (a.0.y + a.1.y).total_cmp(&(b.0.y + b.1.y)));
    for (from, to) in faces {
        let (from, to) = if leftward { (from, to) } else { (to, from) };
        cliff(pen, from, to, high);
    }
}

fn mesa(pen: &mut Pen, plan: &mut Plan, tops: &mut Area, outline: &[Vec2], tiers: u8) {
    let mut outline = outline.to_vec();
    for (high, colour) in [(36.0, 0xd9733a), (22.0, 0xf0a85c)].into_iter().take(tiers.into()) {
        let rim = ragged(pen, &outline, 13.0, 0.3);
        pen.fill(INK | 0x8800_0000, &moved(&rim, vec2(high * 0.4, high * 1.2)));
        cliffs(pen, &rim, true, high);
        pen.part(colour, &rim);
        plan.taken.add(&rim);
        for depth in [0.3, 0.6, 0.9, 1.2] {
            let foot = moved(&rim, Vec2::Y * high * depth);
            plan.taken.add(&foot);
            tops.remove(&foot);
        }
        tops.add(&rim);
        for _ in 0..9 {
            let (at, size) = (middle(&outline) + pen.nudge(90.0), pen.roll(7.0, 16.0));
            if [-1.3, 1.3].into_iter().all(|side| {
                tops.has(at + vec2(size * side, 0.0)) && tops.has(at + vec2(0.0, size * side * 0.5))
            }) {
                let ledge = blob(pen, at, vec2(size, size * 0.4), 8);
                pen.fill(mix(colour, RUST, 0.45), &ledge);
            }
        }
        let centre = middle(&outline);
        outline = outline.iter().map(|at| centre + (*at - centre) * 0.5 - Vec2::Y * 22.0).collect();
    }
}

fn gorge(pen: &mut Pen, plan: &mut Plan) {
    let course = curve(&[
        (470, -40),
        (440, 90),
        (560, 150),
        (470, 270),
        (420, 340),
        (590, 420),
        (570, 510),
        (440, 560),
        (520, 760),
    ]);
    let rim = banks(pen, &course, 36.0, 44.0);
    let rim = ragged(pen, &rim, 13.0, 0.3);
    pen.ring(0xd9813f, 14.0, &rim);
    pen.fill(0x451713, &rim);
    let river = moved(&course, vec2(0.0, 16.0));
    let river: Vec<Vec2> =
        along(pen, &river, 22.0, 30.0).iter().map(|(at, _)| *at + pen.nudge(7.0)).collect();
    for (colour, half) in [(0x6b2618, 21.0), (0xb5622f, 13.0), (TEAL, 8.0), (0x4fd6c8, 3.0)] {
        let bed = rounded(&banks(pen, &river, half * 0.8, half * 1.15));
        pen.fill(colour, &bed);
    }
    for (at, way) in along(pen, &river, 4.0, 12.0) {
        let (at, size) = (at + way.perp() * pen.roll(-22.0, 22.0), pen.roll(0.4, 0.95));
        pen.at(at, size, boulder);
    }
    let inside = Area::of([&rim]);
    let mut faces: Vec<_> = edges(&rim).filter(|(from, to)| to.x > from.x).collect();
    faces.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
    for (from, to) in faces {
        // The near rim hides the foot of a wall.
        let is_seen =
            |depth: &f32| inside.has(from + Vec2::Y * *depth) && inside.has(to + Vec2::Y * *depth);
        if let Some(high) = [30.0, 22.0, 15.0, 8.0].into_iter().find(is_seen) {
            cliff(pen, to, from, high);
        }
    }
    pen.ring(INK, 1.4, &rim);
    plan.taken.add(&rim);
}

fn salt_pan(pen: &mut Pen) {
    let pan = points(&[(180, 560), (300, 505), (400, 540), (440, 700), (130, 700)]);
    for plate in shatter(pen, pan, 330.0, 0.7, 2.2) {
        let (plate, colour) =
            (ragged(pen, &plate, 9.0, 0.15), pen.pick(&[0xc98a52, 0xb87444, 0xdba266]));
        if !pen.odds(0.12) {
            pen.ring(0x6b2f18, 2.4, &plate);
            pen.fill(colour, &plate);
        }
    }
}

fn oasis(pen: &mut Pen, plan: &mut Plan) {
    for (at, size) in [(vec2(255.0, 395.0), 1.0), (vec2(700.0, 505.0), 0.5)] {
        let grass = blob(pen, at, vec2(108.0, 62.0) * size, 11);
        let grass = ragged(pen, &grass, 8.0, 0.3);
        pen.part(0x4f7d2c, &grass);
        for _ in 0..(70.0 * size) as u32 {
            let (tuft, colour) =
                (at + pen.nudge(1.0) * vec2(68.0, 38.0) * size, pen.pick(&[0x9cc24a, 0x28521f]));
            pen.at(tuft, 1.0, |pen| pen.line(colour, 1.0, "-3,3 -1,0 M0,4.5 0,0 M3,3 1,0"));
        }
        let pool = blob(pen, at, vec2(64.0, 28.0) * size, 7);
        let pool = rounded(&ragged(pen, &pool, 26.0, 0.38));
        pen.ring(0xe8c070, 5.0, &pool);
        pen.fill(0x27c2b8, &pool);
        let deep: Vec<Vec2> = pool.iter().map(|shore| at + (*shore - at) * 0.62).collect();
        pen.fill(0x0b6f80, &deep);
        pen.at(at, size * 1.5, |pen| {
            pen.line(BONE, 0.7, "-18,3 -8,3 M2,-4 15,-4 M-4,8 4,8 M-14,-6 -9,-6")
        });
        plan.taken.add(&pool);
        plan.taken.add_oval(at + Vec2::Y * 35.0 * size, vec2(45.0, 22.0) * size);
        plan.gather(pen, &kind(palm, 6.0, 1.0, 1.6), (90.0 * size) as u32, at, 110.0 * size);
        plan.taken.add(&grass);
    }
}

fn trail(pen: &mut Pen, plan: &mut Plan) {
    let trail = curve(&[
        (0, 290),
        (120, 315),
        (230, 290),
        (340, 300),
        (400, 385),
        (480, 420),
        (600, 360),
        (690, 430),
        (790, 450),
        (850, 465),
    ]);
    let dry = trail.iter().map(|at| plan.taken.has(*at)).collect::<Vec<_>>();
    let steps = along(pen, &trail, 8.0, 12.0);
    for (at, way) in &steps {
        if !plan.taken.has(*at) {
            pen.line(0x8a2a18, 2.4, [*at, *at + *way * 4.0]);
        }
    }
    let mut over =
        trail.iter().zip(dry).filter(|(at, is_over)| *is_over && at.x > 380.0 && at.x < 640.0);
    if let Some((from, to)) = over.next().zip(over.next_back()) {
        let (from, to) = (*from.0 - Vec2::X * 14.0, *to.0 + vec2(14.0, -4.0));
        for (at, way) in along(pen, &[from, to], 4.0, 5.5) {
            pen.cord(0xf0c888, 2.4, [at - way.perp() * 6.0, at + way.perp() * 6.0]);
        }
        for side in [-7.0, 6.0] {
            pen.cord(BONE, 1.0, [from + Vec2::Y * side, to + Vec2::Y * side]);
        }
    }
    for (at, _) in along(pen, &trail, 36.0, 44.0) {
        if (55.0..350.0).contains(&at.x) || (640.0..760.0).contains(&at.x) {
            plan.stand(camel, at, pen.roll(1.2, 1.45), 14.0);
        }
    }
    plan.reserve(pen, &moved(&trail, Vec2::Y * 7.0), 15.0);
}

fn landmarks(pen: &mut Pen, plan: &mut Plan) {
    for (x, y, size) in [(715.0, 170.0, 2.1), (810.0, 195.0, 1.3), (640.0, 110.0, 1.15)] {
        plan.stand(pyramid, (x, y), size, 30.0);
    }
    plan.stand(palace, (865.0, 420.0), 1.9, 25.0);
    plan.gather(pen, &kind(adobe, 9.0, 1.1, 1.6), 170, (865.0, 430.0), 105.0);
    plan.gather(pen, &kind(palm, 5.0, 0.9, 1.3), 24, (865.0, 430.0), 130.0);
    plan.stand(temple, (105.0, 405.0), 1.6, 22.0);
    plan.gather(pen, &kind(column, 5.0, 1.0, 1.5), 22, (100.0, 400.0), 75.0);
    plan.gather(pen, &kind(column, 5.0, 1.0, 1.4), 18, (810.0, 270.0), 55.0);
    plan.stand(skeleton, (315.0, 600.0), 1.9, 36.0);
    plan.gather(pen, &kind(tent, 12.0, 1.1, 1.5), 14, (410.0, 480.0), 55.0);
}
