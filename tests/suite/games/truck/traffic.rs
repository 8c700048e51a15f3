//! The computer drivers: lanes, bends, obstacles, junctions, and where cars come and go.

use std::collections::BTreeMap;

use bevy::prelude::*;
use fivefold::{
    base::{
        physics::{Body, Physics},
        pose::Pose,
    },
    games::truck::sim::{Motorist, Rival, Side, Traffic, Truck, facing},
};

use super::{Haul, STRAIGHT};

/// Roads from the west, east and south meet in the middle.
pub(super) const FORK: &str = r#"TruckLevel(
    size: 900,
    seed: 1,
    hills: 0,
    start: "west",
    towns: [
        (id: "west", name: "West", style: "farming", at: (-300, 0), goods: ["logs"]),
        (id: "east", name: "East", style: "city", at: (300, 0), goods: ["glass"]),
        (id: "south", name: "South", style: "city", at: (0, 300), goods: ["glass"]),
    ],
    junctions: [(id: "fork", at: (0, 0))],
    roads: [
        (from: "west", to: "fork", kind: Highway),
        (from: "fork", to: "east", kind: Highway),
        (from: "fork", to: "south", kind: BackRoad),
    ],
)"#;

#[derive(Clone, Copy, Debug)]
struct Moment {
    at: Vec2,
    speed: f32,
    signal: Option<Side>,
}

fn add(haul: &mut Haul, kind: &str, at: Vec2, heading: Vec2) -> u32 {
    Traffic::add_car(haul.world(), kind, at, heading, 0.85)
}

/// What each car did, and the hardest knock that any took.
fn watch(haul: &mut Haul, seconds: u32) -> (BTreeMap<u32, Vec<Moment>>, f32) {
    let (mut trails, mut knock) = (BTreeMap::<u32, Vec<Moment>>::new(), 0.0f32);
    let mut cars = haul.world().query::<(&Motorist, &Truck, &Pose)>();
    for _ in 0..seconds * 60 {
        haul.tick();
        for (car, truck, pose) in cars.iter(haul.world()) {
            let moment =
                Moment { at: pose.position.xz(), speed: truck.speed, signal: truck.signal };
            trails.entry(car.id).or_default().push(moment);
            knock = knock.max(truck.knock.length());
        }
    }
    (trails, knock)
}

/// The seconds after which a car from one side of [`FORK`]'s junction had left it by another.
fn seconds_to_cross(trail: &[Moment]) -> usize {
    let entered = trail.iter().position(|it| it.at.length() < 14.0).expect("it gets there");
    (entered + trail[entered..].iter().position(|it| it.at.length() > 20.0).expect("it leaves"))
        / 60
}

/// Moves the only car.
fn throw(haul: &mut Haul, rotation: Quat, by: Vec3) {
    let world = haul.world();
    let body = world.query_filtered::<&Body, With<Motorist>>().single(world).unwrap().0;
    let body = &mut world.resource_mut::<Physics>().into_inner().bodies[body];
    body.set_translation(body.translation() + by, true);
    body.set_rotation(rotation, true);
}

#[test]
fn a_bus_keeps_its_lane_and_slows_and_signals_to_turn_round_in_a_dead_end() {
    let mut haul = Haul::deserted(STRAIGHT);
    let bus = add(&mut haul, "bus", Vec2::X * 120.0, Vec2::X);
    let trail = &watch(&mut haul, 32).0[&bus];
    let (yard, road): (Vec<&Moment>, Vec<_>) = trail.iter().partition(|it| it.at.x > 300.0);
    assert!(yard.iter().all(|it| it.speed < 8.0 && it.signal == Some(Side::Left)));
    assert!(yard.iter().all(|it| it.at.distance(Vec2::X * 300.0) < 16.0) && !yard.is_empty());
    assert!(road.iter().any(|it| it.speed > 14.0));
    assert!(road.iter().filter(|it| it.at.x < 255.0).all(|it| (it.at.y.abs() - 2.4).abs() < 0.5));
    let last = trail.last().unwrap();
    assert!(last.at.x < 255.0 && last.at.y < 0.0, "{last:?}");
}

#[test]
fn a_car_overtakes_a_tractor_but_only_after_the_oncoming_one() {
    let mut haul = Haul::deserted(&STRAIGHT.replace("900", "1600").replace("(300, 0)", "(640, 0)"));
    haul.put(Vec2::new(0.0, -14.0), 0.0);
    let car = add(&mut haul, "saloon", Vec2::X * -220.0, Vec2::X);
    let tractor = add(&mut haul, "tractor", Vec2::X * -200.0, Vec2::X);
    let oncoming = add(&mut haul, "hatchback", Vec2::X * -20.0, Vec2::NEG_X);
    let (trails, knock) = watch(&mut haul, 24);
    let out = trails[&car].iter().position(|it| it.at.y < 0.0).expect("it pulls out");
    assert!(trails[&oncoming][out].at.x < trails[&car][out].at.x);
    assert!(trails[&car][..out].iter().any(|it| it.signal == Some(Side::Left)));
    let [car, tractor] = [car, tractor].map(|id| trails[&id].last().unwrap().at);
    assert!(car.x > tractor.x + 15.0 && car.y > 1.5 && knock < 1.0, "{car} {tractor} {knock}");
}

#[test]
fn cars_get_round_a_player_who_stands_in_the_way() {
    for (place, heading) in [(2.4, Vec2::X), (0.0, Vec2::Y), (2.4, Vec2::NEG_X)] {
        let mut haul = Haul::deserted(STRAIGHT);
        haul.put(Vec2::Y * place, 0.0);
        let position = haul.pose().position;
        haul.throw(position, facing(heading), Vec3::ZERO);
        let car = add(&mut haul, "estate", Vec2::X * -50.0, Vec2::X);
        let (trails, knock) = watch(&mut haul, 13);
        let last = trails[&car].last().unwrap();
        assert!(last.at.x > 15.0 && knock < 1.0, "{place} {heading}: {last:?} {knock}");
    }
}

#[test]
fn those_who_meet_at_a_junction_take_turns() {
    let mut haul = Haul::deserted(FORK);
    let ways = [Vec2::X, Vec2::NEG_Y, Vec2::NEG_X];
    let cars = ways.map(|way| add(&mut haul, "saloon", way * -60.0, way));
    let (trails, knock) = watch(&mut haul, 24);
    assert!(knock < 1.0, "{knock}");
    let waits =
        |id: &u32| trails[id][180..].iter().any(|it| it.speed < 2.0 && it.at.length() > 15.0);
    assert!(cars.iter().any(waits) && !cars.iter().all(waits));
    for id in cars {
        assert!(trails[&id].iter().any(|it| it.at.length() < 12.0));
        assert!(trails[&id].last().unwrap().at.length() > 25.0);
    }
}

#[test]
fn cars_and_buses_from_every_side_get_round_a_player_who_stands_in_a_junction() {
    let places = [(Vec2::ZERO, Vec2::X), (Vec2::new(2.0, 3.0), Vec2::ONE.normalize())];
    for (place, heading) in places {
        let mut haul = Haul::deserted(FORK);
        haul.put(place, 0.0);
        let position = haul.pose().position;
        haul.throw(position, facing(heading), Vec3::ZERO);
        for (kind, way) in [("bus", Vec2::NEG_Y), ("saloon", Vec2::X), ("minibus", Vec2::NEG_X)] {
            add(&mut haul, kind, way * -30.0, way);
        }
        let (trails, knock) = watch(&mut haul, 30);
        assert!(trails.values().all(|trail| seconds_to_cross(trail) < 30));
        assert!(trails.values().flatten().all(|it| it.speed > -1.0), "{place}: one had to back");
        assert!(knock < 1.0 && haul.world().resource::<Traffic>().rescues == 0, "{place}: {knock}");
    }
}

#[test]
fn a_side_road_does_not_wait_for_a_whole_queue_and_the_queue_keeps_its_lane() {
    let mut haul = Haul::deserted(FORK);
    let queue = [22.0, 32.0, 42.0, 52.0, 62.0]
        .map(|metres| add(&mut haul, "tractor", Vec2::X * -metres, Vec2::X));
    let side = add(&mut haul, "saloon", Vec2::Y * 24.0, Vec2::NEG_Y);
    let (trails, knock) = watch(&mut haul, 28);
    assert!(seconds_to_cross(&trails[&side]) < seconds_to_cross(&trails[&queue[3]]));
    let mut waiting = queue.iter().flat_map(|id| &trails[id]).filter(|it| it.at.x < -20.0);
    assert!(waiting.all(|it| it.at.y > 1.5) && knock < 1.0, "{knock}");
}

#[test]
fn two_who_come_to_a_junction_abreast_both_cross_it() {
    let mut haul = Haul::deserted(FORK);
    add(&mut haul, "hatchback", Vec2::X * -30.0, Vec2::X);
    throw(&mut haul, facing(Vec2::X), Vec3::NEG_Z * 2.3);
    add(&mut haul, "minibus", Vec2::X * -30.2, Vec2::X);
    let (trails, knock) = watch(&mut haul, 16);
    assert!(trails.values().all(|trail| seconds_to_cross(trail) < 16) && knock < 1.0, "{knock}");
}

#[test]
fn a_car_that_is_nose_to_nose_with_the_player_backs_away_and_goes_round() {
    let mut haul = Haul::deserted(STRAIGHT);
    haul.put(Vec2::new(0.2, 2.4), 0.0);
    let car = add(&mut haul, "saloon", Vec2::X * -5.0, Vec2::X);
    let trail = &watch(&mut haul, 14).0[&car];
    assert!(trail.iter().any(|it| it.speed < -1.0));
    assert!(trail.last().unwrap().at.x > 10.0, "{:?}", trail.last());
    assert_eq!(haul.world().resource::<Traffic>().rescues, 0);
}

#[test]
fn an_overturned_car_is_set_back_on_its_wheels_where_it_lay() {
    let mut haul = Haul::deserted(STRAIGHT);
    let car = add(&mut haul, "saloon", Vec2::ZERO, Vec2::X);
    throw(&mut haul, facing(Vec2::X) * Quat::from_rotation_z(3.1), Vec3::Y * 1.7);
    let trail = &watch(&mut haul, 9).0[&car];
    assert!(trail.windows(2).all(|pair| pair[0].at.distance(pair[1].at) < 2.0));
    assert!(trail.last().unwrap().speed > 5.0);
    assert_eq!(haul.world().resource::<Traffic>().rescues, 1);
}

#[test]
fn cars_come_and_go_out_of_sight() {
    const SIGHT: f32 = 560.0;
    let mut haul = Haul::on(&STRAIGHT.replace("900", "2000").replace("(300, 0)", "(800, 0)"));
    haul.world().resource_mut::<Traffic>().reach = -100.0;
    let mut cars = haul.world().query_filtered::<(&Motorist, &Pose), Without<Rival>>();
    let mut look = |haul: &mut Haul| -> BTreeMap<u32, Vec3> {
        cars.iter(haul.world()).map(|(car, pose)| (car.id, pose.position)).collect()
    };
    let (mut came, mut went) = (0, 0);
    for tick in 0..240 {
        if tick == 30 {
            haul.put(Vec2::new(750.0, -14.0), 0.0);
        }
        let before = look(&mut haul);
        haul.tick();
        let (after, player) = (look(&mut haul), haul.pose().position);
        for (count, these, those) in [(&mut came, &after, &before), (&mut went, &before, &after)] {
            for (_, at) in these.iter().filter(|(id, _)| !those.contains_key(id)) {
                assert!(at.distance(player) > SIGHT);
                *count += 1;
            }
        }
    }
    assert!(came > 0 && went > 0, "{came} {went}");
}
