//! What stands in the canyon.

use bevy::math::{Vec2, vec2};

use super::{BONE, GOLD, INK, RUST, TEAL};
use crate::ar::boards::art::{
    pen::{Colour, Oval, Pen},
    shapes::blob,
};

const SHADE: Colour = 0x8a4424;

/// Pillars of weathered rock, each a stack of uneven layers.
pub fn spires(pen: &mut Pen) {
    pen.shadow(22.0);
    for (x, y, layers) in [(-11.0, 3.0, 5), (12.0, 2.0, 3), (0.0, -2.0, 7)] {
        let (mut foot, mut half) = (vec2(x, y), pen.roll(8.0, 10.0));
        for layer in 0..layers {
            let top = foot + vec2(pen.roll(-1.3, 1.3), pen.roll(4.0, 7.5));
            let next =
                (half * pen.roll(0.65, 1.0)).max(2.6) + if layer + 2 == layers { 2.5 } else { 0.0 };
            let (below, above) = (Vec2::X * half, Vec2::X * next);
            let rock = pen.pick(&[0xd9642f, RUST, 0xe8904f]);
            pen.part(rock, [foot - below, top - above, top + above, foot + below]);
            pen.fill(
                INK | 0x7000_0000,
                [foot + below * 0.2, top + above * 0.3, top + above, foot + below],
            );
            (foot, half) = (top, next);
        }
    }
}

pub fn dune(pen: &mut Pen) {
    let (peak, foot) = (vec2(pen.roll(-6.0, 5.0), pen.roll(8.0, 13.0)), pen.roll(-4.0, 8.0));
    let (x, y) = (peak.x, peak.y);
    pen.fill(0xfeeec6, format!("-24,0 Q-12,3 {x},{y} 12,0 Q0,-5 -24,0").as_str());
    pen.fill(
        0xb05c2c,
        format!("{x},{y} Q12,4 25,0 Q14,-4 {foot},-4 Q{},3 {x},{y}", x + 9.0).as_str(),
    );
    pen.line(SHADE, 0.6, format!("-24,0 Q-12,3 {x},{y} Q12,4 25,0").as_str());
}

pub fn cactus(pen: &mut Pen) {
    pen.shadow(5.0);
    let (high, left, right) = (pen.roll(11.0, 17.0), pen.roll(4.0, 8.0), pen.roll(4.0, 9.0));
    let arms = format!(
        "0,1 0,{high} M0,{left} Q-4.5,{left} -4.5,{} M0,{right} Q4.4,{right} 4.4,{}",
        left + 5.0,
        right + 4.0
    );
    pen.cord(0x2d7040, 2.6, arms.as_str());
    pen.line(0x8cc265, 0.6, [(-0.5, 2.0), (-0.5, high)]);
}

pub fn boulder(pen: &mut Pen) {
    pen.shadow(5.5);
    let (stone, lit) = (
        blob(pen, vec2(0.0, 2.4), vec2(5.0, 3.8), 6),
        blob(pen, vec2(-1.2, 3.6), vec2(2.6, 1.7), 5),
    );
    pen.part(0x8f3520, &stone);
    pen.fill(0xe58a4c, &lit);
}

pub fn scrub(pen: &mut Pen) {
    let colour = pen.pick(&[0x55601f, 0x6b2f18, 0x2d6040]);
    for blade in -2..=2 {
        let tip = vec2(blade as f32 * 1.7, 3.6) + pen.nudge(1.1);
        pen.line(colour, 0.75, [vec2(blade as f32 * 0.4, 0.0), tip]);
    }
}

pub fn palm(pen: &mut Pen) {
    pen.shadow(7.0);
    let top = vec2(pen.roll(-5.0, 5.0), pen.roll(14.0, 20.0));
    pen.cord(0xa8692f, 1.5, format!("0,0 Q0,10 {},{}", top.x, top.y).as_str());
    for (angle, side) in
        [(0.5, 1.0), (0.5, -1.0), (-0.1, 1.0), (-0.1, -1.0), (-0.9, 1.0), (-0.8, -1.0)]
    {
        let (angle, green) =
            (angle + pen.roll(-0.2, 0.2), pen.pick(&[0x1d6338, 0x35913f, 0x6db53f]));
        pen.at(top, side, |pen| {
            pen.turned(Vec2::ZERO, angle, 1.0, |pen| pen.part(green, "0,0 Q6,-6 11,2 Q6,-0.5 0,0"));
        });
    }
}

pub fn camel(pen: &mut Pen) {
    pen.shadow(11.0);
    let (hide, cloth) =
        (pen.pick(&[0x8a4a20, 0x6b3418, 0xa8622a]), pen.pick(&[TEAL, 0xd42f2a, 0x2f3f8f]));
    for hip in [-6.0, -4.5, 3.0, 4.5] {
        let step = pen.roll(-2.2, 2.2);
        pen.line(INK, 1.2, [(hip, 10.0), (hip + step * 0.2 + 0.5, 5.0), (hip + step, 0.0)]);
    }
    pen.part(hide, "-8,10 Q-9,15 -5,16 Q-2,22 2,16 Q5,13 7,14 Q8,15 8,20 Q9,22 11,21 14,19.4 13.6,18 10.6,18 Q11,10 5,9.4 Q-2,7 -8,10");
    pen.part(cloth, "-5.4,16 Q-2,21 2,16 1.6,10.4 -5,10.4");
    pen.line(GOLD, 0.9, "-4.6,11.8 1.2,11.8");
    if pen.odds(0.6) {
        pen.part(BONE, "-4,17 -3,24 -0.4,24 1,17");
        pen.part(cloth, Oval(-1.6, 25.4, 1.9, 1.9));
    }
}

pub fn pyramid(pen: &mut Pen) {
    pen.fill(INK | 0x9000_0000, "6,-7 30,2 46,-6");
    pen.part(0xfde3a0, "-30,0 0,36 6,-7");
    pen.part(0x7d381c, "6,-7 0,36 30,2");
    let mut share = 0.0;
    while share < 0.7 {
        share += pen.roll(0.08, 0.13);
        let [left, edge, right] = [vec2(-30.0, 0.0), vec2(6.0, -7.0), vec2(30.0, 2.0)]
            .map(|at| at + (vec2(0.0, 36.0) - at) * share);
        pen.trace([left, edge, right]);
        for _ in 0..3 {
            let joint = left + (edge - left) * pen.roll(0.15, 0.95);
            pen.trace([joint, joint - Vec2::Y * 3.0]);
        }
    }
    pen.part(GOLD, "-5,30 0,36 5,30.4 1,28.8");
    pen.fill(INK, "-12,-3.5 -11,4 -7,3.4 -6,-4.7");
}

pub fn adobe(pen: &mut Pen) {
    let (wide, high) = (pen.roll(5.0, 8.0), pen.roll(7.0, 15.0));
    pen.shadow(11.0);
    pen.part(SHADE, [(wide, 0.0), (wide, high), (wide + 4.0, high + 3.0), (wide + 4.0, 3.0)]);
    pen.part(
        0xe8b878,
        [(-wide, high), (4.0 - wide, high + 3.0), (wide + 4.0, high + 3.0), (wide, high)],
    );
    let (wall, roof) = (pen.pick(&[BONE, 0xfffaf0, 0xf7d9a0]), pen.pick(&[TEAL, GOLD, 0x2f3f8f]));
    pen.part(wall, [(-wide, 0.0), (-wide, high), (wide, high), (wide, 0.0)]);
    if pen.odds(0.4) {
        pen.turned((2.0, high + 1.2), 0.0, 1.0, |pen| {
            pen.part(roof, "-4.5,0 Q-5,5 0,7 Q5,5 4.5,0")
        });
    }
    let door = pen.roll(-2.5, 2.5);
    pen.line(INK, 2.6, [(door, 1.2), (door, 3.4)]);
    pen.line(INK, 1.4, [(-door, high - 2.6), (-door, high - 2.0)]);
}

pub fn palace(pen: &mut Pen) {
    pen.shadow(28.0);
    for (x, size) in [(-21.0, 1.0), (21.0, 0.85)] {
        pen.turned((x, 0.0), 0.0, size, |pen| {
            pen.part(BONE, "-3,0 -2.2,36 2.2,36 3,0");
            pen.part(RUST, "-4,26 -4,28.6 4,28.6 4,26");
            pen.part(GOLD, "-2.6,36 Q-6,40 0,46 Q6,40 2.6,36");
        });
    }
    pen.part(0x0d7f8a, "-9,20 Q-19,32 -4,39 Q0,41 0,45 Q0,41 4,39 Q19,32 9,20");
    pen.fill(0x6fe0d0, "-7,23 Q-13,32 -3,37 Q-8,30 -4,23");
    pen.part(BONE, "-18,0 -18,17 -10,17 -10,22 10,22 10,17 18,17 18,0");
    pen.part(INK, "-5,0 -5,10 Q-5,14 0,17 Q5,14 5,10 5,0");
    pen.line(INK, 2.8, "-13,6 -13,11 M13,6 13,11");
    pen.line(RUST, 1.2, "-9,19.6 9,19.6");
}

pub fn column(pen: &mut Pen) {
    pen.shadow(6.0);
    let (high, tilt) = (pen.roll(6.0, 20.0), pen.roll(-2.0, 2.0));
    pen.part(BONE, [(-2.6, 1.0), (-2.4, high), (0.0, high - 1.0), (2.4, high + tilt), (2.6, 1.0)]);
    pen.line(SHADE, 1.0, [(1.4, 2.0), (1.3, high - 2.0)]);
    pen.part(0xe8c890, "-4,-0.5 -4,2 4,2 4,-0.5");
}

pub fn temple(pen: &mut Pen) {
    pen.shadow(26.0);
    pen.fill(0x5c2416, "-18,4 -18,23 4,23 8,15 17,11 18,4");
    pen.part(0xe8c890, "-24,-1 -24,2 -21,2 -21,5 21,5 21,2 24,2 24,-1");
    pen.cord(
        BONE,
        3.2,
        "-17,6.5 -17,22 M-8.5,6.5 -8.5,22 M0,6.5 0,22 M8.5,6.5 8.5,18 M17,6.5 17,12",
    );
    pen.part(BONE, "-21,22 -21,26 -2,35 1,31 -1,29 5,26 3,22");
    pen.part(RUST, "-15,26.4 -3,32 -3,26.4");
}

pub fn tent(pen: &mut Pen) {
    pen.shadow(13.0);
    let cloth = pen.pick(&[0xd42f2a, 0x2f3f8f, TEAL]);
    pen.part(cloth, "-12,0 -10,7 Q-3,9 0,16 Q3,9 10,7 12,0");
    pen.fill(BONE, "-8.4,0.4 -6.4,8 0,15 -3.8,7.6 -5,0.4 M8.4,0.4 6.4,8 0,15 3.8,7.6 5,0.4");
    pen.fill(INK, "-3,0 0,8 3,0");
}

pub fn skeleton(pen: &mut Pen) {
    pen.fill(INK | 0x7000_0000, "-36,0 Q-20,6 10,4 Q40,6 39,-1 Q10,-8 -36,0");
    pen.cord(BONE, 1.8, "-34,2 Q-24,0 -16,10 Q-2,22 20,9");
    pen.cord(BONE, 1.3, "-16,10 Q-19,4 -15,0 M-10,14 Q-15,5 -9,-2 M-3,15.6 Q-8,5 -2,-3 M4,15 Q0,5 5,-2 M11,13 Q8,6 12,0");
    pen.part(BONE, "18,6 17,13 12,20 21,14 Q28,14 37,6 36,3 27,5 34,0 Q22,-1 18,6");
    pen.fill(INK, Oval(24.0, 9.6, 2.0, 1.7));
}

pub fn arch(pen: &mut Pen) {
    pen.shadow(26.0);
    pen.part(0xd9642f, "-25,0 -21,9 -22,17 -15,27 -2,31 12,29 20,21 20,11 26,0 11,-1 11,11 6,19 -3,21 -11,15 -11,-1");
    pen.fill(0x6b2418, "11,0 11,11 6,19 -3,21 -11,15 -11,0 -15,0 -15,17 -4,25 9,22 15,12 16,0");
    pen.trace("-21,9 -15,8 M-22,17 -16,16 M20,11 15,10 M20,21 13,19");
}

pub fn wasp(pen: &mut Pen) {
    pen.trace("1,-2 0,-7 M3,-2 4,-7 M8,2 Q9,7 12,7");
    pen.part(GOLD, "-1,0 Q-6,6 -12,-1 -16,-5 -11,-4 Q-4,-6 -1,0");
    pen.line(INK, 1.6, "-4.4,2 -4,-3 M-8,1.6 -7.6,-3.8 M-11.2,-0.8 -10.8,-3.4");
    pen.part(INK, Oval(2.0, 0.0, 3.4, 2.8));
    pen.part(GOLD, Oval(7.0, 0.4, 2.5, 2.5));
    pen.fill(INK, Oval(7.8, 0.9, 0.9, 1.1));
    pen.part(0xe0fff8, "2,2 Q-10,8 -7,12 Q-1,13 2,2 Q-1,14 3,14 Q7,12 2,2");
}

pub fn scorpion(pen: &mut Pen) {
    pen.line(INK, 0.9, "-4,3 -8,2 -9,-1 M-2,3 -4,1 -5,-2 M1,3 0,1 -1,-2 M3,3 4,0 3,-2");
    pen.line(INK, 2.2, "-5,4 Q-14,7 -10,14 Q-6,18 -2,14 M5,4 9,2 12,3 M5,5 8,8 11,8");
    pen.fill(INK, "-3,15.4 2,11 -3.4,12.4 M11,4 16,6 14,3 17,2 12,1 M10,9 14,12 13,9 16,8 11,6.6");
    pen.fill(INK, Oval(0.0, 4.0, 6.6, 2.8));
    pen.line(GOLD, 0.6, "-3,2.6 -3,5.6 M-0.5,2.2 -0.5,6 M2,2.4 2,5.8");
}
