//! The firms' trucks: races, roaming, and the change between driving with and without physics.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use fivefold::{
    base::pose::Pose,
    games::truck::sim::{
        Command, Motorist, Network, Outcome, Purchase, Rival, Route, Traffic, Truck,
    },
};

use super::{Haul, STRAIGHT, TRIANGLE, traffic::FORK};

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
fn a_truck_of_each_firm_stands_ahead_of_the_player_until_the_countdown_ends() {
    let mut haul = Haul::on(FORK);
    let before = fleet(&mut haul);
    haul.command(Command::Take(0));
    let (grid, job, own) = (fleet(&mut haul), haul.career().job.unwrap(), haul.pose().position);
    let racers: BTreeMap<&str, &Seen> =
        grid.values().filter(|it| it.rival.is_racing).map(|it| (&*it.rival.firm, it)).collect();
    assert_eq!((grid.len(), racers.len(), job.place, job.racers), (12, 3, 4, 4));
    let is_in_view = |it: &Seen| it.has_body && (8.0..50.0).contains(&(it.at.x - own.x));
    assert!(racers.values().all(|it| it.rival.load == job.load && is_in_view(it)), "{racers:?}");
    assert!(grid.iter().all(|(id, it)| it.rival.is_racing || before[id].at == it.at));

    haul.drive(default(), 1.0);
    let mut haul = Haul(haul.reloaded().unwrap());
    for (seconds, metres) in [(1.9, 0.0..0.3), (3.0, 2.0..30.0)] {
        haul.drive(default(), seconds);
        for (id, it) in fleet(&mut haul).iter().filter(|(_, it)| it.rival.is_racing) {
            assert!(metres.contains(&it.at.distance(grid[id].at)), "{it:?}");
        }
    }
}

#[test]
fn after_the_player_trades_down_the_firms_carry_no_more_than_their_trucks_can() {
    let mut haul = Haul::empty();
    haul.edit(|career| career.money = 100_000);
    haul.buy(Purchase::Truck(3));
    Traffic::grow_firms(haul.world(), 2);
    haul.world().resource_mut::<Traffic>().reach = NO_PHYSICS;
    let heaviest = |haul: &mut Haul, kind: &str| {
        haul.drive(default(), 0.5);
        let world = haul.world();
        let mut trucks = world.query::<&Motorist>();
        assert!(trucks.iter(world).all(|it| it.kind == kind));
        trucks.iter(world).map(Motorist::kilograms).max().unwrap()
    };
    assert!(heaviest(&mut haul, "hauler") > 1500);
    haul.command(Command::Buy(Purchase::Truck(0)));
    assert_eq!(heaviest(&mut haul, "van"), 1500);
}

#[test]
fn racers_drive_the_truck_that_the_player_has_just_bought() {
    let mut haul = firms(STRAIGHT, 1, 1000.0);
    haul.edit(|career| career.money = 100_000);
    haul.buy(Purchase::Truck(1));
    haul.put(Vec2::new(-300.0, 0.0), 0.0);
    haul.command(Command::Take(0));
    let world = haul.world();
    let kinds: Vec<_> = world.query::<&Truck>().iter(world).map(|it| &it.kind.id).collect();
    assert_eq!(kinds, ["pickup"; 4]);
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
fn each_firm_sends_a_truck_to_wait_in_the_players_next_town_where_it_blocks_no_forecourt() {
    let mut haul = firms(STRAIGHT, 2, NO_PHYSICS);
    haul.command(Command::Take(0));
    haul.drive(default(), 100.0);
    let waiting: Vec<Vec2> =
        fleet(&mut haul).values().filter(|it| it.is_parked).map(|it| it.at.xz()).collect();
    assert_eq!(waiting.iter().filter(|at| at.x > 0.0).count(), 3);
    let services = &haul.world().resource::<Network>().services;
    for (at, service) in waiting.iter().flat_map(|at| services.iter().map(move |it| (at, it))) {
        let is_beside = at.y * service.at.y > 0.0 && (at.x - service.at.x).abs() < 40.0;
        assert!(!is_beside, "the truck at {at} blocks {service:?}");
    }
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

#[test]
fn a_load_by_way_of_a_town_takes_the_player_and_the_racers_through_its_yard() {
    let (south, east) = (Vec2::new(0.0, 250.0), Vec2::new(250.0, 0.0));
    let mut haul = firms(TRIANGLE, 1, NO_PHYSICS);
    haul.take_load_by_way_of_south();
    haul.put(east, 0.0);
    assert!(!haul.drive(default(), 3.5).contains(&Outcome::Arrived));
    haul.command(Command::Rescue);
    let mut haul = Haul(haul.reloaded().unwrap());
    assert!(haul.own::<Route>().metres_left() > 600.0);

    let mut called = BTreeSet::new();
    for _ in 0..40 {
        haul.drive(default(), 1.0);
        let is_calling = |it: &Seen| it.rival.is_racing && it.at.xz().distance(south) < 30.0;
        called.extend(fleet(&mut haul).iter().filter(|it| is_calling(it.1)).map(|it| *it.0));
    }
    assert_eq!(called.len(), 3);
    haul.put(south, 0.0);
    haul.put(east, 0.0);
    assert!(haul.outcomes::<Outcome>().contains(&Outcome::Arrived));
}
