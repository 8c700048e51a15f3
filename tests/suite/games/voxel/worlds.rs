//! Named worlds in the menu, and the files that they are exported to and imported from.

use std::{
    fs,
    path::{Path, PathBuf},
};

use bevy::{prelude::*, window::FileDragAndDrop};
use fivefold::{
    base::{
        game::{Game, State},
        saves::{Envelope, Folder, Format, MAX_BYTES},
        session::Session,
        worlds::{self, Arrival, LONGEST_NAME},
    },
    client::Request,
    games::voxel::{
        Voxel,
        sim::{Choices, Mode},
    },
};
use serde_json::Value;

use crate::support::{
    client::{Client, SMALL_PHONE},
    fivefold, scratch,
};

const RELEASED: &str = "tests/saves/voxel-1.save";
const OPEN_PANEL: &str = "wait 0.3; tap menu.voxel; wait 0.4";

fn phone(data: &Path) -> Client {
    Client::with(data, SMALL_PHONE, true)
}

/// A data folder with one world, as the first release wrote it.
fn with_released_world() -> PathBuf {
    let data = scratch();
    fs::create_dir_all(data.join("voxel")).unwrap();
    fs::copy(RELEASED, data.join("voxel/game-1.save")).unwrap();
    data
}

/// The one played last first.
fn stored(data: &Path) -> Vec<State> {
    let slots = Folder::new(data).games_in_play(&Voxel);
    let loaded =
        slots.iter().map(|slot| slot.load_versioned(|at, body| Voxel.decode_version(at, body)));
    loaded.map(|loaded| loaded.value.unwrap()).collect()
}

fn titles(data: &Path) -> Vec<String> {
    stored(data).iter().map(|state| state.title(&Voxel)).collect()
}

fn released_body(name: &str) -> String {
    let bytes = fs::read(RELEASED).unwrap();
    let envelope = Envelope::open(&bytes).unwrap();
    Voxel.rewrite(envelope.version, envelope.body, Some(name)).unwrap()
}

fn read(path: &Path) -> Result<Arrival, String> {
    Arrival::read(path, [&Voxel as &dyn Game]).map_err(|fault| fault.cause)
}

fn drop_on_window(client: &mut Client, path: &Path) {
    let dropped =
        FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path.to_owned() };
    client.world().write_message(dropped);
    client.play("wait 0.4");
}

fn open_world(client: &mut Client) -> (Choices, u64) {
    let world = client.play("wait 0.1").world();
    (world.resource::<Choices>().clone(), world.resource::<Session>().origin.setup.seed)
}

#[test]
fn play_begins_a_named_gathering_world() {
    let (choices, _) = open_world(phone(&scratch()).play("wait 0.3; tap menu.voxel.play"));
    assert_eq!(choices.mode, Mode::Gathering);
    assert_eq!(choices.name.split(' ').count(), 2, "{}", choices.name);
}

#[test]
fn a_new_world_takes_a_name_a_kind_and_a_seed_and_the_next_keeps_only_the_kind() {
    let data = scratch();
    let mut client = phone(&data);
    client.play(OPEN_PANEL).assert_controls_fit().play("tap game.name; wait 0.1");
    client.play("tap keypad.space; tap keypad.done; wait 0.1; expect keypad");
    client.play("tap keypad.o; tap keypad.z; tap keypad.done; wait 0.4");
    client.play("tap game.seed; wait 0.1; tap keypad.7; tap keypad.done; wait 0.4");
    let (first, seed) = open_world(client.play("tap game.kind.creative"));
    assert_eq!((first.name.as_str(), first.mode, seed), ("Oz", Mode::Creative, 7));

    client.play("expect pause 5; tap pause; wait 0.3; tap pause.again; wait 0.3; tap confirm.yes");
    let (second, seed) = open_world(&mut client);
    assert!(second.name != "Oz" && second.mode == Mode::Creative && seed != 7);
    client.request(Request::Leave).play("wait 0.1");
    assert_eq!(titles(&data), [second.name, first.name]);
}

#[test]
fn a_released_world_is_listed_renamed_exported_deleted_and_imported_whole() {
    let data = with_released_world();
    let (slot, before) =
        (Folder::new(&data).games_in_play(&Voxel).remove(0), stored(&data).remove(0));
    let played = slot.written();
    assert_eq!(titles(&data), ["Classic island"]);
    let mut client = phone(&data);
    client.play(OPEN_PANEL).assert_controls_fit().play("tap game.save.1.more; wait 0.4");
    client
        .assert_controls_fit()
        .play("tap world.rename; wait 0.2; type a/{b}; key Enter; wait 0.4");
    assert_eq!((titles(&data), slot.written()), (vec!["a/{b}".to_owned()], played));

    client.play(
        "tap game.save.1.more; wait 0.4; tap world.export; wait 0.4; tap notice.ok; wait 0.4",
    );
    client.play("tap game.save.1.delete; wait 0.3; tap confirm.no; wait 0.4");
    assert_eq!(titles(&data).len(), 1);
    client.play("tap game.save.1.delete; wait 0.3; tap confirm.yes; wait 0.4");
    assert!(titles(&data).is_empty());
    for _ in 0..2 {
        client.play("tap game.import; wait 0.4").assert_controls_fit();
        client.play("tap import.file.1; wait 0.4; absent notice");
    }
    let mut names = titles(&data);
    names.sort();
    assert_eq!(names, ["a/{b}", "a/{b} 2"]);
    client.play("tap game.save.2; expect pause.resume 5");
    assert_eq!(client.tick(), before.tick);
    let pinned = fs::read("tests/saves/voxel-1.json").unwrap();
    let (pinned, stats) = (serde_json::from_slice::<Value>(&pinned).unwrap(), client.stats());
    for key in ["carried", "cell", "dug", "placed"] {
        assert_eq!(stats[key], pinned[key], "{key}");
    }

    let output = fivefold().arg("check").arg(data.join("worlds/voxel/a b.world")).output().unwrap();
    let line = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && line.contains("\"a/{b}\", Classic island"), "{output:?}");
}

#[test]
fn any_name_makes_a_new_file_inside_the_folder() {
    let folder = scratch().join("out");
    let long = "𝒜".repeat(200);
    let names = [
        "Home", "Home", "../../up", "/", "", ".", "..", "con", "LPT1", "a\0b\n", "-rf", "C:\\*?",
        &long,
    ];
    for (index, name) in names.into_iter().enumerate() {
        let path = worlds::export(&Voxel, &index.to_string(), name, &folder).unwrap();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        assert_eq!(path.parent(), Some(folder.as_path()));
        assert!(
            !stem.contains(['.', ':', '\\', '*', '?', '\n']) && !stem.starts_with('-'),
            "{stem}"
        );
        assert!(!["con", "LPT1"].contains(&stem));
    }
    assert_eq!(worlds::files_in(&folder).len(), names.len());
    assert_eq!(fs::read(folder.join("Home.world")).unwrap(), Voxel.save_format().seal("0"));

    let longest = worlds::tidy(&long);
    let other = worlds::unique(&longest, std::slice::from_ref(&longest));
    assert!(other != longest && other.chars().count() == LONGEST_NAME);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let (data, format, body) = (with_released_world(), Voxel.save_format(), released_body("Home"));
    let (good, path) = (format.seal(&body), data.join("dropped.world"));
    let mut flipped = good.clone();
    flipped[good.len() / 2] ^= 1;
    let cases = [
        (Vec::new(), "not a world"),
        (b"PK\x03\x04\xff".to_vec(), "not a world"),
        (good[..good.len() - 9].to_vec(), "damaged"),
        (flipped, "damaged"),
        (Format { version: 999, ..format }.seal(&body), "newer version"),
        (Format { kind: "duel", ..format }.seal(&body), "`duel`"),
        (format.seal("(tick:1)"), "cannot be read"),
        (format.seal(&body.replace("generator:1", "generator:77")), "77"),
        (format.seal(&body.replace("width:160", "width:9000")), "9000"),
    ];
    let mut client = phone(&data);
    let mut assert_refused = |cause: &str| {
        let given = read(&path).err().unwrap_or_default();
        assert!(given.contains(cause), "expected {cause}: {given}");
        drop_on_window(&mut client, &path);
        client.play("tap notice.ok; wait 0.1");
    };
    for (bytes, cause) in cases {
        fs::write(&path, bytes).unwrap();
        assert_refused(cause);
    }
    fs::File::create(&path).unwrap().set_len(100 * MAX_BYTES).unwrap();
    assert_refused("64 MB");
    assert_eq!(fs::read_dir(data.join("voxel")).unwrap().count(), 1);
    assert_eq!(fs::read(data.join("voxel/game-1.save")).unwrap(), fs::read(RELEASED).unwrap());

    fs::write(&path, ["\u{feff}".as_bytes(), &good, b"\r\n"].concat()).unwrap();
    drop_on_window(&mut client, &path);
    assert!(titles(&data).contains(&"Home".to_owned()) && titles(&data).len() == 2);
}
