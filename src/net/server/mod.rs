//! The server of `fivefold serve` and of the app's host: one thread, and a task a connection.

mod admission;
mod bots;
mod connection;
mod host;
mod http;
mod limits;
mod rooms;
mod socket;
mod visitors;

use std::{
    cell::{Cell, RefCell},
    collections::HashSet,
    fmt,
    fs::File,
    io,
    net::SocketAddr,
    rc::Rc,
    sync::{Arc, mpsc},
    time::Duration,
};

use tokio::{
    net::{TcpListener, TcpStream},
    sync::oneshot,
    task::{JoinSet, yield_now},
    time::{sleep, timeout},
};

use self::{
    connection::Connection,
    limits::Allowance,
    rooms::Rooms,
    visitors::{Origin, Visitors},
};
pub use self::{
    host::{Host, StartError},
    limits::{DAY, Limits, Rate},
};
use super::{
    journal::Journal,
    protocol::{Code, Tabletop},
};

pub const PORT: u16 = 8081;

const HOUSEKEEPING: Duration = Duration::from_secs(1);
const ACCEPT_AGAIN: Duration = Duration::from_millis(20);
const COMPLAINTS: Rate = Rate { burst: 1, every: Duration::from_secs(60) };
/// For connections to say goodbye when the server stops.
const LAST_WORDS: Duration = Duration::from_millis(200);

/// Nothing that a client wrote is given to it: no name, no token, no path.
#[derive(Clone)]
struct Log(Arc<dyn Fn(String) + Send + Sync>);

impl Log {
    /// A fault may quote a stored file, so control characters are replaced all the same.
    fn line(&self, line: fmt::Arguments) {
        self.0(line.to_string().replace(char::is_control, "\u{fffd}"));
    }
}

/// Dropped once an order is carried out.
type Receipt = mpsc::Sender<()>;

struct Server<G: Tabletop> {
    limits: Limits,
    log: Log,
    rooms: RefCell<Rooms<G>>,
    visitors: RefCell<Visitors>,
    /// The rooms where the bot is at work.
    bots: RefCell<HashSet<Code>>,
    /// Where a URL without a code leads. Only a personal host has one.
    present_room: Cell<Option<Code>>,
}

impl<G: Tabletop> Server<G> {
    fn new(journal: Journal, limits: Limits, log: Log) -> Rc<Self> {
        let rooms = Rooms::new(journal, limits.seed, log.clone());
        log.line(format_args!("stored rooms: {}", rooms.count()));
        Rc::new(Self {
            present_room: Cell::new(rooms.last_used().filter(|_| limits.is_personal)),
            rooms: RefCell::new(rooms),
            visitors: RefCell::default(),
            bots: RefCell::default(),
            limits,
            log,
        })
    }

    async fn run(
        self: Rc<Self>,
        listener: TcpListener,
        lock: &File,
        close: oneshot::Receiver<Receipt>,
        stop: impl Future,
    ) {
        let mut tasks = JoinSet::new();
        tokio::select! {
            // A server that is closed and stopped at once still says so.
            biased;
            () = self.close_when_told(close) => {}
            _ = stop => {}
            () = self.accept(listener, lock, &mut tasks) => {}
            () = self.keep_house() => {}
        }
        while self.visitors.borrow_mut().drop_oldest_stranger() {}
        self.rooms.borrow_mut().close_all();
        _ = timeout(LAST_WORDS, async { while tasks.join_next().await.is_some() {} }).await;
        self.log.line(format_args!("stopped"));
    }

    async fn accept(self: &Rc<Self>, listener: TcpListener, lock: &File, tasks: &mut JoinSet<()>) {
        let mut complaints = Allowance::default();
        for id in 0.. {
            match self.next_connection(&listener, lock).await {
                Ok((stream, peer)) => {
                    _ = stream.set_nodelay(true);
                    let connection = Connection::new(self.clone(), id);
                    let task = tasks.spawn_local(connection.run(stream, peer.ip()));
                    let origin = Origin::new(peer.ip(), [], &self.limits);
                    self.visitors.borrow_mut().arrive(id, origin, task, &self.limits);
                }
                Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    if !complaints.is_spent(COMPLAINTS) {
                        complaints.spend(COMPLAINTS);
                        self.log.line(format_args!("cannot take a connection: {error}"));
                    }
                    self.visitors.borrow_mut().drop_oldest_stranger();
                    sleep(ACCEPT_AGAIN).await;
                }
            }
            while tasks.try_join_next().is_some() {}
        }
    }

    /// No connection gets the last two file descriptors, which storing and syncing a room need.
    /// Strangers make way until there is a third, for the connection after this one.
    async fn next_connection(
        &self,
        listener: &TcpListener,
        lock: &File,
    ) -> io::Result<(TcpStream, SocketAddr)> {
        let connection = listener.accept().await?;
        let spare =
            |count| (0..count).map(|_| lock.try_clone()).collect::<io::Result<Vec<_>>>().map(drop);
        while spare(3).is_err() && self.visitors.borrow_mut().drop_oldest_stranger() {
            yield_now().await;
        }
        spare(2).map(|()| connection)
    }

    async fn close_when_told(&self, close: oneshot::Receiver<Receipt>) {
        if let Ok(_receipt) = close.await {
            self.rooms.borrow_mut().close_for_good();
        }
        std::future::pending().await
    }

    async fn keep_house(&self) {
        loop {
            self.rooms.borrow_mut().expire(&self.limits);
            self.visitors.borrow_mut().forget_the_past();
            sleep(HOUSEKEEPING.min(self.limits.idle_lobby)).await;
        }
    }
}
