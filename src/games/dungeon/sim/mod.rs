//! The rules, as a plain value in whole numbers: [`Adventure::apply`] takes a command and returns
//! outcomes. The [`Table`] is all that players know, and only outcomes change it.

mod adventure;
mod board;
mod choices;
mod combat;
mod content;
mod deck;
mod exploring;
mod figure;
mod hazards;
mod level;
mod messages;
mod shortcuts;
mod table;
mod tactics;
mod tile;
mod way;

pub use self::{
    adventure::Adventure,
    board::{Board, Opening},
    choices::{CANCEL_COST, chance_to_roll},
    content::{
        Ability, Aspect, Attack, Attributes, Condition, Deed, Event, Hazard, Hero, Kind, Known,
        Listed, Look, Passive, Power, Utility,
    },
    figure::{Figure, FigureId, Role},
    level::{Level, Objective, ObjectiveKind, Setting},
    messages::{Command, Outcome, Refusal, Roll},
    table::{Ending, Relic, STAIRS, Stage, Table},
    tile::{Layout, SIDE, Square},
};
