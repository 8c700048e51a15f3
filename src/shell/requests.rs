//! Opens and closes games, at the start of a frame.

use std::fs;

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{
    Records, autosave, choosing, crash, ending,
    in_play::{InPlay, Purpose},
    panels::{Panel, Panels},
    seed::TypedSeeds,
    worlds::{self, NextNames, files},
};
use crate::{
    ar::table::{Choosing, Table},
    base::{
        fault::Fault,
        game::{Game, State},
        levels,
        owned::Own,
        rules::Setup,
        saves::Slot,
        session::{self, OnOpen, Session},
        source::Source,
    },
    client::{
        Phase, Request,
        audio::Sound,
        card::{Cards, Errand},
        display::Loading,
        effects::{Caption, Effect},
        models::Models,
        paint::Mood,
        play::{Busy, Learnt, NextGame, Remote},
        ui::Toast,
    },
    t,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>().add_systems(
        Update,
        (exit_on_close.run_if(on_message::<WindowCloseRequested>), serve)
            .chain()
            .in_set(Phase::Open),
    );
}

/// Closing the window a second time answers the question that the first time raised.
fn exit_on_close(panels: Res<Panels>, mut requests: MessageWriter<Request>) {
    requests.write(match panels.top() {
        Some(Panel::Confirm { request: Request::ExitUnsaved, .. }) => Request::ExitUnsaved,
        _ => Request::Exit,
    });
}

pub(super) fn serve(world: &mut World) {
    let requests: Vec<Request> = world.resource_mut::<Messages<Request>>().drain().collect();
    for request in requests {
        if let Err(fault) = carry_out(world, request) {
            world.resource_mut::<Panels>().notify(fault.to_string());
        }
    }
}

fn carry_out(world: &mut World, request: Request) -> Result<(), Fault> {
    match request {
        Request::Begin { game, level, setup, by_bot } => {
            let seed = world.resource::<TypedSeeds>().get(game.id()).copied().unwrap_or(setup.seed);
            begin(world, game, level, &Setup { seed, ..setup }, by_bot)?;
            world.resource_mut::<TypedSeeds>().remove(game.id());
            world.resource_mut::<NextNames>().remove(game.id());
        }
        Request::Continue { game, slot } => {
            // A player who holds the camera on the board sees the game already, and is ready.
            let is_ready = world.contains_resource::<Choosing>();
            if resume(world, game, &slot, slot.clone())? && is_ready {
                world.resource_mut::<Panels>().close_all();
            }
        }
        Request::Join { game, origin, sit } => {
            return open(world, game, State::remote(origin, sit), None, None, Purpose::Remote);
        }
        Request::GiveUp => {
            if let Some(give_up) = world.get_resource::<Remote>().map(|remote| remote.give_up) {
                give_up(world);
                leave(world);
            }
        }
        Request::TryOut { game, level } => return try_out(world, game, level),
        Request::PlayInAr { game, setup } => return choosing::begin(world, game, setup),
        Request::Preview(level) => return choosing::preview(world, level),
        Request::Start => choosing::start(world),
        Request::ShowInAr(is_on) => world.insert_resource(Table::new(is_on)),
        Request::Again => return again(world),
        Request::Abandon => {
            if let Some(game) = world.get_resource::<Session>().map(|session| session.game) {
                game.abandon(world);
                world.resource_mut::<Panels>().close_all();
            }
        }
        Request::Load => {
            if let Some(InPlay { card, slot: Some(slot), .. }) =
                world.get_resource::<InPlay>().cloned()
                && resume(world, card.game, &slot.manual(), slot)?
            {
                world.write_message(Toast::news(t!("pause-loaded")));
            }
        }
        Request::Save => save_by_hand(world),
        Request::Discard(slot) => world.resource::<Records>().discard(&slot),
        Request::RenameWorld { game, slot, name } => {
            return files::rename(world, game, &slot, &name);
        }
        Request::ExportWorld { game, slot } => return files::export(world, game, &slot),
        Request::ImportWorld(file) => return files::import(world, &file),
        Request::DeleteLevel(file) => {
            return fs::remove_file(&file).map_err(|error| Fault::new(file.display(), error));
        }
        // Every request does that.
        Request::Restock => {}
        Request::Leave => return step_out(world),
        Request::Exit if !autosave::save_and_confirm(world) => {
            world.resource_mut::<Panels>().open(Panel::Confirm {
                question: t!("menu-exit-unsaved"),
                action: t!("menu-exit"),
                request: Request::ExitUnsaved,
            });
        }
        Request::Exit | Request::ExitUnsaved => drop(world.write_message(AppExit::Success)),
    }
    Ok(())
}

fn begin(
    world: &mut World,
    game: &'static dyn Game,
    level: Source,
    setup: &Setup,
    by_bot: bool,
) -> Result<(), Fault> {
    let state = game.begin(&level, setup)?;
    let slot = (!by_bot).then(|| world.resource::<Records>().folder.new_game(game));
    let purpose = if by_bot { Purpose::WatchBot } else { Purpose::Play };
    open(world, game, state, slot, Some(level), purpose)?;
    if by_bot {
        world.own(game.pilot("good", setup.seed));
    }
    Ok(())
}

fn try_out(world: &mut World, game: &'static dyn Game, level: Source) -> Result<(), Fault> {
    let Some(InPlay { card, slot, purpose, .. }) = world.get_resource::<InPlay>().cloned() else {
        return Ok(());
    };
    let purpose = match purpose {
        Purpose::TryOut { .. } => purpose,
        // The way back must not depend on the disk.
        _ => {
            let draft =
                card.game.snapshot(world)().map_err(|error| Fault::new(card.game.id(), error))?;
            Purpose::TryOut { editor: card.game, draft, slot }
        }
    };
    open(world, game, game.begin(&level, &Setup::default().reseeded())?, None, Some(level), purpose)
}

/// To the editor from a level that is tried out, to the boards from a level on show in AR, and to
/// the main menu from all else.
fn step_out(world: &mut World) -> Result<(), Fault> {
    if let Some(tell_others) = world.get_resource::<Remote>().map(|remote| remote.step_out) {
        tell_others(world);
    }
    match world.get_resource::<InPlay>().map(|play| play.purpose.clone()) {
        Some(Purpose::TryOut { editor, draft, slot }) => {
            let state = editor.decode(&draft).map_err(|error| Fault::new(editor.id(), error))?;
            open(world, editor, state, slot, None, Purpose::Play)
        }
        _ => {
            let left = world.get_resource::<InPlay>().map(|play| play.card);
            let was_on_show = world.contains_resource::<Choosing>();
            leave(world);
            if let Some(card) = left.filter(|_| was_on_show) {
                let mut panels = world.resource_mut::<Panels>();
                panels.open(Panel::Game(card));
                panels.open(Panel::Ar(card));
            }
            let mut cards = world.resource::<Cards>().listed().into_iter();
            if let Some(left) = left.filter(|left| left.game.is_editor())
                && let Some(card) = cards.find(|card| card.game.id() == left.game.folder())
            {
                world.resource_mut::<Panels>().open(Panel::Game(card));
            }
            Ok(())
        }
    }
}

/// Loads `from`, and goes on saving to `slot`.
/// Returns whether there was a save to open.
fn resume(
    world: &mut World,
    game: &'static dyn Game,
    from: &Slot,
    slot: Slot,
) -> Result<bool, Fault> {
    let mut records = world.resource_mut::<Records>();
    let Some(state) = records.load_game(game, from) else { return Ok(false) };
    let is_origin = |level: &Source| levels::id(game.id(), level) == state.origin.level;
    let level = levels::all(&records.import_dir, game.id()).find(is_origin);
    open(world, game, state, Some(slot), level, Purpose::Play)?;
    if !world.resource::<InPlay>().card.game.is_editor() {
        world.resource_mut::<Panels>().open(Panel::Pause);
    }
    Ok(true)
}

fn again(world: &mut World) -> Result<(), Fault> {
    if let Some(remote) = world.get_resource::<Remote>() {
        let errand = (remote.next_game != NextGame::Impossible).then_some(Errand::PlayAgain);
        let card = world.resource::<InPlay>().card;
        leave(world);
        world.resource_mut::<Panels>().open(Panel::Together { card, errand });
        return Ok(());
    }
    let Some(InPlay { card, slot, level: Some(level), purpose, .. }) =
        world.get_resource::<InPlay>().cloned()
    else {
        return Ok(());
    };
    if matches!(purpose, Purpose::TryOut { .. }) {
        return try_out(world, card.game, level);
    }
    let mut setup = world.resource::<Session>().origin.setup.reseeded();
    if let Some(offer) = card.worlds {
        let taken = files::names_in_use(&mut world.resource_mut::<Records>(), card.game);
        setup = worlds::named(offer, &setup, &worlds::suggest(offer, &taken));
    }
    begin(world, card.game, level, &setup, matches!(purpose, Purpose::WatchBot))?;
    world.resource::<Records>().writer.flush();
    // A manual save is the player's own choice to keep, so the game that it belongs to stays too.
    if let Some(slot) =
        slot.filter(|slot| card.worlds.is_none() && slot.manual().written().is_none())
    {
        world.resource::<Records>().retire(&slot);
    }
    Ok(())
}

pub(super) fn open(
    world: &mut World,
    game: &'static dyn Game,
    state: State,
    slot: Option<Slot>,
    level: Option<Source>,
    purpose: Purpose,
) -> Result<(), Fault> {
    let card = world
        .resource::<Cards>()
        .of(game)
        .ok_or_else(|| Fault::new(game.id(), t!("fault-missing")))?;
    let models = Models::load(world, game.folder())?;
    let title = state.title(game);
    leave(world);
    crash::note_opening(world, game, &state, slot.as_ref());
    session::open(world, game, state)?;
    let has_manual_save = slot.as_ref().is_some_and(|slot| slot.manual().written().is_some());
    world.own(InPlay { card, title, purpose, slot, level, has_manual_save });
    world.own(models);
    world.own(Mood::default());
    world.own(Busy::default());
    world.own(Loading::default());
    world.run_schedule(OnOpen(game.id()));
    autosave::save(world);
    Ok(())
}

pub(super) fn leave(world: &mut World) {
    ending::record_score_so_far(world);
    autosave::save(world);
    session::close(world);
    world.resource_mut::<Panels>().close_all();
    // What the game asked for in its last frame must not turn up in the next one.
    world.resource_mut::<Messages<Effect>>().clear();
    world.resource_mut::<Messages<Caption>>().clear();
    world.resource_mut::<Messages<Sound>>().clear();
    world.resource_mut::<Messages<Learnt>>().clear();
}

fn save_by_hand(world: &mut World) {
    let Some(InPlay { card, slot: Some(slot), .. }) = world.get_resource::<InPlay>().cloned()
    else {
        return;
    };
    let snapshot = card.game.snapshot(world);
    autosave::save(world);
    let writer = &world.resource::<Records>().writer;
    writer.store(slot.manual(), snapshot);
    writer.flush();
    let toast = match writer.troubles().first() {
        Some(trouble) => Toast::refusal(trouble.message()),
        None => Toast::news(t!("pause-saved")),
    };
    world.write_message(toast);
    world.resource_mut::<InPlay>().has_manual_save = slot.manual().written().is_some();
}
