//! The side panels, the menu and the ways to steer, by touch and by keyboard.

use bevy::prelude::*;
use fivefold::{
    base::{
        physics::{Body, Physics},
        rules::Setup,
        settings::{Settings, Steering},
    },
    client::{
        Request,
        camera::Eye,
        display::Layout,
        tilt,
        touch::{Control, ControlKind, Touches},
        ui::Toast,
    },
    games::truck::{
        TruckHaul,
        sim::{
            Career, Catalog, Land, Network, OwnTruck, Part, Player, Purchase, Route, ServiceKind,
            Truck, facing,
        },
    },
};

use super::STRAIGHT;
use crate::support::{
    client::{Client, SMALL_PHONE},
    scratch, source,
};

fn at_the_depot() -> Client {
    let mut client = Client::with(&scratch(), SMALL_PHONE, true);
    let (level, setup) = (source(STRAIGHT), Setup::seeded(1));
    client.request(Request::Begin { game: &TruckHaul, level, setup, by_bot: false });
    client.play("wait 0.4");
    client
}

fn career(client: &mut Client) -> Mut<'_, Career> {
    client.world().resource_mut()
}

fn truck(client: &mut Client) -> &Truck {
    let world = client.world();
    world.get(world.resource::<OwnTruck>().0).unwrap()
}

fn price(client: &mut Client, purchase: Purchase) -> u32 {
    let world = client.world();
    world.resource::<Career>().quote(purchase, world.resource::<Catalog>()).unwrap().price
}

fn stop_at(client: &mut Client, kind: ServiceKind) -> &mut Client {
    let world = client.world();
    let service = world.resource::<Network>().nearest_service(kind, Vec2::NEG_X * 300.0).unwrap();
    let (at, heading) = (world.resource::<Land>().on_ground(service.at), service.heading);
    let handle = world.get::<Body>(world.resource::<OwnTruck>().0).unwrap().0;
    let body = &mut world.resource_mut::<Physics>().into_inner().bodies[handle];
    body.set_translation(at + Vec3::Y * 0.2, true);
    body.set_rotation(facing(heading), true);
    client.play("wait 0.4")
}

/// For either hand and the least safe area too, and no panel lies over a driving control.
#[track_caller]
fn assert_all_fits(client: &mut Client) {
    for (left_handed, safe_margin, steering) in
        [(true, 40, Steering::Buttons), (false, 40, Steering::Buttons), (false, 0, Steering::Wheel)]
    {
        let settings = Settings { left_handed, safe_margin, steering, ..default() };
        client.world().insert_resource(settings);
        let world = client.play("wait 0.05").assert_controls_fit().world();
        let controls = world.resource::<Touches>().controls();
        let panels = controls.iter().filter(|it| it.kind == ControlKind::Panel);
        for panel in panels.filter(|it| it.rect.is_positive()) {
            assert!(world.resource::<Layout>().safe.expand(1.0).contains_rect(panel.rect));
            for name in ["pause", "truck.rescue", "truck.throttle", "truck.brake", "truck.gear"] {
                let control = controls.iter().find(|it| it.name == name).unwrap();
                assert!(!control.rect.intersects(panel.rect), "{} covers {name}", panel.name);
            }
        }
    }
}

#[test]
fn each_panel_fits_beside_the_controls_and_sells_at_the_quoted_price() {
    let client = &mut at_the_depot();
    assert_all_fits(client.play("expect truck.offers"));
    assert_all_fits(client.play("tap truck.tab.market; expect truck.market"));
    let mut start = career(client);
    (start.money, start.fuel, start.health) = (5_402_000, 2.0, 0.6);
    let mut money = start.money;

    assert_all_fits(stop_at(client, ServiceKind::Fuel).play("expect truck.station"));
    money -= price(client, Purchase::Fuel);
    client.play("tap truck.buy.fuel; expect toast 0.1");
    assert!(career(client).fuel > 10.0 && career(client).money == money);

    assert_all_fits(stop_at(client, ServiceKind::Repair).play("expect truck.shop"));
    money -= price(client, Purchase::Repair) + price(client, Purchase::Upgrade(Part::Bumper));
    client.play("tap truck.buy.repair; key 5");
    let bought = career(client);
    assert_eq!((bought.money, bought.health, bought.upgrades.level(Part::Bumper)), (money, 1.0, 1));

    assert_all_fits(client.play("key Tab; expect truck.dealer"));
    client.play("tap truck.buy.pickup; tap truck.deal.yes");
    assert_eq!(career(client).truck, "van", "a double tap buys nothing");
    assert_all_fits(client);
    money -= price(client, Purchase::Truck(1));
    client.play("tap truck.deal.no; tap truck.buy.pickup; wait 0.5; tap truck.deal.yes");
    assert!(career(client).truck == "pickup" && career(client).money == money);

    assert_all_fits(client.play("wait 0.5; tap truck.buy.van; wait 0.5"));
    client.play("tap truck.deal.yes");
    assert!(career(client).truck == "van" && career(client).money > money, "change is paid out");
}

#[test]
fn back_closes_what_is_open_before_it_pauses() {
    let client = &mut at_the_depot();
    stop_at(client, ServiceKind::Repair).play("key Tab; tap truck.buy.pickup; key M; key R");
    for open in ["truck.rescue.accept", "truck.deal.no", "truck.map.whole"] {
        client.play(&format!("expect {open} 0.1; back; absent {open} 0.1; absent pause.panel"));
    }
    client.play("back; expect pause.panel 0.1");
}

#[test]
fn the_start_lights_go_out_and_a_prompt_gives_way_to_a_message() {
    let client = &mut at_the_depot();
    client.play("absent truck.start-lights; key 1; wait 2; expect truck.start-lights");
    client.play("absent truck.start-lights 2.2; expect lessons.skip").assert_controls_fit();
    client.world().write_message(Toast::news("News".into()));
    client.play("wait 0.1; absent lessons.skip; expect lessons.skip 2.2");
}

#[test]
fn the_start_lights_are_clear_of_every_control() {
    let client = &mut at_the_depot();
    client.play("key 1; wait 0.5");
    for left_handed in [false, true] {
        for steering in [Steering::Buttons, Steering::Wheel] {
            let settings = Settings { left_handed, safe_margin: 40, steering, ..default() };
            client.world().insert_resource(settings);
            let controls = client.play("wait 0.05").top_controls();
            let lights = controls.iter().find(|it| it.name == "truck.start-lights").unwrap();
            let over = |it: &&Control| it.name != lights.name && it.rect.intersects(lights.rect);
            let mut names: Vec<_> = controls.iter().filter(over).map(|it| &it.name).collect();
            // The wheel takes thumbs from far around it, and must do so under the lights too.
            let place = |name: &str| controls.iter().position(|it| it.name == name);
            names.retain(|name| *name != "truck.wheel" || place(name) < place(&lights.name));
            assert!(names.is_empty(), "{names:?} with {steering:?}");
        }
    }
}

#[test]
fn a_newcomer_reads_how_to_drive_before_any_news_of_the_route() {
    let client = &mut at_the_depot();
    let world = client.play("key 1; wait 0.2").world();
    world.get_mut::<Route>(world.resource::<OwnTruck>().0).unwrap().via = Some(1);
    client.play("wait 0.3; expect truck.start-lights; expect lessons.skip; absent toast");
    client.play("tap lessons.skip; expect toast 0.2");
}

#[test]
fn a_town_on_the_way_is_announced_and_so_is_passing_it() {
    let client = &mut at_the_depot();
    client.play("key 1; wait 0.5; tap lessons.skip; wait 3.1; absent toast 4");
    for via in [Some(1), None] {
        let world = client.world();
        world.get_mut::<Route>(world.resource::<OwnTruck>().0).unwrap().via = via;
        client.play("expect toast 0.1; absent toast 5");
    }
}

#[test]
fn the_truck_is_driven_and_told_its_news_under_the_whole_map() {
    let client = &mut at_the_depot();
    client.play("key 1; key M; wait 3.1; expect truck.map.whole; down 1 truck.throttle");
    let controls = truck(client.play("down 2 truck.wheel; move 2 truck.wheel 80 0")).controls;
    assert_eq!((controls.throttle, controls.steer), (1.0, 1.0));
    career(client).fuel = 0.0;
    assert_all_fits(client.play("expect toast 0.2; up 1; up 2"));
}

#[test]
fn the_road_steps_aside_for_the_whole_map_and_back() {
    let client = &mut at_the_depot();
    let offset_after = |client: &mut Client, steps: &str| {
        let world = client.play(steps).world();
        let truck = *world.query_filtered::<&Transform, With<Player>>().single(world).unwrap();
        let ahead = world.resource::<Eye>().project(truck.transform_point(Vec3::Z * 60.0));
        ahead.unwrap().x - world.resource::<Layout>().screen.center().x
    };
    assert!(offset_after(client, "key 1; wait 1").abs() < 10.0);
    assert!(offset_after(client, "key M; wait 0.6; expect truck.map.whole") < -50.0);
    assert!(offset_after(client, "key M; wait 0.6").abs() < 10.0);
}

#[test]
fn a_dry_truck_says_why_it_stands_and_is_rescued_from_a_red_menu() {
    let client = &mut at_the_depot();
    client.play("key 1; wait 3.1; absent truck.way-to-fuel; expect truck.map.near");
    client.play(
        "key M; expect truck.map.whole; key M; absent truck.map.whole; absent truck.map.near",
    );
    client.play("tap pause; wait 0.4; absent pause.bad-news; tap pause.resume");
    client.play("expect lessons.skip 0.2");
    career(client).fuel = 0.0;
    client.play("wait 0.1; expect truck.way-to-fuel; absent lessons.skip; absent toast 4");
    client.play("down 1 truck.throttle; expect toast 0.1; up 1; tap pause; wait 0.4");
    client.play("expect pause.bad-news").assert_controls_fit();
    let money = career(client).money;
    client.play("tap pause.rescue; absent pause.panel 0.1; absent truck.rescue.accept 0.1");
    assert!(career(client).fuel > 0.0 && career(client).money < money);
}

#[test]
fn a_job_lost_on_a_forecourt_under_the_whole_map_still_shows_its_results() {
    let client = &mut at_the_depot();
    stop_at(client.play("key 1; key M; wait 3.1"), ServiceKind::Fuel).play("expect truck.station");
    career(client).job.as_mut().unwrap().deadline = 0;
    client.play("expect results.carry-on 3");
}

#[test]
fn a_driver_who_faces_away_from_the_route_is_told_to_turn_round() {
    let client = &mut at_the_depot();
    let world = client.play("key 1; wait 0.2; absent truck.wrong-way").world();
    let handle = world.get::<Body>(world.resource::<OwnTruck>().0).unwrap().0;
    let body = &mut world.resource_mut::<Physics>().into_inner().bodies[handle];
    body.set_rotation(*body.rotation() * Quat::from_rotation_y(std::f32::consts::PI), true);
    client.play("expect truck.wrong-way 0.2");
}

#[test]
fn buttons_tilt_and_keys_steer_as_the_settings_say() {
    let client = &mut at_the_depot();
    let mut steer = |steps: &str| truck(client.play(steps)).controls.steer;
    steer("back; wait 0.4; tap pause.settings; wait 0.4; tap settings.page.truck");
    assert_eq!(steer("tap settings.steering.buttons; back; back; down 1 truck.left"), -1.0);
    assert_eq!(steer("absent truck.wheel; move 1 truck.right"), 1.0);
    assert_eq!(steer("up 1"), 0.0);
    assert_eq!(steer("press A; expect truck.throttle"), -1.0);

    steer("release A; back; wait 0.4; tap pause.settings; wait 0.4");
    assert_eq!(steer("tap settings.steering.tilt; back; back; expect truck.wheel"), 0.0);
    assert_eq!(steer("tilt 30; absent truck.wheel"), 1.0);
    assert_eq!(steer("press A"), -1.0);
    assert!((-0.5..-0.1).contains(&steer("release A; tilt -12")));
    assert_eq!(steer("tilt 1"), 0.0);
}

#[test]
fn tilt_steers_toward_the_lower_edge_however_the_device_is_held() {
    // A sensor tells the way up, with x to the right and y to the top of the unturned device.
    for (quarter_turns, top) in [(0, Vec3::Y), (1, Vec3::X), (2, Vec3::NEG_Y), (3, Vec3::NEG_X)] {
        for leaning_back in [0.0_f32, 45.0, 85.0] {
            let steer = |clockwise: f32| {
                let (right, back) = (top.cross(Vec3::Z), leaning_back.to_radians());
                let level = top * back.cos() + Vec3::Z * back.sin();
                let (sin, cos) = clockwise.to_radians().sin_cos();
                tilt::steering(9.8 * (level * cos - right * sin), quarter_turns)
            };
            assert_eq!([-40.0, -1.0, 1.0, 40.0].map(steer), [-1.0, 0.0, 0.0, 1.0]);
            assert!(0.0 < steer(8.0) && steer(8.0) < steer(16.0) && steer(16.0) < 1.0);
        }
    }
    assert_eq!([Vec3::ZERO, Vec3::NAN].map(|up| tilt::steering(up, 1)), [0.0; 2]);
}

#[test]
fn a_keyboard_keeps_the_tabs_under_the_panel_for_a_left_handed_player() {
    let mut client = Client::with(&scratch(), SMALL_PHONE, false);
    client.world().resource_mut::<Settings>().left_handed = true;
    let (level, setup) = (source(STRAIGHT), Setup::seeded(1));
    client.request(Request::Begin { game: &TruckHaul, level, setup, by_bot: false });
    client.play("key Tab; wait 0.4; absent truck.throttle; expect truck.tab.market");
    client.assert_controls_fit();
}

#[test]
fn a_driver_who_cannot_move_is_told_what_to_do() {
    let mut client = at_the_depot();
    let body = client.world().resource::<OwnTruck>().0;
    let body = client.world().get::<Body>(body).unwrap().0;
    client.world().resource_mut::<Physics>().bodies[body].lock_translations(true, true);
    client
        .play("wait 3; absent toast; down 1 truck.throttle; wait 2; absent toast; expect toast 1");
}
