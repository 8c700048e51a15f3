//! The board chooses the level, and a camera that fails leaves a way on.

use fivefold::{ar::table::Lens, base::levels, client::camera::Eye, games::defense::sim::Battle};
use image::imageops;

use super::*;
use crate::support::client::SMALL_PHONE;

#[test]
fn the_board_chooses_even_a_locked_level_which_opens_no_other() {
    let data = scratch();
    let (canyon, printed) = (film(1), boards::printed());
    let mut client = Client::with(&data, SMALL_PHONE, true);
    play_in_ar(client.play(&camera(&data, "away", &canyon, &[Shot::AWAY])))
        .play("wait 0.3; expect ar.searching; absent ar.start; absent pause; absent defense.call")
        .assert_controls_fit()
        .play(&camera(&data, "coast", &film(2), &[SHOT]))
        .play("expect ar.start 0.5");
    assert_eq!(level(&mut client), printed[2].level);
    client.play(&camera(&data, "canyon", &canyon, &[SHOT])).play("wait 0.4").assert_controls_fit();
    assert_eq!(level(&mut client), printed[1].level);
    assert_eq!((saves(&mut client), client.tick()), (0, 0), "a level on show is not played");

    client.play("tap ar.start; wait 0.1; expect defense.call");
    assert_eq!(saves(&mut client), 1);
    client.world().resource_mut::<Battle>().next = None;
    client.play("tap defense.opening.close; expect results.again 6; absent results.next");
    let progress = client.world().resource_mut::<Records>().progress(&Defense).clone();
    let opened: Vec<_> = (levels::shipped("defense").iter())
        .filter(|level| progress.has_opened("defense", level))
        .map(|level| level.stem().to_owned())
        .collect();
    assert_eq!(opened, ["01-meadow", &printed[1].level]);

    client.play("wait 0.3; tap results.again; expect ar.standing 0.2; absent ar.start");
    play_in_ar(&mut client).play("wait 0.4").assert_controls_fit();
    client.play("tap ar.continue; wait 0.3; absent pause.resume; expect ar.standing; expect pause");
    assert_eq!(saves(&mut client), 1);
}

#[test]
fn an_upright_board_whose_level_is_gone_gets_a_stand_in_that_lies_across_it() {
    let data = scratch();
    // Mirrored, so that it is no printed board.
    let cover = boards::printed()[0].drawn(480).unwrap();
    let cover = imageops::rotate90(&imageops::flip_horizontal(&cover));
    let board = boards::keep(&data, "Cover", &cover, "own/Gone").unwrap();
    let shot = Shot { width: 0.35, turn: 90.0, ..SHOT };
    let mut client = Client::start(&data);
    client.play(&camera(&data, "cover", &Film::new(&cover, FRAME.x, FRAME.y), &[shot]));
    play_in_ar(&mut client).play("expect ar.stand-in 0.5; expect ar.start");
    assert_eq!(level(&mut client), "01-meadow");
    let ahead = client.world().resource::<Eye>().ahead();
    assert!(ahead.dot(Vec3::NEG_Z) > 0.99, "the level does not face the player: {ahead}");
    client.play("back; expect studio.own.1 0.5");
    assert_eq!(saves(&mut client), 0);

    // Its own page leads back, and it is the one board asked for when it is lost.
    client.play("wait 0.5; back; expect game.ar 0.5; wait 0.5; tap game.ar; wait 0.5");
    client.play("tap studio.own.1; wait 0.5; expect studio.page").assert_controls_fit();
    client.play("tap studio.play; expect ar.start 0.5; wait 0.3; tap ar.start");
    client.play(&camera(&data, "away", &film(0), &[Shot::AWAY])).play("expect ar.lost 1");
    let (own, printed) = (board.id, &boards::printed()[0].id);
    client.play(&format!("expect ar.sought.{own} 0.1; absent ar.sought.{printed}"));
}

#[test]
fn every_fault_has_its_message_and_a_way_to_play_without_ar() {
    let mut client = Client::with(&scratch(), SMALL_PHONE, true);
    play_in_ar(client.play("camera-fault asking"))
        .play("focus; blur; wait 0.1; focus; expect ar.searching; absent pause.resume");
    for name in ["refused", "refused-for-good", "missing", "in-use", "blocked", "broken"] {
        client
            .play(&format!("camera-fault {name}; expect ar.fault 0.1; tap ar.retry; wait 0.1"))
            .assert_controls_fit();
        assert_eq!(client.world().resource::<Lens>().fault().unwrap().name(), name);
    }
    client.play("tap ar.plain; wait 0.2; expect defense.call").assert_controls_fit();
    assert!(client.tick() > 0 && saves(&mut client) == 1);
    assert_eq!(client.world().resource::<Lens>().status(), None);
}
