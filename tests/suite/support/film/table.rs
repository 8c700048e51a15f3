//! A wooden table strewn with notes, pencils and coins: corners and print to mislead a detector.

use image::{Rgb, RgbImage};
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Rect, Transform};

use fivefold::base::chance::Chance;

const SIZE: u32 = 1024;
/// The table's pixels to the picture's width.
const SCALE: f32 = 340.0;
const PLANK: u32 = 128;
const THINGS: usize = 70;
const COLOURS: [[u8; 3]; 5] =
    [[236, 232, 220], [240, 214, 110], [186, 70, 60], [84, 132, 178], [112, 160, 110]];

/// The pixel at a distance from the table's middle. Beyond its edges it repeats, mirrored.
#[inline(always)]
pub fn pixel(at: f32) -> f32 {
    let (size, from_edge) = (SIZE as f32, (at * SCALE + SIZE as f32 / 2.0).abs());
    size - (from_edge - (from_edge / (2.0 * size)) as i32 as f32 * 2.0 * size - size).abs()
}

pub fn paint() -> RgbImage {
    let mut chance = Chance::new(0, "table");
    let mut table = Pixmap::new(SIZE, SIZE).expect("the table has a size");
    wood(&mut table, &mut chance);
    for _ in 0..THINGS {
        thing(&mut table, &mut chance);
    }
    let pixels = table.data().as_chunks().0;
    RgbImage::from_fn(SIZE, SIZE, |x, y| {
        let [red, green, blue, _] = pixels[(y * SIZE + x) as usize];
        Rgb([red, green, blue])
    })
}

fn wood(table: &mut Pixmap, chance: &mut Chance) {
    let mut reals = |count, spread: f32| -> Vec<f32> {
        (0..count).map(|_| chance.real(-spread..spread)).collect()
    };
    let (grain, planks) = (reals(SIZE, 0.07), reals(SIZE / PLANK, 0.12));
    let sway: Vec<f32> = (0..2 * SIZE).map(|x| 9.0 + 8.0 * (x as f32 / 90.0).sin()).collect();
    for (at, pixel) in table.data_mut().as_chunks_mut().0.iter_mut().enumerate() {
        let (x, y) = (at as u32 % SIZE, at as u32 / SIZE);
        let line = (y as f32 + sway[(x + y / PLANK * 131) as usize]) * 0.6;
        let (first, part) = (line as usize, line - line as usize as f32);
        let streak = grain[first] * (1.0 - part) + grain[first + 1] * part;
        let shade = if y % PLANK < 2 { 0.6 } else { 1.0 + planks[(y / PLANK) as usize] + streak };
        *pixel = [(150.0 * shade) as u8, (106.0 * shade) as u8, (68.0 * shade) as u8, 255];
    }
}

fn thing(table: &mut Pixmap, chance: &mut Chance) {
    let [x, y] = [(); 2].map(|()| chance.real(0.0..SIZE as f32));
    let place = Transform::from_rotate(chance.real(0.0..360.0)).post_translate(x, y);
    let [red, green, blue] = *chance.pick(&COLOURS).expect("there are colours");
    let (colour, ink) =
        (Color::from_rgba8(red, green, blue, 255), Color::from_rgba8(40, 40, 52, 255));
    let (mut body, mut marks) = (PathBuilder::new(), PathBuilder::new());
    let bar = |path: &mut PathBuilder, x, y, width, height| {
        path.push_rect(Rect::from_xywh(x, y, width, height).expect("sizes are positive"));
    };
    match chance.between(0, 2) {
        0 => {
            let (width, lines) = (chance.real(50.0..110.0), chance.between(5, 13));
            bar(&mut body, 0.0, 0.0, width, lines as f32 * 8.0 + 12.0);
            for line in 0..lines {
                let mut x = 7.0;
                while x < width - 20.0 {
                    let word = chance.real(3.0..14.0);
                    bar(&mut marks, x, 8.0 + line as f32 * 8.0, word, 2.5);
                    x += word + 3.0;
                }
            }
        }
        1 => {
            bar(&mut body, 0.0, 0.0, chance.real(90.0..150.0), 8.0);
            bar(&mut marks, 0.0, 0.0, 14.0, 8.0);
        }
        _ => {
            let radius = chance.real(9.0..24.0);
            body.push_circle(0.0, 0.0, radius);
            for x in [-0.3, 0.3] {
                marks.push_circle(x * radius, 0.0, 0.14 * radius);
            }
        }
    }
    let shadow = (body.clone(), Color::from_rgba8(0, 0, 0, 70), place.post_translate(2.0, 3.0));
    for (path, colour, place) in [shadow, (body, colour, place), (marks, ink, place)] {
        let mut paint = Paint::default();
        paint.set_color(colour);
        if let Some(path) = path.finish() {
            table.fill_path(&path, &paint, FillRule::Winding, place, None);
        }
    }
}
