//! Tiles, monsters and hazards are drawn as cards.

use serde::{Deserialize, Serialize};

use crate::base::chance::Chance;

/// Every card comes up once before any comes again, so luck has no long streaks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Deck<T> {
    undrawn: Vec<T>,
    drawn: Vec<T>,
}

impl<T: Copy> Deck<T> {
    pub(super) fn new(cards: Vec<T>) -> Self {
        Self { undrawn: Vec::new(), drawn: cards }
    }

    pub(super) fn size(&self) -> usize {
        self.undrawn.len() + self.drawn.len()
    }

    pub(super) fn draw(&mut self, chance: &mut Chance) -> Option<T> {
        if self.undrawn.is_empty() {
            self.undrawn.append(&mut self.drawn);
            chance.shuffle(&mut self.undrawn);
        }
        self.undrawn.pop().inspect(|card| self.drawn.push(*card))
    }
}
