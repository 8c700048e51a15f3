//! A seed typed in for a new game.

use fivefold::{base::session::Session, client::Request, games};

use crate::support::{
    client::{Client, SMALL_PHONE},
    scratch,
};

fn seed(client: &mut Client) -> u64 {
    client.play("wait 0.1").world().resource::<Session>().origin.setup.seed
}

#[test]
fn a_typed_seed_holds_for_the_next_game_only() {
    let mut client = Client::with(&scratch(), SMALL_PHONE, true);
    for game in games::all().map(|game| game.id()) {
        client.play(&format!("tap menu.{game}; wait 0.5")).assert_controls_fit();
        client.play("tap game.seed; wait 0.1").assert_controls_fit();
        client.play("tap keypad.4; tap keypad.2; tap keypad.done; wait 0.5");
        client.play("tap game.seed; wait 0.1; tap keypad.7; back; wait 0.5; tap game.level.1");
        assert_eq!(seed(&mut client), 42, "{game}");
        client
            .request(Request::Leave)
            .play(&format!("wait 0.5; tap menu.{game}; wait 0.5; tap game.level.1"));
        assert_ne!(seed(&mut client), 42, "{game}");
        client.request(Request::Leave).play("wait 0.5");
    }
}

#[test]
fn what_is_no_seed_is_refused_and_an_empty_one_is_any() {
    let mut client = Client::start(&scratch());
    client.play("tap menu.dungeon; wait 0.5; tap game.seed; wait 0.1");
    for text in ["12a", "-1", "99999999999999999999"] {
        client.play(&format!("type {text}; key Enter; wait 0.1; expect keypad"));
    }
    client.play("type 42; key Enter; absent keypad 0.1; wait 0.5");
    client.play("tap game.seed; wait 0.1; key Backspace; key Enter; wait 0.5; tap game.level.1");
    assert_ne!(seed(&mut client), 42);
}
