//! Play at a remote table: the seat's state, and how it comes into the world.

mod exchange;

use std::sync::Arc;

use bevy::prelude::*;

use super::Coop;
use crate::{
    base::{fault::Fault, owned::Own, rules::Setup, session::Origin},
    client::{
        Phase, Request as ShellRequest,
        play::{NextGame, Remote},
    },
    games::dungeon::{
        Dungeon, ID, Public,
        sim::{FigureId, Table},
    },
    grid::Cell,
    net::{
        link::{Failure, Link, Status},
        protocol::{Denial, Presence, Request, SeatId, SeatInfo, ToClient, ToServer},
    },
    t,
};

pub fn plugin(app: &mut App) {
    let is_seated = resource_exists::<Company>.and_then(not(resource_exists::<Arrival>));
    app.add_message::<Remark>().add_systems(
        Update,
        exchange::run.after(Phase::Control).before(Phase::Simulate).run_if(is_seated),
    );
}

/// What the lobby hands over with the first table.
pub struct Seating {
    pub link: Link<Coop>,
    pub seat: SeatId,
    pub seats: Vec<SeatInfo<Coop>>,
    pub table: Table,
    /// The id of a shipped level.
    pub level: String,
    pub difficulty: String,
    pub code: String,
    /// The server runs in this app.
    pub is_hosted_here: bool,
    /// What has arrived since `table`.
    pub unread: Vec<ToClient<Coop>>,
    /// Called once there is no seat left to return to.
    pub forget_ticket: fn(&mut World),
    /// Called if the player leaves a game that is over, with whether its room is a lobby again.
    pub leave_room: fn(&mut World, bool),
}

/// Exists exactly while the open game is at a remote table.
#[derive(Resource, Clone)]
pub struct Company {
    pub own_hero: FigureId,
    /// As of this frame.
    pub status: Status,
    link: Arc<Link<Coop>>,
    /// In the order of the heroes' ids.
    seats: Vec<SeatInfo<Coop>>,
    origin: Origin,
    code: String,
    is_hosted_here: bool,
    unread: Vec<ToClient<Coop>>,
    /// `None` once it has been called.
    forget_ticket: Option<fn(&mut World)>,
    leave_room: fn(&mut World, bool),
    /// The number of the last request, until it is answered.
    awaited: Option<u64>,
    /// What the others were last told.
    is_asleep: bool,
}

/// A seat on its way into a new scene.
#[derive(Resource)]
struct Arrival(Company, Table);

/// What a player, who may be this one, has told the others.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    Pointed { by: FigureId, cell: Cell },
    Said { by: FigureId, phrase: u8 },
}

/// Opens the game at the start of the next frame.
pub fn sit_down(world: &mut World, seating: Seating) {
    let setup = Setup { difficulty: Some(seating.difficulty), ..default() };
    let mut company = Company {
        own_hero: 0,
        status: seating.link.status(),
        link: Arc::new(seating.link),
        seats: seating.seats,
        origin: Origin { level: seating.level, setup },
        code: seating.code,
        is_hosted_here: seating.is_hosted_here,
        unread: seating.unread,
        forget_ticket: Some(seating.forget_ticket),
        leave_room: seating.leave_room,
        awaited: None,
        is_asleep: false,
    };
    company.own_hero = company.hero_of(seating.seat).unwrap_or_default();
    open_scene(world, company, seating.table);
}

/// The whole scene is built anew, so that nothing of an older table can linger.
fn open_scene(world: &mut World, company: Company, table: Table) {
    let origin = company.origin.clone();
    world.insert_resource(Arrival(company, table));
    world.write_message(ShellRequest::Join { game: &Dungeon, origin, sit });
}

fn sit(world: &mut World) -> Result<(), Fault> {
    let Arrival(company, table) =
        world.remove_resource().ok_or_else(|| Fault::new(ID, t!("fault-missing")))?;
    let (note, question) = match company.is_hosted_here {
        true => (t!("company-pause-host"), t!("company-give-up-host")),
        false => (t!("company-pause"), t!("company-give-up")),
    };
    world.own(Remote {
        headline: String::new(),
        note,
        question,
        code: company.code.clone(),
        next_game: NextGame::Possible,
        step_out,
        give_up,
    });
    world.own(Public(table));
    world.own(company);
    Ok(())
}

fn give_up(world: &mut World) {
    world.resource_mut::<Company>().request(Request::Leave);
    forget_ticket(world);
}

fn step_out(world: &mut World) {
    let company = world.resource::<Company>();
    if world.resource::<Public>().is_over() {
        (company.leave_room)(world, company.next_game() == NextGame::Awaited);
    }
}

fn forget_ticket(world: &mut World) {
    if let Some(forget) = world.resource_mut::<Company>().forget_ticket.take() {
        forget(world);
    }
}

impl Company {
    /// Whether the server is in reach and has answered all that it was asked.
    pub fn takes_commands(&self) -> bool {
        self.awaited.is_none() && self.is_connected()
    }

    pub fn is_connected(&self) -> bool {
        matches!(self.status, Status::Connected)
    }

    /// The seat of a hero's player.
    pub fn player_of(&self, hero: FigureId) -> Option<&SeatInfo<Coop>> {
        self.seats.get(hero as usize)
    }

    /// The other player whose app is the server, if one is.
    pub fn hosting_player(&self) -> Option<&SeatInfo<Coop>> {
        self.hosting_seat().filter(|seat| seat.presence != Presence::Left)
    }

    fn hosting_seat(&self) -> Option<&SeatInfo<Coop>> {
        let is_an_app = self.link.destination().nearby.is_some() && !self.is_hosted_here;
        self.seats.first().filter(|_| is_an_app)
    }

    pub fn next_game(&self) -> NextGame {
        let has_host_left = self.hosting_seat().is_some_and(|seat| seat.presence == Presence::Left);
        match self.status {
            Status::Failed(Failure::Denied(Denial::NextGame)) => NextGame::Awaited,
            Status::Failed(failure) if failure.is_seat_gone() => NextGame::Impossible,
            _ if has_host_left => NextGame::Impossible,
            _ => NextGame::Possible,
        }
    }

    pub fn point_at(&self, cell: Cell) {
        self.link.send(ToServer::Point(cell));
    }

    pub fn say(&self, phrase: u8) {
        self.link.send(ToServer::Phrase(phrase));
    }

    /// Hands an absent player's hero to the bot, or takes it back to wait for them.
    pub fn let_bot_play(&mut self, hero: FigureId, is_let: bool) {
        if let (Some(seat), None) = (self.player_of(hero).map(|seat| seat.seat), self.awaited) {
            self.request(if is_let { Request::LetBotPlay(seat) } else { Request::WaitFor(seat) });
        }
    }

    fn request(&mut self, request: Request<Coop>) {
        self.awaited = Some(self.link.request(request));
    }

    fn hero_of(&self, seat: SeatId) -> Option<FigureId> {
        self.seats.iter().position(|info| info.seat == seat).map(|index| index as FigureId)
    }
}
