use std::{fs, path::Path};

use fivefold::{
    base::saves::Format,
    net::{
        journal::Journal,
        protocol::{MOST_UNANSWERED, Presence},
        tabletop::Tabletop,
    },
};
use proptest::{prelude::*, sample::Index};

use super::*;
use crate::support::{fivefold, scratch, seeded};

const FILES: [&str; 2] = ["K7M2QX.a.room", "K7M2QX.b.room"];

/// As a process that has just started finds it.
fn reopen(folder: &Path) -> Option<Room<Coop>> {
    Journal::open(folder).unwrap().load(code()).unwrap()
}

#[test]
fn a_stored_room_plays_on_as_if_nothing_had_happened() {
    let (folder, mut party, mut chance) = (scratch(), Party::playing(), Chance::new(2, "players"));
    let journal = Journal::open(&folder).unwrap().synced();
    let message = party.numbered(Request::Command(Command::EndTurn));
    let store = party.send(0, message.clone()).store;
    journal.keep(&party.room, store).unwrap();
    assert!(journal.codes().contains(&code()) && journal.written(code()).is_some());

    let mut resumed = Party { number: party.number, ..Party::around(reopen(&folder).unwrap()) };
    assert!(resumed.room.seats().iter().all(|seat| seat.presence == Presence::Offline));
    assert_eq!(resumed.enter(0, Wish::Return), Ok(0));
    assert_eq!(resumed.send(0, message).store, Store::Nothing, "it is a repeat");
    for _ in 0..20 {
        resumed.play_one(&mut chance.clone());
        party.play_one(&mut chance);
    }
    assert_eq!(stored(&resumed.room), stored(&party.room));

    journal.keep(&party.room, Store::Delete).unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_torn_write_leaves_the_state_before_it(seed: u64, cuts in prop::collection::vec(any::<Index>(), 1..5)) {
        let (folder, mut party, mut chance) = (scratch(), Party::playing(), Chance::new(seed, "players"));
        let mut journal = Journal::open(&folder).unwrap();
        journal.keep(&party.room, Store::Room).unwrap();
        let contents = || FILES.map(|name| fs::read(folder.join(name)).unwrap_or_default());
        for cut in cuts {
            for _ in 0..chance.between(0, 2) {
                party.play_one(&mut chance);
                journal.keep(&party.room, Store::Room).unwrap();
            }
            let (acknowledged, before) = (stored(&party.room), contents());
            party.play_one(&mut chance);
            journal.keep(&party.room, Store::Room).unwrap();
            prop_assert_eq!(stored(&reopen(&folder).unwrap()), stored(&party.room));

            let after = contents();
            let side = usize::from(before[0] == after[0]);
            let cut = cut.index(after[side].len());
            let torn = [&after[side][..cut], before[side].get(cut..).unwrap_or_default()].concat();
            fs::write(folder.join(FILES[side]), torn).unwrap();
            journal = Journal::open(&folder).unwrap();
            let found = journal.load(code()).unwrap().unwrap();
            prop_assert!([acknowledged, stored(&party.room)].contains(&stored(&found)));
            party.room = found;
        }
    }
}

#[test]
fn a_room_that_was_never_stored_whole_is_no_room() {
    let folder = scratch();
    assert!(reopen(&folder).is_none());
    fs::write(folder.join(FILES[0]), "fivefold-save 12").unwrap();
    assert!(reopen(&folder).is_none());
}

#[test]
fn a_new_room_is_not_hidden_by_an_old_one_of_its_code() {
    let (folder, old, new) = (scratch(), Party::playing().room, Party::lobby(1).room);
    let journal = Journal::open(&folder).unwrap();
    (0..2).for_each(|_| journal.keep(&old, Store::Room).unwrap());
    Journal::open(&folder).unwrap().keep(&new, Store::Room).unwrap();
    assert_eq!(stored(&reopen(&folder).unwrap()), stored(&new));
}

#[test]
fn what_cannot_be_read_is_named_and_left_alone() {
    let newer = Format { version: Coop::FORMAT.version + 1, ..Coop::FORMAT }.seal("()");
    for (bytes, cause) in [(newer, "is from a newer version"), (b"rubbish".into(), "is damaged")] {
        let folder = scratch();
        FILES.iter().for_each(|name| fs::write(folder.join(name), &bytes).unwrap());
        let fault = Journal::open(&folder).unwrap().load::<Coop>(code()).err().unwrap();
        assert!(fault.file.contains("K7M2QX") && fault.cause == cause, "{fault}");
        assert!(FILES.iter().all(|name| fs::read(folder.join(name)).unwrap() == bytes));
    }
}

#[test]
fn a_write_that_fails_says_so_and_keeps_the_room() {
    let (folder, mut party) = (scratch(), Party::playing());
    let (journal, before) = (Journal::open(&folder).unwrap(), stored(&party.room));
    journal.keep(&party.room, Store::Room).unwrap();
    fs::create_dir(folder.join(FILES[1])).unwrap();
    party.pass_turn();
    assert!(journal.keep(&party.room, Store::Room).is_err());
    fs::remove_dir(folder.join(FILES[1])).unwrap();
    assert_eq!(stored(&reopen(&folder).unwrap()), before);
}

#[test]
fn every_released_room_opens_and_plays_on() {
    for version in 1..=Coop::FORMAT.version {
        let (folder, fixture) = (scratch(), format!("tests/saves/dungeon-room-{version}.save"));
        fs::copy(fixture, folder.join(FILES[0])).unwrap();
        let mut party = Party { number: 5000, ..Party::around(reopen(&folder).unwrap()) };
        assert_eq!(party.room.setup(), &setup());
        assert_eq!((party.table().turn.number, party.table().board.tiles().count()), (6, 4));
        let bots: Vec<_> = party.room.seats().iter().map(|seat| seat.is_bot_playing).collect();
        assert_eq!(bots, [false, false, true]);
        for player in 0..3 {
            assert_eq!(party.enter(player, Wish::Return), Ok(player));
        }
        party.accept(2, Request::Command(Command::AcceptHazard));
        party.pass_turn();
    }
}

#[test]
fn the_repeat_of_a_refused_request_is_refused_after_a_restart_too() {
    let (folder, mut party) = (scratch(), Party::playing());
    let early = [(); MOST_UNANSWERED].map(|()| party.numbered(Request::Command(Command::EndTurn)));
    let answers = early.clone().map(|message| party.send(1, message));
    party.pass_turn();
    Journal::open(&folder).unwrap().keep(&party.room, Store::Room).unwrap();
    let mut resumed = Party::around(reopen(&folder).unwrap());
    assert_eq!(early.map(|message| resumed.send(1, message)), answers);
}

#[test]
fn check_says_what_a_room_holds() {
    let (folder, lobby) = (scratch(), Party::lobby(2).room);
    let journal = Journal::open(&folder).unwrap();
    // The shorter leaves the end of the longer behind it.
    for room in [&Party::playing().room, &Party::playing().room, &lobby] {
        journal.keep(room, Store::Room).unwrap();
    }
    let mut check = fivefold();
    check.arg("check").args(FILES.map(|name| folder.join(name)));
    let output = check.arg("tests/saves/dungeon-room-1.save").output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    for words in ["K7M2QX on 01-crypt, seats taken: 2, in the lobby", "at turn 1", "at turn 6"] {
        assert!(output.status.success() && said.contains(words), "{output:?}");
    }
}
