//! Finding the way, with roads open and closed.

use bevy::prelude::*;
use fivefold::{
    base::physics::{Body, Physics},
    games::truck::sim::{Command, Land, Network, Rival, Route, Traffic, Turn, facing},
};
use proptest::prelude::*;

use super::{FULL_THROTTLE, Haul, STRAIGHT, maps::shipped};
use crate::support::seeded;

/// The textbook algorithm, which shares nothing with the game's.
fn dijkstra(network: &Network, from: usize) -> Vec<u32> {
    let mut metres = vec![u32::MAX; network.nodes.len()];
    let mut waiting: Vec<usize> = (0..metres.len()).collect();
    metres[from] = 0;
    while let Some(node) = waiting.iter().copied().min_by_key(|&node| metres[node]) {
        waiting.retain(|&other| other != node);
        for road in network.roads.iter().filter(|road| !road.is_closed) {
            for [near, far] in [road.ends, [road.ends[1], road.ends[0]]] {
                if near == node {
                    metres[far] = metres[far].min(metres[node].saturating_add(road.metres));
                }
            }
        }
    }
    metres
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn every_town_reaches_every_other_by_the_shortest_open_way(
        closures in prop::collection::vec(0..24_usize, 0..30),
    ) {
        let (level, mut network) = shipped("highmoor");
        network.set_closed(&closures);
        prop_assert!(closures.len() < 10 || !network.closed().is_empty());
        for from in 0..network.nodes.len() {
            let reference = dijkstra(&network, from);
            for town in (0..level.towns.len()).filter(|&town| town != from) {
                prop_assert!(reference[town] < u32::MAX);
                prop_assert_eq!(network.metres(from, town), reference[town]);
                let route = Route::new(&network, network.nodes[from].at, town);
                prop_assert!((route.metres_left() / reference[town] as f32 - 1.0).abs() < 0.02);
            }
        }
    }
}

#[test]
fn each_town_of_the_first_map_has_two_ways_out_and_jobs_of_three_to_six_minutes() {
    let (level, network) = shipped("highmoor");
    assert_eq!(level.towns.len(), 8);
    for town in 0..8 {
        let minutes = |other: usize| network.metres(town, other) as f32 / 70_000.0 * 60.0;
        assert!((0..8).any(|other| (3.0..=6.0).contains(&minutes(other))), "{town}");
        assert!((0..8).all(|other| minutes(other) <= 6.0), "{town}");
        assert!(network.lanes_from(town).count() >= 2);
    }
    assert!((0..network.roads.len()).filter(|&road| network.can_close(road)).count() >= 8);
}

#[test]
fn the_turn_arrow_names_the_side_of_the_next_fork() {
    let (level, network) = shipped("greenvale");
    let start = network.nodes[level.town_index("millbrook").unwrap()].at;
    let turn =
        |town| Route::new(&network, start, level.town_index(town).unwrap()).next_turn().unwrap().0;
    assert_eq!([turn("pinecrest"), turn("kingsbury")], [Turn::Left, Turn::Straight]);
}

/// A straight back road, number 0, and a highway that goes round by the north.
fn two_ways() -> Haul {
    let roads = r#"kind: BackRoad),
        (from: "west", to: "east", kind: Highway, via: [(-260, -130), (-150, -240), (0, -280), (150, -240), (260, -130)]"#;
    Haul::on(&STRAIGHT.replace("kind: Highway", roads))
}

fn close(haul: &mut Haul, roads: &[usize]) {
    haul.world().resource_mut::<Network>().set_closed(roads);
    assert_eq!(haul.world().resource::<Network>().closed(), roads);
    haul.tick();
}

#[test]
fn a_route_is_planned_again_when_a_road_closes_and_when_it_opens() {
    let mut haul = two_ways();
    haul.command(Command::Take(0));
    haul.put(Vec2::new(-300.0, 0.0), 0.0);
    let left = [&[0][..], &[]].map(|roads| {
        close(&mut haul, roads);
        haul.own::<Route>().metres_left()
    });
    assert!(left[0] > 850.0 && left[1] < 650.0, "{left:?}");
}

#[test]
fn a_closed_road_is_barred_and_slow_but_can_be_left() {
    let mut haul = two_ways();
    let mut reach = |roads: &[usize], from: Vec2, seconds: f32| {
        close(&mut haul, roads);
        let position = haul.world().resource::<Land>().on_road(from);
        haul.throw(position, facing(Vec2::X), Vec3::X * 8.0);
        haul.drive(FULL_THROTTLE, seconds);
        haul.pose().position.x
    };
    let [entrance, middle, exit] = [-272.0, -100.0, 240.0].map(|east| Vec2::new(east, 2.5));
    assert!(reach(&[], entrance, 3.0) > -250.0);
    assert!(reach(&[0], entrance, 3.0) < -255.0);
    assert!(reach(&[0], exit, 3.0) > 260.0);
    assert!(reach(&[0], middle, 6.0) + 10.0 < reach(&[], middle, 6.0));
}

#[test]
fn a_racer_that_is_rescued_on_a_closed_road_has_not_delivered() {
    let mut haul = two_ways();
    Traffic::clear(haul.world());
    Traffic::grow_firms(haul.world(), 1);
    haul.drive(default(), 0.4);
    haul.command(Command::Take(0));
    haul.put(Vec2::new(-200.0, 16.0), 0.0);
    haul.drive(default(), 16.0);
    let world = haul.world();
    world.resource_mut::<Network>().set_closed(&[0]);
    let mut query = world.query::<(&Rival, &Body)>();
    let bodies: Vec<_> = query.iter(world).filter(|it| it.0.is_racing).map(|it| it.1.0).collect();
    for handle in bodies {
        let body = &mut world.resource_mut::<Physics>().into_inner().bodies[handle];
        body.set_translation(body.translation() + Vec3::Y * 3.0, true);
        body.set_rotation(Quat::from_rotation_z(3.1), true);
        body.set_linvel(Vec3::ZERO, true);
    }
    haul.drive(default(), 9.0);
    let world = haul.world();
    assert!(world.resource::<Traffic>().rescues > 0);
    let mut rivals = world.query::<&Rival>();
    assert_eq!(rivals.iter(world).filter_map(|it| it.arrived_after).count(), 0);
}
