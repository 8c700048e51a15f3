//! Truck Haul: take a load, race rival trucks to its town, and be paid.

mod bot;
#[cfg(feature = "client")]
mod busiest;
pub mod sim;
#[cfg(feature = "client")]
mod ui;
#[cfg(feature = "client")]
pub mod view;

use bevy::prelude::*;

use self::sim::{Career, Command, Level, Outcome, Save};
use super::Entry;
use crate::{
    base::{
        clock::TICKS_PER_SECOND,
        fault::Fault,
        game::Saved,
        rules::{Bot, Report, Rules, Setup, Verdict},
        source::Source,
    },
    t,
};

const ID: &str = "truck";

pub const ENTRY: Entry = Entry {
    rules: &TruckHaul,
    #[cfg(feature = "client")]
    client,
};

#[cfg(feature = "client")]
fn client(app: &mut App) {
    use crate::client::{card::Card, ui::theme};
    Card {
        has_manual_saves: true,
        busiest: Some(busiest::SCENE),
        rescue: Some(ui::RESCUE),
        prompt_room: Some(ui::prompt_room),
        ..Card::new(&TruckHaul, theme::AMBER, ui::LESSONS)
    }
    .register(app);
    app.add_plugins((view::plugin, ui::plugin));
}

pub struct TruckHaul;

impl Rules for TruckHaul {
    const ID: &'static str = ID;
    const LEVEL_NAME: &'static str = "TruckLevel";
    const SAVE_VERSION: u32 = 2;
    const TICK_LIMIT: u64 = (sim::LONGEST_JOB_SECONDS as u64 + 120) * TICKS_PER_SECOND as u64;
    const CARRY_ON: Option<Command> = Some(Command::CarryOn);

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
        t!("truck-level-summary", towns = level.towns.len(), roads = level.roads.len())
    }

    fn begin(level: Level, setup: &Setup) -> Result<Save, Fault> {
        Save::begin(level, setup.seed)
    }

    fn restore(world: &mut World, save: Save) -> Result<(), Fault> {
        save.restore(world)
    }

    fn snapshot(world: &mut World) -> Save {
        Save::of(world)
    }

    fn upgrade(_: u32, body: &str) -> Result<Saved<Save>, ron::Error> {
        Saved::convert(body, sim::v1::upgraded)
    }

    fn describe_save(save: &Save) -> String {
        t!(
            "truck-save-summary",
            jobs = save.career.deliveries,
            money = sim::money_text(save.career.money)
        )
    }

    fn apply(world: &mut World, command: Command) {
        sim::apply(world, command);
    }

    fn verdict(world: &World) -> Option<Verdict> {
        world.resource::<Career>().unread_receipt().map(sim::Receipt::verdict)
    }

    fn report(world: &mut World) -> Report {
        let career = world.resource::<Career>();
        career.receipt.as_ref().map(|receipt| receipt.report(&career.market)).unwrap_or_default()
    }

    fn stats(world: &mut World) -> serde_json::Value {
        world.resource::<Career>().stats()
    }

    fn bot(name: &str, seed: u64) -> Box<dyn Bot<Command>> {
        bot::named(name, seed)
    }
}
