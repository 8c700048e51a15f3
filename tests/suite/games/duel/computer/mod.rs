//! The rivals and the bots.

mod adaptive;
mod matches;
mod plans;
mod routes;

use fivefold::games::duel::{
    bot::{Brain, Taste},
    sim::{Brains, Footing, PLAYER, RIVAL},
};

use super::*;

/// The rival's second fighter.
const MATE: usize = FOE + 1;

/// Blocks, each of a kind and with its left, bottom, right and top in units.
fn terrain(blocks: &[(&str, f32, f32, f32, f32)]) -> Headless {
    let pixels = |units: f32| (units * 32.0) as i32;
    let outline = |&(kind, left, bottom, right, top): &(&str, f32, f32, f32, f32)| {
        block(kind, pixels(left), pixels(bottom), pixels(right), pixels(top))
    };
    plain(&blocks.iter().map(outline).collect::<Vec<_>>().join(","))
}

/// Stands these fighters each at an x and on a floor of some height, and takes all others away.
fn only(table: &mut Headless, fighters: &[(usize, f32, f32)]) {
    for id in 0..8 {
        change(table, id, |fighter| match fighters.iter().find(|it| it.0 == id) {
            Some(&(_, x, floor)) => fighter.position = Vec2::new(x, floor + RADIUS),
            None => (fighter.health, fighter.footing) = (0, Footing::Gone),
        });
    }
}

fn brain(table: &mut Headless) -> &mut Brain {
    &mut table.world().resource_mut::<Brains>().into_inner().0[0]
}

/// Gives the rival a new brain of this skill, whose first fighter attacks the nearest foe.
fn hire(table: &mut Headless, skill: &str, seed: u64) {
    *brain(table) = Brain::new(skill, RIVAL, seed);
    *brain(table).taste(FOE) = Taste::Nearest;
}

/// Passes, and returns all that happens in the rival's turn, which is windless.
#[track_caller]
fn rivals_turn(table: &mut Headless) -> Vec<Outcome> {
    table.command(Command::Pass);
    until(table, |game| game.team == RIVAL);
    table.world().resource_mut::<Match>().wind = 0;
    until(table, |game| match game.stage {
        Stage::Acting => game.team == PLAYER,
        stage => matches!(stage, Stage::Over { .. }),
    });
    let outcomes = table.outcomes();
    assert!(!outcomes.iter().any(|it| matches!(it, Outcome::Refused(_))), "{outcomes:?}");
    outcomes
}

fn weapons_fired(outcomes: &[Outcome]) -> Vec<&str> {
    let fired = outcomes.iter().filter_map(|outcome| match outcome {
        Outcome::Fired { weapon, .. } => Some(weapon.as_str()),
        _ => None,
    });
    fired.collect()
}

/// Leaves the rival only these weapons.
fn arm(table: &mut Headless, weapons: &[&str]) {
    let mut game = table.world().resource_mut::<Match>();
    game.teams[RIVAL].arsenal.retain(|id, _| weapons.contains(&id.as_str()));
}
