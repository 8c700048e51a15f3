//! Games that apps host on the local network: listing one, and finding the others.

mod folder;
mod mdns;
mod notice;

use std::{io, net::IpAddr, path::PathBuf};

pub use self::notice::Notice;
use super::link::Address;

/// The most games that a browser keeps.
const MOST_GAMES: usize = 64;

/// Who sees a listing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The local network, by multicast DNS.
    Network,
    /// Programs on this machine that name the same folder. No network hears of it, which suits
    /// scripts: mdns-sd joins its group on every interface before it can be told not to.
    Folder(PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub notice: Notice,
    /// The likeliest first, and never none.
    pub addresses: Vec<Address>,
}

/// A hosted game that others see until this is dropped.
pub struct Listing {
    notice: Notice,
    board: Box<dyn Board>,
}

/// Where a notice is put up. Dropping it takes the notice down.
trait Board: Send + Sync {
    fn post(&mut self, notice: &Notice) -> io::Result<()>;
    fn own_ips(&self) -> Vec<IpAddr>;
}

impl Listing {
    pub fn start(scope: &Scope, notice: Notice) -> io::Result<Self> {
        let mut board: Box<dyn Board> = match scope {
            Scope::Network => Box::new(mdns::Service::new()?),
            Scope::Folder(folder) => Box::new(folder::File::new(folder, notice.code)?),
        };
        board.post(&notice)?;
        Ok(Self { notice, board })
    }

    /// Does nothing if the notice is the same.
    pub fn update(&mut self, notice: Notice) {
        if notice != self.notice {
            if let Err(error) = self.board.post(&notice) {
                bevy::log::warn!("Could not list the game: {error}");
            }
            self.notice = notice;
        }
    }

    /// What others can type to reach this device, the likeliest first. None without a network.
    pub fn addresses(&self) -> Vec<Address> {
        addresses(self.board.own_ips(), self.notice.port)
    }
}

/// Looks for games until it is dropped.
pub struct Browser(Box<dyn Fn() -> Vec<Found> + Send + Sync>);

impl Browser {
    pub fn start(scope: &Scope) -> io::Result<Self> {
        Ok(Self(match scope.clone() {
            Scope::Network => {
                let search = mdns::Search::new()?;
                Box::new(move || search.games())
            }
            Scope::Folder(folder) => Box::new(move || folder::games(&folder)),
        }))
    }

    /// Those seen just now, by name. It does not wait.
    pub fn games(&self) -> Vec<Found> {
        let mut games = self.0();
        games.retain(|game| !game.addresses.is_empty());
        games.sort_by_cached_key(|game| (game.notice.name.clone(), game.notice.code));
        games
    }
}

fn addresses(mut ips: Vec<IpAddr>, port: u16) -> Vec<Address> {
    // A link-local IPv6 address means nothing without its interface.
    ips.retain(|ip| !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local()));
    // A phone's mobile network gives it a 10.x address beside its Wi-Fi's usual 192.168.x.
    ips.sort_by_key(|&ip| match ip {
        _ if ip.is_loopback() => (4, ip),
        IpAddr::V4(v4) if v4.is_private() => (u8::from(v4.octets()[0] == 10), ip),
        IpAddr::V4(_) => (2, ip),
        IpAddr::V6(_) => (3, ip),
    });
    ips.dedup();
    ips.into_iter().take(6).map(|ip| std::net::SocketAddr::new(ip, port).into()).collect()
}
