//! Saves: in mid-race, of version 1, with wild numbers, and behind Load and Start again.

use std::fs;

use bevy::prelude::*;
use fivefold::{
    base::{game::Game, saves::Envelope},
    games::{
        Headless,
        truck::sim::{Command, Controls, Part, Purchase, Truck},
    },
};

use super::{FULL_THROTTLE, Haul, TruckHaul, jobs::rivals};

#[test]
fn a_save_in_mid_race_restores_truck_load_rivals_and_money() {
    let mut haul = Haul::on(super::STRAIGHT);
    haul.edit(|career| career.money = 100_000);
    haul.buy(Purchase::Truck(4));
    haul.buy(Purchase::Upgrade(Part::Engine));
    haul.put(Vec2::new(-300.0, 0.0), 0.0);
    haul.command(Command::Take(0));
    haul.edit(|career| career.health = 0.7);
    haul.drive(Controls { throttle: 0.6, ..default() }, 6.0);
    let mut copy = Haul(haul.reloaded().unwrap());
    assert_eq!(copy.save().unwrap(), haul.save().unwrap());
    assert_eq!(copy.own::<Truck>().kind.id, "artic");
    let [kept, restored] = [&mut haul, &mut copy].map(|haul| {
        haul.drive(FULL_THROTTLE, 1.0);
        (haul.pose().position, rivals(haul))
    });
    assert!(kept.0.distance(restored.0) < 0.1, "{kept:?} and {restored:?}");
    assert!(kept.1.len() >= 3 && kept.1.len() == restored.1.len());
    assert!(kept.1.iter().all(|at| restored.1.iter().any(|other| other.distance(*at) < 3.0)));
}

#[test]
fn a_race_of_version_1_goes_on_by_the_new_rules() {
    let bytes = fs::read("tests/saves/truck-1.save").unwrap();
    let state = TruckHaul.decode_version(1, Envelope::open(&bytes).unwrap().body).unwrap();
    let mut haul = Haul(Headless::open(&TruckHaul, state).unwrap());
    let recorded: serde_json::Value =
        serde_json::from_slice(&fs::read("tests/saves/truck-1.json").unwrap()).unwrap();
    let stats = haul.stats();
    assert!(recorded.as_object().unwrap().iter().all(|(name, value)| stats[name] == *value));
    let career = haul.career();
    assert_eq!((career.truck.as_str(), career.health), ("flatbed", 1.0));
    assert_eq!(
        (career.fuel_share(haul.world().resource()), career.market.shares().len()),
        (1.0, 4)
    );
    let leader = Vec3::new(-110.4, 5.5, 132.8);
    assert!(rivals(&mut haul).iter().any(|at| at.distance(leader) < 5.0));

    haul.drive(FULL_THROTTLE, 0.5);
    let now = haul.career();
    assert!(haul.speed() > 20.0 && now.fuel < career.fuel && now.health == 1.0);
    assert_eq!(now.job.unwrap().place, 2);
    assert!(Haul(haul.reloaded().unwrap()).deliver().pay > 0);
}

#[test]
fn a_save_with_wild_numbers_is_refused_with_the_cause() {
    let body = Haul::racing("hay").save().unwrap();
    // Each case replaces what lies between two marks.
    for (before, after, bad, cause) in [
        ("size:", ",", "1e30", "size"),
        ("truck:\"", "\"", "bus", "bus"),
        ("fuel:", ",", "NaN", "fuel"),
        ("health:", ",", "-1", "health"),
        ("upgrades:((", ",", "255", "upgrades"),
        ("market:(own:", ",", "inf", "market"),
        ("closed:[", "]", "7", "closed"),
        ("metres_driven:", ",", "NaN", "metres_driven"),
        ("job:Some((load:(cargo:\"", "\"", "moon", "moon"),
        ("destination:\"", "\"", "nowhere", "nowhere"),
        ("kilograms:", ",", "4294967295", "kilograms"),
        ("condition:", ",", "1e9", "condition"),
        ("countdown:0,ticks:", ",", "4294967295", "ticks"),
        (",place:", ",", "0", "place"),
        ("unloading:", ")", "Some(4294967295)", "unloading"),
        ("truck:Some((position:(", ",", "1e30", "position"),
        ("rotation:(", ")", "0,0,0,0", "rotation"),
        ("velocity:(", ",", "NaN", "velocity"),
        ("pace:", ",", "NaN", "pace"),
    ] {
        let (head, rest) = body.split_once(before).expect(before);
        let bad = format!("{head}{before}{bad}{after}{}", rest.split_once(after).unwrap().1);
        let state = TruckHaul.decode(&bad).expect(before);
        let fault = Headless::open(&TruckHaul, state).err().expect(before);
        assert!(fault.cause.contains(cause), "{before}: {fault}");
    }
}

#[cfg(feature = "client")]
#[test]
fn load_goes_back_to_the_last_delivery_and_starting_again_keeps_that_save() {
    use fivefold::{
        base::{
            physics::{Body, Physics},
            rules::Setup,
            saves::Folder,
        },
        client::Request,
        games::truck::sim::{Career, Land, OwnTruck},
    };

    use crate::support::{client::Client, scratch, source};

    let data = scratch();
    let mut client = Client::start(&data);
    let (level, setup) = (source(super::STRAIGHT), Setup::seeded(1));
    client.request(Request::Begin { game: &TruckHaul, level, setup, by_bot: false });
    let begun = client.play("wait 0.1").stats();
    client.world().write_message(Command::Take(0));
    let world = client.play("wait 0.1").world();
    world.resource_mut::<Career>().job.as_mut().unwrap().countdown = 0;
    let body = world.get::<Body>(world.resource::<OwnTruck>().0).unwrap().0;
    let yard = world.resource::<Land>().on_road(Vec2::X * 300.0);
    world.resource_mut::<Physics>().bodies[body].set_translation(yard, true);
    let delivered =
        client.play("expect results.carry-on 3; wait 0.4; tap results.carry-on").stats();

    client.world().write_message(Command::Rescue);
    let autosaved = client.play("wait 0.2; suspend; resume; wait 0.1").stats();
    assert_ne!(autosaved["money"], delivered["money"]);
    let slot = Folder::new(&data).games_in_play(&TruckHaul).remove(0);

    assert_eq!(client.request(Request::Again).play("wait 0.1").stats(), begun);
    assert_eq!(client.world().resource::<Career>().depot.as_deref(), Some("west"));

    client.request(Request::Continue { game: &TruckHaul, slot }).play("wait 0.1");
    assert_eq!(client.stats()["money"], autosaved["money"]);
    client.request(Request::Load).play("wait 0.3; absent results.carry-on");
    assert_eq!(client.stats()["money"], delivered["money"]);
    assert!(client.world().resource::<Career>().unread_receipt().is_none());
}
