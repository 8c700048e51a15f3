//! A small picture of a map of the player's own, as the game understands it.

use crate::{
    base::source::Source,
    client::ui::{
        Color32,
        egui::{ColorImage, Rgba},
        theme,
    },
    games::duel::sim::{Level, PIXEL},
};

const SIZE: [usize; 2] = [256, 144];
/// Samples along each side of a pixel.
const SAMPLES: usize = 2;
/// In pixels of the sketch.
const TURF: f32 = 3.0;
const EARTH: Color32 = Color32::from_rgb(0x9c, 0x68, 0x45);

pub(super) fn sketch(source: &Source) -> Option<ColorImage> {
    let map = Level::read(source).ok()?.map(0, 2).ok()?;
    let [width, height] = SIZE.map(|side| side as f32);
    let size = map.mask.size().as_vec2();
    // A tile crops its picture to its own shape, and covers its foot with the title.
    let scale = (size.x / (0.82 * width)).max(size.y / (0.6 * height));
    let color_at = |column: f32, row: f32| {
        let x = size.x / 2.0 + (column - width / 2.0) * scale;
        let y = size.y / 2.0 - (row - 0.43 * height) * scale;
        let is_ground = |y: f32| map.mask.is_ground(bevy::math::Vec2::new(x, y) * PIXEL);
        match is_ground(y) {
            _ if y * PIXEL < map.water => theme::shade(theme::SKY, 0.3),
            true if is_ground(y + TURF * scale) => EARTH,
            true => theme::GREEN,
            false => theme::lighten(theme::SKY, 0.3 + 0.55 * row / height),
        }
    };
    let pixel = |index: usize| {
        let within = |whole: usize, part: usize| whole as f32 + part as f32 / SAMPLES as f32;
        let samples = (0..SAMPLES * SAMPLES).map(|at| {
            color_at(within(index % SIZE[0], at % SAMPLES), within(index / SIZE[0], at / SAMPLES))
        });
        let sum = samples.fold(Rgba::TRANSPARENT, |sum, color| sum + Rgba::from(color));
        Color32::from(sum * (1.0 / (SAMPLES * SAMPLES) as f32))
    };
    Some(ColorImage::new(SIZE, (0..SIZE[0] * SIZE[1]).map(pixel).collect()))
}
