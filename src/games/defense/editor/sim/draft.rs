//! A level being edited. It keeps every rule of the format, except that a cave may have no route.

use std::path::Path;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Edit, File, Refusal, history::History};
use crate::{
    base::{chance::Chance, content, fault::Fault, source::Source},
    games::defense::sim::{Board, DENSITIES, Level},
    grid::Cell,
    t,
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Save {
    pub file: File,
    level: Level,
    /// The level as it was opened or last written.
    filed: Level,
    history: History,
    /// The level from before the open stroke.
    stroke: Option<Level>,
    /// The level as it was drawn, while only densities have been tried since. Each is made from
    /// this, so that a look at a coarse one costs no detail.
    drawn: Option<Level>,
}

impl Save {
    pub fn of_file(source: &Source) -> Result<Self, Fault> {
        let level: Level = source.parse()?;
        if level.endless.is_some() {
            return Err(source.fault("endless", t!("defense-editor-endless")));
        }
        Ok(Self::new(File::opened(source)?, Board::lay_out(level, source)?.level))
    }

    pub fn of_new_level(seed: u64) -> Result<Self, Fault> {
        let mut chance = Chance::new(seed, "name");
        let [mood, place] = [t!("defense-editor-moods"), t!("defense-editor-places")].map(|list| {
            let words: Vec<&str> = list.split(',').map(str::trim).collect();
            chance.pick(&words).copied().unwrap_or_default().to_owned()
        });
        let name = t!("defense-editor-new-name", mood = mood, place = place);
        Ok(Self::new(File::unwritten(name), content::load("defense/new-level.ron")?))
    }

    fn new(file: File, level: Level) -> Self {
        Self { file, filed: level.clone(), level, history: default(), stroke: None, drawn: None }
    }
}

#[derive(Resource)]
pub struct Draft {
    save: Save,
    board: Board,
    trails: Vec<Vec<Cell>>,
}

impl Draft {
    pub(in crate::games::defense::editor) fn new(save: Save) -> Result<Self, Fault> {
        let board = lay_out(save.level.clone())?;
        let mut draft = Self { save, trails: trails(&board), board };
        draft.end_stroke();
        Ok(draft)
    }

    pub fn to_save(&self) -> Save {
        self.save.clone()
    }

    pub fn level(&self) -> &Level {
        &self.board.level
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn file(&self) -> &File {
        &self.save.file
    }

    /// Whether it holds work that is in no level's file.
    pub fn is_unsaved(&self) -> bool {
        self.save.level != self.save.filed
    }

    /// Whether the board has more cells across or down than a campaign's.
    pub fn is_fine(&self) -> bool {
        self.board.tiles.width().max(self.board.tiles.height()) > DENSITIES[1].0
    }

    pub fn can_undo(&self) -> bool {
        self.save.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.save.history.can_redo()
    }

    /// The cells that walkers take from each cave. One without a route has only its own.
    pub fn trails(&self) -> &[Vec<Cell>] {
        &self.trails
    }

    /// The caves without a route.
    pub fn stranded(&self) -> impl Iterator<Item = Cell> {
        self.trails.iter().filter(|trail| trail.len() == 1).map(|trail| trail[0])
    }

    /// In steps, provided that every cave has one.
    pub fn shortest_route(&self) -> Result<usize, Refusal> {
        match self.stranded().next() {
            Some(cave) => Err(Refusal::NoRoute { cave, style: self.level().style }),
            None => Ok(self.trails.iter().map(|trail| trail.len() - 1).min().unwrap_or(0)),
        }
    }

    /// The level's file, to play or to keep.
    pub fn to_source(&self) -> Result<Source, Refusal> {
        self.shortest_route()?;
        let name = format!("{}.ron", self.save.file.name);
        Ok(Source::new(name, self.save.file.text(self.level()).into_bytes()))
    }

    pub(super) fn store(
        &mut self,
        import_dir: &Path,
        name: &str,
        may_replace: bool,
    ) -> Result<(), Refusal> {
        self.shortest_route()?;
        self.save.file.write(&self.board.level, import_dir, name, may_replace)?;
        self.save.filed = self.level().clone();
        Ok(())
    }

    /// Returns whether anything changed.
    pub(super) fn extend(&mut self, edit: &Edit) -> Result<bool, Refusal> {
        self.edit_from(self.level().clone(), edit)
    }

    pub(super) fn retry(&mut self, edit: &Edit) -> Result<bool, Refusal> {
        self.edit_from(self.save.stroke.as_ref().unwrap_or(self.level()).clone(), edit)
    }

    fn edit_from(&mut self, base: Level, edit: &Edit) -> Result<bool, Refusal> {
        let drawn = matches!(edit, Edit::Density(_))
            .then(|| self.save.drawn.as_ref().unwrap_or(&base).clone());
        let level = edit.applied_to(lay_out(drawn.clone().unwrap_or(base))?)?;
        if level == self.save.level {
            return Ok(false);
        }
        let before = self.show(level)?;
        self.save.stroke.get_or_insert(before);
        self.save.drawn = drawn;
        Ok(true)
    }

    pub(super) fn end_stroke(&mut self) {
        if let Some(before) = self.save.stroke.take().filter(|before| *before != self.save.level) {
            self.save.history.record(before);
        }
    }

    pub(super) fn abandon_stroke(&mut self) -> Result<(), Refusal> {
        self.save.stroke.take().map_or(Ok(()), |before| self.show(before).map(drop))
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        let level = self.save.history.undo(&self.save.level).ok_or(Refusal::NothingToUndo)?;
        self.show(level).map(drop)
    }

    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        let level = self.save.history.redo(&self.save.level).ok_or(Refusal::NothingToRedo)?;
        self.show(level).map(drop)
    }

    /// Returns the level that it takes the place of.
    fn show(&mut self, level: Level) -> Result<Level, Refusal> {
        self.board = lay_out(level.clone())?;
        self.trails = trails(&self.board);
        self.save.drawn = None;
        Ok(std::mem::replace(&mut self.save.level, level))
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::Unsound(fault.cause)
    }
}

pub(super) fn lay_out(level: Level) -> Result<Board, Fault> {
    Board::lay_out(level, &Source::new(t!("defense-editor-title"), Vec::new()))
}

pub(super) fn trails(board: &Board) -> Vec<Vec<Cell>> {
    board.trails(&board.flow(&board.bare_ground()))
}
