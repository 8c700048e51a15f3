//! Lets tungstenite and rustls, which know only `Read` and `Write`, use a socket of tokio's.

use std::io::{self, Read, Write};

use tokio::net::TcpStream;

/// A socket that never blocks: on `WouldBlock`, await [`Wire::ready`] and try again.
pub struct Wire(pub TcpStream);

impl Wire {
    /// Waits until there is something to read or, if `writing`, room to write. Safe to cancel.
    pub async fn ready(&self, writing: bool) -> io::Result<()> {
        tokio::select! {
            readable = self.0.readable() => readable,
            writable = self.0.writable(), if writing => writable,
        }
    }
}

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.try_read(buffer)
    }
}

impl Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Turns "not yet" into `None`.
pub fn unless_blocked<T>(result: tungstenite::Result<T>) -> tungstenite::Result<Option<T>> {
    match result {
        Err(tungstenite::Error::Io(error)) if error.kind() == io::ErrorKind::WouldBlock => Ok(None),
        result => result.map(Some),
    }
}
