//! The server on loopback, met by clients that say exactly what a test tells them to.

mod admission;
mod bad_clients;
#[cfg(unix)]
mod command;
mod panics;
mod storage;

use std::{
    io::{Read, Write},
    net::{SocketAddr, TcpStream},
    path::Path,
    sync::mpsc::{Receiver, channel},
    time::Duration,
};

use fivefold::{
    games::dungeon::{
        online::{Coop, CoopSetup},
        sim::{Hero, Listed},
    },
    net::{
        protocol::{Code, Denial, Hello, Request, ToClient, ToServer, Token, Welcome, Wish},
        server::{DAY, Host, Limits, Rate},
        tabletop::Tabletop,
    },
};
use tungstenite::{Error, Message, WebSocket, client::IntoClientRequest};

use crate::support::scratch;

/// Only a failing test waits for so long.
const PATIENCE: Duration = Duration::from_secs(15);
const ROOM: &str = "AAAAAA";
const OTHER_ROOM: &str = "BBBBBB";

fn only(burst: u32) -> Rate {
    Rate { burst, every: DAY }
}

fn create() -> Wish<Coop> {
    Wish::Create(CoopSetup { level: "01-crypt".into(), difficulty: "normal".into() })
}

fn hero(index: usize) -> Hero {
    Hero::list().unwrap()[index].clone()
}

fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_write_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// The status of the answer.
fn http(address: SocketAddr, request: &str) -> String {
    let (mut stream, mut answer) = (connect(address), [0; 12]);
    stream.write_all(format!("{request} HTTP/1.1\r\nHost: test\r\n\r\n").as_bytes()).unwrap();
    stream.read_exact(&mut answer).unwrap();
    String::from_utf8_lossy(&answer[9..]).into_owned()
}

struct Served {
    host: Host,
    log: Receiver<String>,
}

impl Served {
    fn new(limits: Limits) -> Self {
        Self::in_folder(&scratch(), limits)
    }

    fn in_folder(folder: &Path, limits: Limits) -> Self {
        Self::with_rules::<Coop>(folder, limits)
    }

    fn with_rules<G: Tabletop>(folder: &Path, limits: Limits) -> Self {
        let ((lines, log), listen) = (channel(), "127.0.0.1:0".parse().unwrap());
        let keep = move |line| _ = lines.send(line);
        let limits = Limits { seed: Some(1), ..limits };
        Self { host: Host::start_with_log::<G>(listen, folder, limits, keep).unwrap(), log }
    }

    fn door(&self) -> Door {
        Door { server: self.host.address(), forwarded: None }
    }

    /// As through a proxy on loopback, which reports these addresses.
    fn door_for(&self, forwarded: &'static str) -> Door {
        Door { forwarded: Some(forwarded), ..self.door() }
    }

    #[track_caller]
    fn await_line(&self, words: &str) {
        while !self.log.recv_timeout(PATIENCE).expect(words).contains(words) {}
    }
}

#[derive(Clone, Copy)]
struct Door {
    server: SocketAddr,
    forwarded: Option<&'static str>,
}

impl Door {
    fn open(self, code: &str) -> Client {
        let url = format!("ws://{}/rooms/{code}", self.server);
        let mut request = url.into_client_request().unwrap();
        if let Some(forwarded) = self.forwarded {
            request.headers_mut().insert("x-forwarded-for", forwarded.parse().unwrap());
        }
        Client { socket: tungstenite::client(request, connect(self.server)).unwrap().0, number: 0 }
    }

    fn enter(
        self,
        code: &str,
        player: u8,
        wish: Wish<Coop>,
    ) -> Result<(Client, Welcome<Coop>), Denial> {
        let mut client = self.open(code);
        client.send(Hello { token: Token([player; 16]), wish }.encode());
        match client.next().unwrap() {
            ToClient::Welcome(welcome) => {
                client.number = welcome.last_number;
                Ok((client, *welcome))
            }
            ToClient::Denied(denial) => Err(denial),
            other => panic!("not an answer to a Hello: {other:?}"),
        }
    }

    #[track_caller]
    fn sit(self, code: &str, player: u8, wish: Wish<Coop>) -> Client {
        self.enter(code, player, wish).unwrap().0
    }

    fn denial(self, code: &str, player: u8, wish: Wish<Coop>) -> Option<Denial> {
        self.enter(code, player, wish).err()
    }

    /// A game of players 1 and 2, and it is the turn of the first.
    fn begin(self, code: &str) -> [Client; 2] {
        let mut party = [self.sit(code, 1, create()), self.sit(code, 2, Wish::Join)];
        for (index, client) in party.iter_mut().enumerate() {
            client.accepted(Request::SetHero(hero(index)));
        }
        party[1].accepted(Request::Ready(true));
        party[0].accepted(Request::Start);
        party
    }
}

struct Client {
    socket: WebSocket<TcpStream>,
    number: u64,
}

impl Client {
    fn send(&mut self, frame: Vec<u8>) {
        self.socket.send(Message::binary(frame)).unwrap();
    }

    /// `None` once the server has hung up.
    fn next(&mut self) -> Option<ToClient<Coop>> {
        loop {
            match self.socket.read() {
                Ok(Message::Binary(frame)) => return Some(ToClient::decode(&frame).unwrap()),
                Err(Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {
                    panic!("the server neither speaks nor hangs up")
                }
                Ok(Message::Close(_)) | Err(_) => return None,
                Ok(_) => {}
            }
        }
    }

    fn until(&mut self, is_wanted: impl Fn(&ToClient<Coop>) -> bool) -> ToClient<Coop> {
        std::iter::from_fn(|| self.next()).find(is_wanted).expect("the server has hung up")
    }

    /// The last thing said before the server hangs up.
    fn last_words(&mut self) -> Option<ToClient<Coop>> {
        std::iter::from_fn(|| self.next()).last()
    }

    fn ask(&mut self, request: Request<Coop>) -> ToClient<Coop> {
        self.number += 1;
        self.send(ToServer::Request { number: self.number, seen: u64::MAX, request }.encode());
        self.until(|it| {
            matches!(it, ToClient::Ack { .. } | ToClient::Refused { .. } | ToClient::Denied(_))
        })
    }

    #[track_caller]
    fn accepted(&mut self, request: Request<Coop>) {
        assert_eq!(self.ask(request), ToClient::Ack { number: self.number });
    }

    #[track_caller]
    fn is_served(&mut self) {
        self.accepted(Request::SetHero(hero(0)));
    }
}

#[test]
fn plain_requests_get_plain_answers() {
    let served = Served::new(Limits::default());
    let long = format!("GET /{}", "a".repeat(9000));
    for (request, status) in [
        ("GET /health", "200"),
        ("HEAD /health/?probe", "200"),
        ("POST /health", "405"),
        ("GET /", "404"),
        ("GET /rooms/AAAAAA", "426"),
        ("no request at all", "400"),
        (&long, "431"),
    ] {
        assert_eq!(http(served.host.address(), request), status, "{request:.20}");
    }
}

#[test]
fn a_second_connection_with_a_token_replaces_the_first() {
    let served = Served::new(Limits::default());
    let mut first = served.door().sit(ROOM, 1, create());
    let mut second = served.door().sit("aaa-aaa", 1, Wish::Return);
    assert_eq!(first.last_words(), Some(ToClient::Denied(Denial::Replaced)));
    drop(first);
    second.is_served();
    let (_, welcome) = served.door().enter(ROOM, 2, Wish::Join).unwrap();
    assert_eq!(welcome.seats[0].presence, fivefold::net::protocol::Presence::Present);
}

#[test]
fn the_bot_plays_the_turn_of_one_who_is_gone() {
    let served = Served::new(Limits { bot_pace: 0.0, ..Limits::default() });
    let [first, mut second] = served.door().begin(ROOM);
    drop(first);
    served.await_line("seat 0: closed");
    second.accepted(Request::LetBotPlay(0));
    second.until(|it| matches!(it, ToClient::Outcomes { step: 3, .. }));
}

#[test]
fn the_log_holds_nothing_that_a_client_wrote() {
    let served = Served::new(Limits::default());
    let mut client = served.door_for("Mallory").sit(ROOM, 1, create());
    client.accepted(Request::SetHero(Hero { name: "Mallory".into(), ..hero(0) }));
    assert_eq!(served.door().denial("Mallory", 2, Wish::Join), Some(Denial::NoSuchRoom));
    drop(served.host);
    let lines: Vec<String> = served.log.iter().collect();
    let entered = "room AAAAAA seat 0: entered from 127.0.0.1";
    assert_eq!(lines, ["stored rooms: 0", entered, "room AAAAAA seat 0: closed", "stopped"]);
}
