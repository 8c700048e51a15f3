//! All that passes between a player and a server, one message to a binary frame.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use super::{
    identity::{Code, Token},
    tabletop::Tabletop,
};
use crate::grid::Cell;

/// Rises with any change to a message, or to what a game's outcomes mean.
pub const VERSION: u32 = 2;
/// In bytes, of a message from a client.
pub const LARGEST_MESSAGE: usize = 1024;
/// How many requests a client may have sent that have no answer yet. A seat remembers as many
/// refusals, so each repeat is answered as the first was.
pub const MOST_UNANSWERED: usize = 16;
pub const SEATS: usize = 3;
const MARK: &[u8] = b"5fld";

/// Below [`SEATS`]. It stays the same for as long as the player has the seat.
pub type SeatId = u8;

/// The first message of every connection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Hello<G: Tabletop> {
    pub token: Token,
    pub wish: Wish<G>,
}

/// A token that has a seat in the room returns to it, whichever this is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Wish<G: Tabletop> {
    Create(G::Setup),
    Join,
    Return,
    /// Returns too, and turns a room whose game is over into the lobby of the next.
    PlayAgain,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum ToServer<G: Tabletop> {
    /// Answered by `Ack` or `Refused`, and carried out once however often it is sent.
    Request {
        /// Above any that the seat has used, which `Welcome::last_number` tells.
        number: u64,
        /// The last `step` that the player had been sent when they made the request.
        seen: u64,
        request: Request<G>,
    },
    Point(Cell),
    Phrase(u8),
    /// The app is in the background.
    Away,
    Back,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Request<G: Tabletop> {
    /// Another hero takes readiness back.
    SetHero(G::Hero),
    /// The game starts when three are ready.
    Ready(bool),
    /// The host starts with two.
    Start,
    /// Frees the seat of someone who is absent from the lobby.
    Remove(SeatId),
    Command(G::Command),
    /// For an absent player, until they are back.
    LetBotPlay(SeatId),
    /// Takes `LetBotPlay` back.
    WaitFor(SeatId),
    /// For good. In a game, the bot takes the hero.
    Leave,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum ToClient<G: Tabletop> {
    /// The connection is closed after it. It stays first, so that any release can read it.
    Denied(Denial),
    Welcome(Box<Welcome<G>>),
    Seats(Vec<SeatInfo<G>>),
    /// The game starts, as step 1: `view` is from before the `outcomes` that bring the party in.
    Began {
        view: Box<G::View>,
        outcomes: Vec<G::Outcome>,
    },
    /// Of one command. Each `step` is one more than the last. It comes before the command's `Ack`.
    Outcomes {
        step: u64,
        outcomes: Vec<G::Outcome>,
    },
    Ack {
        number: u64,
    },
    Refused {
        number: u64,
        cause: Refusal<G>,
    },
    /// Sent to the one who points, too.
    Pointed {
        seat: SeatId,
        cell: Cell,
    },
    Said {
        seat: SeatId,
        phrase: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Welcome<G: Tabletop> {
    pub code: Code,
    pub seat: SeatId,
    pub setup: G::Setup,
    /// In the order of turns, which is that of the party.
    pub seats: Vec<SeatInfo<G>>,
    /// `None` in the lobby.
    pub view: Option<G::View>,
    /// The last that `view` includes; 0 in the lobby.
    pub step: u64,
    /// This seat's requests up to this one are settled.
    pub last_number: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct SeatInfo<G: Tabletop> {
    pub seat: SeatId,
    pub hero: Option<G::Hero>,
    pub is_ready: bool,
    pub is_host: bool,
    pub presence: Presence,
    pub is_bot_playing: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    Present,
    /// Connected, with the app in the background.
    Away,
    #[default]
    Offline,
    /// For good.
    Left,
    /// Was there when the next game was asked for, and has yet to come to its lobby.
    Expected,
}

/// Why a connection gets no seat, or loses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Denial {
    /// It stays first, so that any release can read it.
    OtherVersion,
    NoSuchRoom,
    Full,
    AlreadyBegun,
    CodeTaken,
    /// The token has no seat here, or has it no longer.
    NoSuchSeat,
    /// No such level or difficulty.
    BadSetup,
    TooManyTries,
    ServerFull,
    Malformed,
    /// A newer connection has the seat.
    Replaced,
    /// The server cannot store the room.
    Storage,
    /// The stored room is damaged, missing or from a newer release.
    Unreadable,
    /// The rules panicked, and the room is as it was before.
    RulesFailed,
    /// The player whose app is the server has ended the game for good.
    Closed,
    /// The game is over and the room is a lobby again. The seat waits for a new connection.
    NextGame,
}

/// Why a request changed nothing. Stored rooms hold these by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Refusal<G: Tabletop> {
    /// It belongs to the lobby and the game has begun, or the other way round, or all is over.
    NotNow,
    NotYourTurn,
    /// The bot has played the hero since the command was given.
    Stale,
    ImpossibleHero,
    NoHero,
    NotHost,
    TooFew,
    NotAllReady,
    /// The seat that it names is present, empty, or left for good.
    NotAbsent,
    Rules(G::Objection),
}

impl<G: Tabletop> Hello<G> {
    pub fn encode(&self) -> Vec<u8> {
        [Self::preamble(), encode(self)].concat()
    }

    pub fn decode(frame: &[u8]) -> Result<Self, Denial> {
        let preamble = Self::preamble();
        match frame.split_at_checked(preamble.len()) {
            Some((start, rest)) if start == preamble => {
                decode(rest).filter(|_| frame.len() <= LARGEST_MESSAGE).ok_or(Denial::Malformed)
            }
            Some(_) if frame.starts_with(MARK) => Err(Denial::OtherVersion),
            _ => Err(Denial::Malformed),
        }
    }

    fn preamble() -> Vec<u8> {
        [MARK, &VERSION.to_le_bytes(), &G::fingerprint()].concat()
    }
}

impl<G: Tabletop> ToServer<G> {
    pub fn encode(&self) -> Vec<u8> {
        encode(self)
    }

    pub fn decode(frame: &[u8]) -> Option<Self> {
        (frame.len() <= LARGEST_MESSAGE).then(|| decode(frame))?
    }
}

impl<G: Tabletop> ToClient<G> {
    pub fn encode(&self) -> Vec<u8> {
        encode(self)
    }

    pub fn decode(frame: &[u8]) -> Option<Self> {
        decode(frame)
    }
}

fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("every list in a message knows its length")
}

fn decode<T: DeserializeOwned>(frame: &[u8]) -> Option<T> {
    let (message, rest) = postcard::take_from_bytes(frame).ok()?;
    rest.is_empty().then_some(message)
}
