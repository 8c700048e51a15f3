//! The firms' trucks: races, roaming, and the change between driving with and without physics.

use std::collections::BTreeMap;

use bevy::prelude::*;
use fivefold::{
    base::pose::Pose,
    games::truck::sim::{Command, Motorist, Network, Rival, Traffic, Truck},
};

use super::{Haul, STRAIGHT, traffic::FORK};

const NO_PHYSICS: f32 = -100.0;

#[derive(Clone, Debug)]
struct Seen {
    rival: Rival,
    at: Vec3,
    speed: f32,
    has_body: bool,
    is_parked: bool,
}

fn fleet(haul: &mut Haul) -> BTreeMap<u32, Seen> {
    let world = haul.world();
    let mut query = world.query::<(&Rival, &Motorist, &Pose, Has<Truck>)>();
    let see = |(rival, it, pose, has_body): (&Rival, &Motorist, &Pose, bool)| {
        let (rival, at) = (rival.clone(), pose.position);
        (it.id, Seen { rival, at, speed: it.speed(), has_body, is_parked: it.is_parked() })
    };
    query.iter(world).map(see).collect()
}

/// Each firm has this many trucks, and there are no cars.
fn firms(map: &str, trucks: usize, reach: f32) -> Haul {
    let mut haul = Haul::deserted(map);
    Traffic::grow_firms(haul.world(), trucks);
    haul.world().resource_mut::<Traffic>().reach = reach;
    haul.drive(default(), 0.5);
    haul
}

#[test]
fn a_load_starts_a_race_with_a_truck_of_each_firm_from_where_it_stands() {
    let mut haul = Haul::on(FORK);
    let before = fleet(&mut haul);
    haul.command(Command::Take(0));
    let (after, job) = (fleet(&mut haul), haul.career().job.unwrap());
    assert!(before.iter().all(|(id, seen)| after[id].at == seen.at));
    let racers: BTreeMap<&str, &Seen> =
        after.values().filter(|it| it.rival.is_racing).map(|it| (&*it.rival.firm, it)).collect();
    assert_eq!((after.len(), racers.len(), job.racers), (12, 3, 4));
    assert!(racers.values().all(|it| it.rival.load == job.load));
}

#[test]
fn with_nobody_near_the_player_races_alone() {
    let mut haul = firms(STRAIGHT, 0, 0.0);
    haul.command(Command::Take(0));
    assert_eq!(haul.career().job.unwrap().racers, 1);
}

#[test]
fn racers_take_as_long_with_physics_as_without_and_then_roam() {
    let [far, near] = [NO_PHYSICS, 1000.0].map(|reach| {
        let mut haul = firms(FORK, 1, reach);
        haul.command(Command::Take(0));
        haul.put(Vec2::new(-150.0, -14.0), 0.0);
        let (start, load) = (haul.ticks(), haul.career().job.unwrap().load);
        let market = haul.career().market.share();
        loop {
            haul.drive(default(), 0.5);
            assert!(haul.ticks() - start < 70 * 60, "{:?}", fleet(&mut haul));
            if let Some(first) =
                fleet(&mut haul).values().find(|it| it.rival.arrived_after.is_some())
            {
                assert!(!first.rival.is_racing && first.rival.load.cargo != load.cargo);
                assert!(first.has_body == (reach > 0.0) && haul.career().market.share() < market);
                break (haul.ticks() - start) as f32;
            }
        }
    });
    assert!((near / far - 1.0).abs() < 0.15, "{near} {far}");
}

#[test]
fn trucks_gain_and_lose_their_bodies_without_a_jump_and_never_on_each_other() {
    let mut haul = firms(STRAIGHT, 3, 150.0);
    haul.put(Vec2::new(0.0, -14.0), 0.0);
    let (mut before, mut changes) = (fleet(&mut haul), [0, 0]);
    for _ in 0..20 * 60 {
        haul.tick();
        let after = fleet(&mut haul);
        for (id, now) in &after {
            let then = &before[id];
            assert!(now.at.distance(then.at) < 0.8, "{then:?} {now:?}");
            if now.has_body != then.has_body {
                changes[usize::from(now.has_body)] += 1;
                assert!((now.speed - then.speed).abs() < 1.0);
                let touching =
                    after.values().filter(|it| it.has_body && it.at.distance(now.at) < 3.0);
                assert!(!now.has_body || touching.count() == 1);
            }
        }
        before = after;
    }
    assert!(changes[0] > 0 && changes[1] > 0, "{changes:?}");
}

#[test]
fn each_firm_drives_a_truck_to_the_town_that_the_player_is_bound_for() {
    let mut haul = firms(STRAIGHT, 2, NO_PHYSICS);
    haul.command(Command::Take(0));
    haul.drive(default(), 70.0);
    let waiting = |it: &&Seen| it.is_parked && it.at.xz().distance(Vec2::X * 300.0) < 100.0;
    assert_eq!(fleet(&mut haul).values().filter(waiting).count(), 3);
}

#[test]
fn a_save_in_mid_race_goes_on_the_same_way() {
    let mut haul = firms(FORK, 2, 120.0);
    haul.command(Command::Take(0));
    haul.drive(default(), 5.0);
    let mut loaded = Haul(haul.reloaded().unwrap());
    assert_eq!(loaded.save().unwrap(), haul.save().unwrap());
    let [played, loaded] = [&mut haul, &mut loaded].map(|haul| {
        haul.drive(default(), 2.0);
        fleet(haul)
    });
    assert!(played.values().any(|it| it.has_body) && played.values().any(|it| !it.has_body));
    for (id, seen) in &played {
        assert!(seen.at.distance(loaded[id].at) < 0.5, "{seen:?} {:?}", loaded[id]);
    }
}

#[test]
fn racers_take_the_shortest_way_that_is_open() {
    const BYPASS: &str = r#"TruckLevel(
        size: 1100,
        seed: 1,
        hills: 0,
        start: "west",
        towns: [
            (id: "west", name: "West", style: "farming", at: (-390, 0), goods: ["logs"]),
            (id: "east", name: "East", style: "city", at: (390, 0), goods: ["glass"]),
        ],
        junctions: [(id: "a", at: (-120, 0)), (id: "b", at: (120, 0))],
        roads: [
            (from: "west", to: "a", kind: Highway),
            (from: "a", to: "b", kind: Highway),
            (from: "b", to: "east", kind: Highway),
            (from: "a", to: "b", kind: BackRoad, via: [(-80, 120), (0, 160), (80, 120)]),
        ],
    )"#;
    for closed in [&[][..], &[1]] {
        let mut haul = firms(BYPASS, 1, NO_PHYSICS);
        haul.command(Command::Take(0));
        haul.world().resource_mut::<Network>().set_closed(closed);
        haul.drive(default(), 30.0);
        let furthest = fleet(&mut haul).values().map(|it| it.at.z).fold(0.0, f32::max);
        assert_eq!(furthest > 30.0, !closed.is_empty(), "{furthest}");
    }
}
