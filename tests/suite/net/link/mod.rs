//! The client's side, all on loopback.

mod addresses;
mod bots;
mod mending;
mod nearby;
mod relay;
mod rough;

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::Path,
    thread,
    time::{Duration, Instant},
};

use fivefold::{
    base::levels,
    games::dungeon::online::{Coop, CoopSetup},
    net::{
        link::{Bot, Destination, Link},
        protocol::{Code, Hello, Token, Wish},
        server::{Host, Limits},
    },
};

const ANY_PORT: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 0);

fn host(folder: &Path) -> Host {
    Host::start::<Coop>(ANY_PORT, folder, Limits { seed: Some(1), ..Limits::in_app() }).unwrap()
}

fn create() -> Wish<Coop> {
    let level = levels::first("dungeon").unwrap().stem().to_owned();
    Wish::Create(CoopSetup { level, difficulty: "normal".into() })
}

fn open(socket: SocketAddr, code: Option<Code>, wish: Wish<Coop>) -> Link<Coop> {
    let destination = Destination { address: socket.into(), code, nearby: None };
    Link::open(destination, Hello { token: Token::random(), wish })
}

/// The limit only keeps a broken build from hanging.
#[track_caller]
fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < Duration::from_secs(90), "it never happened");
        thread::sleep(Duration::from_millis(1));
    }
}

fn play_to_the_end(bots: &mut [Bot<Coop>]) {
    while !bots.iter().all(Bot::is_done) {
        next_move(bots);
    }
}

/// Returns whether a bot made a request, and not the game ended.
fn next_move(bots: &mut [Bot<Coop>]) -> bool {
    wait_for(|| {
        bots.iter_mut().for_each(|bot| bot.listen().unwrap());
        let has_acted = bots.iter_mut().any(Bot::act);
        (has_acted || bots.iter().all(Bot::is_done)).then_some(has_acted)
    })
}
