//! What stands in the valley.

use std::f32::consts::FRAC_PI_2;

use bevy::math::{Vec2, vec2};

use super::{CREAM, INK};
use crate::ar::boards::art::{
    pen::{Colour, Oval, Pen, WHITE, mix},
    shapes::puff,
};

const WOOD: Colour = 0x6b4220;
const RED: Colour = 0xcf3b2a;
const SLATE: Colour = 0x2f4f96;

fn crown(pen: &mut Pen, leaves: Colour, light: Colour) {
    pen.line(0x3b2512, 1.8, "0,0 0,5");
    let (at, radii) =
        (vec2(0.0, pen.roll(8.0, 10.0)), vec2(pen.roll(5.5, 7.0), pen.roll(5.0, 6.5)));
    let (whole, lit) = (puff(pen, at, radii, 7), puff(pen, at + vec2(-1.3, 1.5), radii * 0.55, 5));
    pen.part(leaves, whole);
    pen.fill(light, lit);
}

pub fn dark_tree(pen: &mut Pen) {
    let (leaves, light) = pen.pick(&[
        (0x1f5c30, 0x37803c),
        (0x17492e, 0x276b40),
        (0x2a6f2e, 0x58a03c),
        (0x1f5c30, 0x2f7a45),
        (0x17492e, 0x2c6e35),
        (0x56912c, 0xa3cb4a),
    ]);
    crown(pen, leaves, light);
}

pub fn tree(pen: &mut Pen) {
    pen.shadow(7.0);
    crown(pen, 0x2a7232, 0x62ae42);
    for _ in 0..pen.pick(&[0, 0, 5]) {
        let at = pen.nudge(4.0);
        pen.fill(0xff5a3c, Oval(at.x, at.y + 9.0, 1.0, 1.0));
    }
}

pub fn blossom(pen: &mut Pen) {
    pen.shadow(7.0);
    crown(pen, 0xe77fa8, 0xffd0e0);
}

pub fn poplar(pen: &mut Pen) {
    pen.shadow(4.0);
    pen.part(0x1f5c30, "0,1 Q-6,4 0,20 Q6,4 0,1");
    pen.fill(0x56a040, "-0.5,4 Q-3.8,6 -0.3,17");
}

pub fn bush(pen: &mut Pen) {
    let (leaves, colour) = (puff(pen, Vec2::Y, vec2(3.0, 2.4), 5), pen.pick(&[0x1f5429, 0x2b6b2e]));
    pen.fill(colour, leaves);
    pen.fill(0x62ae42, Oval(-0.7, 1.9, 1.3, 0.9));
}

pub fn flowers(pen: &mut Pen) {
    let colour = pen.pick(&[WHITE, RED, WHITE, 0xffe14a]);
    pen.line(0x2f6d27, 0.6, "-2,3 -0.6,0 M0,4 0,0 M2.2,2.6 0.6,0");
    for (x, y) in [(-2.0, 3.0), (0.0, 4.4), (2.2, 2.8)] {
        pen.fill(colour, Oval(x, y, 1.0, 1.0));
    }
}

pub fn haystack(pen: &mut Pen) {
    pen.shadow(6.0);
    pen.part(0xf5c542, "-5,0 Q-5,8 0,9 Q5,8 5,0 Q0,-1.5 -5,0");
    pen.fill(0xb67a1e, "1,8.4 Q4.8,7 4.6,0.2 2,-0.4 Q3,4 1,8.4");
}

pub fn sheep(pen: &mut Pen) {
    pen.shadow(5.0);
    pen.line(INK, 1.0, "-2.4,0 -2.4,3 M2.4,0 2.4,3");
    let (wool, side) = (puff(pen, vec2(0.0, 4.5), vec2(4.2, 2.6), 7), pen.pick(&[-4.8, 4.8]));
    pen.part(WHITE, wool);
    let head = pen.roll(2.5, 6.5);
    pen.fill(INK, Oval(side, head, 1.8, 1.4));
}

pub fn cottage(pen: &mut Pen) {
    let (long, high) = (pen.roll(7.0, 13.0), pen.roll(6.0, 11.0));
    let (wall, roof) = (
        pen.pick(&[WHITE, CREAM, 0xffe0a8]),
        pen.pick(&[RED, RED, 0x9c2a20, 0xe06a2a, SLATE, WOOD]),
    );
    pen.shadow(12.0);
    pen.part(wall, [(-9.0, 0.5), (-9.0, high), (-4.5, high + 6.0), (0.0, high), (0.0, -1.0)]);
    pen.part(mix(wall, WOOD, 0.3), [(0.0, -1.0), (0.0, high), (long, high + 1.0), (long, 0.5)]);
    pen.part(
        roof,
        [(-4.8, high + 6.5), (long - 4.0, high + 7.5), (long + 1.5, high), (0.0, high - 1.2)],
    );
    let chimney = pen.roll(-1.0, long - 5.0);
    pen.cord(CREAM, 1.2, [(chimney, high + 5.5), (chimney, high + 8.6)]);
    pen.fill(INK, "-6,0 -6,3.6 Q-4.6,5.6 -3.2,3.6 -3.2,-0.4");
    pen.fill(INK, Oval(-4.5, high + 1.0, 1.0, 1.0));
    for x in [long * 0.3, long * 0.72] {
        pen.line(INK, 1.6, [(x, high - 4.0), (x, high - 3.0)]);
    }
}

pub fn church(pen: &mut Pen) {
    pen.shadow(20.0);
    pen.part(0xe6d5ac, "-4,0 -4,13 18,13 18,0");
    pen.part(RED, "-4,12 -4,21 14,21 20,12");
    pen.part(WHITE, "-14,-1 -14,27 -3,27 -3,-1");
    pen.part(SLATE, "-15.5,27 Q-10,33 -8.5,46 Q-7,33 -1.5,27");
    pen.line(INK, 2.2, "1,5 1,8 M7,5 7,8 M13,5 13,8 M-8.5,21 -8.5,23.5");
    pen.part(0xf5c542, Oval(-8.5, 14.0, 2.6, 2.6));
    pen.fill(INK, "-11,-1 -11,5 Q-8.5,9 -6,5 -6,-1");
}

pub fn windmill(pen: &mut Pen) {
    pen.shadow(14.0);
    pen.part(CREAM, "-9,0 -5.5,24 5.5,24 9,0 Q0,-3 -9,0");
    pen.fill(0xc8ad7c, "2.5,23.6 5.2,23.6 8.6,0.2 4,-1");
    pen.part(RED, "-7.5,23 Q-6,32 0,34 Q6,32 7.5,23");
    pen.fill(INK, "-2.5,-1.4 -2.5,5 Q0,8.5 2.5,5 2.5,-1.4");
    let turn = pen.roll(0.3, 1.2);
    for sail in 0..4 {
        pen.turned((0.0, 25.0), turn + sail as f32 * FRAC_PI_2, 1.0, |pen| {
            pen.part(WHITE, "5,0 23,0 23,7 5,5");
            pen.trace("9.5,0 9.5,5.5 M14,0 14,6 M18.5,0 18.5,6.5 M5,2.5 23,3.5");
            pen.line(0x40250f, 1.5, "0,0 24,0");
        });
    }
    pen.part(0xf5c542, Oval(0.0, 25.0, 1.8, 1.8));
}

pub fn castle(pen: &mut Pen) {
    let tower = |pen: &mut Pen, x: f32, y: f32, high: f32, roof: Colour| {
        pen.turned((x, y), 0.0, 1.0, |pen| {
            pen.part(0xf6f1e4, [(-5.0, 0.0), (-5.0, high), (5.0, high), (5.0, 0.0), (0.0, -1.2)]);
            pen.fill(0xb5b0ac, [(2.0, -0.5), (2.0, high), (4.8, high), (4.8, 0.2)]);
            pen.line(INK, 1.6, [(-1.0, high - 7.0), (-1.0, high - 4.0)]);
            pen.turned((0.0, high), 0.0, 1.0, |pen| {
                pen.part(0xffd23c, "0,13 0,20 7,18 0,16");
                pen.part(roof, "-7,0 Q-2,5 0,14 Q2,5 7,0 Q0,-2 -7,0");
            });
        });
    };
    pen.shadow(34.0);
    tower(pen, -15.0, 9.0, 20.0, SLATE);
    tower(pen, 14.0, 9.0, 26.0, SLATE);
    pen.part(0xe4dccb, "-11,5 -11,28 11,28 11,5");
    tower(pen, -1.0, 24.0, 16.0, RED);
    pen.part(0xd5cdbd, "-24,0 -24,15 -16,15 -16,12 -12,12 -12,15 -7,15 -7,12 -3,12 -3,15 3,15 3,12 7,12 7,15 12,15 12,12 16,12 16,15 24,15 24,0");
    pen.part(0x33200f, "-5,0 -5,6 Q0,13 5,6 5,0");
    pen.trace("-17,4 -11,4 M-14,8 -9,8 M9,3 15,3 M12,7 17,7");
    tower(pen, -24.0, -1.0, 21.0, RED);
    tower(pen, 24.0, -1.0, 18.0, SLATE);
}

pub fn sailboat(pen: &mut Pen) {
    pen.line(WHITE, 0.9, "-15,-1 Q0,-3.5 12,-1");
    pen.part(0xb5622a, "-10,4 11,4.5 Q9,-1 4,-1 -7,-1");
    pen.part(WHITE, "0,5.5 0,25 Q-8,16 -9,5.5");
    pen.part(0xffd23c, "1.5,22 Q9,14 10,6 1.5,6");
}

/// Seen from above, along x.
pub fn bridge(pen: &mut Pen) {
    pen.part(0xd9cdb4, "-20,-5 Q0,-7 20,-5 20,5 Q0,7 -20,5");
    pen.trace("-12,-5 -12,5 M-5,-6 -5,6 M4,-6 4,6 M12,-5 12,5");
    pen.cord(0x9a5a30, 1.8, "-21,-6 Q0,-8 21,-6 M-21,6 Q0,8 21,6");
}

pub fn balloon(pen: &mut Pen) {
    pen.trace("-3,4 -5,11 M3,4 5,11");
    pen.part(0xb5622a, "-3,0 -3.6,4.4 3.6,4.4 3,0");
    pen.part(RED, "-5,11 Q-16,21 -16,29 Q-15,43 0,43 Q15,43 16,29 Q16,21 5,11");
    pen.part(CREAM, "-3,11 Q-18,38 0,43 Q18,38 3,11");
    pen.part(SLATE, "-1,11 Q-7,36 0,43 Q7,36 1,11");
}

pub fn golden_tree(pen: &mut Pen) {
    let (leaves, light) =
        pen.pick(&[(0x9cc43c, 0xdcee7a), (0xe0a82a, 0xffe27a), (0x79b43c, 0xc4e17c)]);
    crown(pen, leaves, light);
}

pub fn fox(pen: &mut Pen) {
    pen.shadow(12.0);
    pen.line(0x33200f, 1.2, "-4,6 -5.4,0 M-2.4,5 -2,0 M4,5 3.4,0 M5.4,6 7,0");
    pen.part(0xe8661f, "-5,8 Q-9,16 -17,13 Q-14,3 -5,7");
    pen.part(WHITE, "-17,13 Q-15,14 -13,13.8 -13.6,11.4 -12,10.6 -14.4,8.4 Q-16,10 -17,13");
    pen.part(
        0xe8661f,
        "-6,7 Q-5,11 3,10 5,12 5,17.6 8,15 10,17.4 10.6,13.6 15,11 9,9 Q8,4 3,4 Q-5,3 -6,7",
    );
    pen.fill(WHITE, "14,10.9 8.6,11.4 6,8 5.6,5 Q8.4,6 8.8,9.4");
    pen.fill(INK, Oval(9.6, 12.8, 0.6, 0.6));
}

pub fn owl(pen: &mut Pen) {
    pen.shadow(9.0);
    pen.part(WOOD, "-8,-1 -5,2 -5,6 5,6 5,2 8,-1");
    pen.part(0x8a5528, "-3,6 Q-9,11 -6,20 -6.6,25 -3,22.6 3,22.6 6.6,25 6,20 Q9,11 3,6");
    pen.part(CREAM, Oval(0.0, 11.4, 3.6, 4.6));
    for side in [-2.8, 2.8] {
        pen.part(WHITE, Oval(side, 19.0, 2.7, 2.7));
        pen.fill(INK, Oval(side * 0.9, 19.0, 1.2, 1.2));
    }
    pen.part(0xffd23c, "-1,17.4 1,17.4 0,15");
    pen.trace("-2,12.6 -1,11.6 0,12.6 1,11.6 2,12.6 M-1,9.8 0,8.8 1,9.8");
}

pub fn stone_ring(pen: &mut Pen) {
    for foot in [
        (-7.0, 14.0),
        (8.0, 14.0),
        (-20.0, 8.0),
        (20.0, 7.0),
        (-13.0, -2.0),
        (13.0, -3.0),
        (0.0, -5.0),
    ] {
        let (lean, size) = (pen.roll(-0.15, 0.15), pen.roll(0.8, 1.25));
        pen.turned(foot, lean, size, |pen| {
            pen.part(0xb5b0ac, "-3,0 -2.6,9 0.6,11 3,8 3,0");
            pen.fill(0x5f6068, "1,0.3 0.6,10.4 2.8,8 2.8,0.3");
        });
    }
}

pub fn ruin(pen: &mut Pen) {
    pen.shadow(10.0);
    pen.part(0xd5cdbd, "-8,0 -7,26 -4,26 -4,23 -1,23 -1,26 2,22 3,18 7,16 8,0 Q0,-2.4 -8,0");
    pen.fill(0x8c8680, "3,17.6 6.8,15.8 7.7,0.2 3.6,-0.8");
    pen.line(INK, 2.2, "-2.6,15 -2.6,17.6 M-1,0.4 -1,4");
    pen.trace("-7,9 -3,9 M0,11 4,11");
}

pub fn swan(pen: &mut Pen) {
    pen.line(WHITE, 1.3, "3.4,1.4 Q5,3 3.4,5.4 Q2.6,9 5.4,7.8");
    pen.fill(WHITE, "-6,4.4 Q-1,5 4.6,1.6 Q4,-1 0,-1 Q-5,-1 -6,4.4");
    pen.line(0xff8a2a, 1.0, "5.8,7.6 7.2,6.8");
}

pub fn lily(pen: &mut Pen) {
    pen.part(0x8cc63f, "0,0 4,-1 Q2,-2.8 -1,-2.4 Q-4.6,-2 -4,0.6 Q-3,2.8 1,2.4 Q3.6,2 4,0.8");
    if pen.odds(0.35) {
        pen.part(0xffd0e0, "-1,0 -3,3 -1.4,2.4 -0.6,4.2 0.4,2.4 2,3 0,0");
    }
}

pub fn cow(pen: &mut Pen) {
    pen.shadow(6.5);
    let (side, patches) = (pen.pick(&[-1.0, 1.0]), pen.pick(&[INK, 0x7a3a18]));
    pen.line(INK, 1.1, "-4,0 -4,4 M-2.4,0 -2.4,4 M2.4,0 2.4,4 M4,0 4,4");
    pen.part(WHITE, "-5,3 -5.4,7 Q-5,8.4 0,8 Q5,8.4 5.4,7 5,3");
    for x in [-2.6, 2.0] {
        let at = pen.nudge(0.9);
        pen.fill(patches, Oval(x + at.x, 5.8 + at.y, 1.9, 1.5));
    }
    let head = pen.roll(3.5, 8.0);
    pen.part(patches, Oval(side * 6.2, head, 1.9, 2.0));
    pen.fill(0xffb8c0, Oval(side * 7.0, head - 1.4, 1.4, 1.0));
}
