//! Players that use the same commands as a person.

mod good;
mod judge;
mod simple;

use bevy::prelude::*;

use super::sim::{Battle, Board, Command, Enemy, Survey, Tower};
use crate::{
    base::{chance::Chance, clock::Clock, rules::Bot},
    grid::{Cell, Ground},
    pathing::FlowField,
};

pub(super) fn named(name: &str, seed: u64) -> Box<dyn Bot<Command>> {
    let chance = Chance::new(seed, "bot");
    match name {
        "idle" => Box::new(Paced { period: 60, chance, decide: simple::idle }),
        "random" => Box::new(Paced { period: 90, chance, decide: simple::random }),
        "casual" => Box::new(Paced { period: 180, chance, decide: simple::casual }),
        _ => {
            let mut planner = good::Planner::default();
            let decide = move |table: &Table, chance: &mut Chance| planner.decide(table, chance);
            Box::new(Paced { period: 30, chance, decide })
        }
    }
}

/// What a player sees.
struct Table<'a> {
    board: &'a Board,
    battle: &'a Battle,
    ground: &'a Ground,
    flow: &'a FlowField,
    /// Oldest first.
    towers: Vec<&'a Tower>,
    enemies: Vec<&'a Enemy>,
}

impl Table<'_> {
    fn is_free(&self, cell: Cell) -> bool {
        self.board.check_footing(cell).is_ok() && self.ground.occupant(cell).is_none()
    }

    fn can_build(&self, cell: Cell) -> bool {
        let survey = Survey::new(self.board, self.ground, cell);
        survey.and_then(|survey| survey.check_enemies(self.enemies.iter().copied())).is_ok()
    }

    /// The free cells on or beside the routes, in a fixed order.
    fn roadside(&self) -> Vec<Cell> {
        let around =
            |cell: Cell| Cell::SIDES.into_iter().chain(Cell::CORNERS).map(move |step| cell + step);
        let trails = self.board.trails(self.flow).into_iter().flatten();
        let mut cells: Vec<Cell> =
            trails.flat_map(around).filter(|&cell| self.is_free(cell)).collect();
        cells.sort();
        cells.dedup();
        cells
    }

    /// Starts the game, if that is still to do.
    fn start(&self) -> Option<Command> {
        (!self.battle.has_started()).then_some(Command::CallWave)
    }
}

/// Gives at most one command every `period` ticks.
struct Paced<F> {
    period: u64,
    chance: Chance,
    decide: F,
}

impl<F: FnMut(&Table, &mut Chance) -> Option<Command> + Send + Sync> Bot<Command> for Paced<F> {
    fn act(&mut self, world: &mut World) -> Vec<Command> {
        if !(world.resource::<Clock>().tick + 1).is_multiple_of(self.period) {
            return Vec::new();
        }
        let (mut towers, mut enemies) = (world.query::<&Tower>(), world.query::<&Enemy>());
        let mut towers: Vec<&Tower> = towers.iter(world).collect();
        towers.sort_by_key(|tower| tower.id);
        let table = Table {
            board: world.resource(),
            battle: world.resource(),
            ground: world.resource(),
            flow: world.resource(),
            enemies: enemies.iter(world).collect(),
            towers,
        };
        (self.decide)(&table, &mut self.chance).into_iter().collect()
    }
}
