//! Mill Valley: a patchwork of summer fields, woods and villages along a river.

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

pub const INK: Colour = 0x1c2a1a;
const CREAM: Colour = 0xfff6d8;
const WATER: Colour = 0x1c69ad;
const CROPS: [Colour; 12] = [
    0xf6d35c, 0xfbe9a0, 0xe9b440, 0xb9d957, 0x8cc63f, 0x5c9e38, 0xd9ea8e, 0x3f8438, 0x96602f,
    0xa48ccb, 0xa5d04c, 0xfdf0b4,
];
const VILLAGES: [(f32, f32, f32); 5] = [
    (430.0, 345.0, 85.0),
    (865.0, 595.0, 62.0),
    (735.0, 270.0, 50.0),
    (95.0, 430.0, 42.0),
    (440.0, 600.0, 40.0),
];
const PASTURES: [(f32, f32, f32); 3] =
    [(890.0, 365.0, 62.0), (590.0, 85.0, 55.0), (265.0, 395.0, 48.0)];
const NAMES: [(&str, f32, f32); 5] = [
    ("FOX WOOD", 125.0, 280.0),
    ("TROLL LAKE", 195.0, 628.0),
    ("MILLBROOK", 425.0, 410.0),
    ("OWL HOLT", 895.0, 180.0),
    ("APPLEBY", 865.0, 645.0),
];

pub fn paint(pen: &mut Pen) {
    let fields = shatter(
        pen,
        points(&[(-260, 100), (900, -330), (1270, 620), (100, 1050)]),
        2500.0,
        0.22,
        0.0,
    );
    let hedges: Vec<Vec<Vec2>> = fields.iter().filter_map(|plot| field(pen, plot)).collect();
    let mut greens = Area::of([]);
    for (x, y, reach) in VILLAGES.into_iter().chain(PASTURES).chain([(672.0, 455.0, 62.0)]) {
        let green = rounded(&blob(pen, vec2(x, y), vec2(reach * 1.2, reach * 0.85), 9));
        pen.fill(0xc4e17c, &green);
        pen.ring(0x6b4220, 0.9, &green);
        for (post, _) in around(pen, &green, 4.0, 8.0) {
            pen.line(0x4a2c14, 1.2, [post + Vec2::Y, post - Vec2::Y * 2.5]);
        }
        greens.add(&green);
    }
    let woods = [
        points(&[
            (0, 150),
            (130, 165),
            (250, 160),
            (315, 235),
            (215, 275),
            (190, 345),
            (70, 355),
            (0, 320),
        ]),
        points(&[(800, 10), (1000, 10), (1000, 290), (900, 275), (850, 215), (775, 175)]),
        points(&[
            (545, 560),
            (640, 535),
            (745, 560),
            (775, 640),
            (720, 700),
            (520, 700),
            (560, 630),
        ]),
        points(&[(415, 195), (500, 170), (530, 225), (465, 255)]),
        points(&[(880, 480), (1000, 490), (1000, 545), (915, 530)]),
    ]
    .map(|wood| ragged(pen, &wood, 18.0, 0.2));
    woods.iter().for_each(|wood| pen.fill(0x1b4427, wood));

    let waters = waters(pen);
    let water = Area::of(&waters);
    let mut plan = Plan::new(water.clone());
    ripples(pen, &water);
    lake(pen, &mut plan, &water);
    roads(pen, &mut plan, &water);
    for (name, x, y) in NAMES {
        plan.taken.add_oval(vec2(x, y + 6.0), vec2(name.len() as f32 * 5.0, 12.0));
    }
    landmarks(pen, &mut plan);
    glades(pen, &mut plan);
    for wood in &woods {
        for (at, _) in around(pen, wood, 6.0, 11.0) {
            plan.offer(pen, &kind(tree, 4.0, 0.9, 1.4), at + Vec2::Y * 3.0);
        }
    }
    let wood = Area::of(&woods);
    plan.strew(pen, &kind(golden_tree, 6.0, 1.1, 1.7), 420, |at| wood.has(at));
    plan.strew(pen, &kind(dark_tree, 4.8, 1.0, 1.7), 12_000, |at| wood.has(at));
    plan.strew(pen, &kind(tree, 7.0, 0.8, 1.35), 110, |_| true);
    plan.strew(pen, &kind(haystack, 7.0, 0.8, 1.2), 70, |_| true);
    plan.strew(pen, &kind(cottage, 14.0, 0.8, 1.0), 30, |_| true);
    for hedge in &hedges {
        let row = pen.pick(&[(bush as fn(&mut Pen), 2.0), (bush, 2.0), (bush, 2.0), (poplar, 3.5)]);
        let sides = pen.pick(&[2, 2, 3]);
        for (at, _) in along(pen, &hedge[..sides], 5.0, 12.0) {
            if !greens.has(at) {
                plan.offer(pen, &kind(row.0, row.1, 0.7, 1.2), at);
            }
        }
    }
    plan.strew(pen, &kind(flowers, 4.0, 0.8, 1.3), 900, |_| true);
    plan.draw(pen);
    pen.at((655.0, 135.0), 1.7, balloon);
    for (name, x, y) in NAMES {
        Hand::Quill.write(pen, name, (x, y), 9.5, [INK, CREAM]);
    }
    border::paint(pen);
}

/// Bends straight boundaries, as rolling land does.
fn rolled(at: Vec2) -> Vec2 {
    at + vec2(libm::sinf(at.y / 83.0 + at.x / 210.0), libm::sinf(at.x / 97.0 + 1.0)) * 15.0
}

fn rolled_line(line: impl Iterator<Item = (Vec2, Vec2)>) -> Vec<Vec2> {
    line.flat_map(|(a, b)| (0..=4).map(move |step| rolled(a + (b - a) * step as f32 / 4.0)))
        .collect()
}

/// Paints a field that is on the map, and gives its corners.
fn field(pen: &mut Pen, plot: &[Vec2]) -> Option<Vec<Vec2>> {
    let centre = middle(plot);
    if centre.cmplt(Vec2::splat(-40.0)).any() || centre.cmpgt(super::SIZE + 40.0).any() {
        return None;
    }
    let (crop, outline) = (pen.pick(&CROPS), rolled_line(edges(plot)));
    pen.fill(crop, &outline);
    let across = (plot[1] - plot[0]).normalize_or_zero();
    let across = if pen.odds(0.5) { across } else { across.perp() };
    let (is_dotted, furrow) = (pen.odds(0.3), mix(crop, 0x40300c, pen.roll(0.12, 0.3)));
    let (step, mut offset) = (pen.roll(3.5, 7.0), -90.0);
    while offset < 90.0 {
        offset += step * pen.roll(0.8, 1.25);
        let at = centre + across * offset;
        let mut ends =
            cut(plot, at, across).into_iter().filter(|end| (*end - at).dot(across) < 0.01);
        let Some(row) = ends.next().zip(ends.next()) else { continue };
        let row = rolled_line([row].into_iter());
        if is_dotted && step > 4.5 {
            for (at, _) in along(pen, &row, 4.0, 8.0) {
                let size = pen.roll(1.0, 1.9);
                pen.fill(mix(crop, 0x14521e, 0.7), Oval(at.x, at.y, size, size));
            }
        } else {
            pen.line(furrow, step * 0.25, &row);
        }
    }
    pen.ring(0x2f5d27, 1.7, &outline);
    Some(plot.iter().map(|corner| rolled(*corner)).collect())
}

fn waters(pen: &mut Pen) -> [Vec<Vec2>; 3] {
    let river = curve(&[
        (770, 0),
        (745, 130),
        (610, 165),
        (535, 265),
        (650, 345),
        (545, 455),
        (400, 440),
        (270, 540),
    ]);
    let brook = curve(&[(1010, 425), (900, 465), (830, 400), (770, 425), (715, 345), (605, 350)]);
    let lake = points(&[
        (50, 545),
        (130, 480),
        (215, 505),
        (300, 465),
        (370, 550),
        (305, 590),
        (335, 665),
        (170, 660),
        (70, 650),
        (100, 595),
    ]);
    let waters = [
        banks(pen, &river, 9.0, 20.0),
        banks(pen, &brook, 4.0, 9.0),
        ragged(pen, &lake, 50.0, 0.2),
    ]
    .map(|shape| rounded(&shape));
    for (colour, width) in [(INK, 11.5), (0xf7ecc0, 10.0), (0x7fd0ea, 4.0)] {
        waters.iter().for_each(|shape| pen.ring(colour, width, shape));
    }
    waters.iter().for_each(|shape| pen.fill(WATER, shape));
    let centre = middle(&waters[2]);
    for (share, colour) in [(0.82, 0x185c9e), (0.6, 0x144e8c)] {
        let deep: Vec<Vec2> = waters[2].iter().map(|at| centre + (*at - centre) * share).collect();
        pen.fill(colour, &deep);
    }
    waters
}

fn ripples(pen: &mut Pen, water: &Area) {
    for _ in 0..2600 {
        let (at, size) = (pen.anywhere(), pen.roll(0.6, 1.3));
        if [-8.0, 0.0, 8.0].iter().all(|aside| water.has(at + vec2(*aside, 0.0))) {
            pen.at(at, size, |pen| pen.line(0xa8e2f5, 0.8, "-5,0 Q-2.5,2 0,0 Q2.5,-2 5,0"));
        }
    }
}

fn roads(pen: &mut Pen, plan: &mut Plan, water: &Area) {
    let roads = [
        curve(&[
            (0, 400),
            (110, 465),
            (200, 420),
            (310, 320),
            (430, 365),
            (540, 335),
            (620, 270),
            (740, 290),
            (850, 310),
            (1000, 310),
        ]),
        curve(&[(437, 356), (485, 410), (480, 510), (420, 590), (450, 710)]),
        curve(&[(472, 510), (580, 505), (675, 490), (800, 505), (850, 600), (1000, 640)]),
        curve(&[(398, 350), (350, 250), (380, 160), (520, 135), (540, 0)]),
    ];
    for (colour, width) in [(0x5b3d1e, 9.0), (0xfdf0cd, 6.6)] {
        roads.iter().for_each(|road| pen.line(colour, width, road));
    }
    for road in &roads {
        plan.reserve(pen, road, 4.0);
        let steps = along(pen, road, 2.0, 2.5);
        for wet in steps
            .chunk_by(|a, b| water.has(a.0) == water.has(b.0))
            .filter(|run| water.has(run[0].0))
        {
            let (from, to) = (wet[0].0, wet[wet.len() - 1].0);
            let size = (from.distance(to) + 18.0) / 40.0;
            pen.turned((from + to) / 2.0, angle_of(to - from), size, bridge);
        }
    }
}

fn landmarks(pen: &mut Pen, plan: &mut Plan) {
    plan.stand(castle, (672.0, 478.0), 1.65, 32.0);
    plan.stand(church, (425.0, 335.0), 1.5, 18.0);
    plan.stand(church, (890.0, 592.0), 1.05, 18.0);
    for (x, y, size) in
        [(300.0, 305.0, 1.7), (800.0, 372.0, 1.35), (510.0, 585.0, 1.2), (485.0, 120.0, 1.15)]
    {
        plan.stand(windmill, (x, y), size, 16.0);
    }
    for (x, y, size) in [(112.0, 545.0, 1.4), (325.0, 545.0, -1.15), (285.0, 625.0, 0.95)] {
        plan.stand(sailboat, (x, y), size, 10.0);
    }
    for (x, y, reach) in VILLAGES {
        plan.gather(pen, &kind(cottage, 10.0, 0.95, 1.35), reach as u32 * 2, (x, y), reach);
        plan.gather(pen, &kind(blossom, 6.0, 0.8, 1.2), 16, (x, y), reach * 1.4);
    }
    for ((x, y, reach), beast) in PASTURES.into_iter().zip([sheep as fn(&mut Pen), cow, cow]) {
        plan.gather(pen, &kind(beast, 8.5, 1.0, 1.4), 30, (x, y), reach * 0.85);
    }
}

fn glades(pen: &mut Pen, plan: &mut Plan) {
    for (at, figure, size) in [
        (vec2(125.0, 245.0), fox as fn(&mut Pen), 2.0),
        (vec2(895.0, 140.0), owl, 1.9),
        (vec2(655.0, 610.0), stone_ring, 1.3),
    ] {
        let glade = blob(pen, at, vec2(50.0, 36.0), 9);
        let glade = ragged(pen, &glade, 12.0, 0.2);
        pen.fill(0xcfe585, &glade);
        plan.stand(figure, at + Vec2::Y * 14.0, size, 10.0);
        plan.gather(pen, &kind(flowers, 4.0, 0.9, 1.4), 30, at, 38.0);
        plan.taken.add_oval(at + Vec2::Y * 8.0, vec2(38.0, 32.0));
    }
}

fn lake(pen: &mut Pen, plan: &mut Plan, water: &Area) {
    let isle = points(&[
        (160, 565),
        (190, 535),
        (235, 545),
        (275, 560),
        (255, 595),
        (215, 585),
        (180, 602),
    ]);
    let isle = rounded(&ragged(pen, &isle, 25.0, 0.25));
    pen.ring(0x7fd0ea, 12.0, &isle);
    pen.ring(0xf7ecc0, 6.0, &isle);
    pen.fill(0x9ccd4a, &isle);
    plan.stand(ruin, (208.0, 574.0), 1.5, 0.0);
    for (at, size) in [((180.0, 582.0), 1.2), ((243.0, 568.0), 1.4), ((256.0, 580.0), 1.0)] {
        plan.stand(tree, at, size, 0.0);
    }
    for (at, size) in [((112.0, 622.0), 1.5), ((135.0, 600.0), 1.1), ((268.0, 515.0), -1.3)] {
        plan.stand(swan, at, size, 0.0);
    }
    for bed in [
        vec2(165.0, 510.0),
        vec2(95.0, 645.0),
        vec2(305.0, 578.0),
        vec2(250.0, 648.0),
        vec2(78.0, 548.0),
    ] {
        for _ in 0..7 {
            let (at, size) = (bed + pen.nudge(14.0) * vec2(1.0, 0.6), pen.roll(0.7, 1.3));
            if water.has(at + Vec2::Y * 4.0) && water.has(at - Vec2::X * 5.0) {
                pen.at(at, size, lily);
            }
        }
    }
}
