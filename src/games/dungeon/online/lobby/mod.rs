//! The way into a game over the network: hosting, joining, choosing heroes, and coming back.

mod deeds;
mod dialog;
mod doors;
mod hosting;
mod keeping;
mod seats;
mod stay;
mod wording;

use std::time::{Duration, UNIX_EPOCH};

use bevy::prelude::*;

use self::{
    deeds::Deed,
    dialog::Dialog,
    stay::{LastSeat, Stay},
};
use super::{Coop, Tickets};
use crate::{
    client::{
        Options, Records,
        card::{Errand, KeptSeat, Together, Visit},
        lifecycle::Back,
        script::KeepRealTime,
        ui::{Hud, Mended, Rect, Toast, ToastLine},
    },
    games::dungeon::{
        Dungeon, Roster,
        camp::{Places, Workshop},
        sim::Hero,
    },
    net::{
        link::Link,
        nearby::{Browser, Scope},
        protocol::Request,
    },
    platform, t,
};

pub const TOGETHER: Together = Together { paint: run, kept_seat };

/// It exists while the screens are open.
#[derive(Resource)]
struct Lobby {
    tickets: Tickets,
    /// The ready-made ones, then the player's own.
    heroes: Vec<Hero>,
    /// Among the shipped levels.
    level: usize,
    difficulty: Option<String>,
    /// Or the reason why no games can be listed.
    browser: Result<Browser, String>,
    stay: Option<Stay>,
    /// These tell their rooms of seats that were given up from the list.
    farewells: Vec<Link<Coop>>,
    workshop: Workshop,
    dialog: Option<Dialog>,
    is_closed: bool,
}

fn kept_seat(records: &mut Records) -> Option<KeptSeat> {
    let ticket = records.keepsake::<Tickets>().ok()?.seats.into_iter().next()?;
    let taken = UNIX_EPOCH.checked_add(Duration::from_millis(ticket.used))?;
    Some(KeptSeat { summary: t!("coop-kept", room = ticket.name()), taken })
}

fn run(world: &mut World, visit: Visit) -> Result<bool> {
    world.write_message(KeepRealTime);
    if !world.contains_resource::<Lobby>() {
        let lobby = Lobby::open(world);
        world.insert_resource(lobby);
    }
    let painted = world.run_system_cached_with(paint, visit.room)?;
    let Some(mut lobby) = world.remove_resource::<Lobby>() else { return Ok(false) };
    let errand = visit.errand.and_then(|errand| match errand {
        Errand::Continue => lobby.tickets.seats.first().cloned().map(Deed::Enter),
        Errand::PlayAgain => world.remove_resource().map(|LastSeat(last)| Deed::PlayAgain(last)),
    });
    if let Some(deed) = errand.or(painted) {
        lobby.carry_out(world, deed);
    }
    lobby.follow_room(world);
    let stays_open = !lobby.is_closed;
    if stays_open && lobby.workshop.is_open() {
        world.insert_resource(Places::within(visit.room).toast_line(true));
    } else {
        world.remove_resource::<ToastLine>();
    }
    if stays_open {
        world.insert_resource(lobby);
    } else {
        keep_screen_on(world, false);
    }
    Ok(stays_open)
}

fn paint(
    In(room): In<Rect>,
    mut hud: Hud,
    mut lobby: ResMut<Lobby>,
    (mut back, mut records): (ResMut<Back>, ResMut<Records>),
    (mut toasts, mut mended): (MessageWriter<Toast>, MessageWriter<Mended>),
) -> Option<Deed> {
    let (lobby, is_back) = (&mut *lobby, back.take());
    if lobby.workshop.is_open() {
        let made = lobby.workshop.paint(&mut hud, Places::within(room), is_back, &mut records);
        let hero = made.map_err(|reason| toasts.write(Toast::refusal(reason))).ok()??;
        mended.write(Mended);
        lobby.heroes.push(hero.clone());
        return Some(Deed::Request(Request::SetHero(hero)));
    }
    let deed = match &lobby.stay {
        Some(stay) if stay.room.is_some() => {
            seats::paint(&mut hud, room, stay, &lobby.heroes, is_back)
        }
        _ => doors::paint(&mut hud, room, lobby, is_back),
    };
    // Keys still reach the screen under a dialog, so what they ask of it is thrown away.
    match (&mut lobby.dialog, &lobby.stay) {
        (Some(_), _) if is_back => Some(Deed::Dismiss),
        (Some(dialog), _) => dialog.paint(&mut hud),
        (None, Some(stay)) if stay.room.is_none() => {
            (dialog::paint_connecting(&mut hud, &stay.ticket) || is_back).then_some(Deed::Cancel)
        }
        (None, _) => deed,
    }
}

impl Lobby {
    fn open(world: &mut World) -> Self {
        let browser = Browser::start(&scope(world)).map_err(|error| error.to_string());
        let mut records = world.resource_mut::<Records>();
        // The shell says what is wrong with a file that cannot be had.
        let roster: Roster = records.keepsake().unwrap_or_default();
        Self {
            tickets: records.keepsake().unwrap_or_default(),
            heroes: roster.choices(),
            level: 0,
            difficulty: records.progress(&Dungeon).difficulty.clone(),
            browser,
            stay: None,
            farewells: Vec::new(),
            workshop: Workshop::default(),
            dialog: None,
            is_closed: false,
        }
    }
}

/// Scripts and tests send nothing to a network: they see the games of the data folders beside theirs.
fn scope(world: &World) -> Scope {
    let options = world.resource::<Options>();
    match options.is_live() {
        true => Scope::Network,
        false => Scope::Folder(options.data_dir.with_file_name("nearby")),
    }
}

/// A phone that dozed off while waiting for the others would drop out of the lobby.
fn keep_screen_on(world: &World, is_on: bool) {
    if world.resource::<Options>().is_live() {
        platform::keep_screen_on(is_on);
    }
}
