//! Playing by touch, by mouse and by keyboard.

use fivefold::{
    base::{clock::Clock, levels, settings::Settings, source::Source, text},
    client::Request,
    client::{camera::Eye, display::Layout, models::Models, touch::Touches},
    games::defense::sim::{Aim, Board, Catalog, Tower},
};

use super::*;
use crate::support::{
    client::{Client, PHONE, SMALL_PHONE},
    scratch,
    window::act_in,
};

fn meadow(size: UVec2, touch: bool) -> Client {
    let mut client = Client::with(&scratch(), size, touch);
    client.begin(&Defense, 1).play("wait 0.5; tap defense.opening.close; wait 0.1");
    client
}

fn open(client: &mut Client, level: Source) {
    client
        .request(Request::Begin { game: &Defense, level, setup: Setup::default(), by_bot: false })
        .play("wait 0.5");
}

fn towers(client: &mut Client) -> Vec<Tower> {
    let world = client.world();
    world.query::<&Tower>().iter(world).cloned().collect()
}

#[test]
fn a_finger_builds_upgrades_aims_and_sells_on_a_small_phone() {
    let mut client = meadow(SMALL_PHONE, true);
    client
        .assert_controls_fit()
        .play("tap defense.tower.cannon; tap 2 0 3; wait 0.1")
        .assert_controls_fit();
    assert!(towers(&mut client).is_empty(), "a tap only shows the ghost");
    client
        .play("tap defense.build; wait 0.1; expect defense.undo; tap 2 0 3; wait 0.1")
        .assert_controls_fit();
    client.play("tap defense.upgrade; tap defense.aim; tap defense.sell; wait 0.1");
    let tower = &towers(&mut client)[0];
    assert_eq!(
        (tower.kind, tower.cell, tower.upgrades, tower.aim),
        (kind("cannon"), at(2, 3), 1, Aim::Last)
    );
    client.play("tap defense.sell; wait 0.1");
    assert!(towers(&mut client).is_empty());
    client.play("tap defense.preview; wait 0.1").assert_controls_fit();
    client.play("back; wait 0.1; absent defense.close; absent pause.resume; back; wait 0.1; expect pause.resume");
}

#[test]
fn building_while_paused_leaves_the_game_paused() {
    let mut client = meadow(PHONE, true);
    client.play("tap defense.call; tap defense.speed; tap defense.speed; wait 0.3; tap defense.hold; wait 0.1");
    let tick = client.tick();
    client.play("tap 2 0 3; tap defense.build; wait 0.1; tap 4 0 3; tap 4 0 3; wait 0.3");
    assert_eq!((towers(&mut client).len(), client.tick()), (2, tick));
    client.play("tap defense.undo; tap defense.hold; wait 0.1");
    assert_eq!((towers(&mut client).len(), client.world().resource::<Clock>().speed), (1, 4));
}

#[test]
fn building_on_no_site_or_a_sealing_one_says_why() {
    let mut client = Client::start(&scratch());
    open(&mut client, source(&level("Maze", 4, "..#.. S...G ..#..", &plain("goblin", 1, 0))));
    client.play("tap defense.tower.archer; tap defense.build; expect toast 0.2; absent toast 5");
    client.play("tap 2 0 1; wait 0.1; absent toast; tap defense.build; expect toast 0.2");
    assert!(towers(&mut client).is_empty());
}

#[test]
fn the_results_wait_for_the_castle_to_fall() {
    let mut client = Client::start(&scratch());
    open(&mut client, source(&level("Maze", 4, "SG", &plain("fox", 20, 0))));
    client.play("tap defense.call; wait 2; absent results.again");
    assert_eq!(client.stats()["lives"], 0);
    client.play("expect results.again 2; tap results.again; wait 0.5; tap defense.call");
    assert_eq!(client.stats()["lives"], 20);
}

#[test]
fn the_keyboard_and_the_mouse_each_play() {
    let mut client = meadow(PHONE, false);
    client.play("key 1; key ArrowUp; key A; key A; wait 0.1; key Enter; wait 0.1; key W; key S; wait 0.1; key U; wait 0.1");
    let tower = &towers(&mut client)[0];
    assert_eq!((tower.kind, tower.cell, tower.upgrades), (kind("archer"), at(4, 4), 1));
    client.play("key MouseRight; key 2; click 1 0 1; wait 0.1; click defense.build; key Space; key F; key F; key F; wait 1");
    let stats = client.stats();
    assert!(stats["towers"] == 2 && stats["kills"].as_u64() > Some(0), "{stats}");
}

#[test]
fn shipped_boards_fit_a_small_phone_beside_the_interface_for_either_hand() {
    let mut client = Client::with(&scratch(), SMALL_PHONE, true);
    for (index, level) in levels::shipped("defense").into_iter().enumerate() {
        client.world().resource_mut::<Settings>().left_handed = index == 1;
        open(&mut client, level);
        client.play("tap defense.tower.archer; wait 0.5").assert_controls_fit();
        let world = client.world();
        let (eye, touches) = (world.resource::<Eye>(), world.resource::<Touches>());
        for (cell, _) in world.resource::<Board>().tiles.iter() {
            let edges =
                [-0.5, 0.5].map(|side| eye.project(cell.centre() + Vec3::X * side).unwrap());
            assert!(edges[1].x - edges[0].x >= 32.0, "{cell:?}");
            let is_covered = edges.iter().any(|&edge| {
                touches.control_at(edge).is_some_and(|control| control.name != "lessons.skip")
            });
            assert!(!is_covered, "{cell:?}");
        }
    }
}

#[test]
fn a_board_of_any_shape_begins_whole_on_screen() {
    let mut client = Client::with(&scratch(), SMALL_PHONE, true);
    for (width, height) in [(2, 1), (1, 40), (40, 40), (120, 3)] {
        let signs = format!("S{}G", ".".repeat(width * height - 2));
        let rows: Vec<&str> = (0..height).map(|row| &signs[row * width..][..width]).collect();
        open(&mut client, source(&level("Maze", 4, &rows.join(" "), &plain("fox", 1, 0))));
        let world = client.world();
        let (eye, safe) = (world.resource::<Eye>(), world.resource::<Layout>().safe);
        for (cell, _) in world.resource::<Board>().tiles.iter() {
            let at = eye.project(cell.centre()).unwrap();
            assert!(safe.contains(at), "{cell:?} of {width} by {height} is at {at:?}");
        }
    }
}

#[test]
fn a_continued_fight_goes_on_where_it_was_left() {
    let mut client = meadow(PHONE, true);
    client.play("tap 1 0 1; tap defense.build; tap defense.call; wait 2; back; wait 0.3");
    let left = (client.stats(), client.tick());
    client.play("tap pause.leave; wait 0.3; tap menu.defense.continue; wait 0.3");
    assert_eq!((client.stats(), client.tick()), left);
    client.play("tap pause.resume; wait 0.2; tap 1 0 1; expect defense.sell 0.2");
    assert!(client.tick() > left.1);
}

#[test]
fn every_tower_and_enemy_has_its_models_and_words() {
    let mut client = meadow(PHONE, true);
    let (models, catalog) = (client.world().resource::<Models>(), Catalog::get().unwrap());
    let has_words = |key: String| text::exists(&key) && text::exists(&format!("{key}-note"));
    for tower in catalog.towers() {
        let levels = 1..=tower.upgrades.len() + 1;
        let parts =
            levels.flat_map(|level| ["", "base-", "head-"].map(|part| format!("{part}{level}")));
        for part in parts.chain(tower.shot_speed.map(|_| "shot".to_owned())) {
            assert!(models.contains(&format!("{}-{part}", tower.id)), "{tower:?} lacks {part}");
        }
        assert!(has_words(format!("defense-tower-{}", tower.id)), "{tower:?}");
    }
    for enemy in catalog.enemies() {
        assert!(
            models.contains(&enemy.id) && has_words(format!("defense-enemy-{}", enemy.id)),
            "{enemy:?}"
        );
    }
}

#[test]
fn in_a_real_window_a_tower_stops_an_enemy() {
    let steps = "tap defense.tower.cannon; wait 0.1; tap 1 0 3; tap defense.build; tap defense.call; tap defense.speed; tap defense.speed; wait 2";
    let (before, after) = act_in("defense", steps);
    assert!(
        before["towers"] == 0 && after["towers"] == 1 && after["kills"].as_u64() > Some(0),
        "{after}"
    );
}
