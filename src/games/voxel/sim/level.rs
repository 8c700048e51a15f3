//! A level: the settings of a classic or an endless world.

use serde::{Deserialize, Serialize, de::IgnoredAny};

use crate::{
    base::{fault::Fault, source::Source},
    t,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Level {
    Classic(VoxelLevel),
    Endless(EndlessLevel),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EndlessLevel {
    /// About how many blocks a biome is across.
    pub biome_size: u32,
    /// This and the rest are percentages of the usual amount.
    pub hill_percent: u32,
    pub sea_percent: u32,
    pub cave_percent: u32,
    pub tree_percent: u32,
    pub ruin_percent: u32,
}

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

impl Level {
    /// A level is endless if it has the field `endless`.
    pub fn read(source: &Source) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        #[serde(rename = "VoxelLevel")]
        struct AnyFile {
            endless: Option<IgnoredAny>,
        }
        #[derive(Deserialize)]
        #[serde(rename = "VoxelLevel", deny_unknown_fields)]
        struct EndlessFile {
            endless: EndlessLevel,
        }

        let level = match source.parse::<AnyFile>()?.endless {
            Some(_) => Self::Endless(source.parse::<EndlessFile>()?.endless),
            None => Self::Classic(source.parse()?),
        };
        level.check(source)?;
        Ok(level)
    }

    pub fn check(&self, source: &Source) -> Result<(), Fault> {
        match self {
            Self::Classic(level) => level.check(source),
            Self::Endless(level) => level.check(source),
        }
    }

    pub fn is_endless(&self) -> bool {
        matches!(self, Self::Endless(_))
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Classic(level) => {
                let mines: u32 = level.mines.iter().map(|batch| batch.count).sum();
                t!("voxel-about-level", width = level.width, depth = level.depth, mines = mines)
            }
            Self::Endless(level) => t!("voxel-about-endless", size = level.biome_size),
        }
    }
}

impl Default for EndlessLevel {
    fn default() -> Self {
        Self {
            biome_size: 240,
            hill_percent: 100,
            sea_percent: 100,
            cave_percent: 100,
            tree_percent: 100,
            ruin_percent: 100,
        }
    }
}

impl EndlessLevel {
    pub fn check(&self, source: &Source) -> Result<(), Fault> {
        source.within("endless.biome_size", self.biome_size, 120..=1000)?;
        source.within("endless.hill_percent", self.hill_percent, 0..=120)?;
        source.within("endless.sea_percent", self.sea_percent, 0..=200)?;
        source.within("endless.cave_percent", self.cave_percent, 0..=150)?;
        source.within("endless.tree_percent", self.tree_percent, 25..=150)?;
        source.within("endless.ruin_percent", self.ruin_percent, 0..=200)
    }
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
