//! Taps through the pose, a lost board, the switch of views, and leaving.

use fivefold::{
    ar::table::{Footprint, Lens, Table},
    client::camera::{Eye, Passthrough},
    games::defense::sim::{Battle, Catalog, Outcome, Tower},
    grid::Cell,
};

use super::*;
use crate::support::client::PHONE;

/// The pixel of the screen that shows a cell, by the film's true pose and not by the app's eye.
fn true_pixel(client: &mut Client, film: &Film, shot: &Shot, cell: Cell) -> Vec2 {
    let Footprint { middle, size } = *client.world().resource::<Footprint>();
    let board = 2.0 * film.board_corners()[2].xz();
    let on_board = (cell.centre() - middle) * 0.92 * (board / size).min_element();
    let in_frame = Vec2::from(film.intrinsics().pixel(film.pose(shot), on_board)) + 0.5;
    let cover = (PHONE.as_vec2() / FRAME.as_vec2()).max_element();
    (in_frame - FRAME.as_vec2() / 2.0) * cover + PHONE.as_vec2() / 2.0
}

fn towers(client: &mut Client) -> Vec<Cell> {
    let world = client.world();
    world.query::<&Tower>().iter(world).map(|tower| tower.cell).collect()
}

#[test]
fn taps_build_towers_through_the_pose_from_any_side() {
    let (data, film) = (scratch(), film(0));
    let mut client = Client::start(&data);
    play_in_ar(client.play(&camera(&data, "front", &film, &[SHOT])))
        .play("expect ar.start 0.5; wait 0.6; tap ar.start; wait 0.3; tap defense.opening.close")
        .play("tap defense.tower.archer");
    let sites = [(0.0, Cell::new(2, 3)), (100.0, Cell::new(7, 4)), (205.0, Cell::new(4, 2))];
    for (turn, cell) in sites {
        client.world().resource_mut::<Battle>().gold = 200;
        let shot = Shot { turn, ..SHOT };
        let at = true_pixel(&mut client, &film, &shot, cell);
        client
            .play(&camera(&data, &format!("{turn}"), &film, &[shot]))
            .play(&format!("wait 0.3; tap {} {}; tap defense.build; wait 0.1", at.x, at.y));
        assert!(towers(&mut client).contains(&cell), "no tower from {turn} degrees");
        let (_, size) = client.world().resource::<Eye>().project_with_size(cell.centre()).unwrap();
        assert!(size > 15.0, "a health bar would be sized for a cell of {size} dp");
    }
    client.assert_controls_fit().play("key ArrowUp; wait 0.1; key Enter; wait 0.1");
    assert!(towers(&mut client).contains(&Cell::new(4, 3)), "from behind, up is toward the front");
}

#[test]
fn play_waits_for_a_lost_board_but_not_for_a_missed_frame() {
    let (data, film) = (scratch(), film(0));
    let shots = [vec![SHOT; 2], vec![Shot::AWAY], vec![SHOT; 2], vec![Shot::AWAY; 18]].concat();
    let step = camera(&data, "frames", &film, &shots);
    let mut client = Client::start(&data);
    client.play(&step).begin(&Defense, 1).play("tap pause; wait 0.3; tap pause.ar");
    client.play("expect ar.standing 0.1");
    let before = client.tick();
    for _ in 0..10 {
        client.play("wait 0.033; expect ar.standing");
        assert!(client.world().resource::<Lens>().view().unwrap().board.is_some());
    }
    assert_eq!(client.tick(), before + 20);

    let lost_at = client.play("expect ar.lost 0.4; absent defense.call").tick();
    assert_eq!(client.play("wait 0.1; expect ar.lost").tick(), lost_at);
    assert!(client.play("expect ar.standing 0.3; wait 0.1").tick() > lost_at);
}

#[test]
fn the_camera_runs_only_while_it_shows_and_leaves_nothing_behind() {
    let data = scratch();
    let mut client = Client::start(&data);
    let census = |client: &mut Client| {
        let world = client.play("tap pause; wait 0.3; tap pause.leave; wait 0.3").world();
        let placed = world.query::<&Transform>().iter(world).count();
        (placed, world.resource::<Assets<Image>>().len(), world.resource::<Assets<Mesh>>().len())
    };
    let is_running = |client: &mut Client| client.world().resource::<Lens>().status().is_some();
    let eye = |client: &mut Client| client.world().resource::<Eye>().transform.rotation;
    let before = census(client.begin(&Defense, 1));

    client.play(&camera(&data, "board", &film(0), &[Shot { turn: 150.0, ..SHOT }]));
    let plain = eye(client.begin(&Defense, 1).play("wait 0.5; absent ar.switch"));
    client.play("tap pause; wait 0.3; tap pause.ar; expect ar.standing 0.2");
    assert!(eye(&mut client).angle_between(plain) > 2.0);
    assert!(!is_running(client.play("suspend")));
    client.play("resume; wait 0.3; tap pause.resume; expect ar.standing 0.1; tap ar.switch");
    assert!(!is_running(&mut client) && eye(&mut client).angle_between(plain) < 0.1);
    assert!(client.world().resource::<Lens>().holds_boards(), "the way back would be slow");
    client.play("tap ar.switch; expect ar.standing 0.2");

    assert_eq!(census(&mut client), before);
    assert!(!is_running(&mut client));
    let world = client.world();
    assert!(!world.resource::<Lens>().holds_boards());
    assert!(!world.contains_resource::<Table>() && !world.contains_resource::<Passthrough>());
}

#[test]
fn the_castle_may_be_struck_in_the_frame_that_builds_it_anew() {
    let data = scratch();
    let mut client = Client::start(&data);
    client.play(&camera(&data, "board", &film(0), &[SHOT]));
    client.begin(&Defense, 1).play("tap pause; wait 0.3; tap pause.ar; expect ar.standing 0.2");
    let kind = Catalog::get().unwrap().enemies().next().unwrap();
    for step in ["frame 0.02 | tap ar.switch", "frame 0.02", "frame 0.02", "frame 0.02"] {
        client.world().write_message(Outcome::Leaked { kind });
        client.play_frame(step);
    }
    assert!(!client.world().contains_resource::<Passthrough>());
}
