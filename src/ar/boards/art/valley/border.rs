//! A flowering vine round the valley, and its name on a ribbon.

use std::f32::consts::TAU;

use bevy::math::Vec2;

use super::{CREAM, INK};
use crate::ar::boards::art::{
    letters::Hand,
    pen::{Colour, Oval, Pen, WHITE},
    shapes::{angle_of, around, frame, heading},
};

const BLOOMS: [(Colour, u8); 5] =
    [(0xcf3b2a, 5), (0xf5b82a, 8), (0x3557b0, 6), (0xe77fa8, 5), (WHITE, 7)];

pub fn paint(pen: &mut Pen) {
    pen.line(INK, 68.0, "0,0 1000,0 1000,700 0,700 0,0");
    pen.ring(0xe9b440, 3.0, &frame(31.0));
    pen.ring(CREAM, 26.0, &frame(15.5));
    let mut swing = 0.0;
    let steps = around(pen, &frame(15.5), 3.0, 3.5);
    let wave = |(at, way): &(Vec2, Vec2)| {
        swing += pen.roll(0.1, 0.5);
        *at + way.perp() * libm::sinf(swing) * 5.0
    };
    let vine: Vec<Vec2> = steps.iter().map(wave).collect();
    pen.ring(0x3d5a1e, 1.7, &vine);
    for (at, way) in around(pen, &vine, 5.0, 13.0) {
        let (angle, size) =
            (angle_of(way) + pen.pick(&[-0.8, 0.8, -0.5, 0.5]), pen.roll(0.7, 1.15));
        let green = pen.pick(&[0x1f5c30, 0x3f8438, 0x79b43c]);
        pen.turned(at, angle, size, |pen| {
            pen.part(green, "0,0 Q5,6 13,0 Q5,-6 0,0");
            pen.trace("0,0 9,0");
        });
    }
    for (at, _) in around(pen, &frame(15.5), 24.0, 70.0) {
        let (at, angle, size) = (at + pen.nudge(3.0), pen.roll(0.0, TAU), pen.roll(0.75, 1.25));
        let figure = pen.pick(&[flower as fn(&mut Pen), flower, berries]);
        pen.turned(at, angle, size, figure);
    }
    for (corner, bloom) in frame(26.0).into_iter().zip(BLOOMS) {
        pen.turned(corner, corner.x, 2.4, |pen| petals(pen, bloom));
    }
    pen.at((245.0, 92.0), 1.0, ribbon);
    Hand::Quill.write(pen, "MILL VALLEY", (245.0, 86.0), 29.0, [0x7a1c14, CREAM]);
    Hand::Quill.write(pen, "FIVEFOLD", (245.0, 129.0), 13.0, [CREAM, 0x1f5c30]);
}

fn flower(pen: &mut Pen) {
    let bloom = pen.pick(&BLOOMS);
    petals(pen, bloom);
}

fn petals(pen: &mut Pen, (colour, count): (Colour, u8)) {
    for petal in 0..count {
        pen.turned(Vec2::ZERO, f32::from(petal) * TAU / f32::from(count), 1.0, |pen| {
            pen.part(colour, "0,0 Q6,5.5 8.5,1.5 Q9,0 8.5,-1.5 Q6,-5.5 0,0");
            pen.trace("3,0 5.4,0");
        });
    }
    let heart = pen.pick(&[0x40250f, 0xffd23c]);
    pen.part(heart, Oval(0.0, 0.0, 2.6, 2.6));
}

fn berries(pen: &mut Pen) {
    let colour = pen.pick(&[0x55307f, 0xb3201c]);
    for berry in 0..pen.pick(&[3, 5, 6]) {
        let at = heading(berry as f32 * 2.4) * pen.roll(2.5, 5.5);
        pen.part(colour, Oval(at.x, at.y, 2.9, 2.9));
        pen.fill(WHITE, Oval(at.x - 0.9, at.y - 0.9, 0.7, 0.7));
    }
}

fn ribbon(pen: &mut Pen) {
    for side in [-1.0, 1.0] {
        pen.at(Vec2::ZERO, side, |pen| {
            pen.part(0xb72e22, "140,-14 Q170,-22 200,-12 184,10 202,32 Q170,24 140,33");
            pen.part(0x5c140e, "140,33 166,19 140,14");
        });
    }
    pen.part(0x1f5c30, "-74,-15 -74,-42 Q-74,-49 -66,-49 66,-49 Q74,-49 74,-42 74,-15");
    let band = "-166,28 Q0,42 166,28 Q160,5 166,-20 Q0,-26 -166,-20 Q-160,5 -166,28";
    pen.fill(CREAM, band);
    pen.ring(INK, 2.0, band);
    pen.line(0xd9a030, 1.2, "-158,24 Q0,38 158,24 M-158,-16 Q0,-22 158,-16");
}
