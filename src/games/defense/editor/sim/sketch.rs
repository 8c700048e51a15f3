//! A board's tiles while they are redrawn.

use super::Refusal;
use crate::{
    games::defense::sim::{Board, Level, MOST_SPAWNS, Tile},
    grid::{Cell, Grid},
};

pub(super) struct Sketch {
    pub tiles: Grid<Tile>,
    /// Where each of the level's caves is now, if it is still there. Groups name a cave by its
    /// place in reading order, which adding, moving or removing any of them can change.
    pub caves: Vec<Option<Cell>>,
}

impl Sketch {
    pub fn of(board: &Board) -> Self {
        Self { tiles: board.tiles.clone(), caves: board.spawns.iter().copied().map(Some).collect() }
    }

    pub fn written_into(&self, mut level: Level) -> Level {
        level.rows = Tile::rows(&self.tiles);
        let caves: Vec<Cell> = (self.tiles.iter())
            .filter_map(|(cell, &tile)| (tile == Tile::Spawn).then_some(cell))
            .collect();
        for group in level.waves.iter_mut().flat_map(|wave| &mut wave.groups) {
            let cell = group.spawn.and_then(|number| self.caves[number - 1]);
            group.spawn = caves.iter().position(|&cave| Some(cave) == cell).map(|index| index + 1);
        }
        level
    }

    pub fn paint(
        &mut self,
        tile: Tile,
        from: Cell,
        to: Cell,
        is_wide: bool,
    ) -> Result<(), Refusal> {
        if is_landmark(tile) {
            return Err(Refusal::Missing);
        }
        // A finger may leave the board, but not for a line without end.
        let near = |cell: Cell| Cell::new(cell.x.clamp(-512, 512), cell.y.clamp(-512, 512));
        let around = Cell::SIDES.into_iter().chain(Cell::CORNERS).filter(|_| is_wide);
        for cell in line(near(from), near(to)) {
            for step in around.clone().chain([Cell::default()]) {
                self.cover(cell + step, tile);
            }
        }
        Ok(())
    }

    /// Leaves a cave or the castle standing.
    pub fn cover(&mut self, cell: Cell, tile: Tile) {
        if let Some(place) = self.tiles.get_mut(cell).filter(|place| !is_landmark(**place)) {
            *place = tile;
        }
    }

    pub fn add_cave(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.place(cell, Tile::Spawn)?;
        if self.caves.len() >= MOST_SPAWNS { Err(Refusal::MostCaves(MOST_SPAWNS)) } else { Ok(()) }
    }

    pub fn remove_cave(&mut self, cell: Cell) -> Result<(), Refusal> {
        if self.lift(cell, None)? != Tile::Spawn {
            return Err(Refusal::Missing);
        }
        if self.caves.len() == 1 { Err(Refusal::LastCave) } else { Ok(()) }
    }

    pub fn shift(&mut self, from: Cell, to: Cell) -> Result<(), Refusal> {
        let tile = self.lift(from, Some(to))?;
        self.place(to, tile)
    }

    pub fn place(&mut self, cell: Cell, tile: Tile) -> Result<(), Refusal> {
        let place = self.tiles.get_mut(cell).ok_or(Refusal::Missing)?;
        if is_landmark(*place) {
            return Err(Refusal::Occupied);
        }
        *place = tile;
        Ok(())
    }

    /// Takes a cave or the castle off the board. A road that led to it runs on in its place.
    fn lift(&mut self, cell: Cell, bound_for: Option<Cell>) -> Result<Tile, Refusal> {
        let is_road = |step: &Cell| self.tiles.get(cell + *step) == Some(&Tile::Road);
        let ground = if Cell::SIDES.iter().any(is_road) { Tile::Road } else { Tile::Grass };
        let place = self.tiles.get_mut(cell).filter(|place| is_landmark(**place));
        let tile = std::mem::replace(place.ok_or(Refusal::Missing)?, ground);
        if let Some(cave) = self.caves.iter_mut().find(|cave| **cave == Some(cell)) {
            *cave = bound_for;
        }
        Ok(tile)
    }
}

pub(super) fn is_landmark(tile: Tile) -> bool {
    matches!(tile, Tile::Spawn | Tile::Goal)
}

/// Each cell shares a side with the last, so a road can be walked in four directions and a wall
/// has no gap.
pub(super) fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (across, down) = (to.x - from.x, to.y - from.y);
    std::iter::successors(Some(from), move |&at| {
        let (gone_across, gone_down) = ((at.x - from.x).abs(), (at.y - from.y).abs());
        let is_across = (2 * gone_across + 1) * down.abs() < (2 * gone_down + 1) * across.abs();
        let step = if is_across { (across.signum(), 0) } else { (0, down.signum()) };
        (at != to).then_some(at + Cell::new(step.0, step.1))
    })
}
