//! The three printed maps, each 1000 by 700 units.
//!
//! Paper outlives releases, so these pictures must never change: they use only seeded chance and
//! `libm`, their words are not translated, and a test pins them. A new look is a new map.

mod canyon;
mod coast;
mod letters;
mod pen;
mod plan;
mod shapes;
mod valley;

use bevy::math::Vec2;
use image::RgbImage;

use self::pen::Pen;

const SIZE: Vec2 = Vec2::new(1000.0, 700.0);

pub struct Map {
    pub id: &'static str,
    pub level: &'static str,
    ink: pen::Colour,
    paint: fn(&mut Pen),
}

pub static MAPS: [Map; 3] = [
    Map { id: "valley", level: "01-meadow", ink: valley::INK, paint: valley::paint },
    Map { id: "canyon", level: "05-gulch", ink: canyon::INK, paint: canyon::paint },
    Map { id: "coast", level: "09-pass", ink: coast::INK, paint: coast::paint },
];

impl Map {
    pub fn draw(&self, width: u32) -> RgbImage {
        let mut pen = Pen::new(width.clamp(10, 8192), self.id, self.ink);
        (self.paint)(&mut pen);
        pen.finish()
    }
}
