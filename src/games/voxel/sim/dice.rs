//! The generators' own chance and noise, which no update of a library can reshuffle.

use bevy::{math::DVec2, prelude::*};
use noise::{core::perlin::perlin_2d, math::vectors::Vector2, permutationtable::NoiseHasher};

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// The output function of SplitMix64.
fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

fn absorb(bits: u64, value: i64) -> u64 {
    mix(bits.wrapping_add(GOLDEN_GAMMA) ^ value as u64)
}

/// Random bits that depend only on a seed and a cell.
pub fn scatter(seed: u64, cell: IVec3) -> u64 {
    absorb(absorb(absorb(mix(seed), cell.x.into()), cell.y.into()), cell.z.into())
}

/// A stream of random numbers.
pub(super) struct Dice(u64);

impl Dice {
    pub(super) fn new(seed: u64, purpose: &str) -> Self {
        Self(purpose.bytes().fold(mix(seed), |bits, byte| absorb(bits, byte.into())))
    }

    /// A stream of its own for each plot of a grid.
    pub(super) fn on_plot(&self, plot: IVec2) -> Self {
        Self(absorb(absorb(self.0, plot.x.into()), plot.y.into()))
    }

    pub(super) fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN_GAMMA);
        mix(self.0)
    }

    /// From `least` to `most`, both included.
    pub(super) fn between(&mut self, least: i32, most: i32) -> i32 {
        least + (self.roll() % (most - least + 1) as u64) as i32
    }

    pub(super) fn real(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * f64::from(self.roll() as u32) / f64::from(u32::MAX)
    }

    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.roll() % choices.len() as u64) as usize]
    }

    pub(super) fn percent(&mut self, percent: i32) -> bool {
        self.between(1, 100) <= percent
    }

    pub(super) fn column(&mut self, least: IVec2, most: IVec2) -> IVec2 {
        IVec2::new(self.between(least.x, most.x), self.between(least.y, most.y))
    }

    pub(super) fn heading(&mut self) -> IVec2 {
        [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y][self.between(0, 3) as usize]
    }
}

/// Perlin noise over the map, from -1 to 1.
pub(super) struct Perlin {
    gradients: u64,
    wavelength: f64,
}

impl Perlin {
    pub(super) fn new(seed: u64, purpose: &str, wavelength: f64) -> Self {
        Self { gradients: Dice::new(seed, purpose).roll(), wavelength }
    }

    pub(super) fn at(&self, column: IVec2) -> f64 {
        self.at_point(column.as_dvec2())
    }

    /// The lattice is turned and shifted, so that its lines follow neither the blocks nor the map.
    pub(super) fn at_point(&self, point: DVec2) -> f64 {
        let (x, z) = (point.x / self.wavelength, point.y / self.wavelength);
        let shift = |bits: u64| (bits & 0xff) as f64 / 256.0;
        let turned = Vector2::new(
            0.8 * x - 0.6 * z + shift(self.gradients),
            0.6 * x + 0.8 * z + shift(self.gradients >> 8),
        );
        perlin_2d(turned, self)
    }
}

impl NoiseHasher for Perlin {
    fn hash(&self, corner: &[isize]) -> usize {
        (corner.iter().fold(self.gradients, |bits, &value| absorb(bits, value as i64)) & 0xff)
            as usize
    }
}
