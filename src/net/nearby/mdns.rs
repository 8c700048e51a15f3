//! Notices by multicast DNS.

use std::{
    collections::HashMap,
    io,
    net::IpAddr,
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use mdns_sd::{DaemonStatus, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::{Board, Found, MOST_GAMES, Notice, addresses};
use crate::{base::lock, platform::MulticastLock};

const KIND: &str = "_fivefold._tcp.local.";
/// Seconds for which a host that was killed stays listed.
const LIFETIME: u32 = 20;

struct Daemon {
    mdns: ServiceDaemon,
    _lock: MulticastLock,
}

impl Daemon {
    fn start() -> io::Result<Self> {
        let _lock = MulticastLock::acquire();
        Ok(Self { mdns: ServiceDaemon::new().map_err(io::Error::other)?, _lock })
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.mdns.shutdown().ok();
    }
}

pub struct Service {
    daemon: Daemon,
    posted: Option<String>,
    ips: Arc<Mutex<Vec<IpAddr>>>,
}

impl Service {
    pub fn new() -> io::Result<Self> {
        let (daemon, ips) = (Daemon::start()?, Arc::default());
        let (mdns, known) = (daemon.mdns.clone(), Arc::clone(&ips));
        thread::Builder::new().name("own-ips".into()).spawn(move || watch_ips(&mdns, &known))?;
        Ok(Self { daemon, posted: None, ips })
    }
}

/// Ends with the daemon.
fn watch_ips(mdns: &ServiceDaemon, known: &Mutex<Vec<IpAddr>>) {
    let status = || mdns.status().ok()?.recv_timeout(Duration::from_secs(60)).ok();
    while let Some(DaemonStatus::Running(state)) = status() {
        let interfaces = state.enabled_intfs().iter();
        let families = interfaces.flat_map(|it| [it.ipv4(), it.ipv6()]).flatten();
        let ips = families.flat_map(|it| it.addrs()).copied().filter(|ip| !ip.is_loopback());
        *lock(known) = ips.collect();
        thread::sleep(Duration::from_secs(1));
    }
}

impl Board for Service {
    fn post(&mut self, notice: &Notice) -> io::Result<()> {
        let name = format!("fivefold-{}", notice.code).to_lowercase();
        let properties = notice.properties();
        let host = format!("{name}.local.");
        let mut info = ServiceInfo::new(KIND, &name, &host, (), notice.port, &properties[..])
            .map_err(io::Error::other)?
            .enable_addr_auto();
        // The code is random, and the only one to contest it would be this host before a restart.
        info.set_requires_probe(false);
        info.set_host_ttl(LIFETIME).map_err(io::Error::other)?;
        info.set_other_ttl(LIFETIME).map_err(io::Error::other)?;
        let name = info.get_fullname().to_owned();
        if let Some(earlier) = self.posted.replace(name.clone()).filter(|it| *it != name) {
            self.daemon.mdns.unregister(&earlier).ok();
        }
        self.daemon.mdns.register(info).map_err(io::Error::other)
    }

    fn own_ips(&self) -> Vec<IpAddr> {
        lock(&self.ips).clone()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        if let Some(name) = &self.posted {
            self.daemon.mdns.unregister(name).ok();
        }
    }
}

pub struct Search {
    _daemon: Daemon,
    games: Arc<Mutex<HashMap<String, Found>>>,
}

impl Search {
    pub fn new() -> io::Result<Self> {
        let daemon = Daemon::start()?;
        let events = daemon.mdns.browse(KIND).map_err(io::Error::other)?;
        let games = Arc::<Mutex<HashMap<String, Found>>>::default();
        let known = Arc::clone(&games);
        // The daemon stalls on events that nobody takes, so this must not depend on frames.
        thread::Builder::new().name("nearby".into()).spawn(move || {
            for event in events {
                let mut games = lock(&known);
                match event {
                    ServiceEvent::ServiceResolved(service) => {
                        let name = service.get_fullname();
                        games.remove(name);
                        let game = found(&service).filter(|_| games.len() < MOST_GAMES);
                        games.extend(game.map(|game| (name.to_owned(), game)));
                    }
                    ServiceEvent::ServiceRemoved(_, name) => drop(games.remove(&name)),
                    _ => {}
                }
            }
        })?;
        Ok(Self { _daemon: daemon, games })
    }

    pub fn games(&self) -> Vec<Found> {
        lock(&self.games).values().cloned().collect()
    }
}

fn found(service: &ResolvedService) -> Option<Found> {
    let notice = Notice::read(|key| service.get_property_val_str(key))?;
    let ips = service.get_addresses().iter().map(|ip| ip.to_ip_addr()).collect();
    Some(Found { addresses: addresses(ips, notice.port), notice })
}
