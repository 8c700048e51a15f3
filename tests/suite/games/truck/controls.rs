//! Playing by touch and by keyboard.

use bevy::prelude::*;
use fivefold::{
    base::{
        game::Game,
        owned::Own,
        physics::{Body, Physics},
        pose::Pose,
        rules::Setup,
    },
    client::{Records, Request, camera::Eye, card::Cards, models::Models},
    games::truck::{
        TruckHaul,
        sim::{Catalog, Land, Network, OwnTruck, Route, Scenery, Truck},
    },
};

use crate::support::{
    client::{Client, PHONE, SMALL_PHONE},
    scratch, source,
    window::act_in,
};

fn greenvale(client: &mut Client) -> &mut Client {
    let level = source(include_str!("../../../../levels/truck/01-greenvale.ron"));
    let setup = Setup::seeded(1);
    client.request(Request::Begin { game: &TruckHaul, level, setup, by_bot: false })
}

fn own<C: Component>(client: &mut Client) -> &C {
    let world = client.world();
    world.get(world.resource::<OwnTruck>().0).unwrap()
}

#[test]
fn two_thumbs_drive_beside_the_depots_panel_and_through_a_job() {
    let mut client = Client::with(&scratch(), SMALL_PHONE, true);
    greenvale(&mut client).play("wait 0.6").assert_controls_fit();
    client.play("down 1 truck.wheel; move 1 truck.wheel 70 0; down 2 truck.throttle; wait 1; expect truck.offers");
    let truck = own::<Truck>(&mut client);
    assert!(truck.steering == 1.0 && truck.speed > 2.0);
    client.play("up 1; up 2; down 2 truck.brake; wait 1; up 2; tap truck.gear; down 2 truck.throttle; wait 0.6; up 2");
    let truck = own::<Truck>(&mut client);
    assert!(truck.steering == 0.0 && truck.speed < -1.0);

    client.play("tap truck.offer.2; absent truck.offers 0.2; wait 3.1; tap truck.map; tap truck.rescue; wait 0.4").assert_controls_fit();
    assert_eq!(client.stats()["money"], 200, "the price is shown first");
    client.play("tap truck.rescue.accept; expect toast 0.2");
    assert_eq!(client.stats()["money"], 150);

    let (body, route) = (own::<Body>(&mut client).0, own::<Route>(&mut client).clone());
    for town in route.via.into_iter().chain([route.town]) {
        let world = client.world();
        let yard = world.resource::<Land>().on_road(world.resource::<Network>().nodes[town].at);
        world.resource_mut::<Physics>().bodies[body].set_translation(yard, true);
        client.play("wait 0.1");
    }
    client
        .play("expect results.carry-on 3; wait 0.4; tap results.carry-on; expect truck.offer.1 1");
    assert_eq!(client.stats()["deliveries"], 1);
}

#[test]
fn a_panels_button_works_while_another_finger_holds_the_steering() {
    let mut client = Client::start(&scratch());
    greenvale(&mut client).play("wait 0.6; down 1 truck.wheel; move 1 truck.wheel -70 0");
    client.play("down 2 truck.offer.1; up 2; absent truck.offers 0.2; wait 0.4");
    assert_eq!(client.stats()["cargo"], 100);
    assert_eq!(own::<Truck>(&mut client).steering, -1.0);
}

#[test]
fn an_arrow_beside_the_wheel_steers_and_a_sunk_truck_is_offered_a_rescue() {
    let mut client = Client::start(&scratch());
    greenvale(&mut client).play("down 1 truck.wheel 43 45; wait 0.4");
    assert_eq!(own::<Truck>(&mut client).steering, 1.0);
    client.play("move 1 truck.wheel -101 45; wait 0.6; absent truck.rescue.accept");
    assert_eq!(own::<Truck>(&mut client).steering, -1.0);

    let (body, lake) = (own::<Body>(&mut client).0, Vec3::new(-480.0, -4.0, -370.0));
    client.world().resource_mut::<Physics>().bodies[body].set_translation(lake, true);
    client.play(
        "expect truck.rescue.accept 0.2; tap truck.rescue.accept; absent truck.rescue.accept 0.2",
    );
    assert_eq!(client.stats()["rescues"], 1);
}

#[test]
fn prompts_go_as_the_truck_drives_and_can_be_replayed() {
    let mut client = Client::start(&scratch());
    greenvale(&mut client).play("key 1; expect lessons.skip 4");
    client.world().own(TruckHaul.pilot("good", 1));
    // The last prompt alone, since each takes six seconds.
    let card = client.world().resource::<Cards>().of(&TruckHaul).unwrap();
    let known = card.lessons.split_last().unwrap().1.iter().map(|&key| key.to_owned());
    let mut records = client.world().resource_mut::<Records>();
    records.change_progress(&TruckHaul, |progress| progress.lessons.extend(known));
    client.play("wait 5.5; expect lessons.skip; absent lessons.skip 4");
    client.play("back; wait 0.4; tap pause.lessons; wait 2; expect lessons.skip");
}

#[test]
fn keys_take_a_load_drive_reverse_and_change_the_camera() {
    let mut client = Client::with(&scratch(), PHONE, false);
    greenvale(&mut client).play("absent truck.throttle; key 1; wait 3; press W; press ArrowLeft; wait 1.2; release W; release ArrowLeft");
    let truck = own::<Truck>(&mut client);
    assert!(truck.speed > 1.5 && truck.steering < -0.5);
    client.play("press S; wait 1.8; release S");
    assert!(
        own::<Truck>(&mut client).speed < -1.0,
        "the brake key reverses once the truck has stopped"
    );

    let distance = |client: &mut Client| {
        own::<Pose>(client)
            .position
            .distance(client.world().resource::<Eye>().transform.translation)
    };
    assert!(distance(&mut client) > 10.0);
    assert!(distance(client.play("key C; wait 0.1")) < 4.0);
    client.play("key R; wait 0.1; key R; wait 0.1");
    assert_eq!(client.stats()["rescues"], 1);
}

#[test]
fn every_cargo_and_prop_has_a_model() {
    let mut client = Client::start(&scratch());
    let world = client.begin(&TruckHaul, 1).world();
    let (catalog, models) = (world.resource::<Catalog>(), world.resource::<Models>());
    let cargoes = catalog.cargoes.keys().map(|id| format!("cargo-{id}"));
    let props = world
        .resource::<Scenery>()
        .props
        .iter()
        .map(|prop| &prop.model)
        .chain(catalog.solids.keys())
        .cloned();
    for model in cargoes.chain(props) {
        assert!(models.contains(&model), "no model `{model}`");
    }
}

#[test]
fn a_window_shows_the_truck_taking_a_load_and_driving_off() {
    let (before, after) = act_in("truck", "tap truck.offer.1; down 1 truck.throttle; wait 5; up 1");
    assert!(
        before["metres"] == 0 && after["metres"].as_u64() > Some(2) && after["cargo"] == 100,
        "{after}"
    );
}

#[test]
fn no_tree_hangs_over_a_road() {
    let mut client = Client::start(&scratch());
    let world = client.begin(&TruckHaul, 1).world();
    let (land, props) = (world.resource::<Land>(), &world.resource::<Scenery>().props);
    let firs: Vec<_> = props.iter().filter(|prop| prop.model == "fir").collect();
    assert!(!firs.is_empty());
    for at in firs.iter().map(|fir| fir.place.translation.xz()) {
        assert!(land.to_road.at(at) > 3.75, "a fir's crown reaches the road at {at}");
    }
}
