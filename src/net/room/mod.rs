//! A room as a plain value, with no input, output or clock of its own.

mod effects;
mod lobby;
mod play;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::{
    effects::{Effects, Store, To},
    play::{BotMove, BotTurn},
};
use super::protocol::{
    Code, Denial, Hello, MOST_UNANSWERED, Presence, Refusal, Request, SeatId, SeatInfo, Tabletop,
    ToClient, ToServer, Token, Welcome, Wish,
};

/// Its fields are a stored format: a new one needs a default.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Room<G: Tabletop> {
    code: Code,
    /// Rises with each change that is to be stored.
    revision: u64,
    setup: G::Setup,
    /// In the order of arrival and of turns. The first who has not left is the host.
    seats: Vec<Seat<G>>,
    /// How many commands the game has taken, its start included.
    step: u64,
    state: G::State,
    #[serde(skip)]
    time_to_watch: Duration,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
struct Seat<G: Tabletop> {
    id: SeatId,
    /// `None` once the player has left for good.
    token_digest: Option<String>,
    hero: Option<G::Hero>,
    is_ready: bool,
    is_bot_playing: bool,
    last_bot_step: u64,
    last_number: u64,
    /// The latest, stored with `last_number`, or their repeats would pass for accepted.
    #[serde(default = "Vec::new")]
    refusals: Vec<(u64, Refusal<G>)>,
    #[serde(skip)]
    presence: Presence,
}

impl<G: Tabletop> Seat<G> {
    fn has_left(&self) -> bool {
        self.token_digest.is_none()
    }

    fn presence(&self) -> Presence {
        if self.has_left() { Presence::Left } else { self.presence }
    }
}

impl<G: Tabletop> Room<G> {
    /// An empty room, for its creator to [`enter`](Self::enter). The seed must be unguessable.
    pub fn new(code: Code, setup: G::Setup, seed: u64) -> Result<Self, Denial> {
        let state = G::prepare(&setup, seed).ok_or(Denial::BadSetup)?;
        let (seats, time_to_watch) = (Vec::new(), Duration::ZERO);
        Ok(Self { code, revision: 0, setup, seats, step: 0, state, time_to_watch })
    }

    pub fn code(&self) -> Code {
        self.code
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    pub fn has_begun(&self) -> bool {
        self.step > 0
    }

    pub fn is_over(&self) -> bool {
        self.view().is_some_and(G::is_over)
    }

    /// `None` in the lobby.
    pub fn view(&self) -> Option<&G::View> {
        self.has_begun().then(|| G::view(&self.state))
    }

    pub fn seats(&self) -> Vec<SeatInfo<G>> {
        let host = self.host();
        let describe = |seat: &Seat<G>| SeatInfo {
            seat: seat.id,
            hero: seat.hero.clone(),
            is_ready: seat.is_ready,
            is_host: host == Some(seat.id),
            presence: seat.presence(),
            is_bot_playing: seat.is_bot_playing,
        };
        self.seats.iter().map(describe).collect()
    }

    /// Seats a new connection, which takes the place of any other that the seat has.
    pub fn enter(&mut self, hello: &Hello<G>) -> Result<(SeatId, Effects<G>), Denial> {
        let mut effects = Effects::default();
        let place = match (self.place_held_by(hello.token), &hello.wish) {
            (Some(place), _) => place,
            (None, Wish::Return | Wish::PlayAgain) => return Err(Denial::NoSuchSeat),
            (None, Wish::Create(_)) if !self.seats.is_empty() => return Err(Denial::CodeTaken),
            (None, _) => self.add_seat(hello.token, &mut effects)?,
        };
        self.set_presence(place, Presence::Present, &mut effects);
        let seat = &self.seats[place];
        let welcome = Welcome {
            code: self.code,
            seat: seat.id,
            setup: self.setup.clone(),
            seats: self.seats(),
            view: self.view().cloned(),
            step: self.step,
            last_number: seat.last_number,
        };
        effects.sends.insert(0, (To::Seat(seat.id), ToClient::Welcome(Box::new(welcome))));
        Ok((seat.id, effects))
    }

    /// The seat has no connection any more.
    pub fn disconnect(&mut self, seat: SeatId) -> Effects<G> {
        let mut effects = Effects::default();
        if let Some(place) = self.place_of(seat) {
            self.set_presence(place, Presence::Offline, &mut effects);
        }
        effects
    }

    pub fn handle(&mut self, seat: SeatId, message: ToServer<G>) -> Effects<G> {
        let mut effects = Effects::default();
        let Some(place) = self.place_of(seat) else { return effects };
        match message {
            ToServer::Request { number, seen, request } => {
                let answer = match self.settle(place, number, seen, request, &mut effects) {
                    Ok(()) => ToClient::Ack { number },
                    Err(cause) => ToClient::Refused { number, cause },
                };
                effects.sends.push((To::Seat(seat), answer));
            }
            ToServer::Point(cell) => {
                if self.view().is_some_and(|view| G::can_point_at(view, cell)) {
                    effects.tell_all(ToClient::Pointed { seat, cell });
                }
            }
            ToServer::Phrase(phrase) => {
                if phrase < G::PHRASES {
                    effects.tell_all(ToClient::Said { seat, phrase });
                }
            }
            ToServer::Away => self.set_presence(place, Presence::Away, &mut effects),
            ToServer::Back => self.set_presence(place, Presence::Present, &mut effects),
        }
        effects
    }

    /// A refused request uses its number up too, or a late repeat of it might be accepted.
    fn settle(
        &mut self,
        place: usize,
        number: u64,
        seen: u64,
        request: Request<G>,
        effects: &mut Effects<G>,
    ) -> Result<(), Refusal<G>> {
        let seat = &mut self.seats[place];
        if number <= seat.last_number {
            let refusal = seat.refusals.iter().find(|(refused, _)| *refused == number);
            return refusal.map_or(Ok(()), |(_, cause)| Err(cause.clone()));
        }
        seat.last_number = number;
        let result = self.carry_out(place, seen, request, effects);
        match &result {
            Ok(()) => self.mark_changed(effects),
            Err(cause) => {
                let refusals = &mut self.seats[place].refusals;
                refusals.truncate(MOST_UNANSWERED - 1);
                refusals.insert(0, (number, cause.clone()));
            }
        }
        result
    }

    fn carry_out(
        &mut self,
        place: usize,
        seen: u64,
        request: Request<G>,
        effects: &mut Effects<G>,
    ) -> Result<(), Refusal<G>> {
        let (in_lobby, in_play) = (!self.has_begun(), self.has_begun() && !self.is_over());
        match request {
            Request::Command(command) if in_play => {
                return self.command(place, seen, command, effects);
            }
            Request::SetHero(hero) if in_lobby => self.set_hero(place, hero)?,
            Request::Ready(is_ready) if in_lobby => self.set_ready(place, is_ready, effects)?,
            Request::Start if in_lobby => self.start_early(place, effects)?,
            Request::Remove(seat) if in_lobby => self.vacate(self.absent(seat)?, effects),
            Request::LetBotPlay(seat) if in_play => self.set_bot(seat, true)?,
            Request::WaitFor(seat) if in_play => self.set_bot(seat, false)?,
            Request::Leave => self.vacate(place, effects),
            _ => return Err(Refusal::NotNow),
        }
        // First, so that whoever hears of the start knows who is in it.
        effects.sends.insert(0, (To::All, ToClient::Seats(self.seats())));
        Ok(())
    }

    fn vacate(&mut self, place: usize, effects: &mut Effects<G>) {
        effects.freed = Some(self.seats[place].id);
        if self.has_begun() {
            let seat = &mut self.seats[place];
            (seat.token_digest, seat.is_bot_playing) = (None, true);
        } else {
            self.seats.remove(place);
        }
    }

    fn set_presence(&mut self, place: usize, presence: Presence, effects: &mut Effects<G>) {
        let seat = &mut self.seats[place];
        if std::mem::replace(&mut seat.presence, presence) == presence {
            return;
        }
        if presence == Presence::Present && std::mem::take(&mut seat.is_bot_playing) {
            self.mark_changed(effects);
        }
        effects.tell_all(ToClient::Seats(self.seats()));
    }

    fn mark_changed(&mut self, effects: &mut Effects<G>) {
        self.revision += 1;
        effects.store = if self.host().is_some() { Store::Room } else { Store::Delete };
    }

    fn host(&self) -> Option<SeatId> {
        self.seats.iter().find(|seat| !seat.has_left()).map(|seat| seat.id)
    }

    fn place_of(&self, id: SeatId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.id == id && !seat.has_left())
    }

    fn place_held_by(&self, token: Token) -> Option<usize> {
        let digest = Some(token.digest());
        self.seats.iter().position(|seat| seat.token_digest == digest)
    }

    /// The place of a player who may yet come back.
    fn absent(&self, id: SeatId) -> Result<usize, Refusal<G>> {
        let is_absent = |place: &usize| self.seats[*place].presence != Presence::Present;
        self.place_of(id).filter(is_absent).ok_or(Refusal::NotAbsent)
    }
}
