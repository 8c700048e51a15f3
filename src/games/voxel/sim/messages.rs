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
    /// Digs the block under the crosshair.
    Dig,
    /// Places the selected block against the face under the crosshair.
    Place,
    /// A slot of the hotbar, from 0.
    Select(usize),
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Dug {
        cell: IVec3,
        block: Block,
    },
    Placed {
        cell: IVec3,
        block: Block,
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
    InsidePlayer,
    /// The cell is outside the world, or holds a cloud.
    NoRoom,
    /// No control sends this: a slot that does not exist, or a number that is not finite.
    Malformed,
}
