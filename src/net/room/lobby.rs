//! A room before its game: seats, heroes, readiness and the start.

use super::{Effects, Room, Seat};
use crate::net::protocol::{
    Denial, Hello, Presence, Refusal, SEATS, SeatId, Tabletop, ToClient, Token, Wish,
};

const FEWEST_PLAYERS: usize = 2;

impl<G: Tabletop> Room<G> {
    /// Turns a finished game into a lobby, if a player of it says this `hello`. Steps then count
    /// anew, so every connection that the room has must be closed. The seed must be unguessable.
    pub fn gather_again(&mut self, hello: &Hello<G>, seed: u64) -> Option<Effects<G>> {
        let is_asked = hello.wish == Wish::PlayAgain && self.place_held_by(hello.token).is_some();
        if !is_asked || !self.is_over() {
            return None;
        }
        self.state = G::prepare(&self.setup, seed)?;
        self.step = 0;
        self.seats.retain(|seat| !seat.has_left());
        for seat in &mut self.seats {
            (seat.is_ready, seat.is_bot_playing) = (false, false);
            seat.last_bot_step = 0;
            if seat.presence != Presence::Offline {
                seat.presence = Presence::Expected;
            }
        }
        let mut effects = Effects::default();
        self.mark_changed(&mut effects);
        Some(effects)
    }

    /// Returns the new seat's place.
    pub(super) fn add_seat(
        &mut self,
        token: Token,
        effects: &mut Effects<G>,
    ) -> Result<usize, Denial> {
        let free = (0..SEATS as SeatId).find(|id| self.place_of(*id).is_none());
        let id = free.ok_or(Denial::Full)?;
        if self.has_begun() {
            return Err(Denial::AlreadyBegun);
        }
        self.seats.push(Seat {
            id,
            token_digest: Some(token.digest()),
            hero: None,
            is_ready: false,
            is_bot_playing: false,
            last_bot_step: 0,
            last_number: 0,
            presence: Presence::Offline,
            refusals: Vec::new(),
        });
        self.mark_changed(effects);
        Ok(self.seats.len() - 1)
    }

    pub(super) fn set_hero(&mut self, place: usize, hero: G::Hero) -> Result<(), Refusal<G>> {
        if !G::is_possible(&hero) {
            return Err(Refusal::ImpossibleHero);
        }
        let seat = &mut self.seats[place];
        seat.is_ready &= seat.hero.as_ref() == Some(&hero);
        seat.hero = Some(hero);
        Ok(())
    }

    pub(super) fn set_ready(
        &mut self,
        place: usize,
        is_ready: bool,
        effects: &mut Effects<G>,
    ) -> Result<(), Refusal<G>> {
        self.seats[place].hero.as_ref().ok_or(Refusal::NoHero)?;
        if is_ready && self.seats.len() == SEATS && self.are_ready_besides(place) {
            return self.start(effects);
        }
        self.seats[place].is_ready = is_ready;
        Ok(())
    }

    /// By asking for it, the host is ready.
    pub(super) fn start_early(
        &mut self,
        place: usize,
        effects: &mut Effects<G>,
    ) -> Result<(), Refusal<G>> {
        if self.host() != Some(self.seats[place].id) {
            Err(Refusal::NotHost)
        } else if self.seats.len() < FEWEST_PLAYERS {
            Err(Refusal::TooFew)
        } else if !self.are_ready_besides(place) {
            Err(Refusal::NotAllReady)
        } else {
            self.start(effects)
        }
    }

    fn are_ready_besides(&self, place: usize) -> bool {
        self.seats.iter().enumerate().all(|(other, seat)| other == place || seat.is_ready)
    }

    fn start(&mut self, effects: &mut Effects<G>) -> Result<(), Refusal<G>> {
        let party: Option<Vec<_>> = self.seats.iter().map(|seat| seat.hero.clone()).collect();
        let party = party.ok_or(Refusal::NoHero)?;
        let view = Box::new(G::view(&self.state).clone());
        let outcomes = G::start(&mut self.state, party).map_err(Refusal::Rules)?;
        self.seats.iter_mut().for_each(|seat| seat.is_ready = true);
        (self.step, self.time_to_watch) = (1, G::time_to_watch(&outcomes));
        effects.tell_all(ToClient::Began { view, outcomes });
        Ok(())
    }
}
