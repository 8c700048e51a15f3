//! The busiest scene: four full teams shower the widest map with clusters and air strikes.

use bevy::prelude::*;

use super::{
    Duel, ID,
    sim::{Control, Entrant, Level, Lineup, Match, Options, Save, Supply, lineup::KINDS},
    ui::hurried_speed,
};
use crate::{
    base::{
        clock::Clock,
        fault::Fault,
        game::{Game, Pilot, State},
        levels,
        rules::Setup,
    },
    client::{camera::Rig, card::Busiest},
};

pub(super) const SCENE: Busiest = Busiest { prepare, direct };

const SEED: u64 = 1;
const SKILL: &str = "hard";
/// By team, in turn: the two that burst most often.
const WEAPONS: [&str; 2] = ["cluster", "airstrike"];

fn prepare() -> Result<State, Fault> {
    let mut teams = KINDS.map(|kind| Entrant::new(kind, Control::Computer(SKILL.to_owned())));
    teams[KINDS.len() - 1].control = Control::Person;
    let options = Options { mines: 12, barrels: 9, crates: 100, ..default() };
    let lineup = Lineup { teams: teams.into(), options };
    let source = levels::named(ID, "03-drifting-floes")?;
    let mut save = Save::begin(&Level::read(&source)?, SEED, &lineup)?;
    for (team, weapon) in save.game.teams.iter_mut().zip(WEAPONS.into_iter().cycle()) {
        team.weapon = weapon.to_owned();
        team.arsenal = [(team.weapon.clone(), Supply::Endless)].into();
    }
    let setup = Setup { lineup: Some(lineup.text()), ..Setup::seeded(SEED) };
    Ok(State::new::<Duel>(&source, &setup, save))
}

/// The player has zoomed out, and hurries the computer's turns.
fn direct(_: &mut World) -> Pilot {
    let mut stand_in = Duel.pilot(SKILL, SEED);
    Pilot::new(move |world| {
        world.resource_mut::<Rig>().draw_back();
        let is_hurried = world.resource::<Match>().person().is_none();
        let speed = if is_hurried { hurried_speed(world.resource()) } else { 1 };
        world.resource_mut::<Clock>().speed = speed;
        stand_in.act(world);
    })
}
