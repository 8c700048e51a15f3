//! The ground as a black-and-white picture: one bit a pixel, with row 0 at the bottom.

use std::ops::Range;

use bevy::prelude::*;

use super::PIXEL;

/// Everything outside it is air.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    size: IVec2,
    words_per_row: i32,
    words: Vec<u64>,
}

impl Mask {
    pub const SMALLEST: IVec2 = IVec2::new(1024, 512);
    pub const LARGEST: IVec2 = IVec2::new(4096, 1536);

    pub fn air(size: IVec2) -> Self {
        let words_per_row = (size.x + 63) / 64;
        Self { size, words_per_row, words: vec![0; (words_per_row * size.y) as usize] }
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub(super) fn area(&self) -> IRect {
        IRect { min: IVec2::ZERO, max: self.size }
    }

    /// Takes the other's pixels wherever `region` is ground. All three are of one size.
    pub(super) fn copy_from(&mut self, other: &Self, region: &Self) {
        for ((word, other), region) in self.words.iter_mut().zip(&other.words).zip(&region.words) {
            *word = *word & !region | other & region;
        }
    }

    fn word(&self, index: i32, y: i32) -> u64 {
        let is_inside = index >= 0 && index < self.words_per_row && y >= 0 && y < self.size.y;
        if is_inside { self.words[(y * self.words_per_row + index) as usize] } else { 0 }
    }

    /// Up to 63 pixels of a row, the leftmost in the lowest bit.
    pub(super) fn bits(&self, x: i32, y: i32, count: i32) -> u64 {
        let pair = u128::from(self.word(x >> 6, y)) | u128::from(self.word((x >> 6) + 1, y)) << 64;
        (pair >> (x & 63)) as u64 & ((1 << count) - 1)
    }

    pub fn get(&self, x: i32, y: i32) -> bool {
        self.word(x >> 6, y) >> (x & 63) & 1 == 1
    }

    /// The rows of a column that are air with ground beneath, from the top down.
    pub(super) fn floors(&self, x: i32) -> impl Iterator<Item = i32> {
        (1..self.size.y).rev().filter(move |&y| self.get(x, y - 1) && !self.get(x, y))
    }

    pub(super) fn ground_pixels(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    /// Paints part of a row, leaving out what lies outside.
    pub fn fill(&mut self, columns: Range<i32>, y: i32, is_ground: bool) {
        let (mut x, end) = (columns.start.max(0), columns.end.min(self.size.x));
        while x < end && (0..self.size.y).contains(&y) {
            let count = (64 - (x & 63)).min(end - x);
            let bits = u64::MAX >> (64 - count) << (x & 63);
            let word = &mut self.words[(y * self.words_per_row + (x >> 6)) as usize];
            *word = if is_ground { *word | bits } else { *word & !bits };
            x += count;
        }
    }

    pub fn is_ground(&self, point: Vec2) -> bool {
        self.get((point.x / PIXEL).floor() as i32, (point.y / PIXEL).floor() as i32)
    }

    /// Whether a disc, of less than a unit in radius, lies wholly in the air.
    pub fn is_clear(&self, centre: Vec2, radius: f32) -> bool {
        let (x, y, radius) = (centre.x / PIXEL - 0.5, centre.y / PIXEL - 0.5, radius / PIXEL);
        ((y - radius).ceil() as i32..(y + radius).floor() as i32 + 1).all(|row| {
            let rise = row as f32 - y;
            let half = (radius * radius - rise * rise).max(0.0).sqrt();
            let first = (x - half).ceil() as i32;
            self.bits(first, row, (x + half).floor() as i32 + 1 - first) == 0
        })
    }

    /// The way out of the ground that a circle crosses; `None` when it crosses none.
    pub fn normal(&self, centre: Vec2, radius: f32) -> Option<Vec2> {
        const SPOKES: u32 = 32;
        let turn = Vec2::from_angle(std::f32::consts::TAU / SPOKES as f32);
        let (mut spoke, mut sum) = (Vec2::X, Vec2::ZERO);
        for _ in 0..SPOKES {
            if self.is_ground(centre + spoke * radius) {
                sum -= spoke;
            }
            spoke = turn.rotate(spoke);
        }
        sum.try_normalize()
    }

    /// The last point in the air before a line meets the ground.
    pub fn cast(&self, from: Vec2, to: Vec2) -> Option<Vec2> {
        // Ground that is thinner than this step crumbles, so the line cannot step over any.
        let steps = (from.distance(to) / (2.0 * PIXEL)) as u32 + 1;
        let step = (to - from) / steps as f32;
        let mut at = from;
        for _ in 0..steps {
            if self.is_ground(at + step) {
                return Some(at);
            }
            at += step;
        }
        None
    }

    /// The lengths of the runs of air and ground in turn, row after row from the bottom left.
    pub fn runs(&self) -> Vec<u32> {
        let (mut runs, mut length, mut is_ground) = (Vec::new(), 0, false);
        for y in 0..self.size.y {
            let mut x = 0;
            while x < self.size.x {
                let count = (self.size.x - x).min(63);
                let bits = self.bits(x, y, count);
                let alike =
                    (if is_ground { !bits } else { bits }).trailing_zeros().min(count as u32);
                length += alike;
                x += alike as i32;
                if alike < count as u32 {
                    runs.push(std::mem::take(&mut length));
                    is_ground = !is_ground;
                }
            }
        }
        runs.push(length);
        runs
    }

    /// `None` unless the size is allowed and the runs cover it exactly.
    pub fn from_runs(size: IVec2, runs: &[u32]) -> Option<Self> {
        let total: i64 = runs.iter().copied().map(i64::from).sum();
        if size.clamp(Self::SMALLEST, Self::LARGEST) != size || total != i64::from(size.x * size.y)
        {
            return None;
        }
        let (mut mask, mut start) = (Self::air(size), 0);
        for (index, &run) in runs.iter().enumerate() {
            let end = start + run as i32;
            for y in start / size.x..=end / size.x {
                mask.fill(start - y * size.x..end - y * size.x, y, index % 2 == 1);
            }
            start = end;
        }
        Some(mask)
    }
}
