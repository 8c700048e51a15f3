//! The way into co-op, with whole clients on loopback.

use std::{
    fs,
    net::{Ipv4Addr, TcpListener},
    path::{Path, PathBuf},
};

use bevy::math::UVec2;
use fivefold::{
    base::{
        saves::{Folder, Keepsake},
        session::Session,
    },
    client::{Records, touch::Touches},
    games::dungeon::{
        Dungeon, Public, Roster,
        online::{Coop, CoopSetup, Place, Ticket, Tickets},
        sim::{Hero, LONGEST_NAME, Listed, Table},
    },
    net::{
        server::{Host, Limits},
        tabletop::Tabletop,
    },
};

use crate::support::{
    client::{Client, SMALL_PHONE, TO_CO_OP},
    fivefold, scratch,
};

/// Time for a panel to slide in.
const SETTLE: &str = "wait 0.15";

pub(super) fn at_the_doors(data: &Path) -> Client {
    let mut client = Client::with(data, SMALL_PHONE, true);
    client.play(TO_CO_OP);
    client
}

pub(super) fn on_disk(data: &Path) -> Tickets {
    Folder::new(data).keepsake::<Tickets>().load(Tickets::decode).value.unwrap_or_default()
}

/// The rest of the name of the control that begins so.
pub(super) fn shown(client: &mut Client, start: &str) -> String {
    let controls = client.world().resource::<Touches>().controls();
    controls.iter().find_map(|control| control.name.strip_prefix(start)).unwrap().to_owned()
}

pub(super) fn table(client: &mut Client) -> Table {
    Table::clone(client.world().resource::<Public>())
}

pub(super) fn party(client: &mut Client) -> Vec<String> {
    table(client).heroes().map(|figure| figure.hero().unwrap().name.clone()).collect()
}

fn server(folder: PathBuf) -> Host {
    Host::start::<Coop>((Ipv4Addr::LOCALHOST, 0).into(), &folder, Limits::default()).unwrap()
}

#[test]
fn two_meet_nearby_and_the_host_continues_the_same_game_after_a_restart() {
    let root = scratch();
    let (host_data, guest_data) = (root.join("host"), root.join("guest"));
    let mut host = at_the_doors(&host_data);
    host.play("key L; key D; key H; expect coop.seat.1 20");
    let mut guest = Client::with(&guest_data, SMALL_PHONE, true);
    let own = Hero { name: "Ada".to_owned(), ..Hero::list().unwrap()[2].clone() };
    let mut records = guest.world().resource_mut::<Records>();
    records.change_keepsake(|roster: &mut Roster| roster.heroes.push(own)).unwrap();
    guest.play(TO_CO_OP).play("expect coop.nearby.1 20; key 1; expect coop.seat.2 20; back; key K");
    let code = shown(&mut host, "coop.code.");
    guest.play(&format!("key J; type {code}; key Enter; expect coop.seat.2 20; key 4; key Enter"));
    host.play("expect coop.start 20; key Enter; expect dungeon.hero 20");
    guest.play("expect dungeon.hero 20");
    assert_eq!(party(&mut guest), ["Brann", "Ada"]);
    let origin = guest.world().resource::<Session>().origin.clone();
    assert_eq!((origin.level.as_str(), origin.setup.difficulty()), ("02-warren", "hard"));

    // Neither another game nor the end of the app costs the seat.
    let ticket = on_disk(&host_data).seats.remove(0);
    drop(host);
    let mut host = Client::with(&host_data, SMALL_PHONE, true);
    host.play("tap menu.dungeon.continue; expect dungeon.hero 20");
    assert_eq!(table(&mut host), table(&mut guest));
    host.begin(&Dungeon, 1);
    assert_eq!(on_disk(&host_data).seats[0].token, ticket.token);
    assert_eq!(on_disk(&guest_data).seats[0].code, ticket.code);
}

#[test]
fn a_room_on_a_server_is_joined_by_code_and_joining_again_takes_no_second_seat() {
    let root = scratch();
    let server = server(root.join("server"));
    let enter_server = format!("expect keypad.done 1; type {}; key Enter", server.address());
    let mut first = at_the_doors(&root.join("first"));
    first.play("key C").play(&enter_server).play("expect coop.seat.1 20");
    let code = shown(&mut first, "coop.code.").to_lowercase();
    assert_eq!(on_disk(&root.join("first")).server, Some(server.address().into()));

    let data = root.join("second");
    let mut second = at_the_doors(&data);
    second.play("key J; type 22222; key Enter; type 2; key Enter").play(&enter_server);
    second.play("expect coop.trouble 20; absent coop.kept.1; key E; expect keypad.done 1");
    second.play("key Backspace; type 3; key Enter; expect coop.trouble 20");
    let tried: Vec<_> = on_disk(&data).seats.iter().map(Ticket::name).collect();
    assert_eq!(tried, ["222223"]);
    second.play("back; absent coop.trouble 1");
    second.world().resource::<Records>().writer.flush();
    assert_eq!(on_disk(&data).seats, [], "a wrong code left a ticket");
    let join =
        format!("key J; type {} {}; key Enter; expect coop.seat.2 20", &code[..3], &code[3..]);
    second.play(&join).play("back; expect coop.question 1; key K; expect coop.kept.1 1");
    first.play("expect coop.seat.2.offline 20");
    second.play(&join).play("absent coop.seat.3");
    assert_eq!(on_disk(&data).seats.len(), 1);

    second.play("back; key K; key Delete; key Y; absent coop.kept.1 1");
    first.play("absent coop.seat.2 20");
}

#[test]
fn the_ticket_is_stored_before_any_answer_and_every_screen_fits_and_can_be_left() {
    let data = scratch().join("player");
    let silent = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let mut client = Client::with(&data, UVec2::new(600, 320), true);
    client.play("tap menu.dungeon; wait 0.5").assert_controls_fit();
    client.play("tap game.together").play(SETTLE).assert_controls_fit();
    client.play("key J").assert_controls_fit().play("back; absent keypad.done 1; key A");
    let taps: String =
        (silent.local_addr().unwrap().to_string().chars())
            .map(|sign| {
                if sign == '.' { "tap keypad.point;".into() } else { format!("tap keypad.{sign};") }
            })
            .collect();
    client.play(&taps).play("tap keypad.done; expect coop.connecting 1").assert_controls_fit();
    let ticket = on_disk(&data).seats.remove(0);
    assert_eq!((ticket.address, ticket.is_seated), (silent.local_addr().unwrap().into(), false));
    client.play("back; absent coop.connecting 1; absent coop.kept.1");

    client.play("key H; expect coop.seat.1 20").assert_controls_fit();
    client.play("back; expect coop.question 1").assert_controls_fit();
    let hosted = || fs::read_dir(data.join("dungeon/hosted")).unwrap().count();
    assert_eq!(hosted(), 1);
    client.play("key Y; expect coop.host 1; back; expect game.together 1; back");
    client.play("expect menu.dungeon.play 1");
    assert_eq!(hosted(), 0);
}

#[test]
fn guests_hear_that_the_host_closed_the_room_also_if_they_return_later() {
    let root = scratch();
    let mut host = at_the_doors(&root.join("host"));
    host.play("key H; expect coop.seat.1 20");
    let [mut late, mut present] = ["late", "present"].map(|name| at_the_doors(&root.join(name)));
    late.play("expect coop.nearby.1 20; key 1; expect coop.seat.2 20; back; key K");
    present.play("expect coop.nearby.1 20; key 1; expect coop.seat.3 20");
    host.play("back; key Y; expect coop.host 1");
    late.play("key 1");
    for guest in [&mut present, &mut late] {
        guest.play("expect coop.trouble 20; absent coop.trouble.retry; back; absent coop.kept.1");
    }
}

#[test]
fn heroes_of_one_name_are_told_apart() {
    let setup = CoopSetup { level: "01-crypt".to_owned(), difficulty: "normal".to_owned() };
    let long = "é".repeat(LONGEST_NAME);
    let cut = format!("{} 2", "é".repeat(LONGEST_NAME - 2));
    for (given, expected) in [
        (["Ada", "Ada", "Ada"], ["Ada", "Ada 2", "Ada 3"]),
        (["Ada 2", "Ada", "Ada"], ["Ada 2", "Ada", "Ada 3"]),
        ([&long, "Ada", &long], [&long, "Ada", &cut]),
    ] {
        let hero = |name: &str| Hero { name: name.to_owned(), ..Hero::list().unwrap()[0].clone() };
        let mut adventure = Coop::prepare(&setup, 1).unwrap();
        Coop::start(&mut adventure, given.map(hero).into()).unwrap();
        let names: Vec<_> = adventure.table().heroes().map(|hero| hero.name()).collect();
        assert_eq!(names, expected);
    }
}

#[test]
fn released_tickets_open() {
    let (data, fixture) = (scratch(), "tests/saves/tickets-1.save");
    fs::create_dir(data.join("dungeon")).unwrap();
    fs::copy(fixture, data.join("dungeon/tickets.save")).unwrap();
    let Tickets { server, seats } = on_disk(&data);
    assert_eq!(server.unwrap().to_string(), "wss://localhost/play");
    let places: Vec<Place> = seats.iter().map(|ticket| ticket.place).collect();
    assert_eq!(places, [Place::Here { port: 8081 }, Place::Server, Place::Nearby]);
    assert_eq!((seats[1].token.0, seats[1].is_seated, seats[2].code), ([2; 16], true, None));
    assert_eq!(seats[0].setup.as_ref().unwrap().level, "01-crypt");
    let said = fivefold().args(["check", fixture]).output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&said).contains("3 seats: KM7Q2X, R4TW9B, 127.0.0.1:4000"));
}

#[test]
fn a_hero_is_made_in_the_lobby_and_takes_the_seat_while_the_game_waits() {
    let root = scratch();
    let mut host = at_the_doors(&root.join("host"));
    host.play("key H; expect coop.seat.1 20");
    let mut guest = at_the_doors(&root.join("guest"));
    guest.play("expect coop.nearby.1 20; key 1; expect coop.seat.2 20; key 2; key Enter");
    host.play("expect coop.start 20");
    guest.play("tap coop.new-hero; expect dungeon.creator.save 1").assert_controls_fit();
    host.play("absent coop.start 20");
    guest.play("key 1; back; expect dungeon.question 1; back; key 2; key 3; key 4; key 5");
    guest.play("key Enter; expect coop.hero.4 1").assert_controls_fit().play("key Enter");
    host.play("expect coop.start 20; key Enter; expect dungeon.hero 20");
    let roster: Roster = guest.world().resource_mut::<Records>().keepsake().unwrap();
    assert_eq!(party(&mut host)[1], roster.heroes[0].name);
}
