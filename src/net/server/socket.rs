//! A WebSocket with small buffers, whose every wait can be cancelled.

use std::{
    io::{self, Read, Write},
    time::Duration,
};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, copy, sink},
    net::TcpStream,
    time::timeout,
};
use tungstenite::{
    Message, Result, WebSocket,
    protocol::{Role, WebSocketConfig},
};

use crate::net::{
    protocol::LARGEST_MESSAGE,
    wire::{Wire, unless_blocked},
};

/// For one message with its framing, however finely it is split.
const MOST_READ: usize = 16 * LARGEST_MESSAGE;
const FAREWELL: Duration = Duration::from_secs(1);

pub struct Socket {
    inner: WebSocket<Metered>,
    is_flushed: bool,
}

impl Socket {
    /// `unread` is what came in behind the HTTP request.
    pub fn new(stream: TcpStream, unread: Vec<u8>, outgoing: usize) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(LARGEST_MESSAGE)
            .write_buffer_size(LARGEST_MESSAGE.min(outgoing / 2))
            .max_write_buffer_size(outgoing)
            .max_message_size(Some(LARGEST_MESSAGE))
            .max_frame_size(Some(LARGEST_MESSAGE));
        let stream = Metered { wire: Wire(stream), read: 0 };
        let inner = WebSocket::from_partially_read(stream, unread, Role::Server, Some(config));
        Self { inner, is_flushed: true }
    }

    /// Fails if too much is waiting to be sent.
    pub fn queue(&mut self, message: Message) -> Result<()> {
        self.is_flushed = false;
        unless_blocked(self.inner.write(message)).map(drop)
    }

    /// Sends what it can, and returns a message if one has come.
    pub fn exchange(&mut self) -> Result<Option<Message>> {
        self.is_flushed = unless_blocked(self.inner.flush())?.is_some();
        let message = unless_blocked(self.inner.read())?;
        if message.is_some() {
            self.inner.get_mut().read = 0;
        }
        Ok(message)
    }

    pub async fn ready(&self) -> Result<()> {
        Ok(self.inner.get_ref().wire.ready(!self.is_flushed).await?)
    }

    /// Reads on for a moment, since closing with unread input would destroy our last words.
    pub async fn close(mut self) {
        let farewell = async {
            while let Ok(None) = unless_blocked(self.inner.close(None)) {
                self.inner.get_ref().wire.0.writable().await?;
            }
            let stream = &mut self.inner.get_mut().wire.0;
            stream.shutdown().await?;
            copy(&mut stream.take(64 * MOST_READ as u64), &mut sink()).await
        };
        _ = timeout(FAREWELL, farewell).await;
    }
}

/// Without a count, endless empty fragments would keep tungstenite from ever returning.
struct Metered {
    wire: Wire,
    read: usize,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.read > MOST_READ {
            return Err(io::ErrorKind::InvalidData.into());
        }
        self.wire.read(buffer).inspect(|count| self.read += count)
    }
}

impl Write for Metered {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.wire.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.wire.flush()
    }
}
