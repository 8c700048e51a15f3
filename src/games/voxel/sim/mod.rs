//! The rules: a world of blocks, and one player who walks, digs and places in it.

mod blocks;
mod bounds;
mod choices;
mod chunk;
pub mod classic;
mod crafts;
mod daytime;
mod dice;
mod digging;
mod edits;
pub mod endless;
mod generator;
mod goals;
mod hands;
mod level;
mod messages;
mod pack;
mod player;
mod ray;
mod save;
mod spoils;
mod start;
mod swimming;
mod terrain;
pub(super) mod v1;
mod walking;

use bevy::prelude::*;

pub use self::{
    blocks::{Block, BlockKind, Blocks, Shape, Yield},
    bounds::Bounds,
    choices::{Choices, Lineup, Mode},
    chunk::{CHUNK, Chunk, HEIGHT, LAYERS, chunk_of, column_of},
    crafts::{Craft, Crafts, Need},
    daytime::Daytime,
    digging::{Digging, dig_ticks},
    edits::Edits,
    generator::{Column, FAR_LIMIT, Generator, Recipe},
    goals::{Goal, Goals},
    hands::{dig_target, place_target},
    level::{Batch, EndlessLevel, Level, VoxelLevel},
    messages::{Command, Outcome, Refusal},
    pack::{Pack, SLOTS},
    player::{Player, STEEPEST_PITCH, Tally, Tuning, body_at},
    ray::{Hit, cast},
    save::{Home, Save},
    terrain::Terrain,
};
use crate::base::clock::Tick;

pub(super) fn plugin(app: &mut App) {
    let systems = (terrain::stream, walking::walk, digging::dig_on, daytime::pass);
    app.add_systems(Tick(super::ID), systems.chain());
}

pub(super) fn apply(world: &mut World, command: Command) {
    if matches!(command, Command::Dig | Command::Place) {
        terrain::stream(world);
    }
    let result = match command {
        Command::Walk { toward, auto_jump } => walking::steer(world, toward, auto_jump),
        Command::Look { yaw, pitch } => world.resource_mut::<Player>().look(yaw, pitch),
        Command::Jump => {
            world.resource_mut::<Player>().wish_to_jump();
            Ok(())
        }
        Command::Rise(rise) => walking::rise(world, rise),
        Command::Fly(is_flying) => walking::fly(world, is_flying),
        Command::Dig => digging::strike(world),
        Command::KeepDigging(is_held) => {
            world.resource_mut::<Digging>().is_held = is_held;
            Ok(())
        }
        Command::Place => hands::place(world),
        Command::Select(slot) => world.resource_mut::<Pack>().select(slot),
        Command::Assign { slot, block } => world.resource_mut::<Pack>().assign(slot, block),
        Command::Craft(index) => crafts::craft(world, index).map(|()| goals::review(world)),
    };
    if let Err(refusal) = result {
        world.write_message(Outcome::Refused(refusal));
    }
}
