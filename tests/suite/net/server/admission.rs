//! The limits on rooms, players and guesses. Addresses in headers are only labels.

use super::*;

const ANN: &str = "192.0.2.1";
const BEN: &str = "192.0.2.2";
const TOO_MANY: Option<Denial> = Some(Denial::TooManyTries);

#[test]
fn a_guesser_is_barred_but_not_others_nor_the_guessers_own_seat() {
    let served = Served::new(Limits { wrong_codes_per_address: only(3), ..Limits::default() });
    let (ann, ben) = (served.door_for(ANN), served.door_for(BEN));
    ann.sit(ROOM, 1, create());
    assert_eq!(ann.denial(OTHER_ROOM, 9, Wish::Join), Some(Denial::NoSuchRoom));
    assert_eq!(ann.denial(ROOM, 9, Wish::Return), Some(Denial::NoSuchSeat));
    assert_eq!(ann.denial(ROOM, 9, create()), Some(Denial::CodeTaken));
    for code in [ROOM, OTHER_ROOM] {
        for wish in [Wish::Join, Wish::Return, create()] {
            assert_eq!(ann.denial(code, 9, wish), TOO_MANY);
        }
    }
    ann.sit(ROOM, 1, Wish::Join).is_served();
    ben.sit(ROOM, 2, Wish::Join).is_served();
}

#[test]
fn a_guesser_cannot_pass_for_another_address() {
    let proxies = vec!["198.51.100.1".parse().unwrap()];
    let limits = Limits { wrong_codes_per_address: only(1), proxies, ..Limits::default() };
    let served = Served::new(limits);
    let guess = |forwarded| served.door_for(forwarded).denial(ROOM, 1, Wish::Join);
    for fresh in [ANN, "2001:db8::1", "192.0.2.1, 198.51.100.2"] {
        assert_eq!(guess(fresh), Some(Denial::NoSuchRoom), "{fresh}");
    }
    served.door().sit(ROOM, 2, create());
    for same in [
        "192.0.2.9, 192.0.2.1",
        "127.0.0.1,192.0.2.1",
        "unknown, 192.0.2.1",
        "192.0.2.1:4000",
        "::ffff:192.0.2.1",
        "192.0.2.1, 198.51.100.1",
        "2001:db8::2",
        "192.0.2.9, 198.51.100.2",
    ] {
        assert_eq!(guess(same), TOO_MANY, "{same}");
    }
}

#[test]
fn a_guesser_behind_a_silent_proxy_locks_nobody_out() {
    let (wrong_codes_per_address, guessing_delay) = (only(1), Duration::from_millis(5));
    let served =
        Served::new(Limits { wrong_codes_per_address, guessing_delay, ..Limits::default() });
    assert_eq!(served.door().denial(ROOM, 9, Wish::Join), Some(Denial::NoSuchRoom));
    assert_eq!(served.door().denial(ROOM, 9, Wish::Join), TOO_MANY);
    served.door().sit(ROOM, 1, create());
    served.door().sit(ROOM, 2, Wish::Join).is_served();
}

#[test]
fn an_address_makes_only_so_many_rooms_and_a_server_holds_only_so_many() {
    let limits = Limits { rooms: 2, rooms_made_per_address: only(1), ..Limits::default() };
    let served = Served::new(limits);
    let (ann, ben) = (served.door_for(ANN), served.door_for(BEN));
    ann.sit(ROOM, 1, create());
    assert_eq!(ann.denial(OTHER_ROOM, 1, create()), TOO_MANY);
    let mut second = ben.sit(OTHER_ROOM, 2, create());
    assert_eq!(served.door().denial("CCCCCC", 3, create()), Some(Denial::ServerFull));
    ann.sit(ROOM, 1, create()).is_served();
    second.accepted(Request::Leave);
    served.door().sit("CCCCCC", 3, create());
}

#[test]
fn a_full_server_still_lets_a_player_return() {
    let limits = Limits { connections: 2, connections_per_address: 1, ..Limits::default() };
    let served = Served::new(limits);
    let (ann, ben) = (served.door_for(ANN), served.door_for(BEN));
    let _first = ann.sit(ROOM, 1, create());
    assert_eq!(ann.denial(ROOM, 2, Wish::Join), TOO_MANY);
    let second = ben.sit(ROOM, 2, Wish::Join);
    assert_eq!(served.door().denial(ROOM, 3, Wish::Join), Some(Denial::ServerFull));
    let mut again = ann.sit(ROOM, 1, Wish::Return);
    again.is_served();
    drop(second);
    served.await_line("seat 1: closed");
    ben.sit(ROOM, 3, Wish::Join);
}

#[test]
fn idle_connections_give_way_to_a_player() {
    let limits =
        Limits { strangers: 3, strangers_per_address: 1, greeting: DAY, ..Limits::default() };
    let served = Served::new(limits);
    let mut idle = [ANN, BEN, BEN].map(|who| served.door_for(who).open(ROOM));
    assert_eq!(idle[1].last_words(), None);
    let _one_more = served.door().open(ROOM);
    served.door().sit(ROOM, 1, create()).is_served();
    assert_eq!(idle[0].last_words(), None);
}

#[test]
fn only_the_apps_host_is_joined_without_a_code_and_guests_make_no_rooms_there() {
    let folder = scratch();
    let served = Served::in_folder(&folder, Limits::in_app());
    served.door().sit(OTHER_ROOM, 1, create());
    served.door().sit(ROOM, 1, create());
    let guest = served.door_for(ANN);
    assert_eq!(guest.denial("CCCCCC", 2, create()), Some(Denial::ServerFull));
    assert_eq!(guest.enter("", 2, Wish::Join).unwrap().1.code, Code::parse(ROOM).unwrap());
    drop(served);
    let served = Served::in_folder(&folder, Limits::default());
    assert_eq!(served.door().denial("", 3, Wish::Join), Some(Denial::NoSuchRoom));
}
