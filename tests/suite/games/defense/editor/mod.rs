//! The level editor.

#[cfg(feature = "client")]
mod controls;
mod drafts;
mod files;
mod properties;

use std::path::{Path, PathBuf};

use fivefold::{
    base::{levels, rules::Setup, source::Source},
    games::{
        Headless,
        defense::{
            editor::{
                Editor,
                sim::{Command, Draft, Edit, Outcome, Refusal},
            },
            sim::{Level, Tile},
        },
    },
};

use super::{at, level, plain};
use crate::support::source;

fn paint(tile: Tile, from: (i32, i32), to: (i32, i32)) -> Edit {
    Edit::Paint { tile, from: at(from.0, from.1), to: at(to.0, to.1), is_wide: false }
}

fn own_file(folder: &Path, name: &str) -> PathBuf {
    levels::own_folder(folder, "defense").join(format!("{name}.ron"))
}

struct Table(Headless);

impl Table {
    fn new(seed: u64) -> Self {
        Self(Headless::begin(&Editor, &source(""), &Setup::seeded(seed)).unwrap())
    }

    fn open(level: &Source) -> Self {
        Self(Headless::begin(&Editor, level, &Setup::default()).unwrap())
    }

    fn on(style: &str, rows: &str) -> Self {
        Self::open(&source(&level(style, 4, rows, &plain("goblin", 1, 0))))
    }

    fn draft(&mut self) -> &Draft {
        self.0.world().resource()
    }

    fn level(&mut self) -> Level {
        self.draft().level().clone()
    }

    fn rows(&mut self) -> String {
        self.level().rows.join(" ")
    }

    /// A refusal must leave the level as it was.
    fn ask(&mut self, command: Command) -> Result<(), Refusal> {
        let before = self.level();
        self.0.command(command);
        let Some(Outcome::Refused(refusal)) = self.0.outcomes().pop() else { return Ok(()) };
        assert_eq!(self.level(), before, "{refusal:?} changed the level");
        assert!(!refusal.reason().contains("defense-editor"), "{refusal:?} has no words");
        Err(refusal)
    }

    #[track_caller]
    fn must(&mut self, command: Command) -> &mut Self {
        self.ask(command).unwrap();
        self
    }

    #[track_caller]
    fn edit(&mut self, edit: Edit) -> &mut Self {
        self.must(Command::Do(edit))
    }

    #[track_caller]
    fn refusal(&mut self, edit: Edit) -> Refusal {
        self.ask(Command::Do(edit)).unwrap_err()
    }

    fn save(&mut self, folder: &Path, name: &str, may_replace: bool) -> Result<(), Refusal> {
        self.ask(Command::Save { import_dir: folder.into(), name: name.into(), may_replace })
    }
}
