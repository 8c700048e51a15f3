//! Playing by touch, and by keyboard and mouse.

use bevy::prelude::*;
use fivefold::{
    base::{rules::Setup, settings::Settings},
    client::{Records, Request, camera::Eye, touch::Touches},
    games::voxel::{
        Voxel,
        sim::{Block, Bounds, Digging, Lineup, Mode, Pack, Player, Terrain},
        view::Air,
    },
};

use super::{MIDDLE, flat_level};
use crate::support::{
    client::{Client, PHONE, SMALL_PHONE},
    scratch, source,
    window::act_in,
};

pub(super) fn on_the_lawn(size: UVec2, touch: bool) -> Client {
    let mut client = Client::with(&scratch(), size, touch);
    client.request(Request::Begin {
        game: &Voxel,
        level: flat_level(),
        setup: Setup::default(),
        by_bot: false,
    });
    *client.world().resource_mut::<Player>() = Player::standing_on(MIDDLE);
    client
}

/// High over the start of an endless world, on a square of bedrock and facing -Z.
fn on_a_raft(mode: Mode, touch: bool) -> Client {
    let mut client = Client::with(&scratch(), SMALL_PHONE, touch);
    client.world().resource_mut::<Settings>().view_distance = *Settings::VIEW_DISTANCES.start();
    let lineup = Some(Lineup { name: String::new(), mode: Some(mode) }.text());
    client.request(Request::Begin {
        game: &Voxel,
        level: source(include_str!("../../../../levels/voxel/04-endless.ron")),
        setup: Setup { lineup, ..Setup::seeded(1) },
        by_bot: false,
    });
    let raft = player(&mut client).cell().with_y(110);
    fill(&mut client, raft - IVec3::new(2, 0, 2), raft + IVec3::new(2, 0, 2), "bedrock");
    *client.world().resource_mut::<Player>() = Player::standing_on(raft);
    client.play("wait 0.1");
    client
}

fn block(client: &mut Client, id: &str) -> Block {
    client.world().resource::<Terrain>().blocks().named(id).unwrap()
}

fn fill(client: &mut Client, least: IVec3, most: IVec3, id: &str) {
    let block = block(client, id);
    for cell in (Bounds { least, most }).cells() {
        client.world().resource_mut::<Terrain>().set(cell, block);
    }
}

fn carried(client: &mut Client, id: &str) -> u32 {
    let block = block(client, id);
    client.world().resource::<Pack>().count(block)
}

fn player(client: &mut Client) -> Player {
    client.world().resource::<Player>().clone()
}

fn yaw(client: &mut Client) -> f32 {
    player(client).yaw
}

fn is_captured(client: &mut Client) -> bool {
    client.world().resource::<Touches>().is_captured()
}

fn stat(client: &mut Client, name: &str) -> f64 {
    client.stats()[name].as_f64().unwrap()
}

fn slot(client: &mut Client) -> usize {
    client.world().resource::<Pack>().slot()
}

#[test]
fn all_touch_controls_work_at_once() {
    let mut client = on_the_lawn(SMALL_PHONE, true);
    client.assert_controls_fit();
    client.play("down 1 60 200; move 1 60 170; down 2 voxel.dig; move 2 voxel.dig 50 100");
    let player = client.world().resource::<Player>().clone();
    assert!(
        player.yaw < -0.2 && player.pitch < -0.5,
        "dragging on the held button did not look: {player:?}"
    );
    client.play(
        "wait 1; down 3 voxel.jump; down 4 voxel.place; down 5 350 150; move 5 250 150; wait 1.5",
    );
    assert!(client.world().resource::<Player>().yaw > 0.2);
    for (name, least) in [("walked", 2.0), ("dug", 4.0), ("placed", 2.0), ("jumps", 2.0)] {
        assert!(stat(&mut client, name) >= least, "{name}: {}", client.stats());
    }
    client.play("tap voxel.slot.6");
    assert_eq!(slot(&mut client), 5);
}

#[test]
fn a_tap_acts_once_and_a_refusal_says_why() {
    let mut client = on_the_lawn(PHONE, true);
    client.play("absent toast; tap voxel.place; expect toast");
    client.play("down 1 700 250; move 1 700 450; up 1; down 1 voxel.dig; wait 0.2; up 1; wait 1");
    assert_eq!(stat(&mut client, "dug"), 1.0);
}

#[test]
fn keyboard_and_mouse_play() {
    let mut client = on_the_lawn(PHONE, false);
    client.play(
        "absent voxel.stick; press W; press D; wait 0.5; release W; release D; key Space; wait 1",
    );
    let way = client.world().resource::<Player>().cell() - MIDDLE;
    assert!(way.x > 0 && way.z < 0 && stat(&mut client, "jumps") == 1.0, "{way}");
    client.play("look 0 250; key MouseLeft; look 400 0; key MouseRight");
    assert_eq!((stat(&mut client, "dug"), stat(&mut client, "placed")), (1.0, 1.0));
    for (step, expected) in [("key 3", 2), ("wheel 1", 1), ("wheel 2", 6), ("wheel -1", 0)] {
        assert_eq!(slot(client.play(step)), expected, "{step}");
    }
}

#[test]
fn the_tips_end_after_a_little_play() {
    let mut client = on_the_lawn(PHONE, false);
    client.play("expect lessons.skip; look 400 0; press W; wait 1.3; release W");
    client
        .play("look 0 250; key MouseLeft; look 400 0; key MouseRight; wait 2; expect lessons.skip");
    client.play("absent lessons.skip 9");
}

#[test]
fn the_tips_can_be_skipped_while_the_mouse_is_captured() {
    let mut client = on_the_lawn(PHONE, false);
    assert!(is_captured(&mut client));
    client.play("expect lessons.skip; key X; wait 0.1; absent lessons.skip");
}

#[test]
fn the_settings_change_each_sensitivity_alone() {
    let mut client = on_the_lawn(SMALL_PHONE, true);
    let drag = "down 1 300 180; move 1 330 180; up 1";
    let before = yaw(client.play(drag));
    client.play("tap pause; wait 0.4; tap pause.settings; wait 0.5").assert_controls_fit();
    client.play("tap settings.page.voxel; wait 0.1").assert_controls_fit().play(
        "down 1 settings.touch-look; move 1 settings.touch-look 200 0; up 1
         down 1 settings.distance; move 1 settings.distance -200 0; up 1; back; back; wait 0.1",
    );
    let after = yaw(client.play(drag)) - before;
    assert!((after / before - 2.5).abs() < 0.01, "{before} then {after}");
    let settings = client.world().resource::<Settings>();
    assert_eq!((settings.mouse_sensitivity, settings.view_distance), (100, 64));

    let mut client = on_the_lawn(PHONE, false);
    let before = yaw(client.play("look 100 0"));
    client.world().resource_mut::<Settings>().mouse_sensitivity = 50;
    assert!((yaw(client.play("look 100 0")) / before - 1.5).abs() < 0.01);
}

#[test]
fn the_stick_hops_up_a_step_unless_that_is_turned_off() {
    let mut client = on_the_lawn(SMALL_PHONE, true);
    fill(&mut client, MIDDLE + IVec3::new(-1, 1, -9), MIDDLE + IVec3::new(1, 1, -1), "stone");
    client.world().resource_mut::<Settings>().auto_jump = false;
    client.play("down 1 60 250; move 1 60 190; wait 0.6");
    assert_eq!(player(&mut client).cell().z, MIDDLE.z);
    client.world().resource_mut::<Settings>().auto_jump = true;
    assert!(player(client.play("wait 0.8")).cell().z < MIDDLE.z);
}

#[test]
fn thumbs_gather_and_craft() {
    let mut client = on_a_raft(Mode::Gathering, true);
    client.play("expect voxel.goal; absent voxel.fly").assert_controls_fit();
    let ahead = player(&mut client).cell() + IVec3::new(0, 1, -1);
    fill(&mut client, ahead, ahead, "wood");
    client.play("down 1 voxel.dig; wait 0.3");
    assert!(client.world().resource::<Digging>().cracks().is_some());
    client.play("up 1; wait 0.5");
    assert_eq!(carried(&mut client, "wood"), 0, "digging went on without the thumb");
    client.play("down 1 voxel.dig; wait 2; up 1");
    assert_eq!(carried(&mut client, "wood"), 1);

    client.play("tap voxel.pack; wait 0.3; absent voxel.dig").assert_controls_fit();
    client.play("absent voxel.cheer; tap voxel.craft.planks; expect voxel.cheer 0.2");
    assert_eq!((carried(&mut client, "wood"), carried(&mut client, "planks")), (0, 4));
    client.play("absent toast; tap voxel.craft.planks; expect toast");
    client.play("tap voxel.slot.5; tap voxel.block.planks; back; wait 0.1; expect voxel.dig");
    let planks = block(&mut client, "planks");
    assert_eq!(client.world().resource::<Pack>().hotbar()[4], planks);

    // A held thumb digs through the dirt, and is told why it stops at the iron.
    fill(&mut client, ahead, ahead, "dirt");
    fill(&mut client, ahead - IVec3::Z, ahead - IVec3::Z, "iron");
    client.play("absent toast 3; down 1 voxel.dig; wait 0.2; absent toast; expect toast 2");
}

#[test]
fn the_tip_to_chop_stays_until_there_is_wood_to_craft_with() {
    let mut client = on_a_raft(Mode::Gathering, true);
    let ahead = player(&mut client).cell() + IVec3::new(0, 1, -1);
    for (id, is_learnt) in [("dirt", false), ("birch-wood", true)] {
        fill(&mut client, ahead, ahead, id);
        client.play("down 1 voxel.dig; wait 2; up 1");
        assert_eq!(carried(&mut client, id), 1);
        let mut records = client.world().resource_mut::<Records>();
        assert_eq!(records.progress(&Voxel).lessons.contains("voxel-lesson-chop"), is_learnt);
    }
}

#[test]
fn a_torch_gives_light_only_while_it_is_in_the_hand() {
    let mut client = on_a_raft(Mode::Gathering, true);
    let torch = block(&mut client, "torch");
    client.world().resource_mut::<Pack>().add(torch, 1);
    client.play("tap voxel.pack; wait 0.3; tap voxel.block.torch; tap voxel.pack.close");
    assert!(client.play("wait 1").world().resource::<Air>().lantern.x > 0.5);
    assert_eq!(client.play("tap voxel.slot.2; wait 1").world().resource::<Air>().lantern.x, 0.0);
}

#[test]
fn thumbs_fly_and_swim() {
    let mut client = on_a_raft(Mode::Creative, true);
    let ground = player(&mut client).feet.y;
    client.play("absent voxel.goal; absent voxel.sink; tap voxel.jump; wait 0.1");
    client.play("down 1 voxel.jump; wait 0.8; up 1; wait 0.5").assert_controls_fit();
    let high = player(&mut client);
    assert!(high.is_flying && high.feet.y > ground + 3.0, "{high:?}");
    let lower = player(client.play("down 1 voxel.sink; wait 0.25; up 1"));
    assert!(lower.feet.y < high.feet.y - 0.3, "{lower:?}");
    assert!(!player(client.play("tap voxel.fly; wait 1")).is_flying);

    let cell = player(&mut client).cell();
    fill(&mut client, cell, cell + IVec3::Y * 5, "water");
    let swimmer = player(client.play("down 1 voxel.jump; wait 1"));
    assert!(swimmer.is_swimming && swimmer.feet.y > ground + 1.5, "{swimmer:?}");

    // The least safe area, mirrored, with every button of flight on it.
    client.play("up 1; tap voxel.fly");
    let mut settings = client.world().resource_mut::<Settings>();
    (settings.interface_scale, settings.left_handed) = (130, true);
    client.play("wait 0.1; expect voxel.sink").assert_controls_fit();
    client.play("tap voxel.pack; wait 0.3").assert_controls_fit();
}

#[test]
fn keys_open_the_pack_and_fly() {
    let mut client = on_a_raft(Mode::Creative, false);
    let start = player(&mut client);
    client.play("key E; wait 0.3; key 3; press W; wait 0.2; release W");
    assert!(!is_captured(&mut client));
    client.play("click voxel.block.snow; key Escape; wait 0.1; absent pause.settings");
    assert!(is_captured(&mut client));
    assert_eq!(player(&mut client).feet, start.feet, "walked with the pack open");
    let snow = block(&mut client, "snow");
    assert_eq!(client.world().resource::<Pack>().hotbar()[2], snow);

    let high = player(client.play("key F; press Space; wait 0.6; release Space; wait 0.5"));
    assert!(high.is_flying && high.feet.y > start.feet.y + 2.0, "{high:?}");
    assert!(player(client.play("press ShiftLeft; wait 0.25")).feet.y < high.feet.y - 0.3);
    client.play("release ShiftLeft; absent voxel.home; press W; expect voxel.home 3");
}

#[test]
fn looking_does_not_wait_for_a_tick() {
    let mut client = on_the_lawn(PHONE, false);
    client.world().resource_mut::<fivefold::base::clock::Clock>().speed = 0;
    client.play("look 300 0");
    assert!(client.world().resource::<Eye>().transform.forward().x > 0.5);
}

#[test]
fn a_real_window_digs() {
    let (before, after) =
        act_in("voxel", "down 1 520 170; move 1 520 400; up 1; tap voxel.dig; wait 0.3");
    assert_eq!((before["dug"].as_u64(), after["dug"].as_u64()), (Some(0), Some(1)));
}
