//! How well a picture will serve as a board, and why a poor one is poor.

use fearless_simd::{Level, dispatch, prelude::*};
use image::GrayImage;

use super::{
    Target, Unfit,
    descriptor::{NORM, add_distances},
    features::{Extractor, Feature},
    scale_space::halved,
    views::Working,
};

/// A feature counts from this share of the picture's range of greys, and from this many levels.
const CLEAR_SHARE: f32 = 0.02;
const CLEAR_LEVELS: f32 = 1.0;
/// The picture is cut into this many parts across and down, and each should hold detail.
const PARTS: usize = 6;
/// The squared distance below which a camera would confuse two features.
const TWINS: u32 = (0.04 * NORM * NORM) as u32;
const MOST_COMPARED: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    /// From 1 to 5.
    pub stars: u8,
    /// In the picture's pixels.
    pub features: Vec<[f32; 2]>,
    /// What costs it most, for three stars or fewer.
    pub weakness: Option<Weakness>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    LittleDetail,
    Blurred,
    LowContrast,
    Repetitive,
    DetailInOnePart,
    Small,
}

/// A picture is as good as its worst quality.
pub fn rate(picture: &GrayImage) -> Rating {
    if let Err(unfit) = Target::check_size(picture) {
        let weakness = (unfit == Unfit::TooSmall).then_some(Weakness::Small);
        return Rating { stars: 1, features: Vec::new(), weakness };
    }
    let working = Working::new(picture);
    let range = grey_range(&working.picture);
    let mut features = working.straight_features(&mut Extractor::default());
    features.retain(|feature| feature.contrast.abs() >= (CLEAR_SHARE * range).max(CLEAR_LEVELS));
    let mut places: Vec<[f32; 2]> = features.iter().map(|feature| feature.place.into()).collect();
    places.dedup();
    let unique = dispatch!(Level::new(), simd => unique_share(simd, &features));

    // From 0 at the first bound to 1 at the second. Causes come before what they lead to.
    let grade = |value: f32, useless: f32, ample: f32| {
        ((value - useless) / (ample - useless)).clamp(0.0, 1.0)
    };
    let detail = grade((places.len() as f32).sqrt(), 5.0, 20.0);
    let spread = grade(covered_share(picture, &places), 0.2, 0.85);
    let grades = [
        (Weakness::Small, grade(picture.width().min(picture.height()) as f32, 64.0, 240.0)),
        (Weakness::LittleDetail, if range < 8.0 { 0.0 } else { 1.0 }),
        (Weakness::LowContrast, grade(range, 20.0, 110.0)),
        (
            Weakness::Blurred,
            if places.is_empty() { 1.0 } else { grade(sharpness(&working.picture), 0.3, 0.55) },
        ),
        // A few features cannot help leaving most parts empty.
        (Weakness::LittleDetail, if places.len() < 2 * PARTS * PARTS { detail } else { 1.0 }),
        (Weakness::Repetitive, grade(unique, 0.15, 0.7)),
        (Weakness::DetailInOnePart, spread),
        (Weakness::LittleDetail, detail),
    ];
    let in_stars = |grade: f32| 1 + (4.0 * grade).round() as u8;
    let stars = grades.iter().map(|&(_, grade)| in_stars(grade)).min().unwrap_or(1);
    let cause = grades.iter().find(|&&(_, grade)| in_stars(grade) <= (stars + 1).min(3));
    Rating { stars, features: places, weakness: cause.map(|&(weakness, _)| weakness) }
}

/// Between the darkest and the lightest half percent.
fn grey_range(picture: &GrayImage) -> f32 {
    let mut greys = picture.to_vec();
    let (tail, last) = (greys.len() / 200, greys.len() - 1);
    let dark = *greys.select_nth_unstable(tail).1;
    f32::from(*greys.select_nth_unstable(last - tail).1 - dark)
}

/// How sharply the greys bend, against the same at half the size: 0.25 for a smooth picture.
fn sharpness(picture: &GrayImage) -> f32 {
    let bending = |picture: &GrayImage| {
        let (greys, width) = (picture.as_raw(), picture.width() as usize);
        let bend = |at: usize, step: usize| {
            let bend = i64::from(greys[at - step]) - 2 * i64::from(greys[at])
                + i64::from(greys[at + step]);
            // Rounding alone bends by a level or two.
            (bend * bend - 4).max(0)
        };
        let inner =
            (width..greys.len() - width).filter(|at| (1..width - 1).contains(&(at % width)));
        (inner.map(|at| bend(at, 1) + bend(at, width)).sum::<i64>() as f32 / greys.len() as f32)
            .sqrt()
    };
    // The finest detail is left out, as noise hides blur there.
    let half = halved(picture);
    bending(&half) / bending(&halved(&half)).max(f32::EPSILON)
}

fn covered_share(picture: &GrayImage, places: &[[f32; 2]]) -> f32 {
    let mut counts = [[0; PARTS]; PARTS];
    let part = |at: f32, side: u32| ((at / side as f32 * PARTS as f32) as usize).min(PARTS - 1);
    for &[x, y] in places {
        counts[part(y, picture.height())][part(x, picture.width())] += 1;
    }
    counts.as_flattened().iter().filter(|&&count| count >= 2).count() as f32
        / (PARTS * PARTS) as f32
}

/// The share of features that have no twin elsewhere in the picture.
#[inline(always)]
fn unique_share<S: Simd>(simd: S, features: &[Feature]) -> f32 {
    let descriptors: Vec<_> = features.iter().map(|feature| feature.descriptor).collect();
    let (mut compared, mut twinned, mut distances) = (0, 0, Vec::new());
    for feature in features.iter().step_by(features.len() / MOST_COMPARED + 1) {
        distances.clear();
        add_distances(simd, &feature.descriptor, &descriptors, &mut distances);
        let has_twin = features.iter().zip(&distances).any(|(other, &distance)| {
            distance < TWINS && (feature.place - other.place).norm() > 3.0 * feature.size()
        });
        (compared, twinned) = (compared + 1, twinned + usize::from(has_twin));
    }
    1.0 - twinned as f32 / compared.max(1) as f32
}
