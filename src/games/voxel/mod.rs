//! Voxel World: a first-person sandbox of blocks to dig and build with.

mod bot;
pub mod light;
pub mod mesher;
pub mod sim;
#[cfg(feature = "client")]
mod ui;
#[cfg(feature = "client")]
pub mod view;

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde_json::json;

use self::sim::{Command, Outcome, Pack, Player, Save, Tally, Terrain, VoxelLevel};
use super::Entry;
use crate::{
    base::{
        clock::{TICKS_PER_SECOND, Tick},
        fault::Fault,
        rules::{Bot, Report, Rules, Setup, Verdict},
        source::Source,
    },
    t,
};

const ID: &str = "voxel";

pub const ENTRY: Entry = Entry {
    rules: &Voxel,
    #[cfg(feature = "client")]
    client,
};

#[cfg(feature = "client")]
fn client(app: &mut App) {
    use crate::client::{card::Card, ui::theme};

    Card::new(&Voxel, theme::SKY, ui::LESSONS).register(app);
    app.add_plugins((view::plugin, ui::plugin));
}

pub struct Voxel;

impl Rules for Voxel {
    const ID: &'static str = ID;
    const LEVEL_NAME: &'static str = "VoxelLevel";
    const SAVE_VERSION: u32 = 1;
    const TICK_LIMIT: u64 = 10 * 60 * TICKS_PER_SECOND as u64;

    type Level = VoxelLevel;
    type Save = Save;
    type Command = Command;
    type Outcome = Outcome;

    fn plugin(app: &mut App) {
        app.add_systems(Tick(ID), sim::walk);
    }

    fn read_level(source: &Source) -> Result<VoxelLevel, Fault> {
        let level: VoxelLevel = source.parse()?;
        level.check(source)?;
        Ok(level)
    }

    fn describe_level(level: &VoxelLevel) -> String {
        let mines: u32 = level.mines.iter().map(|batch| batch.count).sum();
        t!("voxel-about-level", width = level.width, depth = level.depth, mines = mines)
    }

    fn begin(level: VoxelLevel, setup: &Setup) -> Result<Save, Fault> {
        Save::begin(level, setup.seed)
    }

    fn restore(world: &mut World, save: Save) -> Result<(), Fault> {
        save.restore(world)
    }

    fn snapshot(world: &mut World) -> Save {
        Save::of(world)
    }

    fn describe_save(save: &Save) -> String {
        t!("voxel-about-save", dug = save.tally.dug, placed = save.tally.placed)
    }

    fn apply(world: &mut World, command: Command) {
        sim::apply(world, command);
    }

    fn verdict(_: &World) -> Option<Verdict> {
        None
    }

    fn report(world: &mut World) -> Report {
        let tally = world.resource::<Tally>();
        let figures = [("voxel-dug", tally.dug), ("voxel-placed", tally.placed)];
        let figures = figures.map(|(key, count)| (t!(key), count.to_string())).into();
        Report { score: None, headline: t!("voxel-title"), stars: None, figures }
    }

    fn stats(world: &mut World) -> serde_json::Value {
        let (terrain, tally, player) =
            (world.resource::<Terrain>(), world.resource::<Tally>(), world.resource::<Player>());
        let name = |block| terrain.blocks()[block].id.as_str();
        let blocks: BTreeMap<_, _> =
            terrain.generated_counts().map(|(block, count)| (name(block), count)).collect();
        let carried: BTreeMap<_, _> = world
            .resource::<Pack>()
            .contents()
            .map(|(block, count)| (name(block), count))
            .collect();
        json!({
            "blocks": blocks,
            "dug": tally.dug,
            "placed": tally.placed,
            "walked": tally.walked.round(),
            "jumps": tally.jumps,
            "carried": carried,
            "cell": player.cell(),
        })
    }

    fn bot(name: &str, seed: u64) -> Box<dyn Bot<Command>> {
        bot::named(name, seed)
    }
}
