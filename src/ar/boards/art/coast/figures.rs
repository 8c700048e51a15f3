//! What stands on the coast and swims off it.

use std::f32::consts::TAU;

use bevy::math::{Vec2, vec2};

use super::{ICE, INK, RED, SNOW};
use crate::ar::boards::art::{
    pen::{Colour, Oval, Pen, WHITE},
    shapes::{blob, puff},
};

const AMBER: Colour = 0xffc545;
const TIMBER: Colour = 0x5c3320;

/// A broken line from `top` down to `foot`.
fn ridge(pen: &mut Pen, top: Vec2, foot: Vec2, reach: f32) -> Vec<Vec2> {
    let point = |step: u8| {
        let stray = if step.is_multiple_of(5) { Vec2::ZERO } else { pen.nudge(reach) };
        top + (foot - top) * f32::from(step) / 5.0 + stray
    };
    (0..=5).map(point).collect()
}

fn between(one: &[Vec2], other: &[Vec2]) -> Vec<Vec2> {
    one.iter().rev().chain(other).copied().collect()
}

/// Lit and shaded rock, then lit and shaded snow.
fn crag(pen: &mut Pen, wide: f32, high: f32, colours: [Colour; 4]) {
    let top = vec2(pen.roll(-4.0, 4.0), high);
    let feet = [vec2(-wide, 0.0), vec2(pen.roll(-3.0, 7.0), -4.0), vec2(wide, 0.0)];
    let [left, spine, right] = feet.map(|foot| ridge(pen, top, foot, 2.2));
    for (side, rock, snow) in [(&left, colours[0], colours[2]), (&right, colours[1], colours[3])] {
        pen.fill(rock, &between(side, &spine));
        let mut cap = between(&side[..3], &spine[..4]);
        for (share, lift) in [(0.25, 4.0), (0.5, -2.0), (0.72, 3.0)] {
            cap.push(spine[3] + (side[2] - spine[3]) * share + Vec2::Y * lift * pen.roll(0.4, 1.3));
        }
        pen.fill(snow, &cap);
    }
    pen.trace([left[3] + Vec2::X * 5.0, left[4] + vec2(6.0, 1.0), left[5] + Vec2::X * 9.0]);
    pen.line(INK, 0.7, &between(&left, &right));
}

pub fn peak(pen: &mut Pen) {
    let (wide, high) = (pen.roll(19.0, 26.0), pen.roll(24.0, 36.0));
    crag(pen, wide, high, [0x8493bd, 0x2b3463, WHITE, 0xa3bde6]);
}

pub fn iceberg(pen: &mut Pen) {
    let (wide, high) = (pen.roll(11.0, 16.0), pen.roll(14.0, 24.0));
    pen.fill(0x3f9fd0, Oval(0.0, -1.5, wide + 5.0, 5.0));
    crag(pen, wide, high, [0xdff5ff, 0x62b3e0, WHITE, ICE]);
}

pub fn volcano(pen: &mut Pen) {
    for (x, y, size, colour) in [
        (34.0, 68.0, 11.0, 0xb9b6cc),
        (19.0, 65.0, 9.0, 0x8d88a6),
        (8.0, 59.0, 7.0, 0x625c7c),
        (1.0, 51.0, 5.0, 0xff8a2a),
    ] {
        let smoke = puff(pen, vec2(x, y), vec2(size, size * 0.7), 8);
        pen.part(colour, smoke);
    }
    pen.part(
        0x4a3f5e,
        "-46,0 -33,10 -27,20 -19,27 -10,46 10,46 17,31 26,22 32,10 47,0 20,-5 -14,-6",
    );
    pen.fill(0x1f1a36, "4,45 10,46 17,31 26,22 32,10 47,0 20,-5 14,10 15,19 7,30");
    for (start, foot) in
        [(-6.0, vec2(-24.0, 4.0)), (-1.0, vec2(-3.0, -3.0)), (6.0, vec2(21.0, 11.0))]
    {
        let flow = ridge(pen, vec2(start, 44.0), foot, 3.0);
        pen.line(0xf0481f, 3.0, &flow);
        pen.line(AMBER, 1.0, &flow);
    }
    pen.part(0xf0481f, Oval(0.0, 46.0, 10.0, 2.8));
    pen.fill(0xffe98a, Oval(0.0, 46.0, 6.0, 1.4));
}

pub fn fir(pen: &mut Pen) {
    let (green, high) = (pen.pick(&[0x0f3f45, 0x14564f, 0x0d2f3f]), pen.roll(14.0, 20.0));
    let half =
        [(2.8, 0.68), (1.5, 0.68), (4.4, 0.38), (2.6, 0.38), (6.0, 0.08), (0.8, 0.1), (0.8, -0.05)];
    let right: Vec<Vec2> =
        [(0.0, 1.0)].into_iter().chain(half).map(|(x, y)| vec2(x, y * high)).collect();
    let left: Vec<Vec2> = right.iter().map(|at| vec2(-at.x, at.y)).collect();
    pen.fill(green, &between(&left, &right));
    for (tier, wide) in [(0.98, 2.3), (0.66, 3.5), (0.36, 4.6)] {
        if pen.odds(0.7) {
            pen.fill(
                0xd8ecfa,
                [(-0.3, tier * high), (-wide, (tier - 0.22) * high), (0.8, (tier - 0.14) * high)],
            );
        }
    }
}

pub fn crystals(pen: &mut Pen) {
    for angle in [0.6, -0.55, 0.0] {
        let (angle, size) = (angle + pen.roll(-0.2, 0.2), pen.roll(0.6, 1.1));
        pen.turned(Vec2::ZERO, angle, size, |pen| {
            pen.part(0x2f8fdc, "-1.4,0 -2.4,9 0,13 2.4,9 1.4,0");
            pen.fill(0xc8f2ff, "-1,0.6 -1.9,9 0,12 0,0.6");
        });
    }
}

pub fn stones(pen: &mut Pen) {
    for _ in 0..pen.pick(&[1, 2, 3]) {
        let (at, size) = (pen.nudge(3.5), pen.roll(1.0, 2.6));
        let stone = blob(pen, at, vec2(size, size * 0.65), 5);
        pen.fill(0x56618f, &stone);
    }
}

pub fn wave(pen: &mut Pen) {
    let colour = pen.pick(&[0x6fb5e6, 0x4a8fcc, 0xcdeeff]);
    let crest = pen.pick(&[
        "-7,0 Q-2,0 0,3.5 Q2,0 7,0",
        "-8,0 Q-5,0 -3,3 Q0,-1 3,2.4 Q5,0 8,0",
        "-7,0 Q-3,0 -1,3.4 Q2,5.6 3.4,3 Q0,2 3,0 7,0",
    ]);
    pen.line(colour, 1.0, crest);
}

pub fn cabin(pen: &mut Pen) {
    let (wall, high) = (pen.pick(&[RED, TIMBER, 0x9c2428, 0xd88a24]), pen.roll(13.0, 18.0));
    pen.shadow(11.0);
    pen.part(wall, [(-8.0, 0.0), (-8.0, 6.0), (0.0, high), (8.0, 6.0), (8.0, 0.0)]);
    pen.trace("-8,2.4 8,2.4 M-8,4.8 8,4.8");
    pen.cord(WHITE, 2.4, [(-9.5, 5.5), (0.0, high), (9.5, 5.5)]);
    if pen.odds(0.5) {
        let x = pen.pick(&[-5.0, 5.0]);
        pen.cord(0x56618f, 1.8, [(x, high * 0.72), (x, high)]);
    }
    let side = pen.roll(-4.5, 4.5);
    pen.part(INK, [(side - 1.5, 0.0), (side - 1.5, 5.0), (side + 1.5, 5.0), (side + 1.5, 0.0)]);
    pen.part(AMBER, Oval(0.0, high - 7.0, 1.8, 1.8));
}

pub fn hall(pen: &mut Pen) {
    pen.shadow(22.0);
    for (y, size) in [(24.0, 0.45), (12.0, 0.72), (0.0, 1.0)] {
        pen.turned((0.0, y), 0.0, size, |pen| {
            pen.part(TIMBER, "-15,0 -15,10 15,10 15,0");
            pen.part(0x2b2440, "-20,8 -11,17 11,17 20,8");
            pen.cord(WHITE, 1.8, "-15,21 Q-14,17 -11,17 11,17 Q14,17 15,21");
            pen.line(AMBER, 2.4, "-9,4 -9,5.4 M0,1.4 0,5.4 M9,4 9,5.4");
        });
    }
    pen.part(RED, "-3,32 0,44 3,32");
}

pub fn lighthouse(pen: &mut Pen) {
    pen.line(
        AMBER,
        1.3,
        "-8,39 -24,39 M-8,42 -20,48 M-8,36 -20,31 M8,39 22,39 M8,42 19,48 M8,36 19,31",
    );
    pen.shadow(11.0);
    pen.part(WHITE, "-8,0 -4.5,34 4.5,34 8,0 Q0,-3 -8,0");
    pen.part(RED, "-7.4,5 -6.7,12 6.3,16 7,9 M-6,19 -5.3,26 5,30 5.6,23");
    pen.part(AMBER, "-3.6,35 -3.6,42 3.6,42 3.6,35");
    pen.line(INK, 1.6, "-6,34.6 6,34.6 M0,0 0,3");
    pen.part(RED, "-5.6,42 0,48 5.6,42");
}

pub fn longship(pen: &mut Pen) {
    pen.cord(TIMBER, 1.0, "0,4 0,37");
    pen.part(WHITE, "-12,33 12,33 Q18,22 13,11 -11,11 Q-7,22 -12,33");
    pen.fill(RED, "-7.4,32.6 -2.6,32.6 Q3,22 -1.4,11.4 -6.2,11.4 Q-2,22 -7.4,32.6 M2.4,32.6 7.2,32.6 Q13,22 8.2,11.4 3.4,11.4 Q8,22 2.4,32.6");
    pen.part(
        0xc27a35,
        "-23,17 Q-22,7 -14,7 14,7 Q21,7 20,17 Q21,22 28,18 24,16 Q26,-1 12,-1 -12,-1 Q-27,0 -23,17",
    );
    for x in [-12.0, -6.0, 0.0, 6.0, 12.0] {
        let shield = pen.pick(&[AMBER, RED, WHITE]);
        pen.part(shield, Oval(x, 5.6, 2.4, 2.4));
    }
    pen.line(WHITE, 1.2, "-26,-1 Q-18,-3 -12,-1 Q-5,-3.5 2,-1 Q10,-3.5 22,0");
}

pub fn whale(pen: &mut Pen) {
    pen.part(0x8fa9d0, "30,0 Q33,19 12,19 Q-4,18 -14,8 Q-22,3 -24,14 Q-17,16 -16,23 Q-23,23 -26,18 Q-30,23 -37,21 Q-35,15 -28,13 Q-29,-1 -14,-2");
    pen.part(SNOW, "30,6 Q18,3 8,7 Q0,1 -12,-1.6 30,0");
    pen.part(0x53699f, "6,6 Q2,-2 -4,-3 Q-2,5 1,8");
    pen.fill(INK, Oval(16.0, 9.6, 1.2, 1.2));
    pen.line(WHITE, 1.3, "16,20 Q16,33 8,29 M16,20 Q17,34 25,29 M16.2,22 16.4,33 M-30,-2 Q-20,-5 -12,-2.5 Q0,-5.5 10,-2 Q22,-4.5 35,-1");
}

pub fn serpent(pen: &mut Pen) {
    let coils = "-42,11 Q-35,10 -34,1 M-26,1 Q-25,16 -18,16 Q-11,16 -10,1 M-1,1 Q0,20 7,20 Q14,20 14,1 M24,1 Q31,10 25,21 Q22,31 32,32";
    pen.part(RED, "-25,14 -25,22 -20,18 -17,24 -14,18 -9,19 -11,12 M0,16 -1,25 4,22 7,29 10,22 16,24 14,15 M23,18 16,23 21,27 19,35 25,33 27,40 31,34");
    pen.cord(0x4fd0a0, 5.2, coils);
    pen.line(0xe0ffd0, 1.3, coils);
    pen.part(0x4fd0a0, "28,36 Q37,38 45,32 44,29.6 36,30 42,26 Q32,24 28,29");
    pen.part(AMBER, Oval(34.0, 33.4, 1.4, 1.4));
    for x in [-34.0, -26.0, -10.0, -1.0, 14.0, 24.0] {
        let foam = puff(pen, vec2(x, -0.5), vec2(4.6, 1.5), 6);
        pen.fill(WHITE, foam);
    }
}

pub fn seal(pen: &mut Pen) {
    pen.part(0x39406b, "-8,3 -5,1.6 Q0,5 2,6.4 Q4,9.4 7.4,6 5,4.6 Q5,1 6,-0.6 -5,-0.6 -8.4,-1");
}

pub fn mammoth(pen: &mut Pen) {
    pen.shadow(15.0);
    pen.part(0x6b3d24, "-12,0 -13,10 Q-13,19 -2,21 Q4,27 10,22 Q15,19 15,10 Q15,4 18,4 17,1.6 Q11,2 11,11 8,9 8,0 3.6,0 2.6,6 0,4.6 -2,6.4 -5,5 -7,7 -7.6,0");
    pen.part(0x452414, "5,19 Q0,19 2,13 Q6,12 5,19");
    pen.cord(WHITE, 1.3, "11,12 Q18,6 22,15");
    pen.fill(WHITE, Oval(10.0, 17.6, 0.8, 0.8));
}

pub fn compass(pen: &mut Pen) {
    pen.ring(AMBER, 2.5, Oval(0.0, 0.0, 42.0, 42.0));
    pen.ring(ICE, 1.0, Oval(0.0, 0.0, 36.0, 36.0));
    for (count, size, light, dark) in
        [(16, 0.6, ICE, 0x2f7fb8), (8, 0.8, AMBER, 0xb5651d), (4, 1.15, WHITE, 0x53699f)]
    {
        for ray in 0..count {
            let is_north = count == 4 && ray == 0;
            pen.turned(Vec2::ZERO, 0.2 + ray as f32 * TAU / count as f32, size, |pen| {
                pen.part(light, "0,0 -8,9 0,52");
                pen.part(if is_north { RED } else { dark }, "0,0 8,9 0,52");
            });
        }
    }
    pen.part(RED, Oval(0.0, 0.0, 4.5, 4.5));
}

pub fn wolf(pen: &mut Pen) {
    pen.shadow(10.0);
    pen.part(0x39406b, "-15,3 Q-11,0 -8,2 Q-8,9 -1,13 0,17 -3,20 1,20.4 3,22 8,26.4 7.6,23.6 9.6,23.4 6,18 Q8,13 5.4,8 5.4,1.4 7,0 2.6,0 2,6 0,4 0,1.4 1,0 -9,-0.6 Q-13,-1 -15,3");
    pen.fill(WHITE, "5.6,17.6 Q7.4,13 5,9 3,13");
}

pub fn cog(pen: &mut Pen) {
    pen.cord(TIMBER, 1.0, "-2,4 -2,40 M12,4 12,28 M16,8 28,13");
    pen.part(RED, "-2,40 -11,38 -2,35.6");
    pen.part(AMBER, "-3,34 Q-14,26 -19,12 -3,11");
    pen.part(SNOW, "-1,33 Q8,24 10,11 -1,11");
    pen.part(SNOW, "13,27 26,13 13,11");
    pen.part(0x9c5a2a, "-22,12 -12,11 -11,8 19,9 Q17,0 10,-1 -15,-1 Q-21,3 -22,12");
    pen.line(AMBER, 1.0, "-18,5 15,5");
    pen.line(WHITE, 1.2, "-28,-1 Q-14,-4 -4,-1 Q8,-3.5 18,0");
}

pub fn narwhal(pen: &mut Pen) {
    pen.part(0xffe9b0, "13,12 35,22 14,9.4");
    pen.part(
        0xd5e2f2,
        "15,11 Q11,20 -3,14 Q-13,9 -17,2 -24,3 -20,-1 -19,-5 -14,-1 Q-6,4 4,4 Q15,4 15,11",
    );
    pen.part(0x8493bd, "4,6 -1,0 0,6");
    for _ in 0..7 {
        let along = pen.roll(-8.0, 6.0);
        let spot = vec2(along, 11.5 + along * 0.35) + pen.nudge(1.4);
        pen.fill(0x53699f, Oval(spot.x, spot.y, 0.9, 0.7));
    }
    pen.fill(INK, Oval(10.0, 10.6, 0.9, 0.9));
    pen.line(WHITE, 1.1, "-27,-4 Q-18,-8 -8,-4 Q0,-6 8,-3");
}

pub fn elk(pen: &mut Pen) {
    pen.shadow(11.0);
    pen.line(0x452414, 1.3, "-7,9 -8.4,4 -8,0 M-5,9 -4.4,0 M3,9 2.4,0 M5,9 6.6,4 6,0");
    pen.line(0x452414, 0.9, "8,20 Q2,24 1,30 M4,24 0,24 M2.6,26.6 5,29 M9,20 Q11,25 14,28 M11,24 9.4,28 M12,25.6 15.4,24.6");
    pen.part(
        0x9c5a2a,
        "-9,9 Q-10,15 -4,14.4 3,15 6,20 Q9,22 14,17 13,15.6 9,16 Q8,8 3,7.6 Q-4,7 -9,9",
    );
    pen.fill(WHITE, "8.6,15.6 Q8,10 5,8.6 5,13");
}
