//! What renaming, exporting and importing do on the disk.

use std::{fs::File, path::Path};

use bevy::prelude::*;

use crate::{
    base::{
        fault::Fault,
        game::{Game, State},
        saves::Slot,
        worlds::{self, Arrival},
    },
    client::{Records, card::Cards, ui::Toast},
    shell::panels::Panels,
    t,
};

pub(in crate::shell) fn names_in_use(records: &mut Records, game: &dyn Game) -> Vec<String> {
    let slots = records.games_in_play(game);
    slots.iter().filter_map(|slot| Some(records.load_game(game, slot)?.title(game))).collect()
}

/// A stored world, with its body in today's format and under `name` if one is given.
fn read(
    world: &mut World,
    game: &dyn Game,
    slot: &Slot,
    name: Option<&str>,
) -> Result<(State, String), Fault> {
    let fault = |cause: String| Fault::new(t!(&format!("{}-title", game.id())), cause);
    let mut records = world.resource_mut::<Records>();
    // While the disk refuses a save, its file is older than the world.
    if !records.writer.flush() {
        return Err(fault(t!("worlds-unsaved")));
    }
    let found = records.load_versioned(slot, |version, body| {
        let body = game.rewrite(version, body, name)?;
        game.decode(&body).map(|state| (state, body))
    });
    found.ok_or_else(|| fault(t!("worlds-gone")))
}

fn store(slot: &Slot, body: &str) -> Result<(), Fault> {
    slot.store(body).map_err(|trouble| Fault::new(slot.path().display(), trouble.message()))
}

pub(in crate::shell) fn rename(
    world: &mut World,
    game: &dyn Game,
    slot: &Slot,
    name: &str,
) -> Result<(), Fault> {
    let (_, body) = read(world, game, slot, Some(&worlds::tidy(name)))?;
    let played = slot.written();
    store(slot, &body)?;
    // The file's time orders the list and chooses what Continue opens, and this was no play.
    if let (Some(played), Ok(file)) = (played, File::options().write(true).open(slot.path())) {
        file.set_modified(played).ok();
    }
    Ok(())
}

pub(in crate::shell) fn export(
    world: &mut World,
    game: &dyn Game,
    slot: &Slot,
) -> Result<(), Fault> {
    let (state, body) = read(world, game, slot, None)?;
    let folder = worlds::folder(&world.resource::<Records>().import_dir, game.id());
    let name = state.title(game);
    let file = worlds::export(game, &body, &name, &folder)?.display().to_string();
    world.resource_mut::<Panels>().notify(t!("worlds-exported", name = name, file = file));
    Ok(())
}

/// Always adds a world, under a name that no other has.
pub(in crate::shell) fn import(world: &mut World, path: &Path) -> Result<(), Fault> {
    let games = world.resource::<Cards>().listed().into_iter().map(|card| card.game);
    let Arrival { game, version, body, state } = Arrival::read(path, games)?;
    let mut records = world.resource_mut::<Records>();
    let name = worlds::unique(&worlds::tidy(&state.title(game)), &names_in_use(&mut records, game));
    let body = (game.rewrite(version, &body, Some(&name)))
        .map_err(|error| Fault::new(path.display(), error))?;
    store(&records.folder.new_game(game), &body)?;
    world.write_message(Toast::news(t!("worlds-imported", name = name)));
    Ok(())
}
