//! How well a picture will serve as a board, and why a poor one is poor.

use image::GrayImage;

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

pub fn rate(_picture: &GrayImage) -> Rating {
    Rating { stars: 3, features: Vec::new(), weakness: Some(Weakness::LittleDetail) }
}
