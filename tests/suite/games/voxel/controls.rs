//! Playing by touch, and by keyboard and mouse.

use bevy::prelude::*;
use fivefold::{
    base::rules::Setup,
    client::Request,
    client::camera::Eye,
    games::voxel::{
        Voxel,
        sim::{Pack, Player},
    },
};

use super::{MIDDLE, flat_level};
use crate::support::{
    client::{Client, PHONE, SMALL_PHONE},
    scratch,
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
