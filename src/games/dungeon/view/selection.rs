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

    /// The chosen attack or, with no ability chosen, the hero's plainest that is of use.
    pub fn attack(&self, table: &Table) -> Option<(Known<Ability>, Attack)> {
        let as_attack = |ability: Known<Ability>| Some((ability, ability.attack()?));
        if let Some(ability) = self.ability {
            return as_attack(ability);
        }
        let attacks = table.active()?.abilities().iter().copied().filter_map(as_attack);
        attacks.min_by_key(|&(ability, _)| {
            let is_of_use =
                table.step_before(&Command::Use { ability, target: self.figure }).is_ok();
            (!is_of_use, table.check_ability(ability).is_err(), ability.every)
        })
    }

    /// What confirming would ask for, which the rules may yet refuse.
    pub fn command(&self, table: &Table) -> Option<Command> {
        let target =
            self.figure.filter(|id| table.figure(*id).is_some_and(|figure| figure.is_monster()));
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
