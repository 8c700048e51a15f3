//! Voxel World: a first-person sandbox of blocks to dig and build with.

mod bot;
#[cfg(feature = "client")]
mod busiest;
pub mod light;
pub mod mesher;
pub mod sim;
#[cfg(feature = "client")]
mod ui;
#[cfg(feature = "client")]
pub mod view;
#[cfg(feature = "client")]
mod worlds;

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde_json::json;

use self::sim::{
    Command, Daytime, Goals, Level, Lineup, Mode, Outcome, Pack, Player, Save, Tally, Terrain, v1,
};
use super::Entry;
use crate::{
    base::{
        clock::TICKS_PER_SECOND,
        fault::Fault,
        game::Saved,
        rules::{Bot, LineupReader, Naming, Report, Rules, Setup, Verdict},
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

    Card {
        worlds: Some(worlds::WORLDS),
        busiest: Some(busiest::SCENE),
        ..Card::new(&Voxel, theme::SKY, ui::LESSONS)
    }
    .register(app);
    app.add_plugins((view::plugin, ui::plugin));
}

pub struct Voxel;

impl Rules for Voxel {
    const ID: &'static str = ID;
    const LEVEL_NAME: &'static str = "VoxelLevel";
    const SAVE_VERSION: u32 = 2;
    const TICK_LIMIT: u64 = 20 * 60 * TICKS_PER_SECOND as u64;
    const LINEUP: Option<LineupReader> = Some(|source| Ok(Lineup::read(source)?.text()));
    const NAMING: Option<Naming<Save>> = Some(Naming {
        name: |save| &mut save.choices.name,
        kind: |save| match save.choices.mode {
            Mode::Classic => None,
            mode => Some(t!(&format!("voxel-kind-{}", mode.id()))),
        },
    });

    type Level = Level;
    type Save = Save;
    type Command = Command;
    type Outcome = Outcome;

    fn plugin(app: &mut App) {
        sim::plugin(app);
    }

    fn read_level(source: &Source) -> Result<Level, Fault> {
        Level::read(source)
    }

    fn describe_level(level: &Level) -> String {
        level.describe()
    }

    fn begin(level: Level, setup: &Setup) -> Result<Save, Fault> {
        Save::begin(level, setup.seed, Lineup::of(setup)?)
    }

    fn restore(world: &mut World, save: Save) -> Result<(), Fault> {
        save.restore(world)
    }

    fn snapshot(world: &mut World) -> Save {
        Save::of(world)
    }

    fn upgrade(_: u32, body: &str) -> Result<Saved<Save>, ron::Error> {
        Saved::convert(body, v1::Save::upgraded)
    }

    fn describe_save(save: &Save) -> String {
        let (day, Tally { dug, placed, .. }) = (save.daytime.day(), save.tally.clone());
        match save.choices.mode {
            Mode::Classic => t!("voxel-about-save", dug = dug, placed = placed),
            Mode::Gathering => {
                t!("voxel-about-gathering", day = day, goals = save.reached.len(), dug = dug)
            }
            Mode::Creative => t!("voxel-about-creative", day = day, placed = placed),
        }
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
        let mut stats = json!({
            "blocks": blocks,
            "dug": tally.dug,
            "placed": tally.placed,
            "walked": tally.walked.round(),
            "jumps": tally.jumps,
            "carried": carried,
            "cell": player.cell(),
        });
        if let Some(biome) = terrain.generator().biome(player.cell().xz()) {
            stats["biome"] = json!(biome);
            stats["mode"] = json!(world.resource::<Mode>().id());
            stats["day"] = json!(world.resource::<Daytime>().day());
            stats["goals"] = json!(world.resource::<Goals>().reached());
        }
        stats
    }

    fn bot(name: &str, seed: u64) -> Box<dyn Bot<Command>> {
        bot::named(name, seed)
    }
}
