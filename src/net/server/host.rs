//! A server on a thread of its own.

use std::{
    fs::{self, File, TryLockError},
    io,
    net::SocketAddr,
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
};

use tokio::{
    net::{TcpListener, TcpSocket},
    runtime::{self, Runtime},
    sync::oneshot,
    task::LocalSet,
};

use super::{Limits, Log, Receipt, Server};
use crate::{
    net::{journal::Journal, protocol::Tabletop},
    t,
};

const BACKLOG: u32 = 4096;
const BOT_THREADS: usize = 2;

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("{}: {}", .0, t!("serve-port-taken"))]
    PortTaken(SocketAddr),
    #[error("{}: {}", .0, t!("serve-cannot-listen", detail = .1.to_string()))]
    CannotListen(SocketAddr, io::Error),
    #[error("{}: {}", .0.display(), t!("serve-folder-in-use"))]
    FolderInUse(PathBuf),
    #[error("{}: {}", .0.display(), t!("serve-cannot-store", detail = .1.as_str()))]
    CannotStore(PathBuf, String),
}

impl StartError {
    pub fn is_port_taken(&self) -> bool {
        matches!(self, Self::PortTaken(_))
    }
}

/// Dropping it stops the server, and frees its port and its folder.
pub struct Host {
    address: SocketAddr,
    close: Option<oneshot::Sender<Receipt>>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Host {
    /// Keeps its rooms in `rooms` under `data_dir`. It accepts connections once this returns.
    pub fn start<G: Tabletop>(
        listen: SocketAddr,
        data_dir: &Path,
        limits: Limits,
    ) -> Result<Self, StartError> {
        Self::start_with_log::<G>(listen, data_dir, limits, |line| bevy::log::debug!("{line}"))
    }

    /// Every room waits while `log` runs.
    pub fn start_with_log<G: Tabletop>(
        listen: SocketAddr,
        data_dir: &Path,
        limits: Limits,
        log: impl Fn(String) + Send + Sync + 'static,
    ) -> Result<Self, StartError> {
        let cannot_listen = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::PortTaken(listen),
            _ => StartError::CannotListen(listen, error),
        };
        let mut builder = runtime::Builder::new_current_thread();
        builder.enable_all().max_blocking_threads(BOT_THREADS);
        let runtime = builder.build().map_err(cannot_listen)?;
        let listener = bind(listen, &runtime).map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;

        let folder = data_dir.join("rooms");
        let cannot_store = |cause| StartError::CannotStore(folder.clone(), cause);
        let journal = Journal::open(&folder).map_err(|fault| cannot_store(fault.cause))?;
        let journal = match limits.is_personal {
            true => journal.synced(),
            false => journal.synced_soon().map_err(|error| cannot_store(error.to_string()))?,
        };
        let lock = claim(&folder).map_err(|error| match error {
            TryLockError::WouldBlock => StartError::FolderInUse(folder.clone()),
            TryLockError::Error(error) => cannot_store(error.to_string()),
        })?;

        let (stop, stopped) = oneshot::channel();
        let (close, closed) = oneshot::channel();
        let serve = move || {
            let server = Server::<G>::new(journal, limits, Log(Arc::new(log)));
            LocalSet::new().block_on(&runtime, server.run(listener, &lock, closed, stopped));
            _ = lock.unlock();
        };
        let thread = thread::Builder::new().name("server".into()).spawn(serve);
        Ok(Self {
            address,
            close: Some(close),
            running: Some((stop, thread.map_err(cannot_listen)?)),
        })
    }

    /// With the port that was chosen, if 0 was asked for.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Turns everybody away from now on, with the word that the game is over for good. Once
    /// this returns, no room is written any more.
    pub fn close(&mut self) {
        if let Some(close) = self.close.take() {
            let (receipt, done) = mpsc::channel();
            drop(close.send(receipt));
            _ = done.recv();
        }
    }

    /// Resolves if the server ends by itself, which only a bug makes it do.
    pub async fn failed(&mut self) {
        if let Some((stop, _)) = &mut self.running {
            stop.closed().await;
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

fn bind(address: SocketAddr, runtime: &Runtime) -> io::Result<TcpListener> {
    let _inside = runtime.enter();
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restart must not wait for old connections to time out. On Windows it would share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Locks the folder for as long as the file is open, and tries whether it takes new files.
fn claim(folder: &Path) -> Result<File, TryLockError> {
    let lock = File::create(folder.join("lock")).map_err(TryLockError::Error)?;
    match lock.try_lock() {
        Err(TryLockError::Error(error)) if error.kind() == io::ErrorKind::Unsupported => {}
        locked => locked?,
    }
    let trial = folder.join("trial");
    fs::write(&trial, "").and_then(|()| fs::remove_file(trial)).map_err(TryLockError::Error)?;
    Ok(lock)
}
