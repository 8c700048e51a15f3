//! Panes of ice round the coast, and its name on a plank hung with icicles.

use std::f32::consts::TAU;

use bevy::math::{Vec2, vec2};

use super::{ICE, INK, SNOW};
use crate::ar::boards::art::{
    letters::Hand,
    pen::{Oval, Pen, WHITE},
    shapes::{along, around, edges, frame, shatter},
};

pub fn paint(pen: &mut Pen) {
    pen.line(INK, 62.0, "0,0 1000,0 1000,700 0,700 0,0");
    for (outer, inner) in edges(&frame(2.5)).zip(edges(&frame(26.0))) {
        for pane in shatter(pen, vec![outer.0, outer.1, inner.1, inner.0], 210.0, 0.8, 1.6) {
            let colour = pen.pick(&[SNOW, ICE, 0x62b3e0, 0x2f7fb8, 0x1b4a8a, 0xd0ebfa, 0x6a5fb8]);
            pen.fill(colour, &pane);
        }
    }
    pen.ring(WHITE, 1.6, &frame(28.5));
    icicles(pen, vec2(34.0, 30.0), vec2(966.0, 30.0));
    let between = around(pen, &frame(15.0), 150.0, 330.0).into_iter().map(|(at, _)| (at, 0.65));
    for (at, size) in between.chain(frame(24.0).into_iter().map(|at| (at, 1.1))) {
        pen.at(at, size, snowflake);
    }
    let plank = "700,58 942,58 958,108 942,158 700,158 684,108";
    icicles(pen, vec2(702.0, 160.0), vec2(940.0, 160.0));
    pen.ring(INK, 9.0, plank);
    pen.fill(0x8f1d24, plank);
    pen.ring(SNOW, 4.5, plank);
    Hand::Carved.write(pen, "FROZEN", (821.0, 80.0), 24.0, [WHITE, INK]);
    Hand::Carved.write(pen, "COAST", (821.0, 114.0), 24.0, [WHITE, INK]);
    Hand::Carved.write(pen, "FIVEFOLD", (821.0, 143.0), 12.0, [0xffc545, INK]);
    for x in [718.0, 924.0] {
        pen.at((x, 108.0), 1.05, snowflake);
    }
}

fn icicles(pen: &mut Pen, from: Vec2, to: Vec2) {
    for (at, _) in along(pen, &[from, to], 4.0, 15.0) {
        let (wide, long) = (pen.roll(1.6, 3.4), pen.roll(2.0, 4.4));
        pen.part(0xdff5ff, [at - Vec2::X * wide, at + Vec2::X * wide, at + Vec2::Y * long * long]);
    }
}

fn snowflake(pen: &mut Pen) {
    pen.fill(INK, Oval(0.0, 0.0, 20.0, 20.0));
    pen.ring(ICE, 1.4, Oval(0.0, 0.0, 18.5, 18.5));
    let twigs = [pen.roll(4.0, 7.0), pen.roll(9.0, 12.0)].map(|at| (at, pen.roll(1.5, 3.8)));
    let turn = pen.roll(0.0, 1.0);
    for arm in 0..6 {
        pen.turned(Vec2::ZERO, turn + arm as f32 * TAU / 6.0, 1.0, |pen| {
            pen.line(WHITE, 1.4, "0,0 15,0");
            for (at, long) in twigs {
                pen.line(WHITE, 1.1, [(at + long, long), (at, 0.0), (at + long, -long)]);
            }
        });
    }
}
