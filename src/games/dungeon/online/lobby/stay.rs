//! The link to a room, from the first attempt until the game takes it over.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Lobby,
    deeds::Deed,
    dialog::{Asked, Dialog},
    hosting, scope, wording,
};
use crate::{
    base::levels,
    client::{Records, audio::Sound, lifecycle::Presence as AppPresence, ui::Toast},
    games::dungeon::{
        ID,
        online::{
            Coop, CoopSetup, Place, Ticket, Tickets,
            play::{self, Seating},
        },
        sim::Table,
    },
    net::{
        link::{Address, Destination, Failure, Link, Status},
        nearby::Notice,
        protocol::{Code, Denial, Request, SEATS, SeatId, SeatInfo, ToClient, ToServer, Welcome},
    },
    t,
};

/// After this long without the room, the player is asked what to do.
const PATIENCE: Duration = Duration::from_secs(60);

pub(super) struct Stay {
    pub ticket: Ticket,
    pub link: Link<Coop>,
    /// `None` until the room has answered.
    pub room: Option<Gathering>,
    /// Where the others can reach the room, the likeliest first. `None` if the app cannot tell.
    pub addresses: Option<Vec<Address>>,
    /// Tried next, should the ticket's seat be there no longer.
    pub otherwise: Option<Ticket>,
    /// What the room was last told.
    is_asleep: bool,
}

/// A room as it was last heard of.
pub(super) struct Gathering {
    pub code: Code,
    pub setup: CoopSetup,
    /// The player's own.
    pub seat: SeatId,
    pub seats: Vec<SeatInfo<Coop>>,
}

/// The seat that was handed to the game last. It outlasts the stored ticket, for Play again.
#[derive(Resource)]
pub(super) struct LastSeat(pub Ticket);

impl Gathering {
    pub fn mine(&self) -> Option<&SeatInfo<Coop>> {
        self.seats.iter().find(|seat| seat.seat == self.seat)
    }

    pub fn can_start_early(&self) -> bool {
        matches!(&self.seats[..], [host, guest] if host.seat == self.seat && guest.is_ready)
    }
}

pub(super) fn connect(world: &World, ticket: &Ticket) -> Link<Coop> {
    let nearby = (ticket.place == Place::Nearby).then(|| scope(world));
    let destination = Destination { address: ticket.address.clone(), code: ticket.code, nearby };
    Link::open(destination, ticket.hello())
}

impl Stay {
    pub fn new(world: &World, ticket: Ticket) -> Self {
        let link = connect(world, &ticket);
        Self { ticket, link, room: None, addresses: None, otherwise: None, is_asleep: false }
    }

    pub fn request(&self, request: Request<Coop>) {
        self.link.request(request);
    }

    fn failure(&self) -> Option<Failure> {
        match self.link.status() {
            Status::Failed(cause) => Some(cause),
            Status::Reconnecting { since, cause } if since.elapsed() > PATIENCE => Some(cause),
            _ => None,
        }
    }

    /// A game that has begun stays listed, for its players to find it again.
    fn advertise(&mut self, world: &mut World, has_begun: bool) {
        let Some(room) = &self.room else { return };
        let Place::Here { port } = self.ticket.place else {
            return self.addresses = Some(vec![self.ticket.address.clone()]);
        };
        let level = levels::title(ID, &room.setup.level);
        let name = match room.mine().and_then(|mine| mine.hero.as_ref()) {
            Some(hero) => t!("coop-listed", hero = hero.name.as_str(), level = level),
            None => level,
        };
        let seats_taken = if has_begun { SEATS } else { room.seats.len() } as u8;
        let notice =
            Notice { name, code: room.code, port, seats_taken, version: Notice::version::<Coop>() };
        self.addresses = hosting::list(world, self.ticket.token, notice);
    }
}

impl Lobby {
    pub(super) fn follow_room(&mut self, world: &mut World) {
        let Some(mut stay) = self.stay.take() else { return };
        let is_asleep = world.resource::<AppPresence>().is_suspended();
        if std::mem::replace(&mut stay.is_asleep, is_asleep) != is_asleep {
            stay.link.send(if is_asleep { ToServer::Away } else { ToServer::Back });
        }
        let mut messages = stay.link.poll().into_iter();
        while let Some(message) = messages.next() {
            if let Some((table, first)) = self.hear(world, &mut stay, message) {
                return self.hand_over(
                    world,
                    stay,
                    table,
                    first.into_iter().chain(messages).collect(),
                );
            }
        }
        stay.advertise(world, false);
        let failure = stay.failure();
        self.stay = Some(stay);
        if let Some(failure) = failure {
            self.fail(world, failure);
        }
    }

    /// Returns the table once there is one, with what happens on it first.
    fn hear(
        &mut self,
        world: &mut World,
        stay: &mut Stay,
        message: ToClient<Coop>,
    ) -> Option<(Table, Option<ToClient<Coop>>)> {
        match message {
            ToClient::Welcome(welcome) => return Some((self.settle(world, stay, *welcome)?, None)),
            ToClient::Began { view, outcomes } => {
                return Some((*view, Some(ToClient::Outcomes { step: 1, outcomes })));
            }
            ToClient::Seats(seats) => {
                let room = stay.room.as_mut()?;
                if seats.len() != room.seats.len() {
                    let pitch = if seats.len() > room.seats.len() { 1.6 } else { 0.7 };
                    world.write_message(Sound::new("click").pitch(pitch));
                }
                room.seats = seats;
            }
            ToClient::Refused { cause, .. } => {
                world.write_message(Toast::refusal(wording::refusal(&cause)));
            }
            _ => {}
        }
        None
    }

    /// Returns the table of a game that has begun.
    fn settle(
        &mut self,
        world: &mut World,
        stay: &mut Stay,
        welcome: Welcome<Coop>,
    ) -> Option<Table> {
        let Welcome { code, seat, setup, seats, view, .. } = welcome;
        let ticket = &mut stay.ticket;
        (ticket.address, ticket.code) = (stay.link.destination().address, Some(code));
        (ticket.setup, ticket.is_seated, stay.otherwise) = (Some(setup.clone()), true, None);
        ticket.wants_next_game = false;
        // The ticket as it was before reaches the seat too, and the shell tells of a full disk.
        self.keep(world, ticket).ok();
        let room = Gathering { code, setup, seat, seats };
        let is_free = |hero: &&_| room.seats.iter().all(|seat| seat.hero.as_ref() != Some(*hero));
        if room.mine().is_some_and(|mine| mine.hero.is_none())
            && let Some(hero) =
                self.heroes.iter().cycle().skip(seat.into()).take(SEATS).find(is_free)
        {
            stay.request(Request::SetHero(hero.clone()));
        }
        stay.room = Some(room);
        view
    }

    fn hand_over(
        &mut self,
        world: &mut World,
        mut stay: Stay,
        table: Table,
        unread: Vec<ToClient<Coop>>,
    ) {
        stay.advertise(world, true);
        let Some(Gathering { code, setup, seat, seats }) = stay.room else { return };
        self.is_closed = true;
        world.insert_resource(LastSeat(stay.ticket.clone()));
        let seating = Seating {
            link: stay.link,
            seat,
            seats,
            table,
            level: setup.level,
            difficulty: setup.difficulty,
            code: code.to_string(),
            is_hosted_here: stay.ticket.is_hosted_here(),
            unread,
            forget_ticket,
            leave_room,
        };
        play::sit_down(world, seating);
    }

    fn fail(&mut self, world: &mut World, failure: Failure) {
        let Some(Stay { ticket, otherwise, .. }) = self.end_stay(world) else { return };
        if let Some(fresh) = otherwise.filter(|_| failure.is_seat_gone()) {
            if ticket.code == fresh.code {
                self.forget(world, &ticket).ok();
            }
            return self.carry_out(world, Deed::Enter(fresh));
        }
        let address = wording::whereabouts(&ticket);
        let place = match ticket.code {
            Some(code) => t!("coop-room-at", room = code.to_string(), address = address),
            None => address,
        };
        let cause = match (failure, ticket.code) {
            (Failure::Denied(Denial::NoSuchRoom), None) => t!("coop-needs-code"),
            (Failure::Unreachable, _) if ticket.is_seated && ticket.place == Place::Nearby => {
                t!(if ticket.wants_next_game { "coop-host-gone" } else { "coop-host-silent" })
            }
            _ if ticket.is_seated => failure.text_once_seated(),
            _ => failure.text(),
        };
        let text = t!("coop-failed", cause = cause, place = place);
        let suspect = Asked::suspect(&ticket, failure);
        // Trying again could only say the same.
        let is_final = matches!(failure, Failure::Denied(Denial::Closed | Denial::NoSuchSeat))
            && !ticket.is_hosted_here();
        if is_final {
            self.forget(world, &ticket).ok();
        }
        self.dialog =
            Some(Dialog::Trouble { text, ticket: (!is_final).then_some(ticket), suspect });
    }
}

fn forget_ticket(world: &mut World) {
    let Some(token) = world.get_resource::<LastSeat>().map(|seat| seat.0.token) else { return };
    // The shell says what is wrong with a file that cannot be changed.
    let mut records = world.resource_mut::<Records>();
    records.change_keepsake(|tickets: &mut Tickets| tickets.forget(token)).ok();
    hosting::unlist(world, token);
}

/// Spares those who play again the wait for a player who will not come.
fn leave_room(world: &mut World, has_next_lobby: bool) {
    let Some(LastSeat(ticket)) = world.remove_resource() else { return };
    if has_next_lobby && ticket.is_hosted_here() {
        hosting::close(world, ticket.token);
    } else {
        connect(world, &ticket).request(Request::Leave);
    }
}
