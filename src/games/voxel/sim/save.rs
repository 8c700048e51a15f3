//! A world as it is stored: how to generate it again, and what the player changed.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Blocks, Pack, Player, Tally, Terrain, Tuning, VoxelLevel,
    classic::{self, Classic},
    player::fits,
    start,
    walking::Steering,
};
use crate::{
    base::{content, fault::Fault, owned::Own, source::Source},
    t,
};

/// How far above the highest cell a player can be, with some to spare.
const ROOM_TO_JUMP: f64 = 4.0;

/// All that the generated blocks depend on.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
pub struct Recipe {
    pub generator: u32,
    pub seed: u64,
    pub level: VoxelLevel,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    pub recipe: Recipe,
    /// The cells that differ from what was generated, by the id of the block now in them.
    pub edits: BTreeMap<String, Vec<IVec3>>,
    pub player: Player,
    pub carried: BTreeMap<String, u32>,
    pub selected: String,
    pub tally: Tally,
}

impl Recipe {
    fn generator(&self) -> Result<Classic, Fault> {
        if self.generator != classic::VERSION {
            return Err(damaged(t!("voxel-fault-generator", version = self.generator)));
        }
        self.level.check(&Source::new("", Vec::new())).map_err(|fault| damaged(fault.cause))?;
        Classic::new(&self.level, self.seed, Arc::new(Blocks::load()?))
    }
}

impl Save {
    pub fn begin(level: VoxelLevel, seed: u64) -> Result<Self, Fault> {
        let recipe = Recipe { generator: classic::VERSION, seed, level };
        let generator = recipe.generator()?;
        let terrain = Terrain::generate(&generator);
        let player = start::choose(&generator, &terrain);
        Ok(Self::new(recipe, &terrain, player, &Pack::empty(terrain.blocks()), Tally::default()))
    }

    pub fn of(world: &World) -> Self {
        let (recipe, player, tally) =
            (world.resource::<Recipe>(), world.resource::<Player>(), world.resource::<Tally>());
        Self::new(recipe.clone(), world.resource(), player.clone(), world.resource(), tally.clone())
    }

    fn new(recipe: Recipe, terrain: &Terrain, player: Player, pack: &Pack, tally: Tally) -> Self {
        let id = |block| terrain.blocks()[block].id.clone();
        let mut by_block = BTreeMap::<_, Vec<IVec3>>::new();
        for (cell, block) in terrain.edits() {
            by_block.entry(block).or_default().push(cell);
        }
        let edits = by_block.into_iter().map(|(block, cells)| (id(block), cells)).collect();
        let carried = pack.contents().map(|(block, count)| (id(block), count)).collect();
        Self { recipe, edits, player, carried, selected: id(pack.selected()), tally }
    }

    pub fn restore(self, world: &mut World) -> Result<(), Fault> {
        let mut terrain = Terrain::generate(&self.recipe.generator()?);
        let blocks = terrain.blocks().clone();
        let named = |id: &str| blocks.named(id).map_err(|fault| damaged(fault.cause));
        for (id, cells) in &self.edits {
            let block = named(id)?;
            for &cell in cells {
                if !terrain.bounds().contains(cell) {
                    return Err(damaged(t!("voxel-fault-outside", cell = cell.to_string())));
                }
                terrain.set(cell, block);
            }
        }
        let mut pack = Pack::empty(&blocks);
        for (id, &count) in &self.carried {
            pack.add(named(id)?, count);
        }
        pack.take_in_hand(named(&self.selected)?);

        world.own(settle(&terrain, self.player)?);
        world.own(content::load::<Tuning>("voxel/player.ron")?);
        world.own(Steering::default());
        world.own(terrain);
        world.own(pack);
        world.own(self.recipe);
        world.own(self.tally);
        Ok(())
    }
}

/// Refuses a player who is nowhere in the world, and lifts one who is in the ground out of it.
fn settle(terrain: &Terrain, mut player: Player) -> Result<Player, Fault> {
    let furthest = terrain.bounds().most.as_dvec3() + ROOM_TO_JUMP;
    let is_near = player.feet.abs().cmple(furthest).all();
    let is_inside = is_near && !player.body().cells().any(|cell| terrain.is_beyond_wall(cell));
    if !(is_inside && player.velocity.is_finite()) || player.look(player.yaw, player.pitch).is_err()
    {
        return Err(damaged(t!("voxel-fault-player")));
    }
    while !fits(terrain, player.feet) {
        player.feet.y = player.feet.y.floor() + 1.0;
    }
    Ok(Player { before: player.feet, ..player })
}

fn damaged(cause: String) -> Fault {
    Fault::new(t!("voxel-fault-world"), cause)
}
