//! Whether a tower may stand on a cell, and what it would do to the routes.

use super::{Board, Enemy, Refusal};
use crate::{
    grid::{Cell, Grid, Ground},
    pathing::FlowField,
};

/// Holds for as long as the ground does not change.
pub struct Survey {
    cell: Cell,
    /// The field as it would become; `None` where nobody could walk in any case.
    pub flow: Option<FlowField>,
}

impl Survey {
    /// Checks all that does not depend on where the enemies are.
    pub fn new(board: &Board, ground: &Ground, cell: Cell) -> Result<Self, Refusal> {
        board.check_footing(cell)?;
        if ground.cost(cell).is_none() {
            return Ok(Self { cell, flow: None });
        }
        let costs = Grid::from_fn(ground.width(), ground.height(), |other| {
            ground.cost(other).filter(|_| other != cell)
        });
        let flow = board.flow(&Ground::new(costs));
        if board.spawns.iter().any(|&spawn| flow.cost_from(spawn).is_none()) {
            return Err(Refusal::SealsSpawn);
        }
        Ok(Self { cell, flow: Some(flow) })
    }

    pub fn check_enemies<'a>(
        &self,
        enemies: impl IntoIterator<Item = &'a Enemy>,
    ) -> Result<(), Refusal> {
        let Some(flow) = &self.flow else { return Ok(()) };
        let mut answer = Ok(());
        for enemy in enemies {
            if enemy.is_crossing(self.cell) {
                return Err(Refusal::EnemyInTheWay);
            }
            if flow.cost_from(enemy.leg.to).is_none() {
                answer = Err(Refusal::TrapsEnemy);
            }
        }
        answer
    }
}
