//! The table of blocks, from `assets/voxel/blocks.ron`.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use crate::{
    base::{content, fault::Fault},
    t,
};

const FILE: &str = "voxel/blocks.ron";
/// The blocks of the classic world are the first in the file.
const CLASSIC_BLOCKS: usize = 12;

/// A row of [`Blocks`]. Rows may move between releases, so a file that holds one also holds its id.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Block(u8);

impl Block {
    pub const AIR: Self = Self(0);

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// What digging a block gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Yield {
    /// It cannot be dug.
    #[default]
    Nothing,
    /// It can be put in the hotbar, and placed.
    Material,
    /// It can only be collected.
    Treasure,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Shape {
    #[default]
    Cube,
    SeeThrough,
    Liquid,
    Torch,
    /// It is only ever carried, and never in a cell.
    Item,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BlockKind {
    pub id: String,
    /// It stops the player.
    pub solid: bool,
    pub shape: Shape,
    /// The light that it gives, up to 15.
    pub glow: u8,
    pub yields: Yield,
    /// The seconds that bare hands take to dig it, in gathering mode.
    pub hardness: f32,
    /// The least pickaxe that digs it, in gathering mode.
    pub tier: u8,
    /// What it gives in gathering mode, if not itself.
    pub drop: Option<String>,
    /// The tier of a pickaxe, from 1.
    pub pickaxe: u8,
    /// Recipes and goals can ask for any block of a family.
    pub family: Option<String>,
    /// The ending of its `step-` and `dig-` sounds.
    pub sound: String,
    /// The names of its pictures in `textures.ron`. The side defaults to the id, and the others to
    /// the side.
    pub side: String,
    pub top: Option<String>,
    pub bottom: Option<String>,
    /// How much brighter it is on the sides that face away from the sun.
    pub gleam: f32,
    /// Pictures that stand on it as decoration, each with the percentage of blocks that have it.
    pub plants: Vec<(String, u32)>,
}

impl BlockKind {
    /// It stops the light, and hides the faces that touch it.
    pub fn is_opaque(&self) -> bool {
        self.solid && self.shape == Shape::Cube
    }
}

#[derive(Debug)]
pub struct Blocks(Vec<BlockKind>);

impl Blocks {
    pub fn load() -> Result<Self, Fault> {
        let source = content::file(FILE)?;
        let mut kinds: Vec<BlockKind> = source.parse()?;
        source.within("", kinds.len(), 1..=u8::MAX.into())?;
        for kind in kinds.iter_mut().filter(|kind| kind.side.is_empty()) {
            kind.side.clone_from(&kind.id);
        }
        let air =
            BlockKind { id: "air".to_owned(), shape: Shape::SeeThrough, ..BlockKind::default() };
        kinds.insert(0, air);
        Ok(Self(kinds))
    }

    pub fn named(&self, id: &str) -> Result<Block, Fault> {
        let unknown =
            || Fault::new(format!("assets/{FILE}"), t!("voxel-fault-unknown-block", id = id));
        self.all().find(|&block| self[block].id == id).ok_or_else(unknown)
    }

    /// In the order of the file, after air.
    pub fn all(&self) -> impl Iterator<Item = Block> + use<> {
        (0..self.0.len()).map(|index| Block(index as u8))
    }

    /// Those that a classic world is made of.
    pub fn classic(&self) -> impl Iterator<Item = Block> + use<> {
        self.all().skip(1).take(CLASSIC_BLOCKS)
    }

    pub fn yielding(&self, yields: Yield) -> impl Iterator<Item = Block> {
        self.all().filter(move |&block| self[block].yields == yields)
    }

    /// The name that a player reads.
    pub fn title(&self, block: Block) -> String {
        t!(&format!("voxel-block-{}", self[block].id))
    }
}

impl Index<Block> for Blocks {
    type Output = BlockKind;

    fn index(&self, block: Block) -> &BlockKind {
        &self.0[block.index()]
    }
}
