//! Artillery Duel: teams take turns to shell each other on ground that breaks.

pub mod bot;
#[cfg(feature = "client")]
mod busiest;
mod choices;
#[cfg(feature = "client")]
mod lobby;
pub mod sim;
#[cfg(feature = "client")]
mod ui;
#[cfg(feature = "client")]
pub mod view;

use bevy::prelude::*;

pub use self::choices::Choices;
use self::sim::{
    Command, Content, Level, Lineup, Match, Outcome, Refusal, Save, Scene, report, v1,
};
use super::Entry;
use crate::base::{
    clock::Tick,
    fault::Fault,
    game::Saved,
    rules::{Bot, LineupReader, Report, Rules, Setup, Verdict},
    saves::KeepsakeKind,
    source::Source,
};

const ID: &str = "duel";

pub const ENTRY: Entry = Entry {
    rules: &Duel,
    #[cfg(feature = "client")]
    client: |app| {
        app.add_plugins((view::plugin, ui::plugin));
    },
};

pub struct Duel;

impl Rules for Duel {
    const ID: &'static str = ID;
    const LEVEL_NAME: &'static str = "DuelLevel";
    const SAVE_VERSION: u32 = 2;
    /// Enough for the water to cover the tallest map when every turn takes its longest.
    const TICK_LIMIT: u64 = 800_000;
    const BOTS: &'static [&'static str] =
        &["idle", "random", "casual", "good", "easy", "normal", "hard", "adaptive"];
    const RIVALS: &'static [&'static str] = &sim::lineup::SKILLS;
    const KEEPSAKES: &'static [KeepsakeKind] = &[KeepsakeKind::of::<Choices>()];
    const LINEUP: Option<LineupReader> = Some(|source| Ok(sim::Lineup::read(source)?.text()));

    type Level = Level;
    type Save = Save;
    type Command = Command;
    type Outcome = Outcome;

    fn plugin(app: &mut App) {
        app.add_systems(Tick(ID), (bot::play_rival, sim::systems()).chain());
    }

    fn read_level(source: &Source) -> Result<Level, Fault> {
        Level::read(source)
    }

    fn describe_level(level: &Level) -> String {
        level.describe()
    }

    fn begin(level: Level, setup: &Setup) -> Result<Save, Fault> {
        Save::begin(&level, setup.seed, &Lineup::of(setup)?)
    }

    fn restore(world: &mut World, save: Save) -> Result<(), Fault> {
        save.restore(world)
    }

    fn snapshot(world: &mut World) -> Save {
        Save::of(world)
    }

    fn upgrade(_: u32, body: &str) -> Result<Saved<Save>, ron::Error> {
        Saved::convert(body, |old: v1::Save| Ok(old.upgraded(&Content::load()?)))
    }

    fn describe_save(save: &Save) -> String {
        report::describe(save)
    }

    fn apply(world: &mut World, command: Command) {
        match world.resource::<Match>().person() {
            Some(team) => sim::obey(world, team, command),
            None => {
                world.write_message(Outcome::Refused(Refusal::NotYourTurn));
            }
        }
    }

    fn verdict(world: &World) -> Option<Verdict> {
        report::verdict(world.resource())
    }

    fn report(world: &mut World) -> Report {
        report::report(&Scene::of(world))
    }

    fn stats(world: &mut World) -> serde_json::Value {
        report::stats(&Scene::of(world))
    }

    fn bot(name: &str, seed: u64) -> Box<dyn Bot<Command>> {
        bot::named(name, seed)
    }
}
