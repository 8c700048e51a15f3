//! A player's connection to a room, which mends itself.

mod address;
mod bot;
mod failure;
mod keeper;
mod ledger;
mod socket;
mod tls;

use std::{
    mem,
    sync::{Arc, Mutex, MutexGuard},
    thread,
    time::Instant,
};

use tokio::sync::mpsc::{self, UnboundedSender};

pub use self::{
    address::{Address, BadAddress},
    bot::{Bot, BotFault},
    failure::Failure,
};
pub use super::server::PORT as DEFAULT_PORT;
use super::{
    nearby::Scope,
    protocol::{Code, Hello, Request, Tabletop, ToClient, ToServer},
};
use crate::base::lock;

#[derive(Clone, Debug, PartialEq)]
pub struct Destination {
    pub address: Address,
    /// Without one, a link joins the room that an app hosts, or creates one with a code of its
    /// own. It also draws another if the one to create is taken.
    pub code: Option<Code>,
    /// Where to look for the code when an app that hosts is no longer at its address.
    pub nearby: Option<Scope>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// For at most eight seconds.
    Connecting,
    Connected,
    /// For as long as the link is kept.
    Reconnecting {
        since: Instant,
        cause: Failure,
    },
    /// For good. A link that has left its seat ends with `Denial::NoSuchSeat`.
    Failed(Failure),
}

/// Runs on a thread of its own, and no call waits. Once dropped, it goes on for a few seconds if
/// it has something left to deliver.
pub struct Link<G: Tabletop> {
    orders: UnboundedSender<ToServer<G>>,
    shared: Shared<G>,
}

/// What a link and its thread both see.
struct Shared<G: Tabletop>(Arc<Mutex<State<G>>>);

struct State<G: Tabletop> {
    status: Status,
    destination: Destination,
    inbox: Vec<ToClient<G>>,
    requests_made: u64,
    answers_polled: u64,
    /// The last step in the inbox or before it, and the last that was polled.
    step_received: u64,
    step_seen: u64,
}

impl<G: Tabletop> Shared<G> {
    fn lock(&self) -> MutexGuard<'_, State<G>> {
        lock(&self.0)
    }
}

impl<G: Tabletop> Link<G> {
    pub fn open(destination: Destination, hello: Hello<G>) -> Self {
        let shared = Shared(Arc::new(Mutex::new(State {
            status: Status::Connecting,
            destination,
            inbox: Vec::new(),
            requests_made: 0,
            answers_polled: 0,
            step_received: 0,
            step_seen: 0,
        })));
        let (orders, received) = mpsc::unbounded_channel();
        let theirs = Shared(Arc::clone(&shared.0));
        let keep = move || keeper::run(hello, received, theirs);
        if thread::Builder::new().name("link".into()).spawn(keep).is_err() {
            shared.lock().status = Status::Failed(Failure::Unreachable);
        }
        Self { orders, shared }
    }

    /// Has the room carry this out once, whatever befalls the connection. One `Ack` or `Refused`
    /// will bear the number that is returned.
    pub fn request(&self, request: Request<G>) -> u64 {
        let mut state = self.shared.lock();
        state.requests_made += 1;
        let (number, seen) = (state.requests_made, state.step_seen);
        self.orders.send(ToServer::Request { number, seen, request }).ok();
        number
    }

    /// Pointing and phrases are lost without a connection. `Away` holds until `Back`, and a link
    /// that is away does not reconnect, which would take the hero back from the bot.
    pub fn send(&self, message: ToServer<G>) {
        match message {
            ToServer::Request { request, .. } => drop(self.request(request)),
            message => drop(self.orders.send(message)),
        }
    }

    /// What has arrived, with no repeat and no gap. Each connection begins with a `Welcome`, whose
    /// view replaces the player's. `Denied` shows as the status instead.
    pub fn poll(&self) -> Vec<ToClient<G>> {
        let mut state = self.shared.lock();
        state.step_seen = state.step_received;
        let is_answer =
            |it: &&ToClient<G>| matches!(it, ToClient::Ack { .. } | ToClient::Refused { .. });
        state.answers_polled += state.inbox.iter().filter(is_answer).count() as u64;
        mem::take(&mut state.inbox)
    }

    /// Whether the answer to every request has been polled.
    pub fn is_settled(&self) -> bool {
        let state = self.shared.lock();
        state.answers_polled == state.requests_made
    }

    pub fn status(&self) -> Status {
        self.shared.lock().status
    }

    /// Where the room was last found, to be stored after each `Welcome`.
    pub fn destination(&self) -> Destination {
        self.shared.lock().destination.clone()
    }
}
