//! The duel's panel in the menu and its set-up screen, by touch.

use std::{fs, path::Path};

use bevy::prelude::*;
use fivefold::{
    base::{
        levels,
        progress::Progress,
        saves::{Folder, Format, Keepsake},
        session::Session,
    },
    client::{Records, Request},
    games::duel::{
        Choices, Duel,
        sim::{Control, Lineup, Match, Options},
    },
};

use crate::support::{
    client::{Client, PHONE, SMALL_PHONE},
    scratch,
};

const OPEN_PANEL: &str = "tap menu.duel; wait 0.3";
const OPEN_SHEET: &str = "tap menu.duel; wait 0.3; tap game.lobby; wait 0.3";
const BEGIN_FROM_SHEET: &str = "back; wait 0.3; tap game.level.1";

/// That of the match in play.
fn lineup(client: &mut Client) -> Lineup {
    Lineup::of(&client.play("wait 0.1").world().resource::<Session>().origin.setup).unwrap()
}

/// That of the next match, as it is saved.
fn kept(client: &mut Client) -> Lineup {
    let mut records = client.play("wait 0.1").world().resource_mut::<Records>();
    records.keepsake::<Choices>().unwrap().lineup.unwrap()
}

fn level(client: &mut Client) -> String {
    client.play("wait 0.1").world().resource::<Session>().origin.level.clone()
}

fn computer(skill: &str) -> Control {
    Control::Computer(skill.to_owned())
}

fn controls(lineup: &Lineup) -> Vec<Control> {
    lineup.teams.iter().map(|team| team.control.clone()).collect()
}

fn titles(lineup: &Lineup) -> Vec<String> {
    lineup.teams.iter().map(|team| team.title()).collect()
}

fn put(path: &Path, bytes: &[u8]) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

#[test]
fn one_tap_plays_the_adaptive_rival_and_one_more_passes_the_phone() {
    let mut client = Client::start(&scratch());
    assert_eq!(lineup(client.play("tap menu.duel.play")), Lineup::against("adaptive"));
    client.request(Request::Leave).play(OPEN_PANEL);
    for (taps, rival) in [
        ("tap game.rival; tap game.rival", computer("normal")),
        ("tap game.pass", Control::Person),
        ("tap game.rival", computer("normal")),
    ] {
        assert_eq!(controls(&kept(client.play(taps))), [Control::Person, rival], "{taps}");
    }
}

#[test]
fn teams_and_options_reach_the_match_and_outlast_a_restart_and_the_run() {
    let data = scratch();
    let mut client = Client::start(&data);
    client.play(OPEN_SHEET).play(
        "tap lobby.add; wait 0.1; tap lobby.team.3.kind; tap lobby.team.3.skill
         tap lobby.team.2.person; tap lobby.team.1.name; wait 0.1
         tap keypad.a; tap keypad.c; tap keypad.e; tap keypad.done; wait 0.1
         tap lobby.tab.options; wait 0.1; tap lobby.health.more; tap lobby.fighters.less
         tap lobby.wind.more",
    );
    let chosen = lineup(client.play(BEGIN_FROM_SHEET));
    assert_eq!(titles(&chosen), ["Ace", "Gulls", "Seals"]);
    assert_eq!(controls(&chosen), [Control::Person, Control::Person, computer("easy")]);
    assert_eq!(chosen.options, Options { health: 125, fighters: 3, ..default() });
    let game = client.world().resource::<Match>();
    assert_eq!((game.teams.len(), game.options), (3, chosen.options));
    assert_eq!(lineup(client.request(Request::Again)), chosen);
    client.play("suspend");
    drop(client);

    let mut client = Client::start(&data);
    assert_eq!(lineup(client.play(OPEN_PANEL).play("tap game.level.2")), chosen);
    client.request(Request::Leave).play(OPEN_SHEET);
    client.play("tap lobby.tab.options; wait 0.1; tap lobby.reset");
    assert_eq!(kept(&mut client), Lineup { options: default(), ..chosen });
}

#[test]
fn no_taps_make_a_lineup_that_cannot_play() {
    let mut client = Client::start(&scratch());
    client.play(OPEN_SHEET).play(
        "absent lobby.team.1.remove; tap lobby.team.1.computer; expect toast 0.1
         tap lobby.team.1.name; wait 0.1; type gulls; tap keypad.done; wait 0.1; expect keypad
         back; wait 0.1; absent keypad; tap lobby.team.2.name; wait 0.1; type Frogs; key Enter
         wait 0.1; tap lobby.add; wait 0.1; tap lobby.add; wait 0.1; absent lobby.add
         tap lobby.team.4.kind; tap lobby.team.1.remove; wait 0.1",
    );
    let chosen = kept(&mut client);
    assert_eq!(titles(&chosen), ["Frogs", "Team 2", "Crabs"]);
    assert_eq!(controls(&chosen), [Control::Person, computer("adaptive"), computer("adaptive")]);
}

#[test]
fn the_rival_chosen_before_there_were_lineups_stays_and_newer_choices_are_left_alone() {
    let data = scratch();
    let progress = Progress { rival: Some("hard".to_owned()), ..default() };
    let progress = Progress::FORMAT.seal(&ron::to_string(&progress).unwrap());
    put(Folder::new(&data).progress(&Duel).path(), &progress);
    let newer = Format { version: 99, ..Choices::FORMAT }.seal("()");
    let slot = Folder::new(&data).keepsake::<Choices>();
    put(slot.path(), &newer);
    let mut client = Client::start(&data);
    client.play("tap notice.ok; wait 0.1").play(OPEN_SHEET).play("tap lobby.add");
    let chosen = lineup(client.play(BEGIN_FROM_SHEET));
    assert_eq!(controls(&chosen), [Control::Person, computer("hard"), computer("hard")]);
    client.play("suspend");
    assert_eq!(fs::read(slot.path()).unwrap(), newer);
}

#[test]
fn an_own_picture_plays_beside_a_bad_one_that_says_why() {
    let data = scratch();
    let folder = levels::own_folder(&data, "duel");
    let picture = levels::shipped("duel").into_iter().find(|level| level.is_picture()).unwrap();
    put(&folder.join("bad.png"), b"no picture");
    put(&folder.join("mine.png"), picture.bytes());
    let mut client = Client::start(&data);
    client.play(OPEN_PANEL).play("tap game.tab.own-maps; wait 0.1").assert_controls_fit();
    client.play("tap game.own.1; wait 0.3; tap notice.ok; wait 0.3; tap game.own.2");
    assert_eq!(level(&mut client), "own/mine.png");
}

/// A missing picture or text is logged, which fails the test too.
#[test]
fn every_page_fits_every_size() {
    let mut client = Client::with(&scratch(), SMALL_PHONE, true);
    client.play(OPEN_PANEL);
    for (size, insets) in
        [(SMALL_PHONE, "40 0 0 30"), (PHONE, "70 0 0 30"), (UVec2::new(1280, 800), "0 0 0 0")]
    {
        client.play(&format!("resize {}x{}; insets {insets}; wait 0.1", size.x, size.y));
        for control in [
            "game.tab.missions",
            "game.tab.own-maps",
            "game.tab.in-play",
            "game.tab.maps",
            "game.lobby",
            "lobby.add",
            "lobby.add",
            "lobby.team.4.name",
            "keypad.cancel",
            "lobby.team.4.remove",
            "lobby.team.3.remove",
            "lobby.tab.options",
            "lobby.tab.teams",
            "close",
        ] {
            client.play(&format!("tap {control}; wait 0.4")).assert_controls_fit();
        }
    }
}

#[test]
fn a_won_mission_offers_the_next() {
    let missions = levels::missions("duel");
    let mut client = Client::start(&scratch());
    client
        .play(OPEN_PANEL)
        .play("tap game.pass; tap game.tab.missions; wait 0.1; absent game.pass");
    assert_eq!(level(client.play("tap game.mission.1")), missions[0].stem());
    client.world().resource_mut::<Match>().stage = super::Stage::Over { winner: Some(0) };
    client.play("expect results.next 10; wait 0.3; tap results.next");
    assert_eq!(level(&mut client), missions[1].stem());
}

#[test]
fn a_team_that_is_removed_as_another_finger_names_it_gets_no_keypad() {
    let mut client = Client::start(&scratch());
    client.play(OPEN_SHEET).play("tap lobby.add; wait 0.1");
    client.play("down 1 lobby.team.3.name; down 2 lobby.team.3.remove; frame 0.02 | up 1 | up 2");
    client.play("wait 0.1; absent keypad.done");
    assert_eq!(kept(&mut client).teams.len(), 2);
}
