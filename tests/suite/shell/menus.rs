//! Every panel fits, and has a way out.

use std::fs;

use bevy::prelude::*;
use fivefold::{
    base::{levels, session::Session, settings::Settings},
    games,
};

use crate::support::{
    client::{Client, PHONE, SMALL_PHONE},
    scratch,
};

#[test]
fn every_screen_fits_every_size_and_back_closes_it() {
    for (size, insets) in
        [(SMALL_PHONE, "0 0 0 0"), (PHONE, "70 0 0 30"), (UVec2::new(1280, 800), "0 0 0 0")]
    {
        let mut client = Client::with(&scratch(), size, true);
        client.play(&format!("insets {insets}; wait 0.1")).assert_controls_fit();
        for panel in ["settings", "about", "exit", "duel"] {
            client.play(&format!("tap menu.{panel}; wait 0.5")).assert_controls_fit();
            client.play("expect veil; back; absent veil 0.1");
        }
        for game in games::all() {
            client.begin(game, 1).play("wait 1").assert_controls_fit();
            client.play("tap pause; wait 0.5").assert_controls_fit();
            client.play("back; absent veil 0.1");
        }
    }
}

#[test]
fn a_bad_level_says_why_and_a_good_one_beside_it_plays() {
    let data = scratch();
    let folder = levels::own_folder(&data, "truck");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("bad.ron"), "TruckLevel(").unwrap();
    fs::write(folder.join("mine.ron"), levels::first("truck").unwrap().bytes()).unwrap();
    let shipped = levels::shipped("truck").len();
    let mut client = Client::start(&data);
    client.play(&format!(
        "tap menu.truck; wait 0.5; tap game.level.{}; wait 0.5; tap notice.ok; wait 0.5
         tap game.level.{}; wait 0.2",
        shipped + 1,
        shipped + 2
    ));
    assert_eq!(client.world().resource::<Session>().origin.level, "own/mine");
}

#[test]
fn restarting_and_deleting_ask_first() {
    let mut client = Client::start(&scratch());
    client.begin(games::find("duel").unwrap(), 1).play("wait 1; back; wait 0.5");
    let tick = client.tick();
    assert_eq!(client.play("tap pause.again; wait 0.5; tap confirm.no; wait 0.5").tick(), tick);
    assert!(client.play("tap pause.again; wait 0.5; tap confirm.yes; wait 0.1").tick() < tick);
    client.play(
        "back; wait 0.5; tap pause.leave; wait 0.5; tap menu.duel; wait 0.5
         tap game.tab.in-play; wait 0.1; absent game.save.2
         tap game.save.1.delete; wait 0.5; back; wait 0.5
         tap game.save.1.delete; wait 0.5; tap confirm.yes; wait 0.5; absent game.save.1
         back; expect menu.duel.play 0.5",
    );
}

#[test]
fn the_interface_size_goes_only_as_far_as_the_screen_has_room() {
    for (size, most) in [(SMALL_PHONE, 105), (UVec2::new(1280, 800), 130)] {
        let mut client = Client::with(&scratch(), size, true);
        client.play("tap menu.settings; wait 0.3; down 1 settings.scale");
        client.play("move 1 settings.scale 300 0; up 1; wait 0.1");
        assert_eq!(client.view().resource::<Settings>().interface_scale, most);
    }
}
