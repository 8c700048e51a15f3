use fivefold::net::protocol::Presence;

use super::*;

fn presences(party: &Party) -> Vec<Presence> {
    let told = party.sent.iter().rev().find_map(|sent| match sent {
        (To::All, ToClient::Seats(seats)) => Some(seats),
        _ => None,
    });
    told.unwrap().iter().map(|seat| seat.presence).collect()
}

fn let_bot_finish_its_turn(party: &mut Party) {
    while let Some(turn) = party.room.bot_turn() {
        assert!(party.room.bot_pause().is_some_and(|pause| !pause.is_zero()));
        assert_eq!(party.room.play_bot(turn.think()).store, Store::Room);
    }
}

#[test]
fn all_are_told_who_is_there_and_whoever_returns_gets_the_table() {
    let mut party = Party::playing();
    party.disconnect(1);
    let _ = party.send(2, ToServer::Away);
    assert_eq!(presences(&party), [Presence::Present, Presence::Offline, Presence::Away]);
    party.pass_turn();
    assert!(party.room.bot_turn().is_none(), "the others wait unless they choose not to");

    let (_, effects) = party.room.enter(&hello(1, Wish::Return)).unwrap();
    let (To::Seat(1), ToClient::Welcome(welcome)) = &effects.sends[0] else {
        panic!("{effects:?}")
    };
    assert_eq!((welcome.seat, welcome.view.as_ref()), (1, Some(party.table())));
    let _ = party.send(2, ToServer::Back);
    assert_eq!(presences(&party), [Presence::Present; 3]);
}

#[test]
fn the_bot_plays_an_absent_hero_and_never_a_present_one() {
    let mut party = Party::playing();
    assert_eq!(party.refuse(1, Request::LetBotPlay(0)), Refusal::NotAbsent);
    party.disconnect(0);
    party.accept(1, Request::LetBotPlay(0));
    party.accept(2, Request::WaitFor(0));
    assert_eq!(party.room.bot_pause(), None);
    party.accept(1, Request::LetBotPlay(0));
    let_bot_finish_its_turn(&mut party);
    assert_eq!(party.seat_to_act(), 1);

    party.pass_turn();
    party.pass_turn();
    let thinking = party.room.bot_turn().unwrap();
    party.enter(0, Wish::Return).unwrap();
    assert_eq!(party.room.play_bot(thinking.think()), Effects::default());
    party.disconnect(0);
    assert_eq!(party.room.bot_pause(), None, "the others are asked anew");
}

#[test]
fn what_was_chosen_for_an_earlier_table_is_not_played() {
    let mut party = Party::playing();
    party.disconnect(0);
    party.accept(1, Request::LetBotPlay(0));
    let [first, second] = [(); 2].map(|()| party.room.bot_turn().unwrap().think());
    assert_eq!(party.room.play_bot(first).store, Store::Room);
    assert_eq!(party.room.play_bot(second), Effects::default());

    party.enter(0, Wish::Return).unwrap();
    let (number, request) = (5000, Request::Command(Command::EndTurn));
    let effects = party.send(0, ToServer::Request { number, seen: 1, request });
    assert_eq!(effects.sends, [(To::Seat(0), ToClient::Refused { number, cause: Refusal::Stale })]);
}

#[test]
fn the_bot_rests_while_nobody_watches() {
    let mut party = Party::playing();
    party.disconnect(0);
    party.accept(1, Request::LetBotPlay(0));
    party.disconnect(1);
    let _ = party.send(2, ToServer::Away);
    assert_eq!(party.room.bot_pause(), None);
    let _ = party.send(2, ToServer::Back);
    assert!(party.room.bot_pause().is_some());
}

#[test]
fn the_hero_of_one_who_leaves_is_the_bots_for_good() {
    let mut party = Party::playing();
    assert_eq!(party.accept(0, Request::Leave), (Store::Room, Some(0)));
    party.disconnect(0);
    assert_eq!(presences(&party)[0], Presence::Left);
    assert_eq!(party.enter(0, Wish::Return), Err(Denial::NoSuchSeat));
    assert_eq!(party.enter(5, Wish::Join), Err(Denial::AlreadyBegun));
    assert_eq!(party.refuse(1, Request::WaitFor(0)), Refusal::NotAbsent);
    let_bot_finish_its_turn(&mut party);
    assert_eq!(party.seat_to_act(), 1);
    party.accept(1, Request::Leave);
    assert_eq!(party.accept(2, Request::Leave).0, Store::Delete);
}
