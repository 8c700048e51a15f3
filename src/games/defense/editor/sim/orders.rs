//! What the player may ask of a draft, and what comes of it.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Draft, Edit, LONGEST_NAME};
use crate::{base::rules::Checkpoint, games::defense::sim::Style, grid::Cell, t};

/// `Extend` and `Try` open a stroke, which is undone as a whole. Any other command ends it.
#[derive(Message, Clone, Debug)]
pub enum Command {
    Do(Edit),
    /// Adds to the stroke, as a brush does.
    Extend(Edit),
    /// Takes the place of the stroke so far, as when something is dragged.
    Try(Edit),
    Lift,
    /// Takes the open stroke back, and leaves no trace of it.
    Abandon,
    Undo,
    Redo,
    Save {
        import_dir: PathBuf,
        name: String,
        may_replace: bool,
    },
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Outcome {
    Edited(Edit),
    Undone,
    Redone,
    Saved,
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// The edit names a cell, a wave or a group that is not there.
    Missing,
    Occupied,
    MostCaves(usize),
    MostWaves(usize),
    MostGroups(usize),
    LastCave,
    LastWave,
    LastGroup,
    LastTower,
    OutOfRange {
        least: String,
        most: String,
    },
    /// The level would break a rule of the format, as in the words of `fivefold check`.
    Unsound(String),
    NothingToUndo,
    NothingToRedo,
    NoRoute {
        cave: Cell,
        style: Style,
    },
    NoName,
    LongName,
    SignInName(char),
    DotInName,
    ReservedName,
    /// Saving would replace this level, which is not the one that was opened.
    WouldReplace(String),
    /// The level's file has comments that saving cannot keep.
    WouldDropComments(String),
    CannotWrite(String),
}

impl Refusal {
    /// Whether the player may answer it with leave to replace the file.
    pub fn is_question(&self) -> bool {
        matches!(self, Self::WouldReplace(_) | Self::WouldDropComments(_))
    }

    pub fn reason(&self) -> String {
        match self {
            Self::Missing => t!("defense-editor-missing"),
            Self::Occupied => t!("defense-editor-occupied"),
            Self::MostCaves(most) => t!("defense-editor-most-caves", most = most),
            Self::MostWaves(most) => t!("defense-editor-most-waves", most = most),
            Self::MostGroups(most) => t!("defense-editor-most-groups", most = most),
            Self::LastCave => t!("defense-editor-last-cave"),
            Self::LastWave => t!("defense-editor-last-wave"),
            Self::LastGroup => t!("defense-editor-last-group"),
            Self::LastTower => t!("defense-editor-last-tower"),
            Self::OutOfRange { least, most } => {
                t!("defense-editor-range", least = least, most = most)
            }
            Self::Unsound(cause) => t!("defense-editor-unsound", cause = cause),
            Self::NothingToUndo => t!("defense-editor-no-undo"),
            Self::NothingToRedo => t!("defense-editor-no-redo"),
            Self::NoRoute { style: Style::Fixed, .. } => t!("defense-editor-no-road"),
            Self::NoRoute { style: Style::Maze, .. } => t!("defense-editor-no-way"),
            Self::NoName => t!("defense-editor-no-name"),
            Self::LongName => t!("defense-editor-long-name", most = LONGEST_NAME),
            Self::SignInName(sign) if sign.is_ascii_graphic() => {
                t!("defense-editor-sign-in-name", sign = sign.to_string())
            }
            Self::SignInName(sign) => {
                t!("defense-editor-sign-in-name", sign = sign.escape_debug().to_string())
            }
            Self::DotInName => t!("defense-editor-dot-in-name"),
            Self::ReservedName => t!("defense-editor-reserved-name"),
            Self::WouldReplace(name) => t!("defense-editor-would-replace", name = name),
            Self::WouldDropComments(name) => t!("defense-editor-would-drop", name = name),
            Self::CannotWrite(cause) => t!("defense-editor-cannot-write", cause = cause),
        }
    }
}

pub fn apply(world: &mut World, command: Command) {
    let leaves_open = matches!(command, Command::Extend(_) | Command::Try(_));
    let outcome = carry_out(&mut world.resource_mut::<Draft>(), command);
    world.write_message_batch(outcome.unwrap_or_else(|refusal| Some(Outcome::Refused(refusal))));
    if !leaves_open {
        world.write_message(Checkpoint);
    }
}

/// An edit that changes nothing has no outcome.
fn carry_out(draft: &mut Draft, command: Command) -> Result<Option<Outcome>, Refusal> {
    if !matches!(command, Command::Extend(_) | Command::Try(_) | Command::Abandon) {
        draft.end_stroke();
    }
    Ok(match command {
        Command::Do(edit) => {
            let has_changed = draft.extend(&edit)?;
            draft.end_stroke();
            has_changed.then_some(Outcome::Edited(edit))
        }
        Command::Extend(edit) => draft.extend(&edit)?.then_some(Outcome::Edited(edit)),
        Command::Try(edit) => draft.retry(&edit)?.then_some(Outcome::Edited(edit)),
        Command::Lift => None,
        Command::Abandon => draft.abandon_stroke().map(|()| None)?,
        Command::Undo => draft.undo().map(|()| Some(Outcome::Undone))?,
        Command::Redo => draft.redo().map(|()| Some(Outcome::Redone))?,
        Command::Save { import_dir, name, may_replace } => {
            draft.store(&import_dir, &name, may_replace).map(|()| Some(Outcome::Saved))?
        }
    })
}
