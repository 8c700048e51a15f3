//! A picture at many sizes, with the spots of each size that can be placed most exactly.

use image::GrayImage;
use nalgebra::{Matrix2, Matrix3, Vector2};

use super::outline::{Outline, project};

/// Samples along a side of a template: a patch, and a rim for its gradients.
pub const TEMPLATE: usize = 10;
pub type Template = [[f32; TEMPLATE]; TEMPLATE];

/// Each square of this many pixels of a level offers its best spot.
const CELL: usize = 4;
/// A spot stays this far inside its level, so that its template does too.
const MARGIN: usize = 7;
/// Squared grey levels of gradient, summed over a cell's neighbourhood, below which it is blank.
const FAINTEST: f32 = 100.0;

/// What refinement keeps of a target.
pub struct Patches {
    /// Each is smaller than the last by the square root of two.
    levels: Vec<Level>,
}

struct Level {
    /// The picture's pixels along one of this level's.
    pitch: f64,
    width: usize,
    height: usize,
    pixels: Vec<u8>,
    /// How well the spot of each cell can be placed in its worst direction.
    strengths: Vec<f32>,
}

impl Patches {
    pub fn new(picture: &GrayImage) -> Self {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let mut levels = vec![Level::new(1.0, width, height, picture.as_raw().clone())];
        while levels.last().is_some_and(|last| last.width.min(last.height) > 3 * MARGIN) {
            levels.push(match &levels[..] {
                [.., twice, _] => twice.shrunk(2.0),
                _ => levels[0].shrunk(std::f64::consts::SQRT_2),
            });
        }
        Self { levels }
    }

    pub fn size(&self) -> Vector2<f64> {
        Vector2::new(self.levels[0].width as f64, self.levels[0].height as f64)
    }

    /// About `count` spots spread evenly over what is in view, each the strongest of its
    /// neighbourhood when `step` pixels of the frame are taken as one.
    pub fn spots(&self, outline: &Outline, step: usize, count: usize) -> Vec<Vector2<f64>> {
        let (least, most) = outline.bounds();
        // A slanting sliver must not cut all of its bounds into tiny squares.
        let area = outline.area().max((most - least).product() / 4.0);
        // Rounded, so that a camera at rest keeps the same spots.
        let side = (((area / count as f64).log2() * 2.0).round() / 4.0).exp2();
        let side = side.max(CELL as f64);
        let squares = |axis: usize| (least[axis] / side) as usize..=(most[axis] / side) as usize;
        let mut spots = Vec::with_capacity(2 * count);
        for row in squares(1) {
            for column in squares(0) {
                let corner = Vector2::new(column as f64, row as f64) * side;
                let middle = corner.add_scalar(side / 2.0);
                if let Some((_, back)) = local_view(&outline.homography, middle) {
                    spots.extend(self.level(&(back * step as f64)).strongest(corner, side));
                }
            }
        }
        spots
    }

    /// The picture around `centre`, on a grid whose two steps are the columns of `axes`.
    #[inline(always)]
    pub fn template(&self, centre: Vector2<f64>, axes: &Matrix2<f64>) -> Option<Template> {
        let level = self.level(axes);
        let [ax, ay, bx, by] = [0, 1, 2, 3].map(|i| (axes[i] / level.pitch) as f32);
        let [x, y] = [centre.x, centre.y].map(|at| ((at + 0.5) / level.pitch - 0.5) as f32);
        let half = (TEMPLATE - 1) as f32 / 2.0;
        let fits = |at: f32, a: f32, b: f32, size: usize| {
            let reach = half * (a.abs() + b.abs()) + 0.01;
            at >= reach && at + reach < size as f32 - 1.0
        };
        if !fits(x, ax, bx, level.width) || !fits(y, ay, by, level.height) {
            return None;
        }
        // Sixteen binary places, as adding whole numbers is cheaper than rounding.
        let fixed = |value: f32| (value * 65536.0) as i32;
        let (mut x, mut y) = (fixed(x - half * (ax + bx)), fixed(y - half * (ay + by)));
        let [ax, ay, bx, by] = [fixed(ax), fixed(ay), fixed(bx), fixed(by)];
        let mut template = [[0.0; TEMPLATE]; TEMPLATE];
        for row in &mut template {
            let (mut u, mut v) = (x, y);
            for sample in row {
                *sample = level.between(u, v) as f32 / 65536.0;
                (u, v) = (u + ax, v + ay);
            }
            (x, y) = (x + bx, y + by);
        }
        Some(template)
    }

    /// The level whose pixels are as large as those of a grid with these axes.
    fn level(&self, axes: &Matrix2<f64>) -> &Level {
        let index = ((axes.norm_squared() / 2.0) as f32).log2() + 0.5;
        &self.levels[(index as usize).min(self.levels.len() - 1)]
    }
}

/// Where a point of the picture lies in the frame, and the picture's pixels to a step right and a
/// step down there. Nothing for a point behind the camera.
#[inline(always)]
pub fn local_view(h: &Matrix3<f64>, point: Vector2<f64>) -> Option<(Vector2<f64>, Matrix2<f64>)> {
    let depth = h.m31 * point.x + h.m32 * point.y + h.m33;
    let at = project(h, point);
    let (a, b) = (h.m11 - at.x * h.m31, h.m12 - at.x * h.m32);
    let (c, d) = (h.m21 - at.y * h.m31, h.m22 - at.y * h.m32);
    let scale = depth / (a * d - b * c);
    (depth > 0.0 && scale > 0.0).then(|| (at, Matrix2::new(d, -b, -c, a) * scale))
}

impl Level {
    fn new(pitch: f64, width: usize, height: usize, pixels: Vec<u8>) -> Self {
        let (columns, rows) = (width / CELL, height / CELL);
        let mut tensors = vec![[0i32; 3]; columns * rows];
        for y in 1..(rows * CELL).saturating_sub(1) {
            for x in 1..(columns * CELL).saturating_sub(1) {
                let at = y * width + x;
                let gx = i32::from(pixels[at + 1]) - i32::from(pixels[at - 1]);
                let gy = i32::from(pixels[at + width]) - i32::from(pixels[at - width]);
                let [xx, xy, yy] = &mut tensors[y / CELL * columns + x / CELL];
                (*xx, *xy, *yy) = (*xx + gx * gx, *xy + gx * gy, *yy + gy * gy);
            }
        }
        // A spot is the upper left corner of its cell, amid the four cells of its patch.
        let mut strengths = vec![0.0; columns * rows];
        let inside = |size: usize| MARGIN.div_ceil(CELL)..=size.saturating_sub(MARGIN) / CELL;
        for row in inside(height) {
            for column in inside(width) {
                let at = row * columns + column;
                let around = [at, at - 1, at - columns, at - columns - 1];
                let sum = |i: usize| around.iter().map(|&at| tensors[at][i]).sum::<i32>() as f32;
                let (xx, xy, yy) = (sum(0), sum(1), sum(2));
                strengths[at] = (xx + yy) / 2.0 - ((xx - yy).powi(2) / 4.0 + xy * xy).sqrt();
            }
        }
        Self { pitch, width, height, pixels, strengths }
    }

    /// For factors up to two, where one sample between four pixels is an average of them.
    fn shrunk(&self, factor: f64) -> Self {
        let [width, height] = [self.width, self.height].map(|size| (size as f64 / factor) as usize);
        let source = |at: usize| (((at as f64 + 0.5) * factor - 0.5) * 65536.0) as i32;
        let mut pixels = Vec::with_capacity(width * height);
        for y in (0..height).map(source) {
            pixels.extend((0..width).map(|x| ((self.between(source(x), y) + 32768) >> 16) as u8));
        }
        Self::new(self.pitch * factor, width, height, pixels)
    }

    /// The grey between pixels. Place and result both have sixteen binary places.
    #[inline(always)]
    fn between(&self, x: i32, y: i32) -> i32 {
        let at = (y >> 16) as usize * self.width + (x >> 16) as usize;
        let (right, down) = ((x >> 8) & 255, (y >> 8) & 255);
        let four = &self.pixels[at..at + self.width + 2];
        let along =
            |at: usize| i32::from(four[at]) * (256 - right) + i32::from(four[at + 1]) * right;
        along(0) * (256 - down) + along(self.width) * down
    }

    /// The best spot in a square of the picture.
    fn strongest(&self, corner: Vector2<f64>, side: f64) -> Option<Vector2<f64>> {
        let cell = self.pitch * CELL as f64;
        let span = |from: f64, cells: usize| {
            let first = |at: f64| ((at / cell + 0.999) as usize).min(cells);
            first(from)..first(from + side)
        };
        let columns = self.width / CELL;
        let across = span(corner.x, columns);
        let (mut best, mut strongest) = (None, FAINTEST);
        for row in span(corner.y, self.height / CELL) {
            let strengths = &self.strengths[row * columns..][across.clone()];
            for (column, &strength) in across.clone().zip(strengths) {
                if strength > strongest {
                    (best, strongest) = (Some((column, row)), strength);
                }
            }
        }
        best.map(|(column, row)| (Vector2::new(column as f64, row as f64) * cell).add_scalar(-0.5))
    }
}
