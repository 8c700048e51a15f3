//! What a player can ask for, and what comes of it.

use bevy::prelude::*;

use super::Block;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Holds until the next one. `toward` is rightward and forward, and 1 long at full speed.
    Walk {
        toward: Vec2,
        auto_jump: bool,
    },
    /// In radians. At yaw 0 the player faces -Z, and turns left as it grows; pitch grows upward.
    Look {
        yaw: f32,
        pitch: f32,
    },
    Jump,
    /// Holds until the next one. From -1, down, to 1, up, in flight and in water.
    Rise(f32),
    /// Begins or ends flight, in creative mode.
    Fly(bool),
    /// Digs the block under the crosshair; in gathering mode, for one short stroke.
    Dig,
    /// Holds until the next one. In gathering mode, digs whatever comes under the crosshair.
    KeepDigging(bool),
    /// Places the selected block against the face under the crosshair.
    Place,
    /// A slot of the hotbar, from 0.
    Select(usize),
    /// Puts a block in a slot of the hotbar. Air empties the slot.
    Assign {
        slot: usize,
        block: Block,
    },
    /// An index of [`super::Crafts`].
    Craft(usize),
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// Each stroke at a block that takes time to dig.
    Struck {
        cell: IVec3,
        block: Block,
    },
    /// The cell now holds air or water. A torch that lost its hold is told of in this way too.
    Dug {
        cell: IVec3,
        block: Block,
    },
    Placed {
        cell: IVec3,
        block: Block,
    },
    /// In a chest.
    Found {
        block: Block,
        count: u32,
    },
    Crafted {
        block: Block,
        count: u32,
    },
    /// An index of [`super::Goals`].
    Reached(usize),
    Splashed {
        speed: f32,
    },
    Stepped {
        on: Block,
    },
    Jumped,
    /// `speed` is in blocks a second.
    Landed {
        on: Block,
        speed: f32,
    },
    /// Sent in every tick of walking against the wall around the world.
    MetWall,
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NothingToDig,
    NothingToBuildOn,
    Unbreakable(Block),
    NoneLeft(Block),
    /// The least one that would do.
    NeedsPickaxe(Block),
    /// An ingredient.
    Lacks(Block),
    /// A pickaxe as good as the one asked for. They never wear out.
    HasAlready(Block),
    EmptyHand,
    InsidePlayer,
    /// A torch needs a solid block beneath or beside it.
    NoSupport,
    NotInThisMode,
    /// The cell is outside the world, or holds a cloud or a torch, or water where a torch would go.
    NoRoom,
    /// One more changed block might not fit in a save.
    WorldFull,
    /// No control sends this: a slot that does not exist, or a number that is not finite.
    Malformed,
}
