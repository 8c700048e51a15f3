//! The opening of a game in AR, where a level is only on show until the player starts it.

use bevy::prelude::*;

use super::{
    Records, autosave,
    in_play::{InPlay, Purpose},
    requests::open,
    seed::TypedSeeds,
};
use crate::{
    ar::table::{Choosing, Footprint, Table},
    base::{
        fault::Fault, game::Game, levels, owned::Own, rules::Setup, session::Session,
        source::Source,
    },
};

/// Until a board is seen the level is the campaign's next, for a player who goes on without AR.
pub(super) fn begin(world: &mut World, game: &'static dyn Game, setup: Setup) -> Result<(), Fault> {
    let seed = world.resource_mut::<TypedSeeds>().remove(game.id()).unwrap_or(setup.seed);
    let next = world.resource_mut::<Records>().progress(game).first_unwon(game.id());
    let level = next.map_or_else(|| levels::first(game.id()), Ok)?;
    show(world, game, level, &Setup { seed, ..setup })?;
    match world.contains_resource::<Footprint>() {
        true => world.insert_resource(Table::new(true)),
        false => start(world),
    }
    Ok(())
}

pub(super) fn preview(world: &mut World, level: Source) -> Result<(), Fault> {
    match world.get_resource::<Session>().cloned() {
        Some(Session { game, origin }) if world.contains_resource::<Choosing>() => {
            show(world, game, level, &origin.setup)
        }
        _ => Ok(()),
    }
}

pub(super) fn start(world: &mut World) {
    if world.remove_resource::<Choosing>().is_some() {
        let slot = world.resource::<Records>().folder.new_game(world.resource::<Session>().game);
        world.resource_mut::<InPlay>().slot = Some(slot);
        autosave::save(world);
    }
}

fn show(
    world: &mut World,
    game: &'static dyn Game,
    level: Source,
    setup: &Setup,
) -> Result<(), Fault> {
    open(world, game, game.begin(&level, setup)?, None, Some(level), Purpose::Play)?;
    world.own(Choosing);
    Ok(())
}
