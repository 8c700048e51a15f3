//! How the benchmarks time their work.

// Each benchmark is a crate of its own, and uses only some of this.
#![allow(dead_code)]

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

pub fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

pub fn median<T: Ord>(mut values: Vec<T>) -> T {
    values.sort();
    values.swap_remove(values.len() / 2)
}
