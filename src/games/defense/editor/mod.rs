//! The level editor. Its draft is a game in play, so it is saved and continued like one.

mod bot;
pub mod sim;
#[cfg(feature = "client")]
mod ui;
#[cfg(feature = "client")]
mod view;

use bevy::prelude::*;
use serde_json::json;

use self::sim::{Command, Draft, Outcome, Save};
use super::Defense;
use crate::{
    base::{
        fault::Fault,
        owned::Own,
        rules::{Bot, Report, Rules, Setup, Verdict},
        source::Source,
    },
    t,
};

const ID: &str = "defense-editor";

#[cfg(feature = "client")]
pub(super) fn client(app: &mut App) {
    use crate::client::{card::Card, ui::theme};

    let card = Card::new(&Editor, theme::GREEN, &ui::LESSONS);
    Card { prompt_room: Some(ui::places::prompt), ..card }.register(app);
    app.add_plugins((ui::plugin, view::plugin));
}

pub struct Editor;

impl Rules for Editor {
    const ID: &'static str = ID;
    const FOLDER: &'static str = Defense::ID;
    const LEVEL_NAME: &'static str = Defense::LEVEL_NAME;
    const SAVE_VERSION: u32 = 1;
    const TICK_LIMIT: u64 = bot::COMMANDS as u64 + 1;
    const BOTS: &'static [&'static str] = &["random"];

    /// `None` for a new level, which an empty source stands for.
    type Level = Option<Save>;
    type Save = Save;
    type Command = Command;
    type Outcome = Outcome;

    fn plugin(_: &mut App) {}

    fn read_level(source: &Source) -> Result<Option<Save>, Fault> {
        (!source.bytes().is_empty()).then(|| Save::of_file(source)).transpose()
    }

    fn describe_level(level: &Option<Save>) -> String {
        level.as_ref().map_or_else(|| t!("defense-editor-new"), Self::describe_save)
    }

    fn begin(level: Option<Save>, setup: &Setup) -> Result<Save, Fault> {
        level.map_or_else(|| Save::of_new_level(setup.seed), Ok)
    }

    fn restore(world: &mut World, save: Save) -> Result<(), Fault> {
        world.own(Draft::new(save)?);
        Ok(())
    }

    fn snapshot(world: &mut World) -> Save {
        world.resource::<Draft>().to_save()
    }

    fn describe_save(save: &Save) -> String {
        save.file.name.clone()
    }

    fn is_worth_keeping(world: &World) -> bool {
        world.resource::<Draft>().is_unsaved()
    }

    fn apply(world: &mut World, command: Command) {
        sim::apply(world, command);
    }

    fn verdict(_: &World) -> Option<Verdict> {
        None
    }

    fn report(_: &mut World) -> Report {
        Report::default()
    }

    fn stats(world: &mut World) -> serde_json::Value {
        let draft = world.resource::<Draft>();
        json!({
            "name": draft.file().name,
            "rows": draft.level().rows,
            "waves": draft.level().waves.len(),
            "route": draft.shortest_route().ok(),
            "changed": draft.is_unsaved(),
        })
    }

    fn bot(_: &str, seed: u64) -> Box<dyn Bot<Command>> {
        Box::new(bot::Scribbler::new(seed))
    }
}
