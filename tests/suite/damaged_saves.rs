//! Every fixture, cut short or with changed bytes, is noticed by whatever reads its kind.

use std::{fs, path::Path};

use fivefold::{
    ar::boards,
    base::{
        progress::Progress,
        saves::{Format, Slot, Trouble},
        settings::Settings,
        worlds::Arrival,
    },
    games::{self, dungeon::online::Coop},
    net::{journal::Journal, protocol::Code, tabletop::Tabletop},
};
use proptest::{prelude::*, sample::Index};

use crate::{
    old_saves::{fixture, fixtures_of, formats},
    support::{scratch, seeded},
};

#[derive(Clone, Debug)]
enum Damage {
    Cut(Index),
    /// What a power cut may leave: the right length, and zeros from some place on.
    Blanked(Index),
    Flipped(Vec<(Index, u8)>),
    /// In the kind, the version or the checksum, which are few of the bytes.
    FlippedInHeading(usize, u8),
}

impl Damage {
    fn any() -> impl Strategy<Value = Self> {
        prop_oneof![
            any::<Index>().prop_map(Self::Cut),
            any::<Index>().prop_map(Self::Blanked),
            prop::collection::vec((any::<Index>(), 1..=255u8), 1..4).prop_map(Self::Flipped),
            (0..96usize, 0..8u8).prop_map(|(place, bit)| Self::FlippedInHeading(place, 1u8 << bit)),
        ]
    }

    fn done_to(&self, whole: &[u8]) -> Vec<u8> {
        let (mut bytes, length) = (whole.to_vec(), whole.trim_ascii_end().len());
        match self {
            Self::Cut(place) => bytes.truncate(place.index(length)),
            Self::Blanked(place) => bytes[place.index(length)..].fill(0),
            Self::Flipped(flips) => {
                flips.iter().for_each(|(place, bits)| bytes[place.index(length)] ^= bits);
            }
            Self::FlippedInHeading(place, bit) => bytes[*place] ^= bit,
        }
        bytes
    }
}

#[derive(Debug, PartialEq)]
enum Read {
    /// With a description of what was loaded.
    Opened(String),
    Noticed,
}

/// Puts the bytes where the app keeps this kind, with no good copy, and reads them as it does.
fn read(format: Format, bytes: &[u8], data: &Path) -> Read {
    let put = |name: &str| {
        let path = data.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    };
    if format == Coop::FORMAT {
        // A torn first file alone is a room that never was, so both take the bytes.
        for side in ["a", "b"] {
            put(&format!("rooms/K7M2QX.{side}.room"));
        }
        let journal = Journal::open(&data.join("rooms")).unwrap();
        return match journal.load::<Coop>(Code::parse("K7M2QX").unwrap()) {
            Ok(room) => Read::Opened(room.unwrap().revision().to_string()),
            Err(_) => Read::Noticed,
        };
    }
    if format == boards::FORMAT {
        put("boards/board-1.save");
        let (all, faults) = boards::all(data);
        return match all.into_iter().find(|board| !board.is_printed) {
            Some(board) => Read::Opened(board.name),
            None if faults.len() == 1 => Read::Noticed,
            None => panic!("a board went missing with {faults:?}"),
        };
    }
    let loaded = Slot::new(put("one.save"), format)
        .load_versioned(|version, body| describe(format, version, body));
    match (loaded.value, loaded.trouble) {
        (Some(description), None) => Read::Opened(description),
        (None, Some(Trouble::Damaged)) => Read::Noticed,
        other => panic!("{}: {other:?}", format.kind),
    }
}

fn describe(format: Format, version: u32, body: &str) -> Result<String, ron::Error> {
    let mut keepsakes = games::all().flat_map(|game| game.keepsakes());
    if let Some(game) = games::with_editors().find(|game| game.save_format() == format) {
        Ok(game.decode_version(version, body)?.summary)
    } else if let Some(keepsake) = keepsakes.find(|kind| kind.format == format) {
        (keepsake.describe)(body)
    } else if format == Progress::FORMAT {
        Ok(ron::from_str::<Progress>(body)?.won.to_string())
    } else {
        assert_eq!(format, Settings::FORMAT, "this test does not know how that is read");
        Ok(ron::from_str::<Settings>(body)?.view_distance.to_string())
    }
}

/// `None` for a kind that is not exported.
fn imports(format: Format, bytes: &[u8], data: &Path) -> Option<bool> {
    games::find(format.kind).filter(|game| game.has_worlds())?;
    fs::write(data.join("one.world"), bytes).unwrap();
    Some(Arrival::read(&data.join("one.world"), games::all()).is_ok())
}

fn fixtures() -> impl Iterator<Item = (Format, String)> {
    formats().into_iter().flat_map(|format| fixtures_of(format).map(move |name| (format, name)))
}

#[test]
fn the_same_readers_open_what_is_whole() {
    for (format, name) in fixtures() {
        let (bytes, data) = (fixture(&name), scratch());
        assert_ne!(read(format, &bytes, &data), Read::Noticed, "{name}");
        assert_ne!(imports(format, &bytes, &data), Some(false), "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn no_damaged_file_is_loaded(damage in Damage::any()) {
        let data = scratch();
        for (format, name) in fixtures() {
            let bytes = damage.done_to(&fixture(&name));
            prop_assert_eq!(read(format, &bytes, &data), Read::Noticed, "{}", name);
            prop_assert_ne!(imports(format, &bytes, &data), Some(true), "{}", name);
        }
    }
}
