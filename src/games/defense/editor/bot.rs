//! A player who scribbles: any command but Save, on the board or beside it.

use bevy::prelude::*;

use super::sim::{Command, Draft, Edit, Figure};
use crate::{
    base::{chance::Chance, rules::Bot},
    games::defense::sim::{Board, DENSITIES, Look, Style, Tile},
    grid::Cell,
};

/// How many it sends before it is done.
pub const COMMANDS: u32 = 600;

pub struct Scribbler {
    chance: Chance,
    sent: u32,
}

impl Scribbler {
    pub fn new(seed: u64) -> Self {
        Self { chance: Chance::new(seed, "scribbler"), sent: 0 }
    }

    /// Now and then one past the end.
    fn index(&mut self, length: usize) -> usize {
        self.chance.between(0, length as i32) as usize
    }

    fn cell(&mut self, board: &Board) -> Cell {
        let (width, height) = (board.tiles.width(), board.tiles.height());
        Cell::new(self.chance.between(-1, width), self.chance.between(-1, height))
    }

    fn edit(&mut self, board: &Board) -> Option<Edit> {
        use Tile::*;
        let level = &board.level;
        let (from, to) = (self.cell(board), self.cell(board));
        let (wave, group) = (self.index(level.waves.len()), self.index(1));
        let cave = *self.chance.pick(&board.spawns)?;
        let enemy = *self.chance.pick(&board.catalog.enemies().collect::<Vec<_>>())?;
        let tower = *self.chance.pick(&board.catalog.towers().collect::<Vec<_>>())?;
        let tile = *self.chance.pick(&[Grass, Road, Mud, Shallows, Water, Rock, Tree, Mill])?;
        let figure = *self.chance.pick(&[
            Figure::Gold,
            Figure::Lives,
            Figure::Health(wave),
            Figure::Count(wave, group),
            Figure::Gap(wave, group),
            Figure::Wait(wave, group),
        ])?;
        let edits = [
            Edit::Paint { tile, from, to, is_wide: self.chance.percent(20) },
            Edit::Paint { tile, from, to: from, is_wide: false },
            Edit::Paint { tile: Road, from: cave, to: board.goal, is_wide: false },
            Edit::AddCave(to),
            Edit::RemoveCave(cave),
            Edit::Move { from: *self.chance.pick(&[cave, board.goal, from])?, to },
            Edit::Density(self.index(DENSITIES.len())),
            Edit::Look(*self.chance.pick(&Look::ALL)?),
            Edit::Style(*self.chance.pick(&[Style::Fixed, Style::Maze])?),
            Edit::Directions(*self.chance.pick(&[4, 8])?),
            Edit::Offer(tower, self.chance.percent(30)),
            Edit::Set(figure, self.index(*figure.range(level).end() as usize + 1) as u32),
            Edit::Set(figure, *figure.range(level).end()),
            Edit::AddWave,
            Edit::CopyWave(wave),
            Edit::RemoveWave(wave),
            Edit::AddGroup { wave, enemy },
            Edit::RemoveGroup { wave, group },
            Edit::Enemy { wave, group, enemy },
            Edit::Cave { wave, group, cave: Some(self.index(board.spawns.len())) },
        ];
        self.chance.pick(&edits).copied()
    }
}

impl Bot<Command> for Scribbler {
    fn act(&mut self, world: &mut World) -> Vec<Command> {
        self.sent += 1;
        let command = self.edit(world.resource::<Draft>().board()).map(|edit| {
            match self.chance.between(1, 20) {
                1 => Command::Undo,
                2 => Command::Redo,
                3 => Command::Lift,
                4 => Command::Abandon,
                5..=7 => Command::Extend(edit),
                8 => Command::Try(edit),
                _ => Command::Do(edit),
            }
        });
        command.into_iter().collect()
    }

    fn is_done(&self) -> bool {
        self.sent >= COMMANDS
    }
}
