//! Mines, barrels, crates and targets.

use fivefold::{
    base::{levels, rules::Checkpoint},
    games::duel::sim::{Content, Object, ObjectKind, PLAYER, Side, Supply, place},
};

use super::*;

/// Lays an object on the plain. Its id decides its luck.
fn lay(table: &mut Headless, id: u32, kind: ObjectKind, x: f32) {
    place(table.world(), Object::new(id, kind, Vec2::new(x, FLOOR + kind.radius() + 0.05)));
    wait(table, 3);
}

fn objects(table: &mut Headless) -> Vec<Object> {
    Scene::of(table.world()).objects.into_iter().cloned().collect()
}

/// Walks to the right until something is saved, stops, and returns the outcomes.
fn walk_to_a_checkpoint(table: &mut Headless) -> Vec<Outcome> {
    table.outcomes::<Checkpoint>();
    table.command(Command::Walk(Some(Side::Right)));
    while table.outcomes::<Checkpoint>().is_empty() {
        table.tick();
    }
    table.command(Command::Walk(None));
    table.outcomes()
}

#[test]
fn a_mine_bursts_a_second_after_it_is_tripped_even_through_a_restart() {
    let mut table = plain("");
    lay(&mut table, 100, ObjectKind::Mine, 23.0);
    let outcomes = walk_to_a_checkpoint(&mut table);
    assert!(matches!(outcomes[..], [.., Outcome::MineTripped { .. }]), "{outcomes:?}");
    let mut table = table.reloaded().unwrap();
    assert_eq!(next_burst(&mut table).1, 60);
    assert!(fighter(&mut table, ME).health < 85 && objects(&mut table).is_empty());
    assert!(until(&mut table, |game| game.turn == 2) < 300);
}

#[test]
fn some_mines_are_duds_and_always_the_same_ones() {
    let duds = |delay: u32| {
        let mut table = plain("");
        stand(&mut table, FOE, 40.0);
        wait(&mut table, delay);
        for id in 100..140 {
            let at = Vec2::new(30.0, FLOOR + 0.2);
            let mine = Object::new(id, ObjectKind::Mine, at);
            place(table.world(), Object { fuse: Some(1), is_resting: true, ..mine });
        }
        table.tick();
        assert!(objects(&mut table).iter().all(|mine| mine.is_dud && mine.fuse.is_none()));
        objects(&mut table).iter().map(|mine| mine.id).collect::<Vec<_>>()
    };
    assert!((1..10).contains(&duds(0).len()), "{:?}", duds(0));
    assert_eq!(duds(0), duds(77));
}

#[test]
fn one_bullet_sets_off_a_chain_of_barrels_and_a_mine_and_the_turn_waits() {
    let mut table = plain("");
    stand(&mut table, FOE, 36.5);
    for (id, x) in [(101, 30.0), (102, 32.5), (103, 35.0), (104, 50.0)] {
        lay(&mut table, id, ObjectKind::Barrel, x);
    }
    lay(&mut table, 100, ObjectKind::Mine, 33.5);
    fire(&mut table, "sniper", 0.0, 0);
    table.command(Command::Pass);
    let chain = [0; 3].map(|_| next_burst(&mut table).0.x.round());
    assert_eq!(chain, [30.0, 33.0, 35.0]);
    let (thrown_mine, _) = next_burst(&mut table);
    assert!((thrown_mine.x - 33.5).abs() > 0.5 && game(&mut table).turn == 1, "{thrown_mine}");
    until(&mut table, |game| game.turn == 2);
    assert_eq!(objects(&mut table).iter().map(|it| it.id).collect::<Vec<_>>(), [104]);
    assert_eq!(table.stats()["hits"], 1);
}

#[test]
fn a_fighter_in_front_of_a_barrel_shoots_past_it() {
    let mut table = plain("");
    lay(&mut table, 100, ObjectKind::Barrel, 20.2);
    fire(&mut table, "rocket", 7.5, 90);
    assert!(next_burst(&mut table).0.x > 29.0);
}

#[test]
fn an_object_falls_with_its_ground_but_a_target_hangs_until_it_is_hit() {
    let mut table = plain(&block("Air", 740, -100, 900, 312));
    lay(&mut table, 100, ObjectKind::Mine, 25.5);
    place(table.world(), Object::new(101, ObjectKind::Target, Vec2::new(20.0, 16.0)));
    // Shot passes over a mine, but holes the thin bridge that it lies on.
    fire(&mut table, "shotgun", -4.6, 0);
    table.command(Command::Pass);
    until(&mut table, |game| game.turn == 2);
    let left: Vec<_> = objects(&mut table).iter().map(|it| (it.kind, it.position)).collect();
    assert_eq!(left, [(ObjectKind::Target, Vec2::new(20.0, 16.0))]);
    assert!(table.outcomes().iter().any(|outcome| matches!(outcome, Outcome::Splashed { .. })));

    let mut table = plain("");
    place(table.world(), Object::new(101, ObjectKind::Target, Vec2::new(20.0, 16.0)));
    fire(&mut table, "sniper", 90.0, 0);
    assert!(objects(&mut table).is_empty());
}

#[test]
fn a_health_crate_heals_and_the_turn_goes_on() {
    let mut table = plain("");
    lay(&mut table, 100, ObjectKind::HealthCrate, 23.0);
    walk_to_a_checkpoint(&mut table);
    let mut table = table.reloaded().unwrap();
    assert_eq!((fighter(&mut table, ME).health, game(&mut table).stage), (125, Stage::Acting));
    assert!(objects(&mut table).is_empty());
}

#[test]
fn a_weapon_crate_holds_one_limited_weapon_whenever_it_is_opened() {
    let found = |id: u32, delay: u32| {
        let mut table = plain("");
        table.world().resource_mut::<Match>().teams[PLAYER].arsenal.clear();
        lay(&mut table, id, ObjectKind::WeaponCrate, 21.5);
        assert_eq!(objects(&mut table)[0].holds, None);
        wait(&mut table, delay);
        let Some(Outcome::Found { weapon, .. }) = walk_to_a_checkpoint(&mut table).pop() else {
            panic!("the crate stayed shut");
        };
        assert_eq!(game(&mut table).teams[PLAYER].supply(&weapon), Supply::Left(1));
        assert!(Content::load().unwrap().weapon(&weapon).unwrap().supply.is_some());
        weapon
    };
    let weapons = [100, 101, 102].map(|id| found(id, 0));
    assert!(weapons.iter().any(|weapon| *weapon != weapons[0]), "{weapons:?}");
    assert_eq!(found(100, 50), weapons[0]);
}

#[test]
fn a_crate_comes_down_between_turns_and_a_restart_brings_the_same() {
    let mut table = plain("");
    table.world().resource_mut::<Match>().options.crates = 100;
    table.command(Command::Pass);
    let [unbroken, resumed] = [table.reloaded().unwrap(), table].map(|mut table| {
        until(&mut table, |game| game.stage == Stage::Delivering);
        assert!(objects(&mut table)[0].has_parachute);
        assert!((90..240).contains(&until(&mut table, |game| game.turn == 2)));
        let [Object { kind, position, is_resting: true, .. }] = objects(&mut table)[..] else {
            panic!("{:?}", objects(&mut table));
        };
        assert!((position.y - FLOOR - kind.radius()).abs() < 0.1, "{position}");
        (kind, position)
    });
    assert_eq!(unbroken, resumed);
}

#[test]
fn hazards_begin_at_rest_and_out_of_everyones_way() {
    for seed in 1..=3 {
        let level = levels::first("duel").unwrap();
        let mut table = Headless::begin(&Duel, &level, &Setup::seeded(seed)).unwrap();
        wait(&mut table, 5);
        let scene = Scene::of(table.world());
        let count = |kind| scene.objects.iter().filter(|object| object.kind == kind).count();
        let counts = [ObjectKind::Mine, ObjectKind::Barrel].map(count);
        assert!((2..=4).contains(&counts[0]) && (2..=3).contains(&counts[1]), "{counts:?}");
        for object in &scene.objects {
            assert!(!object.is_astir() && object.position.y > scene.game.water, "{object:?}");
            assert!(scene.fighters.iter().all(|it| it.position.distance(object.position) > 2.4));
        }
    }
}
