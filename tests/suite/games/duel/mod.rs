//! Artillery Duel.

mod arsenal;
mod computer;
#[cfg(feature = "client")]
mod controls;
mod ground;
mod levels;
mod lineups;
#[cfg(feature = "client")]
mod lobby;
mod missions;
mod movement;
mod objects;
mod pictures;
mod saves;
#[cfg(feature = "client")]
mod stage;
mod teams;
mod turns;
mod weapons;

use bevy::prelude::*;
use fivefold::{
    base::{physics::Physics, rules::Setup},
    games::{
        Headless,
        duel::{
            Duel,
            sim::{
                Command, Crater, Fighter, Ground, Lineup, Match, Outcome, RADIUS, Refusal, Roster,
                Scene, Shot, Stage,
            },
        },
    },
};

use crate::support::source;

/// The height of the plain that [`plain`] plays on.
const FLOOR: f32 = 10.0;
/// The ids of the player's first fighter, and of the rival's.
const ME: usize = 0;
const FOE: usize = 4;

/// A block with square corners. Doubled corners stay sharp.
fn block(kind: &str, left: i32, bottom: i32, right: i32, top: i32) -> String {
    let corners = [(left, bottom), (left, top), (right, top), (right, bottom)];
    format!(
        "{kind}([{}])",
        corners.map(|corner| format!("{corner:?}, {corner:?}, {corner:?}")).join(", ")
    )
}

/// A windless plain 64 units wide with these outlines over it, at the start of the player's time.
/// The player stands at 20 and the first foe at 30, with everyone else out of the way.
fn plain(outlines: &str) -> Headless {
    let land = block("Land", 0, -100, 2048, 320);
    let level = format!(
        "DuelLevel(size: (2048, 1024), water: 64, ground: (outlines: [{land}, {outlines}]))"
    );
    let mut lineup = Lineup::against("normal");
    (lineup.options.mines, lineup.options.barrels, lineup.options.crates) = (0, 0, 0);
    let setup = Setup { lineup: Some(lineup.text()), ..Setup::seeded(1) };
    let mut table = Headless::begin(&Duel, &source(&level), &setup).unwrap();
    for (id, x) in [20.0, 2.0, 4.0, 6.0, 30.0, 58.0, 60.0, 62.0].into_iter().enumerate() {
        stand(&mut table, id, x);
    }
    table.world().resource_mut::<Match>().wind = 0;
    until(&mut table, |game| game.stage == Stage::Acting);
    table
}

fn change(table: &mut Headless, id: usize, change: impl FnOnce(&mut Fighter)) {
    let entity = table.world().resource::<Roster>()[id];
    change(&mut table.world().get_mut::<Fighter>(entity).unwrap());
}

fn stand(table: &mut Headless, id: usize, x: f32) {
    change(table, id, |fighter| fighter.position = Vec2::new(x, FLOOR + RADIUS));
}

fn fighter(table: &mut Headless, id: usize) -> Fighter {
    Scene::of(table.world()).fighters[id].clone()
}

fn game(table: &mut Headless) -> Match {
    table.world().resource::<Match>().clone()
}

fn shot(table: &mut Headless) -> Option<Shot> {
    let world = table.world();
    world.query::<&Shot>().iter(world).next().cloned()
}

fn carve(table: &mut Headless, x: i32, y: i32, radius: i32) {
    table.world().resource_scope(|world, mut ground: Mut<Ground>| {
        ground.carve(Crater { x, y, radius }, &mut world.resource_mut::<Physics>());
    });
}

fn wait(table: &mut Headless, ticks: u32) {
    for _ in 0..ticks {
        table.tick();
    }
}

/// Returns how many ticks it took.
#[track_caller]
fn until(table: &mut Headless, is_reached: impl Fn(&Match) -> bool) -> u32 {
    for ticks in 0..5000 {
        if is_reached(table.world().resource()) {
            return ticks;
        }
        table.tick();
    }
    panic!("never reached, from {:?}", game(table).stage);
}

#[track_caller]
fn assert_refused(table: &mut Headless, command: Command, why: Refusal) {
    let before = table.hash().unwrap();
    table.outcomes::<Outcome>();
    table.command(command);
    assert_eq!(table.outcomes::<Outcome>(), [Outcome::Refused(why)]);
    assert_eq!(table.hash().unwrap(), before);
}

/// `degrees` are anticlockwise from the right.
fn fire(table: &mut Headless, weapon: &str, degrees: f32, charge: u32) {
    table.command(Command::Select(weapon.to_owned()));
    table.command(Command::Aim(degrees.to_radians()));
    table.command(Command::Charge);
    if game(table).charge.is_some() {
        wait(table, charge);
        table.command(Command::Fire);
    }
}

/// Plays on until the next burst, and returns where it was and how many ticks it took.
#[track_caller]
fn next_burst(table: &mut Headless) -> (Vec2, u32) {
    for ticks in 1..1000 {
        table.tick();
        for outcome in table.outcomes() {
            if let Outcome::Burst { at, .. } = outcome {
                return (at, ticks);
            }
        }
    }
    panic!("nothing burst");
}
