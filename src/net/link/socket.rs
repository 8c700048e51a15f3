//! One WebSocket connection, plain or encrypted, that never blocks its thread.

use std::{
    io::{Read, Write},
    time::Duration,
};

use bevy::log::warn;
use rustls::{ClientConnection, StreamOwned};
use tokio::{
    net::{TcpStream, lookup_host},
    task::JoinSet,
    time::sleep,
};
use tungstenite::{
    Error, HandshakeError, Message, WebSocket, client::client_with_config,
    protocol::WebSocketConfig,
};

use super::{Address, Failure, tls};
use crate::net::{
    protocol::{Code, Denial},
    wire::{Wire, unless_blocked},
};

const LARGEST_MESSAGE: usize = 1 << 20;
/// How long one of a host's IP addresses has before the next is tried beside it.
const HEAD_START: Duration = Duration::from_millis(250);

trait Stream: Read + Write {
    fn wire(&self) -> &Wire;
}

impl Stream for Wire {
    fn wire(&self) -> &Wire {
        self
    }
}

impl Stream for StreamOwned<ClientConnection, Wire> {
    fn wire(&self) -> &Wire {
        &self.sock
    }
}

pub struct Socket(WebSocket<Box<dyn Stream>>);

impl Socket {
    /// Has no time limit of its own.
    pub async fn open(address: &Address, code: Option<Code>) -> Result<Self, Failure> {
        let tls = address.is_secure.then(|| tls::client(&address.host)).transpose()?;
        let wire = Wire(dial(address).await?);
        let stream: Box<dyn Stream> = match tls {
            Some(tls) => Box::new(StreamOwned::new(tls, wire)),
            None => Box::new(wire),
        };
        let config = WebSocketConfig::default()
            .read_buffer_size(16 << 10)
            .max_frame_size(Some(LARGEST_MESSAGE))
            .max_message_size(Some(LARGEST_MESSAGE));
        let mut progress = client_with_config(address.url(code), stream, Some(config));
        loop {
            progress = match progress {
                Ok((frames, _)) => return Ok(Self(frames)),
                Err(HandshakeError::Failure(error)) => return Err(failure_of(&error)),
                Err(HandshakeError::Interrupted(begun)) => {
                    let wire = begun.get_ref().get_ref().wire();
                    wire.ready(false).await.map_err(|_| Failure::Unreachable)?;
                    begun.handshake()
                }
            };
        }
    }

    /// Queues a message. `receive` sends what the network does not take now, and reports a break.
    pub fn send(&mut self, message: Message) {
        self.0.send(message).ok();
    }

    /// `None` once the connection is broken. Nothing is lost by not waiting for it.
    pub async fn receive(&mut self) -> Option<Message> {
        loop {
            let flushed = unless_blocked(self.0.flush());
            // A denial may wait to be read on a connection that takes no more.
            match unless_blocked(self.0.read()).ok()? {
                Some(Message::Close(_)) => return None,
                Some(message) => return Some(message),
                None => self.0.get_ref().wire().ready(flushed.ok()?.is_none()).await.ok()?,
            }
        }
    }

    /// Waits for the other side, since closing with bytes unread would discard those just sent.
    pub async fn close(mut self) {
        self.send(Message::Close(None));
        while self.receive().await.is_some() {}
    }
}

async fn dial(address: &Address) -> Result<TcpStream, Failure> {
    let found = lookup_host((address.host.as_str(), address.port)).await;
    let mut attempts = JoinSet::new();
    for (earlier, socket) in (0..8).zip(found.map_err(|_| Failure::Unreachable)?) {
        attempts.spawn(async move {
            if earlier > 0 {
                sleep(HEAD_START * earlier).await;
            }
            TcpStream::connect(socket).await
        });
    }
    while let Some(attempt) = attempts.join_next().await {
        if let Ok(Ok(stream)) = attempt {
            stream.set_nodelay(true).ok();
            return Ok(stream);
        }
    }
    Err(Failure::Unreachable)
}

fn failure_of(error: &Error) -> Failure {
    match error {
        Error::Http(answer) => match answer.status().as_u16() {
            429 => Failure::Denied(Denial::TooManyTries),
            500.. => Failure::ServerDown,
            _ => Failure::NotAServer,
        },
        Error::Io(io) => match io.get_ref().and_then(|inner| inner.downcast_ref()) {
            Some(rustls::Error::InvalidCertificate(cause)) => {
                warn!("The server's certificate is not trusted: {cause}");
                Failure::Certificate
            }
            Some(_) => Failure::NotAServer,
            None => Failure::Unreachable,
        },
        Error::Protocol(tungstenite::error::ProtocolError::HandshakeIncomplete) => {
            Failure::Unreachable
        }
        _ => Failure::NotAServer,
    }
}
