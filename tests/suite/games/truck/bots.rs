//! How well the bots haul. `scripts/acceptance-truck` has them do it on the default map.

use bevy::prelude::*;
use fivefold::{
    base::{game::Game, physics::Physics, rules::Verdict},
    games::truck::{
        TruckHaul,
        sim::{Career, Catalog, Land, Truck, TruckState, facing},
    },
};
use serde_json::Value;

use super::Haul;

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
    assert!(verdict == Verdict::Won && stats["rescues"] == 0, "{bot}: {stats}");
    // A newcomer's thumb is clumsy on purpose, and may scrape what it passes.
    assert!(bot == "casual" || stats["cargo"].as_u64().unwrap() >= 95, "{bot}: {stats}");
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
fn idle_takes_a_load_and_misses_the_deadline() {
    let (verdict, stats) = finish(&mut Haul::empty(), "idle");
    assert_eq!((verdict, &stats["pay"]), (Verdict::Lost, &0.into()));
}
