//! A picture to look for, with all the work on it done beforehand.

use std::fmt;

use image::GrayImage;

use super::{catalogue::Catalogue, features::Extractor, patches::Patches, views::Working};
use crate::t;

/// With fewer features than this, no frame could ever prove that it shows the picture.
const FEWEST_FEATURES: usize = 12;
/// In grey levels. Fainter features are noise, or the steps of a smooth shade.
const FAINTEST_FEATURE: f32 = 1.0;

/// Why a picture cannot be looked for at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    TooSmall,
    TooLarge,
    Blank,
}

impl fmt::Display for Unfit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::TooSmall => t!("target-too-small", side = Target::SHORTEST_SIDE),
            Self::TooLarge => t!("target-too-large", side = Target::LONGEST_SIDE),
            Self::Blank => t!("target-blank"),
        })
    }
}

pub struct Target {
    width: u32,
    height: u32,
    pub(super) catalogue: Catalogue,
    pub(super) patches: Patches,
}

impl Target {
    pub const SHORTEST_SIDE: u32 = 64;
    pub const LONGEST_SIDE: u32 = 16_384;

    /// Takes a good part of a second, so it does not belong on the main thread.
    pub fn new(picture: &GrayImage) -> Result<Self, Unfit> {
        let (width, height) = picture.dimensions();
        Self::check_size(picture)?;
        let (working, mut extractor) = (Working::new(picture), Extractor::default());
        let mut features = working.straight_features(&mut extractor);
        let clear = features.iter().filter(|feature| feature.contrast.abs() >= FAINTEST_FEATURE);
        if clear.count() < FEWEST_FEATURES {
            return Err(Unfit::Blank);
        }
        features.extend(working.tilted_features(&mut extractor));
        Ok(Self {
            width,
            height,
            catalogue: Catalogue::new(features),
            patches: Patches::new(picture),
        })
    }

    pub(super) fn check_size(picture: &GrayImage) -> Result<(), Unfit> {
        let (width, height) = picture.dimensions();
        if width.min(height) < Self::SHORTEST_SIDE {
            Err(Unfit::TooSmall)
        } else if width.max(height) > Self::LONGEST_SIDE {
            Err(Unfit::TooLarge)
        } else {
            Ok(())
        }
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    /// The centres of the corner pixels, clockwise from the top left.
    pub fn corners(&self) -> [[f64; 2]; 4] {
        let (right, bottom) = (f64::from(self.width - 1), f64::from(self.height - 1));
        [[0.0, 0.0], [right, 0.0], [right, bottom], [0.0, bottom]]
    }
}
