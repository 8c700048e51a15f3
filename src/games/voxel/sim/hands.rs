//! Digging collects a block, and placing spends one.

use bevy::prelude::*;

use super::{Block, Hit, Outcome, Pack, Player, Refusal, Tally, Terrain, Tuning, Yield};

/// The block that digging would take now.
pub fn dig_target(terrain: &Terrain, tuning: &Tuning, player: &Player) -> Result<Hit, Refusal> {
    let hit = player.target(terrain, tuning).ok_or(Refusal::NothingToDig)?;
    match terrain.blocks()[hit.block].yields {
        Yield::Nothing => Err(Refusal::Unbreakable(hit.block)),
        Yield::Material | Yield::Treasure => Ok(hit),
    }
}

/// The cell that placing would fill now.
pub fn place_target(
    terrain: &Terrain,
    tuning: &Tuning,
    player: &Player,
    pack: &Pack,
) -> Result<IVec3, Refusal> {
    if pack.count(pack.selected()) == 0 {
        return Err(Refusal::NoneLeft(pack.selected()));
    }
    let hit = player.target(terrain, tuning).ok_or(Refusal::NothingToBuildOn)?;
    match hit.cell + hit.normal {
        cell if player.body().contains(cell) => Err(Refusal::InsidePlayer),
        cell if !terrain.bounds().contains(cell) || terrain.get(cell) != Block::AIR => {
            Err(Refusal::NoRoom)
        }
        cell => Ok(cell),
    }
}

pub(super) fn dig(world: &mut World) -> Result<(), Refusal> {
    let Hit { cell, block, .. } = dig_target(world.resource(), world.resource(), world.resource())?;
    world.resource_mut::<Terrain>().set(cell, Block::AIR);
    let mut pack = world.resource_mut::<Pack>();
    if pack.count(pack.selected()) == 0 {
        pack.take_in_hand(block);
    }
    pack.add(block, 1);
    let mut tally = world.resource_mut::<Tally>();
    tally.dug = tally.dug.saturating_add(1);
    world.write_message(Outcome::Dug { cell, block });
    Ok(())
}

pub(super) fn place(world: &mut World) -> Result<(), Refusal> {
    let cell =
        place_target(world.resource(), world.resource(), world.resource(), world.resource())?;
    let block = world.resource::<Pack>().selected();
    world.resource_mut::<Pack>().spend(block);
    world.resource_mut::<Terrain>().set(cell, block);
    let mut tally = world.resource_mut::<Tally>();
    tally.placed = tally.placed.saturating_add(1);
    world.write_message(Outcome::Placed { cell, block });
    Ok(())
}
