//! How well the bots haul. `scripts/acceptance-truck` has them do it on the default map.

use bevy::prelude::*;
use fivefold::{
    base::{game::Game, physics::Physics, pose::Pose, rules::Verdict},
    games::truck::{
        TruckHaul,
        sim::{
            Career, Catalog, Command, Land, Motorist, OwnTruck, Purchase, Traffic, Truck,
            TruckState, facing,
        },
    },
};
use serde_json::Value;

use super::{Haul, TRIANGLE};

fn finish(haul: &mut Haul, bot: &str) -> (Verdict, Value) {
    let mut pilot = TruckHaul.pilot(bot, 1);
    while haul.ticks() < 15_000 {
        haul.consult(&mut pilot);
        haul.tick();
        if let Some(verdict) = haul.verdict() {
            return (verdict, haul.stats());
        }
    }
    panic!("{bot} timed out: {}", haul.stats());
}

fn delivers(haul: &mut Haul, bot: &str) -> Value {
    let (verdict, stats) = finish(haul, bot);
    let is_whole = stats["cargo"].as_u64().unwrap() >= 95;
    assert!(verdict == Verdict::Won && stats["rescues"] == 0 && is_whole, "{bot}: {stats}");
    stats
}

#[test]
fn good_and_casual_pass_a_broken_down_bus_and_good_is_the_faster() {
    let [good, casual] = ["good", "casual"].map(|bot| {
        let mut haul = Haul::carrying("glass");
        let world = haul.world();
        let position = world.resource::<Land>().on_road(Vec2::new(0.0, 3.1));
        let state = TruckState { position, rotation: facing(Vec2::X), ..default() };
        let bus = world.resource::<Catalog>().trucks["bus"].clone();
        let bus = Truck::assemble(&mut world.resource_mut::<Physics>(), &bus, &state, 0);
        world.spawn(bus);
        delivers(&mut haul, bot)["seconds"].as_u64().unwrap()
    });
    assert!(good < casual && casual < 60, "{good} and {casual} s");
}

#[test]
fn good_refuels_and_repairs_before_a_job() {
    let mut haul = Haul::empty();
    let mut career = haul.world().resource_mut::<Career>();
    (career.money, career.fuel, career.health) = (600, 5.0, 0.7);
    let stats = delivers(&mut haul, "good");
    assert!(haul.career().fuel > 35.0 && haul.career().health > 0.95, "{stats}");
}

#[test]
fn a_rich_good_buys_the_articulated_lorry_and_delivers_with_it() {
    let mut haul = Haul::empty();
    haul.world().resource_mut::<Career>().money = 200_000;
    assert_eq!(delivers(&mut haul, "good")["truck"], "artic");
    assert!(haul.own::<Truck>().engine_level > 0);
}

#[test]
fn good_takes_the_articulated_lorry_round_bends_and_is_rescued_in_it() {
    let mut haul = Haul::deserted(TRIANGLE);
    haul.edit(|career| career.money = 100_000);
    haul.buy(Purchase::Truck(4));
    haul.put(Vec2::new(-250.0, 0.0), 0.0);
    haul.take_load_by_way_of_south();
    haul.drive(default(), 3.1);
    haul.world().resource_scope(|world, mut physics: Mut<Physics>| {
        let position = world.resource::<Land>().on_road(Vec2::new(-245.0, 110.0)) + Vec3::Y * 1.4;
        let on_its_side =
            TruckState { position, rotation: Quat::from_rotation_z(1.57), ..default() };
        let own = world.resource::<OwnTruck>().0;
        world.get_mut::<Truck>(own).unwrap().set_state(&mut physics, &on_its_side);
    });
    haul.drive(default(), 1.0);
    assert!(haul.own::<Truck>().is_overturned, "{:?}", haul.pose());
    haul.edit(|career| career.job.as_mut().unwrap().condition = 1.0);

    haul.command(Command::Rescue);
    haul.drive(default(), 1.0);
    let truck = haul.own::<Truck>();
    assert!(!truck.is_stranded() && truck.speed.abs() < 0.5 && truck.off_road == 0.0);
    assert!(truck.trailer_place().unwrap().rotation.angle_between(Quat::IDENTITY) < 0.1);
    let (verdict, stats) = finish(&mut haul, "good");
    assert!(verdict == Verdict::Won && stats["rescues"] == 1 && stats["cargo"] == 100, "{stats}");
}

#[test]
fn good_is_clear_of_a_moving_bus_before_it_goes_back_to_its_lane() {
    let mut haul = Haul::carrying("glass");
    Traffic::add_car(haul.world(), "bus", Vec2::new(-200.0, 2.4), Vec2::X, 0.8);
    let (mut pilot, mut buses) =
        (TruckHaul.pilot("good", 1), haul.world().query::<(&Motorist, &Pose)>());
    let mut lead = 0.0;
    while lead < 15.0 {
        haul.consult(&mut pilot);
        haul.tick();
        let bus = buses.single(haul.world()).unwrap().1.position;
        let offset = haul.pose().position - bus;
        lead = offset.x;
        assert!(lead.abs() > 7.3 || offset.z.abs() > 3.0, "{offset}");
        assert!(haul.verdict().is_none(), "it never passed");
    }
}

#[test]
fn idle_takes_a_load_and_misses_the_deadline() {
    let (verdict, stats) = finish(&mut Haul::empty(), "idle");
    assert_eq!((verdict, &stats["pay"]), (Verdict::Lost, &0.into()));
}
