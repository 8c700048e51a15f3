//! The light, sky and fog of the open game.

use std::ops::Range;

use bevy::prelude::*;

/// Only this many of a mood's lamps shine, from the first on.
pub const MAX_LAMPS: usize = 8;
/// The same for its beams.
pub const MAX_BEAMS: usize = 3;

/// A game owns one. Every change reaches the GPU anew, so write it only when something changed.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Mood {
    pub toward_sun: Vec3,
    pub sunlight: LinearRgba,
    /// What faces up gets this besides the sun; what faces down gets `ground_light`.
    pub sky_light: LinearRgba,
    pub ground_light: LinearRgba,
    pub zenith: LinearRgba,
    /// Also the colour of the fog.
    pub horizon: LinearRgba,
    /// The sky straight down, which is what a diorama floats in.
    pub nadir: LinearRgba,
    /// The distances from the camera at which fog begins and is complete.
    pub fog: Range<f32>,
    pub lamps: Vec<Lamp>,
    pub beams: Vec<Beam>,
}

/// A headlight: a wide, flat cone. It is worked out for each pixel, so it costs more than a lamp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beam {
    pub position: Vec3,
    pub direction: Dir3,
    pub reach: f32,
    pub strength: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamp {
    pub position: Vec3,
    pub reach: f32,
    /// May be brighter than 1.
    pub color: LinearRgba,
    /// 0 is steady; 0.2 is a torch.
    pub flicker: f32,
}

/// A clear afternoon.
impl Default for Mood {
    fn default() -> Self {
        Self {
            toward_sun: Vec3::new(-0.45, 0.78, 0.44),
            sunlight: LinearRgba::rgb(0.74, 0.64, 0.46),
            sky_light: LinearRgba::rgb(0.44, 0.50, 0.64),
            ground_light: LinearRgba::rgb(0.30, 0.28, 0.34),
            zenith: Srgba::rgb_u8(0x4a, 0x9b, 0xe8).into(),
            horizon: Srgba::rgb_u8(0xcd, 0xea, 0xf7).into(),
            nadir: Srgba::rgb_u8(0x7f, 0xc0, 0xea).into(),
            fog: 200.0..600.0,
            lamps: Vec::new(),
            beams: Vec::new(),
        }
    }
}
