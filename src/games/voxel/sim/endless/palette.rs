//! The blocks that the generator paints with, looked up once by their ids.

use crate::{
    base::fault::Fault,
    games::voxel::sim::{Block, Blocks},
};

macro_rules! palette {
    ($($name:ident)*) => {
        pub(super) struct Palette {
            $(pub $name: Block,)*
        }

        impl Palette {
            pub(super) fn of(blocks: &Blocks) -> Result<Self, Fault> {
                Ok(Self { $($name: blocks.named(&stringify!($name).replace('_', "-"))?,)* })
            }
        }
    };
}

palette! {
    grass dirt sand snow stone bedrock gravel clay sandstone red_sand terracotta ice moss mud
    basalt marble water coal iron copper gold diamond crystal
    wood leaves birch_wood birch_leaves pine_wood pine_leaves acacia_wood acacia_leaves
    cherry_leaves cactus
    cobblestone planks pine_planks bricks stone_bricks mossy_bricks roof_tiles glass lantern
    white_wool chest
}
