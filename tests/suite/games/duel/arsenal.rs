//! Teleport, and the weapons and tools that are in limited supply.

use fivefold::{
    base::rules::Checkpoint,
    games::duel::sim::{Content, Footing, HEADROOM, PLAYER, Side, Supply},
};

use super::*;

fn select(table: &mut Headless, weapon: &str) {
    table.command(Command::Select(weapon.to_owned()));
}

/// Marks a spot, and uses the weapon on it.
fn use_on(table: &mut Headless, weapon: &str, spot: Vec2, degrees: f32) {
    select(table, weapon);
    table.command(Command::Aim(degrees.to_radians()));
    table.command(Command::Mark(spot));
    table.command(Command::Charge);
}

/// Plays the turn out, and returns where its bursts were.
fn bursts(table: &mut Headless) -> Vec<Vec2> {
    until(table, |game| game.turn == 2);
    let place = |outcome| if let Outcome::Burst { at, .. } = outcome { Some(at) } else { None };
    table.outcomes().into_iter().filter_map(place).collect()
}

fn supply(table: &mut Headless, weapon: &str) -> Supply {
    game(table).teams[PLAYER].supply(weapon)
}

fn limit(table: &mut Headless, weapon: &str, count: u32) {
    let mut game = table.world().resource_mut::<Match>();
    game.teams[PLAYER].arsenal.insert(weapon.to_owned(), Supply::Left(count));
}

#[test]
fn every_use_is_paid_for_and_saved_at_once() {
    for weapon in Content::load().unwrap().weapons {
        let mut table = plain("");
        table.outcomes::<Checkpoint>();
        use_on(&mut table, &weapon.id, Vec2::new(24.0, 13.0), 60.0);
        if weapon.takes_power() {
            table.command(Command::Fire);
        }
        assert_eq!(table.outcomes::<Checkpoint>().len(), 1, "{}", weapon.id);
        let mut resumed = table.reloaded().unwrap();
        let left = weapon.supply.map_or(Supply::Endless, |count| Supply::Left(count - 1));
        assert_eq!(supply(&mut resumed, &weapon.id), left, "{}", weapon.id);
        let may_go_on = weapon.is_tool() || weapon.rounds > 1;
        assert_eq!(game(&mut resumed).stage == Stage::Acting, may_go_on, "{}", weapon.id);

        table.outcomes::<Outcome>();
        let [unbroken, resumed] = [table, resumed].map(|mut table| {
            table.command(Command::Pass);
            (bursts(&mut table), fighter(&mut table, ME).position)
        });
        assert_eq!(resumed, unbroken, "{}", weapon.id);
    }
}

#[test]
fn a_weapon_that_is_used_up_is_put_away_and_refused() {
    let mut table = plain("");
    limit(&mut table, "drill", 1);
    assert_refused(&mut table, Command::Select("bomblet".to_owned()), Refusal::UnknownWeapon);
    fire(&mut table, "drill", 135.0, 90);
    until(&mut table, |game| game.turn == 3 && game.stage == Stage::Acting);
    assert_eq!(game(&mut table).teams[PLAYER].weapon, "rocket");
    assert_refused(&mut table, Command::Select("drill".to_owned()), Refusal::NoSupply);
}

#[test]
fn teleport_goes_to_any_free_spot_and_no_other() {
    let mut table = plain(&block("Air", 1200, -100, 1400, 400));
    assert_refused(&mut table, Command::Mark(Vec2::new(9.0, 12.0)), Refusal::TakesNoMark);
    select(&mut table, "teleport");
    assert_refused(&mut table, Command::Charge, Refusal::NoMark);
    for (x, y, why) in [
        (25.0, 5.0, Refusal::InGround),
        (25.0, FLOOR + 0.2, Refusal::InGround),
        (40.0, 2.1, Refusal::InWater),
        (30.3, FLOOR + 0.6, Refusal::Occupied),
        (-1.0, 12.0, Refusal::OffTheMap),
        (9.0, 99.0, Refusal::OffTheMap),
        (f32::NAN, 12.0, Refusal::OffTheMap),
    ] {
        assert_refused(&mut table, Command::Mark(Vec2::new(x, y)), why);
    }
    use_on(&mut table, "teleport", Vec2::new(50.0, 12.0), 0.0);
    assert_refused(&mut table, Command::Charge, Refusal::InTheAir);
    until(&mut table, |game| game.turn == 2);
    let me = fighter(&mut table, ME);
    assert!(me.position.distance(Vec2::new(50.0, FLOOR + RADIUS)) < 0.1, "{me:?}");
    assert_eq!((me.health, table.stats()["shots"].as_u64()), (100, Some(0)));
}

#[test]
fn a_cluster_bomb_scatters_bomblets_to_both_sides() {
    let mut table = plain("");
    fire(&mut table, "cluster", 135.0, 25);
    let bursts = bursts(&mut table);
    let aside: Vec<f32> = bursts.iter().map(|at| at.x - bursts[0].x).collect();
    assert!(aside.len() > 3, "{aside:?}");
    assert!(aside.iter().any(|&x| x < -1.5) && aside.iter().any(|&x| x > 1.5), "{aside:?}");
}

#[test]
fn the_shotgun_fires_twice_for_one_supply_with_a_walk_between() {
    let mut table = plain("");
    limit(&mut table, "shotgun", 1);
    stand(&mut table, FOE, 24.0);
    stand(&mut table, FOE + 1, 16.0);
    fire(&mut table, "shotgun", 0.0, 0);
    assert_refused(&mut table, Command::Select("rocket".to_owned()), Refusal::MidVolley);
    table.command(Command::Walk(Some(Side::Left)));
    wait(&mut table, 30);
    let mut table = table.reloaded().unwrap();
    fire(&mut table, "shotgun", 180.0, 0);
    assert_refused(&mut table, Command::Charge, Refusal::AlreadyFired);
    let health = 100 - Content::load().unwrap().weapon("shotgun").unwrap().payload.damage;
    assert_eq!([FOE, FOE + 1].map(|id| fighter(&mut table, id).health), [health; 2]);
    assert_eq!(table.stats()["shots"], 1);
}

#[test]
fn an_air_strike_reaches_behind_a_wall_but_not_under_a_roof() {
    let hurts = |cover: String| {
        let mut table = plain(&cover);
        use_on(&mut table, "airstrike", Vec2::new(30.0, 11.0), 0.0);
        assert!(bursts(&mut table).len() > 2);
        fighter(&mut table, FOE).health < 100
    };
    assert!(hurts(block("Land", 740, 300, 780, 900)));
    assert!(!hurts(block("Land", 760, 460, 1160, 600)));
}

#[test]
fn a_homing_missile_finds_a_mark_that_it_was_not_aimed_at() {
    let mut table = plain(&block("Land", 740, 300, 780, 400));
    use_on(&mut table, "homing", Vec2::new(30.0, FLOOR + RADIUS), 95.0);
    wait(&mut table, 70);
    table.command(Command::Fire);
    let (at, _) = next_burst(&mut table);
    assert!(at.distance(Vec2::new(30.0, FLOOR + RADIUS)) < 1.0, "{at}");
}

#[test]
fn a_walker_hops_a_step_and_bursts_at_the_second_tap() {
    let mut table = plain(&block("Land", 740, 300, 800, 356));
    fire(&mut table, "walker", 0.0, 0);
    assert_refused(&mut table, Command::Walk(Some(Side::Left)), Refusal::Guiding);
    while shot(&mut table).unwrap().position.x < 29.8 {
        table.tick();
    }
    table.outcomes::<Checkpoint>();
    table.command(Command::Charge);
    assert_eq!(table.outcomes::<Checkpoint>().len(), 1);
    assert!(fighter(&mut table, FOE).health < 60);
    table.tick();
    assert_eq!((game(&mut table).stage, game(&mut table).ticks_left), (Stage::Retreating, 180));
}

#[test]
fn a_walker_turns_at_a_wall_and_bursts_by_itself() {
    let mut table = plain(&block("Land", 740, 300, 800, 600));
    fire(&mut table, "walker", 0.0, 0);
    let clock = game(&mut table).ticks_left;
    table.outcomes::<Checkpoint>();
    let (at, ticks) = next_burst(&mut table);
    assert_eq!(table.outcomes::<Checkpoint>().len(), 1);
    assert!(at.x < 15.0 && ticks < clock, "at {at} after {ticks}");
    assert_eq!(game(&mut table).stage, Stage::Retreating);
}

#[test]
fn a_drill_tunnels_to_a_foe_that_a_rocket_cannot_reach() {
    for (weapon, is_hurt) in [("rocket", false), ("drill", true)] {
        let mut table = plain(&block("Land", 780, 300, 920, 600));
        fire(&mut table, weapon, 5.0, 95);
        until(&mut table, |game| game.turn == 2);
        assert_eq!(fighter(&mut table, FOE).health < 100, is_hurt, "{weapon}");
        let mask = table.world().resource::<Ground>().mask();
        assert_eq!(mask.cast(Vec2::new(24.0, 10.6), Vec2::new(29.0, 10.5)).is_none(), is_hurt);
    }
}

#[test]
fn no_shot_of_any_weapon_leaves_a_thin_shell_without_holing_it() {
    let shell = [block("Land", 540, 300, 746, 446), block("Air", 546, 320, 740, 440)].join(",");
    let weapons = Content::load().unwrap().weapons;
    for weapon in weapons.iter().filter(|weapon| !weapon.is_tool() && weapon.id != "teleport") {
        for degrees in [0.0, 50.0] {
            let mut table = plain(&shell);
            use_on(&mut table, &weapon.id, Vec2::new(20.0, 20.0), degrees);
            until(&mut table, |game| game.charge.is_none());
            table.command(Command::Pass);
            let mut last = Vec::from_iter(shot(&mut table));
            while !last.is_empty() {
                table.tick();
                let world = table.world();
                let shots: Vec<Shot> = world.query::<&Shot>().iter(world).cloned().collect();
                for (before, shot) in last.iter().flat_map(|a| shots.iter().map(move |b| (a, b))) {
                    let wall =
                        world.resource::<Ground>().mask().cast(before.position, shot.position);
                    assert!(before.id != shot.id || wall.is_none(), "{before:?} to {shot:?}");
                }
                last = shots;
            }
            let is_safe = fighter(&mut table, FOE).health == 100;
            assert!(is_safe || weapon.bore.is_some(), "{}", weapon.id);
        }
    }
}

#[test]
fn a_girder_bridges_a_gap_and_leaves_the_shot() {
    let mut table = plain(&block("Air", 690, -100, 780, 400));
    select(&mut table, "girder");
    table.command(Command::Aim(0.0));
    for (x, y, why) in [
        (40.0, 14.0, Refusal::TooFar),
        (17.0, 8.0, Refusal::InGround),
        (21.0, FLOOR + 0.6, Refusal::Occupied),
    ] {
        assert_refused(&mut table, Command::Mark(Vec2::new(x, y)), why);
    }
    use_on(&mut table, "girder", Vec2::new(23.0, FLOOR - 0.2), 0.0);
    let mut table = table.reloaded().unwrap();
    table.command(Command::Walk(Some(Side::Right)));
    wait(&mut table, 170);
    let me = fighter(&mut table, ME);
    assert!(me.position.x > 26.0 && me.position.y > FLOOR, "{me:?}");
    fire(&mut table, "sniper", 0.0, 0);
    assert_eq!(fighter(&mut table, FOE).health, 65);
}

#[test]
fn a_girder_is_checked_again_when_it_has_been_turned() {
    let mut table = plain("");
    select(&mut table, "girder");
    table.command(Command::Aim(0.0));
    table.command(Command::Mark(Vec2::new(20.0, 12.0)));
    table.command(Command::Aim(90.0_f32.to_radians()));
    assert_refused(&mut table, Command::Charge, Refusal::Occupied);
}

#[test]
fn a_jet_pack_gets_onto_a_cliff_and_leaves_the_shot() {
    let mut table = plain(&block("Land", 700, 300, 900, 500));
    assert_refused(&mut table, Command::Thrust(true), Refusal::NoJetpack);
    fire(&mut table, "jetpack", 0.0, 0);
    table.command(Command::Thrust(true));
    table.command(Command::Walk(Some(Side::Right)));
    wait(&mut table, 110);
    table.command(Command::Thrust(false));
    table.command(Command::Walk(None));
    wait(&mut table, 90);
    let me = fighter(&mut table, ME);
    assert!(me.position.y > 15.6 && me.footing == Footing::Standing, "{me:?}");
    fire(&mut table, "sniper", 90.0, 0);
    table.tick();
    assert_eq!((game(&mut table).jet, table.stats()["shots"].as_u64()), (None, Some(1)));
}

#[test]
fn a_jet_pack_runs_dry_and_never_hangs_its_flier_under_a_roof() {
    for roof in [String::new(), block("Land", 560, 420, 720, 460)] {
        let mut table = plain(&roof);
        fire(&mut table, "jetpack", 0.0, 0);
        let fuel = game(&mut table).jet.unwrap().fuel;
        table.command(Command::Thrust(true));
        assert_eq!(until(&mut table, |game| game.jet.is_none()), fuel + 1);
        assert!((12.0..32.0 + HEADROOM).contains(&fighter(&mut table, ME).position.y));
        wait(&mut table, 150);
        assert!(fighter(&mut table, ME).position.y < FLOOR + 0.6);
    }
}
