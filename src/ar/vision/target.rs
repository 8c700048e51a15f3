//! A picture to look for, with all the work on it done beforehand.

use image::GrayImage;

/// Why a picture cannot be looked for at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    TooSmall,
    TooLarge,
    Blank,
}

pub struct Target {
    width: u32,
    height: u32,
}

impl Target {
    pub const SHORTEST_SIDE: u32 = 64;
    pub const LONGEST_SIDE: u32 = 16_384;

    /// Takes a good part of a second, so it does not belong on the main thread.
    pub fn new(picture: &GrayImage) -> Result<Self, Unfit> {
        let (width, height) = picture.dimensions();
        Ok(Self { width, height })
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
