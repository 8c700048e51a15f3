//! The weapon menu, and the weapons that take more than one press.

use fivefold::games::duel::sim::{Content, Supply};

use super::*;

fn choose(client: &mut Client, weapon: &str) {
    client.play(&format!("tap duel.weapons; wait 0.1; tap duel.weapon.{weapon}; wait 0.1"));
}

fn held(client: &mut Client) -> String {
    state(client).teams[PLAYER].weapon.clone()
}

fn shots_fired(client: &mut Client) -> u32 {
    state(client).teams[PLAYER].tally.shots
}

#[test]
fn every_weapon_is_chosen_from_the_menu_and_explained() {
    let mut client = start(SMALL_PHONE, true);
    let weapons = client.world().resource::<Content>().weapons.clone();
    assert_eq!(weapons.len(), 14);
    for weapon in weapons.iter().rev() {
        choose(&mut client, &weapon.id);
        assert_eq!(held(&mut client), weapon.id);
        client.play("absent duel.menu; expect duel.guide").assert_controls_fit();
    }
}

#[test]
fn a_weapon_that_has_run_out_says_so_and_is_stepped_over() {
    let mut client = start(PHONE, false);
    let mut game = client.world().resource_mut::<Match>();
    game.teams[PLAYER].arsenal.insert("cluster".into(), Supply::Left(0));
    game.teams[PLAYER].arsenal.remove("shotgun");
    client.play("key Tab; wait 0.1; absent duel.weapon.shotgun; click duel.weapon.cluster");
    client.play("expect toast 0.1; expect duel.menu");
    assert_eq!(held(&mut client), "rocket");
    for (key, weapon) in [("Q", "jetpack"), ("6", "teleport"), ("R", "airstrike"), ("0", "homing")]
    {
        client.play(&format!("key {key}; wait 0.1"));
        assert_eq!(held(&mut client), weapon);
    }
}

#[test]
fn a_teleport_goes_only_to_the_spot_shown_and_only_on_fire() {
    let mut client = start(PHONE, true);
    let before = me(&mut client);
    choose(&mut client, "teleport");
    client.play("tap duel.fire; expect toast 0.1");
    // An allowed spot and then a refused one: Fire must not fall back on the first.
    client.play("tap 23 11 0; wait 0.1; expect duel.spot; absent duel.spot.refused");
    client.play("tap 30 10.5 0; expect duel.spot.refused 0.1; tap duel.fire; wait 0.2");
    assert_eq!((me(&mut client).position, me(&mut client).aim), (before.position, before.aim));

    client.play("tap 24 17.5 0; expect duel.spot.warning 0.1");
    // A little into the ground means on it.
    client.play("tap 26 9.8 0; wait 0.1; absent duel.spot.refused; absent duel.spot.warning");
    client.play("tap duel.fire; wait 0.5");
    assert!(me(&mut client).position.distance(Vec2::new(26.0, FLOOR + RADIUS)) < 0.2);
}

#[test]
fn a_spot_is_dragged_and_stays_put_through_a_pan_and_a_pinch() {
    let mut client = start(PHONE, true);
    choose(&mut client, "airstrike");
    client.play("tap 26 12 0; wait 0.1; down 1 duel.spot; move 1 duel.spot 40 0; up 1; wait 0.1");
    let mark = state(&mut client).mark.unwrap();
    assert!((26.8..28.5).contains(&mark.x) && (mark.y - 12.0).abs() < 0.1, "{mark}");

    let before = client.world().resource::<Rig>().clone();
    client.play("down 1 300 250; move 1 200 250; up 1; wait 0.1");
    client.play("down 1 200 250; down 2 300 250; move 2 360 250; up 1; up 2; wait 0.1");
    let after = client.world().resource::<Rig>().clone();
    assert!(after.focus.distance(before.focus) > 0.5 && after.distance < 0.8 * before.distance);
    assert_eq!((state(&mut client).mark, shots_fired(&mut client)), (Some(mark), 0));
    client.play("tap duel.fire; wait 0.1");
    assert_eq!(shots_fired(&mut client), 1);
}

#[test]
fn a_girder_is_placed_laid_level_and_built() {
    let mut client = start(PHONE, true);
    // With nothing else to take up, the girder stays in hand.
    let mut game = client.world().resource_mut::<Match>();
    game.teams[PLAYER].arsenal.retain(|id, _| id == "girder");
    choose(&mut client, "girder");
    client.play("tap 33 13 0; expect duel.spot.refused 0.1; tap 22.5 12.5 0; wait 0.4");
    client.assert_controls_fit().play("down 1 duel.sight; move 1 duel.spot 88 5; up 1; wait 0.1");
    client.play("tap duel.fire; wait 0.2; absent duel.spot; expect duel.fire");
    let [left, right] = client.world().resource::<Ground>().girders()[0].ends();
    assert!((left.y - right.y).abs() < 0.01);
    assert!(left.midpoint(right).distance(Vec2::new(22.5, 12.5)) < 0.1);
    assert_eq!((state(&mut client).stage, shots_fired(&mut client)), (Stage::Acting, 0));
}

#[test]
fn a_homing_missile_is_marked_and_fired_by_keys_alone() {
    let mut client = start(PHONE, false);
    client.play("key 0; wait 0.1; key Space; expect toast 0.1; press L; wait 0.6; release L");
    let mark = state(&mut client).mark.unwrap();
    assert!(mark.x > 26.0, "{mark}");
    client.play("press Space; wait 0.5; release Space; wait 0.1");
    assert_eq!(Save::of(client.world()).shots[0].mark, Some(mark));
}

#[test]
fn the_shotgun_takes_a_press_for_each_shot() {
    let mut client = start(PHONE, true);
    choose(&mut client, "shotgun");
    client.play("down 1 duel.fire; wait 0.6; up 1; expect duel.guide; expect duel.sight");
    assert_eq!(state(&mut client).rounds_left, 1);
    choose(&mut client, "rocket");
    client.play("expect toast; tap duel.fire; absent duel.fire 0.1");
    assert_eq!(state(&mut client).stage, Stage::Retreating);
}

#[test]
fn a_second_tap_sets_the_walker_off() {
    let mut client = start(PHONE, true);
    choose(&mut client, "walker");
    client.play("tap duel.fire; wait 0.1; down 1 duel.fire; wait 1.5; up 1");
    client.play("expect duel.guide; absent duel.left");
    assert_eq!(state(&mut client).stage, Stage::Guiding);
    client.play("tap duel.fire; wait 0.1");
    assert_eq!(client.stats()["craters"], 1);
}

#[test]
fn the_jet_pack_flies_while_its_button_or_key_is_held() {
    for (down, up) in [("down 1 duel.jump", "up 1"), ("press E", "release E")] {
        let mut client = start(PHONE, true);
        choose(&mut client, "jetpack");
        client.play("absent duel.fuel; tap duel.fire; expect duel.fuel 0.1");
        let full = state(&mut client).jet.unwrap().fuel;
        client.play(&format!("{down}; down 2 duel.right; wait 0.8; {up}; wait 0.1"));
        let (at, jet) = (me(&mut client).position, state(&mut client).jet.unwrap());
        assert!(at.x > 20.5 && at.y > FLOOR + 1.5, "{at}");
        assert!(!jet.is_thrusting && jet.fuel < full);
    }
}
