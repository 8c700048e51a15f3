//! A world as it is stored: how to generate it again, and what the player changed.

use std::{collections::BTreeMap, sync::Arc};

use bevy::{math::DVec3, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Block, Blocks, Choices, Crafts, Daytime, Digging, Edits, Goals, Level, Lineup, Mode, Pack,
    Player, Recipe, SLOTS, Tally, Terrain, Tuning,
    player::fits,
    spoils::Spoils,
    terrain,
    walking::{CEILING, Steering, TOP_SPEED},
};
use crate::{
    base::{content, fault::Fault, owned::Own},
    t,
};

/// The cell where the player began.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Home(pub IVec3);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    pub recipe: Recipe,
    pub choices: Choices,
    pub edits: Edits,
    pub player: Player,
    /// The first release kept none, so its worlds find theirs again when they open.
    pub home: Option<IVec3>,
    pub daytime: Daytime,
    pub digging: Digging,
    pub carried: BTreeMap<String, u32>,
    pub hotbar: Vec<String>,
    pub slot: usize,
    /// The ids of the goals that were reached.
    pub reached: Vec<String>,
    pub tally: Tally,
}

impl Save {
    pub fn begin(level: Level, seed: u64, lineup: Lineup) -> Result<Self, Fault> {
        let choices = lineup.settle(&level)?;
        let recipe = Recipe::new(level, seed);
        let generator = recipe.generator().map_err(damaged)?;
        Ok(Self::fresh(recipe, choices, generator.start(), generator.blocks()))
    }

    pub(super) fn fresh(
        recipe: Recipe,
        choices: Choices,
        player: Player,
        blocks: &Arc<Blocks>,
    ) -> Self {
        Self {
            recipe,
            edits: Edits::none(blocks),
            home: Some(player.cell()),
            player,
            daytime: Daytime::at_start(choices.mode),
            digging: default(),
            carried: default(),
            hotbar: ids(Pack::empty(blocks, choices.mode).hotbar(), blocks),
            slot: 0,
            reached: default(),
            tally: default(),
            choices,
        }
    }

    pub fn of(world: &World) -> Self {
        let (terrain, pack) = (world.resource::<Terrain>(), world.resource::<Pack>());
        let blocks = terrain.blocks();
        Self {
            recipe: world.resource::<Recipe>().clone(),
            choices: world.resource::<Choices>().clone(),
            edits: terrain.edits().clone(),
            player: world.resource::<Player>().clone(),
            home: Some(world.resource::<Home>().0),
            daytime: *world.resource::<Daytime>(),
            digging: world.resource::<Digging>().clone(),
            carried: pack.contents().map(|(b, count)| (blocks[b].id.clone(), count)).collect(),
            hotbar: ids(pack.hotbar(), blocks),
            slot: pack.slot(),
            reached: world.resource::<Goals>().reached(),
            tally: world.resource::<Tally>().clone(),
        }
    }

    pub fn restore(self, world: &mut World) -> Result<(), Fault> {
        let (terrain, pack, player) = self.unpack().map_err(damaged)?;
        let (blocks, mode) = (terrain.blocks().clone(), self.choices.mode);
        let (crafts, goals) = match mode {
            Mode::Gathering => (Crafts::load(&blocks)?, Goals::load(&blocks, &self.reached)?),
            Mode::Classic | Mode::Creative => default(),
        };
        world.own(content::load::<Tuning>("voxel/player.ron")?);
        world.own(Spoils::load(&blocks, self.recipe.seed)?);
        world.own(Steering::default());
        world.own(crafts);
        world.own(goals);
        world.own(Home(self.home.unwrap_or_else(|| terrain.generator().start().cell())));
        world.own(terrain);
        world.own(pack);
        world.own(player);
        world.own(mode);
        world.own(self.choices);
        world.own(self.daytime);
        world.own(self.digging);
        world.own(self.recipe);
        world.own(self.tally);
        terrain::stream(world);
        lift_out_of_ground(world);
        Ok(())
    }

    fn unpack(&self) -> Result<(Terrain, Pack, Player), Fault> {
        let generator = self.recipe.generator()?;
        self.choices.check(&self.recipe.level).map_err(|cause| Fault::new("", cause))?;
        let edits = self.edits.checked(generator.blocks(), generator.bounds())?;
        let terrain = Terrain::edited(generator, edits);
        let (pack, player) = (self.pack(terrain.blocks())?, self.player(&terrain)?);
        require(
            "home",
            self.home
                .is_none_or(|home| !terrain.is_beyond_wall(home) && f64::from(home.y) <= CEILING),
        )?;
        require("walked", (0.0..=f64::MAX).contains(&self.tally.walked))?;
        require("digging", self.digging.is_sound(&terrain))?;
        Ok((terrain, pack, player))
    }

    fn pack(&self, blocks: &Arc<Blocks>) -> Result<Pack, Fault> {
        let mut pack = Pack::empty(blocks, self.choices.mode);
        for (id, &count) in &self.carried {
            pack.add(blocks.named(id)?, count);
        }
        require("hotbar", self.hotbar.len() == SLOTS)?;
        for (slot, id) in self.hotbar.iter().enumerate() {
            let block = blocks.named(id)?;
            require("hotbar", pack.hotbar()[slot] == block || pack.assign(slot, block).is_ok())?;
        }
        require("slot", pack.select(self.slot).is_ok())?;
        Ok(pack)
    }

    /// Refuses a player who is nowhere in the world.
    fn player(&self, terrain: &Terrain) -> Result<Player, Fault> {
        let mut player = self.player.clone();
        let furthest = (terrain.bounds().most.as_dvec3() + 1.0).with_y(CEILING);
        let is_near = player.feet.abs().cmple(furthest).all();
        let is_inside = is_near && !player.body().cells().any(|cell| terrain.is_beyond_wall(cell));
        let is_sound = player.velocity.is_finite() && player.look(player.yaw, player.pitch).is_ok();
        if !(is_inside && is_sound) {
            return Err(Fault::new("", t!("voxel-fault-player")));
        }
        player.velocity = player.velocity.clamp(DVec3::splat(-TOP_SPEED), DVec3::splat(TOP_SPEED));
        player.is_flying &= self.choices.mode == Mode::Creative;
        Ok(player)
    }
}

fn lift_out_of_ground(world: &mut World) {
    let mut feet = world.resource::<Player>().feet;
    while !fits(world.resource(), feet) {
        feet.y = feet.y.floor() + 1.0;
    }
    let mut player = world.resource_mut::<Player>();
    (player.feet, player.before) = (feet, feet);
}

fn ids(some: &[Block], blocks: &Blocks) -> Vec<String> {
    some.iter().map(|&block| blocks[block].id.clone()).collect()
}

fn require(field: &str, is_sound: bool) -> Result<(), Fault> {
    is_sound.then_some(()).ok_or_else(|| Fault::new("", t!("voxel-fault-number", field = field)))
}

/// Lays a fault at the saved world's door.
pub(super) fn damaged(fault: Fault) -> Fault {
    Fault::new(t!("voxel-fault-world"), fault.cause)
}
