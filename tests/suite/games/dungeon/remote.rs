//! Two clients at one table, which a host on loopback keeps.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
    thread,
    time::Duration,
};

use bevy::prelude::*;
use fivefold::{
    base::{levels, session::Session},
    games::dungeon::{
        online::{
            Coop, CoopSetup,
            play::{Seating, sit_down},
        },
        sim::{Command, Stage, Table},
        view::{Playback, Token as Piece},
    },
    net::{
        link::{Destination, Link},
        nearby::Scope,
        protocol::{Code, Hello, Request, ToClient, Token, Welcome, Wish},
        server::{Host, Limits},
    },
};

use super::{
    hero,
    playing::{table, tap},
};
use crate::support::{
    client::{Client, SMALL_PHONE},
    scratch,
};

#[derive(Resource)]
struct Forgotten;

/// A game of two that has begun. Nobody is connected to it yet.
struct Room {
    host: Option<Host>,
    address: SocketAddr,
    folder: PathBuf,
    code: Code,
    tokens: [Token; 2],
}

/// The first thing that `pick` finds in what the link receives.
fn until<T>(link: &Link<Coop>, pick: impl Fn(ToClient<Coop>) -> Option<T>) -> T {
    let attempt = |_| {
        thread::sleep(Duration::from_millis(2));
        link.poll().into_iter().find_map(&pick)
    };
    (0..10_000).find_map(attempt).expect("no answer")
}

fn welcome(link: &Link<Coop>) -> Box<Welcome<Coop>> {
    until(link, |message| match message {
        ToClient::Welcome(welcome) => Some(welcome),
        _ => None,
    })
}

fn ask(link: &Link<Coop>, request: Request<Coop>) {
    let asked = link.request(request);
    until(link, |message| (message == ToClient::Ack { number: asked }).then_some(()));
}

impl Room {
    fn new() -> Self {
        let (folder, tokens) = (scratch(), [Token::random(), Token::random()]);
        let address = (Ipv4Addr::LOCALHOST, 0).into();
        let mut room = Self { host: None, address, folder, code: Code::random(), tokens };
        room.serve("host");
        let level = levels::first("dungeon").unwrap().stem().to_string();
        let create = Wish::Create(CoopSetup { level, difficulty: "hard".into() });
        let links =
            [(0, create, "warrior"), (1, Wish::Join, "wizard")].map(|(seat, wish, class)| {
                let link = room.link(seat, wish);
                welcome(&link);
                ask(&link, Request::SetHero(hero(class)));
                ask(&link, Request::Ready(true));
                link
            });
        ask(&links[0], Request::Start);
        room
    }

    fn serve(&mut self, folder: &str) {
        // The bot must not finish a turn while a test looks at it.
        let limits = || Limits { bot_pace: 1000.0, seed: Some(1), ..Limits::default() };
        // Another test's child process holds the old listener between its fork and its exec.
        let attempts = (0..3000).inspect(|_| thread::sleep(Duration::from_millis(10)));
        let mut hosts = attempts
            .map(|_| Host::start::<Coop>(self.address, &self.folder.join(folder), limits()));
        let host =
            hosts.find(|host| !host.as_ref().is_err_and(|it| it.is_port_taken())).unwrap().unwrap();
        (self.address, self.host) = (host.address(), Some(host));
    }

    fn link(&self, seat: usize, wish: Wish<Coop>) -> Link<Coop> {
        let nearby = Some(Scope::Folder(self.folder.join("nearby")));
        let destination =
            Destination { address: self.address.into(), code: Some(self.code), nearby };
        Link::open(destination, Hello { token: self.tokens[seat], wish })
    }

    /// With `older`, the client begins from that table, and has yet to hear the true one.
    fn seat(&self, seat: usize, older: Option<Table>) -> Client {
        let link = self.link(seat, Wish::Return);
        let welcome = welcome(&link);
        let seating = Seating {
            link,
            seat: welcome.seat,
            seats: welcome.seats.clone(),
            table: older.or(welcome.view.clone()).unwrap(),
            level: welcome.setup.level.clone(),
            difficulty: welcome.setup.difficulty.clone(),
            code: self.code.to_string(),
            is_hosted_here: seat == 0,
            unread: vec![ToClient::Welcome(welcome)],
            forget_ticket: |world| world.insert_resource(Forgotten),
            leave_room: |_, _| {},
        };
        let mut client = Client::with(&self.folder.join(seat.to_string()), SMALL_PHONE, true);
        client.hurry();
        sit_down(client.world(), seating);
        client.play("expect dungeon.say 600");
        client
    }
}

fn has_ticket(client: &mut Client) -> bool {
    !client.world().contains_resource::<Forgotten>()
}

/// Plays on until the table that the client shows is as wanted.
#[track_caller]
fn watch(client: &mut Client, is_wanted: impl Fn(&Table) -> bool) {
    let is_reached = (0..600).any(|_| {
        let playback = client.play("wait 0.1").world().resource::<Playback>();
        playback.is_idle() && is_wanted(&playback.table)
    });
    assert!(is_reached, "stuck at {:?}", table(client).turn);
}

#[test]
fn each_plays_their_own_turn_and_sees_the_others() {
    let room = Room::new();
    let (mut first, mut second) = (room.seat(0, None), room.seat(1, None));
    let start = table(&mut first);
    let step = start.moves()[0];
    second.play("expect dungeon.their-turn 600; absent dungeon.end; key e; key e");
    second.play(&tap(step)).play("expect toast").assert_controls_fit();

    // A menu stops neither the link nor the picture.
    second.play("back; expect pause.give-up; absent pause.again; absent pause.abandon");
    first.play("expect dungeon.own-turn 600").assert_controls_fit().play(&tap(step));
    watch(second.assert_controls_fit(), |table| table.active().unwrap().cell == step);
    assert_eq!(table(&mut second).turn.actions_left, start.turn.actions_left - 1);

    first.play("expect dungeon.undo 600; expect dungeon.own-turn 600");
    first.world().write_message(Command::EndTurn);
    first.play("wait 0.1");
    second.play("back; expect dungeon.hazard 600; absent dungeon.accept; key Space");
    first.play("expect dungeon.accept 600; expect dungeon.own-turn 600; wait 0.6; key Space");
    watch(&mut first, |table| table.turn.hero == 1);
    second.play("expect dungeon.own-turn 600; expect dungeon.end; absent dungeon.hand-over");
    assert_eq!(table(&mut first), table(&mut second));

    // A newer table takes the place of all that was shown.
    let now = table(&mut second);
    drop(second);
    let mut second = room.seat(1, Some(start));
    watch(&mut second, |table| *table == now);
    let world = second.world();
    assert_eq!(world.query::<&Piece>().iter(world).count(), now.figures.len());
}

#[test]
fn a_player_who_reads_a_card_is_called_to_their_turn() {
    let room = Room::new();
    let (mut first, mut second) = (room.seat(0, None), room.seat(1, None));
    second.play("expect dungeon.their-turn 600; key O; expect dungeon.quest 1");
    second.play("wait 0.1; absent dungeon.to-turn");
    first.play("expect dungeon.own-turn 600").world().write_message(Command::EndTurn);
    first.play("expect dungeon.accept 600; expect dungeon.own-turn 600; wait 0.6; key Space");
    watch(&mut first, |table| table.turn.hero == 1);
    second.play("expect dungeon.to-turn 600; expect dungeon.quest").assert_controls_fit();
    second.play("tap dungeon.to-turn; expect dungeon.own-turn 1; absent dungeon.quest");
}

#[test]
fn talk_absence_and_a_lost_host_all_show() {
    let mut room = Room::new();
    let (mut first, mut second) = (room.seat(0, None), room.seat(1, None));
    let start = table(&mut first);
    second.play("tap dungeon.say").assert_controls_fit().play("tap dungeon.phrase.3");
    first.play("expect dungeon.said.2 600; expect dungeon.own-turn 600; tap dungeon.point");
    first.play(&tap(start.moves()[0]));
    second.play("expect dungeon.pointed.1 600");
    assert_eq!(table(&mut second), start);

    first.play("suspend");
    second.play("expect dungeon.asleep.1 600; expect dungeon.absent").assert_controls_fit();
    second.play("tap dungeon.wait; expect dungeon.awaited; tap dungeon.let-bot");
    second.play("expect dungeon.bot.1 600; expect dungeon.replaced").assert_controls_fit();
    second.play("tap dungeon.wait; expect dungeon.asleep.1 600");

    room.host = None;
    second
        .play("expect dungeon.reconnecting 600; expect dungeon.host-asleep; expect dungeon.leave");
    assert!(has_ticket(second.assert_controls_fit()));
    room.serve("empty");
    second.play("expect dungeon.failed 600; tap dungeon.leave; expect menu.dungeon.play 1");
    assert!(!has_ticket(&mut second));
}

#[test]
fn a_command_outlasts_a_cut_and_none_follows_it() {
    let mut room = Room::new();
    let mut first = room.seat(0, None);
    first.play("expect dungeon.own-turn 600");
    let start = table(&mut first);
    room.host = None;
    first.world().write_message(Command::Move(start.moves()[0]));
    first.play("expect dungeon.reconnecting 600; absent dungeon.own-turn");
    first.play("key e; key e");
    room.serve("host");
    first.play("expect dungeon.own-turn 600");
    let now = table(&mut first);
    assert_eq!((now.active().unwrap().cell, now.stage), (start.moves()[0], Stage::Acting));
    assert_eq!(now.turn.actions_left, start.turn.actions_left - 1);
}

#[test]
fn leaving_keeps_the_seat_and_giving_it_up_asks_first() {
    let room = Room::new();
    let (mut first, mut second) = (room.seat(0, None), room.seat(1, None));
    second
        .play("absent dungeon.away.1 600; tap pause; tap pause.leave; expect menu.dungeon.play 1");
    assert!(has_ticket(&mut second));
    first.play("expect dungeon.away.2 600");

    let mut second = room.seat(1, None);
    first.play("absent dungeon.away.2 600");
    second.play("tap pause; tap pause.give-up; tap confirm.no");
    assert!(has_ticket(&mut second));
    second.play("tap pause.give-up; tap confirm.yes; wait 0.1");
    assert!(!has_ticket(&mut second) && !second.world().contains_resource::<Session>());
    first.play("expect dungeon.bot.2 600");
}

#[test]
fn the_results_show_after_a_backlog_and_clear_the_ticket() {
    let room = Room::new();
    let mut watcher = room.seat(1, None);
    let first = room.link(0, Wish::Return);
    welcome(&first);
    // The party stands still until it is lost, far faster than can be shown.
    let mut answered = None;
    for _ in 0..100_000 {
        let now = table(watcher.play("wait 0"));
        let command = match now.stage {
            Stage::Over(_) => break,
            stage
                if answered.replace((now.turn.number, stage)) == Some((now.turn.number, stage)) =>
            {
                continue;
            }
            Stage::Hazard(_) => Command::AcceptHazard,
            _ => Command::EndTurn,
        };
        if now.turn.hero == 0 {
            first.request(Request::Command(command));
        } else {
            watcher.world().write_message(command);
        }
    }
    assert!(!has_ticket(&mut watcher));
    watcher.play("expect results 600");
    watcher.assert_controls_fit().play("absent results.awaited");
    let _next = room.link(0, Wish::PlayAgain);
    watcher.play("expect results.awaited 600; tap results.leave; expect menu.dungeon.play 1");
}
