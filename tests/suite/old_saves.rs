//! Every format that was ever released still opens. The files under `tests/saves/` never change.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use fivefold::{
    ar::boards,
    base::{
        progress::Progress,
        saves::{Envelope, Format, Keepsake, Slot},
        settings::Settings,
    },
    games::{
        self, Headless,
        duel::{Choices, sim::Control},
        dungeon::{Roster, online::Coop},
    },
    net::tabletop::Tabletop,
};
use serde_json::Value;

use crate::support::{fivefold, scratch};

/// Every kind of file that this release stores.
pub fn formats() -> Vec<Format> {
    let keepsakes = games::all().flat_map(|game| game.keepsakes()).map(|kind| kind.format);
    let others = [Settings::FORMAT, Progress::FORMAT, boards::FORMAT, Coop::FORMAT];
    games::with_editors().map(|game| game.save_format()).chain(keepsakes).chain(others).collect()
}

/// The names of a kind's fixtures, one for each version.
pub fn fixtures_of(format: Format) -> impl Iterator<Item = String> {
    (1..=format.version).map(move |version| format!("{}-{version}.save", format.kind))
}

pub fn fixture(name: &str) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves").join(name);
    fs::read(path).unwrap_or_else(|error| panic!("tests/saves/{name}: {error}"))
}

/// Each version's fixture, loaded as the app would.
fn load_all<T, E>(format: Format, decode: impl Fn(u32, &str) -> Result<T, E>) -> Vec<(u32, T)> {
    let slot = Slot::new(scratch().join("old.save"), format);
    let load = |version| {
        fs::write(slot.path(), fixture(&format!("{}-{version}.save", format.kind))).unwrap();
        let loaded = slot.load_versioned(&decode);
        assert_eq!(loaded.trouble, None, "{} {version}", format.kind);
        (version, loaded.value.unwrap())
    };
    (1..=format.version).map(load).collect()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn every_format_and_version_has_a_fixture_that_opens() {
    // A new kind is found in the source, so that it cannot be left out of the list.
    for path in files_under(Path::new("src")) {
        let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).replace([' ', '\n'], "");
        for rest in text.split("Format{kind:\"").skip(1) {
            let kind = rest.split('"').next().unwrap();
            assert!(formats().iter().any(|it| it.kind == kind), "{kind} in {}", path.display());
        }
    }
    let folder = Path::new("tests/saves");
    let wanted: BTreeSet<_> =
        formats().into_iter().flat_map(fixtures_of).map(|name| folder.join(name)).collect();
    let mut found: BTreeSet<_> = files_under(folder).into_iter().collect();
    found.retain(|path| path.extension().is_some_and(|ending| ending == "save"));
    assert_eq!(found, wanted);
    for format in formats() {
        for (name, version) in fixtures_of(format).zip(1..) {
            let bytes = fixture(&name);
            let envelope = Envelope::open(bytes.trim_ascii_end()).unwrap();
            assert_eq!((envelope.kind, envelope.version), (format.kind, version), "{name}");
        }
    }
    let output = fivefold().arg("check").args(&wanted).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn settings_and_progress_open() {
    for (_, settings) in load_all(Settings::FORMAT, |_, body| ron::from_str::<Settings>(body)) {
        assert!(settings.left_handed && settings.frames_per_second == 30);
        assert_eq!((settings.view_distance, settings.touch_sensitivity), (128, 100));
    }
    for (_, progress) in load_all(Progress::FORMAT, |_, body| ron::from_str::<Progress>(body)) {
        assert!(progress.won == 1 && !progress.stars.is_empty() && !progress.lessons.is_empty());
    }
}

#[test]
fn heroes_open() {
    for (_, roster) in load_all(Roster::FORMAT, |_, body| Roster::decode(body)) {
        assert_eq!(roster.describe(), "3 heroes: Ada, Bo, Cy");
        let models: Vec<String> = roster.heroes.iter().map(|hero| hero.model()).collect();
        assert_eq!(
            models,
            ["hero-star-elf-warrior", "hero-moon-elf-ranger", "hero-ferrevum-wizard"]
        );
    }
}

#[test]
fn lineups_open() {
    for (_, choices) in load_all(Choices::FORMAT, |_, body| Choices::decode(body)) {
        assert_eq!(choices.describe(), "duel lineup of 3 teams: Ace, Gulls, Seals");
        let lineup = choices.lineup.unwrap();
        assert_eq!(lineup.teams[2].control, Control::Computer("easy".to_owned()));
        assert_eq!((lineup.options.health, lineup.options.fighters), (125, 3));
    }
}

#[test]
fn games_open_as_they_were_and_play_on() {
    for game in games::with_editors() {
        for (version, state) in
            load_all(game.save_format(), |version, body| game.decode_version(version, body))
        {
            let mut table = Headless::open(game, state).unwrap();
            let recorded: Value =
                serde_json::from_slice(&fixture(&format!("{}-{version}.json", game.id()))).unwrap();
            let stats = table.stats();
            for (name, value) in recorded.as_object().unwrap() {
                assert_eq!(stats[name].to_string(), value.to_string(), "{} {name}", game.id());
            }
            let mut pilot = game.pilot("good", 1);
            while table.stats() == stats {
                assert!(table.ticks() < game.tick_limit(), "{} stands still", game.id());
                table.consult(&mut pilot);
                table.tick();
            }
        }
    }
}
