//! Walking, jumping, falling and drowning.

use fivefold::{
    base::rules::Checkpoint,
    games::duel::sim::{Footing, Side},
};

use super::*;

fn walk(table: &mut Headless, ticks: u32) -> Vec2 {
    table.command(Command::Walk(Some(Side::Right)));
    wait(table, ticks);
    fighter(table, ME).position
}

#[test]
fn a_fighter_walks_until_told_to_stop() {
    let mut table = plain("");
    let after = walk(&mut table, 60);
    assert!(after.distance(Vec2::new(22.5, FLOOR + RADIUS)) < 0.1, "{after}");
    table.command(Command::Walk(None));
    wait(&mut table, 30);
    assert_eq!(fighter(&mut table, ME).position, after);
}

#[test]
fn turning_round_keeps_the_height_of_the_aim() {
    let mut table = plain("");
    table.command(Command::Aim(0.5));
    table.command(Command::Walk(Some(Side::Left)));
    table.tick();
    assert!((fighter(&mut table, ME).aim - (std::f32::consts::PI - 0.5)).abs() < 1e-4);
}

#[test]
fn a_fighter_climbs_a_steep_slope_and_stays_on_it() {
    let mut table =
        plain("Land([(660, 300), (660, 300), (800, 500), (800, 500), (900, 300), (900, 300)])");
    let after = walk(&mut table, 120);
    assert!(after.y > FLOOR + 3.0, "{after}");
    table.command(Command::Walk(None));
    wait(&mut table, 60);
    assert_eq!(fighter(&mut table, ME).position, after);
}

#[test]
fn a_wall_stops_a_walk_and_a_jump_gets_onto_it() {
    let mut table = plain(&block("Land", 700, 300, 900, 364));
    let stopped = walk(&mut table, 90);
    assert!(stopped.x < 700.0 / 32.0 && stopped.y < FLOOR + 0.7, "{stopped}");
    table.command(Command::Jump);
    let on_top = walk(&mut table, 70);
    assert!(on_top.x > 22.0 && (on_top.y - RADIUS - 364.0 / 32.0).abs() < 0.1, "{on_top}");
    assert_eq!(fighter(&mut table, ME).health, 100);
}

#[test]
fn a_long_fall_hurts_and_ends_the_turn() {
    let mut table = plain("");
    change(&mut table, ME, |me| (me.position.y, me.footing) = (FLOOR + 12.0, Footing::Falling));
    assert!(until(&mut table, |game| game.turn == 2) < 200);
    let me = fighter(&mut table, ME);
    assert!((78..=85).contains(&me.health), "{}", me.health);
    assert!((me.position.y - FLOOR - RADIUS).abs() < 0.1, "{}", me.position);
}

#[test]
fn water_drowns() {
    let mut table = plain(&block("Air", 680, -100, 900, 400));
    walk(&mut table, 150);
    let me = fighter(&mut table, ME);
    assert_eq!((me.health, me.footing), (0, Footing::Gone));
    assert!(
        table
            .outcomes()
            .iter()
            .any(|outcome| matches!(outcome, Outcome::Drowned { fighter: ME, .. }))
    );
    assert!(until(&mut table, |game| game.turn == 2) < 100);
}

#[test]
fn a_step_into_the_sea_is_saved_at_once() {
    let mut table = plain(&block("Air", 680, -100, 900, 400));
    table.command(Command::Walk(Some(Side::Right)));
    until(&mut table, |game| game.stage == Stage::Settling);
    assert_eq!((fighter(&mut table, ME).health, table.outcomes::<Checkpoint>().len()), (0, 1));
}

fn gap(table: &mut Headless) -> f32 {
    fighter(table, ME).position.distance(fighter(table, FOE).position)
}

#[test]
fn a_fighter_walks_through_another_but_steps_aside_if_it_stops_there() {
    for (ticks, is_beyond) in [(40, false), (56, true), (90, true)] {
        let mut table = plain("");
        stand(&mut table, FOE, 22.0);
        walk(&mut table, ticks);
        table.command(Command::Walk(None));
        wait(&mut table, 30);
        assert!(gap(&mut table) >= 2.0 * RADIUS);
        assert_eq!(fighter(&mut table, ME).position.x > 22.0, is_beyond);
        assert_eq!(fighter(&mut table, FOE).position.x, 22.0);
    }
}

#[test]
fn in_a_narrow_pit_the_newcomer_stands_on_top_until_the_other_goes() {
    let walls = [block("Land", 590, 300, 622, 420), block("Land", 658, 300, 690, 420)];
    let mut table = plain(&walls.join(","));
    change(&mut table, FOE, |foe| {
        (foe.position, foe.footing) = (Vec2::new(20.0, 12.5), Footing::Falling)
    });
    wait(&mut table, 90);
    assert!((2.0 * RADIUS..1.0).contains(&gap(&mut table)));
    assert_eq!(fighter(&mut table, FOE).footing, Footing::Standing);
    assert!(fighter(&mut table, ME).position.y < FLOOR + 0.6);
    stand(&mut table, ME, 10.0);
    wait(&mut table, 60);
    assert!(fighter(&mut table, FOE).position.y < FLOOR + 0.6);
}

#[test]
fn two_fighters_in_a_hole_for_one_widen_it() {
    let hole = [block("Land", 560, 300, 720, 440), block("Air", 622, 320, 658, 356)];
    let mut table = plain(&hole.join(","));
    stand(&mut table, FOE, 20.0);
    wait(&mut table, 120);
    assert!(gap(&mut table) >= 2.0 * RADIUS);
    assert_eq!([ME, FOE].map(|id| fighter(&mut table, id).health), [100; 2]);
}
