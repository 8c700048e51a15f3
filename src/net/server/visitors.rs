//! Who is connected from where, and what each address has used up.

use std::{
    collections::{BTreeMap, HashMap},
    fmt,
    net::{IpAddr, Ipv6Addr, SocketAddr},
};

use tokio::task::AbortHandle;

use super::limits::{Allowance, Limits};

/// Beyond so many, addresses without a connection are forgotten.
const ADDRESSES_KEPT: usize = 100_000;

/// Rises with each connection.
pub type ConnectionId = u64;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Origin {
    address: IpAddr,
    /// Loopback or a proxy, which has not said whom it speaks for: it may be anybody.
    pub is_shared: bool,
}

impl Origin {
    /// `forwarded` lists the hops before `peer`, nearest first. Each is believed only if the one
    /// that reports it is trusted.
    pub fn new<'a>(
        peer: IpAddr,
        forwarded: impl IntoIterator<Item = &'a str>,
        limits: &Limits,
    ) -> Self {
        let is_trusted = |address: IpAddr| {
            address.is_loopback() || limits.proxies.iter().any(|it| it.to_canonical() == address)
        };
        let parse = |hop: &str| hop.parse().or(hop.parse().map(|it: SocketAddr| it.ip())).ok();
        let mut hops = forwarded.into_iter().map_while(|hop| parse(hop.trim()));
        let mut address = peer.to_canonical();
        while is_trusted(address) {
            let Some(hop) = hops.next() else { return Self { address, is_shared: true } };
            address = hop.to_canonical();
        }
        // One household has a whole /64 to choose from.
        if let IpAddr::V6(full) = address {
            address = Ipv6Addr::from_bits(full.to_bits() >> 64 << 64).into();
        }
        Self { address, is_shared: false }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.address.fmt(out)
    }
}

#[derive(Default)]
pub struct Record {
    pub wrong_codes: Allowance,
    pub rooms_made: Allowance,
    pub seated: usize,
}

#[derive(Default)]
pub struct Visitors {
    records: HashMap<Origin, Record>,
    /// The connections without a seat, oldest first.
    strangers: BTreeMap<ConnectionId, (Origin, AbortHandle)>,
    seated: HashMap<ConnectionId, Origin>,
}

impl Visitors {
    pub fn record(&mut self, origin: Origin) -> &mut Record {
        self.records.entry(origin).or_default()
    }

    pub fn seated(&self) -> usize {
        self.seated.len()
    }

    /// The oldest stranger gives way, so that idle sockets cannot keep a player out.
    pub fn arrive(&mut self, id: ConnectionId, origin: Origin, task: AbortHandle, limits: &Limits) {
        if self.strangers.len() >= limits.strangers {
            self.drop_oldest_stranger();
        }
        self.strangers.insert(id, (origin, task));
        self.identify(id, origin, limits);
    }

    /// Counts a stranger against the address that it turns out to come from.
    pub fn identify(&mut self, id: ConnectionId, origin: Origin, limits: &Limits) {
        let Some(stranger) = self.strangers.get_mut(&id).filter(|_| !origin.is_shared) else {
            return;
        };
        stranger.0 = origin;
        let mut alike = self.strangers.iter().rev().filter(|(_, (other, _))| *other == origin);
        if let Some((&oldest, _)) = alike.nth(limits.strangers_per_address)
            && let Some((_, task)) = self.strangers.remove(&oldest)
        {
            task.abort();
        }
    }

    pub fn drop_oldest_stranger(&mut self) -> bool {
        self.strangers.pop_first().map(|(_, (_, task))| task.abort()).is_some()
    }

    pub fn sit(&mut self, id: ConnectionId, origin: Origin) {
        self.strangers.remove(&id);
        self.seated.insert(id, origin);
        self.record(origin).seated += 1;
    }

    pub fn leave(&mut self, id: ConnectionId) {
        self.strangers.remove(&id);
        if let Some(origin) = self.seated.remove(&id) {
            self.record(origin).seated -= 1;
        }
    }

    pub fn forget_the_past(&mut self) {
        let has_space = self.records.len() <= ADDRESSES_KEPT;
        self.records.retain(|_, record| {
            let owes = !record.wrong_codes.is_whole() || !record.rooms_made.is_whole();
            record.seated > 0 || (owes && has_space)
        });
    }
}
