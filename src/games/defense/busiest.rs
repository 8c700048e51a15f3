//! The busiest scene: a late endless game on the largest board, at the fastest speed.

use bevy::prelude::*;

use super::{
    Defense, ID,
    sim::{Battle, Board, Command, Tower},
    ui,
};
use crate::{
    base::{
        fault::Fault,
        game::{Pilot, State},
        levels,
        rules::Setup,
    },
    client::card::Busiest,
    games::Headless,
    grid::Cell,
};

pub(super) const SCENE: Busiest = Busiest { prepare, direct };

// The `good` bot ends such a game near wave 50, with up to 155 towers and 300 enemies.
const SEED: u64 = 3;
const FIRST_WAVE: usize = 45;
const CROWD: usize = 250;
/// In columns.
const BETWEEN_WALLS: usize = 3;
const MOST_TICKS_TO_GATHER: u64 = 10_800;

fn prepare() -> Result<State, Fault> {
    let mut game = Headless::begin(&Defense, &levels::named(ID, "5-fine")?, &Setup::seeded(SEED))?;
    let next = game.world().resource::<Board>().wave(FIRST_WAVE);
    let mut battle = game.world().resource_mut::<Battle>();
    let gold = std::mem::replace(&mut battle.gold, u32::MAX);
    (battle.wave, battle.next, battle.lives) = (FIRST_WAVE - 1, next, 999);
    build_maze(&mut game);
    game.world().resource_mut::<Battle>().gold = gold;

    let mut pilot = Pilot::new(call_waves);
    while game.world().resource::<Battle>().enemies < CROWD && game.ticks() < MOST_TICKS_TO_GATHER {
        game.consult(&mut pilot);
        game.tick();
    }
    game.state()
}

/// Walls of every kind and level of tower. The rules refuse the last cell of each, and so leave its gap.
fn build_maze(game: &mut Headless) {
    let board = game.world().resource::<Board>();
    let (width, height) = (board.tiles.width(), board.tiles.height());
    let kinds: Vec<_> = board.towers().collect();
    let walls = (3..width - 2).step_by(BETWEEN_WALLS).enumerate();
    let cells = walls.flat_map(|(wall, x)| {
        (0..height).map(move |y| Cell::new(x, if wall % 2 == 0 { y } else { height - 1 - y }))
    });
    for (cell, &kind) in cells.zip(kinds.iter().cycle()) {
        game.command(Command::Build { kind, cell });
    }
    let world = game.world();
    let built: Vec<_> = world.query::<&Tower>().iter(world).map(|it| (it.id, it.cell)).collect();
    for (id, cell) in built {
        (0..id % 3).for_each(|_| game.command(Command::Upgrade { cell }));
    }
}

/// Calls each wave early unless the board is crowded.
fn call_waves(world: &mut World) {
    let battle = world.resource::<Battle>();
    if battle.enemies < CROWD && battle.early_bonus(world.resource()).is_ok() {
        world.write_message(Command::CallWave);
    }
}

fn direct(world: &mut World) -> Pilot {
    ui::hurry(world);
    Pilot::new(call_waves)
}
