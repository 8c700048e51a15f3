//! The benchmark, from the settings to its table. Nothing here depends on how fast it runs.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use fivefold::{
    base::session::Session,
    client::Records,
    games::{self, duel::Duel, dungeon::Dungeon, voxel::Voxel},
    shell::benchmark::{self, Plan, Report},
};

use crate::support::{
    client::{Client, SMALL_PHONE},
    scratch,
};

const OPEN: &str = "tap menu.settings; tap settings.benchmark; wait 0.3";

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match fs::read(&path) {
        Ok(bytes) => [(path, bytes)].into(),
        Err(_) => files(&path),
    };
    paths.flat_map(read).collect()
}

fn stored(client: &mut Client, data: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    client.world().resource::<Records>().writer.flush();
    files(data)
}

#[test]
fn the_benchmark_plays_every_scene_shows_its_table_and_leaves_the_saves_alone() {
    let data = scratch();
    let mut client = Client::with(&data, SMALL_PHONE, true);
    client.begin(&Duel, 1).play("wait 0.5; back; tap pause.settings; tap settings.benchmark");
    let tick = client.tick();
    client.play("tap benchmark.run; expect toast; absent benchmark.running; back; back");
    assert_eq!(client.tick(), tick, "the game in play was disturbed");
    client.play("tap pause.leave; wait 0.3");
    let before = stored(&mut client, &data);
    assert!(!before.is_empty());

    client.world().resource_mut::<Plan>().length = Duration::from_millis(100);
    client.play(OPEN).assert_controls_fit().play("tap benchmark.run; expect benchmark.running");
    client
        .assert_controls_fit()
        .play("expect benchmark.results 10; wait 0.3")
        .assert_controls_fit();

    let rows = &client.world().resource::<Report>().rows;
    assert!(rows.iter().map(|row| row.game).eq(games::all().map(|game| game.id())));
    let (defense, dungeon) = (&rows[0].stats, &rows[1].stats);
    assert!(defense["towers"].as_u64() >= Some(150), "{defense}");
    assert!(defense["peak_enemies"].as_u64() >= Some(250), "{defense}");
    assert!(dungeon["tiles"].as_u64() >= Some(40), "{dungeon}");

    let mut after = stored(&mut client, &data);
    let text = after.remove(&data.join("Fivefold benchmark.txt")).expect("no file was written");
    let text = String::from_utf8(text).unwrap();
    assert!(text.contains("Truck Haul") && text.contains("640×360"), "{text}");
    assert_eq!(after, before);
}

#[test]
fn an_interrupted_scene_starts_over_and_back_cancels() {
    let mut client = Client::start(&scratch());
    let length = Duration::from_millis(500);
    client.world().insert_resource(Plan { games: vec![&Dungeon], length, ..Plan::default() });
    client.play(&format!("focus; {OPEN}; tap benchmark.run; wait 1.7"));
    assert!(client.tick() > 30);
    client.play("blur; wait 2; absent benchmark.results; absent pause.resume");
    assert!(!client.world().contains_resource::<Session>());
    client.play("focus; wait 1.2");
    assert!((1..30).contains(&client.tick()));
    client.play("expect benchmark.results 1");

    client.world().resource_mut::<Plan>().games = vec![&Voxel];
    client.play("wait 0.3; tap benchmark.run; wait 0.2; back; expect benchmark.run; expect toast");
    assert_eq!(client.world().resource::<Report>().rows[0].game, "dungeon");
    client.play("back; back; absent settings; expect menu.settings");
}

#[test]
fn a_scene_that_a_notice_holds_still_is_not_measured() {
    let data = scratch();
    fs::write(data.join("settings.save"), "damaged").unwrap();
    let mut client = Client::start(&data);
    let length = Duration::from_millis(500);
    client.world().insert_resource(Plan { games: vec![&Dungeon], length, ..Plan::default() });
    benchmark::start(client.play("expect notice").world());
    client.play("wait 4; tap notice.ok; wait 0.3; expect benchmark.running");
    client.play("expect benchmark.results 2");
}
