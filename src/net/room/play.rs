//! A room's game: whose turn it is, and the bot that stands in for the absent.

use std::time::Duration;

use super::{Effects, Room};
use crate::net::protocol::{Presence, Refusal, SeatId, Tabletop, ToClient};

/// What the bot has to think about, on any thread.
pub struct BotTurn<G: Tabletop> {
    step: u64,
    view: G::View,
}

pub struct BotMove<G: Tabletop> {
    step: u64,
    command: Option<G::Command>,
}

impl<G: Tabletop> BotTurn<G> {
    pub fn think(self) -> BotMove<G> {
        BotMove { step: self.step, command: G::choose(&self.view) }
    }
}

impl<G: Tabletop> Room<G> {
    /// If the bot is to act, how long it should first let the others watch the last step.
    pub fn bot_pause(&self) -> Option<Duration> {
        self.bot_place().map(|_| self.time_to_watch)
    }

    pub fn bot_turn(&self) -> Option<BotTurn<G>> {
        self.bot_place().map(|_| BotTurn { step: self.step, view: G::view(&self.state).clone() })
    }

    /// Does nothing if the player came back or the game moved on while the bot was thinking.
    pub fn play_bot(&mut self, chosen: BotMove<G>) -> Effects<G> {
        let mut effects = Effects::default();
        if let Some(place) = self.bot_place().filter(|_| chosen.step == self.step)
            && let Some(command) = chosen.command
            && self.apply(command, &mut effects).is_ok()
        {
            self.seats[place].last_bot_step = self.step;
            self.mark_changed(&mut effects);
        }
        effects
    }

    pub(super) fn set_bot(&mut self, seat: SeatId, is_playing: bool) -> Result<(), Refusal<G>> {
        let place = self.absent(seat)?;
        self.seats[place].is_bot_playing = is_playing;
        Ok(())
    }

    pub(super) fn command(
        &mut self,
        place: usize,
        seen: u64,
        command: G::Command,
        effects: &mut Effects<G>,
    ) -> Result<(), Refusal<G>> {
        if self.view().and_then(G::whose_turn) != Some(place) {
            Err(Refusal::NotYourTurn)
        } else if seen < self.seats[place].last_bot_step {
            Err(Refusal::Stale)
        } else {
            self.apply(command, effects)
        }
    }

    /// The bot plays only while somebody watches, so no game runs on without its players.
    fn bot_place(&self) -> Option<usize> {
        let place = self.view().and_then(G::whose_turn)?;
        let is_watched = self.seats.iter().any(|seat| seat.presence() == Presence::Present);
        (is_watched && self.seats.get(place)?.is_bot_playing).then_some(place)
    }

    fn apply(&mut self, command: G::Command, effects: &mut Effects<G>) -> Result<(), Refusal<G>> {
        let outcomes = G::apply(&mut self.state, command).map_err(Refusal::Rules)?;
        self.step += 1;
        self.time_to_watch = G::time_to_watch(&outcomes);
        effects.tell_all(ToClient::Outcomes { step: self.step, outcomes });
        Ok(())
    }
}
