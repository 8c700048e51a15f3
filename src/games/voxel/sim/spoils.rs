//! What a dug block gives in gathering mode: its drop, or a chest's loot from `assets/voxel/loot.ron`.

use bevy::prelude::*;
use serde::Deserialize;

use super::{Block, Blocks};
use crate::base::{chance::Chance, content, fault::Fault};

#[derive(Resource)]
pub(super) struct Spoils {
    seed: u64,
    /// By the index of the block that was dug.
    drops: Vec<Block>,
    chest: Block,
    loot: Vec<(Block, Line)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    id: String,
    percent: i32,
    least: u8,
    most: u8,
}

impl Spoils {
    pub fn load(blocks: &Blocks, seed: u64) -> Result<Self, Fault> {
        let drop = |block| blocks[block].drop.as_ref().map_or(Ok(block), |id| blocks.named(id));
        let lines: Vec<Line> = content::load("voxel/loot.ron")?;
        let loot = lines.into_iter().map(|line| Ok((blocks.named(&line.id)?, line)));
        Ok(Self {
            seed,
            drops: blocks.all().map(drop).collect::<Result<_, Fault>>()?,
            chest: blocks.named("chest")?,
            loot: loot.collect::<Result<_, Fault>>()?,
        })
    }

    /// `None` for a chest.
    pub fn drop_of(&self, block: Block) -> Option<Block> {
        (block != self.chest).then(|| self.drops[block.index()])
    }

    /// The seed and the cell settle it, so that opening a save again rolls nothing anew.
    pub fn loot_at(&self, cell: IVec3) -> Vec<(Block, u32)> {
        let mut chance = Chance::new(self.seed, &format!("chest {} {} {}", cell.x, cell.y, cell.z));
        let roll = |(block, line): &(Block, Line)| {
            let count = chance.between(line.least.into(), line.most.into()) as u32;
            chance.percent(line.percent).then_some((*block, count))
        };
        self.loot.iter().filter_map(roll).collect()
    }
}
