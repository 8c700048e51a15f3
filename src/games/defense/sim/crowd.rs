//! The enemies sorted by cell, so that a tower looks only at those around it.

use bevy::prelude::*;

use super::{Board, Enemy, Point, TowerKind, point::length};
use crate::grid::{Cell, Grid};

/// The order of the enemies in a cell means nothing.
#[derive(Resource)]
pub(super) struct Crowd {
    by_cell: Grid<Vec<Sighting>>,
    filled: Vec<Cell>,
}

#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub entity: Entity,
    pub id: u32,
    pub at: Point,
    pub flies: bool,
}

impl Crowd {
    pub fn new(board: &Board) -> Self {
        Self { by_cell: board.tiles.map(|_| Vec::new()), filled: Vec::new() }
    }

    /// The enemies that such a tower can hit, within `reach` hundredths of a cell.
    pub fn near(
        &self,
        centre: Point,
        reach: u32,
        tower: TowerKind,
    ) -> impl Iterator<Item = &Sighting> {
        let (first, last) = corners(centre, reach);
        (self.by_cell.rows_between(first, last))
            .flat_map(|row| row.iter().filter(|sightings| !sightings.is_empty()))
            .flatten()
            .filter(move |seen| tower.can_hit(seen.flies) && seen.at.is_within(reach, centre))
    }

    /// Takes everyone within `reach` out of the crowd, until it is next gathered.
    pub fn take_around(&mut self, centre: Point, reach: u32) -> Vec<Sighting> {
        let mut taken = Vec::new();
        let (first, last) = corners(centre, reach);
        for cell in
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Cell::new(x, y)))
        {
            if let Some(sightings) = self.by_cell.get_mut(cell) {
                taken.extend(sightings.extract_if(.., |seen| seen.at.is_within(reach, centre)));
            }
        }
        taken
    }
}

/// Of the square of cells that holds all within `reach`.
fn corners(centre: Point, reach: u32) -> (Cell, Cell) {
    let corner = |units: i64| Point { x: centre.x + units, y: centre.y + units }.cell();
    (corner(-length(reach)), corner(length(reach)))
}

pub(super) fn gather(crowd: ResMut<Crowd>, enemies: Query<(Entity, &Enemy)>) {
    let Crowd { by_cell, filled } = crowd.into_inner();
    for cell in filled.drain(..) {
        if let Some(sightings) = by_cell.get_mut(cell) {
            sightings.clear();
        }
    }
    for (entity, enemy) in &enemies {
        let at = enemy.position();
        let Some(sightings) = by_cell.get_mut(at.cell()) else { continue };
        if sightings.is_empty() {
            filled.push(at.cell());
        }
        sightings.push(Sighting { entity, id: enemy.id, at, flies: enemy.kind.flies });
    }
}
