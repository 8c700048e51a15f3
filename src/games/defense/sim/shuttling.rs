//! Why selling and rebuilding cannot send enemies back and forth.
//!
//! A shuttle opens one door and shuts another. [`Rubble`] keeps a door shut to those who are on
//! their way when it is sold. A door sold between waves does open, so after that no tower may
//! turn a walker far from it, or far toward it.

use std::{collections::BTreeSet, iter::successors};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Battle, Board, Enemy, Refusal, Survey};
use crate::{
    grid::Cell,
    pathing::{FlowField, STRAIGHT},
};

/// In steps on grass. Going round one tower takes less, even from a road.
const LONGEST_SIDESTEP: u64 = 3;

/// What a tower sold during a fight leaves in a maze. It blocks the cell for as long as anyone
/// of that fight lives, and can be built on.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rubble {
    pub cell: Cell,
    /// The last wave that had been sent.
    pub(super) wave: usize,
}

impl Survey {
    /// `before` is the field as it is now.
    pub fn check_shuttling<'a>(
        &self,
        (board, battle, before): (&Board, &Battle, &FlowField),
        enemies: impl IntoIterator<Item = &'a Enemy>,
    ) -> Result<(), Refusal> {
        let Some(after) = self.flow.as_ref().filter(|_| !battle.sold_walls.is_empty()) else {
            return Ok(());
        };
        let sidestep = LONGEST_SIDESTEP * STRAIGHT * u64::from(board.catalog.rules.grass_cost);
        let is_sent_far = |&cell: &Cell| {
            after.cost_from(cell) > before.cost_from(cell).map(|cost| cost + sidestep)
        };
        let doors = |flow: &FlowField, from: Cell| -> BTreeSet<Cell> {
            let way = successors(Some(from), |&cell| flow.next(cell));
            way.filter(|cell| battle.sold_walls.contains(cell)).collect()
        };
        let sent_far: BTreeSet<Cell> =
            enemies.into_iter().map(|enemy| enemy.leg.to).filter(is_sent_far).collect();
        let is_shuttled = |&cell: &Cell| doors(before, cell) != doors(after, cell);
        if sent_far.iter().any(is_shuttled) { Err(Refusal::Shuttles) } else { Ok(()) }
    }
}
