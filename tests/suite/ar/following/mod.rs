//! Refinement, following and the pose, on small generated videos.

mod film;
mod pose;
mod refine;
mod tracker;

use std::sync::{Arc, LazyLock};

use fivefold::ar::{
    boards,
    vision::{Target, grey},
};
use image::RgbImage;

use crate::support::film::Film;

const FRAME: (u32, u32) = (400, 300);

static PICTURES: LazyLock<[RgbImage; 2]> =
    LazyLock::new(|| [0, 1].map(|board| boards::printed()[board].drawn(320).unwrap()));
static TARGETS: LazyLock<[Arc<Target>; 2]> =
    LazyLock::new(|| PICTURES.each_ref().map(|drawn| Arc::new(Target::new(&grey(drawn)).unwrap())));
static FILMS: LazyLock<[Film; 2]> =
    LazyLock::new(|| PICTURES.each_ref().map(|drawn| Film::new(drawn, FRAME.0, FRAME.1)));

/// The distance of the worst corner.
fn miss(corners: [[f64; 2]; 4], truth: [[f64; 2]; 4]) -> f64 {
    let misses = corners.iter().zip(truth).map(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1]));
    misses.max_by(f64::total_cmp).unwrap()
}
