//! Playing by touch, by keyboard and in a real window.

mod hud;
mod weapons;

use fivefold::{
    base::{clock::Clock, pose::Pose},
    client::{
        Request,
        camera::{Eye, Rig},
    },
    games::duel::sim::{Lineup, PLAYER, Save},
};

use super::*;
use crate::support::{
    client::{Client, PHONE, SMALL_PHONE},
    scratch,
    window::act_in,
};

/// A match on bare, level ground.
fn begin_on_plain(size: UVec2, touch: bool, mut lineup: Lineup) -> Client {
    let options = &mut lineup.options;
    (options.wind, options.mines, options.barrels, options.crates) = (0, 0, 0, 0);
    let land = block("Land", 0, -100, 2048, 320);
    let level = format!("DuelLevel(size: (2048, 1024), water: 64, ground: (outlines: [{land}]))");
    let setup = Setup { lineup: Some(lineup.text()), ..Setup::seeded(1) };
    let mut client = Client::with(&scratch(), size, touch);
    client.request(Request::Begin { game: &Duel, level: source(&level), setup, by_bot: false });
    client
}

/// The player stands at 20 and faces the first foe at 30, with the camera at rest on them.
fn start(size: UVec2, touch: bool) -> Client {
    let mut client = begin_on_plain(size, touch, Lineup::against("easy"));
    for (id, x) in [20.0, 2.0, 4.0, 6.0, 30.0, 58.0, 60.0, 62.0].into_iter().enumerate() {
        let (entity, at) = (client.world().resource::<Roster>()[id], Vec2::new(x, FLOOR + RADIUS));
        let mut fighter = client.world().get_mut::<Fighter>(entity).unwrap();
        (fighter.position, fighter.aim) = (at, 0.5);
        client.world().entity_mut(entity).insert(Pose::at(at.extend(0.0)));
    }
    client.play("expect duel.fire 2; wait 1.5");
    client
}

fn me(client: &mut Client) -> Fighter {
    Scene::of(client.world()).fighters[ME].clone()
}

fn state(client: &mut Client) -> Match {
    client.world().resource::<Match>().clone()
}

#[test]
fn a_turn_is_played_by_touch() {
    let mut client = start(SMALL_PHONE, true);
    let before = me(&mut client);
    client.assert_controls_fit().play("down 1 duel.sight; move 1 duel.sight 0 40; up 1");
    assert!(me(&mut client).aim.sin() < before.aim.sin() - 0.2);

    client.play("down 1 duel.right; wait 0.3; tap duel.jump");
    assert!(me(&mut client).is_airborne() && me(&mut client).position.x > before.position.x + 0.4);
    client.play("up 1; wait 1.3; tap duel.weapons; wait 0.4").assert_controls_fit();
    client.play("tap duel.weapon.grenade; absent duel.menu 0.2; down 1 duel.fire; wait 0.8; up 1; absent duel.fire 0.2");
    let team = &state(&mut client).teams[PLAYER];
    assert_eq!((team.weapon.as_str(), team.tally.shots), ("grenade", 1));
    assert!((team.last_power.unwrap() - 0.5).abs() < 0.05);
}

#[test]
fn a_turn_is_played_by_keyboard() {
    let mut client = start(PHONE, false);
    let before = me(&mut client);
    client.play("press A; wait 0.3; release A; press W; wait 0.4; release W");
    let after = me(&mut client);
    assert!(
        after.position.x < before.position.x - 0.4
            && after.aim.cos() < 0.0
            && after.aim.sin() > before.aim.sin() + 0.1
    );
    client.play("key 2; wait 0.1; press Space; wait 0.5; release Space; wait 0.1");
    let team = &state(&mut client).teams[PLAYER];
    assert_eq!((team.weapon.as_str(), team.tally.shots), ("grenade", 1));
}

#[test]
fn the_sight_turns_only_as_far_as_the_finger_does() {
    let mut client = start(PHONE, true);
    let before = me(&mut client).aim;
    client.play("wait 2; down 1 duel.sight 0 -24; move 1 duel.sight 0 -21");
    let turned = (me(&mut client).aim - before).abs();
    assert!((0.005..0.04).contains(&turned), "{turned}");

    // Round to the other side, where the camera would like to look.
    let (side, focus) = (me(&mut client).facing(), client.world().resource::<Rig>().focus);
    client.play(&format!("move 1 duel.sight {} 0; wait 0.5", -140.0 * side.sign()));
    assert_ne!(me(&mut client).facing(), side);
    assert!(client.world().resource::<Rig>().focus.distance(focus) < 0.1);
    client.play("up 1; wait 0.1");
    assert!(client.world().resource::<Rig>().focus.distance(focus) > 1.0);
}

#[test]
fn the_camera_shows_a_foe_far_below_clear_of_the_hud() {
    let mut client = start(SMALL_PHONE, true);
    let (high, foe) = (Vec2::new(36.0, 14.0), Vec2::new(43.0, 7.5));
    for id in [ME, FOE, FOE + 1, FOE + 2, FOE + 3] {
        let entity = client.world().resource::<Roster>()[id];
        let mut fighter = client.world().get_mut::<Fighter>(entity).unwrap();
        (fighter.position, fighter.aim) = (if id == ME { high } else { foe }, 0.5);
    }
    client.play("wait 2.5");
    for at in [high, foe] {
        let seen = client.world().resource::<Eye>().project(at.extend(0.0)).unwrap();
        assert!((140.0..285.0).contains(&seen.y), "{at} shows at {seen}");
    }
}

#[test]
fn the_health_plate_gives_way_to_a_fighter_behind_it() {
    let mut client = start(SMALL_PHONE, true);
    client.play("expect duel.health");
    let plate = client.top_controls().iter().find(|it| it.name == "duel.health").unwrap().rect;
    let behind = client.world().resource::<Eye>().on_plane(plate.center(), Vec3::ZERO, Dir3::Z);
    let entity = client.world().resource::<Roster>()[FOE + 3];
    let mut put = |at: Vec2, expectation: &str| {
        client.world().get_mut::<Fighter>(entity).unwrap().position = at;
        client.play(expectation);
    };
    put(behind.unwrap().truncate(), "absent duel.health 0.05");
    put(Vec2::new(62.0, FLOOR + RADIUS), "expect duel.health 0.05");
}

#[test]
fn closing_the_weapon_menu_neither_aims_nor_pauses() {
    let mut client = start(PHONE, true);
    let before = me(&mut client).aim;
    for close in ["tap 1100 250", "back"] {
        client.play(&format!("tap duel.weapons; expect duel.menu 0.2; {close}"));
        client.play("absent duel.menu 0.2; wait 0.2; absent pause.resume");
    }
    assert_eq!(me(&mut client).aim, before);
    client.play("tap 1100 250; wait 0.1");
    assert_ne!(me(&mut client).aim, before);
}

#[test]
fn continue_resumes_a_shot_in_flight() {
    let folder = scratch();
    let mut client = Client::start(&folder);
    client.begin(&Duel, 1).play("expect duel.fire 2; key 2; down 1 duel.fire; wait 0.6; up 1");
    client.play("wait 0.3; suspend");
    let (before, tick) = (Save::of(client.world()), client.tick());
    assert_eq!(before.shots.len(), 1);
    drop(client);

    let mut client = Client::start(&folder);
    client.play("tap menu.duel.continue; expect pause.resume 1");
    assert_eq!(client.tick(), tick);
    assert_eq!(ron::to_string(&Save::of(client.world())), ron::to_string(&before));
    client.play("wait 0.4; tap pause.resume; wait 0.2; absent duel.fire");
    assert!(Save::of(client.world()).shots[0].age > before.shots[0].age);
}

#[test]
fn a_slip_or_a_pause_does_not_fire() {
    let mut client = start(PHONE, true);
    client.play("tap duel.fire; expect toast 0.3");
    client.play("down 1 duel.fire; wait 0.5; back; up 1; wait 0.4; tap pause.resume; wait 0.3");
    let game = state(&mut client);
    assert_eq!((game.stage, game.charge, game.teams[PLAYER].tally.shots), (Stage::Acting, None, 0));
}

#[test]
fn the_rivals_turn_can_be_hurried() {
    let mut client = start(PHONE, true);
    client.play("tap duel.weapons; wait 0.3; tap duel.pass; tap duel.pass; expect duel.hurry 2; down 1 duel.hurry; wait 0.1");
    assert_eq!(client.world().resource::<Clock>().speed, 3);
    let mut speeds = Vec::new();
    for _ in 0..200 {
        client.play_frame("frame 0.017");
        speeds.push(client.world().resource::<Clock>().speed);
    }
    speeds.dedup();
    assert!(speeds.starts_with(&[3, 1, 3]), "only its thinking is not hurried: {speeds:?}");
    client.play("expect duel.left 15; wait 0.1");
    assert_eq!(client.world().resource::<Clock>().speed, 1);
    assert_eq!(client.stats()["rival_shots"], 1);
}

#[test]
fn a_shot_is_fired_in_a_real_window() {
    let (before, after) =
        act_in("duel", "expect duel.fire 2; down 1 duel.fire; wait 0.6; up 1; wait 0.5");
    assert_eq!((before["shots"].as_u64(), after["shots"].as_u64()), (Some(0), Some(1)));
}
