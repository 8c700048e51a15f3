//! The three printed maps.

use image::RgbImage;
use rand::{Rng, SeedableRng};
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};

pub struct Map {
    pub id: &'static str,
    pub level: &'static str,
    seed: u8,
}

pub static MAPS: [Map; 3] = [
    Map { id: "valley", level: "01-meadow", seed: 1 },
    Map { id: "canyon", level: "05-gulch", seed: 2 },
    Map { id: "coast", level: "09-pass", seed: 3 },
];

impl Map {
    pub fn draw(&self, width: u32) -> RgbImage {
        let mut dice = rand_chacha::ChaCha8Rng::from_seed([self.seed; 32]);
        let mut roll = || (dice.next_u32() >> 8) as f32 / 16_777_216.0;
        let Some(mut pixmap) = Pixmap::new(width, width * 7 / 10) else {
            return RgbImage::new(1, 1);
        };
        pixmap.fill(tiny_skia::Color::WHITE);
        let scale = Transform::from_scale(width as f32 / 1000.0, width as f32 / 1000.0);
        for shape in 0..2500 {
            let (x, y, size) =
                (roll() * 1000.0, roll() * 700.0, 900.0 / (shape as f32 + 4.0).sqrt());
            let mut path = PathBuilder::new();
            path.move_to(x, y);
            for _ in 0..3 {
                path.line_to(x + (roll() - 0.5) * size * 2.0, y + (roll() - 0.5) * size * 2.0);
            }
            let (mut paint, light) = (Paint::default(), roll());
            let [red, green, blue] = [(); 3].map(|()| (light * 200.0 + roll() * 55.0) as u8);
            paint.set_color_rgba8(red, green, blue, 255);
            if let Some(path) = path.finish() {
                pixmap.fill_path(&path, &paint, FillRule::Winding, scale, None);
            }
        }
        RgbImage::from_fn(width, pixmap.height(), |x, y| {
            let pixel = pixmap.pixels()[(y * width + x) as usize];
            image::Rgb([pixel.red(), pixel.green(), pixel.blue()])
        })
    }
}
