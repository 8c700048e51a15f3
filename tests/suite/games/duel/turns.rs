//! The order of play, refusals, endings, and resuming.

use fivefold::{
    base::{
        game::Game,
        rules::{Checkpoint, Verdict},
    },
    games::duel::sim::{Footing, PLAYER, RIVAL, Side, obey},
};

use super::*;

/// Both teams pass.
fn pass_turn(table: &mut Headless) {
    until(table, |game| game.stage == Stage::Acting);
    let Match { team, turn, .. } = game(table);
    obey(table.world(), team, Command::Pass);
    until(table, |game| game.turn > turn || matches!(game.stage, Stage::Over { .. }));
}

fn remove(table: &mut Headless, ids: &[usize]) {
    for &id in ids {
        change(table, id, |fighter| (fighter.health, fighter.footing) = (0, Footing::Gone));
    }
}

#[test]
fn teams_alternate_and_each_goes_round_its_living_fighters() {
    let mut table = plain("");
    remove(&mut table, &[1, 6, 7]);
    let order = [0; 7].map(|_| (pass_turn(&mut table), game(&mut table).active).1);
    assert_eq!(order, [4, 2, 5, 3, 4, 0, 5]);
}

#[test]
fn a_turn_lasts_forty_seconds() {
    assert_eq!(until(&mut plain(""), |game| game.stage != Stage::Acting), 40 * 60);
}

#[test]
fn a_shot_leaves_three_seconds_to_retreat() {
    let mut table = plain("");
    fire(&mut table, "sniper", 90.0, 0);
    table.command(Command::Walk(Some(Side::Left)));
    assert_eq!(until(&mut table, |game| game.stage == Stage::Settling), 180);
    wait(&mut table, 30);
    assert!((fighter(&mut table, ME).position.x - 12.5).abs() < 0.1);
}

#[test]
fn a_full_charge_fires_by_itself() {
    let mut table = plain("");
    table.command(Command::Charge);
    assert_eq!(until(&mut table, |game| game.stage == Stage::Retreating), 96);
    assert!((shot(&mut table).unwrap().velocity.length() - 26.0).abs() < 0.01);
}

#[test]
fn refused_commands_change_nothing() {
    let mut table = plain("");
    assert_refused(&mut table, Command::Fire, Refusal::NotCharging);
    assert_refused(&mut table, Command::Aim(f32::NAN), Refusal::BadAim);
    assert_refused(&mut table, Command::Select("banana".to_owned()), Refusal::UnknownWeapon);
    table.command(Command::Charge);
    assert_refused(&mut table, Command::Jump, Refusal::Charging);
    table.command(Command::Relax);
    table.command(Command::Jump);
    assert_refused(&mut table, Command::Jump, Refusal::InTheAir);
    assert_refused(&mut table, Command::Charge, Refusal::InTheAir);
    wait(&mut table, 90);
    fire(&mut table, "sniper", 90.0, 0);
    assert_refused(&mut table, Command::Charge, Refusal::AlreadyFired);
    until(&mut table, |game| game.is_controlled_by(RIVAL));
    assert_refused(&mut table, Command::Pass, Refusal::NotYourTurn);
}

#[test]
fn a_turn_ends_even_if_something_never_comes_to_rest() {
    let mut table = plain("");
    table.command(Command::Pass);
    for _ in 0..12 * 60 + 2 {
        change(&mut table, FOE + 1, |foe| (foe.footing, foe.velocity) = (Footing::Thrown, Vec2::Y));
        table.tick();
    }
    assert_eq!(game(&mut table).turn, 2);
}

#[test]
fn a_fighter_that_dies_while_it_is_greeted_gets_no_turn() {
    let mut table = plain("");
    pass_turn(&mut table);
    change(&mut table, FOE, |foe| (foe.position.x, foe.position.y) = (-3.0, 0.0));
    assert!(until(&mut table, |game| game.turn == 3) < 120);
    assert_eq!(table.stats()["rival_shots"], 0);
}

#[test]
fn the_last_team_standing_wins_and_both_dying_is_a_draw() {
    for (mine, theirs, verdict) in
        [(100, 5, Verdict::Won), (5, 100, Verdict::Lost), (5, 5, Verdict::Draw)]
    {
        let mut table = plain("");
        remove(&mut table, &[1, 2, 3, 5, 6, 7]);
        stand(&mut table, FOE, 21.5);
        change(&mut table, ME, |me| me.health = mine);
        change(&mut table, FOE, |foe| foe.health = theirs);
        fire(&mut table, "dynamite", 0.0, 0);
        until(&mut table, |game| matches!(game.stage, Stage::Over { .. }));
        assert_eq!(table.verdict(), Some(verdict));
    }
}

#[test]
fn sudden_death_ends_a_match_in_which_nobody_fires() {
    let mut table = plain("");
    while table.verdict().is_none() {
        let Match { turn, water, .. } = game(&mut table);
        assert!(
            (water - 2.0 - turn.saturating_sub(24) as f32).abs() < 0.01,
            "{water} in turn {turn}"
        );
        pass_turn(&mut table);
    }
    assert_eq!((table.verdict(), game(&mut table).turn), (Some(Verdict::Draw), 32));
}

#[test]
fn firing_saves_and_the_shot_flies_on_in_the_save() {
    let mut table = plain("");
    assert!(table.outcomes::<Checkpoint>().is_empty());
    fire(&mut table, "rocket", 60.0, 45);
    assert_eq!(table.outcomes::<Checkpoint>().len(), 1);
    let mut resumed = table.reloaded().unwrap();
    assert_eq!((game(&mut resumed).turn, game(&mut resumed).team), (1, PLAYER));
    assert_refused(&mut resumed, Command::Charge, Refusal::AlreadyFired);
    assert_eq!(next_burst(&mut resumed), next_burst(&mut table));
}

#[test]
fn a_save_with_impossible_contents_is_refused() {
    let save = plain("").save().unwrap();
    for (good, bad) in [
        ("active:0", "active:9"),
        ("active:0", "active:5"),
        ("\"captain\"", "\"nobody\""),
        ("\"crab\"", "\"newt\""),
        ("water:2.0", "water:NaN"),
        ("position:(20.0,", "position:(1e30,"),
        ("velocity:(0.0,", "velocity:(inf,"),
        ("\"rocket\"", "\"banana\""),
        ("\"normal\"", "\"genius\""),
        ("(2048,1024)", "(2048,9)"),
    ] {
        assert!(save.contains(good), "{good}");
        let state = Duel.decode(&save.replace(good, bad)).unwrap();
        assert!(Headless::open(&Duel, state).is_err(), "{bad}");
    }
}
