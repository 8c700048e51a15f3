//! All that passes between a player and the rules.

use bevy::prelude::Message;
use serde::{Deserialize, Serialize};

use super::{
    Ability, Attack, Condition, Ending, Figure, FigureId, Hazard, Hero, Known, Layout, Treasure,
};
use crate::grid::Cell;

/// All but the first two are given for the hero whose turn it is.
#[derive(Message, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// One to three heroes, in the order of their turns.
    Start(Vec<Hero>),
    /// The same, for as many people who pass the phone.
    StartShared(Vec<Hero>),
    Move(Cell),
    UndoMove,
    /// An attack needs a target; a utility takes none.
    Use {
        ability: Known<Ability>,
        target: Option<FigureId>,
    },
    EndTurn,
    AcceptHazard,
    CancelHazard,
    /// Gives the game up as lost.
    Abandon,
}

#[derive(Message, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Refused(Refusal),
    TileLaid {
        slot: Cell,
        layout: Layout,
    },
    Appeared(Figure),
    /// Each hero has a player of their own.
    Shared,
    /// The party is in, and hears its objective.
    Started,
    TurnBegan {
        hero: FigureId,
    },
    /// `path` begins where the figure stood.
    Moved {
        figure: FigureId,
        path: Vec<Cell>,
    },
    MoveUndone,
    Pushed {
        figure: FigureId,
        path: Vec<Cell>,
    },
    AbilityUsed(Known<Ability>),
    TacticUsed {
        monster: FigureId,
        tactic: String,
    },
    LostTurn(FigureId),
    Rolled(Roll),
    Attacked {
        figure: FigureId,
        at: Cell,
        attack: Attack,
    },
    Missed {
        figure: FigureId,
        by: FigureId,
    },
    Hurt {
        figure: FigureId,
        amount: i32,
        by: Option<FigureId>,
    },
    Healed {
        figure: FigureId,
        amount: i32,
    },
    Affected {
        figure: FigureId,
        condition: Condition,
    },
    Cleansed(FigureId),
    Fortified {
        hero: FigureId,
        amount: i32,
    },
    Recharged(FigureId),
    Slain(FigureId),
    Frenzied,
    ExperienceGained(i32),
    Fell(FigureId),
    Surged {
        hero: FigureId,
        health: i32,
    },
    TorchChanged(i32),
    ChestFound(Cell),
    ChestOpened(Cell),
    /// What it does at once follows.
    TreasureGained {
        hero: FigureId,
        treasure: Known<Treasure>,
    },
    CaptiveFreed {
        captive: FigureId,
        by: FigureId,
    },
    GateFound(Cell),
    RelicFound(Cell),
    RelicTaken(FigureId),
    /// A hero's actions or a monster's are over.
    Finished(FigureId),
    HazardDrawn(Known<Hazard>),
    HazardAccepted,
    HazardCancelled,
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub by: FigureId,
    pub die: i32,
    pub bonus: i32,
    /// The target's armour, or what a utility asks for.
    pub needs: i32,
    pub is_attack: bool,
    /// The least face of the die that makes a hit critical.
    pub critical_from: i32,
}

impl Roll {
    pub fn sum(self) -> i32 {
        self.die + self.bonus
    }

    pub fn succeeds(self) -> bool {
        self.sum() >= self.needs
    }

    pub fn is_critical(self) -> bool {
        self.is_attack && self.die >= self.critical_from && self.succeeds()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    NotNow,
    ImpossibleParty,
    NoActionLeft,
    OneAbilityATurn,
    NotReady { turns: u32 },
    NotUsable,
    NoTarget,
    OutOfRange,
    OutOfSight,
    OutOfReach,
    Blocked,
    NothingToUndo,
    NeedsExperience { more: i32 },
}
