//! In the background nothing simulates, sounds or films.

use bevy::prelude::*;
use fivefold::{
    ar::table::Lens,
    base::{rules::Setup, session::Session},
    client::{Request, audio::Sound},
    games::{self, defense::Defense},
};

use crate::support::{
    client::{Client, board_in_view},
    scratch,
};

fn is_filming(client: &Client) -> bool {
    client.view().resource::<Lens>().status().is_some()
}

fn state(client: &mut Client) -> Option<String> {
    let game = client.view().get_resource::<Session>()?.game;
    Some(game.snapshot(client.world())().unwrap())
}

/// The frame of `leaving` is the last that Android runs, but a desktop goes on with more.
#[track_caller]
fn assert_all_stops(client: &mut Client, leaving: &str) {
    let tick = client.tick();
    client.play_frame(&format!("frame 0.1 | {leaving}"));
    assert!(client.tick() == tick && !is_filming(client), "after {leaving}");
    let before = state(client);
    for _ in 0..8 {
        client.world().resource_mut::<Messages<Sound>>().clear();
        client.play_frame("frame 0.25");
        let sounds: Vec<_> = client.world().resource_mut::<Messages<Sound>>().drain().collect();
        assert!(sounds.is_empty() && !is_filming(client), "{sounds:?}");
    }
    assert!(state(client) == before, "the game went on after {leaving}");
    client.play("resume; frame 0.25; frame 0.25");
    assert_eq!(client.tick(), tick, "play went on by itself");
}

#[test]
fn nothing_simulates_sounds_or_films_while_suspended() {
    let data = scratch();
    let mut client = Client::start(&data);
    assert_all_stops(client.play(&board_in_view(&data)), "suspend");
    for game in games::all() {
        client.begin(game, 1).play("bot on");
        for leaving in ["back | suspend", "suspend"] {
            let before = client.tick();
            assert!(client.play(&"frame 0.1;".repeat(10)).tick() > before, "{}", game.id());
            assert_all_stops(&mut client, leaving);
            client.play("frame 0.1 | back");
        }
        // Resume is tapped in the very frame in which the app goes.
        client.play("suspend; resume; frame 0.25; frame 0.25; down 1 pause.resume");
        assert_all_stops(&mut client, "up 1 | key Enter | suspend");
    }
    client.request(Request::PlayInAr { game: &Defense, setup: Setup::seeded(1) });
    assert!(is_filming(client.play("expect ar.start 0.5")));
    assert_all_stops(&mut client, "suspend");
    assert!(client.request(Request::Start).play("expect ar.standing").tick() > 0);
    assert_all_stops(&mut client, "suspend");
    assert!(is_filming(&client));
}

#[test]
fn nothing_moves_under_the_pause_menu_or_without_the_focus() {
    let mut client = Client::start(&scratch());
    client.play("focus").begin(games::find("truck").unwrap(), 1);
    for (leave, come_back) in [("back", "wait 0"), ("blur", "focus")] {
        let before = client.tick();
        let stopped = client.play(&format!("wait 0.5; {leave}; wait 0.1")).tick();
        assert!(stopped > before);
        client.play(&format!("wait 1; {come_back}; wait 1"));
        assert_eq!(client.tick(), stopped, "{leave}");
        client.play("tap pause.resume");
    }
}

/// On ALSA's null device, which takes samples and plays nothing.
#[cfg(target_os = "linux")]
#[test]
fn the_audio_stream_closes_in_the_background_and_the_music_goes_on_afterwards() {
    use std::{process::Command, thread, time::Duration};

    use bevy_seedling::pool::Sampler;
    use fivefold::client::audio::add_speaker;

    use crate::support::{
        client::PHONE,
        process::{alone, threads},
    };

    let use_null_device = |command: &mut Command| {
        command.env(
            "ALSA_CONFIG_PATH",
            concat!(env!("CARGO_MANIFEST_DIR"), "/tests/silent-alsa.conf"),
        );
    };
    let is_open = || threads().iter().any(|name| name.starts_with("cpal"));
    let does_music_play = |client: &mut Client| {
        let mut playheads = (0..3000).filter_map(|_| {
            thread::sleep(Duration::from_millis(10));
            client.play_frame("frame 0.02");
            let world = client.world();
            world.query::<&Sampler>().iter(world).next()?.try_playhead_frames()
        });
        playheads.next().is_some_and(|first| playheads.any(|later| later != first))
    };
    alone(use_null_device, || {
        let mut app = Client::app(&scratch(), PHONE, true);
        add_speaker(&mut app);
        let mut client = Client::of(app);
        for _ in 0..2 {
            assert!(does_music_play(&mut client) && is_open());
            client.play_frame("frame 0.02 | suspend");
            // A thread that was joined stays listed for a moment.
            let pause = |_: &u32| thread::sleep(Duration::from_millis(10));
            assert!((0..3000).inspect(pause).any(|_| !is_open()));
            client.play("wait 0.1; resume");
        }
        assert!(does_music_play(&mut client));
    });
}
