//! The seats that the player can return to, and the server's address, in a save of their own.

use serde::{Deserialize, Serialize};

use super::{Coop, CoopSetup};
use crate::{
    base::saves::{Format, Keepsake},
    games::dungeon::ID,
    net::{
        link::Address,
        protocol::{Code, Hello, SeatInfo, Token, Wish},
    },
    t,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tickets {
    pub server: Option<Address>,
    /// The one used last comes first.
    pub seats: Vec<Ticket>,
}

/// All that it takes to reach one seat. It is on the disk before the seat is asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    pub place: Place,
    pub address: Address,
    /// Someone who joins by address alone learns it with the answer.
    pub code: Option<Code>,
    pub token: Token,
    /// Before the answer, only the room's creator knows it.
    pub setup: Option<CoopSetup>,
    /// The room has answered with a seat.
    pub is_seated: bool,
    /// In milliseconds since 1970.
    pub used: u64,
    /// Until the room has answered, if the player came by Play again.
    #[serde(skip)]
    pub wants_next_game: bool,
}

/// Where a room is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    /// By this app, which tries this port first.
    Here {
        port: u16,
    },
    /// By another player's app.
    Nearby,
    Server,
}

impl Place {
    /// Whether the room runs on the device of this other player.
    pub fn is_app_of(self, seat: &SeatInfo<Coop>) -> bool {
        self == Self::Nearby && seat.is_host
    }
}

impl Tickets {
    /// How many seats can be kept at once.
    pub const MOST: usize = 9;

    pub fn keep(&mut self, ticket: Ticket) {
        self.forget(ticket.token);
        self.seats.insert(0, ticket);
    }

    pub fn forget(&mut self, token: Token) {
        self.seats.retain(|ticket| ticket.token != token);
    }
}

impl Ticket {
    /// For a new seat. With a `setup` it creates the room.
    pub fn new(
        place: Place,
        address: Address,
        code: Option<Code>,
        setup: Option<CoopSetup>,
    ) -> Self {
        Self {
            place,
            address,
            code,
            token: Token::random(),
            setup,
            is_seated: false,
            used: 0,
            wants_next_game: false,
        }
    }

    pub fn is_hosted_here(&self) -> bool {
        matches!(self.place, Place::Here { .. })
    }

    pub fn hello(&self) -> Hello<Coop> {
        let wish = match &self.setup {
            _ if self.wants_next_game => Wish::PlayAgain,
            _ if self.is_seated => Wish::Return,
            Some(setup) => Wish::Create(setup.clone()),
            None => Wish::Join,
        };
        Hello { token: self.token, wish }
    }

    /// The room's code or, until that is known, its address.
    pub fn name(&self) -> String {
        self.code.map_or_else(|| self.address.to_string(), String::from)
    }
}

impl Keepsake for Tickets {
    const GAME: &'static str = ID;
    const FORMAT: Format = Format { kind: "tickets", version: 1 };

    fn decode(body: &str) -> Result<Self, ron::Error> {
        Ok(ron::from_str(body)?)
    }

    fn describe(&self) -> String {
        let names: Vec<String> = self.seats.iter().map(Ticket::name).collect();
        t!("coop-check", count = names.len(), names = names.join(", "))
    }
}
