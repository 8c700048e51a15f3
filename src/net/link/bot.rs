//! A bot in a player's seat. Like a player, it knows only what its link tells it.

use std::time::Duration;

use super::{Failure, Link, Status};
use crate::net::protocol::{Refusal, Request, SeatId, SeatInfo, Tabletop, ToClient, Welcome};

const LONGEST_OUTAGE: Duration = Duration::from_secs(60);

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BotFault {
    #[error("{0}")]
    Link(Failure),
    #[error("the server refused the bot: {0}")]
    Refused(String),
    #[error("the server's game is no longer the one that it had shown at step {0}")]
    Contradicted(u64),
}

pub struct Bot<G: Tabletop> {
    link: Link<G>,
    /// With how many it starts the game if it is the host.
    players: usize,
    seat: Option<SeatId>,
    seats: Vec<SeatInfo<G>>,
    view: Option<G::View>,
    step: u64,
    /// The last request while it has no answer, and the step that it would make, if a command.
    awaited: Option<(u64, Option<u64>)>,
    steps_made: Vec<u64>,
    connections: u32,
}

impl<G: Tabletop> Bot<G> {
    pub fn new(link: Link<G>, hero: G::Hero, players: usize) -> Self {
        link.request(Request::SetHero(hero));
        let awaited = Some((link.request(Request::Ready(true)), None));
        let (seats, steps_made) = (Vec::new(), Vec::new());
        Self {
            link,
            players,
            seat: None,
            seats,
            view: None,
            step: 0,
            awaited,
            steps_made,
            connections: 0,
        }
    }

    pub fn link(&self) -> &Link<G> {
        &self.link
    }

    pub fn seat(&self) -> Option<SeatId> {
        self.seat
    }

    pub fn view(&self) -> Option<&G::View> {
        self.view.as_ref()
    }

    pub fn step(&self) -> u64 {
        self.step
    }

    /// Those that its acknowledged commands made.
    pub fn steps_made(&self) -> &[u64] {
        &self.steps_made
    }

    pub fn connections(&self) -> u32 {
        self.connections
    }

    pub fn is_done(&self) -> bool {
        self.awaited.is_none() && self.view().is_some_and(G::is_over)
    }

    /// Takes in what has arrived, without waiting.
    pub fn listen(&mut self) -> Result<(), BotFault> {
        let status = self.link.status();
        self.link.poll().into_iter().try_for_each(|message| self.take(message))?;
        match status {
            _ if self.is_done() => Ok(()),
            Status::Failed(cause) => Err(BotFault::Link(cause)),
            Status::Reconnecting { since, cause } if since.elapsed() > LONGEST_OUTAGE => {
                Err(BotFault::Link(cause))
            }
            _ => Ok(()),
        }
    }

    /// Makes a request if one is due, and says whether it did.
    pub fn act(&mut self) -> bool {
        let place = self.seats.iter().position(|seat| Some(seat.seat) == self.seat);
        let (Some(place), None) = (place, self.awaited) else { return false };
        let (request, step) = match &self.view {
            Some(view) if G::whose_turn(view) == Some(place) => {
                (G::choose(view).map(Request::Command), Some(self.step + 1))
            }
            Some(_) => return false,
            None => {
                let are_ready = self.seats.iter().all(|seat| seat.is_ready);
                let is_enough = self.seats.len() >= self.players;
                (
                    (self.seats[place].is_host && are_ready && is_enough).then_some(Request::Start),
                    None,
                )
            }
        };
        self.awaited = request.map(|request| (self.link.request(request), step));
        self.awaited.is_some()
    }

    fn take(&mut self, message: ToClient<G>) -> Result<(), BotFault> {
        match message {
            ToClient::Welcome(welcome) => {
                let Welcome { seat, seats, view, step, .. } = *welcome;
                if step < self.step || (step == self.step && view != self.view) {
                    return Err(BotFault::Contradicted(self.step));
                }
                (self.seat, self.seats, self.view, self.step) = (Some(seat), seats, view, step);
                self.connections += 1;
            }
            ToClient::Seats(seats) => self.seats = seats,
            ToClient::Began { view, outcomes } => {
                self.view = Some(*view);
                self.observe(1, &outcomes);
            }
            ToClient::Outcomes { step, outcomes } => self.observe(step, &outcomes),
            ToClient::Ack { number } => {
                let settled = self.awaited.take_if(|(awaited, _)| *awaited == number);
                self.steps_made.extend(settled.and_then(|(_, step)| step));
            }
            // The room moved on before the request arrived.
            ToClient::Refused {
                number,
                cause:
                    Refusal::NotNow
                    | Refusal::NotYourTurn
                    | Refusal::Stale
                    | Refusal::TooFew
                    | Refusal::NotAllReady,
            } => drop(self.awaited.take_if(|(awaited, _)| *awaited == number)),
            ToClient::Refused { cause, .. } => return Err(BotFault::Refused(format!("{cause:?}"))),
            ToClient::Denied(_) | ToClient::Pointed { .. } | ToClient::Said { .. } => {}
        }
        Ok(())
    }

    fn observe(&mut self, step: u64, outcomes: &[G::Outcome]) {
        self.step = step;
        if let Some(view) = &mut self.view {
            outcomes.iter().for_each(|outcome| G::observe(view, outcome));
        }
    }
}
