//! Frozen Coast: snowy peaks and a volcano above a dark sea of floes.

mod border;
mod figures;

use bevy::math::{Vec2, vec2};

use self::figures::*;
use super::{
    letters::Hand,
    pen::{Colour, Pen, WHITE, mix},
    plan::{Area, Plan, kind},
    shapes::*,
};

pub const INK: Colour = 0x0c1733;
const SNOW: Colour = 0xf3f8ff;
const ICE: Colour = 0xa9dcf2;
const SEA: Colour = 0x143a70;
const RED: Colour = 0xd0352f;
const NAMES: [(&str, f32, f32); 5] = [
    ("EMBER PEAK", 215.0, 232.0),
    ("WOLF PASS", 520.0, 150.0),
    ("WHALE ROAD", 530.0, 492.0),
    ("LAST HARBOUR", 275.0, 425.0),
    ("SEAL ROCK", 850.0, 628.0),
];

pub fn paint(pen: &mut Pen) {
    let lands = [
        points(&[
            (-20, -20),
            (690, -20),
            (640, 75),
            (700, 150),
            (640, 225),
            (550, 195),
            (500, 245),
            (560, 290),
            (540, 350),
            (430, 345),
            (395, 420),
            (310, 455),
            (235, 440),
            (175, 470),
            (255, 520),
            (300, 600),
            (215, 640),
            (240, 720),
            (-20, 720),
        ]),
        points(&[(770, 545), (850, 490), (935, 515), (955, 600), (880, 645), (785, 620)]),
        points(&[(790, 255), (880, 205), (1020, 215), (1020, 370), (915, 375), (860, 320)]),
    ]
    .map(|land| ragged(pen, &land, 11.0, 0.21));
    sea(pen, &lands);
    lands.iter().for_each(|land| shore(pen, land));
    let land = Area::of(&lands);
    let mut plan = Plan::new(Area::of([]));
    for (name, x, y) in NAMES {
        plan.taken.add_oval(vec2(x, y + 5.0), vec2(name.len() as f32 * 5.5, 13.0));
    }
    plan.taken.add(&points(&[(670, 30), (970, 30), (970, 175), (670, 175)]));
    afloat(pen, &mut plan, &land);
    ashore(pen, &mut plan, &land);
    plan.draw(pen);
    for (name, x, y) in NAMES {
        let colours = if land.has(vec2(x, y)) { [0x8f1d24, WHITE] } else { [WHITE, INK] };
        Hand::Carved.write(pen, name, (x, y), 9.0, colours);
    }
    border::paint(pen);
}

fn sea(pen: &mut Pen, lands: &[Vec<Vec2>]) {
    pen.fill(0x0f2a58, &frame(0.0));
    for (colour, width) in [(SEA, 130.0), (0x1b5490, 66.0), (0x2f7fb8, 30.0)] {
        for land in lands {
            let coarse: Vec<Vec2> = land.iter().step_by(3).map(|at| *at + Vec2::Y * 6.0).collect();
            pen.ring(colour, width, &coarse);
        }
    }
}

/// A slab of snow or ice, with its edge showing beneath it.
fn slab(pen: &mut Pen, top: &Vec<Vec2>, thick: f32, colour: Colour) {
    let foot = moved(top, Vec2::Y * thick);
    pen.part(0x4f93c8, &foot);
    for (from, to) in edges(top).filter(|(from, to)| to.x < from.x) {
        let facing = (from - to).normalize_or_zero().y;
        let face = mix(0x34619f, ICE, (0.5 + facing * 0.7).clamp(0.0, 1.0));
        pen.fill(face, [from, to, to + Vec2::Y * thick, from + Vec2::Y * thick]);
    }
    pen.part(colour, top);
}

fn shore(pen: &mut Pen, land: &Vec<Vec2>) {
    pen.ring(0xd5f1fb, 4.0, &moved(land, Vec2::Y * 12.0));
    slab(pen, land, 12.0, SNOW);
}

fn afloat(pen: &mut Pen, plan: &mut Plan, land: &Area) {
    plan.stand(serpent, (690.0, 410.0), 2.0, 0.0);
    plan.stand(whale, (530.0, 460.0), 1.75, 0.0);
    plan.stand(compass, (640.0, 590.0), 1.0, 0.0);
    for (x, y, wide, high) in
        [(690.0, 385.0, 95.0, 50.0), (525.0, 440.0, 70.0, 40.0), (640.0, 590.0, 68.0, 68.0)]
    {
        plan.taken.add_oval(vec2(x, y), vec2(wide, high));
    }
    plan.stand(longship, (385.0, 535.0), 1.6, 27.0);
    plan.stand(cog, (670.0, 300.0), -1.35, 27.0);
    plan.stand(narwhal, (875.0, 445.0), -1.4, 24.0);
    let is_open = |at: Vec2, reach: f32| !land.touches(at, reach) && !land.has(at - Vec2::Y * 22.0);
    plan.strew(pen, &kind(iceberg, 16.0, 1.0, 1.9), 75, |at| is_open(at, 30.0));
    let packs = [
        (vec2(400.0, 660.0), 150.0),
        (vec2(755.0, 205.0), 110.0),
        (vec2(985.0, 450.0), 95.0),
        (vec2(745.0, 690.0), 80.0),
        (vec2(750.0, 490.0), 45.0),
    ];
    for floe in shatter(pen, frame(0.0), 620.0, 0.6, 4.5) {
        let centre = middle(&floe);
        let is_packed =
            packs.iter().any(|(at, reach)| at.distance(centre) < reach * pen.roll(0.6, 1.2));
        let share = if is_packed { 1.0 } else { pen.roll(0.25, 0.7) };
        let floe: Vec<Vec2> =
            floe.iter().map(|at| centre + (*at - centre) * vec2(share, share * 0.8)).collect();
        let is_free =
            floe.iter().chain([&centre]).all(|at| is_open(*at, 4.0) && !plan.taken.has(*at));
        if is_free && (is_packed || pen.odds(0.45)) {
            let chipped: Vec<Vec2> =
                edges(&floe).flat_map(|(a, b)| [a + (b - a) * 0.18, a + (b - a) * 0.82]).collect();
            let (floe, colour) =
                (ragged(pen, &chipped, 9.0, 0.14), pen.pick(&[SNOW, SNOW, 0xd0ebfa, ICE]));
            slab(pen, &floe, 2.8, colour);
            plan.taken.add(&floe);
            if !floe.iter().any(|at| at.distance(centre) < 8.0) && pen.odds(0.4) {
                plan.stand(seal, centre, pen.pick(&[-1.0, 1.0]), 5.0);
            }
        }
    }
    plan.strew(pen, &kind(wave, 7.0, 0.7, 1.4), 3200, |at| is_open(at, 14.0));
}

fn ashore(pen: &mut Pen, plan: &mut Plan, land: &Area) {
    let is_inland = |at: Vec2, reach: f32| {
        [(reach, 0.0), (-reach, 0.0), (0.0, reach * 0.4), (0.0, -reach * 0.4)]
            .into_iter()
            .all(|away| land.has(at + Vec2::from(away)))
    };
    for _ in 0..170 {
        let (at, size) = (pen.anywhere(), pen.roll(14.0, 42.0));
        if is_inland(at, size * 1.3) {
            let drift = rounded(&blob(pen, at, vec2(size, size * 0.35), 8));
            pen.fill(0xbdd2f0, &drift);
            pen.fill(SNOW, &moved(&drift, vec2(-3.0, -size * 0.16)));
        }
    }
    let lake = rounded(&points(&[(45, 385), (110, 362), (190, 375), (175, 425), (75, 438)]));
    pen.fill(0x1b5490, &lake);
    for sheet in shatter(pen, lake.clone(), 260.0, 0.7, 1.8) {
        let colour = pen.pick(&[ICE, 0x62b3e0, 0x86c8ea, 0x3f93c9]);
        pen.fill(colour, &sheet);
    }
    for (at, _) in around(pen, &lake, 9.0, 18.0) {
        let size = pen.roll(6.0, 15.0);
        let bank = rounded(&blob(pen, at, vec2(size * 1.3, size * 0.7), 6));
        pen.fill(0x7f9fd0, &moved(&bank, (middle(&lake) - at).normalize_or_zero() * 1.8));
        pen.fill(SNOW, &bank);
    }
    plan.taken.add(&lake);
    let track = curve(&[
        (20, 490),
        (130, 460),
        (220, 385),
        (330, 385),
        (370, 290),
        (420, 200),
        (520, 175),
        (580, 100),
        (560, 20),
    ]);
    for (at, way) in along(pen, &track, 7.0, 10.0) {
        pen.line(0x5c4f7a, 2.6, [at, at + way * 3.0]);
    }
    plan.reserve(pen, &track, 6.0);
    plan.reserve(pen, &curve(&[(540, 165), (580, 100), (560, 20)]), 16.0);
    plan.stand(volcano, (210.0, 208.0), 2.1, 40.0);
    plan.stand(lighthouse, (822.0, 585.0), 1.7, 17.0);
    plan.stand(wolf, (505.0, 132.0), 1.4, 14.0);
    plan.taken.add_oval(vec2(215.0, 258.0), vec2(55.0, 26.0));
    plan.taken.add_oval(vec2(225.0, 110.0), vec2(70.0, 50.0));
    plan.stand(hall, (290.0, 368.0), 1.6, 20.0);
    plan.stand(mammoth, (490.0, 322.0), 1.5, 16.0);
    plan.stand(elk, (215.0, 590.0), -1.4, 16.0);
    plan.stand(seal, (850.0, 611.0), 1.6, 9.0);
    for (at, reach) in
        [(vec2(295.0, 380.0), 80.0), (vec2(890.0, 570.0), 42.0), (vec2(625.0, 175.0), 40.0)]
    {
        plan.strew(pen, &kind(cabin, 11.0, 0.85, 1.45), 5000, |near| {
            (near - at).length() < reach && is_inland(near, 15.0)
        });
    }
    let ranges = Area::of(&[
        points(&[(30, 70), (620, 70), (500, 135), (390, 190), (330, 275), (30, 260)]),
        points(&[(30, 550), (140, 545), (170, 680), (30, 680)]),
        points(&[(870, 260), (990, 250), (990, 330), (890, 310)]),
    ]);
    plan.strew(pen, &kind(peak, 13.0, 1.0, 2.1), 1500, |at| ranges.has(at) && is_inland(at, 42.0));
    let forests = Area::of(&[
        points(&[(30, 270), (200, 275), (350, 260), (330, 315), (190, 345), (30, 365)]),
        points(&[(30, 500), (170, 485), (255, 545), (160, 560), (200, 680), (30, 560)]),
        points(&[(400, 190), (470, 200), (440, 290), (400, 350), (375, 300)]),
        points(&[(560, 40), (650, 40), (640, 140), (570, 130)]),
        points(&[(800, 260), (870, 225), (890, 320), (990, 340), (920, 370)]),
    ]);
    plan.strew(pen, &kind(fir, 4.2, 0.9, 1.5), 16_000, |at| forests.has(at) && is_inland(at, 7.0));
    plan.strew(pen, &kind(fir, 5.0, 0.7, 1.2), 650, |at| is_inland(at, 8.0));
    plan.strew(pen, &kind(crystals, 6.0, 0.7, 1.3), 260, |at| is_inland(at, 8.0));
    plan.strew(pen, &kind(stones, 4.0, 0.7, 1.4), 1300, |at| is_inland(at, 8.0));
}
