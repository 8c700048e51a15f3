//! `fivefold track`: the AR tracker on picture files.

use std::{path::PathBuf, sync::Arc, time::Instant};

use clap::Args;
use nalgebra::{Matrix3, Point2, Vector2};
use serde::Serialize;

use super::print;
use crate::{
    ar::{
        boards::picture,
        vision::{Detector, Target, Tracker, grey},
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
        let board = picture::open_board(&self.target)?;
        let sought = grey(&board.pixels);
        let target =
            Target::new(&sought).map_err(|unfit| Fault::new(self.target.display(), unfit))?;
        let targets = vec![Arc::new(target)];
        let (mut detector, mut tracker) = (Detector::new(targets.clone()), Tracker::new(targets));
        let (right, bottom) = (f64::from(board.full_size.0 - 1), f64::from(board.full_size.1 - 1));
        let corners = [[0.0, 0.0], [right, 0.0], [right, bottom], [0.0, bottom]];
        // A very large picture is shrunk as it is read, but the answer is in the file's own pixels.
        let into_target = resizing(board.full_size, sought.dimensions());

        for path in &self.frames {
            let scene = picture::open(path)?;
            let start = Instant::now();
            let frame = grey(&scene.pixels);
            let sighting = if self.video { tracker.track(&frame) } else { detector.detect(&frame) };
            let ms = rounded(start.elapsed().as_secs_f64() * 1000.0);
            let corners = sighting.map(|sighting| {
                let out_of_frame = resizing(frame.dimensions(), scene.full_size);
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

/// From the pixels of a picture to those of the same picture at another size.
fn resizing(from: (u32, u32), to: (u32, u32)) -> Matrix3<f64> {
    let [from, to] = [from, to].map(|(width, height)| Vector2::new(width, height).cast::<f64>());
    let zoom = to.component_div(&from);
    Matrix3::new_nonuniform_scaling(&zoom).append_translation(&(zoom.add_scalar(-1.0) / 2.0))
}
