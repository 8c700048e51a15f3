//! The last few things that happened. The table keeps them, so they outlast a save.

use serde::{Deserialize, Serialize};

use super::{Figure, Outcome, Power, Stage, Table};

const LENGTH: usize = 3;

/// An outcome with the names that its words need, since a slain monster leaves the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogEntry {
    pub outcome: Outcome,
    /// Whom it befell.
    pub name: String,
    pub is_monster: bool,
    /// Who did it, if anybody.
    pub by: String,
}

impl Table {
    /// Called before the outcome changes the table.
    pub(super) fn note(&mut self, outcome: &Outcome) {
        let (figure, by) = match *outcome {
            Outcome::Appeared(ref figure) if !figure.is_hero() => (Some(figure), None),
            Outcome::Hurt { figure, by, .. } => (self.figure(figure), by),
            Outcome::Missed { figure, by } | Outcome::CaptiveFreed { captive: figure, by } => {
                (self.figure(figure), Some(by))
            }
            Outcome::Healed { figure, .. }
            | Outcome::Affected { figure, .. }
            | Outcome::Pushed { figure, .. }
            | Outcome::Surged { hero: figure, .. }
            | Outcome::Fortified { hero: figure, .. }
            | Outcome::TreasureGained { hero: figure, .. }
            | Outcome::LostTurn(figure)
            | Outcome::Recharged(figure)
            | Outcome::Cleansed(figure)
            | Outcome::Slain(figure)
            | Outcome::Fell(figure)
            | Outcome::RelicTaken(figure) => (self.figure(figure), None),
            Outcome::AbilityUsed(ability) if matches!(ability.power, Power::Utility(_)) => {
                (self.active(), None)
            }
            Outcome::Rolled(roll) if !roll.is_attack && !roll.succeeds() => (self.active(), None),
            Outcome::TileLaid { .. } if self.stage != Stage::Choosing => (self.active(), None),
            Outcome::Started
            | Outcome::Frenzied
            | Outcome::ExperienceGained(_)
            | Outcome::TorchChanged(_)
            | Outcome::ChestFound(_)
            | Outcome::ChestOpened(_)
            | Outcome::RelicFound(_)
            | Outcome::GateFound(_)
            | Outcome::HazardDrawn(_)
            | Outcome::HazardCancelled => (self.active(), None),
            _ => return,
        };
        let name = |figure: Option<&Figure>| figure.map_or("", Figure::name).to_owned();
        let entry = LogEntry {
            outcome: outcome.clone(),
            name: name(figure),
            is_monster: figure.is_some_and(Figure::is_monster),
            by: name(by.and_then(|id| self.figure(id))),
        };
        self.log.truncate(LENGTH - 1);
        self.log.insert(0, entry);
    }
}
