//! What the player has picked but not yet done.

use bevy::prelude::*;

use super::Playback;
use crate::{
    base::owned::Own,
    games::dungeon::sim::{Ability, Attack, Command, FigureId, Known, Outcome, Table},
    grid::Cell,
};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Selection {
    pub ability: Option<Known<Ability>>,
    pub figure: Option<FigureId>,
    /// The square under the mouse, or where the arrow keys have led.
    pub cursor: Option<Cell>,
    /// The player has been asked whether the turn should really end.
    pub is_ending: bool,
}

impl Selection {
    /// Whether a panel shows it.
    pub fn is_open(&self) -> bool {
        self.ability.is_some() || self.figure.is_some()
    }

    /// The chosen attack or, with no ability chosen, the hero's first.
    pub fn attack(&self, table: &Table) -> Option<(Known<Ability>, Attack)> {
        let as_attack = |ability: Known<Ability>| Some((ability, ability.attack()?));
        match self.ability {
            Some(ability) => as_attack(ability),
            None => table.active()?.abilities().iter().copied().find_map(as_attack),
        }
    }

    /// What confirming would ask for, which the rules may yet refuse.
    pub fn command(&self, table: &Table) -> Option<Command> {
        let target =
            self.figure.filter(|id| table.figure(*id).is_some_and(|figure| !figure.is_hero()));
        let ability =
            self.ability.or_else(|| target.and(self.attack(table)).map(|(ability, _)| ability))?;
        Some(Command::Use { ability, target })
    }
}

pub(super) fn open(mut commands: Commands) {
    commands.own(Selection::default());
}

pub(super) fn forget(playback: Res<Playback>, mut selection: ResMut<Selection>) {
    if playback.cue().is_some_and(|outcome| !matches!(outcome, Outcome::Refused(_))) {
        *selection = Selection::default();
    }
}
