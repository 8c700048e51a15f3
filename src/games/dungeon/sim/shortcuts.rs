//! Wishes that take more than one command, worked out so that a player need tap only once.

use std::cmp::Reverse;

use super::{Ability, Command, Figure, Known, Refusal, Stage, Table, choices::require};
use crate::grid::Cell;

impl Table {
    /// Where each move ends on the way to `to`, for as long as the active hero's actions last.
    pub fn stops_toward(&self, to: Cell) -> Result<Vec<Cell>, Refusal> {
        let hero = self.active().filter(|_| self.stage == Stage::Acting).ok_or(Refusal::NotNow)?;
        require(self.turn.actions_left > 0, Refusal::NoActionLeft)?;
        let (path, mut stops) = (self.path(hero, to), Vec::new());
        let mut ahead = path.get(1..).unwrap_or_default();
        for _ in 0..self.turn.actions_left {
            let stride = &ahead[..ahead.len().min(hero.speed() as usize)];
            let Some(last) = stride.iter().rposition(|cell| self.figure_at(*cell).is_none()) else {
                break;
            };
            stops.push(stride[last]);
            ahead = &ahead[last + 1..];
        }
        require(!stops.is_empty(), Refusal::Blocked)?;
        Ok(stops)
    }

    /// Checks a command, but allows for a move first, to the square returned, if that brings an
    /// attack's target within range.
    pub fn step_before(&self, command: &Command) -> Result<Option<Cell>, Refusal> {
        match self.check(command) {
            Err(refusal @ (Refusal::OutOfRange | Refusal::OutOfSight)) => {
                self.vantage(command).map(Some).ok_or(refusal)
            }
            verdict => verdict.map(|()| None),
        }
    }

    /// The monsters that the active hero can strike with the ability this turn, the nearest first.
    pub fn targets(&self, ability: Known<Ability>) -> Vec<&Figure> {
        let can_be_struck = |monster: &&Figure| {
            self.step_before(&Command::Use { ability, target: Some(monster.id) }).is_ok()
        };
        let mut targets: Vec<_> = self.monsters().filter(can_be_struck).collect();
        targets.sort_by_key(|monster| self.active().map(|hero| hero.cell.steps_to(monster.cell)));
        targets
    }

    /// The square that strikes the most, explores nothing by accident, and is the nearest.
    fn vantage(&self, command: &Command) -> Option<Cell> {
        let &Command::Use { ability, target } = command else { return None };
        let (hero, attack, target) = (self.active()?, ability.attack()?, self.figure(target?)?);
        let is_near = hero.cell.steps_to(target.cell) <= hero.speed() + attack.range;
        if self.turn.actions_left < 2 || !is_near {
            return None;
        }
        let moves = self.moves().into_iter();
        moves.filter(|from| self.check_aim(*from, attack, target.cell).is_ok()).min_by_key(|from| {
            (Reverse(self.victims(*from, attack, target).len()), self.board.is_on_open_edge(*from))
        })
    }
}
