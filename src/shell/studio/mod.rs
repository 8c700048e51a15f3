//! The way into AR: the boards, their export, and the steps that make one out of any picture.

mod board;
mod camera;
mod collection;
mod corners;
mod files;
mod gallery;
mod outline;
mod pairing;
mod parts;
mod questions;
mod rating;
mod work;

use std::path::PathBuf;

use bevy::{prelude::*, window::WindowEvent};

use self::{
    collection::Collection,
    corners::Photo,
    files::Listing,
    pairing::Choice,
    parts::Picture,
    rating::Cutout,
    work::{Done, Job},
};
use super::{
    Records, Request,
    menu::{Pictures, Shelves},
    panels::{Panel, Panels},
};
use crate::{
    ar::{boards::Board, table::Lens},
    client::{
        Options, Phase,
        card::Card,
        lifecycle::Back,
        ui::{Hud, Keypad, Toast},
    },
    platform, t,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (keep_screen_on, close).chain().after(Phase::Shell).run_if(resource_exists::<Studio>),
    );
}

/// It exists while its panel is open.
#[derive(Resource)]
pub(super) struct Studio {
    place: Place,
    collection: Collection,
    /// Those over the gallery, the one that shows last.
    screens: Vec<Screen>,
    job: Option<Job>,
}

/// What every screen may need to know.
struct Place {
    card: Card,
    data_dir: PathBuf,
    import_dir: PathBuf,
    /// A script sees and writes nothing outside its own folder, and waits for every job.
    is_scripted: bool,
    levels: Vec<Choice>,
}

enum Screen {
    Board(String),
    /// A board that fills the screen.
    Alone(Picture),
    Files(Listing),
    Camera,
    Corners(Photo),
    Rating(Cutout),
    Naming(Subject, Keypad),
    Pairing(Subject),
    AskToDiscard,
    AskToDelete(Board),
}

/// The board that is being named or paired.
#[derive(Clone)]
enum Subject {
    New { name: String, cutout: Cutout },
    Kept(Board),
}

/// What a screen asks for.
enum Step {
    Open(Screen),
    Back,
    /// Back from the question about a photo, and from the photo too.
    Discard,
    Start(Job),
    Refuse(String),
    Play,
}

pub(super) fn paint(world: &mut World, card: Card) -> Result {
    if !world.contains_resource::<Studio>() {
        world.run_system_cached_with(open, card)?;
    }
    world.run_system_cached(finish_job)?;
    let steps = [
        world.run_system_cached(paint_screen)?,
        world.run_system_cached(take_dropped_file)?,
        world.resource_mut::<Back>().take().then_some(Step::Back),
    ];
    if let Some(step) = steps.into_iter().flatten().next() {
        world.run_system_cached_with(take_step, step)?;
    }
    Ok(())
}

fn open(
    In(card): In<Card>,
    (records, options, shelves): (Res<Records>, Res<Options>, Res<Shelves>),
    mut commands: Commands,
) {
    let levels = shelves.get(card.game.id()).and_then(|shelf| shelf.levels.as_ref());
    let place = Place {
        card,
        data_dir: options.data_dir.clone(),
        import_dir: records.import_dir.clone(),
        is_scripted: !options.is_live(),
        levels: levels.map_or_else(Vec::new, |levels| Choice::all(card.game.id(), levels)),
    };
    let (collection, job) = (Collection::printed_only(), Some(Job::list(place.data_dir.clone())));
    commands.insert_resource(Studio { place, collection, screens: Vec::new(), job });
}

fn close(panels: Res<Panels>, mut commands: Commands) {
    if !panels.has(|panel| matches!(panel, Panel::Ar(_))) {
        commands.remove_resource::<Studio>();
    }
}

/// Nobody touches a screen that serves as a board.
fn keep_screen_on(studio: Res<Studio>, mut is_kept_on: Local<bool>) {
    let is_board = matches!(studio.screens.last(), Some(Screen::Alone(_)));
    if std::mem::replace(&mut *is_kept_on, is_board) != is_board {
        platform::keep_screen_on(is_board);
    }
}

fn finish_job(mut studio: ResMut<Studio>, mut panels: ResMut<Panels>) {
    let waits = studio.place.is_scripted;
    let Some(result) = studio.job.as_mut().and_then(|job| job.poll(waits)) else { return };
    let Studio { collection, screens, job, .. } = &mut *studio;
    *job = None;
    match result {
        Err(fault) => panels.notify(fault.to_string()),
        Ok(Done::Listed(boards, faults)) => {
            boards.into_iter().for_each(|board| collection.put(board));
            faults.iter().for_each(|fault| panels.notify(fault.to_string()));
        }
        Ok(Done::Open(screen)) => screens.push(screen),
        Ok(Done::Replace(screen)) => {
            screens.pop();
            screens.push(screen);
        }
        Ok(Done::Tell(news)) => panels.notify(news),
        Ok(Done::Kept(board)) => {
            *screens = vec![Screen::Board(board.id.clone())];
            collection.put(board);
        }
        Ok(Done::Deleted(id)) => {
            screens.clear();
            collection.remove(&id);
        }
    }
}

fn paint_screen(
    mut hud: Hud,
    mut studio: ResMut<Studio>,
    (mut pictures, mut lens): (ResMut<Pictures>, ResMut<Lens>),
    (keys, time): (Res<ButtonInput<KeyCode>>, Res<Time>),
) -> Option<Step> {
    let (hud, Studio { place, collection, screens, job }) = (&mut hud, &mut *studio);
    collection.load_pictures(hud, place);
    let step = match screens.last_mut() {
        None => gallery::paint(hud, place, collection),
        Some(Screen::Board(id)) => board::paint(hud, place, collection.get(id)?),
        Some(Screen::Alone(picture)) => board::paint_full_screen(hud, picture),
        Some(Screen::Files(listing)) => files::paint(hud, place, listing),
        Some(Screen::Camera) => camera::paint(hud, &mut lens),
        Some(Screen::Corners(photo)) => corners::paint(hud, photo, &keys, time.delta_secs()),
        Some(Screen::Rating(cutout)) => rating::paint(hud, cutout, collection),
        Some(Screen::Naming(subject, keypad)) => questions::ask_name(hud, place, subject, keypad),
        Some(Screen::Pairing(subject)) => pairing::paint(hud, place, subject, &mut pictures),
        Some(Screen::AskToDiscard) => questions::ask_to_discard(hud),
        Some(Screen::AskToDelete(board)) => questions::ask_to_delete(hud, place, board),
    };
    // The sign of a job keeps fingers off the screen beneath, but not keys.
    let Some(job) = job else { return step };
    job.paint(hud);
    None
}

fn take_dropped_file(
    mut events: MessageReader<WindowEvent>,
    studio: Res<Studio>,
    hud: Hud,
) -> Option<Step> {
    let dropped = events.read().filter_map(|event| match event {
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
            Some(path_buf)
        }
        _ => None,
    });
    let path = dropped.last()?.clone();
    let is_free =
        |screen: &Screen| matches!(screen, Screen::Board(_) | Screen::Files(_) | Screen::Camera);
    Some(match studio.collection.refusal() {
        Some(refusal) => refusal,
        None if studio.job.is_none() && studio.screens.iter().all(is_free) => {
            files::open(&hud, path)
        }
        None => Step::Refuse(t!("studio-drop-busy")),
    })
}

fn take_step(
    In(step): In<Step>,
    mut studio: ResMut<Studio>,
    (mut panels, shelves): (ResMut<Panels>, Res<Shelves>),
    (mut requests, mut toasts): (MessageWriter<Request>, MessageWriter<Toast>),
) {
    let Studio { place, screens, job, .. } = &mut *studio;
    match step {
        Step::Open(screen) => screens.push(screen),
        Step::Back if job.is_some() => drop(job.take_if(|job| job.can_be_dropped())),
        Step::Back => match screens.last() {
            None => panels.close(),
            Some(Screen::Corners(photo)) if photo.is_only_copy() => {
                screens.push(Screen::AskToDiscard);
            }
            Some(_) => drop(screens.pop()),
        },
        Step::Discard => screens.truncate(screens.len().saturating_sub(2)),
        Step::Start(started) => *job = Some(started),
        Step::Refuse(reason) => drop(toasts.write(Toast::refusal(reason))),
        Step::Play => {
            let game = place.card.game;
            let setup = shelves.get(game.id()).map(|shelf| shelf.setup.clone()).unwrap_or_default();
            requests.write(Request::PlayInAr { game, setup: setup.reseeded() });
        }
    }
}
