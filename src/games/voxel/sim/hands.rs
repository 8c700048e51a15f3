//! Taking a block out of the world, and putting one in.

use bevy::prelude::*;

use super::{
    Block, Hit, Mode, Outcome, Pack, Player, Refusal, Shape, Tally, Terrain, Tuning, Yield,
    spoils::Spoils,
};

/// Water comes into a cell from these, and they are the torches that a block may hold.
const ABOVE_AND_BESIDE: [IVec3; 5] = [IVec3::Y, IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z];

/// The block that digging would work on now.
pub fn dig_target(terrain: &Terrain, tuning: &Tuning, player: &Player) -> Result<Hit, Refusal> {
    let hit = player.target(terrain, tuning).ok_or(Refusal::NothingToDig)?;
    match terrain.blocks()[hit.block].yields {
        Yield::Nothing => Err(Refusal::Unbreakable(hit.block)),
        _ if !terrain.edits().has_room_for(hit.cell, tuning.most_edits) => Err(Refusal::WorldFull),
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
    let block = pack.selected();
    if block == Block::AIR {
        return Err(Refusal::EmptyHand);
    }
    if pack.count(block) == 0 {
        return Err(Refusal::NoneLeft(block));
    }
    let hit = player.target(terrain, tuning).ok_or(Refusal::NothingToBuildOn)?;
    let (cell, kind) = (hit.cell + hit.normal, &terrain.blocks()[block]);
    let is_free = terrain.get(cell) == Block::AIR || kind.solid && terrain.is_water(cell);
    if kind.solid && player.body().contains(cell) {
        Err(Refusal::InsidePlayer)
    } else if !(is_free && terrain.bounds().contains(cell)) {
        Err(Refusal::NoRoom)
    } else if kind.shape == Shape::Torch && terrain.torch_support(cell).is_none() {
        Err(Refusal::NoSupport)
    } else if !terrain.edits().has_room_for(cell, tuning.most_edits) {
        Err(Refusal::WorldFull)
    } else {
        Ok(cell)
    }
}

/// Digs a block out, with the torches that only it held.
pub(super) fn take(world: &mut World, cell: IVec3) {
    collect(world, cell);
    for next in ABOVE_AND_BESIDE.map(|way| cell + way) {
        let terrain = world.resource::<Terrain>();
        let is_torch = terrain.blocks()[terrain.get(next)].shape == Shape::Torch;
        if is_torch && terrain.torch_support(next).is_none() {
            collect(world, next);
        }
    }
    let mut tally = world.resource_mut::<Tally>();
    tally.dug = tally.dug.saturating_add(1);
}

fn collect(world: &mut World, cell: IVec3) {
    let mut terrain = world.resource_mut::<Terrain>();
    let block = terrain.get(cell);
    let water = ABOVE_AND_BESIDE.into_iter().find(|&way| terrain.is_water(cell + way));
    let filling = water.map_or(Block::AIR, |way| terrain.get(cell + way));
    terrain.set(cell, filling);
    world.write_message(Outcome::Dug { cell, block });

    let gained = match world.resource::<Mode>() {
        Mode::Classic => Some(block),
        Mode::Gathering => world.resource::<Spoils>().drop_of(block),
        Mode::Creative => return,
    };
    if let Some(gained) = gained {
        return world.resource_mut::<Pack>().gain(gained, 1);
    }
    for (block, count) in world.resource::<Spoils>().loot_at(cell) {
        world.resource_mut::<Pack>().gain(block, count);
        world.write_message(Outcome::Found { block, count });
    }
}

pub(super) fn place(world: &mut World) -> Result<(), Refusal> {
    let cell =
        place_target(world.resource(), world.resource(), world.resource(), world.resource())?;
    let block = world.resource::<Pack>().selected();
    world.resource_mut::<Pack>().spend(block, 1);
    world.resource_mut::<Terrain>().set(cell, block);
    let mut tally = world.resource_mut::<Tally>();
    tally.placed = tally.placed.saturating_add(1);
    world.write_message(Outcome::Placed { cell, block });
    Ok(())
}
