//! What the player has chosen in the shop and on the board.

use bevy::prelude::*;

use super::{enemy_card::Subject, top_bar::SPEEDS};
use crate::{
    games::defense::sim::{Outcome, TowerKind},
    grid::Cell,
};

#[derive(Resource)]
pub struct Focus {
    /// The tower that would be built. `None` while a standing one is inspected.
    pub kind: Option<TowerKind>,
    /// The chosen site or tower.
    pub cell: Option<Cell>,
    /// Under the mouse.
    pub hovered: Option<Cell>,
    /// The enemy that the side panel explains.
    pub(super) subject: Option<Subject>,
    /// Sell was pressed once, and waits for a second press.
    pub(super) is_selling: bool,
    /// The speed to go back to after a pause.
    pub(super) speed: u32,
    pub(super) last_kind: Option<TowerKind>,
    pub(super) last_cell: Option<Cell>,
}

impl Default for Focus {
    fn default() -> Self {
        Self {
            kind: None,
            cell: None,
            hovered: None,
            subject: None,
            is_selling: false,
            speed: SPEEDS[0],
            last_kind: None,
            last_cell: None,
        }
    }
}

impl Focus {
    pub(super) fn choose(&mut self, kind: TowerKind) {
        let site = self.cell.filter(|_| self.kind.is_some());
        self.clear();
        (self.kind, self.last_kind, self.cell) = (Some(kind), Some(kind), site);
    }

    pub(super) fn clear(&mut self) {
        (self.kind, self.cell, self.subject, self.is_selling) = (None, None, None, false);
    }

    pub(super) fn explain(&mut self, subject: Option<Subject>) {
        self.clear();
        self.subject = subject;
    }

    pub(super) fn is_open(&self) -> bool {
        self.kind.is_some() || self.cell.is_some() || self.subject.is_some()
    }

    pub(super) fn inspected(&self) -> Option<Cell> {
        self.cell.filter(|_| self.kind.is_none())
    }
}

pub(super) fn follow_outcomes(mut outcomes: MessageReader<Outcome>, mut focus: ResMut<Focus>) {
    for outcome in outcomes.read() {
        match *outcome {
            Outcome::Built { cell } | Outcome::Sold { cell, .. } if focus.cell == Some(cell) => {
                focus.cell = None
            }
            // The green cells go out for the first wave, so that it is seen.
            Outcome::WaveBegan { wave: 1, .. } if focus.cell.is_none() => focus.clear(),
            Outcome::Upgraded { .. } => focus.is_selling = false,
            _ => {}
        }
    }
}
