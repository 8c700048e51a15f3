//! What a link does when things go wrong.

use std::{
    collections::HashSet,
    io::{BufRead, BufReader, Write},
    iter,
    net::{SocketAddr, TcpListener, TcpStream},
    thread,
};

use fivefold::{
    games::dungeon::online::{Coop, bot_hero},
    net::{
        link::{Bot, Destination, Failure, Link, Status},
        nearby::{Listing, Scope},
        protocol::{
            Code, Denial, Hello, MOST_UNANSWERED, Presence, Request, ToClient, ToServer, Token,
            Wish,
        },
        room::Room,
    },
};

use tungstenite::{Message, WebSocket};

use super::{
    ANY_PORT, create, host, nearby::notice, open, play_to_the_end, relay::Relay, wait_for,
};
use crate::support::scratch;

fn connected(link: Link<Coop>) -> Link<Coop> {
    assert_eq!(
        wait_for(|| Some(link.status()).filter(|it| *it != Status::Connecting)),
        Status::Connected
    );
    link
}

fn failure(link: &Link<Coop>) -> Failure {
    wait_for(|| if let Status::Failed(cause) = link.status() { Some(cause) } else { None })
}

fn wait_for_ack(link: &Link<Coop>, number: u64) {
    assert!(!link.is_settled());
    wait_for(|| link.poll().contains(&ToClient::Ack { number }).then_some(()));
    assert!(link.is_settled());
}

fn wait_for_presences(link: &Link<Coop>, wanted: &[Presence]) {
    let shows_them = |message: &ToClient<Coop>| matches!(message, ToClient::Seats(seats) if seats.iter().map(|seat| &seat.presence).eq(wanted));
    wait_for(|| link.poll().iter().any(shows_them).then_some(()));
}

fn set_hero() -> Request<Coop> {
    Request::SetHero(bot_hero(0).unwrap())
}

/// A server that gives this answer to everything.
fn answering(answer: &'static str) -> SocketAddr {
    let listener = TcpListener::bind(ANY_PORT).unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
            stream.write_all(answer.as_bytes()).ok();
        }
    });
    address
}

#[test]
fn a_first_connection_that_fails_names_its_cause() {
    let cases = [
        ("", Failure::Unreachable),
        ("HTTP/1.1 502 Bad Gateway\r\n\r\n", Failure::ServerDown),
        ("HTTP/1.1 200 OK\r\n\r\n", Failure::NotAServer),
        ("220 ready\r\n\r\n", Failure::NotAServer),
    ];
    for (link, cause) in cases.map(|(text, cause)| (open(answering(text), None, Wish::Join), cause))
    {
        assert_eq!(failure(&link), cause);
    }
}

#[test]
fn a_taken_code_gives_way_to_another() {
    let host = host(&scratch());
    let taken = connected(open(host.address(), None, create())).destination().code;
    let second = connected(open(host.address(), taken, create()));
    assert!(second.destination().code.is_some_and(|code| Some(code) != taken));
}

#[test]
fn a_creator_tries_many_codes_for_a_process_that_is_up() {
    let proxy = TcpListener::bind(ANY_PORT).unwrap();
    let link = open(proxy.local_addr().unwrap(), None, create());
    let paths = thread::spawn(move || {
        let answer = |(tried, mut stream): (usize, TcpStream)| {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            let status = if tried < 11 { 502 } else { 404 };
            stream.write_all(format!("HTTP/1.1 {status} No\r\n\r\n").as_bytes()).unwrap();
            head[0].clone()
        };
        proxy.incoming().flatten().take(12).enumerate().map(answer).collect::<HashSet<_>>()
    });
    assert_eq!(failure(&link), Failure::NotAServer);
    assert_eq!(paths.join().unwrap().len(), 12);
}

#[test]
fn a_restarted_app_takes_its_seat_over_and_numbers_on() {
    let host = host(&scratch());
    let (token, address) = (Token::random(), host.address().into());
    let destination = Destination { address, code: None, nearby: None };
    let first = Link::open(destination, Hello { token, wish: create() });
    wait_for_ack(&first, first.request(set_hero()));

    let second = Link::<Coop>::open(first.destination(), Hello { token, wish: Wish::Return });
    second.request(Request::Ready(true));
    let is_ready =
        |message: &_| matches!(message, ToClient::<Coop>::Seats(seats) if seats[0].is_ready);
    wait_for(|| second.poll().iter().any(is_ready).then_some(()));
    assert_eq!(failure(&first), Failure::Denied(Denial::Replaced));
}

#[test]
fn the_next_game_ends_the_links_of_the_last_also_of_one_who_was_offline() {
    let host = host(&scratch());
    let (relay, token) = (Relay::start(host.address(), 1), Token::random());
    let destination = Destination { address: host.address().into(), code: None, nearby: None };
    let first = connected(Link::open(destination, Hello { token, wish: create() }));
    let (destination, second) = (first.destination(), open(relay.address, None, Wish::Join));
    let mut bots = [first, second].map(|link| Bot::new(link, bot_hero(0).unwrap(), 2));
    play_to_the_end(&mut bots);
    relay.go_down();
    let _next = connected(Link::open(destination, Hello { token, wish: Wish::PlayAgain }));
    relay.weather().server = Some(host.address());
    for bot in &bots {
        assert_eq!(failure(bot.link()), Failure::Denied(Denial::NextGame));
    }
}

#[test]
fn a_link_that_is_dropped_during_an_outage_still_leaves() {
    let host = host(&scratch());
    let relay = Relay::start(host.address(), 1);
    let stayer = connected(open(host.address(), None, create()));
    let leaver = connected(open(relay.address, None, Wish::Join));
    leaver.send(ToServer::Away);
    wait_for_presences(&stayer, &[Presence::Present, Presence::Away]);
    relay.go_down();
    wait_for_presences(&stayer, &[Presence::Present, Presence::Offline]);

    leaver.request(Request::Leave);
    drop(leaver);
    relay.weather().server = Some(host.address());
    wait_for_presences(&stayer, &[Presence::Present]);
}

#[test]
fn a_host_that_moved_is_found_by_its_code() {
    let folder = scratch();
    let (host, scope) = (host(&folder), Scope::Folder(folder.join("nearby")));
    let old_address = Relay::start(host.address(), 1);
    let owner = connected(open(host.address(), None, create()));
    let code = owner.destination().code;
    let address = old_address.address.into();
    let destination = Destination { address, code, nearby: Some(scope.clone()) };
    let guest =
        connected(Link::open(destination, Hello { token: Token::random(), wish: Wish::Join }));

    old_address.go_down();
    wait_for(|| matches!(guest.status(), Status::Reconnecting { .. }).then_some(()));
    let number = guest.request(set_hero());
    let _listing = Listing::start(&scope, notice(code.unwrap(), host.address().port())).unwrap();
    wait_for_ack(&guest, number);
    assert_eq!(guest.destination().address, host.address().into());
}

#[test]
#[ignore = "waits out the link's real time limits"]
fn silence_is_noticed() {
    let mute = TcpListener::bind(ANY_PORT).unwrap();
    let unanswered = open(mute.local_addr().unwrap(), None, Wish::Join);
    let host = host(&scratch());
    let relay = Relay::start(host.address(), 1);
    let idle = connected(open(host.address(), None, create()));
    let link = connected(open(relay.address, None, Wish::Join));
    relay.weather().silent_up_to = 1;
    wait_for_ack(&link, link.request(set_hero()));
    assert_eq!(relay.weather().connections, 2);
    assert_eq!(failure(&unanswered), Failure::Unreachable);
    let welcomes = idle.poll().into_iter().filter(|it| matches!(it, ToClient::Welcome(_)));
    assert_eq!(welcomes.count(), 1);
}

#[test]
fn no_more_requests_are_under_way_than_a_seat_remembers_refusals() {
    let (listener, code) = (TcpListener::bind(ANY_PORT).unwrap(), Code::random());
    let link = open(listener.local_addr().unwrap(), Some(code), create());
    let mut server = tungstenite::accept(listener.accept().unwrap().0).unwrap();
    let hello = Hello::<Coop>::decode(&server.read().unwrap().into_data()).unwrap();
    let Wish::Create(setup) = hello.wish.clone() else { panic!("{hello:?}") };
    let (_, effects) = Room::new(code, setup, 1).unwrap().enter(&hello).unwrap();
    server.send(Message::binary(effects.sends[0].1.encode())).unwrap();
    let link = connected(link);
    for _ in 0..2 * MOST_UNANSWERED {
        link.request(Request::Start);
    }
    link.send(ToServer::Phrase(0));
    let next = |server: &mut WebSocket<TcpStream>| {
        let frame = iter::repeat_with(|| server.read().unwrap()).find(Message::is_binary).unwrap();
        ToServer::<Coop>::decode(&frame.into_data()).unwrap()
    };
    let sent = iter::repeat_with(|| next(&mut server)).take_while(|it| *it != ToServer::Phrase(0));
    assert_eq!(sent.count(), MOST_UNANSWERED);
    server.send(Message::binary(ToClient::<Coop>::Ack { number: 1 }.encode())).unwrap();
    let number = MOST_UNANSWERED as u64 + 1;
    assert_eq!(next(&mut server), ToServer::Request { number, seen: 0, request: Request::Start });
}
