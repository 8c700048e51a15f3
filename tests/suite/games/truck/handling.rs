//! How the truck drives.

use bevy::prelude::*;
use fivefold::games::truck::sim::{Command, Controls, Gear, Truck};

use super::{FULL_THROTTLE, Haul};

const ON_THE_ROAD: Vec2 = Vec2::new(-150.0, 0.0);

/// What `measure` gives for an empty truck, and for one loaded with logs.
fn empty_and_loaded(speed: f32, measure: impl Fn(&mut Haul) -> f32) -> [f32; 2] {
    [Haul::empty(), Haul::carrying("logs")].map(|mut haul| {
        haul.put(ON_THE_ROAD, speed);
        measure(&mut haul)
    })
}

#[test]
fn a_load_slows_the_pull() {
    let [empty, loaded] = empty_and_loaded(0.0, |haul| {
        haul.drive(FULL_THROTTLE, 3.0);
        haul.speed()
    });
    assert!(loaded > 5.0 && empty > 1.5 * loaded, "{empty} and {loaded} m/s");
}

#[test]
fn a_load_lengthens_the_braking() {
    let [empty, loaded] = empty_and_loaded(22.0, |haul| {
        haul.drive(Controls { brake: 1.0, ..default() }, 5.0);
        assert!(haul.speed().abs() < 0.1);
        haul.pose().position.x - ON_THE_ROAD.x
    });
    assert!(empty < 30.0 && loaded > 1.3 * empty, "{empty} and {loaded} m");
}

#[test]
fn a_load_leans_it_further_out_of_a_bend() {
    let [empty, loaded] = empty_and_loaded(15.0, |haul| {
        haul.drive(Controls { steer: 1.0, ..FULL_THROTTLE }, 0.8);
        -(haul.pose().rotation * Vec3::X).y.asin().to_degrees()
    });
    assert!(empty > 1.0 && loaded > 1.3 * empty && loaded < 12.0, "{empty} and {loaded} degrees");
}

#[test]
fn it_is_slow_off_the_road() {
    let [road, grass] = [0.0, -40.0].map(|south| {
        let mut haul = Haul::empty();
        haul.put(Vec2::new(-100.0, south), 12.0);
        haul.drive(FULL_THROTTLE, 3.0);
        haul.speed()
    });
    assert!(road > 20.0 && (5.0..12.0).contains(&grass), "{road} and {grass} m/s");
}

#[test]
fn a_slalom_at_top_speed_neither_spins_nor_rolls_it_and_the_wheel_centres_itself() {
    let mut haul = Haul::carrying("logs");
    haul.put(ON_THE_ROAD, 25.0);
    for (steer, seconds) in [(1.0, 0.5), (-1.0, 1.0), (1.0, 1.0), (-1.0, 0.6)] {
        haul.drive(Controls { steer, ..FULL_THROTTLE }, seconds);
        let rotation = haul.pose().rotation;
        assert!((rotation * Vec3::Y).y > 0.97 && (rotation * Vec3::Z).x > 0.9, "{rotation}");
    }
    haul.drive(FULL_THROTTLE, 0.4);
    assert_eq!(haul.own::<Truck>().steering, 0.0);
    let heading = haul.pose().rotation * Vec3::Z;
    haul.drive(FULL_THROTTLE, 0.5);
    assert!(heading.xz().angle_to((haul.pose().rotation * Vec3::Z).xz()).abs() < 0.02);
}

#[test]
fn it_turns_more_tightly_when_slow_and_to_the_side_that_is_asked() {
    let [slow, fast] = [6.0, 24.0].map(|speed| {
        let mut haul = Haul::empty();
        haul.put(ON_THE_ROAD, speed);
        haul.drive(Controls { steer: 1.0, ..default() }, 0.8);
        let pose = haul.pose();
        Vec2::X.angle_to((pose.rotation * Vec3::Z).xz()) / pose.position.xz().distance(ON_THE_ROAD)
    });
    assert!(fast > 0.0 && slow > 4.0 * fast, "{slow} and {fast} radians a metre");
}

#[test]
fn it_reverses_and_stands_still_when_left_alone() {
    let mut haul = Haul::empty();
    haul.put(ON_THE_ROAD, 0.0);
    haul.drive(default(), 2.0);
    assert!(haul.pose().position.xz().distance(ON_THE_ROAD) < 0.05);
    haul.command(Command::Shift(Gear::Reverse));
    haul.drive(FULL_THROTTLE, 4.0);
    assert!((-8.1..-6.0).contains(&haul.speed()));
}

#[test]
fn the_edge_of_the_map_stops_it() {
    let mut haul = Haul::empty();
    haul.put(Vec2::new(415.0, 0.0), 25.0);
    haul.drive(FULL_THROTTLE, 4.0);
    let position = haul.pose().position;
    assert!(position.x < 440.0 && position.y > 0.0, "{position}");
}
