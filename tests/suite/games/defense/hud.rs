//! The shop, the cards and the prompts, on the smallest phone.

use fivefold::{
    base::{levels, settings::Settings, source::Source},
    client::{
        Request,
        audio::Sound,
        camera::Eye,
        card::Cards,
        display::Layout,
        effects::Caption,
        touch::Touches,
        ui::{Pos2, Rect, ToastLine},
    },
    games::defense::sim::{Battle, Board, Catalog, Tower},
};

use super::*;
use crate::support::{
    client::{Client, PHONE, SMALL_PHONE},
    scratch,
};

fn open(client: &mut Client, level: Source) -> &mut Client {
    let setup = Setup::default();
    client.request(Request::Begin { game: &Defense, level, setup, by_bot: false }).play("wait 0.5")
}

fn small_phone() -> Client {
    Client::with(&scratch(), SMALL_PHONE, true)
}

/// Twelve by eight, with all towers on offer and every enemy in its wave.
fn full_house() -> Source {
    let group = |id: &String| format!("(enemy: {id:?}, count: 1, gap: 0),");
    let groups: String = Catalog::get().unwrap().enemies().map(|kind| group(&kind.id)).collect();
    let rows = format!("S........... {}...........G", "............ ".repeat(6));
    source(&level("Maze", 4, &rows, &format!("(groups: [{groups}])")))
}

fn on_screen(eye: &Eye, cell: Cell) -> Rect {
    let project =
        |side: f32| -> Pos2 { eye.project(cell.centre() + Vec3::new(side, 0.0, side)).unwrap() };
    let across = [-0.5, 0.5].map(|side| eye.project(cell.centre() + Vec3::X * side).unwrap().x);
    Rect::from_x_y_ranges(across[0]..=across[1], project(-0.5).y..=project(0.5).y)
}

#[test]
fn eight_towers_and_cells_of_32_dp_fit_a_small_phone_for_either_hand() {
    let mut client = small_phone();
    for is_left_handed in [false, true] {
        client.world().resource_mut::<Settings>().left_handed = is_left_handed;
        open(&mut client, full_house()).assert_controls_fit();
        for tower in Catalog::get().unwrap().towers() {
            let steps = format!("tap defense.tower.{}; expect defense.build 0.1", tower.id);
            client.play(&steps).assert_controls_fit();
        }
        let world = client.world();
        assert_eq!(world.resource::<Layout>().screen.size(), [640.0, 360.0].into());
        let (eye, touches) = (world.resource::<Eye>(), world.resource::<Touches>());
        for (cell, _) in world.resource::<Board>().tiles.iter() {
            let rect = on_screen(eye, cell);
            assert!(rect.width() >= 32.0, "{cell:?}");
            let mut controls = touches.controls().iter().filter(|it| it.name != "lessons.skip");
            assert!(!controls.any(|control| control.rect.intersects(rect)), "{cell:?}");
        }
    }
}

#[test]
fn the_shop_and_its_keys_hold_only_the_towers_on_offer() {
    let text = level("Fixed", 4, LANE, &plain("fox", 1, 0));
    let mut client = small_phone();
    open(&mut client, source(&text.replace("rows:", "towers: [\"flak\", \"frost\"], rows:")));
    client.play("absent defense.tower.archer; tap 2 0 0; tap defense.build; wait 0.1");
    client.play("key 2; tap 4 0 0; key 3; wait 0.1; key Enter; wait 0.1");
    let world = client.world();
    let mut towers: Vec<&Tower> = world.query::<&Tower>().iter(world).collect();
    towers.sort_by_key(|tower| tower.id);
    let kinds: Vec<_> = towers.iter().map(|tower| tower.kind).collect();
    assert_eq!(kinds, [kind("frost"), kind("flak")]);
}

#[test]
fn the_preview_leads_to_the_card_of_every_enemy_in_the_wave() {
    let mut client = small_phone();
    open(&mut client, full_house()).play("tap defense.preview; wait 0.1");
    // A missing word or model is logged as an error, which fails the test.
    for _ in Catalog::get().unwrap().enemies() {
        client.play("tap defense.next; wait 0.1").assert_controls_fit();
    }
    client.play("tap defense.close; absent defense.close 0.1; tap defense.enemy.goblin");
    client.play("expect defense.close 0.1; back; absent defense.close 0.1; absent pause.resume");
}

#[test]
fn a_tap_on_an_enemy_opens_its_card_unless_a_site_is_sought() {
    let mut client = small_phone();
    open(&mut client, source(&level("Maze", 4, LANE, &plain("troll", 1, 0))));
    client.play("tap defense.call; wait 5; tap defense.hold; wait 0.2");
    let world = client.world();
    let at = world.query::<&Enemy>().single(world).unwrap().position().in_world();
    let tap = format!("tap {} 0.5 {}; wait 0.1", at.x, at.z);
    client.play(&tap).play("expect defense.close; absent defense.build").assert_controls_fit();
    client.play("tap defense.close; wait 0.1; tap defense.tower.archer").play(&tap);
    client.play("absent defense.close; expect defense.build");
}

#[test]
fn every_shipped_level_opens_with_a_card_that_fits() {
    let mut client = small_phone();
    for level in [levels::shipped("defense"), levels::endless("defense")].concat() {
        open(&mut client, level).play("expect defense.opening; absent lessons.skip");
        let world = client.assert_controls_fit().world();
        let controls = world.resource::<Touches>().controls();
        let card = controls.iter().find(|control| control.name == "defense.opening").unwrap();
        assert!(world.resource::<Layout>().safe.contains_rect(card.rect));
    }
    open(&mut client, full_house()).play("absent defense.opening");
}

#[test]
fn the_opening_card_gives_way_to_whatever_the_player_does() {
    let mut client = small_phone();
    for step in
        ["tap defense.opening.close", "back", "tap defense.tower.archer", "tap defense.call"]
    {
        client.begin(&Defense, 1).play("wait 0.5; expect defense.opening").play(step);
        client.play("wait 0.1; absent defense.opening; absent pause.resume; expect lessons.skip");
    }
}

#[test]
fn prompts_and_toasts_leave_the_first_levels_free_cells_to_be_seen_and_tapped() {
    for size in [SMALL_PHONE, PHONE] {
        let mut client = Client::with(&scratch(), size, true);
        let steps = "wait 0.5; tap defense.tower.archer; wait 0.5; expect lessons.skip";
        let world = client.begin(&Defense, 1).play(steps).world();
        let room = world.resource::<Cards>().of(&Defense).unwrap().prompt_room.unwrap();
        let (board, touches) = (world.resource::<Board>(), world.resource::<Touches>());
        for (cell, _) in board.tiles.iter().filter(|&(cell, _)| board.check_footing(cell).is_ok()) {
            let rect = on_screen(world.resource(), cell);
            assert!(room(world.resource()).bottom() < rect.top() + 4.0, "{cell:?} at {size}");
            let toast = world.resource::<ToastLine>().0;
            assert!(
                toast.height() >= 27.0 && toast.bottom() < rect.top() + 4.0,
                "{cell:?} at {size}"
            );
            assert!(touches.control_at(rect.center()).is_none(), "{cell:?} at {size}");
        }
    }
}

#[test]
fn a_double_tap_on_build_does_not_undo() {
    let towers = |client: &mut Client| client.stats()["towers"].clone();
    let mut client = small_phone();
    open(&mut client, full_house()).play("tap 3 0 3; tap defense.build; wait 0.15");
    assert_eq!(towers(client.play("tap defense.undo; wait 0.5")), 1);
    assert_eq!(towers(client.play("tap defense.undo; wait 0.1")), 0);
    client.play("tap 3 0 3; tap defense.build; wait 0.1");
    assert_eq!(towers(&mut client), 1);
    assert_eq!(towers(client.play("key Z; wait 0.1")), 0);
}

#[test]
fn the_side_panel_is_only_as_high_as_what_it_holds() {
    let panel_and_last = |client: &mut Client, last: &str| {
        let controls = client.world().resource::<Touches>().controls();
        ["defense.side", last].map(|name| controls.iter().find(|it| it.name == name).unwrap().rect)
    };
    let mut client = small_phone();
    client.begin(&Defense, 1);
    for (step, last) in [("back", "defense.enemy.goblin"), ("key 1", "defense.build")] {
        let [panel, last] = panel_and_last(client.play(step).play("wait 0.1"), last);
        assert!((0.0..10.0).contains(&(panel.bottom() - last.bottom())), "{panel:?} {last:?}");
    }
}

#[test]
fn a_swarm_at_the_castle_is_one_number_at_a_time() {
    let mut client = small_phone();
    open(&mut client, source(&level("Maze", 4, "S.....G", &plain("fox", 8, 50))));
    let lives = client.play("tap defense.call; wait 1.8").stats()["lives"].as_u64().unwrap();
    let mut most = 0;
    for _ in 0..15 {
        let world = client.play("wait 0.2").world();
        most = most.max(world.query::<&Caption>().iter(world).count());
    }
    assert_eq!(client.stats()["lives"], lives - 8);
    assert_eq!(most, 1);
}

#[test]
fn a_refusal_sounds_takes_the_prompts_place_and_goes_once_it_is_heeded() {
    let mut client = small_phone();
    client.begin(&Defense, 1).play("wait 0.3; key 1; wait 0.3; expect lessons.skip");
    client.world().resource_mut::<Messages<Sound>>().clear();
    let sounds = client.play("tap 2 0 2").world().resource::<Messages<Sound>>();
    assert!(format!("{sounds:?}").contains("refuse"));
    client.play("expect toast 0.1; absent lessons.skip 0.1");
    client.play("tap 2 0 3; absent toast 0.3; expect lessons.skip 0.1");
}

#[test]
fn the_prompt_to_upgrade_waits_until_an_upgrade_can_be_paid() {
    let mut client = small_phone();
    client.begin(&Defense, 1).play("wait 0.3; key 1; tap 2 0 3; key Enter; key Space; wait 0.3");
    assert_eq!(client.stats()["towers"], 1);
    for (gold, step) in [(0, "absent"), (500, "expect")] {
        client.world().resource_mut::<Battle>().gold = gold;
        client.play(&format!("{step} lessons.skip 0.2"));
    }
}
