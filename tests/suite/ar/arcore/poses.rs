//! Pictures, intrinsics and poses agree, however the phone is held.

use bevy::math::{EulerRot, Isometry3d, Quat, Vec2, Vec3};
use fivefold::ar::feed::View;

use super::stand_in::LENS;
use super::{Reported, SEEN, StandIn, open, view};

fn project([fx, fy, cx, cy]: [f32; 4], camera: Isometry3d, point: Vec3) -> Vec2 {
    let seen = camera.inverse_transform_point(point);
    Vec2::new(cx + fx * seen.x / -seen.z, cy - fy * seen.y / -seen.z)
}

fn spot(view: &View) -> Vec2 {
    let white: Vec<_> = view.picture.enumerate_pixels().filter(|(.., it)| it[0] > 128).collect();
    assert_eq!(white.len(), 1);
    Vec2::new(white[0].0 as f32, white[0].1 as f32)
}

fn looking_down(x: f32) -> Isometry3d {
    Isometry3d::new(Vec3::new(x, 2.0, 0.0), Quat::from_rotation_x(-90_f32.to_radians()))
}

#[test]
fn a_point_of_the_board_lands_on_its_spot_in_the_upright_picture() {
    let centre = Isometry3d::new(Vec3::new(0.4, -0.9, 1.3), Quat::from_rotation_y(2.0));
    let board = Reported { index: 1, width: 0.2, centre, ..SEEN };
    // The camera as the player holds it, in board space.
    let tilt = Quat::from_euler(EulerRot::YXZ, 0.1, -1.0, 0.05);
    let held = Isometry3d::new(Vec3::new(0.1, 1.7, 1.0), tilt);
    let in_metres = Isometry3d::new(held.translation * board.width, tilt);
    let point = Vec3::new(0.3, 0.0, -0.25);

    // Per mounting, the display's turns and the sensor's right as the player sees it.
    let phone = [(1, Vec3::X), (3, Vec3::NEG_X), (0, Vec3::NEG_Y), (2, Vec3::Y)];
    let reversed = [(1, Vec3::NEG_X), (3, Vec3::X)];
    let tablet = [(0, Vec3::X), (2, Vec3::NEG_X)];
    for (degrees, holds) in [(90.0, &phone[..]), (270.0, &reversed), (0.0, &tablet)] {
        let stand_in = StandIn::new();
        stand_in.set("sensor", &[degrees]);
        let mut arcore = open(&stand_in);
        for &(display_turns, right) in holds {
            let mounting = Isometry3d::from_rotation(Quat::from_rotation_z(right.y.atan2(right.x)));
            let sensor = centre * in_metres * mounting;
            let in_world = centre.transform_point(point * board.width);
            stand_in.turn_display(display_turns);
            stand_in.place(sensor, &[board]);
            stand_in.set("spot", &project(LENS, sensor, in_world.into()).to_array());

            let view = view(&mut arcore);
            let case = format!("sensor at {degrees}, display at {display_turns}");
            let (index, pose) = view.board.unwrap();
            assert_eq!(index, 1);
            assert!(pose.translation.distance(held.translation) < 1e-4, "{case}");
            assert!(pose.rotation.angle_between(held.rotation) < 2e-3, "{case}");
            let size = if right.y == 0.0 { (64, 36) } else { (36, 64) };
            assert_eq!(view.picture.dimensions(), size, "{case}");
            let lens = view.intrinsics;
            let lens = [lens.fx, lens.fy, lens.cx, lens.cy];
            let miss = (project(lens, pose, point) - spot(&view)).abs().max_element();
            assert!(miss <= 0.501, "{case}: {miss} px");
        }
        drop(arcore);
        stand_in.assert_clean();
    }
}

#[test]
fn only_a_tracked_board_under_a_tracking_camera_has_a_pose() {
    let stand_in = StandIn::new();
    let mut arcore = open(&stand_in);
    let unusable = [
        Reported { state: 1, ..SEEN },
        Reported { state: 2, ..SEEN },
        Reported { method: 0, ..SEEN },
        Reported { width: 0.0, ..SEEN },
    ];
    for board in unusable {
        stand_in.place(looking_down(0.0), &[SEEN]);
        assert!(view(&mut arcore).board.is_some());
        stand_in.place(looking_down(0.0), &[board]);
        assert!(view(&mut arcore).board.is_none());
    }
    stand_in.place(looking_down(0.0), &[SEEN]);
    stand_in.set("state", &[1.0]);
    assert!(view(&mut arcore).board.is_none());
    drop(arcore);
    stand_in.assert_clean();
}

#[test]
fn the_board_in_sight_is_chosen_and_remembered_while_the_camera_aims_at_it() {
    let stand_in = StandIn::new();
    let mut arcore = open(&stand_in);
    let mut chosen = |camera, boards: &[Reported]| {
        stand_in.place(camera, boards);
        view(&mut arcore).board.map(|(index, _)| index)
    };
    let (above, aside) = (looking_down(0.3), looking_down(1.5));
    let away = Isometry3d::new(above.translation, above.rotation.inverse());
    let (remembered, other) = (Reported { method: 2, ..SEEN }, Reported { index: 1, ..SEEN });

    assert_eq!(chosen(above, &[remembered]), None, "never seen");
    assert_eq!(chosen(above, &[SEEN]), Some(0));
    assert_eq!(chosen(above, &[SEEN, other]), Some(0), "a second board does not take over");
    assert_eq!(chosen(above, &[other, SEEN]), Some(0));
    assert_eq!(chosen(above, &[remembered]), Some(0), "under a hand");
    assert_eq!(chosen(aside, &[remembered]), None);
    assert_eq!(chosen(away, &[remembered]), None);
    assert_eq!(chosen(above, &[remembered]), Some(0));
    assert_eq!(chosen(above, &[other, remembered]), Some(1), "another lies in its place");
}
