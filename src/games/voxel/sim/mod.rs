//! The rules: a world of blocks, and one player who walks, digs and places in it.

mod blocks;
mod chunk;
pub mod classic;
mod dice;
pub mod endless;
mod hands;
mod level;
mod messages;
mod pack;
mod player;
mod ray;
mod save;
mod start;
mod terrain;
mod walking;

use bevy::prelude::*;

pub(super) use self::walking::walk;
pub use self::{
    blocks::{Block, BlockKind, Blocks, Shape, Yield},
    chunk::{CHUNK, Chunk, HEIGHT, LAYERS, chunk_of, column_of},
    hands::{dig_target, place_target},
    level::{Batch, EndlessLevel, Level, VoxelLevel},
    messages::{Command, Outcome, Refusal},
    pack::Pack,
    player::{Player, STEEPEST_PITCH, Tally, Tuning, body_at},
    ray::{Hit, cast},
    save::{Recipe, Save},
    terrain::{Bounds, Terrain},
};

pub(super) fn apply(world: &mut World, command: Command) {
    let result = match command {
        Command::Walk { toward, auto_jump } => walking::steer(world, toward, auto_jump),
        Command::Look { yaw, pitch } => world.resource_mut::<Player>().look(yaw, pitch),
        Command::Jump => {
            world.resource_mut::<Player>().wish_to_jump();
            Ok(())
        }
        Command::Dig => hands::dig(world),
        Command::Place => hands::place(world),
        Command::Select(slot) => world.resource_mut::<Pack>().select(slot),
    };
    if let Err(refusal) = result {
        world.write_message(Outcome::Refused(refusal));
    }
}
