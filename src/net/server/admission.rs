//! Who gets a seat. No limit here ever keeps a token from the seat that it has.

use super::{
    Server,
    rooms::{Outbox, Place},
    visitors::{ConnectionId, Origin},
};
use crate::net::protocol::{Code, Denial, Hello, Tabletop, Wish};

/// What the request for a WebSocket said.
#[derive(Clone, Copy)]
pub struct Caller {
    pub id: ConnectionId,
    pub origin: Origin,
    pub door: Door,
}

#[derive(Clone, Copy)]
pub enum Door {
    Room(Code),
    WithoutCode,
    /// No room could have this code.
    Nowhere,
}

impl<G: Tabletop> Server<G> {
    pub(super) async fn admit(
        &self,
        caller: Caller,
        hello: Hello<G>,
        outbox: Outbox,
    ) -> Result<Place, Denial> {
        let (origin, rate) = (caller.origin, self.limits.wrong_codes_per_address);
        let is_guessing = self.visitors.borrow_mut().record(origin).wrong_codes.is_spent(rate);
        if is_guessing {
            match self.seat_again(caller, &hello, &outbox) {
                Ok(place) => return Ok(place),
                // To bar a shared address would bar the innocent with the guesser.
                Err(_) if origin.is_shared => tokio::time::sleep(self.limits.guessing_delay).await,
                Err(_) => return Err(Denial::TooManyTries),
            }
        }
        let admitted = match self.obstacle(origin, &hello.wish) {
            Some(denial) => self.seat_again(caller, &hello, &outbox).map_err(|_| denial),
            None => self.seat(caller, &hello, &outbox),
        };
        match admitted {
            Err(Denial::NoSuchRoom) if is_guessing => Err(Denial::TooManyTries),
            // Each of these tells whether a room has the code.
            Err(Denial::NoSuchRoom | Denial::NoSuchSeat | Denial::CodeTaken | Denial::BadSetup)
                if !is_guessing =>
            {
                let mut visitors = self.visitors.borrow_mut();
                let wrong_codes = &mut visitors.record(origin).wrong_codes;
                wrong_codes.spend(rate);
                if wrong_codes.is_spent(rate) {
                    self.log.line(format_args!("{origin}: too many wrong codes"));
                }
                admitted
            }
            _ => admitted,
        }
    }

    /// What stands in the way of a new seat, in whichever room.
    fn obstacle(&self, origin: Origin, wish: &Wish<G>) -> Option<Denial> {
        let (limits, creates) = (&self.limits, matches!(wish, Wish::Create(_)));
        let mut visitors = self.visitors.borrow_mut();
        let may_create =
            self.rooms.borrow().count() < limits.rooms && (origin.is_shared || !limits.is_personal);
        let is_full = visitors.seated() >= limits.connections || (creates && !may_create);
        let record = visitors.record(origin);
        let is_greedy = record.seated >= limits.connections_per_address
            || (creates && record.rooms_made.is_spent(limits.rooms_made_per_address));
        match wish {
            Wish::Return | Wish::PlayAgain => None,
            _ if is_full => Some(Denial::ServerFull),
            _ => (is_greedy && !origin.is_shared).then_some(Denial::TooManyTries),
        }
    }

    fn seat_again(
        &self,
        caller: Caller,
        hello: &Hello<G>,
        outbox: &Outbox,
    ) -> Result<Place, Denial> {
        let wish = if hello.wish == Wish::PlayAgain { Wish::PlayAgain } else { Wish::Return };
        self.seat(caller, &Hello { token: hello.token, wish }, outbox)
    }

    fn seat(&self, caller: Caller, hello: &Hello<G>, outbox: &Outbox) -> Result<Place, Denial> {
        let Caller { id, origin, door } = caller;
        let code = match door {
            Door::Room(code) => Some(code),
            Door::WithoutCode => self.present_room.get(),
            Door::Nowhere => None,
        };
        let code = code.ok_or(Denial::NoSuchRoom)?;
        let (place, is_new) = self.rooms.borrow_mut().enter(code, id, hello, outbox)?;
        let mut visitors = self.visitors.borrow_mut();
        visitors.sit(id, origin);
        if is_new && !origin.is_shared {
            visitors.record(origin).rooms_made.spend(self.limits.rooms_made_per_address);
        }
        if self.limits.is_personal && origin.is_shared {
            self.present_room.set(Some(code));
        }
        self.log.line(format_args!("{place}: entered from {origin}"));
        Ok(place)
    }
}
