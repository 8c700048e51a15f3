//! Truck Haul's traffic and rivals: `cargo bench --no-default-features --bench truck`.

mod timing;

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use bevy::prelude::*;
use fivefold::{
    base::{
        clock::TICKS_PER_SECOND,
        game::Game,
        physics::{Body, Physics},
        pose::Pose,
        rules::Setup,
        source::Source,
    },
    games::{
        Headless,
        truck::{
            TruckHaul,
            sim::{
                Career, Catalog, Command, Controls, Land, Level, Motorist, NEAR, OwnTruck, Rival,
                Traffic, Truck,
            },
        },
    },
};

use crate::timing::{median, timed};

const ROUNDS: u64 = 9;
const TIMED_SECONDS: u32 = 10;
const CARS: usize = 30;
const ROUTES: u64 = 8;
/// A vehicle that stays within this many metres of one place is stuck.
const STUCK_METRES: f32 = 8.0;

/// Names of parts, as arguments, run only those.
fn main() {
    const STANDING: &str = "A player who stands in the middle of the first yard";
    const BLOCKING: &str = "A player who stands in the middle of a crossroads";
    let parts: [(&str, fn()); 6] = [
        ("crowds", crowds),
        ("trips", trips),
        ("career", || hour("The `good` bot's career", Some("good"), 10, None)),
        ("yard", || hour(STANDING, None, 10, None)),
        ("junction", || hour(BLOCKING, None, 10, Some("mill-cross"))),
        ("jam", || hour(STANDING, None, CARS, None)),
    ];
    let wanted: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            part();
        }
    }
}

fn judge(what: &str, figure: f64, target: &str, is_met: bool) {
    println!(
        "    {what}: {figure:.2} (target {target}: {})",
        if is_met { "met" } else { "MISSED" }
    );
}

/// On the default map. Each seed starts in another town.
fn begin(seed: u64) -> Headless {
    let open = |map: &str| {
        let level = Source::new("bench", map.as_bytes().to_vec());
        Headless::begin(&TruckHaul, &level, &Setup::seeded(seed)).unwrap()
    };
    let map = include_str!("../levels/truck/00-highmoor.ron");
    let level = open(map).world().resource::<Level>().clone();
    let town = &level.towns[(seed as usize - 1) % level.towns.len()];
    let [usual, chosen] = [&level.start, &town.id].map(|id| format!("start: \"{id}\""));
    open(&map.replace(&usual, &chosen))
}

fn run(game: &mut Headless, seconds: u32) {
    (0..seconds * TICKS_PER_SECOND).for_each(|_| game.tick());
}

fn hold_player(world: &mut World, at: Vec3) {
    let body = world.get::<Body>(world.resource::<OwnTruck>().0).unwrap().0;
    let body = &mut world.resource_mut::<Physics>().into_inner().bodies[body];
    body.set_translation(at, true);
    body.set_linvel(Vec3::ZERO, true);
}

/// The computer's vehicles with a body, and without.
fn count(game: &mut Headless) -> (usize, usize) {
    let world = game.world();
    let all: Vec<bool> = world.query_filtered::<Has<Truck>, With<Motorist>>().iter(world).collect();
    let near = all.iter().filter(|&&has_body| has_body).count();
    (near, all.len() - near)
}

/// No rival gets a body here, so both games have the same vehicles near the player.
fn crowds() {
    let mut games = [4, 40].map(|trucks| {
        let mut game = begin(1);
        let mut traffic = game.world().resource_mut::<Traffic>();
        (traffic.cars, traffic.reach) = (CARS, -100.0);
        Traffic::grow_firms(game.world(), trucks);
        run(&mut game, 90);
        (game, Vec::new(), 0)
    });
    for _ in 0..ROUNDS {
        for (game, times, near) in &mut games {
            times.push(timed(|| run(game, TIMED_SECONDS)) / (TIMED_SECONDS * TICKS_PER_SECOND));
            *near += count(game).0;
        }
    }
    println!("Crowds around the first town:");
    let [few, many] = games.map(|(mut game, times, near): (_, Vec<Duration>, _)| {
        let (tick, near) = (median(times), near as f64 / ROUNDS as f64);
        println!("  {near:.1} near and {} distant: {tick:.1?} a tick", count(&mut game).1);
        tick.as_secs_f64()
    });
    let (pace, added) = (1.0 / (few * f64::from(TICKS_PER_SECOND)), 100.0 * (many / few - 1.0));
    judge("times faster than real time", pace, "at least 10", pace >= 10.0);
    judge("percent added by ten times the distant trucks", added, "under 20", added < 20.0);
}

fn trips() {
    println!("A racing rival's seconds without physics, with it, and with it among the traffic:");
    let mut worst = [0.0f64; 2];
    for seed in 1..=ROUTES {
        let [(far, route), (near, _), (busy, _)] =
            [(-100.0, 0), (1e6, 0), (NEAR, 10)].map(|(reach, cars)| trip(seed, reach, cars));
        println!("  {route}: {far:.1}, {near:.1}, {busy:.1}");
        for (worst, time) in worst.iter_mut().zip([near, busy]) {
            *worst = worst.max(100.0 * (time / far - 1.0).abs());
        }
    }
    judge("greatest difference in percent, alone", worst[0], "under 15", worst[0] < 15.0);
    judge("the same among the traffic", worst[1], "under 15", worst[1] < 15.0);
}

/// One of a race's rivals. The player floats behind it, which keeps the cars around it.
fn trip(seed: u64, reach: f32, cars: usize) -> (f64, String) {
    let mut game = begin(seed);
    let kind = ["van", "pickup", "flatbed", "hauler"][seed as usize % 4];
    let payload = game.world().resource::<Catalog>().trucks[kind].payload as u32;
    let mut career = game.world().resource_mut::<Career>();
    career.truck = kind.to_owned();
    career.stock.values_mut().flatten().for_each(|load| load.kilograms = payload);
    // The firms change to the player's kind of truck while they have no body.
    game.world().resource_mut::<Traffic>().reach = -100.0;
    run(&mut game, 1);
    let from = game.world().resource::<Level>().start.clone();
    game.command(Command::Take(seed as usize % 3));
    let world = game.world();
    let load = world.resource::<Career>().job.clone().unwrap().load;
    let mut traffic = world.resource_mut::<Traffic>();
    (traffic.reach, traffic.cars) = (reach, cars);
    let mut all = world.query::<(Entity, &Motorist, &Pose, Option<&Rival>)>();
    let racers = all.iter(world).filter(|it| it.3.is_some_and(|rival| rival.is_racing));
    let racers: BTreeSet<u32> = racers.map(|it| it.1.id).collect();
    let id = *racers.iter().nth(seed as usize % racers.len()).unwrap();
    if cars == 0 {
        let others: Vec<Entity> =
            all.iter(world).filter(|it| it.1.id != id).map(|it| it.0).collect();
        others.into_iter().for_each(|entity| assert!(world.despawn(entity)));
    }
    for tick in 0..900 * TICKS_PER_SECOND {
        let world = game.world();
        let (_, _, pose, rival) = all.iter(world).find(|it| it.1.id == id).unwrap();
        if rival.unwrap().arrived_after.is_some() {
            let route = format!("{kind}, {} m from {from} to {}", load.metres, load.destination);
            return (f64::from(tick) / f64::from(TICKS_PER_SECOND), route);
        }
        let above = (pose.position - pose.rotation * Vec3::Z * 120.0).with_y(450.0);
        hold_player(world, above);
        game.tick();
    }
    panic!("the rival of seed {seed} never delivers");
}

/// Watches places only, and trusts no driver's own account but that it is parked for a load.
fn hour(name: &str, bot: Option<&str>, cars: usize, junction: Option<&str>) {
    let mut game = begin(1);
    if let Some(id) = junction {
        let world = game.world();
        let (_, at) = world.resource::<Level>().nodes().find(|node| node.0 == id).unwrap();
        let place = world.resource::<Land>().on_road(at) + Vec3::Y * 0.2;
        hold_player(world, place);
        game.command(Command::Drive(Controls { brake: 1.0, ..default() }));
    }
    game.world().resource_mut::<Traffic>().cars = cars;
    let mut pilot = bot.map(|name| TruckHaul.pilot(name, 1));
    let mut stands: BTreeMap<u32, (Vec3, u32)> = BTreeMap::new();
    let (mut longest, mut removed, mut seen, mut racers) = (0, Vec::new(), 0, Vec::new());
    for second in 0..3600 {
        for _ in 0..TICKS_PER_SECOND {
            if game.verdict().is_some() {
                let receipt = game.world().resource::<Career>().receipt.clone();
                racers.extend(receipt.map(|receipt| receipt.job.racers - 1));
                game.command(Command::CarryOn);
            }
            pilot.iter_mut().for_each(|pilot| _ = game.consult(pilot));
            game.tick();
        }
        let (world, mut before) = (game.world(), std::mem::take(&mut stands));
        for (motorist, pose) in world.query::<(&Motorist, &Pose)>().iter(world) {
            let stand = before.remove(&motorist.id);
            seen += u32::from(stand.is_none());
            let is_stuck = |(at, _): &(Vec3, u32)| {
                at.distance(pose.position) < STUCK_METRES && !motorist.is_parked()
            };
            let stand = stand.filter(is_stuck).unwrap_or((pose.position, second));
            if second - stand.1 == 25 {
                println!(
                    "  at {second} s, a {} has stood at {:.0} for 25 s",
                    motorist.kind, stand.0
                );
            }
            longest = longest.max(second - stand.1);
            stands.insert(motorist.id, stand);
        }
        removed.extend(before.values().map(|(_, since)| second - since).filter(|&stood| stood > 5));
    }
    let rescues = game.world().resource::<Traffic>().rescues;
    println!("{name}, for an hour with {cars} cars:");
    println!("  {seen} vehicles; {rescues} set back on the road");
    println!("  {} removed after standing for over 5 s: {removed:?}", removed.len());
    println!("  rivals in each race: {racers:?}");
    judge("longest stuck, in seconds", f64::from(longest), "at most 30", longest <= 30);
}
