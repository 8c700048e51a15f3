//! `fivefold track`: the AR tracker on picture files.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Instant,
};

use clap::Args;
use image::GrayImage;
use nalgebra::{Matrix3, Point2, Vector2};
use serde::Serialize;

use super::print;
use crate::{
    ar::{
        boards::picture,
        vision::{Detector, Target, Tracker},
    },
    base::fault::Fault,
};

#[derive(Args)]
pub struct Track {
    /// The picture to look for: a PNG or a JPEG
    target: PathBuf,
    /// The pictures to look in
    #[arg(required = true, value_name = "FRAME")]
    frames: Vec<PathBuf>,
    /// Follow the picture from frame to frame, instead of searching each afresh
    #[arg(long)]
    video: bool,
}

#[derive(Serialize)]
struct Line {
    frame: String,
    found: bool,
    ms: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    corners: Option<[[f64; 2]; 4]>,
}

impl Track {
    pub fn run(self) -> Result<(), Fault> {
        let grey = picture::grey(&picture::read(&self.target)?);
        let target =
            Target::new(&grey).map_err(|unfit| Fault::new(self.target.display(), unfit))?;
        let targets = vec![Arc::new(target)];
        let (mut detector, mut tracker) = (Detector::new(targets.clone()), Tracker::new(targets));
        let size = stored_size(&self.target, &grey);
        let (right, bottom) = (size.x - 1.0, size.y - 1.0);
        let corners = [[0.0, 0.0], [right, 0.0], [right, bottom], [0.0, bottom]];
        let into_target = resizing(size, size_of(&grey));

        for path in &self.frames {
            let frame = picture::grey(&picture::read_frame(path)?);
            let start = Instant::now();
            let sighting = if self.video { tracker.track(&frame) } else { detector.detect(&frame) };
            let ms = rounded(start.elapsed().as_secs_f64() * 1000.0);
            let corners = sighting.map(|sighting| {
                let out_of_frame = resizing(size_of(&frame), stored_size(path, &frame));
                let whole = out_of_frame * sighting.homography * into_target;
                corners
                    .map(|corner| whole.transform_point(&Point2::from(corner)).map(rounded).into())
            });
            let line =
                Line { frame: path.display().to_string(), found: corners.is_some(), ms, corners };
            print(serde_json::to_string(&line).expect("a line is plain data"))?;
        }
        Ok(())
    }
}

fn rounded(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}

fn size_of(picture: &GrayImage) -> Vector2<f64> {
    Vector2::new(picture.width(), picture.height()).cast()
}

/// A very large picture is shrunk as it is read, but the answer is in the file's own pixels.
fn stored_size(path: &Path, read: &GrayImage) -> Vector2<f64> {
    let reader = image::ImageReader::open(path).and_then(image::ImageReader::with_guessed_format);
    let Some((width, height)) = reader.ok().and_then(|reader| reader.into_dimensions().ok()) else {
        return size_of(read);
    };
    let is_turned = (width > height) != (read.width() > read.height());
    if is_turned { Vector2::new(height, width).cast() } else { Vector2::new(width, height).cast() }
}

/// From the pixels of a picture to those of the same picture at another size.
fn resizing(from: Vector2<f64>, to: Vector2<f64>) -> Matrix3<f64> {
    let zoom = to.component_div(&from);
    Matrix3::new_nonuniform_scaling(&zoom).append_translation(&(zoom.add_scalar(-1.0) / 2.0))
}
