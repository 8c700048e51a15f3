//! Blobs with their headings and descriptors.

use fearless_simd::{Level, dispatch, prelude::*};
use image::GrayImage;
use nalgebra::{Matrix2, Vector2};

use super::{
    blobs::{self, Blob},
    descriptor::{Descriptor, describe, headings},
    scale_space::{Octave, enlarged, halvings},
};

#[derive(Clone)]
pub struct Feature {
    pub place: Vector2<f32>,
    /// Its columns are the heading and the direction across it, as long as the blob's size.
    pub axes: Matrix2<f32>,
    /// In grey levels; positive for a dark spot.
    pub contrast: f32,
    pub descriptor: Descriptor,
}

impl Feature {
    pub fn size(&self) -> f32 {
        self.axes.determinant().sqrt()
    }

    pub fn is_dark(&self) -> bool {
        self.contrast > 0.0
    }
}

#[derive(Default)]
pub struct Extractor {
    octave: Octave,
}

impl Extractor {
    /// The features of one octave, in the pixels of the picture that was `shrunk` to make it.
    pub fn octave(&mut self, picture: &GrayImage, shrunk: f32, budget: usize) -> Vec<Feature> {
        self.octave.fill(picture);
        let blobs = blobs::find(&self.octave, budget);
        dispatch!(Level::new(), simd => describe_all(simd, &self.octave, &blobs, shrunk))
    }

    /// The features of every size. The budget is for each octave.
    pub fn all(&mut self, picture: &GrayImage, budget: usize) -> Vec<Feature> {
        let halvings = halvings(picture);
        (std::iter::once(picture).chain(&halvings).enumerate())
            .flat_map(|(index, octave)| self.octave(octave, (1 << index) as f32, budget))
            .collect()
    }
}

#[inline(always)]
fn describe_all<S: Simd>(simd: S, octave: &Octave, blobs: &[Blob], shrunk: f32) -> Vec<Feature> {
    let mut features = Vec::with_capacity(blobs.len() * 3 / 2);
    for blob in blobs {
        for heading in headings(simd, octave, blob) {
            let (sin, cos) = heading.sin_cos();
            features.push(Feature {
                place: Vector2::new(enlarged(blob.x, shrunk), enlarged(blob.y, shrunk)),
                axes: Matrix2::new(cos, -sin, sin, cos) * (blob.size * shrunk),
                contrast: blob.contrast,
                descriptor: describe(simd, octave, blob, heading),
            });
        }
    }
    features
}
