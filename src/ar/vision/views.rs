//! A target's features as cameras all round it would see them.

use std::f32::consts::PI;

use image::{
    GrayImage, Luma,
    imageops::{self, FilterType},
};
use nalgebra::{Matrix2, Rotation2, Vector2};

use super::{
    features::{Extractor, Feature},
    scale_space::{enlarged, halved},
};

/// Finer detail is not needed: a frame that shows it also shows the coarser.
const WORKING_AREA: f32 = 200_000.0;
/// A turned view of a long strip is as large as a square with that side.
const WORKING_LENGTH: f32 = 1_000.0;
/// How many times a view is foreshortened, and from how many sides. 2 is a tilt of 60 degrees.
const TILTS: [(f32, usize); 2] = [(1.8, 6), (3.2, 9)];
/// For the finest octave of the straight view.
const BUDGET: f32 = 1400.0;
/// Nearer to the edge than this many of its sizes, a feature mostly describes the table.
const EDGE_SIZES: f32 = 2.5;

/// A picture at the size at which it is studied.
pub struct Working {
    pub picture: GrayImage,
    /// The original's pixels to one of these, across and down.
    pub shrunk: Vector2<f32>,
}

impl Working {
    pub fn new(original: &GrayImage) -> Self {
        let area = |picture: &GrayImage| picture.width() as f32 * picture.height() as f32;
        if area(original) > 4.0 * WORKING_AREA && original.width().min(original.height()) > 1 {
            let half = Self::new(&halved(original));
            return Self { shrunk: 2.0 * half.shrunk, ..half };
        }
        // A small picture is enlarged, to bring its finest blobs within reach.
        let size = Vector2::new(original.width(), original.height()).cast::<f32>();
        let zoom = (WORKING_AREA / area(original)).sqrt().min(WORKING_LENGTH / size.max()).min(1.5);
        let new = size.map(|side| (side * zoom).ceil());
        let picture = imageops::resize(original, new.x as u32, new.y as u32, FilterType::Triangle);
        Self { picture, shrunk: size.component_div(&new) }
    }

    pub fn in_original(&self, place: Vector2<f32>) -> Vector2<f32> {
        place.zip_map(&self.shrunk, enlarged)
    }

    fn last_pixel(&self) -> Vector2<f32> {
        Vector2::new(self.picture.width() - 1, self.picture.height() - 1).cast()
    }

    /// In the original's pixels.
    pub fn straight_features(&self, extractor: &mut Extractor) -> Vec<Feature> {
        let features = extractor.all(&self.picture, BUDGET as usize);
        self.brought_back(features, Matrix2::identity(), Vector2::zeros())
    }

    /// In the original's pixels.
    pub fn tilted_features(&self, extractor: &mut Extractor) -> Vec<Feature> {
        let mut features = Vec::new();
        for (tilt, sides) in TILTS {
            for side in 0..sides {
                let turn = Rotation2::new(PI * side as f32 / sides as f32).into_inner();
                let (view, back, origin) = self.view(turn, tilt);
                let share = view.len() as f32 / self.picture.len() as f32;
                let seen = extractor.all(&view, (0.7 * BUDGET * share) as usize);
                features.extend(self.brought_back(seen, back, origin));
            }
        }
        features
    }

    /// The picture turned and then narrowed, and the map and offset that lead back from it.
    fn view(&self, turn: Matrix2<f32>, tilt: f32) -> (GrayImage, Matrix2<f32>, Vector2<f32>) {
        let last = self.last_pixel();
        let extent = turn.transpose().abs() * last;
        let back = turn * Matrix2::new(tilt, 0.0, 0.0, 1.0);
        let origin = (last - turn * extent) / 2.0;
        let taps = tilt.ceil() as usize + 1;
        // A view's pixel is the mean of the strip that it covers.
        let strip: Vec<Vector2<f32>> = (0..taps)
            .map(|tap| back.column(0) * ((tap as f32 + 0.5) / taps as f32 - 0.5))
            .collect();
        let (width, height) = ((extent.x / tilt) as u32 + 1, extent.y as u32 + 1);
        let view = GrayImage::from_fn(width, height, |x, y| {
            let place = origin + back * Vector2::new(x as f32, y as f32);
            let greys = strip.iter().map(|tap| self.grey_at(place.x + tap.x, place.y + tap.y));
            Luma([(greys.sum::<f32>() / taps as f32 + 0.5) as u8])
        });
        (view, back, origin)
    }

    fn grey_at(&self, x: f32, y: f32) -> f32 {
        const UNKNOWN_TABLE: f32 = 128.0;
        let (width, height) = self.picture.dimensions();
        let (left, top) = (x as u32, y as u32);
        if x < 0.0 || y < 0.0 || left + 1 >= width || top + 1 >= height {
            return UNKNOWN_TABLE;
        }
        let (pixels, across) = (self.picture.as_raw(), x - left as f32);
        let in_row = |row: u32| {
            let at = (row * width + left) as usize;
            f32::from(pixels[at]) * (1.0 - across) + f32::from(pixels[at + 1]) * across
        };
        let (upper, lower) = (in_row(top), in_row(top + 1));
        upper + (lower - upper) * (y - top as f32)
    }

    fn brought_back(
        &self,
        mut features: Vec<Feature>,
        back: Matrix2<f32>,
        origin: Vector2<f32>,
    ) -> Vec<Feature> {
        features.retain_mut(|feature| {
            let (place, axes) = (origin + back * feature.place, back * feature.axes);
            let reach = EDGE_SIZES * Vector2::new(axes.row(0).norm(), axes.row(1).norm());
            feature.place = self.in_original(place);
            feature.axes = Matrix2::from_diagonal(&self.shrunk) * axes;
            place > reach && place + reach < self.last_pixel()
        });
        features
    }
}
