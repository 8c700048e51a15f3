//! What the HUD shows, where it lies, and passing the phone.

use fivefold::{
    base::{levels, settings::Settings},
    client::{display::Layout, touch::Touches},
    games::duel::sim::{Control, Entrant, lineup::KINDS},
};

use super::*;

fn party(people: usize) -> Lineup {
    let names = ["WWWWWWWWWWWWWWWW", "{ $name } %s", "Ünïcødé", ""];
    let teams = (KINDS.into_iter().zip(names).enumerate()).map(|(index, (kind, name))| Entrant {
        name: name.to_owned(),
        kind: kind.to_owned(),
        control: if index < people { Control::Person } else { Control::Computer("easy".into()) },
    });
    Lineup { teams: teams.collect(), ..Lineup::default() }
}

fn place_of(client: &mut Client, name: &str) -> fivefold::client::ui::Rect {
    let controls = client.world().resource::<Touches>().controls();
    controls.iter().find(|control| control.name == name).expect(name).rect
}

#[test]
fn the_controls_fit_every_screen_for_either_hand() {
    let mut client = begin_on_plain(SMALL_PHONE, true, party(1));
    client.play("expect duel.fire 2");
    let screens = [
        "resize 640x360",
        "insets 60 24 0 30",
        "resize 1280x576",
        "resize 1024x768; insets 0 0 0 0",
    ];
    for screen in screens {
        for is_left_handed in [false, true] {
            client.world().resource_mut::<Settings>().left_handed = is_left_handed;
            client.play(screen).play("wait 0.2").assert_controls_fit();
            let [weapons, health, fire] = ["duel.weapons", "duel.health", "duel.fire"]
                .map(|name| place_of(&mut client, name));
            let safe = client.world().resource::<Layout>().safe;
            assert_eq!(weapons.center().x < fire.center().x, !is_left_handed);
            assert!((health.center_bottom() - safe.center_bottom()).length() < 1.0);
            assert!(health.top() >= weapons.top(), "four teams reach up among the fighters");
            for button in ["duel.left", "duel.right", "duel.jump"] {
                assert!(!place_of(&mut client, button).intersects(health), "{button} on {screen}");
            }
            client.play("tap duel.weapons; wait 0.1").assert_controls_fit();
            let menu = place_of(&mut client, "duel.menu");
            let pause = client.world().resource::<Layout>().pause_button();
            assert!(safe.expand(0.5).contains_rect(menu), "{menu:?} on {screen}");
            assert!(!menu.intersects(fire) && !menu.intersects(pause), "{menu:?} on {screen}");
            client.play("tap duel.weapons");
        }
    }
}

#[test]
fn the_match_waits_until_the_next_person_has_the_phone() {
    let mut client = begin_on_plain(SMALL_PHONE, true, party(2));
    for (team, take) in [(0, "tap duel.ready"), (1, "key Space")] {
        client.play("expect duel.ready 4; wait 0.1");
        let tick = client.tick();
        client.play("key E; key F; back; wait 0.4; tap pause.resume; wait 0.5; absent duel.fire");
        assert_eq!((client.assert_controls_fit().tick(), state(&mut client).team), (tick, team));

        client.play(take).play("expect duel.fire 2; absent duel.ready");
        let game = state(&mut client);
        assert!(game.ticks_left > 39 * 60 && game.charge.is_none());
        client.play("down 1 duel.left; wait 0.1");
        assert!(state(&mut client).walk.is_some());
        client.play("up 1; tap duel.weapons; wait 0.1; tap duel.pass; tap duel.pass");
    }
    client.play("expect duel.hurry 4; absent duel.ready");
}

#[test]
fn news_shows_briefly_and_in_turn() {
    let mut client = start(PHONE, true);
    client.play("absent duel.news").world().write_message_batch([
        Outcome::Healed { fighter: ME, health: 25 },
        Outcome::Found { fighter: ME, weapon: "drill".into() },
        Outcome::TurnLengthened { seconds: 10 },
        Outcome::GaveUpTurn { fighter: FOE },
        Outcome::WaterRose,
    ]);
    client.play("wait 7; expect duel.news; absent lessons.skip; absent duel.news 2");
    client.play("expect lessons.skip 0.1").world().write_message(Outcome::WaterRose);
    client.play("wait 0.1; absent duel.news");
}

#[test]
fn a_missions_hint_gives_way_and_comes_back_from_the_goal() {
    let mut client = Client::with(&scratch(), SMALL_PHONE, true);
    let level = levels::missions("duel").remove(0);
    client.request(Request::Begin { game: &Duel, level, setup: Setup::seeded(1), by_bot: false });
    client.play("expect duel.hint 2; wait 0.1; absent lessons.skip").assert_controls_fit();
    client
        .play("tap duel.goal; absent duel.hint 0.1; wait 0.1; absent lessons.skip")
        .assert_controls_fit();
    client.play("key H; expect duel.hint 0.1; absent duel.hint 9.1");
    client.play("tap duel.weapons; expect duel.weapon.rocket 0.1; absent duel.weapon.drill");
}

#[test]
fn a_slip_onto_pass_does_not_cost_the_turn() {
    let mut client = start(SMALL_PHONE, true);
    // Holding it to read about it, and then coming back to the menu, are two first taps.
    client.play("tap duel.weapons; wait 0.3; down 1 duel.pass; wait 1; up 1; wait 0.2");
    client.play("tap duel.weapons; wait 0.2; tap duel.weapons; wait 0.3; tap duel.pass; wait 0.2");
    assert_eq!((state(&mut client).stage, state(&mut client).turn), (Stage::Acting, 1));
    client.play("tap duel.pass; expect duel.hurry 2");
}

#[test]
fn a_prompt_keeps_to_the_top_row_and_gives_way_to_a_weapons_description() {
    let mut client = start(SMALL_PHONE, true);
    client.play("expect lessons.skip 0.1").assert_controls_fit();
    let touches = client.world().resource::<fivefold::client::touch::Touches>();
    let foot =
        |name: &str| touches.controls().iter().find(|it| it.name == name).unwrap().rect.bottom();
    assert!(foot("lessons.skip") <= foot("pause"));

    client.play("tap duel.weapons; wait 0.3; tap duel.weapon.grenade; wait 0.2");
    client.play(
        "expect duel.guide; absent lessons.skip; absent duel.guide 4; expect lessons.skip 0.1",
    );
}

#[test]
fn the_weapon_that_follows_a_tool_is_not_described() {
    let mut client = start(PHONE, true);
    client.play("tap duel.weapons; wait 0.3; tap duel.weapon.jetpack; wait 0.2; tap duel.fire");
    client.play("down 1 duel.jump; wait 0.5; expect duel.fuel; absent duel.guide");
}

#[test]
fn the_sight_can_be_held_just_under_a_missions_goal() {
    let mut client = Client::with(&scratch(), SMALL_PHONE, true);
    let level = levels::missions("duel").remove(1);
    client.request(Request::Begin { game: &Duel, level, setup: Setup::seeded(1), by_bot: false });
    client.play("wait 4; expect duel.sight").assert_controls_fit();
}

#[test]
fn a_foe_under_a_button_is_pointed_at() {
    let mut client = start(SMALL_PHONE, true);
    let pointers = |client: &mut Client| {
        let controls = client.play("wait 0.1").world().resource::<Touches>().controls();
        controls.iter().filter(|control| control.name == "duel.pointer").count()
    };
    let in_sight = pointers(&mut client);
    let fire = place_of(&mut client, "duel.fire");
    let mut with_foe_at = |point| {
        let under = client.world().resource::<Eye>().on_plane(point, Vec3::ZERO, Dir3::Z).unwrap();
        client.world().resource_mut::<Rig>().pan(Vec3::new(30.0, FLOOR + RADIUS, 0.0) - under);
        pointers(client.play("wait 2"))
    };
    assert_eq!(with_foe_at(fire.lerp_inside([0.5, 0.1])), in_sight, "its tag still shows");
    assert_eq!(with_foe_at(fire.lerp_inside([0.5, 0.9])), in_sight + 1);
}
