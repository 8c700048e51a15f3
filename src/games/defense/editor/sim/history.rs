//! The levels that undo and redo lead to.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::games::defense::sim::Level;

const MOST_STEPS: usize = 200;
/// About how many bytes the steps may add to a save, which is written after every edit.
const MOST_BYTES: usize = 2 << 20;
const BYTES_A_GROUP: usize = 64;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct History {
    past: VecDeque<Level>,
    future: Vec<Level>,
}

impl History {
    pub fn record(&mut self, before: Level) {
        self.future.clear();
        self.past.push_back(before);
        while self.past.len() > MOST_STEPS
            || self.past.iter().map(bytes).sum::<usize>() > MOST_BYTES
        {
            self.past.pop_front();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, now: &Level) -> Option<Level> {
        self.past.pop_back().inspect(|_| self.future.push(now.clone()))
    }

    pub fn redo(&mut self, now: &Level) -> Option<Level> {
        self.future.pop().inspect(|_| self.past.push_back(now.clone()))
    }
}

fn bytes(level: &Level) -> usize {
    let groups: usize = level.waves.iter().map(|wave| wave.groups.len()).sum();
    level.rows.iter().map(String::len).sum::<usize>() + groups * BYTES_A_GROUP
}
