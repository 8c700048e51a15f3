//! Editing by touch, by mouse and by keyboard.

use std::fs;

use bevy::prelude::*;
use fivefold::{
    base::{session::Session, settings::Settings},
    client::{Request, camera::Rig},
    games::defense::sim::{Board, Look, Style},
};

use super::*;
use crate::{
    games::defense::kind,
    support::{
        client::{Client, PHONE, SMALL_PHONE},
        json_lines, scratch, window,
    },
};

const OWN_LEVELS: &str = "tap menu.defense; wait 0.4; tap game.tab.own; wait 0.1";

fn new_level(folder: &Path, size: UVec2, touch: bool) -> Client {
    let mut client = Client::with(folder, size, touch);
    let setup = Setup::seeded(1);
    client.request(Request::Begin { game: &Editor, level: source(""), setup, by_bot: false });
    client.play("wait 0.5; click lessons.skip");
    client
}

fn draft(client: &mut Client) -> &Draft {
    client.world().resource()
}

fn row(client: &mut Client, row: usize) -> String {
    draft(client).level().rows[row].clone()
}

#[test]
fn every_page_and_dialog_fits_the_smallest_screen_for_either_hand() {
    let mut client = new_level(&scratch(), SMALL_PHONE, true);
    for (is_left_handed, insets) in [(false, "0 0 0 0"), (true, "24 12 0 12")] {
        client.world().resource_mut::<Settings>().left_handed = is_left_handed;
        client.play(&format!("insets {insets}; wait 0.1")).assert_controls_fit();
        for control in ["board", "rules", "gold", "waves", "add-group", "name"] {
            client.play(&format!("tap editor.{control}; wait 0.6")).assert_controls_fit();
            if !matches!(control, "rules" | "waves") {
                client.play("back; absent veil");
            }
        }
        client.play("back; expect editor.brush.road; absent pause.resume");
    }
    client.play("back; expect pause.resume");
}

#[test]
fn a_fast_stroke_has_no_gaps_and_is_undone_whole() {
    let mut client = new_level(&scratch(), SMALL_PHONE, true);
    client.play("tap editor.brush.water; down 1 2 0 6; move 1 8 0 6; move 1 8 0 7; up 1");
    assert_eq!([6, 7].map(|y| row(&mut client, y)), ["T.WWWWWWW==G", "TT#.....W..."]);
    client.play("tap editor.undo");
    assert!(!draft(&mut client).is_unsaved());
    client.play("tap editor.redo; tap editor.brush.mill; tap 0 0 3");
    assert_eq!([3, 7].map(|y| row(&mut client, y)), ["M...=..===..", "TT#.....W..."]);
}

#[test]
fn two_fingers_move_the_camera_and_paint_nothing_and_one_does_the_opposite() {
    let mut client = new_level(&scratch(), SMALL_PHONE, true);
    let view = |client: &mut Client| {
        let rig = client.world().resource::<Rig>();
        (rig.focus, rig.distance)
    };
    let whole = view(&mut client);
    client.play("down 1 200 200; move 1 160 200; down 2 240 200; move 2 340 200; wait 0.5");
    let zoomed = view(&mut client);
    client.play("move 1 160 240; move 2 340 240; up 2; move 1 100 150; wait 0.3; up 1; wait 1");
    let panned = view(&mut client);
    assert!(zoomed.1 < 0.6 * whole.1 && panned.0.z < zoomed.0.z - 0.3, "{zoomed:?} {panned:?}");
    client.play("down 1 200 200; move 1 300 260; cancel 1");
    assert!(!draft(&mut client).is_unsaved() && !draft(&mut client).can_undo());
    client.play("tap editor.brush.mud; down 1 200 200; move 1 300 260; up 1");
    assert!(draft(&mut client).is_unsaved() && view(&mut client) == panned);
}

#[test]
fn caves_are_added_dragged_and_removed_and_the_castle_is_moved() {
    let mut client = new_level(&scratch(), SMALL_PHONE, true);
    client.play("tap editor.brush.cave; tap 1 0 5; down 1 1 0 5; move 1 2 0 4; move 1 3 0 5; up 1");
    client.play("tap 0 0 1; tap editor.brush.castle; tap 9 0 4");
    let board = draft(&mut client).board();
    assert_eq!((board.spawns.clone(), board.goal), (vec![at(3, 5)], at(9, 4)));
    assert_eq!(draft(&mut client).shortest_route(), Ok(9));
}

#[test]
fn the_board_the_rules_and_the_waves_are_set_by_touch() {
    let mut client = new_level(&scratch(), SMALL_PHONE, true);
    client.play(
        "tap editor.board; tap editor.density.3; tap editor.look.canyon; tap editor.maze; tap editor.eight
         tap editor.rules; tap editor.lives.less; tap editor.tower.frost
         tap editor.gold; tap keypad.done; tap editor.gold; type 7.5; tap keypad.done
         expect keypad; tap keypad.7; tap keypad.5; tap keypad.done; absent keypad
         tap editor.waves; tap editor.remove-wave; tap editor.copy-wave; tap editor.add-wave; tap editor.add-wave
         expect editor.wave.5; tap editor.health.more; tap editor.group.1.enemy; wait 0.4; tap editor.enemy.wasp
         tap editor.add-group; wait 0.4; tap editor.enemy.troll; tap editor.group.2.wait.more
         tap editor.group.2.gap; tap keypad.point; tap keypad.9; tap keypad.done",
    );
    let level = draft(&mut client).level().clone();
    assert_eq!(
        (level.rows.len(), level.look, level.style, level.directions, level.gold, level.lives),
        (12, Look::Canyon, Style::Maze, 8, 75, 19)
    );
    assert!(!level.offers(kind("frost")) && level.waves[0] == level.waves[1]);
    let wave = &level.waves[4];
    let groups: Vec<_> = wave.groups.iter().map(|it| (&*it.enemy.id, it.gap, it.wait)).collect();
    assert_eq!((wave.health, groups), (180, vec![("wasp", 1000, 0), ("troll", 900, 500)]));

    client.play("down 1 editor.group.2.count.more; wait 1; up 1");
    assert!(draft(&mut client).level().waves[4].groups[1].count > 5);
    client.play("tap editor.undo");
    assert_eq!(draft(&mut client).level(), &level);
}

#[test]
fn a_level_without_a_route_is_neither_tested_nor_saved() {
    let mut client = new_level(&scratch(), SMALL_PHONE, true);
    client.play("tap editor.brush.rock; tap 4 0 3; tap editor.test; expect toast; absent toast 6");
    client.play("tap editor.save; expect toast; absent keypad; tap editor.undo; tap editor.save; expect keypad");
}

#[test]
fn a_test_plays_the_draft_and_comes_back_to_it() {
    let mut client = new_level(&scratch(), SMALL_PHONE, true);
    client.play("tap editor.brush.mud; tap 4 0 3");
    let level = draft(&mut client).level().clone();
    client.play("tap editor.test; wait 0.3");
    assert_eq!(client.world().resource::<Session>().game.id(), "defense");
    assert_eq!(client.world().resource::<Board>().level, level);
    client.play("tap defense.call; wait 1; back; wait 0.4; tap pause.leave; wait 0.3");
    assert_eq!(draft(&mut client).level(), &level);
    client.play("tap editor.undo");
    assert!(!draft(&mut client).is_unsaved());
}

#[test]
fn a_draft_survives_a_restart_until_it_is_saved() {
    let folder = scratch();
    let mut client = new_level(&folder, SMALL_PHONE, true);
    client.play("tap editor.brush.mud; tap 4 0 3; tap 4 0 4");
    let level = draft(&mut client).level().clone();
    drop(client);
    let mut client = Client::with(&folder, SMALL_PHONE, true);
    client.play(OWN_LEVELS).play("tap game.draft.1; wait 0.5");
    assert_eq!(draft(&mut client).level(), &level);
    client.play("tap editor.undo; tap editor.save; tap keypad.done; back; wait 0.4; tap pause.leave; wait 0.4");
    client.play("expect game.new-level; absent game.draft.1; tap game.level.1.edit; wait 0.5");
    assert_eq!([3, 4].map(|y| row(&mut client, y)), ["....%..===..", "....=..=.=.."]);
}

#[test]
fn the_keypad_names_a_level_and_replacing_one_asks_first() {
    let folder = scratch();
    Table::on("Maze", "SG").save(&folder, "My HQ2", false).unwrap();
    let old = fs::read(own_file(&folder, "My HQ2")).unwrap();
    let mut client = new_level(&folder, SMALL_PHONE, true);
    client.play("tap editor.save; tap keypad.m; tap keypad.y; tap keypad.space; tap keypad.h");
    client.play("tap keypad.shift; tap keypad.q; tap keypad.x; tap keypad.erase; tap keypad.2; tap keypad.done");
    client
        .play("wait 0.5")
        .assert_controls_fit()
        .play("tap editor.rename; tap keypad.text; tap keypad.b; tap keypad.done");
    assert!(own_file(&folder, "My HQ2b").exists());
    assert_eq!(fs::read(own_file(&folder, "My HQ2")).unwrap(), old);
    client.play(
        "tap editor.name; type My HQ2; key Enter; wait 0.4; tap editor.replace; expect toast",
    );
    assert_ne!(fs::read(own_file(&folder, "My HQ2")).unwrap(), old);
}

#[test]
fn the_mouse_and_the_keyboard_each_edit_and_typing_works_no_shortcut() {
    let folder = scratch();
    let mut client = new_level(&folder, PHONE, false);
    client.play("key 6; mouse 1 0 3; press MouseLeft; mouse 3 0 3; release MouseLeft");
    client.play("key 7; key ArrowDown; press Space; key ArrowLeft; key ArrowLeft; release Space");
    assert_eq!([3, 4].map(|y| row(&mut client, y)), [".###=..===..", ".TTT=..=.=.."]);
    client.play("key Z; key Z; key Y; press ControlLeft; key S; release ControlLeft");
    client.play("type a/b; key Enter; expect keypad; key Backspace; key Backspace; type zt 1 für; key Enter");
    assert_eq!([3, 4].map(|y| row(&mut client, y)), [".###=..===..", "....=..=.=.."]);
    assert!(own_file(&folder, "azt 1 für").exists());
}

#[test]
fn in_a_real_window_a_level_is_drawn_saved_and_tested() {
    let folder = scratch();
    let script = format!(
        "wait 0.5; {OWN_LEVELS}; tap game.new-level; wait 0.5; scene before.png
         tap editor.brush.water; down 1 1 0 3; move 1 1 0 5; move 1 3 0 7; move 1 11 0 7; up 1; wait 1.5
         scene after.png; report
         tap editor.save; type Moat; key Enter; tap editor.test; wait 0.5; report"
    );
    fs::write(folder.join("steps"), script.replace(';', "\n")).unwrap();
    let reports = json_lines(&window::run(&folder, "--touch --script steps"));
    assert!(reports[0]["stats"]["changed"] == true && reports[1]["game"] == "defense");
    assert!(own_file(&folder.join("data"), "Moat").exists());
    let [before, after] = ["before.png", "after.png"].map(|name| {
        let scene = image::open(folder.join(name)).unwrap().into_rgb8();
        scene.pixels().filter(|pixel| pixel[2] > pixel[0].saturating_add(60)).count()
    });
    assert!(after > before + 3000, "{before} and {after} blue pixels");
}
