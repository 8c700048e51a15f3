//! What the player carries, and which material is in hand.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{Block, Blocks, Refusal, Yield};

#[derive(Resource, Clone, Debug)]
pub struct Pack {
    counts: BTreeMap<Block, u32>,
    hotbar: Vec<Block>,
    slot: usize,
}

impl Pack {
    pub(super) fn empty(blocks: &Blocks) -> Self {
        Self {
            counts: BTreeMap::new(),
            hotbar: blocks.yielding(Yield::Material).take(7).collect(),
            slot: 0,
        }
    }

    pub fn hotbar(&self) -> &[Block] {
        &self.hotbar
    }

    pub fn slot(&self) -> usize {
        self.slot
    }

    pub fn selected(&self) -> Block {
        self.hotbar.get(self.slot).copied().unwrap_or(Block::AIR)
    }

    pub fn count(&self, block: Block) -> u32 {
        self.counts.get(&block).copied().unwrap_or(0)
    }

    pub fn contents(&self) -> impl Iterator<Item = (Block, u32)> {
        self.counts.iter().map(|(&block, &count)| (block, count)).filter(|&(_, count)| count > 0)
    }

    pub fn add(&mut self, block: Block, count: u32) {
        self.counts.insert(block, self.count(block).saturating_add(count));
    }

    pub(super) fn spend(&mut self, block: Block) {
        self.counts.insert(block, self.count(block).saturating_sub(1));
    }

    pub(super) fn select(&mut self, slot: usize) -> Result<(), Refusal> {
        self.hotbar.get(slot).ok_or(Refusal::Malformed)?;
        self.slot = slot;
        Ok(())
    }

    /// Selects the block's slot, if it has one.
    pub(super) fn take_in_hand(&mut self, block: Block) {
        self.slot = self.hotbar.iter().position(|&other| other == block).unwrap_or(self.slot);
    }
}
