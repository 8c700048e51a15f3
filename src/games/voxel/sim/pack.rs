//! What the player carries, and which material is in hand.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;

use super::{Block, Blocks, Mode, Refusal, Shape, Yield};

pub const SLOTS: usize = 7;

/// What a new creative world has in its hotbar.
const CREATIVE_HOTBAR: [&str; SLOTS] =
    ["grass", "planks", "stone-bricks", "bricks", "roof-tiles", "glass", "torch"];

#[derive(Resource, Clone, Debug)]
pub struct Pack {
    blocks: Arc<Blocks>,
    mode: Mode,
    counts: BTreeMap<Block, u32>,
    hotbar: [Block; SLOTS],
    slot: usize,
}

impl Pack {
    pub(super) fn empty(blocks: &Arc<Blocks>, mode: Mode) -> Self {
        let mut materials = blocks.yielding(Yield::Material);
        let hotbar = match mode {
            Mode::Classic => std::array::from_fn(|_| materials.next().unwrap_or_default()),
            Mode::Gathering => [Block::AIR; SLOTS],
            Mode::Creative => CREATIVE_HOTBAR.map(|id| blocks.named(id).unwrap_or_default()),
        };
        Self { blocks: blocks.clone(), mode, counts: BTreeMap::new(), hotbar, slot: 0 }
    }

    /// An empty slot holds air.
    pub fn hotbar(&self) -> &[Block] {
        &self.hotbar
    }

    pub fn slot(&self) -> usize {
        self.slot
    }

    pub fn selected(&self) -> Block {
        self.hotbar[self.slot]
    }

    pub fn is_unlimited(&self) -> bool {
        self.mode == Mode::Creative
    }

    /// An unlimited pack always has one more of whatever can be placed.
    pub fn count(&self, block: Block) -> u32 {
        match self.is_unlimited() {
            true => self.can_place(block).into(),
            false => self.counts.get(&block).copied().unwrap_or(0),
        }
    }

    pub fn contents(&self) -> impl Iterator<Item = (Block, u32)> {
        self.counts.iter().map(|(&block, &count)| (block, count)).filter(|&(_, count)| count > 0)
    }

    /// The blocks that can be put in the hotbar now.
    pub fn placeable(&self) -> impl Iterator<Item = Block> {
        self.blocks.all().filter(|&block| self.can_place(block) && self.count(block) > 0)
    }

    /// The best one owned.
    pub fn pickaxe(&self) -> Option<Block> {
        let tier = |&block: &Block| self.blocks[block].pickaxe;
        let is_owned = |&block: &Block| self.is_unlimited() || self.count(block) > 0;
        self.blocks.all().filter(|block| tier(block) > 0).filter(is_owned).max_by_key(tier)
    }

    /// `None` also if `block` is no pickaxe.
    pub fn pickaxe_as_good_as(&self, block: Block) -> Option<Block> {
        self.pickaxe().filter(|_| (1..=self.tier()).contains(&self.blocks[block].pickaxe))
    }

    /// Of the best pickaxe; bare hands are 0.
    pub fn tier(&self) -> u8 {
        self.pickaxe().map_or(0, |pickaxe| self.blocks[pickaxe].pickaxe)
    }

    pub fn add(&mut self, block: Block, count: u32) {
        self.counts.insert(block, self.count(block).saturating_add(count));
    }

    /// Adds, and puts a material in a free slot of the hotbar. An empty hand takes it up.
    pub(super) fn gain(&mut self, block: Block, count: u32) {
        let is_hand_empty = self.count(self.selected()) == 0;
        self.add(block, count);
        if self.can_place(block)
            && self.slot_of(block).is_none()
            && let Some(free) = self.slot_of(Block::AIR)
        {
            self.hotbar[if is_hand_empty { self.slot } else { free }] = block;
        }
        if is_hand_empty {
            self.take_in_hand(block);
        }
    }

    /// In gathering mode, a block that runs out frees its slot.
    pub(super) fn spend(&mut self, block: Block, count: u32) {
        if self.is_unlimited() {
            return;
        }
        self.counts.insert(block, self.count(block).saturating_sub(count));
        if self.mode == Mode::Gathering
            && self.count(block) == 0
            && let Some(slot) = self.slot_of(block)
        {
            self.hotbar[slot] = Block::AIR;
        }
    }

    pub(super) fn select(&mut self, slot: usize) -> Result<(), Refusal> {
        self.hotbar.get(slot).ok_or(Refusal::Malformed)?;
        self.slot = slot;
        Ok(())
    }

    /// A block that has a slot already changes places with what is in this one.
    pub(super) fn assign(&mut self, slot: usize, block: Block) -> Result<(), Refusal> {
        if self.mode == Mode::Classic {
            return Err(Refusal::NotInThisMode);
        }
        let ousted = *self.hotbar.get(slot).ok_or(Refusal::Malformed)?;
        if block != Block::AIR {
            if !self.can_place(block) {
                return Err(Refusal::Malformed);
            }
            if self.count(block) == 0 {
                return Err(Refusal::NoneLeft(block));
            }
            if let Some(former) = self.slot_of(block) {
                self.hotbar[former] = ousted;
            }
        }
        self.hotbar[slot] = block;
        Ok(())
    }

    /// Selects the block's slot, if it has one.
    pub(super) fn take_in_hand(&mut self, block: Block) {
        self.slot = self.slot_of(block).unwrap_or(self.slot);
    }

    fn slot_of(&self, block: Block) -> Option<usize> {
        self.hotbar.iter().position(|&other| other == block)
    }

    fn can_place(&self, block: Block) -> bool {
        let kind = &self.blocks[block];
        match kind.yields {
            Yield::Material => true,
            Yield::Treasure => self.is_unlimited() && kind.shape != Shape::Item,
            Yield::Nothing => self.is_unlimited() && kind.shape == Shape::Liquid,
        }
    }
}
