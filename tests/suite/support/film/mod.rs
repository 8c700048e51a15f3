//! Videos of a picture on a cluttered table, with known poses, for tests and benchmarks.

mod flaws;
mod hand;
mod shot;
mod table;
mod texture;

use std::path::Path;

use bevy::math::{Isometry3d, Quat, Vec3};
use fivefold::ar::vision::{Intrinsics, project};
use image::{GrayImage, ImageResult, RgbImage, imageops};
use nalgebra::{Matrix3, Rotation3, Vector2, Vector3};

pub use shot::Shot;

use hand::Hand;
use texture::Texture;

/// The white paper around the picture, in its widths.
const MARGIN: f32 = 0.03;
const PAPER: f32 = 238.0;
/// Where a pixel takes its samples of the picture.
const SAMPLES: [(f32, f32); 4] =
    [(-0.125, -0.375), (0.375, -0.125), (0.125, 0.375), (-0.375, 0.125)];

/// A picture on the table, and a camera over it.
pub struct Film {
    width: u32,
    height: u32,
    intrinsics: Intrinsics,
    /// The picture's size in pixels.
    size: Vector2<f64>,
    colour: Set<3>,
    grey: Set<1>,
}

/// What lies before the camera, with `N` channels.
struct Set<const N: usize> {
    /// The picture, halved again and again.
    prints: Vec<Texture<N>>,
    table: Texture<N>,
    skin: [f32; N],
}

impl Film {
    /// Frames of `width` by `height` pixels, from the camera that [`Intrinsics::guess`] expects.
    pub fn new(picture: &RgbImage, width: u32, height: u32) -> Self {
        let table = table::paint();
        Self {
            width,
            height,
            intrinsics: Intrinsics::guess(width, height),
            size: Vector2::new(picture.width().into(), picture.height().into()),
            colour: Set {
                prints: Texture::new(picture).halvings(),
                table: Texture::new(&table),
                skin: [214.0, 160.0, 130.0],
            },
            grey: Set {
                prints: Texture::new(&imageops::grayscale(picture)).halvings(),
                table: Texture::new(&imageops::grayscale(&table)),
                skin: [170.0],
            },
        }
    }

    /// The same through a lens whose focal length is `factor` times as long.
    pub fn zoomed(mut self, factor: f32) -> Self {
        self.intrinsics.fx *= factor;
        self.intrinsics.fy *= factor;
        self
    }

    pub fn intrinsics(&self) -> Intrinsics {
        self.intrinsics
    }

    /// The frame's `number` seeds its noise.
    pub fn frame(&self, shot: &Shot, number: usize) -> RgbImage {
        RgbImage::from_raw(self.width, self.height, self.expose(&self.colour, shot, number))
            .expect("every pixel is exposed")
    }

    pub fn grey(&self, shot: &Shot, number: usize) -> GrayImage {
        GrayImage::from_raw(self.width, self.height, self.expose(&self.grey, shot, number))
            .expect("every pixel is exposed")
    }

    /// Writes `0000.png`, `0001.png` and so on, as `--camera` reads them.
    pub fn write(&self, folder: &Path, shots: impl IntoIterator<Item = Shot>) -> ImageResult<()> {
        std::fs::create_dir_all(folder)?;
        shots.into_iter().enumerate().try_for_each(|(number, shot)| {
            self.frame(&shot, number).save(folder.join(format!("{number:04}.png")))
        })
    }

    /// The true camera in board space.
    pub fn pose(&self, shot: &Shot) -> Isometry3d {
        let (rotation, translation) = self.placement(shot);
        let (x, y, z) = (-(rotation.inverse() * translation)).cast::<f32>().data.0[0].into();
        let lean = Quat::from_rotation_x((shot.tilt - 90.0).to_radians() as f32);
        let turn = Quat::from_rotation_y(shot.turn.to_radians() as f32);
        Isometry3d::new(Vec3::new(x, -z, y), turn * lean)
    }

    /// The truth, from the picture's pixels to the frame's.
    pub fn homography(&self, shot: &Shot) -> Matrix3<f64> {
        let (pixel, first) = (1.0 / self.size.x, (-self.size / 2.0).add_scalar(0.5) / self.size.x);
        self.view(shot) * Matrix3::new(pixel, 0.0, first.x, 0.0, pixel, first.y, 0.0, 0.0, 1.0)
    }

    /// The picture's corners in board space, clockwise from its top left.
    pub fn board_corners(&self) -> [Vec3; 4] {
        let half = self.half_height();
        [(-0.5, -half), (0.5, -half), (0.5, half), (-0.5, half)].map(|(x, z)| Vec3::new(x, 0.0, z))
    }

    /// Where those truly are in the frame, or outside it.
    pub fn corners(&self, shot: &Shot) -> [[f64; 2]; 4] {
        self.corners_by(&self.homography(shot))
    }

    /// Where a homography puts them.
    pub fn corners_by(&self, homography: &Matrix3<f64>) -> [[f64; 2]; 4] {
        let (right, bottom) = (self.size.x - 0.5, self.size.y - 0.5);
        [(-0.5, -0.5), (right, -0.5), (right, bottom), (-0.5, bottom)]
            .map(|(x, y)| project(homography, Vector2::new(x, y)).into())
    }

    fn half_height(&self) -> f32 {
        (self.size.y / self.size.x / 2.0) as f32
    }

    /// From the table (right, down, into it) to the camera (right, down, ahead).
    fn placement(&self, shot: &Shot) -> (Rotation3<f64>, Vector3<f64>) {
        let rotation = Rotation3::new(Vector3::x() * -shot.tilt.to_radians())
            * Rotation3::new(Vector3::z() * shot.turn.to_radians());
        let focal = f64::from(self.intrinsics.fx / self.width as f32);
        (rotation, Vector3::new(shot.shift[0], shot.shift[1], focal) / shot.width)
    }

    /// From the table, in the picture's widths from its centre, to the frame.
    fn view(&self, shot: &Shot) -> Matrix3<f64> {
        let (rotation, translation) = self.placement(shot);
        let mut placed = rotation.into_inner();
        placed.set_column(2, &translation);
        let Intrinsics { fx, fy, cx, cy } = self.intrinsics;
        Matrix3::new(fx, 0.0, cx, 0.0, fy, cy, 0.0, 0.0, 1.0).cast::<f64>() * placed
    }

    fn expose<const N: usize>(&self, set: &Set<N>, shot: &Shot, number: usize) -> Vec<u8> {
        let back: Matrix3<f32> = self.view(shot).try_inverse().unwrap_or_default().cast();
        let [[a, d, g], [b, e, h], [c, f, i]] = back.data.0;
        let on_table = |x: f32, y: f32| {
            // Beyond the horizon is the table's far distance.
            let depth = 1.0 / (g * x + h * y + i).max(1e-3);
            ((a * x + b * y + c) * depth, (d * x + e * y + f) * depth, depth)
        };
        let (half, pixels) = (self.half_height(), self.size.x as f32);
        let hand = Hand::covering(shot.hand as f32, half);
        let mut light = Vec::with_capacity((self.width * self.height) as usize);
        for (x, y) in
            (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x as f32, y as f32)))
        {
            let (u, v, depth) = on_table(x, y);
            let mut seen = [0.0; N];
            if shot.has_board && u.abs() < 0.5 + MARGIN && v.abs() < half + MARGIN {
                let footprint = (depth * pixels / self.intrinsics.fx) as usize;
                let level = (footprint.max(1).ilog2() as usize).min(set.prints.len() - 1);
                let scale = pixels / (1 << level) as f32;
                for (dx, dy) in SAMPLES {
                    let (u, v, _) = on_table(x + dx, y + dy);
                    let ink = match u.abs() < 0.5 && v.abs() < half {
                        true => set.prints[level].at((u + 0.5) * scale, (v + half) * scale),
                        false => [PAPER; N],
                    };
                    seen = std::array::from_fn(|i| seen[i] + ink[i] / SAMPLES.len() as f32);
                }
            } else {
                seen = set.table.at(table::pixel(u), table::pixel(v));
            }
            light.push(hand.as_ref().map_or(seen, |hand| hand.over(seen, set.skin, u, v)));
        }
        flaws::develop(light.into_flattened(), self.width as usize, N, shot, number)
    }
}
