//! Players that use the same commands as a person.

mod good;
mod judge;
mod lanes;
mod market;
mod simple;
mod threat;
mod walls;

use bevy::prelude::*;

use super::sim::{Battle, Board, Command, Enemy, Survey, Tower, TowerKind};
use crate::{
    base::{chance::Chance, clock::Clock, rules::Bot},
    grid::{Cell, Grid, Ground},
    pathing::FlowField,
};

/// `only-TOWER` is the good bot, held to one kind of tower.
pub(super) const NAMES: &[&str] = &[
    "idle",
    "random",
    "casual",
    "good",
    "only-archer",
    "only-cannon",
    "only-frost",
    "only-spark",
    "only-venom",
    "only-ballista",
    "only-flak",
    "only-banner",
];

pub(super) fn named(name: &str, seed: u64) -> Box<dyn Bot<Command>> {
    let chance = Chance::new(seed, "bot");
    match name {
        "idle" => Box::new(Paced { period: 60, chance, decide: simple::idle }),
        "random" => Box::new(Paced { period: 90, chance, decide: simple::random }),
        "casual" => Box::new(Paced { period: 180, chance, decide: simple::casual }),
        _ => {
            let mut planner =
                good::Planner::new(name.strip_prefix("only-").and_then(TowerKind::find));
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
    /// The cells that walkers take from each spawn.
    trails: Vec<Vec<Cell>>,
    /// Oldest first.
    towers: Vec<&'a Tower>,
    enemies: Vec<&'a Enemy>,
}

impl Table<'_> {
    fn is_free(&self, cell: Cell) -> bool {
        self.board.check_footing(cell).is_ok() && self.ground.occupant(cell).is_none()
    }

    fn can_build(&self, cell: Cell) -> bool {
        let enemies = || self.enemies.iter().copied();
        Survey::new(self.board, self.ground, cell).is_ok_and(|survey| {
            survey.check_enemies(enemies()).is_ok()
                && survey.check_shuttling((self.board, self.battle, self.flow), enemies()).is_ok()
        })
    }

    /// Whether a tower there would bend a route.
    fn is_in_the_way(&self, cell: Cell) -> bool {
        let mut steps = self.trails.iter().flat_map(|trail| trail.windows(2));
        steps.any(|step| {
            step.iter().any(|end| end.x == cell.x) && step.iter().any(|end| end.y == cell.y)
        })
    }

    /// The trails as they would be with these cells closed, unless that seals off a spawn.
    fn trails_without(&self, closed: &[Cell]) -> Option<Vec<Vec<Cell>>> {
        let cost = |cell: Cell| self.ground.cost(cell).filter(|_| !closed.contains(&cell));
        let costs = Grid::from_fn(self.ground.width(), self.ground.height(), cost);
        let flow = self.board.flow(&Ground::new(costs));
        let is_open = self.board.spawns.iter().all(|&spawn| flow.cost_from(spawn).is_some());
        is_open.then(|| self.board.trails(&flow))
    }

    /// The free cells within `reach` steps of the routes, in a fixed order.
    fn roadside(&self, reach: i32) -> Vec<Cell> {
        let around = |&cell: &Cell| {
            (-reach..=reach)
                .flat_map(move |y| (-reach..=reach).map(move |x| cell + Cell::new(x, y)))
        };
        let mut cells: Vec<Cell> = self
            .trails
            .iter()
            .flatten()
            .flat_map(around)
            .filter(|&cell| self.is_free(cell))
            .collect();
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
            trails: world.resource::<Board>().trails(world.resource()),
            enemies: enemies.iter(world).collect(),
            towers,
        };
        (self.decide)(&table, &mut self.chance).into_iter().collect()
    }
}
