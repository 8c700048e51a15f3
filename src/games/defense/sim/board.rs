//! A level that has been checked: its tiles, spawns and goal.

use bevy::prelude::*;

use super::{
    Catalog, DENSITIES, Difficulty, Level, Point, Refusal, Style, Tile, TowerKind, Wave,
    percent_of, point::CELL,
};
use crate::{
    base::{
        fault::Fault,
        rules::{NORMAL, Setup},
        source::Source,
    },
    games::defense::{ID, endless},
    grid::{Cell, Grid, Ground},
    pathing::{FlowField, Moves, Route, Walker},
    t,
};

pub const MOST_SPAWNS: usize = 8;

#[derive(Resource)]
pub struct Board {
    pub catalog: &'static Catalog,
    pub level: Level,
    pub tiles: Grid<Tile>,
    pub spawns: Vec<Cell>,
    pub goal: Cell,
    pub seed: u64,
    pub difficulty: Difficulty,
    moves: Moves,
}

impl Board {
    /// Reads a level's file. An endless level has the map of seed 0 until it is [`Self::set_up`].
    pub fn read(source: &Source) -> Result<Self, Fault> {
        let level: Level = source.parse()?;
        let Some(endless) = level.endless else { return Self::new(level, source) };
        source.within("endless.density", endless.density, 1..=DENSITIES.len())?;
        if !(level.rows.is_empty() && level.waves.is_empty()) {
            return Err(source.fault("endless", t!("defense-fault-endless")));
        }
        Self::new(with_map(level, 0), source)
    }

    /// The board for one game.
    pub fn set_up(self, setup: &Setup) -> Result<Self, Fault> {
        let board = Self::new(with_map(self.level, setup.seed), &Source::new(ID, Vec::new()))?;
        Ok(Self { seed: setup.seed, difficulty: difficulty(setup.difficulty())?, ..board })
    }

    /// Checks a level, and blames its faults on their lines in `source`.
    pub fn new(level: Level, source: &Source) -> Result<Self, Fault> {
        let board = Self::lay_out(level, source)?;
        board.check_routes(source)?;
        Ok(board)
    }

    /// As [`Self::new`], but a spawn may lack a route.
    pub fn lay_out(level: Level, source: &Source) -> Result<Self, Fault> {
        let moves = match level.directions {
            4 => Moves::Four,
            8 => Moves::Eight,
            other => {
                return Err(
                    source.fault("directions", t!("defense-fault-directions", count = other))
                );
            }
        };
        let tiles = Grid::from_rows(source, "rows", &level.rows, Tile::from_sign)?;
        let all = |wanted: Tile| -> Vec<Cell> {
            tiles.iter().filter(|(_, tile)| **tile == wanted).map(|(cell, _)| cell).collect()
        };
        let (spawns, goals) = (all(Tile::Spawn), all(Tile::Goal));
        if !(1..=MOST_SPAWNS).contains(&spawns.len()) {
            return Err(source.fault(
                "rows",
                t!("defense-fault-spawns", count = spawns.len(), most = MOST_SPAWNS),
            ));
        }
        let [goal] = goals[..] else {
            return Err(source.fault("rows", t!("defense-fault-goals", count = goals.len())));
        };
        level.check_numbers(source, spawns.len())?;
        let (catalog, difficulty) = (Catalog::get()?, difficulty(NORMAL)?);
        Ok(Self { catalog, level, tiles, spawns, goal, seed: 0, difficulty, moves })
    }

    fn check_routes(&self, source: &Source) -> Result<(), Fault> {
        let ground = self.bare_ground();
        if let Some(spawn) =
            self.spawns.iter().find(|&&spawn| self.route(&ground, spawn, None).is_none())
        {
            let key = match self.level.style {
                Style::Fixed => "defense-fault-no-road",
                Style::Maze => "defense-fault-no-route",
            };
            return Err(source.fault(
                &format!("rows.{}", spawn.y),
                t!(key, row = spawn.y + 1, column = spawn.x + 1),
            ));
        }
        Ok(())
    }

    /// The wave with this number, counted from 1, as hard as the difficulty makes it.
    pub fn wave(&self, number: usize) -> Option<Wave> {
        let index = number.checked_sub(1)?;
        let wave = match self.level.endless {
            Some(endless) => endless::wave(self.seed, number, endless),
            None => self.level.waves.get(index)?.clone(),
        };
        Some(Wave { health: percent_of(wave.health, self.difficulty.health_percent), ..wave })
    }

    /// `None` in an endless game.
    pub fn wave_count(&self) -> Option<usize> {
        self.level.endless.is_none().then_some(self.level.waves.len())
    }

    /// The towers on offer, in the order of the shop.
    pub fn towers(&self) -> impl Iterator<Item = TowerKind> {
        self.catalog.towers().filter(|&kind| self.level.offers(kind))
    }

    /// What it costs to cross a cell with nothing on it, which is also how long that takes.
    pub fn cost(&self, cell: Cell) -> Option<u32> {
        self.tiles.get(cell)?.cost(self.level.style, self.catalog)
    }

    /// Whether the cell's own ground can carry a tower.
    pub fn check_footing(&self, cell: Cell) -> Result<(), Refusal> {
        match (self.tiles.get(cell), self.level.style) {
            (Some(Tile::Grass), _) | (Some(Tile::Road | Tile::Mud), Style::Maze) => Ok(()),
            (Some(Tile::Road | Tile::Mud), Style::Fixed) => Err(Refusal::OnRoute),
            (Some(Tile::Shallows | Tile::Water), _) => Err(Refusal::InWater),
            _ => Err(Refusal::Blocked),
        }
    }

    pub fn bare_ground(&self) -> Ground {
        Ground::new(Grid::from_fn(self.tiles.width(), self.tiles.height(), |cell| self.cost(cell)))
    }

    /// The cheapest route to the goal by A*, were the cell `without` closed too.
    pub fn route(&self, ground: &Ground, from: Cell, without: Option<Cell>) -> Option<Route> {
        let cost = |cell: Cell| ground.cost(cell).filter(|_| Some(cell) != without);
        Walker { moves: self.moves, cost }.route(from, self.goal)
    }

    pub fn flow(&self, ground: &Ground) -> FlowField {
        FlowField::new(ground, self.moves, self.goal)
    }

    /// The cells that the crowd will walk from each spawn. Among routes of equal cost A* may
    /// choose another, so what is shown to the player is read from the field.
    pub fn trails(&self, flow: &FlowField) -> Vec<Vec<Cell>> {
        let trail =
            |&spawn: &Cell| std::iter::successors(Some(spawn), |&cell| flow.next(cell)).collect();
        self.spawns.iter().map(trail).collect()
    }

    /// The flyers' line from each spawn, as points about a cell apart.
    pub fn air_trails(&self) -> Vec<Vec<Point>> {
        let line = |&spawn: &Cell| {
            let (from, to) = (Point::centre(spawn), Point::centre(self.goal));
            let steps = from.distance(to) / CELL;
            (0..=steps).map(|step| from.toward(to, step, steps)).collect()
        };
        self.spawns.iter().map(line).collect()
    }
}

fn difficulty(id: &str) -> Result<Difficulty, Fault> {
    Difficulty::require(id).map_err(|cause| Fault::new(ID, cause))
}

/// Gives an endless level the map of a seed.
fn with_map(level: Level, seed: u64) -> Level {
    let Some(endless) = level.endless else { return level };
    let (look, tiles) = endless::map(seed, endless);
    Level { look, rows: Tile::rows(&tiles), ..level }
}
