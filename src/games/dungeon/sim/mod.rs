//! The rules, as a plain value in whole numbers: [`Adventure::apply`] takes a command and returns
//! outcomes. The [`Table`] is all that players know, and only outcomes change it.

mod adventure;
mod board;
mod choices;
mod combat;
mod content;
mod deck;
mod events;
mod exploring;
mod figure;
mod level;
mod log;
mod messages;
mod quest;
mod shortcuts;
mod spawning;
mod table;
mod tactics;
mod tile;
mod way;

pub use self::{
    adventure::Adventure,
    board::{Board, Opening},
    choices::{CANCEL_COST, LARGEST_PARTY, chance_to_roll},
    content::{
        ABILITIES_OF_A_HERO, Ability, Aspect, Attack, Attributes, Boon, Breed, Class, Condition,
        Deed, Difficulty, Event, Hazard, Hero, Kind, Known, LONGEST_NAME, Listed, Look, Passive,
        People, Power, Tactic, Treasure, Utility,
    },
    figure::{Figure, FigureId, Role},
    level::{Level, Objective, ObjectiveKind, Setting},
    log::LogEntry,
    messages::{Command, Outcome, Refusal, Roll},
    table::{Ending, Relic, STAIRS, Stage, Table},
    tile::{Layout, SIDE, Square},
};
