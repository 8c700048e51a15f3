//! One connection, from its first byte to its last.

use std::{convert::Infallible, net::IpAddr, rc::Rc};

use tokio::{
    net::TcpStream,
    sync::mpsc::{UnboundedReceiver, error::TryRecvError, unbounded_channel},
    task::yield_now,
    time::{Instant, sleep, sleep_until, timeout_at},
};
use tungstenite::{Bytes, Error, Message, error::ProtocolError};

use super::{
    Server, admission::Caller, limits::Allowance, rooms::Place, socket::Socket,
    visitors::ConnectionId,
};
use crate::net::protocol::{Denial, Hello, Tabletop, ToClient, ToServer};

#[derive(Debug, thiserror::Error)]
enum End {
    #[error("closed")]
    Closed,
    #[error("denied: {0:?}")]
    Denied(Denial),
    #[error("dropped: silent for too long")]
    Silent,
    #[error("dropped: too many messages")]
    Flooding,
    #[error("dropped: reads too slowly")]
    Slow,
}

impl From<Error> for End {
    fn from(error: Error) -> Self {
        match error {
            Error::WriteBufferFull(_) => Self::Slow,
            Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => Self::Closed,
            Error::Capacity(_) | Error::Protocol(_) | Error::Utf8(_) => {
                Self::Denied(Denial::Malformed)
            }
            _ => Self::Closed,
        }
    }
}

pub struct Connection<G: Tabletop> {
    server: Rc<Server<G>>,
    id: ConnectionId,
    place: Option<Place>,
    messages: Allowance,
    /// How many messages in a row came too fast.
    excess: u32,
}

impl<G: Tabletop> Connection<G> {
    pub fn new(server: Rc<Server<G>>, id: ConnectionId) -> Self {
        Self { server, id, place: None, messages: Allowance::default(), excess: 0 }
    }

    pub async fn run(mut self, stream: TcpStream, peer: IpAddr) {
        let server = self.server.clone();
        let deadline = Instant::now() + server.limits.greeting;
        // Boxed, so that its memory is not held for as long as the connection.
        let handshake = Box::pin(server.shake_hands(self.id, stream, peer));
        let Ok(Some((mut socket, caller))) = timeout_at(deadline, handshake).await else { return };
        server.visitors.borrow_mut().identify(self.id, caller.origin, &server.limits);
        let Err(end) = self.converse(&mut socket, caller, deadline).await;
        if let Some(place) = self.place {
            server.log.line(format_args!("{place}: {end}"));
            self.stand_up();
        }
        if let End::Denied(denial) = end {
            _ = socket.queue(Message::binary(ToClient::<G>::Denied(denial).encode()));
        }
        socket.close().await;
    }

    async fn converse(
        &mut self,
        socket: &mut Socket,
        caller: Caller,
        deadline: Instant,
    ) -> Result<Infallible, End> {
        let hello = timeout_at(deadline, self.hello(socket)).await.map_err(|_| End::Silent)??;
        let (outbox, frames) = unbounded_channel();
        let place = self.server.admit(caller, hello, outbox).await.map_err(End::Denied)?;
        self.place = Some(place);
        self.server.wake_bot(place.code);
        self.play(socket, place, frames).await
    }

    async fn hello(&mut self, socket: &mut Socket) -> Result<Hello<G>, End> {
        loop {
            let Some(message) = socket.exchange()? else {
                socket.ready().await?;
                continue;
            };
            if let Some(frame) = self.accept(message).await? {
                return Hello::decode(&frame).map_err(End::Denied);
            }
        }
    }

    async fn play(
        &mut self,
        socket: &mut Socket,
        place: Place,
        mut frames: UnboundedReceiver<Bytes>,
    ) -> Result<Infallible, End> {
        let (ping, silence) = (self.server.limits.ping, self.server.limits.silence);
        let mut heard = Instant::now();
        let mut next_ping = heard + ping;
        // Pings that found no answer. Time alone would blame clients for our own sleep.
        let mut unanswered = 0;
        loop {
            loop {
                match frames.try_recv() {
                    Ok(frame) => socket.queue(Message::Binary(frame))?,
                    Err(TryRecvError::Empty) => break,
                    Err(TryRecvError::Disconnected) => return Err(End::Closed),
                }
            }
            if let Some(message) = socket.exchange()? {
                (heard, unanswered) = (Instant::now(), 0);
                if let Some(frame) = self.accept(message).await? {
                    let message = ToServer::decode(&frame).ok_or(End::Denied(Denial::Malformed))?;
                    self.server.rooms.borrow_mut().handle(place, message);
                    self.server.wake_bot(place.code);
                }
                yield_now().await;
                continue;
            }
            self.excess = 0;
            tokio::select! {
                ready = socket.ready() => ready?,
                frame = frames.recv() => socket.queue(Message::Binary(frame.ok_or(End::Closed)?))?,
                () = sleep_until(next_ping) => {
                    if unanswered > 0 && heard.elapsed() >= silence {
                        return Err(End::Silent);
                    }
                    (next_ping, unanswered) = (Instant::now() + ping, unanswered + 1);
                    socket.queue(Message::Ping(Bytes::new()))?;
                }
            }
        }
    }

    /// Holds a hasty client back, which loses nothing, and drops one that keeps pushing.
    async fn accept(&mut self, message: Message) -> Result<Option<Bytes>, End> {
        let rate = self.server.limits.messages;
        let wait = self.messages.wait(rate);
        self.messages.spend(rate);
        if !wait.is_zero() {
            self.excess += 1;
            if self.excess > rate.burst {
                return Err(End::Flooding);
            }
            sleep(wait).await;
        }
        match message {
            Message::Binary(frame) => Ok(Some(frame)),
            Message::Ping(_) | Message::Pong(_) => Ok(None),
            Message::Close(_) => Err(End::Closed),
            Message::Text(_) | Message::Frame(_) => Err(End::Denied(Denial::Malformed)),
        }
    }

    fn stand_up(&mut self) {
        if let Some(place) = self.place.take() {
            self.server.rooms.borrow_mut().disconnect(place);
            self.server.visitors.borrow_mut().leave(self.id);
        }
    }
}

/// Also when its task is cancelled.
impl<G: Tabletop> Drop for Connection<G> {
    fn drop(&mut self) {
        self.stand_up();
        self.server.visitors.borrow_mut().leave(self.id);
    }
}
