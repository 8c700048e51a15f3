//! The busiest scene: three heroes in the middle of a large dungeon, with monsters all around.

use bevy::prelude::*;

use super::{
    Dungeon, ID, Public,
    sim::{Adventure, Command, Hero, LARGEST_PARTY, Level, Listed, Stage, Table},
    view::Playback,
};
use crate::{
    base::{
        fault::Fault,
        game::{Pilot, State},
        levels,
        rules::Setup,
    },
    client::{camera::Rig, card::Busiest},
};

pub(super) const SCENE: Busiest = Busiest { prepare, direct };

const SEED: u64 = 1;
/// More than fill the widest view.
const TILES: usize = 40;
const MONSTERS: usize = 12;

fn prepare() -> Result<State, Fault> {
    let source = levels::named(ID, "03-forge")?;
    let setup = Setup { difficulty: Some("easy".to_owned()), ..Setup::seeded(SEED) };
    let mut adventure = Adventure::new(Level::read(&source)?, SEED, setup.difficulty())?;
    adventure.apply(Command::Start(Hero::list()?.iter().take(LARGEST_PARTY).cloned().collect()));
    adventure.spread_out(TILES, MONSTERS);
    Ok(State::new::<Dungeon>(&source, &setup, adventure))
}

/// The heroes stand their ground, so most of the time goes to the monsters.
fn choose(table: &Table) -> Option<Command> {
    match table.stage {
        Stage::Acting => Some(table.uses().into_iter().next().unwrap_or(Command::EndTurn)),
        Stage::Hazard(_) => Some(Command::AcceptHazard),
        _ => None,
    }
}

fn direct(_: &mut World) -> Pilot {
    Pilot::new(|world| {
        world.resource_mut::<Rig>().draw_back();
        let (shown, table) = (world.resource::<Playback>(), world.resource::<Public>());
        // The view hears of a command only after the frame's last tick.
        let has_caught_up = shown.is_idle() && shown.table == **table;
        let command = has_caught_up.then(|| choose(table)).flatten();
        world.write_message_batch(command);
    })
}
