//! What the player asks for on any of the screens, and how it is done.

use bevy::prelude::*;

use super::{
    Lobby,
    dialog::{Asked, Dialog},
    hosting, keep_screen_on,
    stay::Stay,
};
use crate::{
    base::{game::Game, levels, rules::NORMAL},
    client::Records,
    games::dungeon::{
        Dungeon, ID,
        online::{Coop, CoopSetup, Place, Ticket, Tickets},
    },
    net::{
        link::Address,
        protocol::{Code, Request},
    },
    t,
};

pub(super) enum Deed {
    Close,
    NextLevel,
    NextDifficulty,
    Host,
    Create,
    Ask(Asked),
    Answer(Asked, String),
    /// Asks again, with the answer that failed.
    Correct(Asked, String),
    Join(Place, Address, Option<Code>),
    /// Connects with a ticket that is kept already.
    Enter(Ticket),
    /// Goes back to the room of a game that is over, for another.
    PlayAgain(Ticket),
    /// Stops connecting.
    Cancel,
    Dismiss,
    Request(Request<Coop>),
    MakeHero,
    AskToGiveUp(Ticket),
    GiveUp(Ticket),
    /// Leaves a room's screen and keeps the seat.
    StepOut,
}

impl Lobby {
    pub(super) fn carry_out(&mut self, world: &mut World, deed: Deed) {
        if let Err(text) = self.attempt(world, deed) {
            self.dialog = Some(Dialog::Trouble { text, ticket: None, suspect: None });
        }
    }

    /// Fails with the reason to show.
    fn attempt(&mut self, world: &mut World, deed: Deed) -> Result<(), String> {
        match deed {
            Deed::Close => self.is_closed = true,
            Deed::NextLevel => self.level = (self.level + 1) % levels::shipped(ID).len(),
            Deed::NextDifficulty => self.next_difficulty(world),
            Deed::Host => {
                let address = hosting::own_address(0);
                let (place, setup) = (Place::Here { port: 0 }, Some(self.setup()));
                self.enter(world, Ticket::new(place, address, Some(Code::random()), setup))?;
            }
            Deed::Create => match self.tickets.server.clone() {
                Some(server) => {
                    let (code, setup) = (Some(Code::random()), Some(self.setup()));
                    self.enter(world, Ticket::new(Place::Server, server, code, setup))?;
                }
                None => self.ask(Asked::ServerToCreate),
            },
            Deed::Ask(asked) => self.ask(asked),
            Deed::Answer(asked, text) => match self.read_answer(world, asked, &text) {
                Ok(next) => {
                    self.dialog = None;
                    return next.map_or(Ok(()), |deed| self.attempt(world, deed));
                }
                Err(complaint) => {
                    if let Some(Dialog::Keypad(_, keypad)) = &mut self.dialog {
                        keypad.complain(complaint);
                    }
                }
            },
            Deed::Correct(asked, text) => {
                self.attempt(world, Deed::Dismiss)?;
                let mut keypad = asked.keypad(text);
                keypad.continue_text();
                self.dialog = Some(Dialog::Keypad(asked, keypad));
            }
            Deed::Join(place, address, code) => self.join(world, place, address, code)?,
            Deed::Enter(ticket) => self.enter(world, ticket)?,
            Deed::PlayAgain(last) => {
                let fresh = Ticket::new(last.place, last.address.clone(), last.code, None);
                self.enter_or_else(world, Ticket { wants_next_game: true, ..last }, fresh)?;
            }
            Deed::Cancel | Deed::StepOut => {
                self.dialog = None;
                if let Some(stay) = self.end_stay(world) {
                    self.drop_if_unused(world, &stay.ticket)?;
                }
            }
            Deed::Dismiss => {
                if let Some(Dialog::Trouble { ticket: Some(ticket), .. }) = self.dialog.take() {
                    self.drop_if_unused(world, &ticket)?;
                }
            }
            Deed::Request(request) => {
                if let Some(stay) = &self.stay {
                    stay.request(request);
                }
            }
            Deed::MakeHero => {
                self.workshop.open(&mut world.resource_mut::<Records>(), fastrand::u64(..))?;
                // Or the game could begin meanwhile.
                self.attempt(world, Deed::Request(Request::Ready(false)))?;
            }
            Deed::AskToGiveUp(ticket) => self.dialog = Some(Dialog::GiveUp(ticket)),
            Deed::GiveUp(ticket) => self.give_up(world, &ticket)?,
        }
        Ok(())
    }

    pub(super) fn setup(&self) -> CoopSetup {
        let known = self.difficulty.as_deref().filter(|it| Dungeon.difficulties().contains(it));
        CoopSetup {
            level: levels::shipped(ID)[self.level].stem().to_owned(),
            difficulty: known.unwrap_or(NORMAL).to_owned(),
        }
    }

    fn next_difficulty(&mut self, world: &mut World) {
        let (all, now) = (Dungeon.difficulties(), self.setup().difficulty);
        let next = all.iter().cycle().skip_while(|it| **it != now).nth(1);
        self.difficulty = next.map(|next| next.to_string());
        let mut records = world.resource_mut::<Records>();
        records.change_progress(&Dungeon, |progress| progress.difficulty = self.difficulty.clone());
    }

    fn ask(&mut self, asked: Asked) {
        let server = self.tickets.server.as_ref().filter(|_| asked == Asked::Server);
        let text = server.map(Address::to_string).unwrap_or_default();
        self.dialog = Some(Dialog::Keypad(asked, asked.keypad(text)));
    }

    /// Returns what follows from it, or what is wrong with it.
    fn read_answer(
        &mut self,
        world: &mut World,
        asked: Asked,
        text: &str,
    ) -> Result<Option<Deed>, String> {
        if asked == Asked::Code {
            let code =
                Code::parse(text).ok_or_else(|| t!("coop-bad-code", length = Code::LENGTH))?;
            return Ok(Some(self.find_room(code)));
        }
        if asked == Asked::Server && text.trim().is_empty() {
            return self.change_tickets(world, |tickets| tickets.server = None).map(|()| None);
        }
        let (address, code) = Address::with_code(text).map_err(|bad| bad.text())?;
        if asked == Asked::Address {
            let place = if code.is_some() { Place::Server } else { Place::Nearby };
            return Ok(Some(Deed::Join(place, address, code)));
        }
        self.change_tickets(world, |tickets| tickets.server = Some(address.clone()))?;
        Ok(match asked {
            Asked::ServerToCreate => Some(Deed::Create),
            Asked::ServerToJoin(code) => Some(Deed::Join(Place::Server, address, Some(code))),
            _ => None,
        })
    }

    /// A code leads to a game on this network, or else to the server.
    fn find_room(&self, code: Code) -> Deed {
        let games = self.browser.iter().flat_map(|browser| browser.games());
        let nearby = games
            .filter(|found| found.notice.code == code)
            .flat_map(|found| found.addresses)
            .next();
        match (nearby, self.tickets.server.clone()) {
            (Some(address), _) => Deed::Join(Place::Nearby, address, Some(code)),
            (None, Some(server)) => Deed::Join(Place::Server, server, Some(code)),
            (None, None) => Deed::Ask(Asked::ServerToJoin(code)),
        }
    }

    /// Someone who joins a room again gets the seat that they have there, not a second one.
    fn join(
        &mut self,
        world: &mut World,
        place: Place,
        address: Address,
        code: Option<Code>,
    ) -> Result<(), String> {
        let is_same_room = |kept: &&Ticket| {
            match code {
                // An app's address changes with its network.
                Some(_) if place == Place::Nearby => {
                    kept.code == code && kept.place != Place::Server
                }
                Some(_) => kept.code == code && kept.address == address,
                None => kept.place == place && kept.address == address,
            }
        };
        let kept = self.tickets.seats.iter().find(is_same_room).cloned();
        let fresh = Ticket::new(place, address, code, None);
        match kept {
            Some(kept) => self.enter_or_else(world, kept, fresh),
            None => self.enter(world, fresh),
        }
    }

    /// Asks for a `fresh` seat if the `kept` one was freed meanwhile.
    fn enter_or_else(
        &mut self,
        world: &mut World,
        kept: Ticket,
        fresh: Ticket,
    ) -> Result<(), String> {
        self.enter(world, kept)?;
        if let Some(stay) = &mut self.stay {
            stay.otherwise = Some(fresh).filter(|fresh| !fresh.is_hosted_here());
        }
        Ok(())
    }

    pub(super) fn enter(&mut self, world: &mut World, mut ticket: Ticket) -> Result<(), String> {
        self.dialog = None;
        let is_new = self.tickets.seats.iter().all(|kept| kept.token != ticket.token);
        if is_new && self.tickets.seats.len() >= Tickets::MOST {
            return Err(t!("coop-too-many", most = Tickets::MOST));
        }
        if ticket.is_hosted_here() {
            hosting::open(world, &mut ticket)?;
        }
        // A seat that is ours already stays within reach of a full disk.
        if let Err(cause) = self.keep(world, &mut ticket)
            && !ticket.is_seated
        {
            self.drop_if_unused(world, &ticket).ok();
            return Err(t!("coop-cannot-keep", cause = cause));
        }
        self.stay = Some(Stay::new(world, ticket));
        keep_screen_on(world, true);
        Ok(())
    }

    pub(super) fn end_stay(&mut self, world: &World) -> Option<Stay> {
        keep_screen_on(world, false);
        self.workshop.close();
        self.stay.take()
    }
}
