//! The heroes' own save.

use std::{fs, path::Path};

use fivefold::{
    base::{
        levels,
        rules::Setup,
        saves::{Folder, Format, Keepsake, Slot},
    },
    client::{Records, Request},
    games::dungeon::{
        Dungeon, Roster,
        sim::{Hero, Listed},
    },
};

use crate::support::{
    client::{Client, SMALL_PHONE},
    fivefold, scratch,
};

pub const FIVE: &str = "tap dungeon.creator.ability.1; tap dungeon.creator.ability.2; \
    tap dungeon.creator.ability.3; tap dungeon.creator.ability.4; tap dungeon.creator.ability.5";

/// At the picker, on the smallest phone.
pub fn camp(data: &Path) -> Client {
    let mut client = Client::with(data, SMALL_PHONE, true);
    client.begin(&Dungeon, 1).play("wait 0.5");
    client
}

#[track_caller]
pub fn make(client: &mut Client, name: &str) {
    client.play("tap dungeon.new-hero; wait 0.1").play(FIVE);
    client.play(&format!(
        "tap dungeon.creator.name; wait 0.1; type {name}; tap keypad.done; wait 0.1"
    ));
    client.play("tap dungeon.creator.save; expect dungeon.start 0.1");
}

fn slot(data: &Path) -> Slot {
    Folder::new(data).keepsake::<Roster>()
}

/// As they are on the disk.
pub fn saved(client: &mut Client, data: &Path) -> Vec<Hero> {
    assert!(client.world().resource::<Records>().writer.flush());
    slot(data).load(Roster::decode).value.unwrap_or_default().heroes
}

pub fn saved_names(client: &mut Client, data: &Path) -> Vec<String> {
    saved(client, data).into_iter().map(|hero| hero.name).collect()
}

fn body(names: &[&str]) -> String {
    let hero = |name: &&str| Hero { name: name.to_string(), ..Hero::list().unwrap()[0].clone() };
    ron::to_string(&Roster { heroes: names.iter().map(hero).collect() }).unwrap()
}

#[test]
fn a_damaged_roster_is_announced_and_set_aside_and_its_copy_is_used() {
    let data = scratch();
    let mut client = camp(&data);
    make(&mut client, "Ada");
    make(&mut client, "Bo");
    drop(client);
    fs::write(data.join("dungeon/heroes.save"), "torn").unwrap();
    let mut client = camp(&data);
    make(client.play("tap notice.ok; wait 0.1"), "Cy");
    assert_eq!(saved_names(&mut client, &data), ["Ada", "Cy"]);
    assert_eq!(fs::read(data.join("dungeon/heroes.save.damaged-1")).unwrap(), b"torn");
}

#[test]
fn a_newer_roster_is_announced_and_left_alone() {
    let data = scratch();
    Slot::new(slot(&data).path().to_owned(), Format { version: 2, ..Roster::FORMAT })
        .store("()")
        .unwrap();
    let newer = fs::read(slot(&data).path()).unwrap();
    camp(&data)
        .play("tap notice.ok; wait 0.1; tap dungeon.new-hero; expect toast 0.1; absent dungeon.creator.save")
        .play("tap dungeon.hero.ranger; tap dungeon.start; absent dungeon.start 0.1");
    assert_eq!(fs::read(slot(&data).path()).unwrap(), newer);
}

#[test]
fn a_roster_that_could_not_be_read_is_not_replaced() {
    let data = scratch();
    fs::create_dir_all(slot(&data).path()).unwrap();
    let mut client = camp(&data);
    client.play(
        "tap notice.ok; wait 0.1; tap dungeon.new-hero; wait 0.5; absent dungeon.creator.save",
    );
    fs::remove_dir(slot(&data).path()).unwrap();
    slot(&data).store(&body(&["Ada"])).unwrap();
    make(client.play("tap notice.ok; wait 0.1"), "Bo");
    assert_eq!(saved_names(&mut client, &data), ["Ada", "Bo"]);
}

#[test]
fn heroes_wait_in_memory_until_the_disk_takes_them() {
    let data = scratch();
    fs::write(data.join("dungeon"), "in the folder's way").unwrap();
    let mut client = camp(&data);
    make(&mut client, "Ada");
    make(client.begin(&Dungeon, 2).play("wait 0.5; expect dungeon.hero.1"), "Bo");
    assert!(!client.world().resource::<Records>().writer.flush());
    fs::remove_file(data.join("dungeon")).unwrap();
    assert_eq!(saved_names(&mut client, &data), ["Ada", "Bo"]);
}

#[test]
fn a_bot_does_not_even_read_the_roster() {
    let data = scratch();
    fs::create_dir(data.join("dungeon")).unwrap();
    fs::write(slot(&data).path(), "torn").unwrap();
    let level = levels::first("dungeon").unwrap();
    Client::start(&data)
        .request(Request::Begin { game: &Dungeon, level, setup: Setup::seeded(1), by_bot: true })
        .play("absent dungeon.start; wait 2; absent notice");
    assert_eq!(fs::read(slot(&data).path()).unwrap(), b"torn");
}

#[test]
fn check_describes_a_roster_and_refuses_an_impossible_one() {
    let slot = slot(&scratch());
    for (names, is_good, said) in [
        (&["Ada", "Bo"][..], true, "2 heroes: Ada, Bo"),
        (&[], true, "no heroes"),
        (&[" "], false, "damaged"),
        (&["A", "B", "C", "D", "E", "F"], false, "damaged"),
    ] {
        slot.store(&body(names)).unwrap();
        let output = fivefold().arg("check").arg(slot.path()).output().unwrap();
        assert_eq!(output.status.success(), is_good, "{names:?}");
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(text.contains(&format!(" {said}")), "{text}");
    }
}
