//! What each weapon does.

use fivefold::games::duel::sim::{Blow, Content, Footing};

use super::*;

#[test]
fn the_weapons_have_their_published_radius_and_damage() {
    let weapons = Content::load().unwrap().weapons;
    let (endless, limited): (Vec<_>, Vec<_>) =
        weapons.iter().partition(|weapon| weapon.supply.is_none());
    let table: Vec<_> = endless
        .iter()
        .map(|weapon| (weapon.id.as_str(), weapon.payload.radius, weapon.payload.damage))
        .collect();
    assert_eq!(
        table,
        [
            ("rocket", 64.0, 70),
            ("grenade", 64.0, 50),
            ("sniper", 2.0, 35),
            ("bat", 10.0, 30),
            ("dynamite", 96.0, 50),
            ("teleport", 0.0, 0)
        ]
    );
    assert_eq!(
        limited.iter().map(|weapon| weapon.id.as_str()).collect::<Vec<_>>(),
        ["cluster", "shotgun", "airstrike", "homing", "walker", "drill", "girder", "jetpack"]
    );
}

#[test]
fn damage_falls_to_nothing_at_the_radius() {
    let payload = Content::load().unwrap().weapon("grenade").unwrap().payload;
    let damage = |gap: f32| {
        Blow::of_burst(&payload, Vec2::ZERO, Vec2::X * (RADIUS + gap)).map(|blow| blow.damage)
    };
    assert_eq!([0.0, 1.0, 2.0].map(damage), [Some(50), Some(25), None]);
}

#[test]
fn a_rocket_bursts_on_a_fighter_and_throws_it() {
    let mut table = plain("");
    fire(&mut table, "rocket", 7.5, 90);
    next_burst(&mut table);
    let foe = fighter(&mut table, FOE);
    assert_eq!((foe.health, foe.footing), (30, Footing::Thrown));
    until(&mut table, |game| game.turn == 2);
    let foe = fighter(&mut table, FOE);
    assert!(foe.position.x > 32.0 && foe.footing == Footing::Standing, "{foe:?}");
    assert_eq!(
        (table.stats()["hits"].as_u64(), table.stats()["self_hits"].as_u64()),
        (Some(1), Some(0))
    );
}

#[test]
fn wind_carries_rockets_but_not_grenades() {
    let after_a_second = |weapon: &str, wind: i32| {
        let mut table = plain("");
        table.world().resource_mut::<Match>().wind = wind;
        fire(&mut table, weapon, 70.0, 70);
        wait(&mut table, 60);
        shot(&mut table).unwrap().position.x
    };
    assert!((after_a_second("rocket", 4) - after_a_second("rocket", 0) - 1.4).abs() < 0.1);
    assert_eq!(after_a_second("grenade", 4), after_a_second("grenade", 0));
}

#[test]
fn a_grenade_bounces_and_bursts_after_three_seconds() {
    let mut table = plain("");
    fire(&mut table, "grenade", 120.0, 30);
    let rises: Vec<bool> =
        (0..150).map(|_| (table.tick(), shot(&mut table).unwrap().velocity.y > 1.0).1).collect();
    assert!(rises.windows(2).any(|pair| pair == [false, true]), "it never came up again");
    let (at, ticks) = next_burst(&mut table);
    assert_eq!(150 + ticks, 180);
    assert!(at.y > FLOOR, "{at}");
}

#[test]
fn no_shot_passes_through_thin_ground() {
    for weapon in ["rocket", "grenade", "sniper"] {
        for wall in [800, 803, 807] {
            let mut table = plain(&block("Land", wall, 300, wall + 6, 700));
            fire(&mut table, weapon, if weapon == "sniper" { 0.0 } else { 8.0 }, 95);
            while let Some(shot) = shot(&mut table) {
                assert!(
                    shot.position.x < wall as f32 / 32.0 + 0.1,
                    "the {weapon} is at {}",
                    shot.position
                );
                table.tick();
            }
            assert_eq!(fighter(&mut table, FOE).health, 100);
        }
    }
}

#[test]
fn the_sniper_hits_the_first_fighter_in_line_and_no_other() {
    let mut table = plain("");
    stand(&mut table, FOE + 1, 31.0);
    fire(&mut table, "sniper", 0.0, 0);
    assert_eq!([FOE, FOE + 1].map(|id| fighter(&mut table, id).health), [65, 100]);
}

#[test]
fn the_bat_reaches_only_a_neighbour_and_knocks_it_far() {
    for (x, health) in [(21.2, 70), (23.0, 100)] {
        let mut table = plain("");
        stand(&mut table, FOE, x);
        fire(&mut table, "bat", 20.0, 0);
        until(&mut table, |game| game.turn == 2);
        let foe = fighter(&mut table, FOE);
        assert_eq!((foe.health, foe.position.x > x + 6.0), (health, health < 100));
        assert_eq!(table.stats()["craters"], 0);
    }
}

#[test]
fn dynamite_lies_where_it_is_dropped_and_spares_nobody() {
    let mut table = plain("");
    fire(&mut table, "dynamite", 30.0, 0);
    let (at, ticks) = next_burst(&mut table);
    assert!(ticks == 120 && at.distance(Vec2::new(20.2, FLOOR)) < 0.3, "at {at} after {ticks}");
    assert_eq!(fighter(&mut table, ME).health, 50);
    assert_eq!(table.stats()["self_hits"], 1);
}

#[test]
fn a_shot_into_the_sea_sinks_without_a_burst() {
    let mut table = plain("");
    fire(&mut table, "rocket", 135.0, 95);
    until(&mut table, |game| game.turn == 2);
    let outcomes: Vec<Outcome> = table.outcomes();
    assert!(outcomes.iter().any(|outcome| matches!(outcome, Outcome::Splashed { .. })));
    assert!(outcomes.contains(&Outcome::Missed { fighter: ME }));
    assert_eq!(table.stats()["craters"], 0);
}
