//! `fivefold serve`: the server for the dungeon's co-op.

use std::{
    fs,
    io::{self, Write},
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    process::ExitCode,
    sync::mpsc,
    thread,
    time::Duration,
};

use clap::{Args, value_parser};

use super::print;
use crate::{
    base::fault::Fault,
    games::dungeon::online::Coop,
    net::server::{DAY, Host, Limits, PORT},
    platform, t,
};

/// Lines beyond these are lost, so that a log which nobody reads stalls no game.
const LOG_BACKLOG: usize = 8192;
/// Kept from players, so that a full server can still say that it is full.
const SPARE_FILES: usize = 64;
const LOG_FLUSH: Duration = Duration::from_secs(1);

#[derive(Args)]
pub struct Serve {
    /// An IP address, a port, or both; port 0 takes a free one
    #[arg(long, value_name = "ADDRESS", default_value = "0.0.0.0:8081", value_parser = parse_listen)]
    listen: SocketAddr,
    /// The folder for rooms [default: `server` in the player's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// A reverse proxy whose X-Forwarded-For is believed, as loopback's is; may be repeated
    #[arg(long, value_name = "IP")]
    proxy: Vec<IpAddr>,
    /// The most players at once
    #[arg(long, value_name = "N", default_value_t = Limits::default().connections)]
    max_connections: usize,
    /// The most rooms, empty ones included
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms)]
    max_rooms: usize,
    /// How long a game is kept with nobody connected
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    idle_days: u32,
}

impl Serve {
    pub fn run(self) -> Result<ExitCode, Fault> {
        let data_dir = self.data_dir.or_else(|| Some(platform::data_dir()?.join("server")));
        let data_dir = data_dir.ok_or_else(|| Fault::new("--data-dir", t!("serve-no-folder")))?;
        let possible = open_files_limit().map(|files| files - SPARE_FILES.min(files / 2));
        let connections = self.max_connections.min(possible.unwrap_or(usize::MAX));
        let limits = Limits {
            connections,
            rooms: self.max_rooms,
            idle_game: self.idle_days * DAY,
            proxies: self.proxy,
            ..Limits::default()
        };
        let fault = |error| Fault::new("serve", error);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(fault)?;
        let stop = runtime.block_on(async { stop_signal() }).map_err(fault)?;
        let (log, flushed) = background_log();
        let mut host = match Host::start_with_log::<Coop>(self.listen, &data_dir, limits, log) {
            Ok(host) => host,
            Err(error) => {
                eprintln!("{error}");
                return Ok(ExitCode::FAILURE);
            }
        };
        if connections < self.max_connections {
            eprintln!("{}", t!("serve-few-files", players = connections));
        }
        print(format_args!("listening on {}", host.address()))?;
        let status = runtime.block_on(async {
            tokio::select! {
                () = stop => ExitCode::SUCCESS,
                () = host.failed() => ExitCode::FAILURE,
            }
        });
        drop(host);
        _ = flushed.recv_timeout(LOG_FLUSH);
        Ok(status)
    }
}

fn parse_listen(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim().to_lowercase().replace("localhost", "127.0.0.1");
    let port = || text.strip_prefix(':').unwrap_or(&text).parse().ok();
    let address = || text.trim_matches(['[', ']']).parse().ok();
    (text.parse().ok())
        .or_else(|| Some(SocketAddr::new(address()?, PORT)))
        .or_else(|| Some(SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), port()?)))
        .ok_or("write it like 127.0.0.1:8081, [::]:8081 or 8081, with a port up to 65535")
}

/// The receiver hangs up once the log is dropped and all of it is written.
fn background_log() -> (impl Fn(String) + Send + Sync, mpsc::Receiver<()>) {
    let (log, lines) = mpsc::sync_channel::<String>(LOG_BACKLOG);
    let (writing, flushed) = mpsc::channel();
    thread::spawn(move || {
        for line in lines {
            _ = io::stderr().write_all((line + "\n").as_bytes());
        }
        drop(writing);
    });
    (move |line| _ = log.try_send(line), flushed)
}

/// Only Linux tells.
fn open_files_limit() -> Option<usize> {
    let limits = fs::read_to_string("/proc/self/limits").ok()?;
    limits.split_once("Max open files")?.1.split_whitespace().next()?.parse().ok()
}

/// Listens from the call on, before it is first awaited.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
