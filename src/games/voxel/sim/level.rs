//! A level: the settings of a classic world.

use serde::{Deserialize, Serialize};

use crate::{
    base::{fault::Fault, source::Source},
    t,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VoxelLevel {
    pub width: i32,
    pub depth: i32,
    /// About how many blocks lie between one hill and the next.
    pub detail_scale: f64,
    /// About how many blocks the highest peak rises above the meadows.
    pub height_scale: f64,
    /// The height above the floor from which the layers are measured.
    pub height_offset: i32,
    /// About what share of the grassy plots, of 6 by 6 blocks, have a tree.
    pub tree_percent: u32,
    pub mines: Vec<Batch>,
    pub clouds: Batch,
}

/// Several things of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Batch {
    pub count: u32,
    pub blocks: u32,
}

impl VoxelLevel {
    pub fn check(&self, source: &Source) -> Result<(), Fault> {
        source.within("width", self.width, 64..=192)?;
        source.within("depth", self.depth, 64..=192)?;
        source.within("detail_scale", self.detail_scale, 24.0..=256.0)?;
        source.within("height_scale", self.height_scale, 0.0..=48.0)?;
        source.within("height_offset", self.height_offset, 32..=64)?;
        source.within("tree_percent", self.tree_percent, 0..=60)?;
        source.within("mines", self.mines.len(), 0..=8)?;
        for (index, batch) in self.mines.iter().enumerate() {
            batch.check(source, &format!("mines.{index}"))?;
        }
        self.clouds.check(source, "clouds")?;

        // A random walk that has little room left takes ever longer to find a new block.
        let columns = (self.width * self.depth) as u32;
        for (field, batches, most) in
            [("mines", self.mines.as_slice(), columns), ("clouds", &[self.clouds], columns / 2)]
        {
            let blocks: u32 = batches.iter().map(|batch| batch.count * batch.blocks).sum();
            if blocks > most {
                return Err(source.fault(
                    field,
                    t!("voxel-fault-crowded", field = field, blocks = blocks, most = most),
                ));
            }
        }
        Ok(())
    }
}

impl Batch {
    fn check(self, source: &Source, path: &str) -> Result<(), Fault> {
        source.within(&format!("{path}.count"), self.count, 0..=64)?;
        source.within(&format!("{path}.blocks"), self.blocks, 1..=2000)
    }
}
