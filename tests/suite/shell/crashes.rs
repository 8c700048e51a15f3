//! Real processes that panic or are killed, and the start after them.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use bevy::{
    prelude::*,
    render::error_handler::{ErrorType, RenderError, RenderErrorHandler},
};
use fivefold::{
    base::{
        chance::Chance,
        clock::Clock,
        game::Game,
        levels,
        rules::{Checkpoint, Setup},
        saves::Folder,
    },
    client::{Options, Records, Request, script::Script},
    games,
};
use serde_json::Value;

use crate::support::{
    client::{Client, SMALL_PHONE},
    fivefold, scratch,
};

/// Set in the process that a test starts to run itself in.
const DATA_OF_CHILD: &str = "FIVEFOLD_CRASH_DATA";

fn defense() -> &'static dyn Game {
    games::find("defense").unwrap()
}

fn undrawn(data: &Path, arguments: &str, steps: &str) -> Command {
    fs::write(data.join("steps"), steps.replace(';', "\n")).unwrap();
    let mut command = fivefold();
    command.args(arguments.split_whitespace()).args(["--undrawn", "--data-dir"]).arg(data);
    command.arg("--script").arg(data.join("steps")).env_remove("DISPLAY");
    command
}

fn crash(data: &Path, arguments: &str, steps: &str) {
    let output = undrawn(data, arguments, &format!("{steps}; crash")).output().unwrap();
    let log = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(101) && log.contains("asked for a crash"), "{log}");
}

fn reports(data: &Path) -> Vec<String> {
    let files = fs::read_dir(data.join("crashes")).unwrap();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

fn saved_tick(data: &Path) -> u64 {
    let slot = Folder::new(data).games_in_play(defense()).remove(0);
    slot.peek(|body| defense().decode(body)).unwrap().tick
}

/// The panic hook belongs to a whole process, so the running test does `misfortune` to a game in a
/// process of its own. Returns that process's data folder, and whether it survived.
fn befall(misfortune: impl FnOnce(&mut App)) -> (PathBuf, bool) {
    let Some(data) = env::var_os(DATA_OF_CHILD) else {
        let (data, mut child) = (scratch(), Command::new(env::current_exe().unwrap()));
        child.args(["--exact", thread::current().name().unwrap()]).env(DATA_OF_CHILD, &data);
        return (data, child.output().unwrap().status.success());
    };
    let (script, defaults) = (Some(Script::default()), Options::in_folder(data.into()));
    let mut app = fivefold::sole_app(Options { script, undrawn: true, ..defaults });
    app.finish();
    app.cleanup();
    let (game, level) = (defense(), levels::first("defense").unwrap());
    app.world_mut().write_message(Request::Begin {
        game,
        level,
        setup: Setup::seeded(1),
        by_bot: false,
    });
    app.update();
    while app.world().resource::<Clock>().held {
        app.update();
    }
    misfortune(&mut app);
    // Without a clean exit, which would also withdraw a crash.
    std::process::exit(0);
}

#[test]
fn a_crash_leaves_a_report_and_one_offer_to_continue() {
    let data = scratch();
    fs::create_dir(data.join("crashes")).unwrap();
    (0..12).for_each(|old| fs::write(data.join(format!("crashes/crash-{old}.txt")), "").unwrap());
    crash(&data, "play defense --seed 77", "wait 1; key Space; wait 1");
    let (reports, version) = (reports(&data), env!("CARGO_PKG_VERSION"));
    assert_eq!(reports.len(), 10);
    let place = "src/client/script/runner.rs";
    for fact in [
        version,
        env::consts::ARCH,
        "game: defense",
        "level: 01-",
        "seed: 77",
        "tick: 12",
        place,
        "asked for a crash",
        "run_frame",
    ] {
        assert!(reports.concat().contains(fact), "no {fact} in {}", reports.concat());
    }

    // A start that never shows the menu does not use the offer up.
    assert!(undrawn(&data, "play duel --bot", "wait 0.1").status().unwrap().success());
    let mut client = Client::with(&data, SMALL_PHONE, true);
    client.assert_controls_fit().play("tap crash.continue; expect pause.resume 1");
    assert_eq!((client.tick(), &client.stats()["waves"]), (61, &1.into()));
    drop(client);
    Client::start(&data).play("absent crash; absent notice");
}

#[test]
fn a_game_that_crashes_as_it_opens_is_not_offered() {
    let data = scratch();
    crash(&data, "play defense", "wait 0.5");
    crash(&data, "", "wait 0.5; tap crash.continue; expect pause.resume 1");
    Client::start(&data).play(
        "absent crash.continue; tap crash.menu; wait 0.3; tap menu.defense; wait 0.3; tap game.tab.in-play; expect game.save.1.delete 1",
    );
}

#[test]
fn a_save_whose_reading_panics_is_set_aside() {
    let (data, survived) = befall(|app| {
        let mut records = app.world_mut().resource_mut::<Records>();
        let slot = records.games_in_play(defense()).remove(0);
        records.load(&slot, |_| -> Result<(), ()> { panic!("a bug in a reader") });
    });
    assert!(!survived && reports(&data)[0].contains("now set aside"));
    assert!(Folder::new(&data).games_in_play(defense()).is_empty());
    Client::start(&data).play("tap crash.menu; wait 0.3; tap menu.defense.play; expect pause 1");
}

#[test]
fn what_was_handed_to_the_writer_is_kept_and_nothing_after_the_panic() {
    let (data, survived) = befall(|app| {
        let world = app.world_mut();
        world.resource_mut::<Clock>().tick = 5;
        let snapshot = defense().snapshot(world);
        let records = world.resource::<Records>();
        let slow = move || {
            thread::sleep(Duration::from_millis(300));
            snapshot()
        };
        records.writer.store(records.games_in_play(defense()).remove(0), Box::new(slow));
        // The rest of this frame runs, since the panic is on another thread.
        app.add_systems(Update, |world: &mut World| {
            world.resource_mut::<Clock>().tick = 666;
            world.write_message(Checkpoint);
            thread::spawn(|| panic!("half way")).join().unwrap_err();
        });
        app.update();
        let handed = saved_tick(app.world().resource::<Records>().folder.root());
        app.world().resource::<Records>().writer.flush();
        assert_eq!(handed, 5);
    });
    assert_eq!((survived, saved_tick(&data)), (true, 5));
    assert!(reports(&data)[0].contains("half way") && data.join("last-crash").exists());
}

#[test]
fn a_panic_that_the_app_survives_is_no_crash() {
    let (data, survived) = befall(|app| {
        thread::spawn(|| panic!("on the side")).join().unwrap_err();
        (0..60).for_each(|_| app.update());
    });
    assert!(survived && reports(&data)[0].contains("survived"));
    assert!(!data.join("last-crash").exists());
}

#[test]
fn a_failure_of_the_gpu_saves_the_game_and_is_reported_once() {
    let (data, has_ended) = befall(|app| {
        let description = "out of order".to_owned();
        let error = RenderError { ty: ErrorType::DeviceLost, description, source: None };
        let handle = app.world().resource::<RenderErrorHandler>().0;
        app.world_mut().resource_mut::<Clock>().tick = 7;
        // Bevy asks again in every frame that is left.
        for _ in 0..2 {
            handle(&error, app.world_mut(), &mut World::new());
        }
        assert!(app.should_exit().is_some_and(|exit| exit.is_error()));
    });
    assert!(has_ended);
    assert_eq!((reports(&data)[0].matches("out of order").count(), saved_tick(&data)), (1, 7));
    Client::start(&data).play("expect crash.continue");
}

/// `scripts/acceptance-saves` does this at length, in every game.
#[test]
fn a_killed_game_continues_from_its_last_save_or_a_later_one() {
    let (data, mut chance) = (scratch(), Chance::new(1, "kills"));
    let play = "wait 0.05; suspend; resume; report; wait 0.3; tap pause.resume;".repeat(500);
    let resume = "wait 0.5; absent notice; absent crash; tap menu.defense.continue; expect pause.resume 1; report; wait 0.3; tap pause.resume;";
    let mut saved = 0;
    for round in 0..4 {
        let (arguments, start) = match round {
            0 => ("play defense --seed 1", "report; key Space;"),
            _ => ("", resume),
        };
        let mut command = undrawn(&data, arguments, &format!("{start}{play}"));
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut ticks = BufReader::new(process.stdout.take().unwrap()).lines().filter_map(|line| {
            serde_json::from_str::<Value>(&line.unwrap()).ok()?["tick"].as_u64()
        });
        let seen: Vec<u64> = ticks.by_ref().take(chance.between(2, 4) as usize).collect();
        thread::sleep(Duration::from_micros(1 << chance.between(8, 17)));
        process.kill().unwrap();
        assert_eq!(process.wait().unwrap().code(), None, "it ended by itself");
        assert!(seen[0] >= saved, "round {round} went back from {saved} to {}", seen[0]);
        saved = ticks.last().unwrap_or(seen[seen.len() - 1]);
        assert!(saved > seen[0]);
    }
}
