//! The thread behind a link: it connects, listens, and connects again.

use std::{
    convert::Infallible,
    pin::pin,
    time::{Duration, Instant, SystemTime},
};

use tokio::{
    runtime, select,
    sync::mpsc::UnboundedReceiver,
    time::{MissedTickBehavior, interval, sleep, sleep_until, timeout},
};
use tungstenite::Message;

use super::{Address, Destination, Failure, Shared, Status, ledger::Ledger, socket::Socket};
use crate::net::{
    nearby::Browser,
    protocol::{Code, Denial, Hello, Request, Tabletop, ToClient, ToServer, Welcome, Wish},
};

/// For a first connection in all, and for any one attempt.
const PATIENCE: Duration = Duration::from_secs(8);
/// For an attempt on the local network, where other addresses may wait to be tried.
const PATIENCE_NEARBY: Duration = Duration::from_secs(3);
const FIRST_ATTEMPTS: u32 = 6;
/// How many codes a creator tries without slowing down.
const QUICK_DRAWS: u32 = 30;
const SHORTEST_PAUSE: Duration = Duration::from_millis(30);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);
/// After the server has asked for less.
const POLITE_PAUSE: Duration = Duration::from_secs(10);
const PING_EVERY: Duration = Duration::from_millis(1500);
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
/// How long a dropped link tries to deliver the rest.
const LINGER: Duration = Duration::from_secs(5);

pub fn run<G: Tabletop>(
    hello: Hello<G>,
    orders: UnboundedReceiver<ToServer<G>>,
    shared: Shared<G>,
) {
    let mut keeper = Keeper {
        hello,
        orders,
        shared,
        ledger: Ledger::new(),
        has_seat: false,
        is_away: false,
        has_strays: false,
        attempts: 0,
        dropped: None,
    };
    let Ok(runtime) = runtime::Builder::new_current_thread().enable_all().build() else {
        keeper.shared.lock().status = Status::Failed(Failure::Unreachable);
        return;
    };
    if let Err(End::Failed(cause)) = runtime.block_on(keeper.keep()) {
        keeper.shared.lock().status = Status::Failed(cause);
    }
    // A name may still be being looked up.
    runtime.shutdown_background();
}

enum End {
    Dropped,
    Failed(Failure),
}

struct Keeper<G: Tabletop> {
    hello: Hello<G>,
    orders: UnboundedReceiver<ToServer<G>>,
    shared: Shared<G>,
    ledger: Ledger<G>,
    has_seat: bool,
    is_away: bool,
    /// A hello went unanswered, and may yet arrive and replace the connection that followed it.
    has_strays: bool,
    /// Since the last connection that was of any use.
    attempts: u32,
    dropped: Option<Instant>,
}

impl<G: Tabletop> Keeper<G> {
    async fn keep(&mut self) -> Result<Infallible, End> {
        loop {
            let (mut socket, welcome) = self.connect().await?;
            // Whoever follows this link still has the last game's table.
            let is_next_game = welcome.view.is_none() && self.shared.lock().step_received > 0;
            if is_next_game && !self.ledger.is_leaving() {
                return Err(End::Failed(Failure::Denied(Denial::NextGame)));
            }
            self.sit_down(welcome);
            let (seated, has_strays) = (Instant::now(), self.has_strays);
            self.has_strays = false;
            let may_be_own = |cause| {
                cause == Failure::Denied(Denial::Replaced)
                    && has_strays
                    && seated.elapsed() < PATIENCE
            };
            match self.listen(&mut socket).await {
                // The seat outlasts the game, so it has yet to be given up.
                Ok(Failure::Denied(Denial::NextGame)) if self.ledger.is_leaving() => {}
                Ok(cause) if cause.may_pass() || may_be_own(cause) => {
                    self.shared.lock().status =
                        Status::Reconnecting { since: Instant::now(), cause };
                    drop(socket);
                    self.pause(cause).await?;
                }
                Ok(cause) | Err(End::Failed(cause)) => return Err(End::Failed(cause)),
                Err(End::Dropped) => {
                    timeout(LINGER, socket.close()).await.ok();
                    return Err(End::Dropped);
                }
            }
        }
    }

    async fn connect(&mut self) -> Result<(Socket, Box<Welcome<G>>), End> {
        let Destination { address: known, mut code, nearby } =
            self.shared.lock().destination.clone();
        let is_creating = matches!(self.hello.wish, Wish::Create(_));
        let nearby = nearby.filter(|_| code.is_some() && !is_creating && !known.is_secure);
        let (began, mut browser, mut draws) = (Instant::now(), None, 0);
        loop {
            if is_creating {
                code = code.or_else(|| Some(Code::random()));
                self.shared.lock().destination.code = code;
            }
            let address = self.next_address(&known, code, browser.as_ref());
            let mut patience = if nearby.is_some() { PATIENCE_NEARBY } else { PATIENCE };
            if !self.has_seat {
                patience = patience.min(PATIENCE.saturating_sub(began.elapsed()));
            }
            let attempt = timeout(patience, greet(&address, code, self.hello.encode()));
            let cause = match self.meanwhile(attempt).await? {
                Ok(Ok(seated)) => {
                    self.shared.lock().destination.address = address;
                    return Ok(seated);
                }
                Ok(Err(cause)) => cause,
                Err(_) => Failure::Unreachable,
            };
            self.has_strays |= cause == Failure::Unreachable;
            if browser.is_none() {
                browser = nearby.as_ref().and_then(|scope| Browser::start(scope).ok());
            }
            let is_early = began.elapsed() + LONGEST_PAUSE < PATIENCE;
            let may_repeat = is_early && (nearby.is_some() || self.attempts < FIRST_ATTEMPTS);
            let goes_on = match cause {
                // Behind a proxy, another code may lead to a process that is up.
                Failure::Denied(Denial::CodeTaken) | Failure::ServerDown if is_creating => {
                    (code, draws) = (None, draws + 1);
                    if draws < QUICK_DRAWS {
                        self.attempts = 0;
                    }
                    may_repeat
                }
                // Another app may host at the address that ours had.
                Failure::Denied(Denial::NoSuchRoom) => {
                    nearby.is_some() && began.elapsed() < PATIENCE_NEARBY
                }
                _ if self.has_seat => cause.may_pass(),
                Failure::Unreachable | Failure::ServerDown => may_repeat,
                _ => false,
            };
            if !goes_on {
                return Err(End::Failed(cause));
            }
            if let Status::Reconnecting { cause: shown, .. } = &mut self.shared.lock().status {
                *shown = cause;
            }
            self.pause(cause).await?;
        }
    }

    /// Takes turns between the known address and those at which the code is listed.
    fn next_address(
        &self,
        known: &Address,
        code: Option<Code>,
        found: Option<&Browser>,
    ) -> Address {
        let games = found.map(Browser::games).unwrap_or_default().into_iter();
        let ours = games.filter(|game| Some(game.notice.code) == code);
        let mut addresses: Vec<_> = ours.flat_map(|game| game.addresses).collect();
        if !addresses.contains(known) {
            addresses.push(known.clone());
        }
        addresses.swap_remove(self.attempts as usize % addresses.len())
    }

    async fn pause(&mut self, cause: Failure) -> Result<(), End> {
        let pause = match cause {
            Failure::Denied(Denial::TooManyTries | Denial::ServerFull) => POLITE_PAUSE,
            _ => (SHORTEST_PAUSE * (1 << self.attempts.min(8))).min(LONGEST_PAUSE),
        };
        self.attempts = self.attempts.saturating_add(1);
        // Unevenly, so that a restarted server is not met by everybody at once.
        self.meanwhile(sleep(pause.mul_f32(rand::random_range(0.5..1.0)))).await?;
        while self.has_seat && self.is_away && !self.ledger.is_leaving() {
            self.next_order().await?;
        }
        Ok(())
    }

    /// Takes orders while there is no connection to pass them to.
    async fn meanwhile<T>(&mut self, work: impl Future<Output = T>) -> Result<T, End> {
        let mut work = pin!(work);
        loop {
            select! {
                biased;
                order = self.next_order() => drop(order?),
                done = &mut work => return Ok(done),
            }
        }
    }

    /// Takes note of the next order, and returns it if it is to be passed on at once.
    async fn next_order(&mut self) -> Result<Option<ToServer<G>>, End> {
        match self.orders.recv().await {
            Some(ToServer::Request { number, seen, request }) => {
                self.ledger.add(number, seen, request);
                Ok(None)
            }
            Some(order) => {
                if matches!(order, ToServer::Away | ToServer::Back) {
                    (self.is_away, self.attempts) = (order == ToServer::Away, 0);
                }
                Ok(Some(order))
            }
            None => {
                let dropped = *self.dropped.get_or_insert_with(Instant::now);
                if self.ledger.is_leaving() || (self.has_seat && !self.ledger.is_empty()) {
                    sleep_until((dropped + LINGER).into()).await;
                }
                Err(End::Dropped)
            }
        }
    }

    fn sit_down(&mut self, welcome: Box<Welcome<G>>) {
        (self.has_seat, self.hello.wish) = (true, Wish::Return);
        self.ledger.begin_anew(welcome.last_number);
        let mut state = self.shared.lock();
        (state.status, state.step_received) = (Status::Connected, welcome.step);
        state.destination.code = Some(welcome.code);
        state.inbox.push(ToClient::Welcome(welcome));
    }

    /// Returns what broke the connection.
    async fn listen(&mut self, socket: &mut Socket) -> Result<Failure, End> {
        let (began, mut heard) = (Instant::now(), Moment::now());
        let mut pings = interval(PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        if self.is_away {
            socket.send(Message::binary(ToServer::<G>::Away.encode()));
        }
        loop {
            while let Some(request) = self.ledger.next_to_send() {
                socket.send(Message::binary(request.encode()));
            }
            select! {
                biased;
                order = self.next_order() => {
                    if let Some(order) = order? {
                        socket.send(Message::binary(order.encode()));
                    }
                }
                frame = socket.receive() => {
                    heard = Moment::now();
                    let Some(frame) = frame else { return Ok(Failure::Unreachable) };
                    if let Message::Binary(bytes) = frame && let Err(cause) = self.take(&bytes) {
                        return Ok(cause);
                    }
                }
                _ = pings.tick() => {
                    if heard.elapsed() > LONGEST_SILENCE {
                        return Ok(Failure::Unreachable);
                    } else if began.elapsed() > LONGEST_PAUSE {
                        self.attempts = 0;
                    }
                    socket.send(Message::Ping(Default::default()));
                }
            }
        }
    }

    fn take(&mut self, frame: &[u8]) -> Result<(), Failure> {
        let mut message = ToClient::<G>::decode(frame).ok_or(Failure::NotAServer)?;
        let mut state = self.shared.lock();
        let step = match &message {
            ToClient::Denied(denial) => return Err(Failure::Denied(*denial)),
            ToClient::Welcome(_) => return Ok(()),
            ToClient::Began { .. } => Some(1),
            ToClient::Outcomes { step, .. } => Some(*step),
            _ => None,
        };
        if let Some(step) = step {
            match step.saturating_sub(state.step_received) {
                0 => return Ok(()),
                1 => (state.step_received, self.attempts) = (step, 0),
                // The next welcome fills the gap.
                _ => return Err(Failure::Unreachable),
            }
        }
        let mut has_left = false;
        if let ToClient::Ack { number } | ToClient::Refused { number, .. } = &mut message {
            let Some((receipt, request)) = self.ledger.settle(*number) else { return Ok(()) };
            (*number, self.attempts, has_left) = (receipt, 0, request == Request::Leave);
        }
        state.inbox.push(message);
        if has_left { Err(Failure::Denied(Denial::NoSuchSeat)) } else { Ok(()) }
    }
}

async fn greet<G: Tabletop>(
    address: &Address,
    code: Option<Code>,
    hello: Vec<u8>,
) -> Result<(Socket, Box<Welcome<G>>), Failure> {
    let mut socket = Socket::open(address, code).await?;
    socket.send(Message::binary(hello));
    loop {
        let answer = match socket.receive().await.ok_or(Failure::Unreachable)? {
            Message::Ping(_) | Message::Pong(_) => continue,
            frame => ToClient::decode(&frame.into_data()),
        };
        return match answer {
            Some(ToClient::Welcome(welcome)) => Ok((socket, welcome)),
            Some(ToClient::Denied(denial)) => Err(Failure::Denied(denial)),
            _ => Err(Failure::NotAServer),
        };
    }
}

/// By both clocks, because the steady one stands still while a phone sleeps.
struct Moment(Instant, SystemTime);

impl Moment {
    fn now() -> Self {
        Self(Instant::now(), SystemTime::now())
    }

    fn elapsed(&self) -> Duration {
        self.0.elapsed().max(self.1.elapsed().unwrap_or_default())
    }
}
