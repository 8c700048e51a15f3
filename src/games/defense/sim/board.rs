//! A level that has been checked: its tiles, spawns and goal.

use bevy::prelude::*;

use super::{Catalog, Level, Point, Refusal, Style, point::CELL};
use crate::{
    base::{fault::Fault, source::Source},
    grid::{Cell, Grid, Ground},
    pathing::{FlowField, Moves, Route, Walker},
    t,
};

const MOST_SPAWNS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Grass,
    Road,
    Mud,
    Shallows,
    Water,
    Rock,
    Tree,
    Mill,
    Spawn,
    Goal,
}

impl Tile {
    fn from_sign(sign: char) -> Option<Self> {
        Some(match sign {
            '.' => Self::Grass,
            '=' => Self::Road,
            '%' => Self::Mud,
            '~' => Self::Shallows,
            'W' => Self::Water,
            '#' => Self::Rock,
            'T' => Self::Tree,
            'M' => Self::Mill,
            'S' => Self::Spawn,
            'G' => Self::Goal,
            _ => return None,
        })
    }
}

#[derive(Resource)]
pub struct Board {
    pub catalog: &'static Catalog,
    pub level: Level,
    pub tiles: Grid<Tile>,
    pub spawns: Vec<Cell>,
    pub goal: Cell,
    moves: Moves,
}

impl Board {
    pub fn new(level: Level, source: &Source) -> Result<Self, Fault> {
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
        let board = Self { catalog: Catalog::get()?, level, tiles, spawns, goal, moves };
        let ground = board.bare_ground();
        if let Some(spawn) =
            board.spawns.iter().find(|&&spawn| board.route(&ground, spawn, None).is_none())
        {
            let key = match board.level.style {
                Style::Fixed => "defense-fault-no-road",
                Style::Maze => "defense-fault-no-route",
            };
            return Err(source.fault(
                &format!("rows.{}", spawn.y),
                t!(key, row = spawn.y + 1, column = spawn.x + 1),
            ));
        }
        Ok(board)
    }

    /// What it costs to cross a cell with nothing on it, which is also how long that takes.
    pub fn cost(&self, cell: Cell) -> Option<u32> {
        let rules = &self.catalog.rules;
        match self.tiles.get(cell)? {
            Tile::Road | Tile::Spawn | Tile::Goal => Some(rules.road_cost),
            Tile::Grass => (self.level.style == Style::Maze).then_some(rules.grass_cost),
            Tile::Shallows => Some(rules.shallows_cost),
            Tile::Mud => Some(rules.mud_cost),
            Tile::Water | Tile::Rock | Tile::Tree | Tile::Mill => None,
        }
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

    pub(super) fn bare_ground(&self) -> Ground {
        Ground::new(Grid::from_fn(self.tiles.width(), self.tiles.height(), |cell| self.cost(cell)))
    }

    /// The cheapest route to the goal by A*, were the cell `without` closed too.
    pub fn route(&self, ground: &Ground, from: Cell, without: Option<Cell>) -> Option<Route> {
        let cost = |cell: Cell| ground.cost(cell).filter(|_| Some(cell) != without);
        Walker { moves: self.moves, cost }.route(from, self.goal)
    }

    pub(super) fn flow(&self, ground: &Ground) -> FlowField {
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
