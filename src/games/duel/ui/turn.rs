//! What the interface reads of the match.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::games::duel::sim::{Fighter, Match, PLAYER, Roster, Stage};

/// The match, and the fighter whose turn it is.
#[derive(SystemParam)]
pub(super) struct Turn<'w, 's> {
    pub game: Res<'w, Match>,
    roster: Res<'w, Roster>,
    fighters: Query<'w, 's, &'static Fighter>,
}

impl Turn<'_, '_> {
    pub fn fighter(&self, id: usize) -> Option<&Fighter> {
        self.fighters.get(self.roster[id]).ok()
    }

    pub fn active(&self) -> Option<&Fighter> {
        self.fighter(self.game.active)
    }

    /// By id.
    pub fn fighters(&self) -> impl Iterator<Item = &Fighter> {
        self.fighters.iter_many(self.roster.iter())
    }

    pub fn player_may_fire(&self) -> bool {
        self.game.team == PLAYER && self.game.stage == Stage::Acting
    }
}
