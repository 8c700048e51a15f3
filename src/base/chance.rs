//! Seeded chance that is saved with the game, so that reloading cannot change a roll.

use std::{cell::RefCell, ops::Range};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

/// One stream of random numbers, the same on every device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance(ChaCha8Rng);

impl Chance {
    /// Streams of one seed with different purposes are independent of each other.
    pub fn new(seed: u64, purpose: &str) -> Self {
        let mut hasher = blake3::Hasher::new();
        hasher.update(&seed.to_le_bytes()).update(purpose.as_bytes());
        Self(ChaCha8Rng::from_seed(hasher.finalize().into()))
    }

    /// A whole number from `least` to `most`, both included.
    pub fn between(&mut self, least: i32, most: i32) -> i32 {
        self.0.random_range(least..=most)
    }

    pub fn real(&mut self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.0.random::<f32>()
    }

    pub fn percent(&mut self, percent: i32) -> bool {
        self.between(1, 100) <= percent
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        let last = items.len().checked_sub(1)?;
        items.get(self.between(0, last as i32) as usize)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.between(0, last as i32) as usize);
        }
    }
}

thread_local! {
    static FRESH_SEEDS: RefCell<Chance> = RefCell::new(Chance::new(rand::random(), "seeds"));
}

/// A seed for a new game, short enough to read out and type.
pub fn fresh_seed() -> u64 {
    FRESH_SEEDS.with_borrow_mut(|seeds| seeds.between(1, 999_999_999) as u64)
}

/// From now on, this thread's fresh seeds follow from `seed`.
pub fn repeat_fresh_seeds(seed: u64) {
    FRESH_SEEDS.set(Chance::new(seed, "seeds"));
}
