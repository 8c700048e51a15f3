//! Turns runs of blocks into masks of bits, for three questions at once.

use crate::games::voxel::sim::{Block, BlockKind, Blocks};

/// Each block's answers lie a run apart, so that one shift moves them all.
pub struct Sieve([u64; 256]);

impl Sieve {
    pub const RUN: usize = 16;

    /// Air answers no to everything.
    pub fn new(blocks: &Blocks, ask: impl Fn(&BlockKind) -> [bool; 3]) -> Self {
        let mut answers = [0; 256];
        for block in blocks.all().filter(|&block| block != Block::AIR) {
            let [first, second, third] = ask(&blocks[block]).map(u64::from);
            answers[block.index()] = first | second << Self::RUN | third << (2 * Self::RUN);
        }
        Self(answers)
    }

    #[inline]
    pub fn one(&self, block: Block) -> [u64; 3] {
        Self::split(self.0[block.index()])
    }

    /// For each question, a bit for each block.
    #[inline(always)]
    pub fn run(&self, run: &[Block; Self::RUN]) -> [u64; 3] {
        // Most runs are all air or all stone.
        Self::split(if run.iter().fold(true, |is_same, &block| is_same & (block == run[0])) {
            self.0[run[0].index()] * 0xffff
        } else {
            run.iter().rfold(0, |masks, block| masks * 2 + self.0[block.index()])
        })
    }

    #[inline]
    fn split(masks: u64) -> [u64; 3] {
        [masks & 0xffff, masks >> Self::RUN & 0xffff, masks >> (2 * Self::RUN)]
    }
}

/// The places of the bits that are set, lowest first.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}
