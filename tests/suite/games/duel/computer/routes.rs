//! How the computer gets about.

use fivefold::games::duel::sim::{Object, ObjectKind, place};

use super::*;

fn put(table: &mut Headless, kind: ObjectKind, x: f32) {
    let object = Object::new(100 + x as u32, kind, Vec2::new(x, FLOOR + kind.radius()));
    place(table.world(), object);
}

/// A turn of a rival that has only the bat, and so has to get there.
fn comes_with_the_bat(table: &mut Headless) -> Vec<Outcome> {
    arm(table, &["bat"]);
    hire(table, "good", 1);
    rivals_turn(table)
}

#[test]
fn it_jumps_a_gap_climbs_a_step_and_takes_a_safe_fall() {
    let mut table = terrain(&[
        ("Land", 22.0, 9.0, 28.0, 12.6),
        ("Land", 27.0, 9.0, 31.0, 11.3),
        ("Air", 34.0, -4.0, 35.5, 12.0),
    ]);
    only(&mut table, &[(ME, 18.0, FLOOR), (FOE, 39.0, FLOOR)]);
    comes_with_the_bat(&mut table);
    assert_eq!((fighter(&mut table, ME).health, fighter(&mut table, FOE).health), (70, 100));
}

#[test]
fn it_takes_no_fall_that_would_hurt() {
    let mut table = terrain(&[("Land", 26.0, 9.0, 34.0, 18.0)]);
    only(&mut table, &[(ME, 22.0, FLOOR), (FOE, 30.0, 18.0)]);
    comes_with_the_bat(&mut table);
    assert_eq!((fighter(&mut table, ME).health, fighter(&mut table, FOE).health), (100, 100));
}

#[test]
fn it_finds_a_way_that_a_blast_has_opened() {
    for (craters, left) in [(0, 100), (6, 70)] {
        let mut table = terrain(&[("Land", 24.0, 9.0, 26.0, 20.0)]);
        only(&mut table, &[(ME, 20.0, FLOOR), (FOE, 30.0, FLOOR)]);
        (0..craters).for_each(|crater| carve(&mut table, 760 + 16 * crater, 350, 32));
        comes_with_the_bat(&mut table);
        assert_eq!(fighter(&mut table, ME).health, left);
    }
}

#[test]
fn it_goes_over_a_bridge_to_keep_off_a_mine_or_else_stays_away() {
    let bridge = [("Land", 22.0, 12.0, 28.0, 12.5), ("Land", 29.0, 9.0, 31.0, 11.2)];
    for (blocks, left) in [(&bridge[..], 70), (&[], 100)] {
        let mut table = terrain(blocks);
        only(&mut table, &[(ME, 17.0, FLOOR), (FOE, 34.0, FLOOR)]);
        put(&mut table, ObjectKind::Mine, 25.0);
        let outcomes = comes_with_the_bat(&mut table);
        assert!(!outcomes.iter().any(|it| matches!(it, Outcome::MineTripped { .. })));
        assert_eq!(fighter(&mut table, ME).health, left);
    }
}

#[test]
fn it_fetches_a_crate_that_is_near_and_then_shoots_but_leaves_one_that_is_far() {
    for (x, health) in [(35.0, 125), (58.0, 100)] {
        let mut table = terrain(&[]);
        only(&mut table, &[(ME, 20.0, FLOOR), (FOE, 30.0, FLOOR)]);
        put(&mut table, ObjectKind::HealthCrate, x);
        hire(&mut table, "good", 1);
        rivals_turn(&mut table);
        assert_eq!(fighter(&mut table, FOE).health, health);
        assert!(fighter(&mut table, ME).health < 100);
    }
}
