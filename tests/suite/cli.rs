//! The commands that need no window.

use std::{fs, path::Path};

use fivefold::{
    base::{levels, settings::Settings},
    games,
};

use crate::support::{fivefold, scratch, sim};

/// The exit status, standard output and standard error.
fn run(folder: &Path, arguments: &str) -> (i32, String, String) {
    let mut command = fivefold();
    command.args(arguments.split(' ')).current_dir(folder).env_remove("DISPLAY");
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn sim_prints_one_object_for_each_seed() {
    let runs = sim("dungeon --seed 7 --runs 2 --bot random");
    assert_eq!(runs.iter().map(|run| run["seed"].as_u64().unwrap()).collect::<Vec<_>>(), [7, 8]);
    for field in ["game", "outcome", "ticks", "hash", "tick_ms_p50", "tick_ms_p99", "stats"] {
        assert!(!runs[0][field].is_null(), "{field}");
    }
    assert_ne!(runs[0]["hash"], runs[1]["hash"]);
    assert_eq!(sim("dungeon --seed 8 --bot random")[0]["hash"], runs[1]["hash"]);
}

#[test]
fn wrong_usage_ends_with_2() {
    let folder = scratch();
    for arguments in [
        "sim chess",
        "sim defense --bot hard",
        "sim defense --rival easy",
        "sim duel --rival good",
        "sim defense --lineup teams.ron",
        "sim duel --runs 0",
        "sim duel --reload-every 0",
        "check",
    ] {
        let (status, printed, message) = run(&folder, arguments);
        assert_eq!((status, printed.as_str()), (2, ""), "{arguments}");
        assert!(message.starts_with("error: "), "{message}");
    }
}

#[test]
fn check_knows_each_game_by_its_level_and_goes_on_after_a_bad_one() {
    let folder = scratch();
    fs::write(folder.join("bad.ron"), "DefenseLevel(\n    gold: lots,\n)").unwrap();
    for game in games::all() {
        fs::write(folder.join("good.ron"), levels::first(game.id()).unwrap().bytes()).unwrap();
        let (status, printed, message) = run(&folder, "check bad.ron good.ron");
        assert_eq!(status, 1);
        assert!(printed.starts_with(&format!("good.ron: {} level: ", game.id())), "{printed}");
        assert!(message.starts_with("bad.ron:2: ") && message.lines().count() == 1, "{message}");
    }
}

#[test]
fn check_leaves_a_damaged_save_where_it_is() {
    let folder = scratch();
    let sealed = Settings::FORMAT.seal(&ron::to_string(&Settings::default()).unwrap());
    fs::write(folder.join("good.save"), &sealed).unwrap();
    fs::write(folder.join("cut.save"), &sealed[..99]).unwrap();
    assert_eq!(run(&folder, "check good.save"), (0, "good.save: settings\n".into(), "".into()));
    assert_eq!(
        run(&folder, "check cut.save"),
        (1, "".into(), "cut.save: the save is damaged or cut short\n".into())
    );
    assert_eq!(fs::read(folder.join("cut.save")).unwrap(), sealed[..99]);
}

#[test]
fn route_gives_lengths_and_cuts_no_corner() {
    let folder = scratch();
    let map = "type octile\r\nheight 3\r\nwidth 5\r\nmap\r\n...@.\r\n.@.@.\r\n...@.";
    let trips =
        ["0\t0\t2\t2", "0\t0\t4\t0", "2\t1\t2\t1"].map(|trip| format!("0\tm\t5\t3\t{trip}\t0\n"));
    fs::write(folder.join("m"), map).unwrap();
    fs::write(folder.join("s"), format!("version 1\n{}", trips.concat())).unwrap();
    assert_eq!(run(&folder, "route m s").1, "4.00000000\nnone\n0.00000000\n");
    fs::write(folder.join("m"), map.replace(".@.@.", "...@.")).unwrap();
    assert!(run(&folder, "route m s").1.starts_with("2.82842712\n"));
    fs::write(folder.join("m"), map.replace(".@.@.", ".@")).unwrap();
    let (status, _, message) = run(&folder, "route m s");
    assert!(status == 1 && message.starts_with("m:6: "), "{message}");
}

#[cfg(feature = "client")]
#[test]
fn bad_input_is_refused_before_a_window_opens() {
    let folder = scratch();
    fs::write(folder.join("steps"), "wait 1\ndance").unwrap();
    for (arguments, start) in [
        ("play duel --level gone.ron", "gone.ron: "),
        ("--script steps", "steps:2: `dance`"),
        ("play duel", "fivefold: found no display"),
    ] {
        let (status, _, message) = run(&folder, arguments);
        assert!(status == 1 && message.starts_with(start), "{message}");
    }
}
