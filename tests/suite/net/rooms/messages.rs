use std::sync::LazyLock;

use fivefold::net::protocol::LARGEST_MESSAGE;
use proptest::{collection::vec, prelude::*, sample::Index};

use super::*;
use crate::support::seeded;

/// Some turns into a game, with a Welcome that holds its table.
fn played() -> Party {
    let (mut party, mut chance) = (Party::playing(), Chance::new(1, "players"));
    (0..20).for_each(|_| party.play_one(&mut chance));
    party.enter(0, Wish::Return).unwrap();
    party
}

static FRAMES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let mut party = played();
    let requests = [
        Request::SetHero(hero(0)),
        Request::Command(Command::Start(vec![hero(0), hero(1)])),
        Request::Command(Command::Use { ability: hero(0).abilities[0], target: Some(3) }),
        Request::Command(Command::Move(party.table().active().unwrap().cell)),
        Request::LetBotPlay(1),
    ];
    let mut frames = vec![hello(0, Wish::Create(setup())).encode()];
    frames.extend(requests.map(|request| party.numbered(request).encode()));
    frames.extend(party.sent.iter().rev().take(6).map(|(_, message)| message.encode()));
    frames
});

/// Whatever any decoder accepts means the same when it is sent on, and a room can take it.
fn decode_as_anything(frame: &[u8]) {
    static ROOMS: LazyLock<[Room<Coop>; 2]> =
        LazyLock::new(|| [Party::lobby(3).room, Party::playing().room]);
    if let Ok(hello) = Hello::<Coop>::decode(frame) {
        assert_eq!(Hello::decode(&hello.encode()), Ok(hello));
    }
    if let Some(message) = ToClient::<Coop>::decode(frame) {
        assert_eq!(ToClient::decode(&message.encode()), Some(message));
    }
    if let Some(message) = ToServer::<Coop>::decode(frame) {
        assert_eq!(ToServer::decode(&message.encode()).as_ref(), Some(&message));
        for room in ROOMS.iter() {
            let mut changed = room.clone();
            if changed.handle(0, message.clone()).store == Store::Nothing {
                assert_eq!(changed.view(), room.view());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    /// Small bytes name variants and lengths, so they get furthest.
    #[test]
    fn any_bytes_are_decoded_or_refused(frame in vec(prop_oneof![3 => 0..9u8, 1 => any::<u8>()], 0..10)) {
        decode_as_anything(&frame);
    }

    #[test]
    fn damaged_messages_are_decoded_or_refused(which: Index, damage in vec(any::<(Index, u8)>(), 1..4)) {
        let mut frame = which.get(&FRAMES).clone();
        for (place, byte) in damage {
            *place.get_mut(&mut frame) = byte;
        }
        decode_as_anything(&frame);
    }
}

#[test]
fn a_message_cut_short_or_with_more_after_it_is_refused() {
    let frame = Party::lobby(0).numbered(Request::SetHero(hero(0))).encode();
    assert!((0..frame.len()).all(|end| ToServer::<Coop>::decode(&frame[..end]).is_none()));
    assert_eq!(ToServer::<Coop>::decode(&[&frame[..], &[0]].concat()), None);
    let frame = hello(0, Wish::Create(setup())).encode();
    for end in 0..frame.len() {
        assert_eq!(Hello::<Coop>::decode(&frame[..end]), Err(Denial::Malformed));
    }
}

/// Setting memory aside for so many would end the process.
#[test]
fn a_length_that_is_claimed_is_not_believed() {
    let vast = postcard::to_stdvec(&(1u64 << 56)).unwrap();
    for frame in FRAMES.iter() {
        for place in 0..frame.len().min(150) {
            decode_as_anything(&[&frame[..place], &vast, &frame[place + 1..]].concat());
        }
    }
}

#[test]
fn the_largest_hero_fits_and_an_oversized_message_does_not() {
    let named = |name| {
        let request = Request::<Coop>::SetHero(Hero { name, ..hero(0) });
        ToServer::<Coop>::decode(
            &ToServer::Request { number: u64::MAX, seen: u64::MAX, request }.encode(),
        )
    };
    assert!(named("🐉".repeat(16)).is_some());
    assert_eq!(named("a".repeat(LARGEST_MESSAGE)), None);
}

#[test]
fn any_release_can_tell_another_version_and_be_told_so() {
    let frame = hello(0, Wish::Join).encode();
    assert!(frame.starts_with(b"5fld"));
    for place in 4..16 {
        let mut other = [&frame[..16], b"whatever follows then"].concat();
        other[place] ^= 1;
        assert_eq!(Hello::<Coop>::decode(&other), Err(Denial::OtherVersion));
    }
    assert_eq!(ToClient::<Coop>::Denied(Denial::OtherVersion).encode(), [0, 0]);
}

#[test]
fn no_message_holds_the_seed_or_a_token() {
    let holds = |bytes: &[u8], part: &[u8]| bytes.windows(part.len()).any(|it| it == part);
    let key = |purpose| postcard::to_stdvec(&Chance::new(SEED, purpose)).unwrap()[..32].to_vec();
    let (keys, party) = ([key("dice"), key("fate")], played());
    let everything = postcard::to_stdvec(&party.room).unwrap();
    assert!(keys.iter().all(|key| holds(&everything, key)), "these are the room's secrets");
    assert!(!holds(&everything, &[1; 16]), "the room keeps no token");

    let seed = [SEED.to_le_bytes().to_vec(), postcard::to_stdvec(&SEED).unwrap()];
    let digest = blake3::hash(&[1; 16]).to_string().into_bytes();
    for (_, message) in &party.sent {
        let frame = message.encode();
        let mut secrets = keys.iter().chain(&seed).chain([&digest]);
        assert!(!secrets.any(|secret| holds(&frame, secret)), "{message:?}");
    }
}

#[test]
fn no_message_depends_on_a_card_that_is_not_drawn() {
    let party = Party::playing();
    let original = stored(&party.room);
    // Every deck gets more cards at its bottom: those that it has dealt already.
    let mut decks = original.split("(undrawn:[");
    let mut stacked = decks.next().unwrap().to_owned();
    for deck in decks {
        let dealt = deck.split_once("],drawn:[").unwrap().1.split_once("])").unwrap().0;
        let comma = if dealt.is_empty() || deck.starts_with(']') { "" } else { "," };
        stacked += &format!("(undrawn:[{dealt}{comma}{deck}");
    }
    assert!(stacked.len() > original.len());
    let [one, other] = [original, stacked].map(|text| {
        let mut party = Party::around(ron::from_str(&text).unwrap());
        party.number = 5000;
        party.enter(0, Wish::Return).unwrap();
        party.accept(0, Request::Command(Command::Move(party.table().moves()[0])));
        party.sent
    });
    assert_eq!(one, other);
}
