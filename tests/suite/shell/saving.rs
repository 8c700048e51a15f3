//! When the app saves, and what the player sees of trouble.

use std::{fs, path::Path, thread, time::Duration};

use fivefold::{
    base::{
        game::Game,
        levels,
        progress::Progress,
        rules::{Checkpoint, Setup},
        saves::{Envelope, Folder, Format, Slot},
        settings::Settings,
    },
    client::Request,
    games::{self, defense, voxel::Voxel},
};

use crate::support::{client::Client, scratch, source};

fn slots(data: &Path, game: &dyn Game) -> Vec<Slot> {
    Folder::new(data).games_in_play(game)
}

/// The tick in the world's save, read as a crash would leave it.
fn saved_tick(data: &Path) -> Option<u64> {
    let bytes = fs::read(slots(data, &Voxel).first()?.path()).ok()?;
    Some(Voxel.decode(Envelope::open(&bytes)?.body).ok()?.tick)
}

/// Another thread does the writing.
#[track_caller]
fn await_save_from(data: &Path, tick: u64) {
    for _ in 0..3000 {
        if saved_tick(data) >= Some(tick) {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("saved at {:?}, not at {tick}", saved_tick(data));
}

/// Leaves a world with a save and an earlier copy of it.
fn played_world(data: &Path) -> Slot {
    Client::start(data).begin(&Voxel, 1).play("wait 1").request(Request::Leave);
    slots(data, &Voxel).remove(0)
}

#[test]
fn continue_opens_each_game_paused_where_it_was() {
    let data = scratch();
    let left_at: Vec<_> = {
        let mut client = Client::start(&data);
        let mut play = |game| {
            client.begin(game, 4).play("wait 2; suspend; wait 0.1; resume");
            (game.id(), client.tick(), client.stats())
        };
        games::all().map(&mut play).collect()
    };
    let mut client = Client::start(&data);
    for (game, tick, stats) in left_at {
        client.play(&format!("tap menu.{game}.continue; expect pause.resume 1; wait 0.5"));
        assert_eq!((client.tick(), client.stats()), (tick, stats), "{game}");
        client.play("tap pause.leave; wait 0.5");
    }
}

#[test]
fn play_is_saved_within_15_seconds_and_at_every_stop() {
    let data = scratch();
    let mut client = Client::start(&data);
    client.play("focus").begin(&Voxel, 1).play("wait 14.8");
    await_save_from(&data, 1);
    client.play("back; wait 0.1");
    await_save_from(&data, client.tick());
    // There may be no frame after these, so the save must be on the disk at once.
    for (leave, come_back) in [("blur", "focus"), ("suspend", "resume")] {
        client.play(&format!("wait 0.3; tap pause.resume; wait 0.5; {leave}"));
        assert_eq!(saved_tick(&data), Some(client.tick()), "{leave}");
        client.play(come_back);
    }
}

#[test]
fn a_new_game_costs_no_other() {
    let data = scratch();
    let first = played_world(&data);
    let bytes = fs::read(first.path()).unwrap();
    let second = played_world(&data);
    assert_eq!(slots(&data, &Voxel), [second, first.clone()]);
    assert_eq!(fs::read(first.path()).unwrap(), bytes);
}

#[test]
fn a_bot_writes_nothing() {
    let data = scratch();
    let game = games::find("dungeon").unwrap();
    let (level, setup) = (levels::first(game.id()).unwrap(), Setup::seeded(1));
    Client::start(&data)
        .request(Request::Begin { game, level, setup, by_bot: true })
        .play("wait 16; suspend; resume; wait 0.3; tap pause.leave; wait 0.1");
    assert_eq!(fs::read_dir(&data).unwrap().count(), 0);
}

#[test]
fn a_damaged_save_is_announced_and_its_copy_continued() {
    let data = scratch();
    let slot = played_world(&data);
    fs::write(slot.path(), "damaged").unwrap();
    Client::start(&data)
        .play("tap notice.ok; wait 0.3; tap menu.voxel.continue; expect pause.resume 1");
    assert_eq!(fs::read(slot.path().with_added_extension("damaged-1")).unwrap(), b"damaged");
}

#[test]
fn a_newer_save_is_announced_and_played_around() {
    let data = scratch();
    let slot = played_world(&data);
    let newer = Format { version: 999, ..Voxel.save_format() }.seal("()");
    fs::write(slot.path(), &newer).unwrap();
    Client::start(&data)
        .play("tap notice.ok; wait 0.3; tap menu.voxel.play; wait 0.5; back; wait 0.3")
        .play("tap pause.leave; wait 0.5; expect menu.voxel.continue; absent notice");
    assert_eq!(fs::read(slot.path()).unwrap(), newer);
}

#[test]
fn play_goes_on_with_a_message_where_nothing_can_be_written() {
    let data = scratch().join("a-file");
    fs::write(&data, "").unwrap();
    let mut client = Client::start(&data);
    client.begin(&Voxel, 1).play("suspend; resume; expect toast 1; wait 0.3; tap pause.resume");
    assert!(client.tick() < client.play("wait 0.5").tick());

    client.request(Request::Leave).request(Request::Exit).play("wait 0.3; tap confirm.no");
    fs::remove_file(&data).unwrap();
    client.request(Request::Leave).play("expect menu.voxel.continue 1");
    assert!(saved_tick(&data) > Some(30));
}

#[test]
fn a_checkpoint_reaches_the_disk() {
    let data = scratch();
    let mut client = Client::start(&data);
    let tick = client.begin(&Voxel, 1).play("wait 0.5").tick();
    client.world().write_message(Checkpoint);
    client.play("wait 0.1");
    await_save_from(&data, tick);
}

#[test]
fn load_goes_back_to_the_manual_save_whatever_was_autosaved() {
    let mut client = Client::start(&scratch());
    client.begin(games::find("truck").unwrap(), 1).play("wait 0.5; tap pause; wait 0.3");
    let saved = client.play("tap pause.load; wait 0.3; tap pause.save; expect toast 0.5").tick();
    assert!(client.play("tap pause.resume; wait 1; suspend; resume; wait 0.3").tick() > saved);
    assert_eq!(client.play("tap pause.load; wait 0.3; tap confirm.yes; wait 0.3").tick(), saved);
}

#[test]
fn a_result_is_recorded_and_its_game_put_away() {
    let data = scratch();
    let game = games::find("defense").unwrap();
    let mut client = Client::start(&data);
    let level = source(
        r#"DefenseLevel(style: Maze, directions: 4, gold: 0, lives: 1, rows: ["S.G"],
            waves: [(groups: [(enemy: "fox", count: 1, gap: 0)])])"#,
    );
    client.request(Request::Begin { game, level, setup: Setup::default(), by_bot: false });
    client.world().write_message(defense::sim::Command::CallWave);
    client.play("expect results.leave 30; wait 0.5").assert_controls_fit();
    client.play("back; expect menu.defense.play 0.5");
    let progress = Folder::new(&data).progress(game).load(|body| ron::from_str::<Progress>(body));
    assert_eq!(progress.value.map(|progress| (progress.finished, progress.won)), Some((1, 0)));
    assert_eq!(slots(&data, game), []);
}

#[test]
fn progress_that_could_not_be_read_is_not_replaced() {
    let data = scratch();
    let slot = Folder::new(&data).progress(&Voxel);
    fs::create_dir_all(slot.path()).unwrap();
    let mut client = Client::start(&data);
    client.play("tap notice.ok").begin(&Voxel, 1);
    fs::remove_dir(slot.path()).unwrap();
    slot.store(&ron::to_string(&Progress { won: 9, ..Progress::default() }).unwrap()).unwrap();
    client.play("wait 0.5; tap lessons.skip; suspend");
    let progress = slot.load(|body| ron::from_str::<Progress>(body)).value.unwrap();
    assert!(progress.won == 9 && !progress.lessons.is_empty(), "{progress:?}");
}

#[test]
fn settings_are_stored_as_they_change() {
    let data = scratch();
    Client::start(&data).play(
        "tap menu.settings; wait 0.5; tap settings.left-handed; tap settings.frames.30
         down 1 settings.music; move 1 settings.music -300 0; up 1; wait 0.1",
    );
    let expected = Settings {
        left_handed: true,
        frames_per_second: 30,
        music_volume: 0,
        ..Settings::default()
    };
    assert_eq!(*Client::start(&data).world().resource::<Settings>(), expected);
}
