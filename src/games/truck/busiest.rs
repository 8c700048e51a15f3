//! The busiest scene: a race starts in the largest town, at night, among traffic.

use bevy::prelude::*;

use super::{
    ID, TruckHaul,
    sim::{Command, Level, Save},
};
use crate::{
    base::{
        clock::TICKS_PER_SECOND,
        fault::Fault,
        game::{Game, Pilot, State},
        levels,
        rules::Setup,
    },
    client::card::Busiest,
};

pub(super) const SCENE: Busiest = Busiest { prepare, direct };

const SEED: u64 = 1;
/// A career begins at eight in the morning, and an hour takes a minute.
const TICKS_TO_NIGHT: u64 = 14 * 60 * TICKS_PER_SECOND as u64;

fn prepare() -> Result<State, Fault> {
    let source = levels::named(ID, "00-highmoor")?;
    let mut level = Level::read(&source)?;
    "aldminster".clone_into(&mut level.start);
    let mut save = Save::begin(level, SEED)?;
    save.career.ticks = TICKS_TO_NIGHT;
    Ok(State::new::<TruckHaul>(&source, &Setup::seeded(SEED), save))
}

fn direct(world: &mut World) -> Pilot {
    world.write_message(Command::Take(0));
    TruckHaul.pilot("good", SEED)
}
