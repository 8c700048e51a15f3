use super::*;

#[test]
fn three_who_are_ready_start_by_themselves() {
    let mut party = Party::lobby(3);
    party.accept(2, Request::Ready(true));
    party.accept(0, Request::Ready(true));
    assert_eq!(party.room.view(), None);
    party.accept(1, Request::Ready(true));
    let heroes: Vec<_> = party.table().heroes().map(|it| it.hero().unwrap().clone()).collect();
    assert_eq!(heroes, [0, 1, 2].map(hero));
    assert!(!party.table().is_shared, "nobody is asked to pass the phone");
    for request in [Request::SetHero(hero(1)), Request::Ready(false), Request::Start] {
        assert_eq!(party.refuse(0, request), Refusal::NotNow);
    }
}

#[test]
fn two_start_only_if_the_host_says_so() {
    let mut party = Party::lobby(1);
    assert_eq!(party.refuse(0, Request::Start), Refusal::TooFew);
    party.enter(1, Wish::Join).unwrap();
    assert_eq!(party.refuse(1, Request::Ready(true)), Refusal::NoHero);
    party.accept(1, Request::SetHero(hero(1)));
    assert_eq!(party.refuse(0, Request::Start), Refusal::NotAllReady);
    let mut party = party.all_ready();
    assert_eq!(party.refuse(1, Request::Start), Refusal::NotHost);
    assert_eq!(party.refuse(0, Request::Command(Command::EndTurn)), Refusal::NotNow);
    party.accept(0, Request::Start);
    assert_eq!(party.table().heroes().count(), 2);
    assert_eq!(party.enter(2, Wish::Join), Err(Denial::AlreadyBegun));
}

#[test]
fn another_hero_takes_readiness_back() {
    let mut party = Party::lobby(2).all_ready();
    party.accept(0, Request::SetHero(hero(0)));
    party.accept(1, Request::SetHero(hero(2)));
    let seats = party.room.seats();
    assert!(seats[0].is_ready && !seats[1].is_ready);
}

#[test]
fn an_impossible_hero_is_refused() {
    let mut party = Party::lobby(2);
    let (own, foreign) = (hero(0).abilities, hero(1).abilities);
    let names = ["", "   ", "Seventeen letters", "two\nlines", "\u{1b}[2J"];
    let unseen = ["two\u{2028}lines", "Ann\u{202e}", "\u{2067}Ann", "\u{200b} \u{feff}"];
    let named = names.into_iter().chain(unseen).map(|name| Hero { name: name.into(), ..hero(0) });
    let skilled =
        [vec![], vec![own[0]; 5], own[..4].to_vec(), hero(0).class.abilities.clone(), foreign]
            .map(|abilities| Hero { abilities, ..hero(0) });
    for hero in named.chain(skilled) {
        assert_eq!(party.refuse(0, Request::SetHero(hero)), Refusal::ImpossibleHero);
    }
    party.accept(0, Request::SetHero(Hero { name: "<b>\"Zoë\" {$x}\\".into(), ..hero(0) }));
}

#[test]
fn a_seat_belongs_to_its_token() {
    let mut party = Party::lobby(3);
    let before = stored(&party.room);
    assert_eq!(party.enter(3, Wish::Join), Err(Denial::Full));
    assert_eq!(party.enter(3, Wish::Return), Err(Denial::NoSuchSeat));
    assert_eq!(party.enter(3, Wish::Create(setup())), Err(Denial::CodeTaken));
    for wish in [Wish::Create(setup()), Wish::Join, Wish::Return] {
        assert_eq!(party.enter(1, wish), Ok(1));
    }
    assert_eq!(stored(&party.room), before);
}

#[test]
fn a_seat_that_is_left_is_freed_and_the_host_role_passes_on() {
    let mut party = Party::lobby(3);
    assert_eq!(party.accept(0, Request::Leave), (Store::Room, Some(0)));
    assert_eq!(party.enter(0, Wish::Return), Err(Denial::NoSuchSeat));
    assert_eq!(party.enter(7, Wish::Join), Ok(0));
    let roles: Vec<_> = party.room.seats().iter().map(|it| (it.seat, it.is_host)).collect();
    assert_eq!(roles, [(1, true), (2, false), (0, false)]);

    party.accept(0, Request::SetHero(hero(0)));
    let mut party = party.all_ready();
    assert_eq!(party.refuse(0, Request::Command(Command::EndTurn)), Refusal::NotYourTurn);
    party.accept(1, Request::Command(Command::EndTurn));
}

#[test]
fn only_the_absent_are_removed_and_the_last_to_leave_ends_the_room() {
    let mut party = Party::lobby(2);
    for seat in [0, 1, 2, SeatId::MAX] {
        assert_eq!(party.refuse(1, Request::Remove(seat)), Refusal::NotAbsent);
    }
    party.disconnect(0);
    assert_eq!(party.accept(1, Request::Remove(0)), (Store::Room, Some(0)));
    assert!(party.room.seats()[0].is_host);
    assert_eq!(party.accept(1, Request::Leave), (Store::Delete, Some(1)));
}

#[test]
fn only_shipped_levels_and_difficulties_are_set_up() {
    for (level, difficulty) in [("", "normal"), ("own/01-crypt", "easy"), ("01-crypt", "kind")] {
        let setup = CoopSetup { level: level.into(), difficulty: difficulty.into() };
        assert_eq!(Room::<Coop>::new(code(), setup, 1).err(), Some(Denial::BadSetup));
    }
}

#[test]
fn a_code_is_read_as_people_type_it() {
    assert_eq!(Code::parse(" k7m-2qx\n"), Some(code()));
    for text in ["", "K7M2Q", "K7M2QXX", "K7M2Q0", "../K7M", "K7M2QÄ"] {
        assert_eq!(Code::parse(text), None, "{text}");
    }
    let random = Code::random();
    assert_eq!(Code::parse(&random.to_string()), Some(random));
}
