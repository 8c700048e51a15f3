//! A woven band round the canyon, and its name on a stepped tablet under the sun.

use std::f32::consts::PI;

use super::{BONE, GOLD, INK, RUST, TEAL};
use crate::ar::boards::art::{
    letters::Hand,
    pen::{Colour, Oval, Pen},
    shapes::{angle_of, edges, frame},
};

const SIGNS: [&str; 8] = [
    "-9,0 0,9 9,0 0,-9",
    "-9,-8 0,9 9,-8",
    "-9,-8 -9,-3 -5,-3 -5,2 -2,2 -2,8 2,8 2,2 5,2 5,-3 9,-3 9,-8",
    "-8,8 8,8 2,0 8,-8 -8,-8 -2,0",
    "0,10 3,3 10,0 3,-3 0,-10 -3,-3 -10,0 -3,3",
    "-10,0 Q0,13 10,0 Q0,-13 -10,0",
    "-9,8 -1,8 9,0 -1,-8 -9,-8 -4,0",
    "-3,9 3,9 3,6 6,6 6,3 9,3 9,-3 6,-3 6,-6 3,-6 3,-9 -3,-9 -3,-6 -6,-6 -6,-3 -9,-3 -9,3 -6,3 -6,6 -3,6",
];

pub fn paint(pen: &mut Pen) {
    pen.line(INK, 66.0, "0,0 1000,0 1000,700 0,700 0,0");
    pen.ring(BONE, 1.6, &frame(30.0));
    for (from, to) in edges(&frame(15.0)) {
        pen.turned(from, angle_of(to - from), 1.0, |pen| weave(pen, from.distance(to)));
    }
    for corner in frame(20.0) {
        pen.at(corner, 1.0, |pen| {
            pen.part(INK, "-20,-20 -20,20 20,20 20,-20");
            pen.ring(GOLD, 2.0, "-16,-16 -16,16 16,16 16,-16");
            pen.turned((0.0, 0.0), 0.0, 1.35, |pen| sign(pen, BONE, RUST));
        });
    }
    pen.at((785.0, 618.0), 1.0, tablet);
    Hand::Slab.write(pen, "CARAVAN CANYON", (785.0, 610.0), 27.0, [BONE, INK]);
    Hand::Slab.write(pen, "FIVEFOLD", (785.0, 642.0), 14.0, [GOLD, INK]);
}

fn weave(pen: &mut Pen, length: f32) {
    let (mut x, mut last) = (20.0, INK);
    while x < length - 20.0 {
        let (ground, thread, heart) = pen.pick(&[
            (RUST, BONE, INK),
            (BONE, INK, RUST),
            (0x0b6570, BONE, RUST),
            (GOLD, 0x6b1f16, BONE),
            (0x521a14, GOLD, TEAL),
        ]);
        if ground == last {
            continue;
        }
        let signs = pen.pick(&[1, 2, 2, 3]);
        let end = x + signs as f32 * 22.0 + pen.roll(4.0, 9.0);
        let stop = end.min(length);
        pen.part(ground, [(x, -12.0), (stop, -12.0), (stop, 12.0), (x, 12.0)]);
        for index in 0..signs {
            let at = x + (end - x) * (index as f32 + 0.5) / signs as f32;
            let angle = pen.pick(&[0.0, 0.5, 1.0, 1.5]) * PI;
            if at < length - 28.0 {
                pen.turned((at, 0.0), angle, 1.0, |pen| sign(pen, thread, heart));
            }
        }
        (x, last) = (end, ground);
    }
}

/// A figure of stitches, the same on its left and right, and like no other.
/// One shape within another, among beads, so that hardly two are alike.
fn sign(pen: &mut Pen, thread: Colour, heart: Colour) {
    let (outer, inner) = (pen.pick(&SIGNS), pen.pick(&SIGNS[..6]));
    pen.fill(thread, outer);
    pen.turned((0.0, 0.0), 0.0, 0.38, |pen| pen.fill(heart, inner));
    for y in [-8.5, 8.5] {
        if pen.odds(0.5) {
            [-8.5, 8.5].into_iter().for_each(|x| pen.fill(heart, Oval(x, y, 1.7, 1.7)));
        }
    }
}

fn tablet(pen: &mut Pen) {
    for ray in 0..11 {
        let size = pen.roll(0.85, 1.15);
        pen.turned((0.0, 32.0), ray as f32 * PI / 10.0, size, |pen| {
            pen.part(RUST, "18,-6 44,0 18,6")
        });
    }
    pen.part(GOLD, Oval(0.0, 32.0, 25.0, 25.0));
    pen.ring(INK, 1.5, Oval(0.0, 32.0, 17.0, 17.0));
    let steps = "-160,34 160,34 160,24 172,24 172,-12 160,-12 160,-22 75,-22 75,-39 -75,-39 -75,-22 -160,-22 -160,-12 -172,-12 -172,24 -160,24";
    pen.ring(INK, 9.0, steps);
    pen.fill(0x6b1f16, steps);
    pen.ring(GOLD, 3.0, steps);
}
