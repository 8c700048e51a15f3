//! One search from the goal that routes a whole crowd.

use bevy::{ecs::system::SystemChangeTick, prelude::*};
use pathfinding::prelude::dijkstra_reach;

use super::{Moves, Walker};
use crate::{
    base::clock::BeforeTick,
    grid::{Cell, Grid, Ground},
};

/// Before each tick, brings the [`FlowField`] up to date with the [`Ground`].
pub fn plugin(app: &mut App) {
    let is_stale = resource_exists::<FlowField>.and_then(resource_exists_and_changed::<Ground>);
    app.add_systems(BeforeTick, refresh.run_if(is_stale));
}

#[derive(Resource, Clone, Debug)]
pub struct FlowField {
    goal: Cell,
    moves: Moves,
    /// For each cell that has a way to the goal: the next cell on it, and its whole cost.
    ways: Grid<Option<(Cell, u64)>>,
}

impl FlowField {
    pub fn new(ground: &Ground, moves: Moves, goal: Cell) -> Self {
        let walker = Walker { moves, cost: |cell: Cell| ground.cost(cell) };
        // The search runs against the walk, so a step costs what the cell that it leaves does.
        let steps_into = |&cell: &Cell| {
            let entry = ground.cost(cell).map(u64::from);
            walker
                .neighbours(cell)
                .filter_map(move |(from, length, _)| Some((from, length * entry?)))
        };
        let mut ways = Grid::from_fn(ground.width(), ground.height(), |_| None);
        for reached in dijkstra_reach(&goal, steps_into) {
            if let Some(way) = ways.get_mut(reached.node) {
                *way = Some((reached.parent.unwrap_or(goal), reached.total_cost));
            }
        }
        Self { goal, moves, ways }
    }

    /// The next cell on the cheapest way; `None` at the goal and where there is no way.
    pub fn next(&self, from: Cell) -> Option<Cell> {
        self.way(from).map(|(next, _)| next).filter(|_| from != self.goal)
    }

    /// The cost of the rest of the way, in the units of [`super::Route::cost`].
    pub fn cost_from(&self, from: Cell) -> Option<u64> {
        self.way(from).map(|(_, cost)| cost)
    }

    fn way(&self, from: Cell) -> Option<(Cell, u64)> {
        self.ways.get(from).copied().flatten()
    }
}

fn refresh(ground: Res<Ground>, mut flow: ResMut<FlowField>, now: SystemChangeTick) {
    // Whoever changed the ground may have made the new field too.
    if !flow.last_changed().is_newer_than(ground.last_changed(), now.this_run()) {
        *flow = FlowField::new(&ground, flow.moves, flow.goal);
    }
}
